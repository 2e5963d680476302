"""Prints how often torch.profiler saw each kernel run on the GPU."""

import torch
from torch.profiler import ProfilerActivity, profile

values = torch.ones(64, 64, device="cuda")
with profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]) as profiler:
    for _ in range(10):
        values = (values @ values).sin()
    torch.cuda.synchronize()
for event in sorted(profiler.key_averages(), key=lambda event: event.key):
    if event.device_type == torch.autograd.DeviceType.CUDA:
        print(event.count, event.key)
