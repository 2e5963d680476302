"""Fetches the headers that the catalog is made from, out of NVIDIA's wheels.

usage: catalog_fetch.py FOLDER [RELEASE...]

Each release and target gets FOLDER/RELEASE/TARGET, with its headers in include/ and the packages
that they came from in packages.txt. That file is written last and marks the folder as done, so a
run that failed goes on where it stopped. A wheel is deleted once its headers are out.
"""

import functools
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

GLIBC_TAGS = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 40))]
PLATFORMS = {
    "x86_64-unknown-linux-gnu": [f"{tag}_x86_64" for tag in GLIBC_TAGS],
    "aarch64-unknown-linux-gnu": [f"{tag}_aarch64" for tag in GLIBC_TAGS],
    "x86_64-pc-windows-msvc": ["win_amd64"],
}
LIBRARIES = {"cudnn": "nvidia-cudnn-cu12", "nccl": "nvidia-nccl-cu12", "cutensor": "cutensor-cu12"}

# Extras of NVIDIA's cuda-toolkit package, which names the version of each part of a release.
PARTS = [
    "cudart",
    "crt",
    "cccl",
    "cupti",
    "nvml",
    "profiler",
    "nvtx",
    "nvrtc",
    "nvjitlink",
    "nvfatbin",
    "nvvm",
    "nvptxcompiler",
    "cufile",
    "nvjpeg",
    "cublas",
    "cufft",
    "curand",
    "cusolver",
    "cusparse",
]

# Of CCCL's thousands of files, CUDA's C headers include only nv/.
CXX_LIBRARIES = ("cccl/", "cub/", "cuda/", "thrust/")


def pip(target: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    platforms = [f"--platform={platform}" for platform in PLATFORMS[target]]
    options = ["--disable-pip-version-check", "--no-cache-dir", "--only-binary=:all:"]
    command = [sys.executable, "-m", "pip", *arguments, *options, *platforms]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@functools.cache
def versions_on_offer(package: str, target: str) -> list[str]:
    """Newest first. A failure to reach the index is an error, never "NVIDIA has none"."""
    answer = pip(target, "index", "versions", package)
    if answer.returncode and ("No matching" not in answer.stderr or "Retrying" in answer.stderr):
        sys.exit(f"pip cannot list the versions of {package}:\n{answer.stderr}")
    listed = re.search(r"Available versions: (.*)", answer.stdout)
    return listed[1].split(", ") if listed else []


def updates_of(package: str, version: str, target: str) -> list[str]:
    offered = versions_on_offer(package, target)
    return [update for update in offered if f"{update}.".startswith(f"{version}.")]


def unpack(wheel: Path, folder: Path) -> None:
    """Keeps a wheel's headers, its metadata, and the names of its libraries."""
    (folder / "include").mkdir(parents=True)
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            header = name.partition("/include/")[2]
            if name.endswith(".dist-info/METADATA"):
                (folder / "METADATA").write_bytes(archive.read(name))
            elif (
                header and not header.startswith(CXX_LIBRARIES) and not name.endswith(("/", ".py"))
            ):
                path = folder / "include" / header
                if path.resolve().is_relative_to(folder.resolve()):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(archive.read(name))
        libraries = [Path(n).name for n in archive.namelist() if re.search(r"\.(so|dll)\b", n)]
    (folder / "libraries.txt").write_text("".join(f"{name}\n" for name in sorted(libraries)))


def fetch_wheels(cache: Path, target: str, pins: list[str]) -> list[Path]:
    """The unpacked folder of each pin, such as nvidia-cublas-cu12==12.4.5.8."""
    folders = {pin: cache / "wheels" / target / pin for pin in pins}
    missing = [pin for pin in pins if not folders[pin].exists()]
    if missing:
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            answer = pip(target, "download", "--quiet", "--no-deps", "--dest", scratch, *missing)
            if answer.returncode:
                sys.exit(f"pip cannot get {' '.join(missing)}:\n{answer.stderr}")
            for pin in missing:
                (wheel,) = Path(scratch).glob(pin.partition("==")[0].replace("-", "_") + "-*.whl")
                unpack(wheel, Path(scratch, pin))
                folders[pin].parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, pin).rename(folders[pin])
    return list(folders.values())


def parts_of(cache: Path, update: str, target: str) -> dict[str, str]:
    """Each package of an update such as 12.4.1, with its version."""
    (folder,) = fetch_wheels(cache, target, [f"cuda-toolkit=={update}"])
    pattern = r"Requires-Dist: ([\w-]+) ?==([\d.]*\d)\b.*extra == ['\"](\w+)['\"]"
    required = re.findall(pattern, (folder / "METADATA").read_text())
    # Before CUDA 13, crt/, NVVM and the PTX compiler came with nvcc.
    wanted = PARTS if any(part == "crt" for _, _, part in required) else [*PARTS, "nvcc"]
    return {package: version for package, version, part in required if part in wanted}


def pins_of(cache: Path, release: str, target: str) -> dict[str, str | None]:
    """Each package of a release, with its newest version that has a wheel for the target."""
    library, _, version = release.rpartition("-")
    if library:
        package = LIBRARIES[library]
        return {package: next(iter(updates_of(package, version, target)), None)}
    pins: dict[str, str | None] = {}
    for update in updates_of("cuda-toolkit", release, target):
        for package, pinned in parts_of(cache, update, target).items():
            pins[package] = pins.get(package) or next(
                iter(updates_of(package, pinned, target)), None
            )
        if all(pins.values()):
            break
    return pins or sys.exit(f"NVIDIA's cuda-toolkit package has no release {release}")


def fetch_edition(cache: Path, release: str, target: str) -> str:
    folder = cache / release / target
    if (folder / "packages.txt").exists():
        return "already here"
    pins = pins_of(cache, release, target)
    offered = [f"{package}=={version}" for package, version in pins.items() if version]
    (folder / "include").mkdir(parents=True, exist_ok=True)
    for wheel in fetch_wheels(cache, target, offered):
        shutil.copytree(wheel / "include", folder / "include", dirs_exist_ok=True)
    lines = [f"{package} {version or 'none'}\n" for package, version in sorted(pins.items())]
    (folder / "packages.txt").write_text("".join(lines))
    return f"{len(offered)} of {len(pins)} packages have a wheel"


def fetch_target(cache: Path, releases: list[str], target: str) -> None:
    for number, release in enumerate(releases, 1):
        outcome = fetch_edition(cache, release, target)
        print(f"[{number}/{len(releases)}] {release} for {target}: {outcome}", flush=True)


def main(folder: str, *named: str) -> None:
    listed = Path(__file__).with_name("catalog-releases.txt").read_text()
    releases = list(named) or re.findall(r"^[^#\s]+", listed, re.MULTILINE)
    cache = Path(folder)
    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(PLATFORMS)) as pool:
        list(pool.map(functools.partial(fetch_target, cache, releases), PLATFORMS))


if __name__ == "__main__":
    main(*sys.argv[1:])
