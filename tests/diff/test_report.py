"""The report as a person reads it, and the command's ways."""

import re

import pytest
from support import cudesc, generate
from support.documents import FROZEN, changed, save
from support.terminal import on_terminal


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    fields = "".join(f"int f{i};" for i in range(67))
    for side, first, extra in [("old", "", ""), ("new", "int first;", ", B")]:
        header = folder / "a.h"
        header.write_text(
            f"enum e {{ A {extra} }}; struct s {{ {first} {fields} }}; void use(struct s *);"
        )
        generate(folder / side, "--header", header, "--emit", "json")
    return folder


def test_totals_lead_breaking_changes_follow_and_repetition_is_folded(folder):
    assert cudesc("diff", "old/cudesc.json", "new/cudesc.json", status=1, cwd=folder).stdout == (
        "old/cudesc.json -> new/cudesc.json: 70 breaking changes, 1 compatible\n"
        "0 for source that is built again, 70 for a binary that is already built\n"
        "\n"
        "             removed   broken  changed    added\n"
        "  enums            0        0        1        0\n"
        "  records          0        1        0        0\n"
        "  functions        0        1        0        0\n"
        "\n"
        "Breaking\n"
        "  record s\n"
        "    size changed: 268 -> 272 [binary]\n"
        "    field first added (int) [binary]\n"
        "    67 fields moved [binary]: f0 (0 -> 4), f1 (4 -> 8), f2 (8 -> 12) and 64 more\n"
        "    function use affected [binary]\n"
        "\n"
        "Compatible\n"
        "  enum e\n"
        "    enumerator B added (1)\n"
    )


def test_no_changes():
    assert cudesc("diff", FROZEN, FROZEN).stdout.endswith(": no changes\n")


def test_colour_is_for_a_terminal_that_wants_it(folder):
    command = ["diff", folder / "old" / "cudesc.json", folder / "new" / "cudesc.json"]
    plain = cudesc(*command, status=1).stdout
    coloured = on_terminal(*command)
    assert "\033[31m" in coloured
    assert re.sub("\033\\[\\d+m", "", coloured) == plain
    assert on_terminal(*command, NO_COLOR="1") == on_terminal(*command, TERM="dumb") == plain
    assert "\033" not in on_terminal(*command, "--json")


def test_unlike_targets_are_pointed_out(tmp_path):
    other = save(tmp_path / "arm.json", changed("target", "aarch64-unknown-linux-gnu"))
    assert "different targets" in cudesc("diff", FROZEN, other).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([FROZEN], "OLD and NEW"),
        ([FROZEN, FROZEN, FROZEN], "OLD and NEW"),
        ([FROZEN, "missing"], "missing"),
        ([FROZEN, FROZEN.parent], str(FROZEN.parent)),
        ([FROZEN, FROZEN, "--only", "nothing"], "'nothing' matches nothing on either side"),
        ([FROZEN, FROZEN, "--api", "nonsense"], "nonsense"),
        ([FROZEN, FROZEN, "--frobnicate"], "--frobnicate"),
    ],
)
def test_bad_usage(arguments, message):
    result = cudesc("diff", *arguments, status=2)
    assert message in result.stderr
    assert not result.stdout


def test_help_fits_a_screen_and_ends_with_examples():
    lines = cudesc("diff", "--help").stdout.splitlines()
    assert len(lines) <= 24 and max(map(len, lines)) <= 80
    assert lines[-1].startswith("  cudesc diff ")
