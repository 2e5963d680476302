#!/usr/bin/env python3
"""Checks --kernel-args against the values that arguments.cu passes, and a UUID against nvidia-smi.

Needs a GPU and nvcc.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from programs import build, run, trace

KNOWN = "known(char, double, int, float, int const*, __half, float2, bool)"
GENERIC = "void generic<Pair>(Pair, unsigned long long)"
WAYS = 5  # three through the runtime, and two straight to the driver


def launches(calls):
    """Each kernel's arguments: the value where there is one, and otherwise the last 8 bytes."""
    return [
        (call["kernel"], [a.get("value", a["bytes"][-16:]) for a in call["kernel_args"]])
        for call in calls
        if "kernel" in call
    ]


def check(tracer, options, program):
    result, calls = trace(tracer, ["--kernel-args", "--demangle", *options], [program])
    address = result.stdout.split()[0]
    known = (KNOWN, [7, 0.1, -12345, 2.5, address, -1.5, [3, 4.25], True])
    others = [(GENERIC, ["0102030405060708", 1 << 40]), ("plain", ["04030201", "0500"])]
    wanted = [known] * (3 if "runtime" in options else WAYS) + others
    found = launches(calls)
    is_right = result.returncode == 0 and found == wanted
    print(f"{' '.join(options):16} {'passed' if is_right else f'FAILED: {found}'}")
    return is_right


def check_uuid(tracer, program):
    listed = run("nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader").stdout.split()
    _, [call] = trace(tracer, ["--only", "cudaGetDeviceProperties"], [program])
    uuid = call["args"]["prop"]["uuid"]
    print(f"{'the UUID':16} {'passed' if uuid in listed else f'FAILED: {uuid} {listed}'}")
    return uuid in listed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracer", metavar="TRACER", help="the cudesc-trace program")
    tracer = parser.parse_args().tracer
    with tempfile.TemporaryDirectory() as scratch:
        program = build("arguments.cu", Path(scratch))
        routes = (["--api", "runtime"], ["--api", "driver"], ["--preload"])
        passed = [check(tracer, options, program) for options in routes]
        return 0 if all([*passed, check_uuid(tracer, program)]) else 1


if __name__ == "__main__":
    sys.exit(main())
