"""Loaders run on aarch64 under qemu-user, on Windows under Wine, and with an earlier library."""

import pytest
from support import generate, need, run
from support.c_output import STRICT, c_sources
from support.foreign import AARCH64, FOREIGN_GCC, RUN_ON, WINDOWS
from support.releases import release_toolkit

DRIVER_FILES = {AARCH64: "libcuda.so.1", WINDOWS: "nvcuda.dll"}
STAND_IN = """
int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
int cuCtxCreate_v2(void **context, unsigned flags, int device) {
    *context = (void *)(2000ULL + flags * 10 + device);
    return 0;
}
int cuCtxCreate_v4(void **context, void *params, unsigned flags, int device) {
    *context = (void *)(4000ULL + flags * 10 + device);
    return params != 0;
}
"""
PROGRAM = """
#include <cudesc.h>
#include <cudesc_cuda.h>
#include <stdio.h>
int main(void) {
    cudesc_driver_api cuda;
    CUcontext context = NULL;
    int version = 0;
    if (!cudesc_load_driver(&cuda, NULL)) return puts("no driver") < 0;
    if (cuda.cuInit || cuda.cuDriverGetVersion(&version)) return 1;
#if CUDA_VERSION < 13000
    CUresult result = cuda.cuCtxCreate(&context, 3, 1);
#else
    CUresult result = cuda.cuCtxCreate(&context, NULL, 3, 1);
#endif
    const cudesc_release *release = cudesc_find_release(CUDA_VERSION);
    const cudesc_function *create = cudesc_find_function_in(release, "cuCtxCreate");
    printf("%d %d %s %s %s\\n", version, (int)(uintptr_t)context, create->symbol,
           cudesc_enum_name(create->returns->enumeration, result), CUDESC_TARGET);
    cudesc_unload_driver(&cuda);
    return cuda.cuCtxCreate != NULL;
}
"""


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    options = ["--release=all", "--target=all", "--api=driver", "--emit=c,bindings"]
    selection = "--only=cuInit,cuDriverGetVersion,cuCtxCreate,CUDA_VERSION"
    return generate(tmp_path_factory.mktemp("out"), *options, selection)


@pytest.mark.parametrize("target", [AARCH64, WINDOWS])
@pytest.mark.parametrize(("release", "form"), [(11080, 2), (13000, 4)])
def test_the_loader_finds_the_driver_by_its_name_there(output, target, release, form, tmp_path):
    gcc, program = need(FOREIGN_GCC[target]), tmp_path / "program.exe"
    flags = [*STRICT, f"-DCUDESC_RELEASE={release}", f"-I{output}/bindings", f"-I{output}/c"]
    run(gcc, *flags, *c_sources(output), "-xc", "-", "-o", program, input=PROGRAM)
    assert RUN_ON[target](program).stdout == "no driver\n"
    run(gcc, "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / DRIVER_FILES[target], input=STAND_IN)
    expected = f"13000 {form}031 cuCtxCreate_v{form} CUDA_SUCCESS {target}\n"
    assert RUN_ON[target](program).stdout == expected


LINKER_USER = """
#include <cudesc_cuda.h>
int main(int count, char **words) {
    cudesc_nvjitlink_api api;
    nvJitLinkHandle linker = 0;
    const char *options[] = {"-arch=sm_80"};
    if (count != 2 || !cudesc_load_nvjitlink(&api, words[1])) return 1;
    if (dlsym(api.cudesc_library, "__nvJitLinkCreate_12_9")) return 2;
    return api.nvJitLinkCreate(&linker, 1, options) || !linker || api.nvJitLinkDestroy(&linker);
}"""


def test_nvjitlink_of_an_earlier_minor_release_serves_by_its_plain_symbols(tmp_path):
    newer, older = (release_toolkit(release, "small") for release in ["12.9", "12.4"])
    generate(tmp_path / "out", "--toolkit", newer, "--api=nvjitlink", "--emit=bindings")
    assert '"__nvJitLinkCreate_12_9"' in (tmp_path / "out/bindings/cudesc_cuda.h").read_text()
    command = ["gcc", *STRICT, "-Iout/bindings", "-xc", "-", "-ldl"]
    run(*command, input=LINKER_USER, cwd=tmp_path)
    run(tmp_path / "a.out", older / "lib" / "libnvJitLink.so.12")
