"""What NVIDIA deprecates in other ways than by an attribute or the declaration's own comment."""

import re

import pytest
from support import by_name, generate, read_model, run


def deprecated(items):
    return {item["name"] for item in items if item["deprecated"]}


def test_a_group_that_is_deprecated_whole(describe):
    text = """int before(void);
              /** \\defgroup OLD Old
               * This API was deprecated in release 2. @{ */
              int first(void);
              /** @{ */
              int inner(void);
              /** @} */
              int last(void);
              /** @} */
              /** \\defgroup NEXT Next
               * This API will be deprecated. @{ */
              int after(void);"""
    assert deprecated(describe(text).model["functions"]) == {"first", "inner", "last"}


def test_cupti_event_and_metric_calls(cuda_model, toolkit):
    text = "".join((toolkit / f"include/cupti_{x}.h").read_text() for x in ("events", "metrics"))
    calls = set(re.findall(r"CUPTIAPI (cupti\w+)", text))
    assert len(calls) > 40 and calls <= deprecated(cuda_model["functions"])
    assert not by_name(cuda_model["functions"])["cuptiSubscribe"]["deprecated"]


def test_old_activity_records(cuda_model):
    kernels = {f"CUpti_ActivityKernel{n}" for n in ("", *range(2, 11))}
    assert kernels - deprecated(cuda_model["records"]) == {"CUpti_ActivityKernel10"}


def test_cudnn_agrees_with_gcc(toolkit, tmp_path):
    if not (toolkit / "include/cudnn.h").is_file():
        pytest.skip("the toolkit has no cuDNN")
    model = read_model(generate(tmp_path, "--toolkit", toolkit, "--api=cudnn", "--emit=json"))
    uses = "".join(f"(void){function['name']};\n" for function in model["functions"])
    (tmp_path / "uses.c").write_text("#include <cudnn.h>\nvoid f(void) {\n" + uses + "}\n")
    flags = ["-fsyntax-only", "-DCUDNN_WARN_DEPRECATED", "-I", toolkit / "include"]
    warnings = run("gcc", *flags, tmp_path / "uses.c").stderr
    expected = set(re.findall(r"uses.c:.* warning: \W(\w+)\W is deprecated", warnings))
    assert len(expected) > 100 and deprecated(model["functions"]) == expected


def test_a_record_whose_comment_names_its_successor(describe):
    text = """/** This activity record is a copy. Copies are now
               * reported using the second. */
              struct first { int a; };
              /** This activity record is a copy. */
              struct second { int a; };"""
    assert deprecated(describe(text).model["records"]) == {"first"}
