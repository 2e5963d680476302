"""Kernels' names and arguments, through CUPTI and through the shim."""

import struct

import pytest
from support.tracer import needs_tracer, trace_json, trace_lines

pytestmark = needs_tracer

ROUTES = pytest.mark.parametrize("route", [[], ["--preload"]], ids=["cupti", "preload"])
SAXPY = "kernel_args=[(int)-7, (float)2.5, (float const*)0x7f00, (float*)NULL]"
LAUNCHES = ["--only", "*Launch*"]


def tails(lines):
    return [line[line.index("kernel=") : line.rindex(") = ")] for line in lines]


@pytest.mark.parametrize(
    ("options", "count"),
    [([], 5), (["--preload"], 4), (["--api", "runtime"], 1), (["--skip", "cuLaunch*"], 1)],
)
def test_arguments_passed_in_each_way(kernels, options, count):
    lines = trace_lines("ways", "--kernel-args", *LAUNCHES, *options, mock=kernels)
    assert tails(lines) == [f'kernel="_Z5saxpyifPKfPf", {SAXPY}'] * count


@ROUTES
def test_neither_is_shown_unless_asked_for(kernels, route):
    assert set(tails(trace_lines("ways", *LAUNCHES, *route, mock=kernels))) == {
        'kernel="_Z5saxpyifPKfPf"'
    }


def test_types_and_names(kernels):
    numbers, mixed, plain, nothing = tails(
        trace_lines("types", "--kernel-args", "--demangle", *LAUNCHES, mock=kernels)
    )
    assert numbers.endswith(
        "kernel_args=[(bool)true, (signed char)-3, (unsigned short)65535, (long)-1,"
        " (unsigned long long)9, (double)0.1, (__half)-2.5, (__nv_bfloat16)1.5, (float2)[1.5, 2],"
        " (dim3)[3, 4, 5]]"
    )
    assert mixed == (
        'kernel="void outer::mixed<short>(outer::Box<short, 2>, void (*)(int, int), short)",'
        " kernel_args=[(outer::Box<short, 2>)<01000200>, (void (*)(int, int))NULL, (short)3]"
    )
    assert plain == 'kernel="plain", kernel_args=[<02010000>, <0300>]'
    assert nothing == 'kernel="nothing()", kernel_args=[]'


def test_as_json(kernels):
    call = trace_json("ways", "--kernel-args", "--demangle", *LAUNCHES, mock=kernels)[0]
    assert call["kernel"] == "saxpy(int, float, float const*, float*)"
    assert call["kernel_args"][1] == {
        "size": 4,
        "bytes": struct.pack("f", 2.5).hex(),
        "type": "float",
        "value": 2.5,
    }
    _, mixed, plain, _ = trace_json("types", "--kernel-args", *LAUNCHES, mock=kernels)
    assert mixed["kernel_args"][0] == {
        "size": 4,
        "bytes": "01000200",
        "type": "outer::Box<short, 2>",
    }
    assert plain["kernel_args"][1] == {"size": 2, "bytes": "0300"}


def test_a_refused_launch(kernels):
    [line] = trace_lines("refused", "--kernel-args", "--failed", mock=kernels)
    assert line.endswith(f"{SAXPY}) = CUDA_ERROR_INVALID_VALUE")


@ROUTES
def test_bad_pointers_and_handles(kernels, route):
    *partial, wild = trace_lines("bad", "--kernel-args", *LAUNCHES, *route, mock=kernels)
    assert tails(partial) == ['kernel="_Z3twoii", kernel_args=[(int)5, (int)?]'] * 2
    assert wild.endswith("extra=NULL) = CUDA_ERROR_INVALID_HANDLE")


def test_a_driver_that_is_too_old(kernels):
    notice, *lines = trace_lines(
        "ways", "--kernel-args", *LAUNCHES, mock=kernels, MOCK_DRIVER_VERSION=12020
    )
    assert "needs a driver for CUDA 12.4" in notice
    assert tails(lines) == ['kernel="_Z5saxpyifPKfPf"'] * 5


@ROUTES
def test_a_uuid_is_as_in_nvidia_smi(kernels, route):
    [call] = trace_json("other", "--only", "cuDeviceGetUuid", *route, mock=kernels)
    assert call["args"]["uuid"] == "GPU-01234567-89ab-cdef-fedc-ba9876543210"
