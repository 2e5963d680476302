import pytest
from support import generate
from support.shim import Builder


@pytest.fixture(scope="session")
def driver_shim(toolkit, tmp_path_factory):
    """Builds shims of CUDA 13.0's driver, one after another, each with its own hooks."""
    folder = tmp_path_factory.mktemp("driver shim")
    options = ["--toolkit", toolkit, "--api", "driver", "--emit", "shim", "--no-docs"]
    return Builder(generate(folder / "out", *options), folder / "build")
