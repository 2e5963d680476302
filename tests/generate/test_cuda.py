"""CUDA 13.0, whose contents are known."""

import re
from collections import Counter

import pytest
from support import by_name, cudesc, generate, read_model, run
from support.releases import release_toolkit
from support.witness import assert_gcc_agrees


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("13.0")
    result = cudesc("generate", "-o", folder, "--toolkit", release_toolkit("13.0"), "--emit=json")
    assert result.stderr == ""
    return read_model(folder)


@pytest.fixture(scope="module")
def values(model):
    return by_name(value for enum in model["enums"] for value in enum["values"])


def test_all_of_it_is_taken(model, values):
    assert model["toolkit"] == {"version": "13.0"}
    assert Counter(e["api"] for e in model["enums"]) == {"driver": 108, "runtime": 72, "cupti": 70}
    assert len(values) == 3510
    apis = Counter(function["api"] for function in model["functions"])
    assert apis == {"driver": 449, "runtime": 310, "cupti": 100}
    assert Counter(c["domain"] for c in model["callbacks"]) == {"driver": 806, "runtime": 522}
    joined = Counter(c["domain"] for c in model["callbacks"] if c["params"])
    assert joined == {"driver": 632, "runtime": 372}


def test_gcc_agrees_with_every_number(model, tmp_path):
    assert assert_gcc_agrees(model, tmp_path, "-I", release_toolkit("13.0") / "include") > 13000


def test_symbols_are_what_gcc_links(model, tmp_path):
    includes = "".join(f"#include <{header}>\n" for header in model["headers"])
    uses = "".join(f"USE {function['name']}\n" for function in model["functions"])
    (tmp_path / "uses.c").write_text(includes + uses)
    text = run("gcc", "-E", "-P", "-I", release_toolkit("13.0") / "include", tmp_path / "uses.c")
    symbols = re.findall(r"^USE (\w+)", text.stdout, re.MULTILINE)
    assert symbols == [function["symbol"] for function in model["functions"]]


def test_marks(model, values):
    sentinels = ["CU_DEVICE_ATTRIBUTE_MAX", "cudaFuncAttributeMax", "CU_JIT_NUM_OPTIONS"]
    assert all(values[name]["sentinel"] for name in [*sentinels, "CUPTI_ERROR_FORCE_INT"])
    real = ["cudaAtomicOperationFloatMax", "CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE"]
    assert not any(values[name]["sentinel"] for name in real)
    attributes = by_name(model["enums"])["CUdevice_attribute"]["values"]
    current = {value["value"]: value["name"] for value in attributes if not value.get("alias_of")}
    assert current[102] == "CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED"
    assert current[27] == "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH"


def test_callbacks_join_the_struct_of_their_own_symbol(model):
    callbacks = by_name(model["callbacks"])
    joined = {name: (c["function"], c["params"]) for name, c in callbacks.items()}
    assert joined["cuMemAlloc"] == ("cuMemAlloc", "cuMemAlloc_params")
    assert joined["cuMemAlloc_v2"] == ("cuMemAlloc_v2", "cuMemAlloc_v2_params")
    assert joined["cudaMalloc_v3020"] == ("cudaMalloc", "cudaMalloc_v3020_params")


def test_docs(model, values):
    functions = by_name(model["functions"])
    assert functions["cudaMallocManaged"]["doc"]
    assert not values["CU_FUNC_ATTRIBUTE_MAX"].get("doc")
    fields = [field for record in model["records"] for field in record["fields"]]
    items = [*functions.values(), *values.values(), *model["records"], *model["enums"], *fields]
    text = "\n".join(item.get("doc") or "" for item in items)
    assert not re.findall(r"(?<![\w\"'\\])\\[a-z]+|(?<![\w>)])::\w+|</\w+>|^<", text, re.MULTILINE)


def test_only_brings_what_is_needed(tmp_path):
    arguments = ["--toolkit", release_toolkit("13.0"), "--emit=json"]
    model = read_model(generate(tmp_path, *arguments, "--only", "cudaGraphAddMemcpyNode"))
    assert [function["name"] for function in model["functions"]] == ["cudaGraphAddMemcpyNode"]
    assert [callback["name"] for callback in model["callbacks"]] == [
        "cudaGraphAddMemcpyNode_v10000"
    ]
    needed = {"cudaGraphAddMemcpyNode_v10000_params", "cudaMemcpy3DParms", "cudaExtent"}
    assert needed <= set(by_name(model["records"]))
    assert set(by_name(model["enums"])) == {"cudaError_t", "cudaMemcpyKind"}


@pytest.mark.parametrize(
    ("name", "table", "found"),
    [
        ("CUgraphMem_attribute_enum", "enums", "CUgraphMem_attribute"),
        ("cudaLimitStackSize", "enums", "cudaLimit"),
        ("cuMemAlloc_v2", "functions", "cuMemAlloc"),
        ("CUDA_MEMCPY3D_v?", "records", "CUDA_MEMCPY3D"),
    ],
)
def test_only_takes_any_name(tmp_path, name, table, found):
    generate(tmp_path, "--toolkit", release_toolkit("13.0"), "--emit=json", "--only", name)
    assert found in by_name(read_model(tmp_path)[table])


def test_one_api_alone(tmp_path):
    generate(tmp_path, "--toolkit", release_toolkit("13.0"), "--emit=json", "--api=cupti")
    model = read_model(tmp_path)
    assert {function["api"] for function in model["functions"]} == {"cupti"}
    assert len(model["callbacks"]) == 1328


def test_a_model_narrows_to_what_its_headers_would_give(toolkit, cuda_output, tmp_path):
    narrowed = generate(tmp_path / "a", "--from", cuda_output / "cudesc.json", "--api", "driver")
    direct = generate(tmp_path / "b", "--toolkit", toolkit, "--api", "driver")
    for key in ("apis", "headers", "enums", "functions", "constants"):
        assert read_model(narrowed)[key] == read_model(direct)[key]
