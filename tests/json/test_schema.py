"""The JSON Schema takes what cudesc writes, and fails what it would not."""

import json
import sys

import pytest
from jsonschema import Draft202012Validator
from support import FIXTURE_HEADERS, ROOT, generate, read_model, run
from support.documents import ABSENT, changed, frozen, frozen_merged, json_bytes

SCHEMA = json.loads((ROOT / "schema" / "cudesc.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
MERGED_TEXT = (ROOT / "schema" / "cudesc-2.schema.json").read_text(encoding="utf-8")
MERGED_VALIDATOR = Draft202012Validator(json.loads(MERGED_TEXT))


def test_the_schemas_are_schemas():
    Draft202012Validator.check_schema(SCHEMA)
    Draft202012Validator.check_schema(MERGED_VALIDATOR.schema)


def test_the_second_schema_follows_the_first():
    derived = run(sys.executable, ROOT / "scripts" / "schema.py").stdout
    assert derived == MERGED_TEXT, "run scripts/schema.py >schema/cudesc-2.schema.json"


def test_the_frozen_file_is_valid():
    VALIDATOR.validate(frozen())
    MERGED_VALIDATOR.validate(frozen_merged())


def test_merged_releases_are_valid(tmp_path):
    options = ["--release", "11.8,13.0", "--target", "all", "--only", "cuMemAlloc*,CUDA_VERSION"]
    MERGED_VALIDATOR.validate(json.loads(json_bytes(tmp_path, *options)))


def test_merged_targets_are_valid(tmp_path):
    options = ["--header", ROOT / "tests" / "headers" / "values.h", "--target"]
    merged = json_bytes(tmp_path, *options, "x86_64-linux-gnu,aarch64-linux-gnu")
    MERGED_VALIDATOR.validate(json.loads(merged))


def test_the_toolkit_is_valid(cuda_model):
    VALIDATOR.validate(cuda_model)


@pytest.mark.parametrize("header", FIXTURE_HEADERS, ids=lambda header: header.name)
def test_a_fixture_header_is_valid(tmp_path, header):
    VALIDATOR.validate(read_model(generate(tmp_path, "--header", header, "--emit", "json")))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("schema", 2),
        ("extra", 1),
        ("records", ABSENT),
        ("toolkit.version", 13),
        ("enums.Shape.name", "two words"),
        ("enums.Shape.size", 3),
        ("enums.Shape.signed", ABSENT),
        ("enums.Shape.values.0.value", 2**53),
        ("enums.Shape.values.0.value", "7"),
        ("enums.Shape.values.0.value", 0.5),
        ("enums.Shape.values.0.sentinal", True),
        ("enums.Shape.values.0.value_type", "double"),
        ("records.Point.kind", "class"),
        ("records.Point.size", ABSENT),
        ("records.Point.align", 3),
        ("records.Point.fields.x.offset", -8),
        ("records.Point.fields.x.offset", ABSENT),
        ("records.Point.fields.x.bit_width", 3),
        ("records.Point.fields.x.type.kind", "pointer"),
        ("records.Point.fields.x.type.kind", "int"),
        ("records.Point.fields.x.type.spelling", ABSENT),
        ("records.Point.fields.x.type.signed", True),
        ("typedefs.Handle.type.pointee", ABSENT),
        ("typedefs.Handle.type.pointee.name", ABSENT),
        ("typedefs.Visit.type.pointee.params", ABSENT),
        ("functions.draw.symbol", None),
        ("functions.draw.params.0.offset", 0),
        ("functions.draw.params.0.direction", "up"),
        ("constants.DRAW_FILL.value", "one"),
        ("constants.RATIO.value", "0.1"),
        ("constants.GREETING.value", 1),
        ("callbacks.0.domain", "nvtx"),
        ("callbacks.0.params", ABSENT),
    ],
)
def test_a_wrong_document_fails(path, value):
    assert not VALIDATOR.is_valid(changed(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("schema", 1),
        ("target", "x86_64-linux-gnu"),
        ("editions", []),
        ("editions.0.release", "newest"),
        ("editions.0.target", ABSENT),
        ("enums.0.targets", ABSENT),
        ("enums.0.releases", []),
        ("enums.0.releases", [13]),
        ("enums.0.values.0.releases", ["13.0"]),
        ("callbacks.0.targets", "x86_64-linux-gnu"),
        ("records.0.align", 3),
    ],
)
def test_a_wrong_merged_document_fails(path, value):
    assert not MERGED_VALIDATOR.is_valid(changed(path, value, frozen_merged()))
