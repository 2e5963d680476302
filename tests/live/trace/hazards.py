#!/usr/bin/env python3
"""Traces programs that misbehave or cannot be traced, on a GPU. Needs nvcc.

For --other-release, build properties.c and a tracer with another toolkit, and keep that toolkit's
CUPTI beside its runtime.
"""

import argparse
import collections
import json
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from run import OTHER_RELEASE, build, run

PROFILER = "another profiler holds CUPTI"


def bad_pointers(tracer, saxpy):
    """The program gives a wild pointer, a device's and a null one in place of the host's."""
    result = run(tracer, "--json", "--failed", "--only", "cudaGraphAdd*,cudaMemcpy3D", "--", saxpy)
    wild, device, null = (json.loads(line)["args"] for line in result.stderr.splitlines())
    return (
        (result.returncode, result.stdout) == (0, run(saxpy).stdout)
        and (wild["pDependencies"], null["p"]) == ("0x10", None)
        and isinstance(device["pDependencies"], str)
    )


def crash(tracer, saxpy):
    """It comes after all the calls of an ordinary run."""
    ordinary = run(tracer, "--api", "runtime", "--", saxpy).stderr.splitlines()
    result = run(tracer, "--api", "runtime", "--", saxpy, "crash")
    rest = result.stderr.splitlines()[len(ordinary) :]
    unfinished = "cudaGetDevice(device=0x10) = ? <unfinished>"
    return (result.returncode, rest) == (-signal.SIGSEGV, [unfinished])


def child_processes(tracer, saxpy):
    alone = run(tracer, "--json", "--", saxpy).stderr.splitlines()
    result = run(tracer, "--json", "--", "sh", "-c", '"$0" & "$0" & "$0"; wait', saxpy)
    counts = collections.Counter(json.loads(line)["pid"] for line in result.stderr.splitlines())
    return list(counts.values()) == [len(alone)] * 3


def runs_untraced(program, notice, *command):
    result = run(*command)
    is_same = result.returncode == 0 and run(program).stdout in result.stdout
    return is_same and result.stderr.count("\n") == 1 and notice in result.stderr


def decodes_properties(tracer, program):
    """The program's own compiler is the witness of the layout."""
    result = run(tracer, "--only", "cudaGetDeviceProperties", "--", program)
    fields = result.stdout.split()
    return len(fields) == 2 and all(f" {field}," in result.stderr for field in fields)


def does_not_decode(tracer, program):
    result = run(tracer, "--", program)
    notice, *lines = result.stderr.splitlines()
    return (
        (result.returncode, result.stdout) == (0, run(program).stdout)
        and OTHER_RELEASE in notice
        and len(lines) > 0
        and all("(...) = " in line for line in lines)
    )


def outcomes(tracer, other_release, folder):
    """Each check's name, and whether it passed; None if it was skipped."""
    saxpy, properties = build("saxpy.cu", folder), build("properties.c", folder)
    cupti = next(Path(shutil.which("nvcc")).resolve().parents[1].rglob("libcupti.so.*"))
    ncu = shutil.which("ncu")
    program, its_tracer = other_release or (None, None)
    yield "bad pointers", bad_pointers(tracer, saxpy)
    yield "a crash inside CUDA", crash(tracer, saxpy)
    yield "child processes", child_processes(tracer, saxpy)
    yield "a large struct", decodes_properties(tracer, properties)
    no_cupti = [tracer, "--cupti", __file__, "--", properties]
    yield "no CUPTI", runs_untraced(properties, "CUPTI is missing", *no_cupti)
    holding = [tracer, "--", properties, cupti]
    yield "the program holds CUPTI", runs_untraced(properties, PROFILER, *holding)
    profiled = [ncu, "--clock-control", "none", tracer, "--", properties]
    yield "under Nsight Compute", ncu and runs_untraced(properties, PROFILER, *profiled)
    yield "another release", program and does_not_decode(tracer, program)
    yield "another release, its own tracer", program and decodes_properties(its_tracer, program)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracer", metavar="TRACER", help="the cudesc-trace program")
    parser.add_argument("--other-release", nargs=2, metavar=("PROGRAM", "TRACER"))
    arguments = parser.parse_args()
    verdicts = {True: "passed", False: "FAILED", None: "skipped"}
    has_failed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name, passed in outcomes(arguments.tracer, arguments.other_release, Path(scratch)):
            print(f"{name:32} {verdicts[passed]}", flush=True)
            has_failed |= passed is False
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
