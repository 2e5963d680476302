"""A program that has no toolkit finds the driver at run time."""

from support import run
from support.c_output import STRICT


def test_builds_and_starts_without_cuda(installed, consumer, toolkit):
    folder = consumer("bindings")
    options = ["-o", "out", "--toolkit", toolkit, "--api", "driver", "--emit", "bindings"]
    run(installed / "bin" / "cudesc", "generate", *options, cwd=folder)
    run("cc", *STRICT, "squares.c", "-Iout/bindings", "-ldl", "-o", "squares", cwd=folder)
    assert "libcuda" not in run("ldd", folder / "squares").stdout
    result = run(folder / "squares", status=None)
    outcomes = [(77, "no GPU"), (0, "64 of 64 squares are right")]
    assert (result.returncode, result.stdout.splitlines()[-1]) in outcomes
