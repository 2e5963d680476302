"""cudesc built on the oldest libclang that is installed gives the same output as this build."""

import re
from pathlib import Path

import pytest
from support import FIXTURE_HEADERS, ROOT, cudesc, generate, read_tree, run


@pytest.fixture(scope="module")
def other_cudesc(tmp_path_factory):
    own = re.search(r"version (\d+)", cudesc("--version").stdout)[1]
    indexes = Path("/usr/lib").glob("llvm-*/include/clang-c/Index.h")
    majors = {index.parents[2].name.removeprefix("llvm-") for index in indexes} - {own}
    others = sorted(major for major in majors if int(major) >= 14)
    if not others:
        pytest.skip("only one libclang is installed: add libclang-14-dev")
    folder = tmp_path_factory.mktemp("build")
    options = [f"-DLibClang_ROOT=/usr/lib/llvm-{others[0]}", "-DCMAKE_BUILD_TYPE=None"]
    run("cmake", "-S", ROOT, "-B", folder, "-GNinja", "-DCUDESC_WERROR=ON", *options)
    run("cmake", "--build", folder, "--target", "cudesc")
    assert f"version {others[0]}." in run(folder / "bin" / "cudesc", "--version").stdout
    return folder / "bin" / "cudesc"


def generate_twice(other_cudesc, folder, *arguments):
    run(other_cudesc, "generate", "-o", folder / "other", *arguments)
    return generate(folder / "own", *arguments), folder / "other"


def differing_files(folders):
    own, other = map(read_tree, folders)
    return [name for name in own | other if own.get(name) != other.get(name)]


def test_the_toolkit(other_cudesc, tmp_path, toolkit):
    inputs = ["--toolkit", toolkit, "--api", "all", "--no-docs"]
    assert differing_files(generate_twice(other_cudesc, tmp_path, *inputs)) == []


@pytest.mark.parametrize("header", FIXTURE_HEADERS, ids=lambda path: path.name)
def test_fixture_header(other_cudesc, tmp_path, header):
    assert differing_files(generate_twice(other_cudesc, tmp_path, "--header", header)) == []


def test_docs(other_cudesc, tmp_path, toolkit):
    folders = generate_twice(other_cudesc, tmp_path, "--toolkit", toolkit, "--emit", "json")
    assert differing_files(folders) == []
