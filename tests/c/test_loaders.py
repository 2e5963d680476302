"""Loaders reach what C does not see in the real headers: functions on halves, and older forms."""

import os

import pytest
from support import CUDESC, ROOT, generate, need, run
from support.c_output import HERE, STRICT, compile_in_each_language

INCLUDE = "#include <cudesc_cuda.h>\n"
HALF_IS_RIGHT = "cuCtxCreate_v2: the context is as asked\ncublasHgemm: 16 of 16 cells are right\n"


@pytest.fixture(scope="module")
def with_cublas(toolkit):
    if not (toolkit / "include" / "cublas_v2.h").is_file():
        pytest.skip("the toolkit has no cuBLAS")
    return toolkit


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    environment = os.environ | {"CUDESC": str(CUDESC)}
    run(ROOT / "tests" / "live" / "bindings" / "build.sh", folder, env=environment)
    return folder


def test_halves_and_an_old_context_on_a_stand_in(live, with_cublas, tmp_path):
    build = [need("g++"), "-shared", "-fPIC", "-isystem", with_cublas / "include"]
    run(*build, HERE / "stand_in_cuda.cpp", "-o", tmp_path / "libcuda.so.1")
    (tmp_path / "libcublas.so.13").symlink_to("libcuda.so.1")
    for program in ["half-c", "half-c++"]:
        assert run(live / program, env={"LD_LIBRARY_PATH": tmp_path}).stdout == HALF_IS_RIGHT


def test_on_a_gpu(live, with_cublas):
    if run(live / "squares-11.8", status=None).returncode == 77:
        pytest.skip("no GPU")
    folders = f"{os.environ.get('LD_LIBRARY_PATH', live)}:{with_cublas}/lib64"
    log = run(live / "run.sh", env=os.environ | {"LD_LIBRARY_PATH": folders}).stdout
    assert "built for 11080" in log and log.count(HALF_IS_RIGHT) == 2


def test_half_and_bfloat16_alone_and_after_nvidias_classes(with_cublas, tmp_path):
    options = ["--toolkit", with_cublas, "--api=cublas", "--only=cublasHgemm,cublasTSTgemvBatched"]
    output = generate(tmp_path, *options, "--emit=bindings")
    use = """typedef char sizes[sizeof(__half) == 2 && sizeof(__nv_bfloat16) == 2 ? 1 : -1];
        int use(cudesc_cublas_api *api, __half *h, const __nv_bfloat16 **in, __nv_bfloat16 **out) {
            return api->cublasHgemm(0, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, h, h, 1, h, 1, h, h, 1) +
                api->cublasTSTgemvBatched(0, CUBLAS_OP_N, 1, 1, 0, in, 1, in, 1, 0, out, 1, 1);
        }"""
    flags = ["-isystem", with_cublas / "include"]
    for first in ["", "#include <cublas_v2.h>\n"]:
        compile_in_each_language(first + INCLUDE + use, output, *flags)
    classes = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n"
    command = ["gcc", "-fsyntax-only", *STRICT, *flags, f"-I{output}/bindings", "-xc++", "-"]
    run(*command, input=classes + INCLUDE + use)
