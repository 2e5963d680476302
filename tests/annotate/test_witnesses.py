"""The built-in annotations against what the headers and the libraries say by themselves."""

import re

import pytest
from support import by_name, generate, read_model, run
from support.releases import RELEASES, release_toolkit

MEANING = ("direction", "role", "element", "count", "length", "selector", "flags", "reserved")
# The comments of these kinds still name the record that their successor replaced.
STALE_ACTIVITY_COMMENTS = {"CUPTI_ACTIVITY_KIND_JIT": "CUpti_ActivityJit2"}
# These comments call a setter's value an output, or a getter's an input.
WRONG_DIRECTION_COMMENTS = {
    "cuGraphKernelNodeSetAttribute.value",
    "cudaGraphKernelNodeSetAttribute.value",
    "cudaMemPoolGetAttribute.value",
}


def header_text(release, *names):
    folder = release_toolkit(release) / "include"
    return "\n".join((folder / name).read_text(errors="replace") for name in names)


def documented_enumerators(text):
    """Each enumerator that has a comment before it, with that comment."""
    pieces = (piece.partition("*/") for piece in text.split("/**")[1:])
    found = ((re.match(r"\s*(\w+)\s*[=,]", rest), comment) for comment, _, rest in pieces)
    return {name[1]: comment for name, comment in found if name and comment[0] != "<"}


def enumerators(model):
    return by_name(value for enum in model["enums"] for value in enum["values"])


def without_stream_suffix(symbol):
    return re.sub(r"_pt(sz|ds)$", "", symbol)


def meaning(member):
    return {key: member[key] for key in MEANING if key in member}


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def model(release_output, release):
    return read_model(release_output(release))


def test_value_types_are_those_that_the_comments_state(release, model, tmp_path):
    comments = documented_enumerators(header_text(release, "cuda.h", "driver_types.h"))
    values = enumerators(model)
    lines = ["#include <cuda.h>", "#include <cuda_runtime_api.h>"]
    for name, comment in comments.items():
        note = re.search(
            r"\(value type = (\w+)\)|Option type: (?:unsigned int for enumerated type ::(\w+)"
            r"|((?:const |unsigned )?(?:int|float|char|void)[ *]*))",
            comment,
        )
        if note and name in values:
            stated = re.sub(r"^(cuda.*|.*_enum)$", r"enum \1", note[1] or note[2] or note[3])
            ours = values[name]["value_type"]["spelling"]
            lines.append(
                f'_Static_assert(__builtin_types_compatible_p({stated}, {ours}), "{name}");'
            )
    assert len(lines) > 45
    (tmp_path / "notes.c").write_text("\n".join(lines))
    run("gcc", "-fsyntax-only", "-I", release_toolkit(release) / "include", tmp_path / "notes.c")


def test_activity_records_are_those_that_the_comments_name(release, model):
    comments = documented_enumerators(header_text(release, "cupti_activity.h"))
    records = by_name(model["records"])
    kinds = by_name(model["enums"])["CUpti_ActivityKind"]["values"]
    delivered = {kind["name"]: kind["value_type"]["name"] for kind in kinds if "value_type" in kind}
    assert len(delivered) > 50
    for kind, record in delivered.items():
        named = set(re.findall(r"CUpti_Activity(?!Kind)\w+", comments[kind]))
        successor = STALE_ACTIVITY_COMMENTS.get(kind)
        assert {record} == ({successor} if successor in records else named), kind


def test_directions_are_those_that_the_comments_state(release, model):
    functions = by_name(model["functions"])
    checked = 0
    for piece in header_text(release, "cuda.h", "cuda_runtime_api.h").split("/**")[1:]:
        comment, _, rest = piece.partition("*/")
        declared = re.match(r"[^;(]*API (\w+)\(", rest)
        function = functions.get(declared[1]) if declared else None
        params = by_name(function["params"]) if function else {}
        for direction, name in re.findall(r"\\param\[(in|out|in,out)\] +(\w+)", comment):
            pointee = params.get(name, {}).get("type", {}).get("pointee")
            if pointee and f"{declared[1]}.{name}" not in WRONG_DIRECTION_COMMENTS:
                assert params[name]["direction"] == direction.replace(",", ""), declared[1]
                checked += 1
    assert checked > 20


def test_a_function_and_its_parameter_struct_agree(model):
    records = by_name(model["records"])
    functions = {function["symbol"]: function for function in model["functions"]}
    latest = {callback["function"]: callback["params"] for callback in model["callbacks"]}
    checked = 0
    for symbol, params in latest.items():
        function = functions.get(without_stream_suffix(symbol))
        fields = by_name(records[params]["fields"]) if params and function else {}
        for param in function["params"] if fields else []:
            if fields.get(param["name"], {}).get("type") == param["type"]:
                assert meaning(fields[param["name"]]) == meaning(param), symbol
                checked += 1
    assert checked > 2000


