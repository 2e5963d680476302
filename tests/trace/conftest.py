"""Programs that the tests compile against the stand-ins for the driver and CUPTI."""

import pytest
from support.tracer import compile_mock


@pytest.fixture(scope="session")
def kernels(toolkit, tmp_path_factory):
    program = tmp_path_factory.mktemp("kernels") / "mock_kernels"
    return compile_mock("mock_kernels.cpp", program, toolkit, "-std=c++17", "-rdynamic")
