"""Writes random C headers, and remembers what it put in them."""

import random
from dataclasses import dataclass, field

# Bits, and whether it is signed; plain char's sign depends on the target.
INTEGERS = {
    "signed char": (8, True),
    "unsigned char": (8, False),
    "short": (16, True),
    "uint16_t": (16, False),
    "int": (32, True),
    "unsigned": (32, False),
    "long": (64, True),
    "uint64_t": (64, False),
    "long long": (64, True),
    "size_t": (64, False),
    "_Bool": (1, False),
}
SCALARS = [
    *INTEGERS,
    "char",
    "float",
    "double",
    "void *",
    "const char *",
    "__int128",
    "long double",
]

# Keywords of Rust and C++, and names that generated code is likely to use itself.
AWKWARD = """
    as async await box crate dyn fn gen impl in let loop match mod move mut pub ref self Self super
    trait try type unsafe use where yield abstract final macro override priv virtual _ __
    class new delete this template operator namespace
    Option Some None Result Ok Err Default Clone Copy Debug Sized Send From core std str u8 u32 i64
    f32 usize c_int c_void name fmt from clone value data f other bits anon0 anon1 arg0
    x set_x get_x X Error Output ALL all empty contains
""".split()  # noqa: SIM905

EDGES = [0, 1, -1, 127, 255, -129, 2**31 - 1, 2**31, -(2**31), 2**32, 2**53 + 1, 2**63 - 1]

INCLUDES = "#include <stddef.h>\n#include <stdint.h>\n"


def literal(value):
    return f"({value + 1}LL - 1)" if value < 0 else f"{value}{'ULL' if value >= 2**63 else 'LL'}"


@dataclass
class Declaration:
    kind: str  # enum, record, typedef, function or constant
    text: str
    names: set  # what it adds for later declarations to use


@dataclass
class Record:
    c_type: str
    holdable: bool = True  # not if it ends in a flexible array
    fields: list = field(default_factory=list)  # the names that C can reach directly
    bit_values: dict = field(default_factory=dict)  # a value for each of its own bit-fields


