"""Every name that gcc sees declared in a header is in the model or in a warning.

The exceptions are those of docs/generate.md: macros that have parameters, are empty or hold only
attributes, and the standard integer types."""

import re
from pathlib import Path

import pytest
from support import FIXTURE_HEADERS, cudesc, need, read_model, run
from support.random_header import Header

SYSTEM_NAMES = """
    aio.h dirent.h dlfcn.h elf.h fcntl.h fenv.h fts.h getopt.h glob.h inttypes.h link.h locale.h
    malloc.h netdb.h netinet/in.h netinet/tcp.h obstack.h regex.h resolv.h search.h signal.h
    stdio.h stdlib.h threads.h time.h ucontext.h unistd.h wchar.h net/if.h linux/bpf.h
    linux/input.h linux/perf_event.h linux/swab.h linux/videodev2.h jansson.h
"""
STANDARD_TYPES = r"u?int(8|16|32|64|ptr)_t|s?size_t|ptrdiff_t|wchar_t|va_list|max_align_t"
BUILT_INTO_GCC = {"__va_list_tag"}
DECORATION = (
    r"\s*(\b(__attribute__|extern|static|const|volatile|_*inline_*|_*restrict)\b\s*(\(.*\))?\s*)*"
)
DWARF_TAGS = "enumerator|enumeration_type|structure_type|union_type|typedef|variable"


def lines_of(header):
    """Each line of the preprocessed header, and whether it is the header's own."""
    is_own = False
    for line in run("gcc", "-E", "-dD", "-xc", header).stdout.splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            is_own = marker[1] == str(header)
        else:
            yield line, is_own


def macros_of(header, lines, folder):
    names = set()
    for line, is_own in lines:
        if directive := re.match(r"#(define|undef) (\w+)( |$)", line):
            if directive[1] == "undef":
                names.discard(directive[2])
            elif is_own:
                names.add(directive[2])
    uses = "".join(f'@ "{name}" {name}\n' for name in names)
    (folder / "uses.c").write_text(f'#include "{header}"\n{uses}')
    expanded = run("gcc", "-E", "-P", "-w", folder / "uses.c").stdout
    found = re.findall(r'^@ "(\w+)"(.*)', expanded, re.MULTILINE)
    return {name for name, text in found if not re.fullmatch(DECORATION, text)}


def declarations_of(lines, folder):
    """From gcc's list of prototypes and its debug information, which both give lines."""
    code = "".join(("" if line.startswith("#") else line) + "\n" for line, _ in lines)
    (folder / "code.c").write_text(code)
    keep = ["-fno-eliminate-unused-debug-types", "-fno-eliminate-unused-debug-symbols"]
    run("gcc", "-w", "-g", *keep, "-aux-info", "list", "-c", "code.c", cwd=folder)
    found = []
    prototype = r"^/\* code.c:(\d+):.*?\*/ .*?\b(\w+) \((?!\*)"
    found += re.findall(prototype, (folder / "list").read_text(), re.MULTILINE)
    line = None
    dump = run(need("readelf"), "--debug-dump=info", folder / "code.o").stdout
    for level, entry in re.findall(r"^ <(\d+)>(.*(?:\n    .*)*)", dump, re.MULTILINE):
        if level == "1":
            place = re.search(r"DW_AT_decl_line *: (\d+)", entry)
            line = place[1] if place and "DW_TAG_subprogram" not in entry else None
        name = re.search(r"DW_AT_name *:.* (\w+)$", entry, re.MULTILINE)
        if line and name and re.search(rf"DW_TAG_({DWARF_TAGS})\b", entry):
            found.append((line, name[1]))
    return {name for line, name in found if lines[int(line) - 1][1]}


def names_in(model):
    for table in ("enums", "records", "typedefs", "functions", "constants", "variables"):
        for item in model.get(table, ()):
            yield from (item["name"], item.get("tag"), item.get("symbol"), *item.get("aliases", ()))
            yield from (value["name"] for value in item.get("values", ()))


def assert_nothing_is_lost(header, folder):
    lines = list(lines_of(header))
    declared = macros_of(header, lines, folder) | declarations_of(lines, folder)
    result = cudesc("generate", "--header", header, "-o", folder / "out", "--emit=json")
    named = re.findall(r"(\w+) is left out", result.stderr)
    lost = declared - {*names_in(read_model(folder / "out")), *named, *BUILT_INTO_GCC}
    assert declared
    assert {name for name in lost if not re.fullmatch(STANDARD_TYPES, name)} == set()


@pytest.mark.parametrize("name", SYSTEM_NAMES.split())
def test_system_header(name, tmp_path):
    assert_nothing_is_lost(Path("/usr/include") / name, tmp_path)


@pytest.mark.parametrize("header", FIXTURE_HEADERS, ids=lambda path: path.name)
def test_fixture_header(header, tmp_path):
    assert_nothing_is_lost(header, tmp_path)


def test_random_headers(tmp_path):
    taken = set()
    (tmp_path / "random.h").write_text("\n".join(Header(seed, taken).text for seed in range(25)))
    assert_nothing_is_lost(tmp_path / "random.h", tmp_path)
