"""The generated C works out extents, and prints, by the facts of the built-in data."""

import re
from pathlib import Path

from support import generate, run
from support.c_output import SANITIZE, c_sources

PROGRAM = Path(__file__).with_name("extents.c")


def test_extents_are_those_of_nvidias_text(toolkit, tmp_path):
    records = set(re.findall(r"FIELD\((\w+),", PROGRAM.read_text())) - {"record"}
    only = ",".join(sorted(records))
    output = generate(tmp_path / "out", "--toolkit", toolkit, "--emit", "c", "--only", only)
    (tmp_path / "image.c").write_text("int zeros[9999]; int one(void) { return 1; }")
    run("gcc", "-shared", "image.c", "-o", "image.so", cwd=tmp_path)
    flags = [*SANITIZE, f"-I{output}/c", "-isystem", toolkit / "include", "-lcmocka"]
    run("gcc", PROGRAM, *c_sources(output), *flags, cwd=tmp_path)
    run(tmp_path / "a.out", tmp_path / "image.so")
