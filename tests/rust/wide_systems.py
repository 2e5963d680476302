"""One crate's dynamic loading, run on aarch64 under qemu-user and on Windows under Wine."""

import shutil
from pathlib import Path

import pytest
from support import generate, need, run
from support.foreign import AARCH64, FOREIGN_GCC, RUN_ON, WINDOWS, wine_environment
from support.rust import feature_flags
from support.rust_loading import PROGRAM, SELECTION, STAND_IN, WITH_STAND_IN
from support.toolchains import oldest_rustc

DRIVER = {AARCH64: "libcuda.so.1", WINDOWS: "nvcuda.dll"}
# What Rust's standard library imports on Windows.
SYSTEM_LIBRARIES = ["kernel32", "advapi32", "ntdll", "userenv", "ws2_32", "dbghelp", "msvcrt"]


def windows_flags(folder):
    """There is no MSVC here, so Rust's own linker takes MinGW's import libraries in its place."""
    gcc = need(FOREIGN_GCC[WINDOWS])
    for name in SYSTEM_LIBRARIES:
        path = run(gcc, f"-print-file-name=lib{name}.a").stdout.strip()
        shutil.copy(path, folder / f"{name}.lib")
    run(gcc, "-c", Path(STAND_IN).with_name("msvc_start.c"), "-o", folder / "start.o")
    helpers = run(gcc, "-print-libgcc-file-name").stdout.strip()
    words = ["start.o", helpers, "/alternatename:__chkstk=___chkstk_ms"]
    return ["-Clinker=rust-lld", "-L.", *(f"-Clink-arg={word}" for word in words)]


@pytest.fixture(scope="module")
def program_for(tmp_path_factory):
    options = ["--emit=rust", "--release=all", "--target=all", "--rust-edition=2024", *SELECTION]
    crate = generate(tmp_path_factory.mktemp("crate"), *options) / "rust/src/lib.rs"
    programs = {}
    for target, gcc in FOREIGN_GCC.items():
        folder = tmp_path_factory.mktemp(target)
        rustc = [oldest_rustc("2024"), "--edition=2024", f"--target={target}", "-Dwarnings"]
        features = feature_flags("std", "dynamic-loading", "driver", "cuda-13000")
        run(*rustc, *features, "--crate-type=lib", "--crate-name=api", crate, cwd=folder)
        link = windows_flags(folder) if target == WINDOWS else [f"-Clinker={need(gcc)}"]
        programs[target] = folder / "program.exe"
        run(*rustc, *link, "--extern=api=libapi.rlib", PROGRAM, "-o", programs[target], cwd=folder)
    return programs


def build_stand_in(target, folder):
    folder.mkdir(parents=True, exist_ok=True)
    run(FOREIGN_GCC[target], "-shared", "-fPIC", STAND_IN, "-o", folder / DRIVER[target])


@pytest.mark.parametrize("target", DRIVER)
def test_without_a_driver_and_with_one(program_for, target, tmp_path):
    program = Path(shutil.copy(program_for[target], tmp_path))
    first, *answers = RUN_ON[target](program).stdout.splitlines()
    assert first.startswith(f'none of ["{DRIVER[target]}"')
    assert [line.split()[0] for line in answers] == ["CUDA_ERROR_SHARED_OBJECT_INIT_FAILED"] * 4
    build_stand_in(target, tmp_path)
    assert RUN_ON[target](program).stdout.splitlines() == WITH_STAND_IN


@pytest.mark.parametrize(
    ("variable", "below"),
    [
        ("CUDA_PATH", "bin/x64"),
        ("CONDA_PREFIX", "Library/bin"),
        ("VIRTUAL_ENV", "Lib/site-packages/nvidia/cu13/bin/x86_64"),
    ],
)
def test_each_layout_on_windows(program_for, tmp_path, monkeypatch, variable, below):
    build_stand_in(WINDOWS, tmp_path / "a földer" / below)
    monkeypatch.setitem(wine_environment(), variable, f"Z:{tmp_path}/a földer".replace("/", "\\"))
    monkeypatch.setitem(wine_environment(), "LC_ALL", "C.UTF-8")
    assert RUN_ON[WINDOWS](program_for[WINDOWS]).stdout.splitlines() == WITH_STAND_IN
