"""cudesc-verify builds for each release, and that release's libraries agree with its names."""

import pytest
from support import generate
from support.releases import RELEASES, release_toolkit
from support.verifier import NO_GPU, build, named, report


@pytest.mark.parametrize("release", RELEASES)
def test_each_release_builds_and_its_names_agree(release, tmp_path):
    toolkit = release_toolkit(release)
    folder = generate(tmp_path, "--toolkit", toolkit, "--emit", "verify", "--no-docs")
    found = report(build(folder, toolkit), NO_GPU, toolkit / "lib")
    assert "cudaErrorNotReady" in named(found, "verified")
    # Later releases' CUPTI needs a driver even to give a name.
    version = tuple(map(int, found["toolkit"].split(".")))
    expected = "verified" if version <= (13, 0) else "not_checked"
    assert "CUPTI_DRIVER_TRACE_CBID_cuInit" in named(found, expected)
    assert all(
        found["by_name"][n]["detail"].startswith("no GPU") for n in named(found, "not_checked")
    )
