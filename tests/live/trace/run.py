#!/usr/bin/env python3
"""Traces real programs on a GPU. Needs nvcc, PyTorch, CuPy, JAX and Triton.

Each is traced through CUPTI and with --preload, with every library and with kernels' arguments. It
must print what it does untraced, and every call must be decoded.
"""

import argparse
import collections
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from programs import HERE, build, build_against, run, trace

EVERYTHING = ["--api", "all", "--kernel-args", "--demangle"]
ROUTES = {"CUPTI": EVERYTHING, "--preload": [*EVERYTHING, "--preload"]}
LIBRARIES = {"torch": {"cublas", "cublaslt", "cudnn", "cufft", "nccl"}, "cupy": {"cublas", "nvrtc"}}
RUN_EACH = "import ctypes, sys; sys.exit(any(ctypes.CDLL(p).main(0, 0) for p in sys.argv[1:]))"


def is_launch(call):
    return "Launch" in call["function"] and "Kernel" in call["function"] and not call["failed"]


def calls_under(api, calls):
    """Whether some call of CUDA's is nested in one of that library's."""
    outermost = {}
    for call in calls:
        if call["depth"] == 0:
            outermost[call["tid"]] = call["api"]
        elif call["api"] == "driver" and outermost[call["tid"]] == api:
            return True
    return False


def common_faults(untraced, traced, calls):
    undecoded = collections.Counter(call["function"] for call in calls if call["args"] is None)
    launches = list(filter(is_launch, calls))
    bare = [
        call["function"]
        for call in launches
        if not call.get("kernel") or not all("bytes" in a for a in call.get("kernel_args", [{}]))
    ]
    return {
        f"fails untraced: {untraced.stderr[-800:]}": untraced.returncode or not untraced.stdout,
        "gives other results": (traced.returncode, traced.stdout) != (0, untraced.stdout),
        "draws a notice": "cudesc-trace:" in traced.stderr or "cudesc shim:" in traced.stderr,
        f"undecoded: {undecoded.most_common(8)}": undecoded,
        "launches nothing": not launches,
        f"no kernel or arguments: {collections.Counter(bare)}": bare,
    }


def library_faults(name, calls):
    wanted = LIBRARIES.get(name, set())
    unseen = wanted - {call["api"] for call in calls}
    alone = {api for api in wanted - {"nvrtc"} if not calls_under(api, calls)}
    return {f"no calls of {unseen}": unseen, f"nothing nested under {alone}": alone}


def has_the_properties(printed, calls):
    """The program's own compiler is the witness of each release's layout."""
    wanted = [list(map(int, line.split()[1:])) for line in printed.splitlines()]
    found = [c["args"]["prop"] for c in calls if "cudaGetDeviceProperties" in c["function"]]
    structs = [prop for prop in found if isinstance(prop, dict)]
    return wanted == [[prop["multiProcessorCount"], prop["l2CacheSize"]] for prop in structs]


def program_faults(name, route, traced, calls):
    if route == "CUPTI" and name.startswith("cuda"):
        return {"has other device properties": not has_the_properties(traced.stdout, calls)}
    is_graphed = any(call["function"] == "cuGraphLaunch" for call in calls)
    return {"launches no graph": name == "torch" and not is_graphed}


def check(name, route, untraced, traced, calls):
    faults = common_faults(untraced, traced, calls) | library_faults(name, calls)
    faults |= program_faults(name, route, traced, calls)
    found = [fault for fault, is_there in faults.items() if is_there]
    verdict = "FAILED: " + "; ".join([*found, traced.stderr[-800:]]) if found else "passed"
    functions = len({call["function"] for call in calls})
    launches = sum(is_launch(call) and call["api"] == "driver" for call in calls)
    apis = ",".join(sorted({call["api"] for call in calls}))
    print(f"{name:20} {route:10} {len(calls):7} {functions:9} {launches:8}  {apis}  {verdict}")
    return not found


def all_programs(toolkits, folder):
    programs = {"nvcc": [build("saxpy.cu", folder)]}
    for name in ("torch", "cupy", "jax", "triton", "profiler"):
        programs[name] = [sys.executable, HERE / f"with_{name}.py"]
    for toolkit in toolkits:
        programs[f"cuda in {toolkit.name}"] = [build_against(toolkit, folder / toolkit.name)]
    if len(toolkits) > 1:  # newest first, since the tracer takes the first one's CUPTI
        shared = [build_against(t, folder / f"{t.name}.so", "-shared", "-fPIC") for t in toolkits]
        programs["cuda, all at once"] = [sys.executable, "-c", RUN_EACH, *reversed(shared)]
    return programs


def check_all(tracer, programs):
    pairs = [(name, route) for name in programs for route in ROUTES]
    pairs.remove(("profiler", "CUPTI"))  # the tracer would hold it
    with ThreadPoolExecutor(len(programs) + len(pairs)) as pool:
        untraced = {name: pool.submit(run, *command) for name, command in programs.items()}
        traced = [pool.submit(trace, tracer, ROUTES[r], programs[name]) for name, r in pairs]
    print(f"{'':31} {'calls':>7} {'functions':>9} {'launches':>8}  APIs")
    passed = [
        check(name, route, untraced[name].result(), *future.result())
        for (name, route), future in zip(pairs, traced, strict=True)
    ]
    return all(passed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracer", metavar="TRACER", help="the cudesc-trace program")
    more = "toolkits of other releases, oldest first, to build a program against"
    parser.add_argument("toolkits", metavar="TOOLKIT", type=Path, nargs="*", help=more)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        programs = all_programs(arguments.toolkits, Path(scratch))
        return 0 if check_all(arguments.tracer, programs) else 1


if __name__ == "__main__":
    sys.exit(main())
