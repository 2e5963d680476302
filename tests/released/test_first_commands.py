"""Each flag, exit status and key of an answer that commit 05d8910 has. Never edited."""

import json
import os
from pathlib import Path

import pytest
from support import BUILD, cudesc, generate, read_model, read_tree, run
from support.tracer import trace_json

HERE = Path(__file__).parent / "first"
FIGURES = ["--header", HERE / "figures.h", "--annotations", HERE / "figures.txt"]
TRACE, VERIFY = BUILD / "bin" / "cudesc-trace", BUILD / "bin" / "cudesc-verify"


def answer(*arguments, **options):
    return json.loads(cudesc(*arguments, "--json", **options).stdout)


def holds(whole, **part):
    return {key: whole.get(key) for key in part} == part


@pytest.mark.parametrize("command", [[], ["generate"], ["show"], ["diff"]])
def test_usage(command):
    for flag in ("--help", "-h"):
        assert cudesc(*command, flag).stdout.startswith("usage: cudesc")
    cudesc(*command, "--no-such-flag", status=2)


def test_version():
    assert cudesc("--version").stdout.startswith("cudesc ")


def test_default_outputs_and_check(tmp_path):
    out = tmp_path / "out"
    assert "files in" in cudesc("generate", "--output", out, *FIGURES, "-v").stdout
    expected = {".cudesc-manifest", "cudesc.json", "c/cudesc.h", "checks/checks.c"}
    assert expected | {"rust/Cargo.toml", "rust/src/lib.rs"} <= set(read_tree(out))
    assert 'name = "cudesc"' in (out / "rust" / "Cargo.toml").read_text()
    generate(out, *FIGURES, "--check", "--verbose")
    generate(out, *FIGURES, "--check", "--no-docs", status=1)
    generate(out, "--header", tmp_path / "missing.h", status=2)
    generate(out, *FIGURES, "--only", "nothing*", status=2)


def test_from_gives_the_same_bytes(tmp_path):
    first = generate(tmp_path / "first", *FIGURES)
    second = generate(tmp_path / "second", "--from", first / "cudesc.json")
    assert read_tree(first) == read_tree(second)


def test_compiler_options_and_depfile(tmp_path):
    header = tmp_path / "top.h"
    header.write_text("#include <figures.h>\nstruct top { Point at[COUNT]; long last; };\n")
    options = ["--header", header, "-I", HERE, "-D", "COUNT=2", "--emit", "json"]
    out = generate(tmp_path / "out", *options, "--depfile", tmp_path / "out.d")
    # The build.rs recipe reads the depfile so: a path on each line after the first.
    first, *rest = (tmp_path / "out.d").read_text().splitlines()
    paths = {line.replace("\\", "").strip() for line in rest}
    assert first.startswith(f"{out}/.cudesc-manifest:")
    assert {str(header), str(HERE / "figures.h")} <= paths and all(map(os.path.isfile, paths))

    header.write_text("struct top { long last; };\n")
    for target, size in [("aarch64-linux-gnu", 8), ("x86_64-pc-windows-msvc", 4)]:
        model = read_model(generate(tmp_path / target, *options, "--target", target))
        assert model["records"][0]["size"] == size


def test_toolkit_variables_and_all_apis(toolkit, tmp_path):
    plain = {name: value for name, value in os.environ.items() if not name.startswith("CUDA_")}
    for variable in ("CUDA_HOME", "CUDA_PATH"):
        environment = {**plain, variable: str(toolkit)}
        assert answer("show", "CUresult", "--api", "driver", env=environment)["api"] == "driver"
    found = answer("show", "cuptiProfilerInitialize", "--api", "all", "--toolkit", toolkit)
    assert found["api"] == "cupti-profiler"
    generate(tmp_path / "out", "--toolkit", tmp_path, status=2)


@pytest.mark.parametrize("tool", ["trace", "verify"])
def test_emitted_programs_build(toolkit, tmp_path, tool):
    out = generate(tmp_path / "out", "--toolkit", toolkit, "--emit", tool, "--no-docs")
    environment = {**os.environ, "CUDA_HOME": str(toolkit)}
    options = ["-G", "Ninja", "-DCMAKE_BUILD_TYPE=Debug"]
    run("cmake", "-S", out / tool, "-B", out / "build", *options, env=environment)
    run("cmake", "--build", out / "build")
    assert run(out / "build" / f"cudesc-{tool}", "--help").stdout.startswith("usage: cudesc-")


