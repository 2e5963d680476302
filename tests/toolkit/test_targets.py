"""Other machines' layouts, proved by those machines' compilers, and the per-thread symbols."""

import re

import pytest
from support import ROOT, by_name, generate, need, read_model, run
from support.outputs import check_against, compile_c, compile_rust

MSVC = "x86_64-pc-windows-msvc"
PER_THREAD = "CUDA_API_PER_THREAD_DEFAULT_STREAM"
RULES = """
enum colour { RED, GREEN };
struct counter { long count; };
struct bits { char low : 4; int high : 4; };
struct text { char letter; };
"""


@pytest.fixture(scope="module")
def windows_libc(tmp_path_factory):
    """Stands in for Microsoft's C headers, of which CUDA's need only the standard types."""
    folder = tmp_path_factory.mktemp("libc")
    for name in ("stdlib.h", "string.h", "windows.h"):
        (folder / name).write_text("#include <stddef.h>\n")
    return folder


@pytest.mark.parametrize(
    ("target", "apis"),
    [
        ("aarch64-linux-gnu", "driver,runtime,cupti"),
        ("x86_64-w64-mingw32", "driver,runtime"),  # on Windows, CUPTI is written for MSVC alone
    ],
)
def test_gcc_for_the_target_agrees(tmp_path, toolkit, target, apis):
    generate(tmp_path, "--toolkit", toolkit, "--target", target, "--api", apis)
    check_against(tmp_path, [toolkit / "include"], cc=f"{target}-gcc")
    compile_c(tmp_path, cc=f"{target}-gcc")


def test_clang_for_msvc_agrees(tmp_path, toolkit, windows_libc):
    generate(tmp_path, "--toolkit", toolkit, "--target", MSVC, "-I", windows_libc)
    folders = [toolkit / "include", windows_libc]
    check_against(tmp_path, folders, f"--target={MSVC}", cc="clang")
    model = read_model(tmp_path)
    assert (model["target"], len(model["functions"])) == (MSVC, 859)
    assert all(enum["signed"] and enum["size"] == 4 for enum in model["enums"])
    assert by_name(model["records"])["long4"]["size"] == 16
    check_against(tmp_path, [toolkit / "include"], status=1)


@pytest.mark.parametrize(
    ("target", "long_size", "bits_size", "enum_is_signed", "char_is_signed"),
    [
        ("x86_64-linux-gnu", 8, 4, False, True),
        ("aarch64-linux-gnu", 8, 4, False, False),
        (MSVC, 4, 8, True, True),
    ],
)
def test_each_targets_rules(tmp_path, target, long_size, bits_size, enum_is_signed, char_is_signed):
    (tmp_path / "rules.h").write_text(RULES)
    output = generate(tmp_path / "out", "--header", tmp_path / "rules.h", "--target", target)
    model = read_model(output)
    records = by_name(model["records"])
    assert records["counter"]["size"] == long_size
    assert records["bits"]["size"] == bits_size
    assert bool(model["enums"][0].get("signed")) == enum_is_signed
    assert bool(records["text"]["fields"][0]["type"].get("signed")) == char_is_signed


def test_gcc_for_aarch64_agrees_on_awkward_records(tmp_path):
    target = "aarch64-linux-gnu"
    header = ROOT / "tests" / "headers" / "records.h"
    generate(tmp_path, "--header", header, "--target", target)
    check_against(tmp_path, [header.parent], cc=f"{target}-gcc")


def test_output_for_another_target_does_not_compile_and_says_why(tmp_path):
    (tmp_path / "rules.h").write_text(RULES)
    output = generate(tmp_path / "out", "--header", tmp_path / "rules.h", "--target", MSVC)
    for result in (
        compile_c(output, status=1),
        check_against(output, [tmp_path], status=1),
        compile_rust(output, status=1),
    ):
        assert MSVC in result.stderr and "--target" in result.stderr


@pytest.mark.parametrize(("defines", "suffix"), [([], ""), ([f"-D{PER_THREAD}"], "_ptds")])
def test_symbols_are_those_that_gcc_links(tmp_path, toolkit, defines, suffix):
    inputs = ["--toolkit", toolkit, "--api", "driver,runtime", *defines]
    functions = read_model(generate(tmp_path / "out", *inputs, "--emit", "json"))["functions"]
    assert by_name(functions)["cuMemcpyHtoD"]["symbol"] == "cuMemcpyHtoD_v2" + suffix
    assert by_name(functions)["cudaMemcpy"]["symbol"] == "cudaMemcpy" + suffix

    names = ", ".join(function["name"] for function in functions)
    source = f"#include <cuda.h>\n#include <cuda_runtime_api.h>\nvoid *all[] = {{{names}}};\n"
    options = ["-xc", "-S", "-o-", "-w", *defines, "-I", toolkit / "include", "-"]
    assembly = run(need("gcc"), *options, input=source).stdout
    linked = re.findall(r"\.(?:quad|xword)\s+(\w+)", assembly)
    # The per-thread cuGetProcAddress is an inline function that calls the exported one.
    linked = [
        symbol.replace("cuGetProcAddress_v2_ptsz", "cuGetProcAddress_v2") for symbol in linked
    ]
    assert linked == [function["symbol"] for function in functions]
