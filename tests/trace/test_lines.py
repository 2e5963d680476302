"""What cudesc-trace prints for params structs that the mock program fills in."""

import json
import re

import pytest
from support import by_name, run
from support.tracer import GET_LIMIT, TRACER, needs_tracer, trace, trace_json, trace_lines

pytestmark = needs_tracer

NESTED = [
    "cudaMalloc(devPtr=[0x7f0000200000], size=256) = cudaSuccess",
    "  cuCtxSetCurrent(ctx=0xc0) = CUDA_SUCCESS",
    "  cuMemAlloc_v2(dptr=[0x7f0000200000], bytesize=256) = CUDA_SUCCESS",
]
LINES = {
    "get_limit": GET_LIMIT,
    "flags": "cuEventCreate(phEvent=[0xe0], Flags=CU_EVENT_BLOCKING_SYNC|CU_EVENT_DISABLE_TIMING)"
    " = CUDA_SUCCESS",
    "array": "cuGraphAddEmptyNode(phGraphNode=[0x30], hGraph=0x40, dependencies=[0x10, 0x20],"
    " numDependencies=2) = CUDA_SUCCESS",
    "attribute": "cuDeviceGetGraphMemAttribute(device=0, attr=CU_GRAPH_MEM_ATTR_USED_MEM_HIGH,"
    " value=[8589934592]) = CUDA_SUCCESS",
    "no_arguments": "cudaDeviceSynchronize() = cudaSuccess",
    "no_status": "cudaGetErrorName(error=cudaErrorInvalidValue) = ?",
    "text_output": 'cuGetErrorString(error=CUDA_ERROR_OUT_OF_MEMORY, pStr=["out of memory"])'
    " = CUDA_SUCCESS",
    "unknown_call": "cuFromTheFuture(...) = CUresult(12345)",
    "exit_without_entry": "cuInit(Flags=0) = CUDA_SUCCESS",
}


def outline(lines):
    return [line.split("(")[0] for line in lines]


@pytest.mark.parametrize("scenario", LINES)
def test_line(scenario):
    assert trace_lines(scenario) == [LINES[scenario]]


def test_the_same_pointer_shows_each_new_value():
    expected = [f"cudaGetDevice(device=[{device}]) = cudaSuccess" for device in (0, 0, 1, 1)]
    assert trace_lines("same_arguments") == expected


def test_an_attribute_is_read_at_its_own_width():
    wide, narrow, unknown, declared = (c["args"] for c in trace_json("attributes_of_each_width"))
    assert (wide["value"], narrow["value"]) == ([str(0x0101010101010101)], [0x01010101])
    assert unknown["value"].startswith("0x")
    assert declared["pi"] == [0x01010101]


def test_nested_structs():
    [line] = trace_lines("add_memcpy_node")
    assert line.startswith(
        "cudaGraphAddMemcpyNode(pGraphNode=[0x55d0], graph=0x55e0, pDependencies=NULL,"
        " numDependencies=0, pCopyParams={srcArray=NULL, "
    )
    assert line.endswith(
        " extent={width=256, height=1, depth=1}, kind=cudaMemcpyHostToDevice}) = cudaSuccess"
    )


def test_live_union_member():
    [line] = trace_lines("tagged_union")
    assert "{resType=cudaResourceTypeArray, res={array={array=0xa0}}" in line


def test_odd_text_stays_on_its_line():
    assert len(trace_lines("text")) == 1
    assert trace_json("text")[0]["args"]["name"].startswith('a "b"\n')


def test_long_arguments_are_whole():
    assert trace_json("long_text")[0]["args"]["name"] == "\1" * 999


def test_driver_calls_are_under_their_runtime_call():
    assert trace_lines("nested get_limit") == [*NESTED, GET_LIMIT]


def test_outputs_of_a_failed_call_are_not_shown():
    line = trace_lines("nested_failure")[0]
    assert re.fullmatch(r"cudaMalloc\(devPtr=0x\w+, size=256\) = cudaErrorMemoryAllocation", line)


def test_outputs_that_explain_a_failure_are_shown():
    update, batch = (call["args"] for call in trace_json("outputs_of_failures"))
    assert update["resultInfo"]["result"] == "CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED"
    assert batch["errorIndex"] == [3]


def test_an_array_that_cuda_owns():
    assert "phGraph_out=[0xa0, 0xb0]" in trace_lines("array_that_cuda_owns")[0]


