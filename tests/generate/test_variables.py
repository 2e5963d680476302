"""Exported variables, `static const` values and initialiser macros. gcc checks each value."""

import json
import random

import pytest
from support import ROOT, by_name, cudesc, generate, read_model
from support.witness import assert_gcc_agrees


def test_each_kind_is_found(fixture):
    described = fixture("values.h")
    found = described.variables
    symbols = {name: item["symbol"] for name, item in found.items() if item["storage"] == "extern"}
    assert symbols == {
        "usual_descriptor": "usual_descriptor",
        "call_count": "call_count",
        "shade_names": "shade_names",
        "renamed_codec": "renamed_codec_v2",
    }
    macros = {name: v["type"]["name"] for name, v in found.items() if v["storage"] == "macro"}
    assert macros == {
        "NET_CONFIG_INITIALIZER": "net_config_t",
        "FRESH_HEADER": "sized_header",
        "NO_CODEC": "codec_id",
    }
    assert found["first_codec"]["aliases"] == ["usual_codec"]
    assert found["first_codec"]["doc"] == "The first codec."
    assert described.warnings == ""


def test_the_witness_can_fail(fixture, tmp_path):
    described = fixture("values.h")
    del described.variables["by_name"]["value"]["after"]
    with pytest.raises(AssertionError, match="by_name.after"):
        assert_gcc_agrees(described.model, tmp_path, "-I", ROOT / "tests/headers")


def test_only_brings_a_variables_type(fixture):
    described = fixture("values.h", "--only=usual_codec")
    assert (list(described.variables), list(described.records)) == (["first_codec"], ["codec_id"])


@pytest.mark.parametrize(
    "text",
    [
        "static int it = 1;",
        "int it = 1;",
        "extern _Thread_local int it;",
        "extern int other; static int *const it = &other;",
        'static const char *const it = "text" + 1;',
        "static const int it[4][4] = {[1 ... 2] = {5}};",
        "static const long double it = 1;",
        "static const char it[70000] = {[69999] = 1};",
        "struct s { int größe, b; }; static const struct s it = {1};",
        "#define it {1, 2}",
        "typedef struct { int a; } it_t;\n#define it {1, 2}",
        'typedef struct { int a; } it_t;\n#define it {"text"}',
        "typedef struct { int a; } it_t;\n#define it {undeclared}",
    ],
)
def test_a_value_that_cannot_be_known_is_named_in_a_warning(describe, text):
    described = describe(text + "\n")
    assert " it is left out" in described.warnings and "it" not in described.variables


SHAPE = """
struct inner { char a; short b[2]; };
struct outer { int x; struct inner in[2]; union { float f; struct { int p, q; }; }; long z : 5; };
"""
# Where a designator may point, and how many more numbers fit after the one that it takes.
PLACES = {
    ".x": 9,
    ".in": 8,
    ".in[0].b": 7,
    ".in[1]": 5,
    ".in[1].b[1]": 3,
    ".f": 1,
    ".p": 2,
    ".z": 0,
}


def test_random_designators_with_braces_left_out(describe, tmp_path):
    chance = random.Random(1)
    lines = []
    for number in range(100):
        items = []
        for place in chance.sample(list(PLACES), chance.randint(1, 3)):
            more = chance.randint(0, max(PLACES[place] - 1, 0))
            items += [
                f"{place} = {chance.randint(-99, 99)}",
                *map(str, chance.sample(range(99), more)),
            ]
        lines.append(f"static const struct outer v{number} = {{{', '.join(items)}}};\n")
    described = describe(SHAPE + "".join(lines))
    assert len(described.variables) == 100
    assert_gcc_agrees(described.model, tmp_path, "-I", tmp_path)


def test_nccl_initialisers(toolkit, tmp_path):
    if not (toolkit / "include/nccl.h").is_file():
        pytest.skip("the toolkit has no NCCL")
    model = read_model(generate(tmp_path, "--toolkit", toolkit, "--api=nccl", "--emit=json"))
    assert by_name(model["variables"])["NCCL_CONFIG_INITIALIZER"]["value"]["magic"] == 0xCAFEBEEF
    assert_gcc_agrees(model, tmp_path, "-I", toolkit / "include")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("wrapped", 256, "value"),
        ("primes", [1] * 6, "does not fit"),
        ("greeting", "x" * 20, "does not fit"),
        ("first_codec", {"hihg": 1}, "not a value of"),
        ("first_codec", [1], "value"),
        ("by_name", {"level": 8}, "3 bits"),
        ("by_name", {"anon0": {"small": 1, "wide": 1}}, "not a value of"),
        ("third", None, "value"),
    ],
)
def test_a_value_in_json_must_fit_its_type(fixture, tmp_path, name, value, cause):
    described = fixture("values.h")
    described.variables[name]["value"] = value
    (tmp_path / "bad.json").write_text(json.dumps(described.model))
    result = cudesc("generate", "--from", tmp_path / "bad.json", "-o", tmp_path / "no", status=2)
    assert cause in result.stderr and "variables" in result.stderr


def test_a_macro_hides_a_variable_of_its_name(describe):
    described = describe("static const int limit = 1;\n#define limit 2\n")
    assert (described.constants["limit"]["value"], described.variables) == (2, {})


def test_a_const_that_the_header_defines_is_a_value_even_without_static(describe):
    variables = describe("const int a = 1; extern const int b; const int b = 2;").variables
    assert [(v["storage"], v["value"]) for v in variables.values()] == [
        ("static", 1),
        ("static", 2),
    ]