class Header:
    """`taken` holds the global names of the headers that will be included beside this one."""

    def __init__(self, seed, taken):
        self.random = random.Random(seed)
        self.seed, self.taken, self.count = seed, taken, 0
        self.types, self.tags = [], []
        self.records, self.enumerators, self.functions, self.constants = [], [], [], []
        self.declarations = [self.declaration() for _ in range(self.random.randint(4, 12))]
        self.text = INCLUDES + "".join(f"{each.text}\n" for each in self.declarations)

    def declaration(self):
        makers = [self.enum, self.record, self.record, self.typedef, self.function, self.constant]
        maker, first_name = self.random.choice(makers), len(self.tags)
        return Declaration(maker.__name__, maker(), set(self.tags[first_name:]))

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self):
        self.count += 1
        return f"h{self.seed}_n{self.count}"

    def name(self, space="ordinary"):
        """A tag may clash with an ordinary name, since C keeps the two apart."""
        wishes = [self.random.choice(AWKWARD)] if self.chance(0.15) else []
        if self.tags and self.chance(0.25):
            wishes.append(
                self.random.choice(self.tags) + self.random.choice(["", "", "_enum", "_x"])
            )
        name = next((wish for wish in wishes if (space, wish) not in self.taken), self.fresh())
        self.taken.add((space, name))
        self.tags.append(name)
        return name

    def member_name(self, used, pool=(), barred=()):
        name = self.random.choice([*AWKWARD, *pool]) if self.chance(0.4) else self.fresh()
        name = self.fresh() if name in used or name in barred else name
        used.append(name)
        return name

    def base_type(self):
        return self.random.choice(self.types if self.types and self.chance(0.45) else SCALARS)

    def declare(self, name):
        """A declaration of `name`, with some pointers, arrays and function pointers."""
        for _ in range(self.random.choice([0, 0, 0, 1, 1, 2, 3])):
            shape = self.random.randrange(4)
            if shape == 0:
                name = f"(*{name})"
            elif shape == 1:
                arguments = ", ".join(self.base_type() for _ in range(self.random.randrange(3)))
                arguments += ", ..." if arguments and self.chance(0.2) else ""
                name = f"(*(*{name})({arguments or 'void'}))"
            else:
                name = f"{name}[{self.random.choice([1, 2, 3, 3, 33])}]"
        return f"{self.base_type()} {name}"

    def named(self, keyword, attributes, body):
        """A definition by tag, typedef or both, and how C code then writes the type."""
        style = self.random.randrange(3)
        tag = self.name("tag") if style != 1 else ""
        text = f"{keyword} {attributes} {tag} {{ {body} }}"
        if style == 0:
            return text + ";", f"{keyword} {tag}"
        name = self.name()
        return f"typedef {text} {name};", name

    def enum(self):
        pool = self.random.choice([range(6), [0, 1, 2, 4, 8, 2**31], EDGES, [5, 2**63, 2**64 - 1]])
        values = {self.name(): self.random.choice(pool) for _ in range(self.random.randint(1, 6))}
        self.enumerators += values
        body = ", ".join(f"{name} = {literal(value)}" for name, value in values.items())
        if self.chance(0.1):
            return f"enum {{ {body} }};"
        text, c_type = self.named("enum", "__attribute__((packed))" * self.chance(0.15), body)
        self.types.append(c_type)
        return text

    def attributes(self):
        packed = "__attribute__((packed)) " * self.chance(0.2)
        aligned = f"__attribute__((aligned({2 ** self.random.randrange(8)})))"
        return packed + aligned * self.chance(0.15)

    def bit_field(self, new_name, values):
        c_type = self.random.choice(list(INTEGERS))
        bits, signed = INTEGERS[c_type]
        if self.chance(0.15):
            return f"{c_type} : {self.random.randint(0, bits)};"
        name, width = new_name(), self.random.randint(1, bits)
        values[name] = self.random.getrandbits(width) - (signed << width - 1)
        return f"{c_type} {name} : {width};"

    def members(self, used, values, depth):
        def new_name():
            # Once an anonymous member brings in a type's name, clang no longer finds the type.
            return self.member_name(used, self.tags, barred=self.types if depth else ())

        members = [self.declare(new_name()) + ";"]
        for _ in range(self.random.randrange(6)):
            if self.chance(0.35):
                member = self.bit_field(new_name, values)
            elif depth < 3 and self.chance(0.25):
                anonymous = self.chance(0.5)
                body = self.members(used if anonymous else [], {}, depth + 1)
                name = "" if anonymous else new_name() + "[2]" * self.chance(0.2)
                keyword = self.random.choice(["struct", "union"])
                member = f"{keyword} {self.attributes()} {{ {body} }} {name};"
            else:
                member = f"{self.declare(new_name())} {self.attributes() * self.chance(0.3)};"
            members.insert(self.random.randint(0, len(members)), member)
        return " ".join(members)

    def record(self):
        keyword = self.random.choice(["struct", "struct", "struct", "union"])
        record = Record("")
        body = self.members(record.fields, record.bit_values, 0)
        if keyword == "struct" and self.chance(0.05):
            body += f" short {self.member_name(record.fields)}[];"
            record.holdable = False
        if keyword == "union":
            record.bit_values = dict(list(record.bit_values.items())[:1])
        text, record.c_type = self.named(keyword, self.attributes(), body)
        self.records.append(record)
        self.types += [record.c_type] * record.holdable
        if self.chance(0.15):
            return f"#pragma pack(push, {2 ** self.random.randrange(4)})\n{text}\n#pragma pack(pop)"
        return text

    def typedef(self):
        name = self.name()
        text = f"typedef {self.declare(name)};"
        self.types.append(name)
        return text

    def function(self):
        used = list(self.types)
        count = self.random.randrange(4)
        parameters = ", ".join(
            self.declare(self.member_name(used, self.tags)) for _ in range(count)
        )
        self.functions.append(self.name())
        return f"{self.random.choice(SCALARS)} {self.functions[-1]}({parameters or 'void'});"

    def constant(self):
        self.constants.append(self.fresh().upper())
        choices = [
            f"(({self.random.choice(list(INTEGERS))}){literal(self.random.choice(EDGES))})",
            f"sizeof({self.base_type()})",
            f"((void *){self.random.randrange(9)})",
            f"({self.random.uniform(-9, 9):.3e}{self.random.choice(['', 'f'])})",
            '"a\\"\\\\?\\?/*/\\n"',
            *self.enumerators[-1:],
        ]
        return f"#define {self.constants[-1]} {self.random.choice(choices)}"
