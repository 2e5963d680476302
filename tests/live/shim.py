#!/usr/bin/env python3
"""Runs PyTorch on a GPU under the manual's memory quota. Needs CMake and a C compiler.

usage: tests/live/shim.py OUT, where OUT is from `cudesc generate --api driver --emit shim`
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

QUOTA = Path(__file__).resolve().parents[1] / "shim" / "quota.c"
MEBIBYTE = 1 << 20


def within_quota():
    import torch

    def allocate(mebibytes):
        return torch.ones(mebibytes * MEBIBYTE, dtype=torch.uint8, device="cuda")

    assert torch.cuda.get_device_properties(0).total_memory == 2048 * MEBIBYTE
    first = allocate(1500)
    free, total = torch.cuda.mem_get_info()
    assert total == 2048 * MEBIBYTE and 0 < free <= 548 * MEBIBYTE
    try:
        allocate(1000)
        sys.exit("an allocation past the quota succeeded")
    except torch.OutOfMemoryError as error:
        print(str(error)[:130])
    del first
    assert allocate(1900)[-5:].sum().item() == 5
    matrix = torch.ones(64, 64, device="cuda")
    assert (matrix @ matrix).sum().item() == 64**3
    print("passed: PyTorch saw 2 GiB, was refused more, and went on")


def main(out):
    with tempfile.TemporaryDirectory() as build:
        configure = ["cmake", "-S", f"{out}/shim", "-B", build, f"-DCUDESC_HOOKS={QUOTA}"]
        subprocess.run(configure, check=True)
        subprocess.run(["cmake", "--build", build, "--parallel"], check=True)
        variables = {**os.environ, "QUOTA_MIB": "2048", "LD_PRELOAD": f"{build}/libcuda.so.1"}
        subprocess.run([sys.executable, __file__, "--within-quota"], env=variables, check=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["--within-quota"]:
        within_quota()
    elif len(sys.argv) == 2:
        main(sys.argv[1])
    else:
        sys.exit(__doc__)
