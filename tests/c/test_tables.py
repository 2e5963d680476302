"""The C tables hold what the JSON holds, which gcc vouches for in test_checks.py."""

import json
from unittest.mock import ANY

import pytest
from support import ROOT, generate, need, read_model, run
from support.c_output import CROSS_COMPILERS, HERE, SANITIZE, STRICT, c_sources, compiler

ACCESSES = [None, "read", "write", "readwrite"]
DIRECTIONS = [None, "in", "out", "inout"]
ROLES = [None, "object", "string", "array", "attribute", "option", "device", "opaque"]


def bits(value):
    return (int(value) + 2**63) % 2**64 - 2**63


def spelling(kind):
    return kind["spelling"] if kind else None


def expected_enum(enum):
    preferred = {bits(v["value"]): v for v in enum["values"] if not v.get("alias_of")}
    values = [
        {
            "name": value["name"],
            "value": bits(value["value"]),
            "parsed": bits(value["value"]),
            "preferred": value.get("alias_of") or value["name"],
            "next": preferred.get(bits(int(value["value"]) + 1), {}).get("name"),
            "value_type": spelling(preferred[bits(value["value"])].get("value_type")),
            "access": ACCESSES.index(value.get("access")),
            "marks": [bool(value.get(k)) for k in ("alias_of", "sentinel", "mask", "deprecated")],
        }
        for value in enum["values"]
    ]
    return {key: enum.get(key) for key in ("name", "api", "size", "signed", "flags")} | {
        "values": values
    }


def expected_field(field, enumerators):
    return {
        **{key: field.get(key) for key in ("name", "count", "selector", "flags")},
        **{key: field.get(key) or 0 for key in ("offset", "bit_offset", "bit_width", "reserved")},
        "type": spelling(field["type"]),
        "direction": DIRECTIONS.index(field.get("direction")),
        "role": ROLES.index(field.get("role")),
        "element": ROLES.index(field.get("element")),
        "when": sum(name in enumerators for name in field.get("when", [])),
    }


def expected_record(record, enumerators):
    return {
        **{key: record.get(key) or 0 for key in ("name", "kind", "size", "align")},
        "fields": [expected_field(field, enumerators) for field in record["fields"]],
    }


def expected_function(function, enumerators):
    """The JSON has no offsets for parameters: test_functions.py asks gcc for those."""
    fields = [
        expected_field(param, enumerators) | {"name": ANY, "offset": ANY}
        for param in function["params"]
    ]
    return {
        **{key: function[key] for key in ("name", "symbol", "api")},
        "returns": spelling(function["returns"]),
        "variadic": function.get("variadic", False),
        "fields": fields,
    }


def expected_callback(callback):
    return {
        **{key: callback[key] for key in ("name", "function", "params", "id")},
        "domain": [None, "driver", "runtime"].index(callback["domain"]),
        "returns": spelling(callback.get("returns")),
    }


def assert_tables_match(output, code, folder):
    model = read_model(output)
    enumerators = {v["name"] for enum in model["enums"] + model["groups"] for v in enum["values"]}
    describers = {
        "enums": expected_enum,
        "groups": expected_enum,
        "records": lambda record: expected_record(record, enumerators),
        "functions": lambda function: expected_function(function, enumerators),
        "callbacks": expected_callback,
    }
    expected = [
        {"table": table, **describe(item)}
        for table, describe in describers.items()
        for item in model[table]
    ]
    run("gcc", *SANITIZE, f"-I{output}/c", HERE / "dump.c", *code, "-o", folder / "dump")
    lines = run(folder / "dump").stdout.splitlines()
    for line, item in zip(lines, expected, strict=True):
        assert json.loads(line) == item


def test_cuda_tables(cuda_output, cuda_objects, tmp_path):
    assert_tables_match(cuda_output, cuda_objects, tmp_path)


def test_header_tables(header_output, tmp_path):
    assert_tables_match(header_output, [*STRICT, *c_sources(header_output)], tmp_path)
    run(compiler("clang"), "-fsyntax-only", *STRICT, *c_sources(header_output))


