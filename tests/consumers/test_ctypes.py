"""Python's ctypes types, built from cudesc.json, against the C compiler."""

import ctypes
import runpy
import sys

import pytest
from support import ROOT, read_model, run


@pytest.fixture
def describe(installed, consumer):
    """Generates a model with the installed cudesc, and gives it with the consumer's types."""
    folder = consumer("ctypes")

    def load(*options):
        run(installed / "bin" / "cudesc", "generate", "-o", folder, "--emit", "json", *options)
        types = runpy.run_path(folder / "cuda_ctypes.py")["Types"](folder / "cudesc.json")
        return folder, read_model(folder), types

    return load


def run_c(folder, headers, body, *flags):
    includes = "".join(f"#include <{header}>\n" for header in ["stddef.h", "stdio.h", *headers])
    (folder / "witness.c").write_text(f"{includes}int main(void) {{\n{body}\n}}\n")
    run("cc", "-w", *flags, folder / "witness.c", "-o", folder / "witness")
    return run(folder / "witness").stdout


def test_every_record_has_the_compilers_size_and_offsets(describe, toolkit):
    folder, model, types = describe("--toolkit", toolkit, "--no-docs")
    facts = {}
    for record in (record for record in model["records"] if "size" in record):
        struct = types.record(record["name"])
        assert ctypes.sizeof(struct) == record["size"], record["name"]
        facts[record["spelling"], None] = ctypes.sizeof(struct)
        for field in (f for f in record["fields"] if f["name"] and "bit_width" not in f):
            offset = getattr(struct, field["name"]).offset
            assert offset == field["offset"], (record["name"], field["name"])
            facts[record["spelling"], field["name"]] = offset
    in_c = {
        f"offsetof({spelling}, {field})" if field else f"sizeof({spelling})": number
        for (spelling, field), number in facts.items()
        if spelling
    }
    assert len(in_c) > 5000
    body = f"static const size_t all[] = {{{', '.join(in_c)}}};\n"
    body += f'for (int i = 0; i < {len(in_c)}; i++) printf("%zu ", all[i]);'
    numbers = run_c(folder, model["headers"], body, "-I", toolkit / "include").split()
    assert dict(zip(in_c, map(int, numbers), strict=True)) == in_c


def test_what_c_wrote_reads_back(describe):
    header = ROOT / "tests" / "json" / "sample.h"
    folder, _, types = describe("--header", header)
    body = """
        static struct bits bits = {.low = 5, .high = -200, .set = 1};
        static struct figure figure = {.size.corners[1].x = 2.5, .depth = 65000};
        for (size_t i = 0; i < sizeof bits; i++) printf("%02x", ((unsigned char *)&bits)[i]);
        printf(" ");
        for (size_t i = 0; i < sizeof figure; i++) printf("%02x", ((unsigned char *)&figure)[i]);
    """
    written = run_c(folder, [header.name], body, "-I", header.parent).split()
    bits = types.record("bits").from_buffer_copy(bytes.fromhex(written[0]))
    figure = types.record("figure").from_buffer_copy(bytes.fromhex(written[1]))
    assert (bits.low, bits.high, bits.set) == (5, -200, 1)
    assert (figure.size.corners[1].x, figure.depth) == (2.5, 65000)

    printed = run(sys.executable, "cuda_ctypes.py", "cudesc.json", "Point", cwd=folder).stdout
    assert printed.splitlines()[::2] == ["Point: 24 bytes", "     8  x: c_double"]
