"""The JSON Schema takes what cudesc writes, and fails what it would not."""

import json

import pytest
from jsonschema import Draft202012Validator
from support import FIXTURE_HEADERS, ROOT, generate, read_model
from support.documents import ABSENT, changed, frozen

SCHEMA = json.loads((ROOT / "schema" / "cudesc.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def test_the_schema_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)


def test_the_frozen_file_is_valid():
    VALIDATOR.validate(frozen())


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
