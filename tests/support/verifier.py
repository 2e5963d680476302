"""Building cudesc-verify, and running it with no GPU."""

import json
import os

from support import by_name, need, run

NO_GPU = 77


def environment(libraries=None, **variables):
    """Hides any real GPU, so that the outcome is the same on every machine."""
    found = {"LD_LIBRARY_PATH": str(libraries)} if libraries else {}
    return {**os.environ, "CUDA_VISIBLE_DEVICES": "", **found, **variables}


def report(program, status, libraries=None, **variables):
    result = run(program, "--json", status=status, env=environment(libraries, **variables))
    found = json.loads(result.stdout)
    return {**found, "by_name": by_name(found["items"]), "stderr": result.stderr}


def named(found, status):
    return {item["name"] for item in found["items"] if item["status"] == status}


def build(folder, toolkit, target="cudesc-verify"):
    """Builds an output folder's cudesc-verify as its user would."""
    flags = "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror"
    where = f"-DCUDESC_TOOLKIT={toolkit}"
    run(need("cmake"), "-S", folder / "verify", "-B", folder / "build", "-GNinja", where, flags)
    run("cmake", "--build", folder / "build", "--target", target)
    return folder / "build" / "cudesc-verify"
