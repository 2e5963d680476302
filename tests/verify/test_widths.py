"""cudesc-verify against the real cuBLASLt and cuDNN, which answer with no GPU."""

import pytest
from support import generate
from support.verifier import NO_GPU, build, named, report

ENUMS = "cublasLt*Attribute*_t,cublas*Type_t,cublasStatus_t,cudnnBackend*_t,cudnnStatus_t"
WRONG = """cudesc-annotations 1
enum cublasLtMatmulDescAttributes_t  CUBLASLT_MATMUL_DESC_FAST_ACCUM: type=int32_t
enum cublasLtMatrixLayoutAttribute_t CUBLASLT_MATRIX_LAYOUT_ROWS: type=uint32_t
enum cublasLtMatmulAlgoConfigAttributes_t CUBLASLT_ALGO_CONFIG_ID: readwrite
enum cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_UNIQUE_ID: type=int32_t
    CUDNN_ATTR_TENSOR_IS_VIRTUAL: type=short
enum cudnnBackendAttributeType_t     CUDNN_TYPE_BOOLEAN: type=short[]
"""


def checked(folder, toolkit, status, *options):
    for name in ("cublasLt.h", "cudnn_graph.h"):
        if not (toolkit / "include" / name).exists():
            pytest.skip(f"{toolkit} lacks {name}")
    apis = ["--api", "cublaslt,cudnn", "--only", ENUMS, "--emit", "verify"]
    generate(folder, "--toolkit", toolkit, *apis, *options)
    return report(build(folder, toolkit), status, toolkit / "lib")


def test_the_libraries_agree_with_the_value_types(toolkit, tmp_path):
    found = checked(tmp_path, toolkit, NO_GPU)
    verified = named(found, "verified")
    assert sum(name.startswith("CUBLASLT_") for name in verified) > 60
    assert sum(name.startswith("CUDNN_") for name in verified) > 200
    assert "8 bytes" in found["by_name"]["CUDNN_ATTR_TENSOR_UNIQUE_ID"]["detail"]


def test_a_wrong_value_type_is_a_mismatch(toolkit, tmp_path):
    (tmp_path / "wrong.txt").write_text(WRONG)
    found = checked(tmp_path / "out", toolkit, 1, "--annotations", tmp_path / "wrong.txt")
    assert named(found, "mismatch") >= {word[:-1] for word in WRONG.split() if word[-1] == ":"} - {
        "CUDNN_TYPE_BOOLEAN"
    }
