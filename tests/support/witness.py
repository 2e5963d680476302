"""Asks gcc, which shares no code with libclang, for every number in a model."""

import math
from itertools import count, zip_longest

from support import by_name, run

PRELUDE = r"""
#include <stddef.h>
int printf(const char *, ...);
#define NUMBER(what, x) ((x) < 0 ? printf("%s=%lld\n", what, (long long)(x)) \
                                 : printf("%s=%llu\n", what, (unsigned long long)(x)))
static void witness_bits(const char *what, const void *data, size_t size) {
    long first = -1, width = 0;
    for (size_t bit = 0; bit < size * 8; bit++) {
        if (((const unsigned char *)data)[bit / 8] >> bit % 8 & 1) {
            first = width++ ? first : (long)bit;
        }
    }
    printf("%s=%ld+%ld\n", what, first, width);
}
"""


class Witness:
    """Builds a C program that prints each fact, and the answers that the model predicts."""

    def __init__(self, model):
        self.records = by_name(model["records"])
        self.typedefs = by_name(model["typedefs"])
        self.lines, self.expected = [], {}
        for enum in model["enums"]:
            self.enum(enum)
        for record in model["records"]:
            if record.get("spelling") and record.get("size") is not None:
                self.record(record, record["spelling"])
        for constant in model["constants"]:
            self.constant(constant)
        for variable in model.get("variables", ()):
            self.variable(variable)

    def number(self, expression, value):
        self.lines.append(f'NUMBER("{len(self.expected)} {expression}", {expression});')
        self.expected[f"{len(self.expected)} {expression}"] = str(int(value))

    def enum(self, enum):
        self.number(f"sizeof({enum['spelling']})", enum["size"])
        self.number(f"({enum['spelling']})-1 < 0", enum["signed"])
        for value in enum["values"]:
            self.number(value["name"], value["value"])

    def constant(self, constant):
        name, value = constant["name"], constant["value"]
        if constant["type"]["kind"] == "array":
            data = value.encode() + b"\0"
            self.number(f"sizeof({name})", len(data))
            self.text(name, data)
        elif constant["type"]["kind"] == "float":
            exact = "__builtin_inf()" if math.isinf(float(value)) else float(value).hex()
            self.number(f"({name}) - 0 > {exact} || ({name}) < {exact}", False)
        else:
            self.number(f"(__int128)(__UINT64_TYPE__)({name})", int(value) % 2**64)
            if constant["type"]["kind"] == "int":
                self.number(f"({name}) < 0", int(value) < 0)

    def variable(self, variable):
        name, kind = variable["name"], variable["type"]
        if variable["storage"] == "macro":
            self.lines.append(f"static {kind['spelling']} value_of_{name} = {name};")
            name = f"value_of_{name}"
        if variable["storage"] != "extern":
            self.value(name, kind, variable["value"])

    def value(self, place, kind, value):
        """Each scalar in an object. None stands for a part that is left out, and must be zero."""
        while kind["kind"] == "typedef":
            kind = self.typedefs[kind["name"]]["type"]
        if kind["kind"] == "record":
            self.field_values(place, self.records[kind["name"]], value or {})
        elif kind["kind"] == "array":
            if isinstance(value, str):
                self.number(f"sizeof({place})", kind["count"])
                self.text(place, value.encode().ljust(kind["count"], b"\0"))
            else:
                for index, part in zip_longest(range(kind["count"]), value or []):
                    self.value(f"{place}[{index}]", kind["element"], part)
        elif isinstance(value, dict):
            self.text(place, value["string"].encode() + b"\0")
        elif kind["kind"] == "float":
            self.number(f"{place} == {float(value or 0).hex()}", True)
        else:
            self.number(f"(__UINT64_TYPE__){place}", int(value or 0) % 2**64)

    def text(self, place, data):
        for index, byte in enumerate(data):
            self.number(f"(unsigned char)({place})[{index}]", byte)

    def field_values(self, place, record, values):
        unnamed = (f"anon{number}" for number in count())
        for index, field in enumerate(record["fields"]):
            key = field.get("name") or next(unnamed)
            if record["kind"] == "struct" or key in values or not (values or index):
                inner = f"{place}.{key}" if field.get("name") else place
                self.value(inner, field["type"], values.get(key))

    def record(self, record, c_type):
        self.number(f"sizeof({c_type})", record["size"])
        self.number(f"_Alignof({c_type})", record["align"])
        self.fields(record, c_type, 0)

    def fields(self, record, c_type, base):
        for field in record["fields"]:
            name = field.get("name")
            if name is None:
                self.fields(self.records[field["type"]["name"]], c_type, base + field["offset"])
            elif field.get("bit_width"):
                self.bit_field(c_type, field, base)
            else:
                self.number(f"offsetof({c_type}, {name})", base + field["offset"])
                self.unnamed_type(field["type"], f"(({c_type} *)0)->{name}")

    def unnamed_type(self, kind, expression):
        while kind["kind"] in ("array", "pointer"):
            kind, expression = kind.get("element") or kind["pointee"], f"{expression}[0]"
        if kind["kind"] == "record" and not self.records[kind["name"]].get("spelling"):
            self.record(self.records[kind["name"]], f"__typeof__({expression})")

    def bit_field(self, c_type, field, base):
        what = f"{len(self.expected)} {c_type}.{field['name']}"
        self.lines.append(
            f"{{ static const {c_type} v = {{.{field['name']} = -1}};"
            f' witness_bits("{what}", &v, sizeof v); }}'
        )
        self.expected[what] = f"{base * 8 + field['bit_offset']}+{field['bit_width']}"


def assert_gcc_agrees(model, folder, *flags):
    """Returns how many facts were compared."""
    witness = Witness(model)
    includes = "".join(f"#include <{header}>\n" for header in model["headers"])
    source = folder / "witness.c"
    source.write_text(includes + PRELUDE + "int main(void) {\n" + "\n".join(witness.lines) + "}\n")
    run("gcc", "-w", *flags, source, "-o", folder / "witness")
    answers = dict(line.rsplit("=", 1) for line in run(folder / "witness").stdout.splitlines())
    wrong = {k: (v, answers.get(k)) for k, v in witness.expected.items() if answers.get(k) != v}
    assert not wrong, f"cudesc says, and gcc says: {wrong}"
    return len(answers)
