"""generated/ is what cudesc makes today."""

import hashlib

import pytest
from support import ROOT, cudesc

HEADERS = ["cuda.h", "cuda_runtime_api.h", "driver_types.h", "cupti_activity.h"]
DIGEST = "cc9389c1914de155"


def test_is_current(toolkit):
    texts = b"".join((toolkit / "include" / name).read_bytes() for name in HEADERS)
    if hashlib.sha256(texts).hexdigest()[:16] != DIGEST:
        pytest.skip(f"generated/ is for CUDA runtime 13.0.96 and CUPTI 13.0.85, unlike {toolkit}")
    arguments = ["generate", "-o", "generated", "--no-docs", "--toolkit", str(toolkit)]
    target = ["--target", "x86_64-linux-gnu"]
    result = cudesc(*arguments, *target, "--check", cwd=ROOT, status=None)
    refresh = " ".join(["build/bin/cudesc", *arguments, *target])
    assert result.returncode == 0, f"{result.stderr}To refresh it, run: {refresh}"
