"""The shim's assembly on each processor: natively, and for aarch64 under qemu-user."""

import pytest
from support import generate, need, run
from support.shim import ROUTES, SOURCES, Builder

CALLED = "cuInit,cuDriverGetVersion,cuGetErrorName,cuTexRefSetMipmapLevelClamp,cuLaunchKernel,"
CALLED += "cuIpcOpenMemHandle,cuMemAlloc,cuStreamQuery"
ECHOED = ["0", "0x10 1.5 -2.25", "0x20 1 2 3 4 5 6 7 0x1 (nil) 0x40", "(nil) 1 3 0"]


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_arguments_and_routes(toolkit, tmp_path, processor):
    compiler = need(f"{processor}-linux-gnu-gcc")
    options = ["--toolkit", toolkit, "--target", f"{processor}-linux-gnu", "--api", "driver"]
    out = generate(tmp_path / "out", *options, "--only", CALLED, "--emit", "shim", "--no-docs")
    cross = ["-DCMAKE_SYSTEM_NAME=Linux", f"-DCMAKE_C_COMPILER={compiler}"]
    builder = Builder(out, tmp_path / "build", *cross)
    driver, program = tmp_path / "libcuda.so.1", tmp_path / "routes"
    flags = ["-D_GNU_SOURCE", "-isystem", toolkit / "include"]
    shared = ["-shared", "-fPIC", "-Wl,-Bsymbolic,-soname,libcuda.so.1"]
    run(compiler, *flags, *shared, SOURCES / "echo_driver.c", "-o", driver)
    run(compiler, *flags, SOURCES / "routes.c", driver, "-pthread", "-ldl", "-o", program)

    def under(shim, *arguments):
        variables = [f"LD_PRELOAD={shim}", f"LD_LIBRARY_PATH={tmp_path}"]
        command = ["env", *variables]
        if processor == "aarch64":
            command = [need("qemu-aarch64"), "-L", "/usr/aarch64-linux-gnu"]
            command += ["-E", ",".join(variables)]
        return run(*command, program, *arguments).stdout.splitlines()

    hooked = builder.library(SOURCES / "hooks.c")
    assert under(hooked, "routes", driver) == [f"{way} 13001" for way in ROUTES]
    assert under(hooked, "arguments") == [*ECHOED, "success"]
    assert under(builder.library(SOURCES / "watch.c"), "arguments") == [*ECHOED, "failure"]
