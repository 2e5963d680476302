"""C, Rust, CMake and jq programs written against commit 05d8910. Never edited."""

from pathlib import Path

import pytest
from support import BUILD, generate, run

HERE = Path(__file__).parent / "first"
STRICT = ["-Wall", "-Wextra", "-Werror"]


@pytest.fixture(scope="module")
def out(toolkit, tmp_path_factory):
    used = (
        "cuMemAlloc,cuDevice?etGraphMemAttribute,CUDA_VERSION,cudaMalloc,cudaDevice?etLimit,"
        "cudaMemRangeGetAttribute,cudaGraphAddMemcpyNode,cudaResourceDesc,cuptiSubscribe,"
        "CUpti_ActivityKind,CUpti_ActivityMemset4,Shape,mode,wide,kind,Visit,bits,tight,gapped,"
        "figure,message,draw,query,absent,DRAW_*,NO_HANDLE,RATIO,GREETING"
    )
    return generate(
        tmp_path_factory.mktemp("pinned"),
        *("--toolkit", toolkit, "--api", "driver,runtime,cupti", "--only", used, "-D", "UNUSED=1"),
        *("--header", HERE / "figures.h", "--annotations", HERE / "figures.txt"),
        *("--emit", "c,rust,json,checks,bindings", "--prefix", "pinned"),
        *("--crate-name", "pinned", "--rust-enum", "cudaLimit"),
    )


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("library") / "libfigures.so"
    run("cc", "-shared", "-fPIC", HERE / "figures.c", "-o", path)
    return path


def test_descriptors(out, tmp_path):
    sources = [HERE / "descriptors.c", *(out / "c").glob("*.c")]
    run("cc", "-std=c17", *STRICT, f"-I{out}/c", *sources, "-o", tmp_path / "program")
    run(tmp_path / "program")
    assert "pinned" in run("nm", tmp_path / "program").stdout


def test_checks(out, toolkit, tmp_path):
    flags = [f"-I{toolkit}/include", f"-I{HERE}", out / "checks" / "checks.c"]
    run("cc", "-fsyntax-only", *flags)
    run("cc", "-DCUDESC_CHECK_BIT_FIELDS", *flags, "-o", tmp_path / "checks")
    run(tmp_path / "checks")


@pytest.mark.parametrize("use", ["c", "c++", "after the real headers"])
def test_loader(out, toolkit, library, tmp_path, use):
    compiler = {"c": ["cc"], "c++": ["g++", "-xc++"]}.get(use) or [
        *("cc", "-isystem", toolkit / "include", "-DCUDESC_LOADER_ONLY"),
        *("-include", "cupti.h", "-include", HERE / "figures.h"),
    ]
    program = tmp_path / "program"
    run(*compiler, *STRICT, f"-I{out}/bindings", HERE / "loader.c", "-ldl", "-o", program)
    run(program, library)


def test_crate_with_cargo(out, library, tmp_path):
    (tmp_path / "Cargo.toml").write_text(
        '[package]\nname = "program"\nversion = "0.1.0"\nedition = "2021"\n'
        f'[[bin]]\nname = "program"\npath = "{HERE}/program.rs"\n'
        f'[dependencies]\npinned = {{ path = "{out}/rust", features = ["std"] }}\n'
    )
    link = ["-C", f"link-arg={library}", "-D", "warnings"]
    run("cargo", "rustc", "--offline", "--target-dir", "target", "--", *link, cwd=tmp_path)
    run(tmp_path / "target" / "debug" / "program")


def test_crate_with_rustc_alone(out, tmp_path):
    root = out / "rust" / "src" / "lib.rs"
    run("rustc", "--edition", "2021", "--crate-type", "lib", "--emit=metadata", root, cwd=tmp_path)


def test_jq(out):
    assert run("jq", "-f", HERE / "model.jq", out / "cudesc.json").stdout == ""


def test_cmake(out, toolkit, tmp_path):
    build = tmp_path / "build"
    run("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    options = [f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix", f"-DPINNED_TOOLKIT={toolkit}"]
    options.append(f"-DPINNED_JSON={out}/cudesc.json")
    run("cmake", "-G", "Ninja", "-S", HERE / "cmake", "-B", build, *options)
    run("cmake", "--build", build)
    printed = [run(build / f"print_{name}").stdout for name in ("limits", "figures", "stored")]
    assert printed == ["cudaLimitMallocHeapSize\n", "DRAW_DASH\n", "MODE_WRITE\n"]
    assert (build / "limits.cudesc" / "bindings" / "cudesc_cuda.h").is_file()
