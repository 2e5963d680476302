"""The two ways into a Cargo build: from build.rs, and as a path dependency."""

import os
import shlex
import shutil

import pytest
from support import need, run


@pytest.fixture
def environment(installed, toolkit):
    path = f"{installed / 'bin'}:{os.environ['PATH']}"
    return {**os.environ, "PATH": path, "CUDA_HOME": str(toolkit), "CARGO_TARGET_DIR": "target"}


def cargo(folder, environment, *arguments, **options):
    return run(need("cargo"), "--offline", *arguments, cwd=folder, env=environment, **options)


def test_build_script_reruns_only_when_an_input_changes(installed, consumer, toolkit, environment):
    folder = consumer("cargo_build_script")
    own_toolkit = folder.parent / "a toolkit #1: $5"
    shutil.copytree(toolkit / "include", own_toolkit / "include")
    environment["CUDA_HOME"] = str(own_toolkit)

    def compiles():
        log = cargo(folder, environment, "build").stderr
        assert "warning" not in log
        return "Compiling" in log

    assert compiles()
    assert run(folder / "target/debug/limits").stdout == "cudaLimitMallocHeapSize is 2\n"
    assert not compiles()

    header = own_toolkit / "include" / "driver_types.h"
    before, name, after = header.read_text().partition("cudaLimitMallocHeapSize ")
    header.write_text(before + name + after.replace("0x02", "0x22", 1))
    assert compiles()
    assert run(folder / "target/debug/limits").stdout == "cudaLimitMallocHeapSize is 34\n"
    assert not compiles()

    (installed / "bin" / "cudesc").touch()
    assert compiles()
    environment["CUDA_HOME"] = str(toolkit)
    assert compiles()
    assert run(folder / "target/debug/limits").stdout == "cudaLimitMallocHeapSize is 2\n"
    cargo(folder, environment, "clippy", "--", "-Dwarnings")


def test_build_script_in_a_package_of_edition_2024(consumer, environment):
    folder = consumer("cargo_build_script")
    for name in ("Cargo.toml", "build.rs"):
        text = (folder / name).read_text()
        assert '"2021"' in text
        (folder / name).write_text(text.replace('"2021"', '"2024"'))
    assert "warning" not in cargo(folder, environment, "build").stderr
    assert run(folder / "target/debug/limits").stdout == "cudaLimitMallocHeapSize is 2\n"


def test_build_script_passes_on_an_error(consumer, environment, tmp_path):
    environment["CUDA_HOME"] = str(tmp_path / "nowhere")
    log = cargo(consumer("cargo_build_script"), environment, "build", status=101).stderr
    assert "cudesc: error:" in log and "nowhere" in log


def test_path_dependency_builds_and_starts_without_cuda(consumer, environment):
    folder = consumer("cargo_dependency")
    command = (folder / "Cargo.toml").read_text().splitlines()[0].removeprefix("#")
    run(*shlex.split(command), cwd=folder, env=environment)
    assert "warning" not in cargo(folder, environment, "build").stderr
    cargo(folder, environment, "clippy", "--", "-Dwarnings")

    program = folder / "target/debug/squares"
    assert "libcuda" not in run("ldd", program).stdout
    result = run(program, status=None)
    outcomes = [(77, "no GPU\n"), (0, "64 of 64 squares are right\n")]
    assert (result.returncode, result.stdout) in outcomes
