"""The C tables hold what the JSON holds, which gcc vouches for in test_checks.py."""

import json

import pytest
from support import ROOT, generate, need, read_model, run
from support.c_output import CROSS_COMPILERS, HERE, SANITIZE, STRICT, c_sources, compiler
from support.tables import expected_lines


def assert_tables_match(output, code, folder):
    expected = expected_lines(read_model(output))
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
