"""The built-in catalog against the real headers. `scripts/catalog --check` covers all of it."""

import random

import pytest
from support import CUDESC, ROOT, cudesc, generate, read_model, run
from support.outputs import check_against
from support.releases import RELEASES, release_toolkit

MSVC = "x86_64-pc-windows-msvc"
WINDOWS_LIBC = ROOT / "scripts" / "windows-libc"


def generate_both_ways(folder, release, toolkit, *options, includes=()):
    generate(folder, "--release", release, *options)
    headers = ["--toolkit", toolkit, "--no-docs", *includes]
    cudesc("generate", "-o", folder, "--check", *headers, *options)


@pytest.mark.parametrize("release", RELEASES)
def test_the_same_bytes_and_gcc_agrees(tmp_path, release):
    toolkit = release_toolkit(release)
    options = ["--api", "driver,runtime,cupti,cupti-profiler,nvml", "--all-symbols"]
    generate_both_ways(tmp_path, release, toolkit, *options)
    check_against(tmp_path, [toolkit / "include"])


@pytest.mark.parametrize("release", ["11.8", "13.0"])
@pytest.mark.parametrize(
    ("target", "cc", "flags"),
    [
        ("aarch64-unknown-linux-gnu", "aarch64-linux-gnu-gcc", []),
        (MSVC, "clang", [f"--target={MSVC}"]),
    ],
)
def test_other_targets(tmp_path, release, target, cc, flags):
    """These are x86-64 Linux's headers, which for the driver and runtime are every target's."""
    toolkit = release_toolkit(release)
    includes = [f"-I{WINDOWS_LIBC}"] if target == MSVC else []
    options = ["--target", target, "--api", "driver,runtime"]
    generate_both_ways(tmp_path, release, toolkit, *options, includes=includes)
    check_against(tmp_path, [toolkit / "include"], *flags, *includes, cc=cc)


@pytest.mark.parametrize("seed", range(8))
def test_any_apis_together(tmp_path, seed):
    """The catalog holds each API as it is alone, and works out what they are together."""
    chance = random.Random(seed)
    release = chance.choice(["11.8", "12.9"])
    toolkit = release_toolkit(release, "small")
    everything = generate(tmp_path / "all", "--toolkit", toolkit, "--api=all", "--emit=json")
    apis = read_model(everything)["apis"]
    options = ["--api", ",".join(chance.sample(apis, 4)), *["--all-symbols"] * (seed % 2)]
    generate_both_ways(tmp_path / "some", release, toolkit, *options, "--emit=json")


def test_the_program_with_its_catalog_is_small(tmp_path):
    run("strip", "--strip-debug", "-o", tmp_path / "cudesc", CUDESC)
    assert (tmp_path / "cudesc").stat().st_size < 15e6
