"""The graphics, profiling and smaller APIs, in each release that has them and for each target."""

import pytest
from support import ROOT, by_name, generate, read_model, run
from support.outputs import check_against, compile_c, compile_rust
from support.releases import release_toolkit

# One function that each must have, and the first of these releases whose wheels have it.
APIS = {
    "driver-profiler": ("cuProfilerStart", "11.8"),
    "driver-gl": ("cuGraphicsGLRegisterImage", "11.8"),
    "driver-egl": ("cuGraphicsEGLRegisterImage", "11.8"),
    "driver-vdpau": ("cuVDPAUGetDevice", "11.8"),
    "runtime-profiler": ("cudaProfilerStart", "11.8"),
    "runtime-gl": ("cudaGraphicsGLRegisterImage", "11.8"),
    "runtime-egl": ("cudaGraphicsEGLRegisterImage", "11.8"),
    "runtime-vdpau": ("cudaVDPAUGetDevice", "11.8"),
    "cupti-profiler-host": ("cuptiProfilerHostInitialize", "12.9"),
    "nvtx": ("nvtxRangePushA", "11.8"),
    "nvtx-opencl": ("nvtxNameClContextA", "11.8"),
    "cufile": ("cuFileRead", "12.9"),
    "nvjpeg": ("nvjpegDecode", "11.8"),
    "nvfatbin": ("nvFatbinCreate", "12.4"),
    "nvvm": ("nvvmCompileProgram", "11.8"),
    "nvptxcompiler": ("nvPTXCompilerCompile", "11.8"),
    "cutensor": ("cutensorContract", "13.0"),
}
RELEASES = ["11.8", "12.4", "12.9", "13.0"]


def toolkit_of(release):
    return release_toolkit(release, "small", *(["cutensor"] if release == "13.0" else []))


@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "aarch64-linux-gnu", "x86_64-w64-mingw32"])
@pytest.mark.parametrize("release", RELEASES)
def test_they_parse(tmp_path, release, target):
    apis = [api for api, (_, since) in APIS.items() if since <= release]
    if "mingw" in target:  # cuFile is for Linux alone, and CUPTI's Windows headers for MSVC
        apis = [api for api in apis if api not in ("cufile", "cupti-profiler-host")]
    inputs = ["--toolkit", toolkit_of(release), "--target", target, "--api", ",".join(apis)]
    model = read_model(generate(tmp_path, *inputs, "--all-symbols", "--emit", "json"))
    functions = {function["symbol"]: function for function in model["functions"]}
    assert [functions[APIS[api][0]]["api"] for api in apis] == apis


@pytest.mark.parametrize("api", APIS)
def test_each_alone_compiles(tmp_path, api):
    root = toolkit_of("13.0")
    output = generate(tmp_path / "out", "--toolkit", root, "--api", api, "--all-symbols")
    assert {function["api"] for function in read_model(output)["functions"]} == {api}
    compile_c(output)
    compile_rust(output)
    # The system's own graphics and OpenCL headers are the witness for the stand-ins.
    own = ["-I", output / "checks" / "stand-ins"] if api == "cupti-profiler-host" else []
    own.append("-DCL_TARGET_OPENCL_VERSION=300")
    assert check_against(output, [root / "include"], *own).stderr == ""


@pytest.mark.parametrize("api", ["driver-vdpau", "runtime-gl"])
def test_the_checks_say_when_another_projects_header_is_missing(tmp_path, api):
    output = generate(tmp_path / "out", "--release", "13.0", "--api", api, "--emit", "checks")
    compilers = run("gcc", "-print-file-name=include").stdout.strip()
    folders = [toolkit_of("13.0") / "include", ROOT / "scripts" / "windows-libc", compilers]
    said = check_against(output, folders, "-nostdinc", "-ffreestanding").stderr
    assert f"{api} is not checked" in said


def test_graphics_callbacks_have_their_structs_with_both_apis(tmp_path):
    def params(apis):
        output = generate(
            tmp_path, "--toolkit", toolkit_of("13.0"), "--api", apis, "--emit", "json"
        )
        callbacks = by_name(read_model(output)["callbacks"])
        names = ["cuGLGetDevices_v2", "cudaGLGetDevices_v4010", "cuVDPAUGetDevice"]
        return [callbacks[name]["params"] is not None for name in names]

    assert params("cupti") == [False, False, False]
    assert params("cupti,driver-gl") == [True, False, False]
    assert params("cupti,runtime-gl,driver-vdpau") == [False, True, True]
