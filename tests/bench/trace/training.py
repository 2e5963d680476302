"""For each line on stdin, prints the milliseconds that a training step of that model takes."""

import sys
import time

import torch
from torch import nn

torch.set_float32_matmul_precision("high")


def transformer(width):
    layer = nn.TransformerEncoderLayer(width, 8, 4 * width, batch_first=True)
    return nn.TransformerEncoder(layer, num_layers=2)


def trainer(model, shape):
    model = model.cuda()
    optimizer = torch.optim.AdamW(model.parameters())
    inputs = torch.randn(shape, device="cuda")

    def step():
        optimizer.zero_grad()
        model(inputs).square().mean().backward()
        optimizer.step()

    return step


# The first keeps the GPU busy. In the second it waits for the host, so every call's cost shows.
STEPS = {
    "large": trainer(transformer(1024), (32, 512, 1024)),
    "tiny": trainer(transformer(64), (8, 32, 64)),
}
COUNT = 8

for line in sys.stdin:
    start = time.perf_counter()
    for _ in range(COUNT):
        STEPS[line.strip()]()
    torch.cuda.synchronize()
    print((time.perf_counter() - start) * 1e3 / COUNT, flush=True)
