"""Fixtures for every test."""

import os
from pathlib import Path

import pytest
from support import generate, read_model

SKIPPED = 77


@pytest.fixture(scope="session")
def toolkit():
    """The CUDA toolkit under test; its headers are in include/."""
    folder = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
    if not (folder / "include" / "cuda.h").is_file():
        pytest.skip(f"no CUDA headers in {folder}/include: set CUDA_HOME, or use scripts/test")
    return folder


@pytest.fixture(scope="session")
def cuda_output(toolkit, tmp_path_factory):
    """The default outputs for the default APIs, with docs. Tests must not change it."""
    return generate(tmp_path_factory.mktemp("cuda"), "--toolkit", toolkit)


@pytest.fixture(scope="session")
def cuda_model(cuda_output):
    return read_model(cuda_output)


def pytest_sessionfinish(session, exitstatus):
    """A file with a skipped test is reported to CTest as skipped, never as passed.

    CI installs all that the tests need but a GPU, so there any other skip is a failure.
    """
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    reasons = [str(report.longrepr) for report in reporter.stats.get("skipped", [])]
    if exitstatus == pytest.ExitCode.OK and reasons:
        is_fault = os.environ.get("CI") and any("no GPU" not in reason for reason in reasons)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED if is_fault else SKIPPED
