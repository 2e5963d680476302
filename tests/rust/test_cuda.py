"""What a program sees of the crate for CUDA. The programs are in cuda/."""

import re
from pathlib import Path

import pytest
from support import CUDESC, ROOT, run
from support.rust import assert_gcc_agrees_with_rust, rendered_docs

CLOSED = ["cudaLimit", "cudaFuncAttribute", "cudaMemcpyKind", "cudaError", "CUctx_flags"]
PROGRAMS = sorted((Path(__file__).parent / "cuda").glob("*.rs"))


@pytest.fixture(scope="module")
def crate(make_crate, toolkit):
    return make_crate("--toolkit", toolkit, *(f"--rust-enum={name}" for name in CLOSED))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.stem)
def test_program(crate, toolkit, program):
    libraries = [next(toolkit.glob(f"lib*/lib{name}.so.13")) for name in ("cudart", "cupti")]
    linked = [*libraries, f"-Wl,-rpath,{libraries[0].parent}"]
    crate.test(program, *(f"-Clink-arg={word}" for word in linked))


def test_every_name_is_at_the_root_with_the_value_that_gcc_gives(crate, toolkit):
    assert assert_gcc_agrees_with_rust(crate, f"-I{toolkit}/include") > 3510 + 2 * 1400


@pytest.mark.parametrize("marker", ["Send", "Sync"])
def test_parameter_struct_stays_on_its_thread(crate, marker):
    check = f"fn is<T: {marker}>() {{}} is::<dim3>(); is::<table::Driver>();"
    crate.compile(f"use api::*; fn main() {{ {check} }}")
    refusal = crate.refusal(f"{check} is::<cudaGraphAddMemcpyNode_v10000_params_st>();")
    assert "between threads safely" in refusal


def test_attribute_of_the_wrong_type_or_enum_is_refused(crate):
    call = "unsafe {{ attribute::cuDeviceGetGraphMemAttribute(0, attribute::{}).unwrap() }};"
    high = call.format("CU_GRAPH_MEM_ATTR_USED_MEM_HIGH")
    assert "expected `u32`, found `u64`" in crate.refusal(f"let _: u32 = {high}")
    assert "mismatched types" in crate.refusal(call.format("CU_LIMIT_STACK_SIZE"))


def test_reference_types_in_source_and_in_rustdoc(make_crate, toolkit):
    opened = ["CUgraphMem_attribute", "cudaMemRangeAttribute"]
    closed = ["cudaLimit", "cudaFuncAttribute"]
    record = "cudaGraphAddMemcpyNode_v10000_params_st"
    options = [f"--only={name}" for name in (*opened, *closed, record)]
    crate = make_crate("--toolkit", toolkit, *options, f"--rust-enum={','.join(closed)}")
    docs = crate.check_with_cargo()
    enums = (crate.root.parent / "enums.rs").read_text()
    for name, count in zip(opened, (4, 8), strict=True):
        assert re.search(rf"#\[repr\(transparent\)]\n.*\npub struct {name}\(pub c_uint\);", enums)
        page = docs / f"struct.{name}.html"
        constants = page.read_text().split('id="trait-implementations"')[0]
        each = [rendered_docs(part) for part in constants.split('id="associatedconstant.')[1:]]
        assert len(each) == count
        assert all(len(texts[0].split()) > 3 and "<" not in texts[0] for texts in each)
    for name in closed:
        assert re.search(rf"#\[repr\(u32\)]\n.*\npub enum {name} {{", enums)
    records = (crate.root.parent / "records.rs").read_text()
    assert re.search(rf"#\[repr\(C\)]\npub struct {record} {{\n(    pub .*\n){{5}}}}", records)


def test_live_program_builds_and_starts(tmp_path, toolkit, monkeypatch):
    for name, value in {"CUDESC": CUDESC, "CUDA_HOME": toolkit, "RUSTC": "clippy-driver"}.items():
        monkeypatch.setenv(name, str(value))
    run(ROOT / "tests/live/rust/build.sh", tmp_path)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert run(tmp_path / "cudesc-live-rust", status=77).stdout == "no GPU\n"


def test_the_manuals_examples(crate):
    manual = (ROOT / "docs" / "rust.md").read_text()
    examples, in_cargo = manual.split("## In a Cargo build")
    blocks = re.findall(r"```rust\n(.*?)```", examples, re.DOTALL)
    assert blocks
    body = "".join(f"{{ {block} }}" for block in blocks)
    crate.run(f"#![allow(unused)] use api::*; fn main() {{ {body} }}")
    for path in ("dependency/Cargo.toml", "build_script/build.rs", "build_script/src/main.rs"):
        assert (ROOT / f"tests/consumers/cargo_{path}").read_text() in in_cargo
