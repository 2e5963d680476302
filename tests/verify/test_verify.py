"""cudesc-verify without a GPU: the real libraries where they answer, and a fake driver."""

import json
import re
import shutil
from pathlib import Path

import pytest
from support import BUILD, FIXTURE_HEADERS, by_name, generate, need, read_model, run
from support.releases import release_toolkit
from support.verifier import NO_GPU, build, environment, named, report

HERE = Path(__file__).parent
VERIFY = BUILD / "bin" / "cudesc-verify"
SUBSET = ["CUlimit", "cudaError", "cuMemGetInfo", "cuMemsetD8", "cuDevicePrimaryCtxReset"]


def build_library(source, path, toolkit):
    run(need("cc"), "-shared", "-fPIC", f"-I{toolkit}/include", HERE / source, "-o", path)


@pytest.fixture(scope="module")
def cuda13():
    return release_toolkit("13.0")


@pytest.fixture(scope="module")
def subset(cuda13, tmp_path_factory):
    only = [word for name in SUBSET for word in ("--only", name)]
    folder = tmp_path_factory.mktemp("a subset")
    return generate(folder, "--toolkit", cuda13, "--emit", "json,verify", *only)


@pytest.fixture(scope="module")
def subset_program(subset, cuda13):
    return build(subset, cuda13)


@pytest.fixture(scope="module")
def fake_driver(cuda13, tmp_path_factory):
    folder = tmp_path_factory.mktemp("driver")
    build_library("fake_driver.c", folder / "libcuda.so.1", cuda13)
    (folder / "libcupti.so.13").symlink_to("libcuda.so.1")
    return folder


def test_without_a_gpu_it_checks_names_and_says_what_it_left_out(tmp_path):
    alone = shutil.copy(VERIFY, tmp_path)
    text = run(alone, status=NO_GPU, env=environment()).stdout
    assert re.search(r"^callback names +[1-9]\d{3} +0 +0 +0$", text, re.M)
    assert re.search(r"^parameter structs +0 +0 +0 +[1-9]\d+$", text, re.M)
    assert re.search(r"^Not checked:\n  no GPU: \S", text, re.M)
    assert len(text.splitlines()) < 40


def test_it_links_only_the_c_library():
    needed = re.findall(r"NEEDED.*\[(\w+)", run(need("readelf"), "-d", VERIFY).stdout)
    assert "libc" in needed
    assert not [name for name in needed if re.search("cuda|cupti|clang|jansson", name)]


def test_json_lists_every_item_with_an_outcome(toolkit):
    found = report(VERIFY, NO_GPU)
    assert found["gpu"] is None
    assert all(list(item) == ["group", "name", "status", "detail"] for item in found["items"])
    assert all(item["detail"] for item in found["items"])
    statuses = [item["status"] for item in found["items"]]
    assert found["totals"] == {
        status: statuses.count(status)
        for status in ("verified", "mismatch", "unsupported", "not_checked")
    }
    assert sum(found["totals"].values()) == len(statuses)

    headers = ("generated_cuda_meta.h", "generated_cuda_runtime_api_meta.h")
    text = "".join(next(toolkit.glob(f"**/{name}")).read_text() for name in headers)
    structs = {item["name"] for item in found["items"] if item["group"] == "parameter structs"}
    assert structs == set(re.findall(r"^} (\w+_params);", text, re.M))


def test_usage():
    assert "Examples:" in run(VERIFY, "--help").stdout
    refused = run(VERIFY, "--jsno", status=2)
    assert "'--jsno'" in refused.stderr and not refused.stdout


def test_a_report_that_cannot_be_written_is_an_error():
    result = run("sh", "-c", '"$0" > /dev/full', VERIFY, status=2, env=environment())
    assert "cannot write the report" in result.stderr


def test_a_crash_or_a_hang_costs_that_probe_alone(subset_program, cuda13, tmp_path):
    build_library("faulty_runtime.c", tmp_path / "libcudart.so.13", cuda13)
    found = report(subset_program, NO_GPU, tmp_path)
    assert named(found, "verified") >= {"cudaSuccess", "cudaErrorInitializationError"}
    assert found["by_name"]["cudaErrorInvalidValue"]["detail"] == "the probe crashed (Killed)"
    assert found["by_name"]["cudaErrorMemoryAllocation"]["detail"] == "the probe hung"
    assert named(found, "not_checked") >= {"cudaErrorInvalidValue", "cudaErrorMemoryAllocation"}


