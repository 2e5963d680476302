"""The scripts that need a GPU build their programs, and say so when there is none."""

import os
import sys

import pytest
from support import ROOT, run
from support.tracer import TRACER, needs_tracer, with_variables

pytestmark = needs_tracer

NO_GPU = 77


@pytest.mark.parametrize(
    "script",
    ["live/trace/run.py", "live/trace/hazards.py", "live/trace/arguments.py", "bench/trace/run.py"],
)
def test_with_no_gpu(toolkit, script):
    if not (toolkit / "bin" / "nvcc").exists():
        pytest.skip(f"{toolkit} has no nvcc")
    path = f"{toolkit / 'bin'}{os.pathsep}{os.environ['PATH']}"
    environment = with_variables(PATH=path, CUDA_VISIBLE_DEVICES="")
    result = run(sys.executable, ROOT / "tests" / script, TRACER, status=NO_GPU, env=environment)
    assert "no GPU" in result.stderr
