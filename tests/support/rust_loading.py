"""A program that loads a stand-in driver, and what it must print on any system."""

from support import ROOT

STAND_IN = ROOT / "tests/rust/loading/driver.c"
PROGRAM = STAND_IN.with_suffix(".rs")
SELECTION = ["--api=driver", "--only=cuDriverGetVersion,cuCtxCreate,cuCtxCreate_v2"]
WITH_STAND_IN = [
    'Err(MissingSymbol { symbol: "cuCtxCreate_v4" })',
    "CUDA_SUCCESS 12040",
    "CUDA_ERROR_OUT_OF_MEMORY",
    *["CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND"] * 2,
]
