#!/usr/bin/env python3
"""Traces real programs on a GPU. Needs nvcc, PyTorch, CuPy and JAX.

Each must print the same as it does untraced, with at least 99% of its calls decoded. A program of
another CUDA release is traced again by each further TRACER, until one is for its release.
"""

import argparse
import collections
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
NO_GPU = 77
OTHER_RELEASE = "so arguments are not decoded"


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=180)


def build(source, folder):
    """Links it with the static runtime. Ends this script if the program finds no GPU."""
    program = folder / Path(source).stem
    subprocess.run(["nvcc", "-cudart=static", "-o", program, HERE / source], check=True)
    if run(program).returncode == NO_GPU:
        print("skipped: there is no GPU", file=sys.stderr)
        sys.exit(NO_GPU)
    return program


def run_traced(tracers, path, command):
    for tracer in tracers:
        result = run(tracer, "--json", "-o", path, "--", *command)
        if OTHER_RELEASE not in result.stderr:
            break
    calls = [json.loads(line) for line in path.read_text().splitlines()]
    return result, calls, run(tracer, "--version").stdout.split()[-1]


def check(name, untraced, traced, calls, release):
    undecoded = collections.Counter(call["function"] for call in calls if call["args"] is None)
    share = 1 - undecoded.total() / len(calls) if calls else 0
    functions = {call["function"] for call in calls}
    faults = {
        f"fails untraced: {untraced.stderr[-800:]}": untraced.returncode or not untraced.stdout,
        "gives other results": (traced.returncode, traced.stdout) != (0, untraced.stdout),
        f"undecoded: {undecoded.most_common(8)}": share < 0.99,
        "names no kernel": not any("kernel" in call for call in calls),
        "launches no graph": name == "torch" and "cudaGraphLaunch" not in functions,
    }
    found = [fault for fault, is_there in faults.items() if is_there]
    verdict = "; ".join([*found, traced.stderr[-800:]]) if found else "same results"
    print(f"{name:6} {release:8} {len(calls):7} {len(functions):9} {share:8.2%}  {verdict}")
    return not found


def check_all(tracers, folder):
    programs = {"nvcc": [build("saxpy.cu", folder)]}
    for name in ("torch", "cupy", "jax"):
        programs[name] = [sys.executable, HERE / f"with_{name}.py"]
    with ThreadPoolExecutor(2 * len(programs)) as pool:
        runs = {
            name: (
                pool.submit(run, *command),
                pool.submit(run_traced, tracers, folder / f"{name}.jsonl", command),
            )
            for name, command in programs.items()
        }
    print(f"{'':6} {'release':8} {'calls':>7} {'functions':>9} {'decoded':>8}")
    passed = [
        check(name, plain.result(), *traced.result()) for name, (plain, traced) in runs.items()
    ]
    return all(passed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracers", metavar="TRACER", nargs="+", help="a cudesc-trace program")
    parser.add_argument("--keep", metavar="DIR", help="an existing folder to leave the traces in")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        return 0 if check_all(arguments.tracers, Path(arguments.keep or scratch)) else 1


if __name__ == "__main__":
    sys.exit(main())
