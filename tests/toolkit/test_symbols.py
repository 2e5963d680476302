"""--all-symbols, and cuGetProcAddress's table, against gcc and NVIDIA's real driver."""

import ctypes
import functools
import json

import pytest
from support import by_name, cudesc, generate, need, read_model, run
from support.drivers import DRIVERS, real_driver
from support.releases import release_toolkit

DRIVER_APIS = "driver,driver-gl,driver-egl,driver-vdpau,driver-profiler"
TABLES = ["enums", "groups", "records", "typedefs", "functions", "constants"]
LEGACY_STREAM, PER_THREAD_STREAM = 1, 2
# The typedefs promise these, and that driver lacks them. The first exists on Tegra alone.
ABSENT = {
    "12.9": {"cuEventCreateFromEGLSync", "cuGreenCtxGetId"},
    "13.2": {"cuEventCreateFromEGLSync"},
}


@pytest.fixture(scope="module")
def model_of(tmp_path_factory):
    @functools.cache
    def model(release, apis, *options):
        inputs = ["--toolkit", release_toolkit(release, "profiler"), "--api", apis, *options]
        folder = tmp_path_factory.mktemp("model")
        return read_model(generate(folder, *inputs, "--no-docs", "--emit", "json"))

    return model


def added(model):
    return [f for f in model["functions"] if f.get("declared_for") == "internal"]


@pytest.mark.parametrize(
    ("name", "symbol", "family", "per_thread", "proc_version"),
    [
        ("cuMemAlloc", "cuMemAlloc_v2", "cuMemAlloc", False, 3020),
        ("cuMemAlloc_v1", "cuMemAlloc", "cuMemAlloc", False, 2000),
        ("cuCtxCreate", "cuCtxCreate_v4", "cuCtxCreate", False, 12050),
        ("cuCtxCreate_v2", "cuCtxCreate_v2", "cuCtxCreate", False, 3020),
        ("cuMemcpyHtoD_v2_ptds", "cuMemcpyHtoD_v2_ptds", "cuMemcpyHtoD", True, 7000),
        ("cudaLaunchKernel_ptsz", "cudaLaunchKernel_ptsz", "cudaLaunchKernel", True, None),
        ("__cudaRegisterVar", "__cudaRegisterVar", "__cudaRegisterVar", False, None),
        ("nvmlInit_v1", "nvmlInit", "nvmlInit", False, None),
    ],
)
def test_forms(model_of, name, symbol, family, per_thread, proc_version):
    form = by_name(model_of("13.0", "driver,runtime,cupti,nvml", "--all-symbols")["functions"])[
        name
    ]
    assert (form["symbol"], form["family"], form["per_thread"]) == (symbol, family, per_thread)
    assert form.get("proc_version") == proc_version


@pytest.mark.parametrize("define", [[], ["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"]])
def test_no_name_changes_its_meaning(model_of, define):
    usual = model_of("13.0", "driver,runtime,cupti,nvml", *define)
    whole = model_of("13.0", "driver,runtime,cupti,nvml", *define, "--all-symbols")
    assert not added(usual) and len(added(whole)) > 250
    for table in TABLES:
        assert [d for d in whole[table] if "declared_for" not in d] == usual[table]
    assert whole["callbacks"] == usual["callbacks"]
    assert whole["proc_addresses"] == usual["proc_addresses"]
    names = [name for f in whole["functions"] for name in [f["name"], *f.get("aliases", [])]]
    assert len(names) == len(set(names))


def test_a_first_form_has_its_own_types_and_not_cuptis_dummies(model_of):
    model = model_of("13.0", "driver,runtime,cupti,nvml", "--all-symbols")
    records = by_name(model["records"])
    pointee = by_name(model["functions"])["cuMemcpy2D_v1"]["params"][0]["type"]["pointee"]
    assert records[pointee["name"]]["fields"][0]["name"] == "srcXInBytes"
    assert records["CUDA_MEMCPY2D_v1"]["fields"][0]["name"] == "dummy"


