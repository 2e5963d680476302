"""One model of each release, shared by the tests of the built-in annotations."""

import functools

import pytest
from support import generate
from support.releases import release_toolkit


@pytest.fixture(scope="session")
def release_output(tmp_path_factory):
    """A function from a release to a folder with the cudesc.json of all its APIs."""

    @functools.cache
    def output(release):
        folder = tmp_path_factory.mktemp(f"cuda-{release}")
        toolkit = release_toolkit(release)
        return generate(folder, "--toolkit", toolkit, "--api", "all", "--emit", "json")

    return output
