"""What the parser makes of C: numbers against gcc, names and marks against the stated rules."""

import pytest
from support import FIXTURE_HEADERS, generate, read_tree
from support.witness import assert_gcc_agrees


@pytest.mark.parametrize("header", FIXTURE_HEADERS, ids=lambda path: path.name)
def test_gcc_agrees_with_every_number(header, fixture, tmp_path):
    assert assert_gcc_agrees(fixture(header.name).model, tmp_path, "-I", header.parent) > 0


def test_the_witness_can_fail(fixture, tmp_path):
    records = fixture("records.h")
    records.records["bits"]["fields"][1]["bit_offset"] += 1
    with pytest.raises(AssertionError, match="negative"):
        assert_gcc_agrees(records.model, tmp_path, "-I", FIXTURE_HEADERS[0].parent)


def test_a_name_is_the_first_unversioned_typedef_or_else_the_tag(fixture):
    enums = fixture("enums.h").enums
    assert enums["colour"]["aliases"] == ["colour_v1", "colour_enum"]
    assert (enums["colour"]["tag"], enums["colour"]["spelling"]) == ("colour_enum", "colour")
    assert enums["tag_only"]["spelling"] == "enum tag_only"
    assert enums["no_tag"].get("tag") is None


def test_unnamed_records_are_named_after_their_place(fixture):
    records = fixture("records.h").records
    unspelled = {name for name, record in records.items() if not record.get("spelling")}
    assert unspelled == {
        "shape_as",
        "shape_as_box",
        "shape_anon0",
        "shape_anon0_anon0",
        "shape_margins",
    }


def test_names_that_would_clash_stay_apart(fixture):
    records = fixture("names.h").records
    assert records["twin"]["tag"] == "other_twin"
    assert records["twin_struct"]["spelling"] == "struct twin"
    assert records["outer_part"]["fields"][0]["name"] == "b"
    assert records["outer_part_2"]["fields"][0]["name"] == "a"


def test_the_current_name_of_a_value_wins_wherever_it_stands(fixture):
    values = fixture("enums.h").values
    aliases = {name: value["alias_of"] for name, value in values.items() if value.get("alias_of")}
    assert aliases == {"COLOUR_AMBER": "COLOUR_YELLOW", "COLOUR_LIME": "COLOUR_GREEN"}
    assert {name for name, value in values.items() if value["deprecated"]} == set(aliases)


def test_sentinels_and_flags(fixture):
    described = fixture("enums.h")
    sentinels = {name for name, value in described.values.items() if value["sentinel"]}
    assert sentinels == {"COLOUR_MAX", "OPEN_FORCE_INT"}
    flags = {name for name, enum in described.enums.items() if enum["flags"]}
    assert flags == {"open_flags", "permission"}


def test_members_of_nameless_enums_are_constants(fixture):
    assert set(fixture("enums.h").constants) == {
        f"NAMELESS_{x}" for x in ("SMALL", "LARGE", "WIDE")
    }


def test_every_macro_that_is_a_constant_is_taken(fixture):
    described = fixture("constants.h")
    assert " ".join(described.constants) == (
        "ALL_ONES DEFAULT_STREAM ENDLESS FAVOURITE_LEVEL GREETING HIGH_BIT LAST_ADDRESS "
        "LAST_OFFSET LEAST LETTER NARROWED NEGATIVE NO_DEVICE PLAIN REDEFINED REQUEST_SIZE "
        "REQUEST_USED_SIZE SHIFTED TENTH THIRD"
    )
    assert described.constants["DEFAULT_STREAM"]["type"]["spelling"] == "stream"
    assert described.constants["FAVOURITE_LEVEL"]["type"]["kind"] == "enum"
    assert described.warnings == ""


def test_macros_that_name_types(fixture):
    described = fixture("constants.h")
    assert "request_type" in described.records["request"]["aliases"]
    assert described.typedefs["handle_type"]["type"]["spelling"] == "stream"


def test_symbols_follow_the_preprocessor_and_not_a_suffix(fixture):
    symbols = {name: item["symbol"] for name, item in fixture("constants.h").functions.items()}
    assert symbols == {
        "open_stream": "open_stream_v2",
        "close_stream": "close_stream",
        "close_stream_v2": "close_stream_v2",
    }


def test_an_inline_wrapper_of_a_versioned_symbol_is_its_name(describe):
    described = describe(
        "int __link_13_0(int x);\nstatic inline int link(int x) { return __link_13_0(x); }\n"
    )
    assert [(f["name"], f["symbol"]) for f in described.functions.values()] == [
        ("link", "__link_13_0")
    ]


