"""diff --used-by: for sources the witness is the compiler, and for binaries the linker."""

import json
import re

import pytest
from support import cudesc, generate, need, run
from support.releases import release_toolkit

# Each line that 13.0 refuses has its own cause, so the compiler reports them all.
PROGRAM = r"""
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stddef.h>
typedef struct cudaDeviceProp Properties;
struct mine { int clockRate; };
#define IS_NEW (CUDA_VERSION >= 13000)
#if CUDART_VERSION < 13000
#define HAS_CLOCK
#else
#define cudaThreadExit cudaDeviceReset
#endif
/* cudaThreadGetLimit, in a comment */ // cudaThreadSetLimit \
   cudaThreadSetLimit
const char *text = "cudaThreadGetCacheConfig \" cudaThreadSetCacheConfig";
const char *kernel = R"x( " cudaSetDoubleForHost )" )x";
int use(cudaDeviceProp *all, int n, CUcontext *context, mine own) {
    cudaDeviceProp first, prop;
    Properties other;
    auto &same = prop;
    int clockRate = own.clockRate + 1'000 + prop.multiProcessorCount;
    cudaGetDeviceProperties(&prop, 0);
    cudaEventElapsedTime(0, 0, 0);
    cuEventElapsedTime(0, 0, 0);
    cudaStreamGetCaptureInfo(0, 0, 0);
    cudaStreamUpdateCaptureDependencies(0, 0, n);
    cudaThreadExit();
    n += prop.clockRate;
    n += n * all[n].memoryClockRate;
    n += other.computeMode;
    n += same.deviceOverlap;
    n += offsetof(struct cudaDeviceProp, maxTexture1DLinear);
    cudaDeviceGetAttribute(&n, cudaDevAttrMultiProcessorCount, 0);
    cudaDeviceGetAttribute(&n, cudaDevAttrCooperativeMultiDeviceLaunch, 0);
    ::cudaThreadSynchronize();
    cuCtxCreate(context, 0, 0);
    cuCtxCreate_v2(context, 0, 0);
    cudaMemAdvise(all, 1, cudaMemAdviseSetReadMostly, 0);
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 >= 13
    cuCtxCreate(context, 0, 0, 0);
#elif !defined(NO_CONTEXT)
    cuCtxCreate(context, 0, 0);
#endif
#ifdef HAS_CLOCK
    n += prop.clockRate;
#endif
#if !IS_NEW || 0
    n += prop.clockRate;
#endif
#ifndef SOME_BUILD_FLAG
    n += prop.kernelExecTimeoutEnabled;
#endif
    return n + clockRate;
}
"""


@pytest.fixture(scope="module")
def sides(tmp_path_factory):
    """As JSON, so that each test need not parse them."""
    options = ["--api", "driver,runtime", "--all-symbols", "--no-docs", "--emit", "json"]
    return [
        generate(tmp_path_factory.mktemp("side"), "--toolkit", release_toolkit(release), *options)
        / "cudesc.json"
        for release in ("12.9", "13.0")
    ]


def report(sides, *paths, status):
    options = [word for path in paths for word in ("--used-by", path)]
    return json.loads(cudesc("diff", *sides, *options, "--json", status=status).stdout)


def broken_lines(answer):
    return {site["line"] for c in answer["changes"] if c["breaking"] for site in c["used_at"]}


def build(release, source, *options, status=0):
    include = release_toolkit(release) / "include"
    return run(need("g++"), "-w", "-I", include, source, *options, status=status)


@pytest.fixture(scope="module")
def refused_lines(tmp_path_factory):
    source = tmp_path_factory.mktemp("program") / "a.cpp"
    source.write_text(PROGRAM)
    build("12.9", source, "-fsyntax-only")
    messages = build("13.0", source, "-fsyntax-only", status=1).stderr
    return set(map(int, re.findall(r"a\.cpp:(\d+):\d+: (?:error|note: in expansion)", messages)))


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_sources_break_where_the_compiler_says(sides, refused_lines, tmp_path, start, newline):
    for folder in ("my src/inner", "my src/.git"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "a.cu").write_text(start + PROGRAM, newline=newline)
    (tmp_path / "my src/notes.txt").write_text("cudaThreadGetLimit")
    (tmp_path / "my src/loop").symlink_to(".")
    answer = report(sides, tmp_path / "my src", status=1)
    assert broken_lines(answer) == refused_lines and len(refused_lines) == 12
    files = {site["file"] for change in answer["changes"] for site in change["used_at"]}
    assert files == {str(tmp_path / "my src/inner/a.cu")}


def test_the_text_gives_file_and_line(sides, tmp_path):
    (tmp_path / "a.c").write_text("void f(void) {\n    cudaThreadSynchronize();\n}\n")
    text = cudesc("diff", *sides, "--used-by", "a.c", cwd=tmp_path, status=1).stdout
    assert "function cudaThreadSynchronize removed [source]\n      a.c:2\n" in text


