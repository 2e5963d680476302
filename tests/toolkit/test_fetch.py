"""scripts/toolkit."""

import os
import sys

import pytest
from support import ROOT, read_tree, run
from support.releases import release_toolkit


def fetch(*arguments, status=0, **variables):
    environment = {**os.environ, "PYTHON": sys.executable, **variables}
    return run(ROOT / "scripts" / "toolkit", *arguments, status=status, env=environment)


@pytest.mark.parametrize("release", ["11.8", "13.0"])
def test_a_fetched_release_compiles_links_and_runs(tmp_path, release):
    root = release_toolkit(release)
    source = tmp_path / "main.c"
    source.write_text(
        "#include <cupti.h>\n#include <stdio.h>\n"
        'int main(void) { printf("%d %s", CUDA_VERSION, cudaGetErrorName(cudaSuccess)); }\n'
    )
    run("gcc", source, "-I", root / "include", "-L", root / "lib64", "-lcudart", cwd=tmp_path)
    major, minor = release.split(".")
    result = run(tmp_path / "a.out", env={"LD_LIBRARY_PATH": str(root / "lib")})
    assert result.stdout == f"{major}0{minor}0 cudaSuccess"


def test_a_second_fetch_does_nothing():
    assert "already" in fetch("13.0", release_toolkit("13.0"), PYTHON="false").stdout


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds other files" in fetch("13.0", tmp_path, status=2).stderr
    assert read_tree(tmp_path) == {"notes.txt": b"mine"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["twelve"], "is not a release"),
        (["9.0"], "cannot get CUDA 9.0"),
        (["--with", "cublass", "13.0"], "no part 'cublass'"),
    ],
)
def test_a_failed_fetch_leaves_nothing(tmp_path, arguments, message):
    assert message in fetch(*arguments, tmp_path / "cuda", status=2).stderr
    assert list(tmp_path.iterdir()) == []
