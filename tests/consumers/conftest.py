"""A consumer is a small project that is built outside the checkout, against an installed cudesc."""

import shutil
from pathlib import Path

import pytest
from support import BUILD, run


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The prefix of an installed tree, which has been moved since it was installed."""
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture
def consumer(tmp_path):
    """Copies the consumer of a given name out of the checkout, and returns its folder."""
    return lambda name: Path(shutil.copytree(Path(__file__).parent / name, tmp_path / name))
