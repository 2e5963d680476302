"""Runs a kernel compiled on the spot, a reduction and a product, and prints them exactly."""

import os

os.environ["CUPY_CACHE_IN_MEMORY"] = "1"  # so that each run calls NVRTC

import cupy  # noqa: E402

square = cupy.RawKernel(
    'extern "C" __global__ void square(float *x) { x[threadIdx.x] *= x[threadIdx.x]; }', "square"
)
values = cupy.arange(256, dtype=cupy.float32)
with cupy.cuda.Stream():
    square((1,), (256,), (values,))
    matrix = values.reshape(16, 16)
    for _ in range(10):
        matrix = matrix @ matrix / matrix.sum()
        print(float(matrix.max()).hex())
