"""The libraries that come with NVIDIA's driver, from conda-forge, fetched on first use and kept."""

import fcntl
import functools
import shutil

from support import need, run
from support.releases import CACHE

# The CUDA release that each driver serves, and its packages.
DRIVERS = {
    "12.9": ["cuda-compat=12.9.1", "cuda-compat-impl=575.57.08"],
    "13.2": ["cuda-compat=13.2.0", "cuda-compat-impl=595.45.04"],
}
# The stubs that programs are linked against: the CUDA release of each, and its package.
STUBS = {
    "cuda": ("13.0", "cuda-driver-dev_linux-64=13.0.96"),
    "nvidia-ml": ("12.9", "cuda-nvml-dev=12.9.79"),
}


def fetched(name, packages, path):
    folder = CACHE / name
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / path).exists():
            conda = shutil.which("mamba") or shutil.which("conda") or need("micromamba")
            options = ["--yes", "--no-deps", "--override-channels", "--channel", "conda-forge"]
            run(conda, "create", "--prefix", folder, *options, *packages)
    return folder / path


@functools.cache
def real_driver(release):
    """The libcuda.so.1 of one of DRIVERS.

    With no GPU, it still has its exports, and answers cuDriverGetVersion and cuGetProcAddress.
    """
    return fetched(f"driver-{release}", DRIVERS[release], "cuda-compat/libcuda.so.1")


@functools.cache
def stub_library(link):
    """The path of one of STUBS."""
    return fetched(f"stub-{link}", STUBS[link][1:], f"targets/x86_64-linux/lib/stubs/lib{link}.so")