def test_a_field_of_another_librarys_type_is_no_use(sides, tmp_path):
    source = "cudaDeviceProp a; int f(hipDeviceProp_t b) { return a.major + b.clockRate; }"
    (tmp_path / "a.c").write_text(source)
    assert report(sides, tmp_path, status=0)["changes"] == []


@pytest.mark.parametrize(
    "text",
    ["#if", "#else\n#endif\n#elif", "#define", "#", 'R"(', "/*", '"\\', "cudaMalloc(", "].major"]
    + ["#if " + "(" * 100000, "#define A A\n#if A / 0\ncudaFree"],
    ids=lambda text: text[:12],
)
def test_unfinished_source_is_read_to_its_end(sides, tmp_path, text):
    (tmp_path / "a.c").write_text(f"void f(void) {{ cudaThreadExit(); }}\n{text}")
    assert broken_lines(report(sides, tmp_path, status=1)) == {1}


def compiled(tmp_path, calls, *options):
    headers = "#include <cuda.h>\n#include <cuda_runtime_api.h>\n"
    (tmp_path / "a.cpp").write_text(f"{headers}int main() {{ {calls} }}")
    build("12.9", tmp_path / "a.cpp", "-fPIC", "-o", tmp_path / "a", *options)
    return tmp_path / "a"


def summary(answer):
    return {(c["kind"], c["name"]) for c in answer["changes"] if c["breaking"]}


def test_a_binary_keeps_working_through_the_old_symbols(sides, tmp_path):
    calls = (
        "cuCtxCreate(0, 0, 0); cuCtxCreate_v3(0, 0, 0, 0, 0); cuMemAdvise(0, 0, CUmem_advise(), 0);"
    )
    calls += "cudaMalloc(0, 0); cudaEventElapsedTime(0, 0, 0); cudaDeviceGetAttribute(0, {}, 0);"
    answer = report(sides, compiled(tmp_path, calls, "-shared"), status=0)
    assert all(change["possible"] for change in answer["changes"])
    assert "cudaDevAttrCooperativeMultiDeviceLaunch" in {c["member"] for c in answer["changes"]}


@pytest.mark.parametrize("form", ["library", "stripped", "object", "archive"])
def test_a_binary_breaks_on_a_lost_symbol_or_a_changed_layout(sides, toolkit, tmp_path, form):
    calls = "cudaThreadSynchronize(); cudaGetDeviceProperties(0, 0); cudaFree(0);"
    calls += "cudaMemAdvise(0, 0, cudaMemoryAdvise(), 0); cudaPointerGetAttributes(0, 0);"
    options = {"library": ["-shared"], "stripped": ["-shared", "-s"]}.get(form, ["-c"])
    binary = compiled(tmp_path, calls, *options)
    if form == "object":
        linked = run("g++", binary, toolkit / "lib64/libcudart.so.13", cwd=tmp_path, status=1)
        missing = set(re.findall(r"undefined reference to .(\w+)", linked.stderr))
        assert missing == {"cudaThreadSynchronize", "cudaGetDeviceProperties_v2"}
    if form == "archive":
        run("ar", "rcs", tmp_path / "a.a", binary)
        binary = tmp_path / "a.a"
    assert summary(report(sides, binary, status=1)) == {
        ("function_removed", "cudaThreadSynchronize"),
        ("function_removed", "cudaGetDeviceProperties_v2"),
        ("signature_changed", "cudaMemAdvise"),
        ("function_affected", "cudaPointerGetAttributes"),
        ("size_changed", "cudaPointerAttributes"),
        ("field_added", "cudaPointerAttributes"),
    }


@pytest.mark.parametrize(
    ("library", "note"),
    [("libcudart_static.a", "has a static runtime"), ("libcudart.so.12", "has libcudart.so.13")],
)
def test_notes_say_what_a_binary_hides_or_still_needs(sides, tmp_path, library, note):
    path = next(release_toolkit("12.9").rglob(library))
    binary = compiled(tmp_path, "cudaFree(0);", path, "-s")
    assert note in " ".join(report(sides, binary, status=0)["notes"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"\x7fELF\2\1\1" + bytes(20), "no symbol table"),
        (b"MZ\x90\0\3", "neither an ELF file nor source"),
        ("cudaThreadExit();".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read_is_no_all_clear(sides, tmp_path, content, cause):
    if content:
        (tmp_path / "a").write_bytes(content)
    assert cause in cudesc("diff", *sides, "--used-by", tmp_path / "a", status=2).stderr
    assert "holds no C" in cudesc("diff", *sides, "--used-by", tmp_path, status=2).stderr
