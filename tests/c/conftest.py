import pytest
from support import FIXTURE_HEADERS, generate
from support.c_output import HERE, SANITIZE, compile_objects


@pytest.fixture(
    scope="session", params=[*FIXTURE_HEADERS, HERE / "awkward.h"], ids=lambda p: p.stem
)
def header(request):
    return request.param


@pytest.fixture(scope="session")
def header_output(header, tmp_path_factory):
    folder = tmp_path_factory.mktemp(header.stem)
    return generate(folder, "--header", header, "--emit", "c,json,checks,bindings")


@pytest.fixture(scope="session")
def cuda_objects(cuda_output, tmp_path_factory):
    """CUDA's descriptors, compiled with the sanitizers."""
    return compile_objects(cuda_output, tmp_path_factory.mktemp("objects"), *SANITIZE)
