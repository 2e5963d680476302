"""Tracing the driver through the shim, with no CUPTI."""

import shutil
import sys

import pytest
from support import need, run
from support.drivers import DRIVERS, real_driver
from support.tracer import ALL_FILES, TRACER, needs_tracer, trace, trace_lines, with_variables

pytestmark = needs_tracer

ALLOCATION = "cuMemAlloc_v2(dptr=[0x7f0000200000], bytesize=256) = CUDA_SUCCESS"


def functions(lines):
    return [line.split("(")[0] for line in lines]


def test_the_same_lines_as_through_cupti(kernels):
    """A subscriber would fail here, so these do not come from CUPTI."""
    result = trace("other", "--preload", mock=kernels, MOCK_SUBSCRIBE_RESULT=39)
    lines = result.stderr.splitlines()
    assert lines[:3] == trace_lines("other", mock=kernels)[:3]
    assert lines[2] == ALLOCATION
    assert lines[3].endswith("bytesize=0) = CUDA_ERROR_INVALID_VALUE")
    assert result.stdout == run(kernels, "other").stdout


def test_filters(kernels):
    assert (
        functions(trace_lines("other", "--preload", "--only", "cuMemAlloc", mock=kernels))
        == ["cuMemAlloc_v2"] * 2
    )
    assert len(trace_lines("other", "--preload", "--failed", mock=kernels)) == 1


def test_another_profiler_keeps_its_place():
    environment = with_variables(CUDA_INJECTION64_PATH="/opt/other.so")
    result = run(TRACER, "--preload", "--", "printenv", "CUDA_INJECTION64_PATH", env=environment)
    assert (result.stdout, result.stderr) == ("/opt/other.so\n", "")


def test_it_stands_in_where_cupti_is_missing(kernels):
    notice, *lines = trace_lines("other", "--cupti", __file__, mock=kernels)
    assert "CUPTI is missing" in notice and "as with --preload" in notice
    assert lines.count(ALLOCATION) == 1


def test_a_programs_own_cupti_is_preferred_to_the_shim(kernels, tmp_path):
    """This CUPTI loads only where the stand-in is loaded already: in the program."""
    cupti = tmp_path / "libcupti.so"
    flags = ["-shared", "-xc", "/dev/null", "-xnone", "-Wl,--no-as-needed", "-o", cupti]
    run(need("gcc"), *flags, TRACER.parents[1] / "tests/trace/libcupti.so.0")
    assert "shim" in run(TRACER, "--cupti", cupti, "printenv", "LD_PRELOAD").stdout
    lines = trace_lines("ways", "--cupti", cupti, mock=kernels)
    assert functions(lines)[-2:] == ["cudaLaunchKernel", "  cuLaunchKernel"]
    assert len(lines) == 6


def test_in_a_folder_with_a_space(kernels, tmp_path):
    folder = tmp_path / "a: copy"
    folder.mkdir()
    for file in ALL_FILES:
        shutil.copy(file, folder)
    options = ["--preload", "--api", "nvrtc"]
    assert (
        trace_lines("other", *options, tracer=folder / TRACER.name, mock=kernels)[2] == ALLOCATION
    )


def test_a_program_with_no_cuda_just_runs():
    result = run(
        TRACER, "--preload", "--api", "all", "--", "sh", "-c", "cat; exit 3", input="same", status=3
    )
    assert (result.stdout, result.stderr) == ("same", "")


ASK_THE_DRIVER = """
from ctypes import *
driver, function, version = CDLL("libcuda.so.1"), c_void_p(), c_int()
driver.cuGetProcAddress_v2(b"cuDriverGetVersion", byref(function), 12000, c_uint64(0), None)
CFUNCTYPE(c_int, c_void_p)(function.value)(byref(version))
print(version.value)
"""


@pytest.mark.parametrize("release", DRIVERS)
def test_over_the_real_driver(release):
    """A runtime finds its functions in this way."""
    environment = with_variables(LD_LIBRARY_PATH=real_driver(release).parent)
    result = run(TRACER, "--preload", "--", sys.executable, "-c", ASK_THE_DRIVER, env=environment)
    major, minor = map(int, release.split("."))
    assert int(result.stdout) == 1000 * major + 10 * minor
    *_, look_up, call = result.stderr.splitlines()
    assert look_up.startswith('cuGetProcAddress_v2(symbol="cuDriverGetVersion", pfn=[0x')
    assert call == f"cuDriverGetVersion(driverVersion=[{int(result.stdout)}]) = CUDA_SUCCESS"


def test_a_newer_driver_gets_one_notice(kernels):
    notice, *lines = trace_lines("other", "--preload", mock=kernels, MOCK_DRIVER_VERSION=99000)
    assert "the driver is newer than CUDA" in notice
    assert (len(lines), lines[2]) == (4, ALLOCATION)
