"""Building and running the programs of the checks that need a GPU."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
NO_GPU = 77


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=180)


def trace(tracer, options, command):
    """The finished process, and its calls."""
    with tempfile.NamedTemporaryFile("r") as file:
        result = run(tracer, "--json", "-o", file.name, *options, "--", *command)
        return result, [json.loads(line) for line in file]


def build(source, folder):
    """Links it with the static runtime. Ends this script if the program finds no GPU."""
    program = folder / Path(source).stem
    subprocess.run(["nvcc", "-cudart=static", "-o", program, HERE / source], check=True)
    if run(program).returncode == NO_GPU:
        print("skipped: there is no GPU", file=sys.stderr)
        sys.exit(NO_GPU)
    return program


def build_against(toolkit, output, *flags):
    """any_release.c, with that toolkit's headers and shared runtime."""
    runtime = next(toolkit.resolve().glob("lib*/libcudart.so.*"))
    linking = [runtime, f"-Wl,-rpath,{runtime.parent}", "-ldl"]
    source = HERE / "any_release.c"
    subprocess.run(
        ["cc", *flags, "-o", output, f"-I{toolkit}/include", source, *linking], check=True
    )
    return output
