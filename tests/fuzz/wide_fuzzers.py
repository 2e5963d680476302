"""Runs each fuzzer under ASan and UBSan: a seeded number of inputs, or CUDESC_FUZZ_SECONDS."""

import os
import sys

import pytest
from support import BUILD, ROOT, run
from support.c_output import compiler

SEEDS = ROOT / "tests" / "fuzz" / "seeds"
# Each fuzzer's inputs in a quick run, and its folder of seeds.
FUZZERS = {
    "annotations": (2000, SEEDS / "annotations"),
    "comment": (5000, ROOT / "tests" / "headers"),
    "enum_parse": (100000, None),
    "format": (30000, None),
    "json_tree": (100000, SEEDS / "json_tree"),
    "load": (5000, SEEDS / "load"),
}


@pytest.fixture(scope="module")
def programs(toolkit):
    folder = BUILD / "fuzz"
    options = {
        "CMAKE_C_COMPILER": compiler("clang"),
        "CMAKE_C_FLAGS": "-fsanitize=fuzzer-no-link -O1",
        "CMAKE_BUILD_TYPE": "Debug",
        "CUDESC_SANITIZE": "ON",
        "CUDESC_TOOLKIT": toolkit,
        "Python3_EXECUTABLE": sys.executable,
    }
    run("cmake", "-S", ROOT, "-B", folder, "-GNinja", *(f"-D{k}={v}" for k, v in options.items()))
    run("cmake", "--build", folder, "--target", *(f"fuzz_{name}" for name in FUZZERS))
    return folder / "bin"


@pytest.mark.parametrize("name", FUZZERS)
def test_fuzzer(programs, name, tmp_path):
    runs, seeds = FUZZERS[name]
    seconds = os.environ.get("CUDESC_FUZZ_SECONDS")
    budget = [f"-max_total_time={seconds}"] if seconds else ["-seed=1", f"-runs={runs}"]
    folders = [tmp_path, seeds] if seeds else [tmp_path]
    limits = ["-timeout=20", f"-artifact_prefix={programs}/"]
    result = run(programs / f"fuzz_{name}", *budget, *limits, *folders)
    print(name, result.stderr.splitlines()[-1])
    assert any(tmp_path.iterdir()), "it reached no new code"