@pytest.mark.parametrize("release", ["11.8", "13.0"])
def test_gcc_agrees_with_each_added_form(model_of, release):
    model = model_of(release, "driver,runtime,nvml", "--all-symbols")
    lines = ["#include <cuda.h>", "#include <cuda_runtime_api.h>", "#include <nvml.h>"]
    forms = [f for f in added(model) if not f["name"].startswith("__cuda")]  # those need nvcc
    for form in forms:
        params = ", ".join(param["type"]["spelling"] for param in form["params"]) or "void"
        # A second declaration with another type is an error.
        lines.append(f"__typeof__({form['symbol']}) *is_declared_{form['symbol']};")
        lines.append(f"{form['returns']['spelling']} {form['symbol']}({params});")
    for record in (r for r in model["records"] if "_32bit" in r["name"]):
        lines.append(f'_Static_assert(sizeof({record["name"]}) == {record["size"]}, "");')
    assert len(forms) > 150
    macros = ["-D__CUDA_API_VERSION_INTERNAL", "-DNVML_NO_UNVERSIONED_FUNC_DEFS"]
    include = release_toolkit(release, "profiler") / "include"
    source = "\n".join(lines).replace("_32bit", "_v1")
    run(need("gcc"), "-xc", "-fsyntax-only", *macros, "-I", include, "-", input=source)


def test_only_finds_an_added_form_by_its_exact_name(model_of):
    def names(*options):
        return [f["name"] for f in model_of("13.0", "driver,cupti", *options)["functions"]]

    assert names("--only", "cuCtxCreate_v2,cuMemAll?c") == ["cuCtxCreate_v2", "cuMemAlloc"]
    assert names("--only", "cuMemAlloc", "--all-symbols") == ["cuMemAlloc"]
    assert names("--only", "cuMemAlloc_v?", "--all-symbols") == ["cuMemAlloc", "cuMemAlloc_v1"]


def test_a_selection_keeps_whole_families_of_the_table(model_of):
    rows = model_of("13.0", "driver", "--only", "cuMemcpyHtoD")["proc_addresses"]
    assert [(row["version"], row["per_thread"], row["symbol"]) for row in rows] == [
        (2000, False, "cuMemcpyHtoD"),
        (3020, False, "cuMemcpyHtoD_v2"),
        (7000, True, "cuMemcpyHtoD_v2_ptds"),
    ]


def test_show_finds_an_added_form():
    toolkit = release_toolkit("13.0", "profiler")
    answer = cudesc("show", "cuCtxCreate_v3", "--toolkit", toolkit, "--api", "driver").stdout
    assert "CUexecAffinityParam *paramsArray" in answer


def test_added_forms_survive_json(model_of, tmp_path):
    model = model_of("13.0", "driver,runtime,cupti,nvml", "--all-symbols")
    (tmp_path / "in.json").write_text(json.dumps(model))
    again = generate(tmp_path / "out", "--from", tmp_path / "in.json", "--emit", "json")
    assert read_model(again) == model


@pytest.mark.parametrize("release", ["11.8", "12.4", "13.0", "13.5"])
def test_the_table_has_a_row_for_each_symbol(model_of, release):
    model = model_of(release, DRIVER_APIS, "--all-symbols")
    rows = {row["symbol"]: row["version"] for row in model["proc_addresses"]}
    assert len(rows) == len(model["proc_addresses"])
    assert rows == {f["symbol"]: f.get("proc_version") for f in model["functions"]}


def driver_answers(release):
    """The driver's version, and a function that gives cuGetProcAddress's address, or None."""
    driver = ctypes.CDLL(real_driver(release))
    version = ctypes.c_int()
    assert driver.cuDriverGetVersion(ctypes.byref(version)) == 0

    def ask(row, version):
        address = ctypes.c_void_p()
        flags = ctypes.c_uint64(PER_THREAD_STREAM if row["per_thread"] else LEGACY_STREAM)
        family = row["family"].encode()
        driver.cuGetProcAddress_v2(family, ctypes.byref(address), version, flags, None)
        return address.value

    return driver, version.value, ask


@pytest.mark.parametrize("driver_release", DRIVERS)
@pytest.mark.parametrize("release", ["11.8", "12.4", "13.0", "13.5"])
def test_the_real_driver_agrees_with_each_row(model_of, release, driver_release):
    driver, newest, ask = driver_answers(driver_release)
    rows = model_of(release, DRIVER_APIS, "--all-symbols")["proc_addresses"]
    rows = [row for row in rows if row["version"] <= newest]
    assert len(rows) > 500
    for row in rows:
        if row["symbol"] in ABSENT[driver_release]:
            assert ask(row, row["version"]) is None
            continue
        address = ctypes.cast(driver[row["symbol"]], ctypes.c_void_p).value
        assert ask(row, row["version"]) == address, row
        assert ask(row, row["version"] - 1) != address, row