def test_functions(fixture):
    functions = fixture("functions.h").functions
    assert functions["relabelled"]["symbol"] == "relabelled_v3"
    spellings = [param["type"]["spelling"] for param in functions["array_parameters"]["params"]]
    assert spellings == ["const float *", "int *", "const float (*)[4]"]
    deprecated = {name for name, function in functions.items() if function["deprecated"]}
    assert deprecated == {"old_by_attribute", "old_by_comment"}


def test_types_stop_at_the_standard_names(fixture, tmp_path):
    assert fixture("functions.h").records["FILE"]["fields"] == []
    fixture("records.h")
    text = (tmp_path / "out/cudesc.json").read_text()
    assert "uint64_t" in text and "__uint64_t" not in text and "/" not in text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("static int counter;", "counter"),
        ("static inline int twice(int x) { return 2 * x; }", "twice"),
        ("__attribute__((ms_abi)) int foreign(int);", "foreign"),
        ("int unprototyped();", "unprototyped"),
        ("struct s { _Complex double wave; };", "wave"),
        ("struct s { _Atomic int shared; };", "shared"),
        ("typedef float lanes __attribute__((vector_size(16)));", "lanes"),
        ("struct s { int größe; int kept; };", "größe"),
        ("int cost$(void);", "cost$"),
        ("#define INITIALISER {0, 1}", "INITIALISER"),
        ("#define OPEN (1 +", "OPEN"),
        ("#define WHEN __TIME__", "WHEN"),
        ('#define WIDE L"text"', "WIDE"),
        ('#define HOLED "a\\0b"', "HOLED"),
        ("#define HUGE ((__int128)1 << 100)", "HUGE"),
        ("int call(void);\n#define CALLED call()", "CALLED"),
        ("int old(void), new(void);\n#define old new", "old"),
    ],
)
def test_what_cannot_be_represented_is_named_in_a_warning(describe, text, name):
    described = describe(f"#define BEFORE 1\n{text}\n#define AFTER 2\n")
    assert name in described.warnings and "warning" in described.warnings
    assert {name: c["value"] for name, c in described.constants.items()} == {
        "BEFORE": 1,
        "AFTER": 2,
    }


def test_a_warning_has_the_file_and_line(describe):
    assert "input.h:3: " in describe("\n\nstatic int counter;\n").warnings


def test_odd_macros_leave_their_neighbours_alone(describe):
    odd = ["BEGIN {", "END }", "CLOSE )", "INDIRECT BEGIN", "TWO 1, 2", "HALF '", "SEMI 1;"]
    odd += ["LOOP LOOP", "PING PONG", "PONG PING", "static", "const", "KEYWORD struct", "HASH #"]
    text = "".join(f"#define {line}\n#define GOOD_{i} {i}\n" for i, line in enumerate(odd))
    constants = describe(text).constants
    assert {name: c["value"] for name, c in constants.items()} == {
        f"GOOD_{i}": i for i in range(len(odd))
    }


def test_defines_and_include_folders(describe, tmp_path):
    (tmp_path / "in clude").mkdir()
    (tmp_path / "in clude/other.h").write_text("struct used { char c[N]; }; struct unused {};")
    described = describe(
        "#include <other.h>\nstruct mine { struct used u; };", "-I", tmp_path / "in clude", "-DN=7"
    )
    assert {name: r["size"] for name, r in described.records.items()} == {"mine": 7, "used": 7}
    assert (described.model["defines"], described.model["headers"]) == (["N=7"], ["input.h"])


def test_a_header_that_uses_cuda_brings_only_what_it_needs(describe, toolkit):
    described = describe(
        "#include <cuda.h>\ntypedef CUlimit my_limit;\nCUresult start(void);", "--toolkit", toolkit
    )
    assert {name: e["api"] for name, e in described.enums.items()} == {
        "CUlimit": "driver",
        "CUresult": "driver",
    }
    assert list(described.functions) == ["start"]


def test_a_header_that_only_includes_others_draws_a_warning(describe):
    assert "declares nothing itself" in describe("#include <time.h>").warnings


def test_a_word_that_starts_with_flag_names_no_flags(describe):
    enums = describe("enum Flagship { A = 1, B }; enum ShipFlags { C = 1, D };").enums
    assert (enums["Flagship"]["flags"], enums["ShipFlags"]["flags"]) == (False, True)


def test_an_atomic_unnamed_record_reads_back(describe, tmp_path):
    describe("struct s { _Atomic(struct { char c[4]; }) a; };")
    generate(tmp_path / "again", "--from", tmp_path / "out/cudesc.json", "--emit=json")
    assert read_tree(tmp_path / "again") == read_tree(tmp_path / "out")