def test_show(toolkit):
    assert cudesc("show", "mode", "0x3", *FIGURES).stdout.startswith("MODE_READ|MODE_WRITE\n")
    assert "Round." in cudesc("show", "Shape", *FIGURES).stdout
    assert "Round." not in cudesc("show", "Shape", *FIGURES, "--no-docs").stdout
    cudesc("show", "nothing", *FIGURES, status=1)
    cudesc("show", "Shape", "77", *FIGURES, status=1)
    cudesc("show", "Point", *FIGURES, "--only", "mode", "-I", HERE, "-D", "A", status=1)

    value = answer("show", "mode", "3", *FIGURES)
    assert holds(value, what="value", enum="mode", value=3, name="MODE_READ|MODE_WRITE", known=True)
    assert [part["name"] for part in value["parts"]] == ["MODE_READ", "MODE_WRITE"]
    assert holds(answer("show", "SHAPE_BOX", *FIGURES), what="enumerator", enum="Shape", value=1)
    kinds = {"Shape": "enum", "DrawFlags": "group", "Point": "record", "Visit": "typedef"}
    for name, what in {**kinds, "draw": "function", "RATIO": "constant"}.items():
        assert holds(answer("show", name, *FIGURES), what=what, name=name)
    assert len(answer("show", "kind", *FIGURES)["also"]) == 1
    function = answer("show", "cuMemAlloc", "--toolkit", toolkit)
    assert function["symbol"] == "cuMemAlloc_v2" and function["callbacks"][0]["id"] == 243
    assert holds(answer("show", "cudaMalloc_v3020", "--toolkit", toolkit), what="callback", id=20)


def test_diff(toolkit, tmp_path):
    def stored(name, text):
        (tmp_path / "lib.h").write_text(text)
        out = generate(tmp_path / name, "--header", tmp_path / "lib.h", "--emit", "json")
        return out / "cudesc.json"

    old = stored("old", "struct s { int a; }; enum e { A }; int f(int);")
    new = stored("new", "struct s { long a; }; enum e { A, B }; int g(int);")
    cudesc("diff", old, old)
    cudesc("diff", old, new, "--only", "e")
    cudesc("diff", old, tmp_path / "missing.json", status=2)
    cudesc("diff", toolkit, toolkit, "--api", "driver")
    changes = {change["kind"]: change for change in answer("diff", old, new, status=1)["changes"]}
    assert holds(changes["size_changed"], name="s", member=None, breaking=True, old=4, new=8)
    assert holds(changes["field_retyped"], name="s", member="a", breaking=True)
    assert holds(changes["enumerator_added"], name="e", member="B", breaking=False)
    assert changes["function_removed"]["breaking"] and not changes["function_added"]["breaking"]


def test_tracer(tmp_path):
    assert run(TRACE, "--help").stdout.startswith("usage: cudesc-trace")
    assert "cudesc-trace" in run(TRACE, "--version").stdout
    filters = ["--only", "cuda*,cuMem*", "--skip", "cudaFree", "--api", "runtime", "--failed"]
    for style in ([], ["--json"], ["--summary"]):
        run(TRACE, *style, *filters, "--output", "-", "--", "sh", "-c", "exit 7", status=7)
    run(TRACE, "--chrome", "-o", tmp_path / "trace.json", "--api", "driver", "--", "true")
    assert "traceEvents" in json.loads((tmp_path / "trace.json").read_text())
    run(TRACE, "--cupti", tmp_path / "trace.json", "--", "true")
    run(TRACE, "--", "sh", "-c", "kill -TERM $$", status=-15)
    run(TRACE, "--no-such-flag", "--", "true", status=2)
    run(TRACE, "--", HERE / "figures.h", status=126)
    run(TRACE, "--", tmp_path / "missing", status=127)


def test_traced_call():
    call = trace_json("attributes_of_each_width")[0]
    assert {"pid", "tid", "start_ns", "duration_ns", "function", "args", "result"} <= set(call)
    assert holds(call, depth=0, failed=False) and call["api"] in ("driver", "runtime")


def test_verifier():
    assert run(VERIFY, "--help").stdout.startswith("usage: cudesc-verify")
    run(VERIFY, "--no-such-flag", status=2)
    no_gpu = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
    report = json.loads(run(VERIFY, "--json", status=77, env=no_gpu).stdout)
    assert {"toolkit", "gpu", "driver", "runtime"} <= set(report)
    assert {"verified", "mismatch", "unsupported", "not_checked"} <= set(report["totals"])
    assert {"group", "name", "status", "detail"} <= set(report["items"][0])
