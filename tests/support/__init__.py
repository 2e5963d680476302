"""What the tests share: where things are, and how to run them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CUDESC_BUILD", ROOT / "build"))
CUDESC = BUILD / "bin" / "cudesc"
FIXTURE_HEADERS = sorted((ROOT / "tests" / "headers").glob("*.h"))


def run(*command, status=0, **options):
    """Runs a command and checks its exit status, unless `status` is None."""
    words = [str(word) for word in command]
    result = subprocess.run(words, capture_output=True, text=True, errors="replace", **options)
    output = (result.stdout + result.stderr)[-6000:]
    assert status in (None, result.returncode), f"{words} gave {result.returncode}:\n{output}"
    return result


def cudesc(*arguments, **options):
    return run(CUDESC, *arguments, **options)


def generate(folder, *arguments, **options):
    """Runs `cudesc generate` into `folder`, and returns the folder."""
    cudesc("generate", "-o", folder, *arguments, **options)
    return Path(folder)


def read_model(folder):
    return json.loads((Path(folder) / "cudesc.json").read_text(encoding="utf-8"))


def by_name(items):
    return {item["name"]: item for item in items}


def read_tree(folder):
    """Each file under `folder`, by its relative path."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def need(program):
    """The path of a program that the test cannot do without; skips the test if it is missing."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed")
