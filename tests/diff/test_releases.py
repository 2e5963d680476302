"""Real upgrades."""

import json

import pytest
from support import by_name, cudesc, generate, read_model, run
from support.releases import release_toolkit


def changes(*arguments, status=1):
    found = json.loads(cudesc("diff", *arguments, "--json", status=status).stdout)["changes"]
    return {(c["kind"], c["name"], c["member"]): (c["breaking"], c["old"], c["new"]) for c in found}


@pytest.fixture(scope="module")
def sides():
    return release_toolkit("12.9"), release_toolkit("13.0")


@pytest.fixture(scope="module")
def upgrade(sides):
    return changes(*sides)


def test_what_13_0_is_known_to_break(upgrade):
    assert upgrade["size_changed", "cudaDeviceProp", None] == (True, 1032, 1008)
    assert upgrade["field_removed", "cudaDeviceProp", "clockRate"] == (True, "int", None)
    assert upgrade["function_affected", "cudaGetDeviceProperties", None][1] == "cudaDeviceProp"
    assert upgrade["alignment_changed", "CUtensorMap", None] == (True, 64, 128)
    symbols = ("cuCtxCreate_v2", "cuCtxCreate_v4")
    assert upgrade["symbol_changed", "cuCtxCreate", None] == (True, *symbols)
    breaking, old, new = upgrade["signature_changed", "cudaMemAdvise", None]
    assert breaking and "int device" in old and "cudaMemLocation location" in new
    assert ("symbol_changed", "cudaMemAdvise", None) not in upgrade


def test_what_13_0_does_not_break(upgrade):
    assert upgrade["constant_changed", "CUDA_VERSION", None] == (False, 12090, 13000)
    assert upgrade["sentinel_moved", "cudaDeviceAttr", "cudaDevAttrMax"] == (False, 144, 148)


def test_the_text_shows_the_same(sides):
    text = cudesc("diff", *sides, status=1).stdout
    assert text.startswith("CUDA 12.9 -> CUDA 13.0: ")
    for words in ["1032 -> 1008", "clockRate", "cudaMemAdvise\n", "cuCtxCreate_v4", "64 -> 128"]:
        assert words in text.partition("\nCompatible\n")[0]


def test_the_moved_fields_are_those_that_the_compiler_moves(tmp_path, sides, upgrade):
    def fields(toolkit):
        options = ["--toolkit", toolkit, "--only", "cudaDeviceProp", "--emit", "json"]
        (record,) = (r for r in read_model(generate(tmp_path, *options))["records"] if is_prop(r))
        return by_name(record["fields"]).keys()

    def is_prop(record):
        return record["name"] == "cudaDeviceProp"

    def offsets(toolkit):
        lines = "".join(f'printf("%zu ", offsetof(struct cudaDeviceProp, {n}));' for n in names)
        source = f"#include <cuda_runtime_api.h>\n#include <stdio.h>\nint main(void) {{ {lines} }}"
        run("cc", "-I", toolkit / "include", "-xc", "-", "-o", tmp_path / "a", input=source)
        return map(int, run(tmp_path / "a").stdout.split())

    names = sorted(fields(sides[0]) & fields(sides[1]))
    pairs = zip(names, *map(offsets, sides), strict=True)
    assert {name: (old, new) for name, old, new in pairs if old != new} == {
        key[2]: value[1:]
        for key, value in upgrade.items()
        if key[:2] == ("field_moved", "cudaDeviceProp")
    }


def test_only_what_a_project_uses(sides):
    found = changes(*sides, "--only", "cuMemAlloc", "--only", "cudaLimit", status=0)
    assert {name for _, name, _ in found} == {"CUresult"}


@pytest.mark.parametrize(
    ("only", "status"),
    [
        ("cudaEventElapsedTime", 0),
        ("cudaEvent*Time", 0),
        ("cuEventElapsedTime", 0),
        ("cudaEventElapsedTime_v3020_params", 1),
        ("cudaDevAttrMultiProcessorCount", 0),
        ("cudaDeviceGetAttribute,cudaDevAttrMultiProcessorCount", 0),
        ("cudaDevAttrCooperativeMultiDeviceLaunch", 1),
        ("cudaDeviceProp.clockRate", 1),
        ("nvmlInit", 0),
    ],
)
def test_only_raises_no_false_alarm(sides, only, status):
    changes(*sides, "--only", only, status=status)


def test_a_function_that_left_the_header_is_still_in_the_library(sides, toolkit):
    found = json.loads(cudesc("diff", *sides, "--json", status=1).stdout)["changes"]
    breaks = {c["name"]: c["breaks"] for c in found if c["kind"] == "function_removed"}
    assert breaks["cuCtxCreate_v3"] == ["source"]
    assert breaks["cudaThreadSynchronize"] == ["source", "binary"]
    exports = run("nm", "-D", toolkit / "lib64/libcudart.so.13").stdout.split()
    assert all(
        (name in exports) == (breaks[name] == ["source"]) for name in breaks if "cuda" in name
    )


def test_a_toolkit_is_parsed_as_the_json_beside_it_was(tmp_path, sides):
    options = ["--api", "driver", "-D", "CUDA_API_PER_THREAD_DEFAULT_STREAM", "--emit", "json"]
    model = generate(tmp_path, "--toolkit", sides[1], *options) / "cudesc.json"
    assert changes(model, sides[1], status=0) == changes(sides[1], model, status=0) == {}


def test_a_name_that_moved_in_12():
    found = changes(release_toolkit("11.8"), release_toolkit("12.1"), "--api", "driver")
    name = "CUDA_KERNEL_NODE_PARAMS"
    assert found["name_moved", name, None] == (True, f"{name}_v1", f"{name}_v2")
    assert found["size_changed", name, None] == (True, 56, 72)
