"""Trains a small network, eagerly and then as a CUDA graph, and prints every loss exactly.

That uses cuBLAS, cuBLASLt and cuDNN. At the end it also uses cuFFT, and NCCL in a group of one.
"""

import os

import torch
from torch import distributed, nn

os.environ["CUBLAS_WORKSPACE_CONFIG"] = ":4096:8"
os.environ["NCCL_SOCKET_IFNAME"] = "lo"
os.environ["NCCL_DEBUG"] = "NONE"  # it would print to stdout
torch.use_deterministic_algorithms(True)
torch.manual_seed(0)
model = nn.Sequential(
    nn.Conv2d(3, 16, 3), nn.BatchNorm2d(16), nn.ReLU(), nn.Flatten(), nn.Linear(16 * 30 * 30, 10)
).cuda()
optimizer = torch.optim.Adam(model.parameters(), capturable=True)
images, wanted = torch.randn(64, 3, 32, 32).pin_memory().cuda(), torch.randn(64, 10).cuda()


def step():
    optimizer.zero_grad()
    loss = nn.functional.mse_loss(model(images), wanted)
    loss.backward()
    optimizer.step()
    return loss.detach()


side = torch.cuda.Stream()
side.wait_stream(torch.cuda.current_stream())
with torch.cuda.stream(side):
    for _ in range(20):
        print(step().item().hex())
torch.cuda.current_stream().wait_stream(side)

graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    loss = step()
for _ in range(20):
    graph.replay()
    print(loss.item().hex())

spectrum = torch.fft.rfft(wanted).abs()
distributed.init_process_group("nccl", store=distributed.HashStore(), rank=0, world_size=1)
distributed.all_reduce(spectrum)
distributed.broadcast(spectrum, 0)
print(spectrum.sum().item().hex())
distributed.destroy_process_group()
