"""Each library's descriptors, against its own headers and its own binary."""

import ctypes
import os

import pytest
from support import by_name, generate, read_model
from support.outputs import check_against, compile_c, compile_rust
from support.releases import release_toolkit

# Each API's library, unless it comes with the driver, and one function that it must have.
LIBRARIES = {
    "driver": (None, "cuInit"),
    "runtime": ("cudart", "cudaMalloc"),
    "cupti": ("cupti", "cuptiSubscribe"),
    "cupti-profiler": ("cupti", "cuptiProfilerInitialize"),
    "nvrtc": ("nvrtc", "nvrtcCompileProgram"),
    "nvjitlink": ("nvJitLink", "nvJitLinkCreate"),
    "cublas": ("cublas", "cublasSgemm"),
    "cublaslt": ("cublasLt", "cublasLtMatmul"),
    "cufft": ("cufft", "cufftPlan1d"),
    "curand": ("curand", "curandGenerate"),
    "cusolver": ("cusolver", "cusolverDnCreate"),
    "cusparse": ("cusparse", "cusparseSpMV"),
    "cudnn": ("cudnn", "cudnnCreate"),
    "nccl": ("nccl", "ncclAllReduce"),
    "nvml": (None, "nvmlInit"),
}
STATUS_FUNCTIONS = {
    "runtime": ("cudaError_t", "cudaGetErrorName"),
    "cupti": ("CUptiResult", "cuptiGetResultString"),
    "nvrtc": ("nvrtcResult", "nvrtcGetErrorString"),
    "cublas": ("cublasStatus_t", "cublasGetStatusName"),
    "cublaslt": ("cublasStatus_t", "cublasLtGetStatusName"),
    "cusparse": ("cusparseStatus_t", "cusparseGetErrorName"),
    "cudnn": ("cudnnStatus_t", "cudnnGetErrorString"),
}
# cupti_result.h has these, and the library calls them "<unknown>".
UNNAMED = {"CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED", "CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE"}
TABLES = ["enums", "records", "typedefs", "functions", "constants"]


@pytest.fixture(scope="module")
def include_dirs(toolkit):
    """The toolkit under test, and NVML from the same release in case it has none."""
    if not (toolkit / "include" / "cublas_v2.h").exists():
        pytest.skip(f"{toolkit} has no libraries: see `scripts/toolkit --with libraries`")
    return [toolkit / "include", release_toolkit("13.0") / "include"]


def generate_api(folder, include_dirs, api, *arguments):
    inputs = ["--toolkit", include_dirs[0].parent, "-I", include_dirs[1], "--api", api]
    return generate(folder, *inputs, *arguments)


@pytest.fixture(scope="module")
def together(include_dirs, tmp_path_factory):
    return generate_api(tmp_path_factory.mktemp("all") / "out", include_dirs, "all")


@pytest.fixture(scope="module")
def model(together):
    return read_model(together)


def library_path(toolkit, api):
    return toolkit / "lib64" / f"lib{LIBRARIES[api][0]}.so"


def names_of(model, api):
    return {(table, d["name"]) for table in TABLES for d in model[table] if d.get("api") == api}


def test_all_together(together, model, include_dirs):
    assert model["apis"][: len(LIBRARIES)] == list(LIBRARIES)
    compile_c(together)
    check_against(together, include_dirs)
    compile_rust(together)


@pytest.mark.parametrize("api", LIBRARIES)
def test_each_alone(tmp_path, model, include_dirs, api):
    output = generate_api(tmp_path / "out", include_dirs, api)
    alone = read_model(output)
    assert {function["api"] for function in alone["functions"]} == {api}
    assert LIBRARIES[api][1] in by_name(alone["functions"])
    # What the driver declares too, such as CUuuid, is the driver's when both are read.
    assert names_of(alone, api) >= names_of(model, api)
    assert names_of(alone, api) - names_of(model, api) <= names_of(model, "driver")
    compile_c(output)
    check_against(output, include_dirs)
    compile_rust(output)


@pytest.mark.parametrize("api", STATUS_FUNCTIONS)
def test_status_names_are_the_librarys_own(toolkit, model, api):
    type_name, function_name = STATUS_FUNCTIONS[api]
    function = ctypes.CDLL(library_path(toolkit, api), os.RTLD_LAZY)[function_name]

    def library_name(value):
        if api != "cupti":
            function.restype = ctypes.c_char_p
            return function(value).decode()
        name = ctypes.c_char_p(b"")
        function(value, ctypes.byref(name))
        return name.value.decode()

    values = [v for v in by_name(model["enums"])[type_name]["values"] if not v.get("sentinel")]
    numbers = {value["name"]: value["value"] for value in values}
    assert len(numbers) > 5
    wrong = {
        name: library_name(number)
        for name, number in numbers.items()
        if numbers.get(library_name(number)) != number
    }
    assert wrong == {name: "<unknown>" for name in UNNAMED & numbers.keys()}
