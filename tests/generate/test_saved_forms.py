"""A header gives the same bytes however and wherever it was saved."""

import pytest
from support import FIXTURE_HEADERS, generate, read_tree

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "latin-1": lambda text: text.encode("latin-1"),
    "no final newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace(";\n", "; \t\n").encode(),
}
NAMES = ["constants.h", "docs.h", "enums.h"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", NAMES)
def test_same_output(tmp_path, name, form):
    clean = FIXTURE_HEADERS[0].parent / name
    saved = tmp_path / "My Documents/größe (2)" / name
    saved.parent.mkdir(parents=True)
    saved.write_bytes(FORMS[form](clean.read_text(encoding="utf-8")))
    expected = read_tree(generate(tmp_path / "clean", "--header", clean))
    assert read_tree(generate(tmp_path / "naïve out", "--header", saved)) == expected


def test_a_doc_comment_right_after_a_byte_order_mark(describe):
    assert describe(b"\xef\xbb\xbf/** One. */\nint f(void);").functions["f"]["doc"] == "One."