def test_kernel_names():
    good, refused, nameless = trace_lines("launch")
    assert good == (
        "cudaLaunchKernel(func=0x400, gridDim={x=4, y=1, z=1}, blockDim={x=256, y=1, z=1},"
        ' args=NULL, sharedMem=0, stream=NULL, kernel="_Z5saxpyifPfS_") = cudaSuccess'
    )
    assert refused.endswith('kernel="_Z5saxpyifPfS_") = cudaErrorInvalidConfiguration')
    assert nameless.endswith("stream=NULL) = cudaErrorInvalidDeviceFunction")
    assert trace_json("launch")[0]["kernel"] == "_Z5saxpyifPfS_"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--only", "cudaMalloc"], ["cudaMalloc"]),
        (["--only", "cuMemAlloc"], ["cuMemAlloc_v2"]),
        (["--only", "cuMemAlloc_v2", "--only", "*Limit"], ["cuMemAlloc_v2", "cudaDeviceGetLimit"]),
        (["--only", "cudaMalloc,cuCtx*"], ["cudaMalloc", "  cuCtxSetCurrent"]),
        (["--skip", "cuCtx*,cudaDevice*"], ["cudaMalloc", "  cuMemAlloc_v2"]),
        (["--only", "cuda*", "--skip", "cudaMalloc"], ["cudaDeviceGetLimit"]),
        (["--api", "driver"], ["cuCtxSetCurrent", "cuMemAlloc_v2"]),
        (["--api", "runtime"], ["cudaMalloc", "cudaDeviceGetLimit"]),
        (["--api", "runtime", "--only", "*alloc,*Alloc"], ["cudaMalloc"]),
    ],
)
def test_filters(options, expected):
    assert outline(trace_lines("nested get_limit", *options)) == expected


def test_filtered_calls_raise_no_callback():
    assert trace("nested count_callbacks", "--only", "cuMemAlloc").stdout == "2 callbacks\n"


def test_failed_calls_only():
    lines = trace_lines("nested nested_failure inner_failure get_limit", "--failed")
    assert outline(lines) == ["cudaMalloc", "  cuMemAlloc_v2", "cuMemAlloc_v2"]
    assert lines[2].endswith("bytesize=256) = CUDA_ERROR_OUT_OF_MEMORY")


def test_json_lines():
    outer, first, second = trace_json("nested_failure")
    assert outer["pid"] == outer["tid"] > 0
    assert (outer["api"], outer["function"], outer["depth"]) == ("runtime", "cudaMalloc", 0)
    assert (outer["result"], outer["failed"]) == ("cudaErrorMemoryAllocation", True)
    assert (first["api"], first["args"], first["depth"]) == ("driver", {"ctx": "0xc0"}, 1)
    assert (first["result"], first["failed"]) == ("CUDA_SUCCESS", False)
    ends = [call["start_ns"] + call["duration_ns"] for call in (outer, first, second)]
    assert outer["start_ns"] <= first["start_ns"] <= ends[1] <= second["start_ns"] <= ends[2]
    assert ends[2] <= ends[0]


def test_json_tells_no_arguments_from_unknown_ones():
    assert [call["args"] for call in trace_json("no_arguments unknown_call")] == [{}, None]


def test_every_callback_with_wild_arguments(cuda_model):
    calls = trace_json("every_callback")
    assert len(calls) == 4 * len(cuda_model["callbacks"])
    for call, callback in zip(calls, cuda_model["callbacks"] * 4, strict=True):
        assert call["args"] is not None or not callback.get("params"), callback["name"]
    assert len(trace_lines("every_callback")) == len(calls)


def test_every_annotated_object_is_followed(cuda_model):
    """In the mock's last round, every pointer is good."""
    records = by_name(cuda_model["records"])
    callbacks = cuda_model["callbacks"]
    followed = [
        (call["function"], value)
        for call, callback in zip(
            trace_json("every_callback")[-len(callbacks) :], callbacks, strict=True
        )
        if call["args"] and callback["params"]
        for field, value in zip(
            records[callback["params"]]["fields"], call["args"].values(), strict=True
        )
        if field.get("role") == "object"
    ]
    assert len(followed) > 500
    assert [function for function, value in followed if str(value).startswith("0x")] == []


def test_summary():
    header, *rows = trace_lines("nested nested_failure get_limit", "--summary")
    assert header.split()[:2] == ["calls", "errors"]
    rows = [row.split() for row in rows]
    assert {row[-1]: (int(row[0]), int(row[1])) for row in rows} == {
        "cudaMalloc": (2, 1),
        "cuMemAlloc_v2": (2, 1),
        "cuCtxSetCurrent": (2, 0),
        "cudaDeviceGetLimit": (1, 0),
    }
    times = [float(row[2]) for row in rows]
    assert times == sorted(times, reverse=True)


def test_summary_as_json():
    outer, inner = trace_json("many", "--summary", MOCK_CALLS=100)
    assert (outer["function"], outer["calls"], outer["errors"]) == ("cudaSetDevice", 100, 0)
    assert outer["total_ns"] > inner["total_ns"] >= inner["max_ns"] > 0


def test_chrome_format(tmp_path):
    path = tmp_path / "a trace.json"
    assert trace("nested abandon_call", "--chrome", "-o", path).stderr == ""
    outer, first, _, unfinished = json.loads(path.read_text())["traceEvents"]
    assert (outer["name"], outer["cat"], outer["ph"]) == ("cudaMalloc", "runtime", "X")
    assert outer["args"]["args"]["size"] == 256
    assert outer["ts"] <= first["ts"] <= first["ts"] + first["dur"] <= outer["ts"] + outer["dur"]
    assert (unfinished["name"], unfinished["ph"]) == ("cudaStreamSynchronize", "B")


def test_chrome_format_with_no_calls():
    assert json.loads(run(TRACER, "--chrome", "--", "true").stderr)["traceEvents"] == []


def test_output_to_stdout():
    result = trace("get_limit", "-o", "-")
    assert (result.stdout, result.stderr) == (GET_LIMIT + "\n", "")