def test_a_union_has_one_live_member_for_a_value_of_its_selector(model):
    records, enums = by_name(model["records"]), by_name(model["enums"])
    checked = 0
    for record in model["records"]:
        siblings = by_name(record.get("fields", []))
        for field in record.get("fields", []):
            union = records.get(field["type"].get("pointee", field["type"]).get("name"))
            if union and "selector" in field:
                selector = enums[siblings[field["selector"]]["type"]["name"]]
                values = {value["name"]: value["value"] for value in selector["values"]}
                picks = [values[name] for each in union["fields"] for name in each.get("when", [])]
                assert picks and len(set(picks)) == len(picks), record["name"]
                checked += 1
    assert checked > 40


def test_per_thread_streams_change_no_meaning(release_output, tmp_path):
    toolkit = release_toolkit("13.0")
    options = ["--emit", "json", "--no-docs", "-D", "CUDA_API_PER_THREAD_DEFAULT_STREAM"]
    renamed = read_model(generate(tmp_path, "--toolkit", toolkit, *options))["functions"]
    plain = {each["symbol"]: each for each in read_model(release_output("13.0"))["functions"]}
    assert by_name(renamed)["cudaMemcpy"]["symbol"] == "cudaMemcpy_ptds"
    for function in renamed:
        expected = plain[without_stream_suffix(function["symbol"])]["params"]
        assert list(map(meaning, function["params"])) == list(map(meaning, expected))


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("cudaDeviceProp.name", {"role": "string"}),
        ("CUuuid.bytes", {"role": "array"}),
        ("cudaDeviceProp.reservedSharedMemPerBlock", {}),
        ("CUDA_ARRAY_DESCRIPTOR.NumChannels", {}),
        ("CUpti_ActivityKernel10.cacheConfig", {}),
        ("CUpti_ActivityKernel10.name", {"role": "string"}),
        ("cudaMemcpy_v3020_params.dst", {"direction": "out", "role": "device"}),
        ("cudaMemcpy_ptds_v7000_params.src", {"direction": "in", "role": "device"}),
        ("cuLaunchKernel_params.kernelParams", {"direction": "in", "role": "opaque"}),
        ("cuMemAlloc_params.dptr", {"direction": "out", "role": "object", "element": "device"}),
        (
            "cuCtxCreate_v3_params.paramsArray",
            {"direction": "in", "role": "array", "count": "numParams"},
        ),
    ],
)
def test_fields_whose_names_or_types_mislead(release_output, place, expected):
    record, field = place.split(".")
    records = by_name(read_model(release_output("13.0"))["records"])
    assert meaning(by_name(records[record]["fields"])[field]) == expected


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("CUlaunchConfig.attrs", {"direction": "inout"}),
        ("cudaLaunchConfig_t.attrs", {"direction": "inout"}),
        ("cuGraphKernelNodeSetAttribute_params.value", {"direction": "inout"}),
        ("cuDevSmResourceSplitByCount_params.input", {"direction": "inout"}),
        ("cuDevResourceGenerateDesc_params.resources", {"direction": "inout"}),
        ("cuStreamBatchMemOp_v2_params.paramArray", {"direction": "inout"}),
        ("CUDA_CONDITIONAL_NODE_PARAMS.phGraph_out", {"extent": "size", "borrowed": True}),
        ("cudaConditionalNodeParams.phGraph_out", {"extent": "size", "borrowed": True}),
        ("cuGraphExecUpdate_v2_params.resultInfo", {"set_on_failure": True}),
        ("cuMemBatchDecompressAsync_params.errorIndex", {"set_on_failure": True}),
        ("cuMemcpyBatchAsync_params.failIdx", {"set_on_failure": True}),
        ("cuMemcpyHtoDAsync_v2_params.srcHost", {"retained": True}),
        ("cuModuleGetGlobal_v2_params.bytes", {"nullable": True}),
    ],
)
def test_what_only_the_text_or_a_live_driver_tells(release_output, place, expected):
    record, field = place.split(".")
    records = by_name(read_model(release_output("13.0"))["records"])
    assert by_name(records[record]["fields"])[field].items() >= expected.items()


def test_a_handle_whose_only_field_is_named_reserved_keeps_it(model):
    handles = [
        record
        for record in model["records"]
        if [field["name"] for field in record.get("fields", [])] == ["reserved"]
        and record["fields"][0]["type"]["kind"] == "array"
        and not re.search("(?i)checkpoint|_reserved$", record["name"])
    ]
    assert len(handles) >= 6
    assert [each["name"] for each in handles if each["fields"][0].get("reserved")] == []


@pytest.mark.parametrize(("old", "role"), [("11.8", "object"), ("12.9", "opaque")])
def test_an_old_symbol_is_not_read_by_a_record_that_has_grown(release_output, old, role):
    records = by_name(read_model(release_output(old))["records"])
    assert records["cudaGetDeviceProperties_v3020_params"]["fields"][0]["role"] == role


def test_bounds_are_sentinels_and_no_attributes(model):
    values = enumerators(model).values()
    widest = [value for value in values if value["value"] == 0x7FFFFFFF]
    assert widest and all(value["sentinel"] for value in widest)
    assert not any("value_type" in value for value in values if value["sentinel"])
