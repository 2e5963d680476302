"""cudesc opens whichever libclang is installed, and each gives the same output."""

import os
import re
import shutil
from pathlib import Path

import pytest
from support import CUDESC, FIXTURE_HEADERS, cudesc, generate, read_tree, run


def using(library):
    return {**os.environ, "CUDESC_LIBCLANG": str(library)}


@pytest.fixture(scope="module")
def other_libclang():
    """The oldest that is installed, but for the one that this build uses."""
    own = re.search(r"version (\d+)", cudesc("--version").stdout)[1]
    found = {p.parents[1].name[5:]: p for p in Path("/usr/lib").glob("llvm-*/lib/libclang.so.1")}
    others = sorted(major for major in found if major != own and int(major) >= 14)
    if not others:
        pytest.skip("only one libclang is installed: add libclang-14-dev")
    assert f"version {others[0]}." in cudesc("--version", env=using(found[others[0]])).stdout
    return found[others[0]]


def generate_twice(other_libclang, folder, *arguments):
    other = generate(folder / "other", *arguments, env=using(other_libclang))
    return generate(folder / "own", *arguments), other


def differing_files(folders):
    own, other = map(read_tree, folders)
    return [name for name in own | other if own.get(name) != other.get(name)]


def test_the_toolkit(other_libclang, tmp_path, toolkit):
    inputs = ["--toolkit", toolkit, "--api", "all", "--no-docs"]
    assert differing_files(generate_twice(other_libclang, tmp_path, *inputs)) == []


@pytest.mark.parametrize("header", FIXTURE_HEADERS, ids=lambda path: path.name)
def test_fixture_header(other_libclang, tmp_path, header):
    assert differing_files(generate_twice(other_libclang, tmp_path, "--header", header)) == []


def test_docs(other_libclang, tmp_path, toolkit):
    folders = generate_twice(other_libclang, tmp_path, "--toolkit", toolkit, "--emit", "json")
    assert differing_files(folders) == []


def test_only_headers_need_it(tmp_path):
    assert "libclang" not in run("ldd", CUDESC).stdout
    out = generate(tmp_path / "out", "--header", FIXTURE_HEADERS[0])
    absent = using(tmp_path / "absent.so")
    again = generate(tmp_path / "again", "--from", out / "cudesc.json", env=absent)
    assert read_tree(again) == read_tree(out)
    assert "libclang: none found" in cudesc("--version", env=absent).stdout
    refused = cudesc("generate", "-o", out, "--header", FIXTURE_HEADERS[0], env=absent, status=2)
    assert "CUDESC_LIBCLANG" in refused.stderr and "absent.so" in refused.stderr


def test_another_library_is_refused(tmp_path):
    arguments = ["generate", "-o", tmp_path, "--header", FIXTURE_HEADERS[0]]
    assert "not libclang 14" in cudesc(*arguments, env=using("libm.so.6"), status=2).stderr


def test_without_its_own_headers_the_error_names_their_package(other_libclang, tmp_path):
    major = other_libclang.parents[1].name[5:]
    (tmp_path / "lib").mkdir()
    alone = shutil.copy(other_libclang, tmp_path / "lib/libclang.so")
    # Debian's builds also look in /usr/include/clang, but not for this target.
    (tmp_path / "a.h").write_text("#include <stddef.h>\n")
    arguments = [
        "-o",
        tmp_path / "out",
        "--header",
        tmp_path / "a.h",
        "--target=x86_64-pc-windows-msvc",
    ]
    refused = cudesc("generate", *arguments, env=using(alone), status=2)
    assert f"libclang-common-{major}-dev" in refused.stderr
