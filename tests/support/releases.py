"""The CUDA releases that the tests cover, fetched on first use and kept.

They are kept in the folder that CUDESC_TOOLKITS names, or else in the build folder.
"""

import fcntl
import functools
import os
import sys
from pathlib import Path

from support import BUILD, ROOT, run

RELEASES = ["11.8", "12.1", "12.4", "12.9", "13.0", "13.2", "13.5"]
CACHE = Path(os.environ.get("CUDESC_TOOLKITS", BUILD / "toolkits"))


@functools.cache
def release_toolkit(release, *parts):
    """A toolkit folder with the driver, runtime, CUPTI and NVML of one of RELEASES, and `parts`."""
    folder = CACHE / "-".join([release, *parts])
    more = ["--with", ",".join(parts)] if parts else []
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        environment = {**os.environ, "PYTHON": sys.executable}
        run(ROOT / "scripts" / "toolkit", *more, release, folder, env=environment)
    return folder
