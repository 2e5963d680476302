"""Running programs that were built for aarch64 Linux or for Windows."""

import fcntl
import functools
import os

from support import need, run
from support.releases import CACHE

AARCH64, WINDOWS = "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc"
# What builds for each of them here. MinGW stands in for MSVC.
FOREIGN_GCC = {AARCH64: "aarch64-linux-gnu-gcc", WINDOWS: "x86_64-w64-mingw32-gcc"}


def run_on_aarch64(program, *arguments, **options):
    """Libraries are looked for beside the program, as they are on Windows."""
    settings = ["-L", "/usr/aarch64-linux-gnu", "-E", f"LD_LIBRARY_PATH={program.parent}"]
    return run(need("qemu-aarch64"), *settings, program, *arguments, **options)


@functools.cache
def wine_environment():
    """Makes Wine's folder on first use, with nothing that it would download or put in menus."""
    CACHE.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {
        "WINEPREFIX": str(CACHE / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
    }
    with open(CACHE / "wine.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (CACHE / "wine" / "system.reg").exists():
            run(need("wine"), "wineboot", "--init", env=environment)
    return environment


def run_on_windows(program, *arguments, **options):
    return run(need("wine"), program, *arguments, env=wine_environment(), **options)


RUN_ON = {AARCH64: run_on_aarch64, WINDOWS: run_on_windows}
