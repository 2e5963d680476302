"""Which comment belongs to which declaration, and what is left of it."""

import pytest

DRAW = """\
Draws with tool on a pen_st.

The version is <major>.<minor>, and type::member stays. Write to me@example.org.

- one item that goes on
- another & the last

    if (a < b) {
        draw(&tool, "\\n");
    }

- Mood | Ink
- calm | blue

Parameters:

- tool: what draws
- times: how often

Returns: MOOD_CALM, MOOD_GLAD

See also: the group"""


def docs(items):
    return {item["name"]: item.get("doc") for item in items}


def test_each_member_has_its_own_comment_and_no_neighbours(fixture):
    described = fixture("docs.h")
    assert docs(described.values.values()) == {
        "MOOD_CALM": "Before.",
        "MOOD_GLAD": "After, on two lines.",
        "MOOD_BLANK": None,
        "MOOD_WARY": "With slashes, twice.",
        "MOOD_KEEN": "With a mark.",
        "MOOD_MAX": None,
    }
    assert described.records["pen"]["doc"] == "A pen for lines."
    assert docs(described.records["pen"]["fields"]) == {
        "width": "In dots.",
        "length": None,
        "ink": None,
        "paper": "Only the paper's.",
    }
    assert not described.typedefs["undocumented"].get("doc")


def test_markup_goes_and_an_if_does_not_take_the_comment(fixture):
    functions = fixture("docs.h").functions
    assert functions["draw"]["doc"] == DRAW
    assert not functions["after_draw"].get("doc")


def test_text_stays_text(fixture):
    doc = fixture("docs.h").functions["awkward"]["doc"]
    assert r'*/ "quoted" C:\temp\new ??/ [link](nowhere) {braces} %s @MARKER@ café' in doc
    assert '\n    panic!("not a test");\n' in doc


@pytest.mark.parametrize(
    ("comment", "doc"),
    [
        ('/** See \\ref f(int, char) "the other". */', "See the other."),
        ("/** See \\ref ::f and \\p x. */", "See f and x."),
        ("/** a <b and c> d */", "a <b and c> d"),
        ("/** bell\a and\ttab \u202e turn */", "bell and tab turn"),
        ("/** \\deprecated Use g. */", "Deprecated: Use g."),
        ("/** \\code never closed */", "    never closed"),
        ("/** 2 &times; 3 */", "2 \u00d7 3"),
        ("/** Use:\n * ~~~\n * f();\n * ~~~\n */", "Use:\n\n    f();"),
        ("/**\r * One\r * line.\r */", "One line."),
        ("/** \\note */", None),
        ("/**/", None),
        ("/*********/", None),
        ("/* plain */", None),
    ],
)
def test_cleaning(describe, comment, doc):
    assert describe(f"{comment}\nint f(void);").functions["f"].get("doc") == doc


def test_no_docs_keeps_what_comments_say_of_deprecation(fixture, tmp_path):
    assert fixture("enums.h", "--no-docs").values["COLOUR_AMBER"]["deprecated"]
    assert "Stop" not in (tmp_path / "out/cudesc.json").read_text()


@pytest.mark.parametrize(
    ("comment", "of_a_record", "of_a_value"),
    [
        ("\\brief A pen. (deprecated in 2.0)", True, True),
        ("A pen.\n *\n * Structure deprecated in 2.0: take a brush.", True, True),
        ("A pen\n * Deprecated, do not use.", True, True),
        ("A pen.\n *\n * - quill (deprecated)", False, True),
        ("This replaces the quill, which is deprecated", False, False),
    ],
)
def test_wordings_of_deprecation(describe, comment, of_a_record, of_a_value):
    described = describe(
        f"/** {comment} */ struct s {{ int a; }}; enum e {{ /** {comment} */ A }};"
    )
    assert described.records["s"]["deprecated"] == of_a_record
    assert described.values["A"]["deprecated"] == of_a_value
