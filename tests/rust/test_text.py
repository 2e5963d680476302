"""Comments and strings stay text: rustdoc shows the same words, and a string has the same bytes."""

import json
import random
import re

from support import ROOT, read_model
from support.rust import rendered_docs

PIECES = [
    *"\\`*_[]()<>&~|#+-=:!.,'\"{}@$%^/",
    *["```", "~~~", "---", "***", "===", "1.", "2)", "- ", "[ ]", "[^1]", "[a]: b", "*/", "//"],
    *["<b>", "</div>", "<!--", "&amp;", "![a](b)", "http://a.org/b_c", "https://", "a@b.org"],
    *["word", "a_b", "é", "日本", "\u00a0", "\u2028", "\u202e", "@ITEMS@", "panic!()", "x" * 95],
    *[" "] * 20,
    *["\n", "\n\n", "\n    ", "\n- "] * 2,
]
TYPESET = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "\u202e": " "})


def words(text):
    return text.translate(TYPESET).split()


def test_random_docs_render_to_their_own_words(crate_of, make_crate, tmp_path):
    model = read_model(
        crate_of("".join(f"#define C{n} {n}\n" for n in range(1000)), "--emit=json").folder
    )
    chance = random.Random(1)
    for constant in model["constants"]:
        constant["doc"] = "".join(chance.choices(PIECES, k=chance.randrange(40))) + "end"
    (tmp_path / "model.json").write_text(json.dumps(model))
    crate = make_crate("--from", tmp_path / "model.json", "--emit=json")
    docs = crate.check_with_cargo()
    for constant in read_model(crate.folder)["constants"]:
        page = (docs / f"constant.{constant['name']}.html").read_text()
        without_bullets = re.sub(r"^- ", "", constant["doc"].translate(TYPESET), flags=re.M)
        assert words(rendered_docs(page)[0]) == words(without_bullets), constant["doc"]


def test_markup_in_a_header(make_crate):
    docs = make_crate("--header", ROOT / "tests/headers/docs.h").check_with_cargo()
    (text,) = rendered_docs((docs / "fn.awkward.html").read_text())
    for piece in ("*/", "C:\\temp\\new ??/", "[link](nowhere)", "<script>alert(1)</script> `tick"):
        assert piece in text
    assert 'panic!("not a test");' in text


def test_comments_on_members_and_bytes_that_are_not_text(crate_of):
    comment = b"/** caf\xe9 \x01\x7f\x0c a\rb \xe2\x80\xae ``` ]} */"
    header = b"""
        # enum e { # A };
        # struct s { # int field; # int bits : 2; };
        # int f(# int parameter);
    """
    crate_of(header.replace(b"#", b"\n" + comment + b"\n"), "--rust-enum=e").check_with_cargo()


def test_strings_keep_their_bytes(crate_of):
    data = bytes(range(1, 128)) + "é\u202e*/@ITEMS@".encode()
    escaped = "".join(f"\\{byte:03o}" for byte in data)
    crate = crate_of(f'#define TEXT "{escaped}"')
    crate.check_with_cargo()
    assert crate.run('fn main() { print!("{:?}", api::TEXT.to_bytes()); }') == str(list(data))
