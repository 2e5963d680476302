"""ctypes types for CUDA's records, from cudesc.json alone.

usage: python cuda_ctypes.py cudesc.json RECORD
"""

import ctypes
import json
import sys

INTEGERS = {1: "int8", 2: "int16", 4: "int32", 8: "int64"}
SCALARS = {
    ("bool", 1): ctypes.c_bool,
    ("float", 4): ctypes.c_float,
    ("float", 8): ctypes.c_double,
}


class Types:
    def __init__(self, path):
        with open(path, encoding="utf-8") as file:
            model = json.load(file)
        tables = {"enum": "enums", "record": "records", "typedef": "typedefs"}
        self.entries = {(k, e["name"]): e for k, table in tables.items() for e in model[table]}
        self.records = {}

    def of(self, node):
        """The ctypes type for a `type` tree."""
        kind = node["kind"]
        if kind == "record":
            return self.record(node["name"])
        if kind == "typedef":
            return self.of(self.entries[kind, node["name"]]["type"])
        if kind == "enum":
            return self.of({**self.entries[kind, node["name"]], "kind": "int"})
        if kind == "pointer":
            return ctypes.c_void_p
        if kind == "array":
            is_text = node["element"]["spelling"] == "char"
            return (ctypes.c_char if is_text else self.of(node["element"])) * node.get("count", 0)
        if kind == "int" and node["size"] in INTEGERS:
            return getattr(ctypes, ("c_" if node["signed"] else "c_u") + INTEGERS[node["size"]])
        return SCALARS.get((kind, node["size"]), ctypes.c_ubyte * node["size"])

    def record(self, name):
        if name not in self.records:
            self.records[name] = self.build(self.entries["record", name])
        return self.records[name]

    def build(self, record):
        """Packed, with the holes spelled out, so that the offsets are the C compiler's."""
        is_union = record["kind"] == "union"
        members = {"_pack_": 1, "_layout_": "ms", "_fields_": [], "_anonymous_": []}
        end = 0
        for index, field in enumerate(record["fields"]):
            if "bit_width" in field:
                members[field["name"]] = bit_field(field, self.of(field["type"]))
                continue
            if field["offset"] > end:
                members["_fields_"].append((f"_hole{end}", ctypes.c_byte * (field["offset"] - end)))
            name, field_type = field["name"] or f"_anon{index}", self.of(field["type"])
            members["_fields_"].append((name, field_type))
            members["_anonymous_"] += [] if field["name"] else [name]
            end = 0 if is_union else field["offset"] + ctypes.sizeof(field_type)
        members["_fields_"].append(("_rest", ctypes.c_byte * (record["size"] - end)))
        return type(record["name"], (ctypes.Union if is_union else ctypes.Structure,), members)


def bit_field(field, field_type):
    """A read-only property: ctypes' own bit-fields do not always lie where C puts them."""
    width = field["bit_width"]

    def read(self):
        bits = int.from_bytes(bytes(self), "little") >> field["bit_offset"] & (1 << width) - 1
        is_negative = bits >> width - 1 and field_type(-1).value < 0
        return bits - (1 << width) if is_negative else bits

    return property(read)


if __name__ == "__main__":
    struct = Types(sys.argv[1]).record(sys.argv[2])
    print(f"{struct.__name__}: {ctypes.sizeof(struct)} bytes")
    for name, field_type in struct._fields_:
        if not name.startswith("_"):
            print(f"{getattr(struct, name).offset:6}  {name}: {field_type.__name__}")