@pytest.mark.parametrize("cc", ["gcc", "clang"])
def test_compiles_optimised_without_warnings(cuda_output, cc, tmp_path):
    flags = ["-O2", "-std=c99", "-Wshadow", "-Wconversion", "-Wcast-qual", "-Wmissing-prototypes"]
    run(compiler(cc), "-c", *STRICT, *flags, *c_sources(cuda_output), cwd=tmp_path)


def test_every_name_finds_one_descriptor(cuda_output, cuda_model, cuda_objects, tmp_path):
    rows = [
        f'{{"{name}", CUDESC_{kind}({name}), CUDESC_{kind}({item["name"]}), {flag}}},'
        for flag, kind in enumerate(["ENUM", "RECORD"])
        for item in cuda_model[f"{kind.lower()}s"]
        for name in [item["name"], *item["aliases"]]
    ]
    (tmp_path / "names.c").write_text(
        '#include "cudesc.h"\n'
        "static const struct { const char *name; const void *alias, *own; int is_record; } rows[] ="
        f" {{{chr(10).join(rows)}}};\n"
        "int main(void) {\n"
        "  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {\n"
        "    const void *found = rows[i].is_record ? (const void *)cudesc_find_record(rows[i].name)"
        " : cudesc_find_enum(rows[i].name);\n"
        "    if (found != rows[i].own || found != rows[i].alias) return 1;\n"
        "  }\n"
        "}\n"
    )
    run("gcc", *SANITIZE, f"-I{cuda_output}/c", "names.c", *cuda_objects, cwd=tmp_path)
    run(tmp_path / "a.out")


BESIDE_CUDA = """
#include <cupti.h>
#include "cudesc.h"
int main() {
    cudesc_format_options options = {};
    cudaExtent extent = {1, 2, 3};
    char text[64];
    return cudesc_format_record(text, sizeof text, CUDESC_RECORD(cudaExtent), &extent,
                                &options) != 28
        || CUDESC_ENUM(cudaStreamAttrID) != cudesc_find_enum("cudaLaunchAttributeID");
}
"""


def test_header_works_from_cpp(toolkit, cuda_output, cuda_objects, tmp_path):
    (tmp_path / "main.cpp").write_text(BESIDE_CUDA)
    flags = [*STRICT, *SANITIZE, "-isystem", toolkit / "include", f"-I{cuda_output}/c"]
    run(need("g++"), *flags, "main.cpp", *cuda_objects, cwd=tmp_path)
    run(tmp_path / "a.out")


def test_header_works_from_nvcc(toolkit, cuda_output, tmp_path):
    (tmp_path / "main.cu").write_text(BESIDE_CUDA + "__global__ void kernel() {}\n")
    flags = ["-Werror", "all-warnings", f"-I{cuda_output}/c"]
    run(need(toolkit / "bin" / "nvcc"), "-c", *flags, "main.cu", cwd=tmp_path)


@pytest.mark.parametrize("target", CROSS_COMPILERS)
@pytest.mark.parametrize("path", ["c/cudesc_records.c", "bindings/cudesc_cuda.h"])
def test_only_the_right_target_compiles(target, path, tmp_path):
    (tmp_path / "pair.h").write_text("struct pair { long first, second; };\n")
    options = ["--header", tmp_path / "pair.h", "--emit", "c,bindings"]
    native = generate(tmp_path / "native", *options, "--target", "x86_64-linux-gnu")
    foreign = generate(tmp_path / "foreign", *options, "--target", target)
    cross = [need(CROSS_COMPILERS[target]), "-fsyntax-only", *STRICT]
    run(*cross, foreign / path, *c_sources(foreign))
    refusal = run(*cross, native / path, status=1).stderr
    assert "x86_64-unknown-linux-gnu" in refusal
    assert "layouts differ" in refusal and "--target" in refusal


def test_a_model_with_nothing_in_it_links(tmp_path):
    header = ROOT / "tests" / "headers" / "constants.h"
    output = generate(tmp_path / "out", "--header", header, "--only", "PLAIN")
    assert_tables_match(output, [*STRICT, *c_sources(output)], tmp_path)
