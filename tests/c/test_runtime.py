"""Look-ups, parsing and formatting, under ASan and UBSan."""

import pytest
from support import ROOT, generate, run
from support.c_output import HERE, SANITIZE, compile_objects

FUZZ = ROOT / "tests" / "fuzz"


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """The output for headers with every shape of type, and its objects."""
    folder, headers = tmp_path_factory.mktemp("plain"), ROOT / "tests" / "headers"
    output = generate(folder, "--header", headers / "enums.h", "--header", headers / "records.h")
    return output, compile_objects(output, folder / "objects", *SANITIZE)


def build_and_run(folder, output, objects, *arguments):
    run("gcc", *SANITIZE, f"-I{output}/c", *objects, *arguments, cwd=folder)
    run(folder / "a.out")


def test_every_shape_of_type(plain, tmp_path):
    build_and_run(tmp_path, *plain, HERE / "format_plain.c", "-lcmocka", "-lm")


def test_annotations(toolkit, cuda_output, cuda_objects, tmp_path):
    source = [HERE / "format_cuda.c", "-isystem", toolkit / "include", "-lcmocka"]
    build_and_run(tmp_path, cuda_output, cuda_objects, *source)


@pytest.mark.parametrize("fuzzer", ["fuzz_enum_parse.c", "fuzz_format.c"])
def test_arbitrary_bytes(fuzzer, plain, cuda_output, cuda_objects, tmp_path):
    sources = [HERE / "sweep.c", FUZZ / fuzzer, "-ljansson"]
    build_and_run(tmp_path, *plain, *sources)
    build_and_run(tmp_path, cuda_output, cuda_objects, *sources)


def test_neither_allocates_nor_keeps_state(cuda_output, tmp_path):
    symbols = run("nm", *compile_objects(cuda_output, tmp_path, "-fno-pic")).stdout.splitlines()
    kinds = [line.split()[-2:] for line in symbols if line and not line.endswith(":")]
    assert {kind for kind, _ in kinds} <= set("TtRrU")
    assert not {name for _, name in kinds} & {"malloc", "calloc", "realloc", "strdup"}
