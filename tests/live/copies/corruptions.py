#!/usr/bin/env python3
"""Shows that `cudesc-verify --` can fail: runs a tour of the driver with one annotation wrong.

A corruption is caught if the run reports a mismatch, fails, or prints other results. They are drawn
uniformly from all that would make a proxy lose data, on each pointer that the tour has copied. It
exits 1 if under 95% are caught, or if a run with nothing wrong raises an alarm.

Annotations that claim too much are drawn apart: the driver gets all that it needs, so few show.
"""

import argparse
import collections
import os
import random
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from runs import TOUR, build, run, run_tour

SHARE_WANTED = 0.95
CONTROL_EVERY = 20
SECONDS = 40

# For what the report says of a pointer, each change that tests/verify/corrupt_pointer.c can make.
LOSING = {
    "in": {"reversed": "in to out"},
    "out": {"reversed": "out to in"},
    "inout": {"only-in": "inout to in", "only-out": "inout to out"},
    "counted": {"shorter": "one element fewer"},
}
CLAIMING_MORE = {
    "in": {"both-ways": "in to inout"},
    "out": {"both-ways": "out to inout"},
    "counted": {"longer": "one element more"},
}
CAUGHT = ("mismatch", "failure", "other results")
OUTCOMES = (*CAUGHT, "missed", "timed out")


def corruptions_of(pointers, changes):
    """Pairs of a kind and a corruption. What elements point to has no annotation of its own."""
    return [
        (kind, f"{change} {name}")
        for name, detail in sorted(pointers.items())
        if "[]" not in name
        for word in detail.split(", ")
        for change, kind in changes.get(word, {}).items()
    ]


def outcome(result, sound):
    """Only what differs from the run with sound annotations counts."""
    if result.status is None:
        return "timed out"
    if result.mismatches.keys() - sound.mismatches.keys():
        return "mismatch"
    if not result.named("the command", "verified"):
        return "failure"
    return "missed" if result.output == sound.output else "other results"


def print_table(drawn, outcomes):
    counts = collections.Counter(zip((kind for kind, _ in drawn), outcomes, strict=True))
    print(f"{'':18}", *(f"{word:>14}" for word in OUTCOMES))
    for kind in sorted({kind for kind, _ in drawn}):
        print(f"{kind:18}", *(f"{counts[kind, word]:14}" for word in OUTCOMES))
    caught = sum(each in CAUGHT for each in outcomes)
    print(f"Caught {caught} of {len(drawn)}: {caught / len(drawn):.1%}.")
    return caught / len(drawn)


def experiment(verifier, tour, arguments):
    os.environ["CUDA_DEVICE_MAX_CONNECTIONS"] = "1"  # most of a run's time goes to making channels
    run_tour(tour)
    sound = run([tour], verifier)
    pointers = sound.named("pointers", "verified")
    losing, claiming = (corruptions_of(pointers, each) for each in (LOSING, CLAIMING_MORE))
    print(f"Seed {arguments.seed}: {len(losing)} corruptions of {len(pointers)} pointers to draw.")
    draw = random.Random(arguments.seed).sample

    def attempt(corruption):
        return outcome(run([tour], verifier, SECONDS, CORRUPTION=corruption), sound)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        drawn = draw(losing, min(arguments.count, len(losing)))
        attempts, controls = [], []
        for place, (_, corruption) in enumerate(drawn):
            attempts.append(pool.submit(attempt, corruption))
            if place % CONTROL_EVERY == 0:
                controls.append(pool.submit(attempt, ""))
        outcomes = [each.result() for each in attempts]
        share = print_table(drawn, outcomes)
        for (kind, corruption), each in zip(drawn, outcomes, strict=True):
            if each not in CAUGHT:
                print(f"    {each}: {kind}, {corruption.split()[1]}")
        alarms = sum(each.result() != "missed" for each in controls)
        print(f"Among them, {alarms} of {len(controls)} runs with nothing wrong raised an alarm.")
        print("\nThose that claim too much:")
        drawn = draw(claiming, min(arguments.count // 8, len(claiming)))
        print_table(drawn, list(pool.map(attempt, (corruption for _, corruption in drawn))))
    return share >= SHARE_WANTED and not alarms


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the bin folder of a build with the tests")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        verifier = shutil.copy(arguments.programs / "cudesc-verify", folder)
        corrupting = arguments.programs / "libcudesc-verify-corrupt.so"
        shutil.copy(corrupting, folder / "libcudesc-verify.so")
        return 0 if experiment(verifier, build(folder / "tour", *TOUR), arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