def test_calls_are_checked_without_running(subset_program, fake_driver):
    found = report(subset_program, 0, fake_driver)
    assert found["gpu"] == 'a "fake" GPU'
    assert found["by_name"]["cuMemsetD8_v2_params"]["detail"] == "3 of 3 fields"
    assert named(found, "verified") >= {"cuMemsetD8_v2_params", "cuMemGetInfo_v2_params"}
    assert "cuDevicePrimaryCtxReset_v2_params" in named(found, "not_checked")
    assert set(found["stderr"].splitlines()) == {"ran cuDriverGetVersion"}


def test_no_call_is_made_unless_callbacks_arrive(subset_program, fake_driver):
    found = report(subset_program, 2, fake_driver, NO_CALLBACKS="1")
    assert "cuMemsetD8_v2_params" in named(found, "not_checked")
    assert "CUPTI delivers no callbacks here" in found["stderr"]
    assert "ran cuMem" not in found["stderr"]


def test_attributes_are_set_and_read_back(subset_program, fake_driver):
    found = report(subset_program, 0, fake_driver)
    assert found["by_name"]["CU_LIMIT_STACK_SIZE"]["detail"] == "size_t: was 1024, now 512"
    assert "CU_LIMIT_PERSISTING_L2_CACHE_SIZE" in named(found, "unsupported")
    assert by_name(found["undeclared"])["CUlimit"]["detail"] == "30"

    found = report(subset_program, 1, fake_driver, FORGETFUL="1")
    assert named(found, "mismatch") == {"CU_LIMIT_STACK_SIZE"}


def swap(items, first, second, key):
    a, b = by_name(items)[first], by_name(items)[second]
    a[key], b[key] = b[key], a[key]


def test_a_wrong_model_gives_mismatches(subset, cuda13, fake_driver, tmp_path):
    model = read_model(subset)
    enums, records = by_name(model["enums"]), by_name(model["records"])
    results = ("cudaErrorInvalidValue", "cudaErrorNotReady")
    swap(enums["cudaError_t"]["values"], *results, "value")
    swap(records["cuMemGetInfo_v2_params"]["fields"], "free", "total", "name")
    swap(records["cuMemsetD8_v2_params"]["fields"], "dstDevice", "N", "offset")
    limits = by_name(enums["CUlimit"]["values"])
    limits["CU_LIMIT_STACK_SIZE"]["value_type"].update(size=4, align=4)
    limits["CU_LIMIT_MALLOC_HEAP_SIZE"]["access"] = "read"
    (tmp_path / "wrong.json").write_text(json.dumps(model))
    folder = generate(tmp_path / "out", "--from", tmp_path / "wrong.json", "--emit", "verify")
    program = build(folder, cuda13)

    assert named(report(program, 1), "mismatch") == set(results)
    assert named(report(program, 1, fake_driver), "mismatch") == {
        *results,
        "cuMemGetInfo_v2_params",
        "cuMemsetD8_v2_params",
        "CU_LIMIT_STACK_SIZE",
        "CU_LIMIT_MALLOC_HEAP_SIZE",
    }
    text = run(program, status=1, env=environment(fake_driver)).stdout
    assert "CUDA writes 8 bytes" in text.partition("Mismatches:")[2]


def test_the_corruption_run_repeats_and_catches_swapped_names():
    corrupt = BUILD / "bin" / "cudesc-verify-corrupt"
    texts = [run(corrupt, seed, status=NO_GPU, env=environment()).stdout for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2].replace("Seed 2", "Seed 1")
    caught, drawn = re.search(r"^callback names +0/0 +0/0 +(\d+)/(\d+)", texts[0], re.M).groups()
    assert int(caught) == int(drawn) > 100


def compile_calls(folder, toolkit, **options):
    includes = (f"-I{folder}/c", "-isystem", toolkit / "include")
    flags = ("-fsyntax-only", "-Wall", "-Wextra", "-Werror")
    return run(need("cc"), *flags, *includes, folder / "verify" / "calls.c", **options)


def test_another_releases_headers_are_refused(subset):
    result = compile_calls(subset, release_toolkit("12.9"), status=1)
    assert "another CUDA release" in result.stderr


@pytest.mark.parametrize("header", FIXTURE_HEADERS, ids=lambda header: header.name)
def test_it_compiles_for_any_header(header, cuda13, tmp_path):
    compile_calls(generate(tmp_path, "--header", header, "--emit", "verify"), cuda13)


def test_nothing_to_check_is_not_a_pass(cuda13, fake_driver, tmp_path):
    (tmp_path / "own.h").write_text("enum colour { RED };\n")
    folder = generate(tmp_path / "out", "--header", tmp_path / "own.h", "--emit", "verify")
    found = report(build(folder, cuda13), 2, fake_driver)
    assert found["items"] == []
    assert "nothing here can be checked" in found["stderr"]
