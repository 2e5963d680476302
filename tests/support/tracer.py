"""Running cudesc-trace on the mock program in tests/trace."""

import json
import os

import pytest

from support import BUILD, run

TRACER = BUILD / "bin" / "cudesc-trace"
MOCK = BUILD / "tests" / "trace" / "mock_program"
GET_LIMIT = "cudaDeviceGetLimit(pValue=[1024], limit=cudaLimitStackSize) = cudaSuccess"

needs_tracer = pytest.mark.skipif(not MOCK.exists(), reason="the build found no CUDA headers")


def with_variables(**variables):
    return {**os.environ, **{name: str(value) for name, value in variables.items()}}


def trace(scenarios, *options, status=0, tracer=TRACER, mock=MOCK, **variables):
    """The finished process. Its trace is on stderr, unless the options say otherwise."""
    command = [tracer, *options, "--", mock, *scenarios.split()]
    return run(*command, status=status, env=with_variables(**variables), timeout=120)


def trace_lines(*arguments, **options):
    return trace(*arguments, **options).stderr.splitlines()


def trace_json(scenarios, *arguments, **options):
    return [json.loads(line) for line in trace_lines(scenarios, "--json", *arguments, **options)]
