"""Compiles and runs two Triton kernels, and prints their results exactly."""

import torch
import triton
import triton.language as tl


@triton.jit
def scale(values, factor, count, BLOCK: tl.constexpr):
    places = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    is_inside = places < count
    tl.store(values + places, tl.load(values + places, mask=is_inside) * factor, mask=is_inside)


@triton.jit
def row_sums(values, sums, WIDTH: tl.constexpr):
    row = tl.program_id(0)
    tl.store(sums + row, tl.sum(tl.load(values + row * WIDTH + tl.arange(0, WIDTH)), axis=0))


values = torch.arange(1024, dtype=torch.float32, device="cuda")
sums = torch.empty(8, device="cuda")
for _ in range(10):
    scale[(4,)](values, 1.5, 1001, BLOCK=256)
    row_sums[(8,)](values, sums, WIDTH=128)
    print(*(value.hex() for value in sums.tolist()))
