#!/usr/bin/env python3
"""Runs real programs alone and under `cudesc-verify --`. Needs nvcc, PyTorch, CuPy, JAX and Triton.

Each must print the same both times, addresses aside, with no mismatch. Together they must exercise
200 of the driver's functions.
"""

import argparse
import collections
import difflib
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from runs import LIVE, TOUR, build, run, run_tour

FUNCTIONS_WANTED = 200
ADDRESS = re.compile(r"\b0x[0-9a-f]{12}\b")
FRAMEWORKS = ("torch", "cupy", "jax", "triton")
OWN_PROGRAMS = {
    "tour": TOUR,
    "tour-per-thread": [*TOUR, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM"],
    "saxpy": [LIVE / "trace" / "saxpy.cu", "-cudart=static"],
}


def faults_of(plain, verified):
    if plain.status != 0 or not plain.output:
        yield f"alone, it gives {plain.status}: {plain.errors[-1500:]}"
    if verified.status != 0:
        yield f"cudesc-verify gives {verified.status}: {verified.errors[-1500:]}"
    yield from (f"{name}: {detail}" for name, detail in verified.mismatches.items())
    lines = [ADDRESS.sub("0x...", each.output).splitlines() for each in (plain, verified)]
    yield from list(difflib.unified_diff(*lines, "alone", "verified", n=1, lineterm=""))[:100]


def together(runs, group, status):
    return {name: detail for each in runs for name, detail in each.named(group, status).items()}


def print_row(name, runs, verdict=""):
    functions = together(runs, "functions", "verified")
    copied = together(runs, "pointers", "verified")
    unchecked = together(runs, "pointers", "not_checked").keys() - copied.keys()
    print(f"{name:16} {len(functions):9} {len(copied):9} {len(unchecked):12}  {verdict}")


def print_unchecked(runs):
    reasons = collections.defaultdict(list)
    for group in ("functions", "pointers"):
        verified = together(runs, group, "verified")
        for name, reason in sorted(together(runs, group, "not_checked").items()):
            if name not in verified:
                reasons[reason].append(name)
    for reason, names in reasons.items():
        print(f"\n{len(names)} not checked, since {reason}: {' '.join(names)}")


def check_all(verifier, others, folder):
    with ThreadPoolExecutor(16) as pool:
        built = pool.map(lambda name: build(folder / name, *OWN_PROGRAMS[name]), OWN_PROGRAMS)
        commands = {path.name: [path] for path in (*built, *others)}
        run_tour(folder / "tour")
        for name in FRAMEWORKS:
            commands[name] = [sys.executable, LIVE / "trace" / f"with_{name}.py"]
        plain = pool.map(run, commands.values())
        verified = pool.map(lambda command: run(command, verifier), commands.values())
    runs = dict(zip(commands, verified, strict=True))
    faults = {
        name: list(faults_of(alone, runs[name])) for name, alone in zip(runs, plain, strict=True)
    }
    print(f"{'':16} {'functions':>9} {'pointers':>9} {'not checked':>12}")
    for name, each in runs.items():
        print_row(name, [each], "\n    ".join(["FAILS", *faults[name]]) if faults[name] else "same")
    print_row("the frameworks", [runs[name] for name in FRAMEWORKS])
    print_row("together", runs.values())
    functions = together(runs.values(), "functions", "verified")
    symbols = {name.split(".")[0] for name in together(runs.values(), "pointers", "verified")}
    copying = functions.keys() & {symbol.split("_")[0] for symbol in symbols}
    print(f"\n{len(copying)} of the {len(functions)} functions were given a copy of something.")
    print_unchecked(runs.values())
    return len(functions) >= FUNCTIONS_WANTED and not any(faults.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verifier", type=Path, help="a cudesc-verify program")
    parser.add_argument("others", type=Path, nargs="*", help="further programs to run")
    arguments = parser.parse_args()
    others = [path.resolve() for path in arguments.others]
    with tempfile.TemporaryDirectory() as folder:
        return 0 if check_all(arguments.verifier.resolve(), others, Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
