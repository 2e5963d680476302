"""The checks pass against the real headers, and fail on any one wrong fact."""

import json

import pytest
from support import ROOT, by_name, cudesc, generate, need, read_model
from support.c_output import CROSS_COMPILERS, compile_checks, run_bit_field_checks

HEADERS = ROOT / "tests" / "headers"


def test_cuda(toolkit, cuda_output, tmp_path):
    flags = ["-Werror", "-pedantic", f"-I{toolkit}/include"]
    compile_checks(cuda_output, *flags, cc="clang")
    run_bit_field_checks(cuda_output, tmp_path, "-Wall", "-Wextra", *flags)


def test_header(header, header_output, tmp_path):
    flags = ["-Werror", "-isystem", header.parent]
    compile_checks(header_output, *flags, cc="clang")
    run_bit_field_checks(header_output, tmp_path, "-Wall", "-Wextra", *flags)


def test_defines_are_repeated(tmp_path):
    (tmp_path / "sized.h").write_text("struct sized { char bytes[TWICE(SIZE) + ON]; };\n")
    defines = ["-DSIZE=3", "-DON", "-DTWICE(x)=(2*(x))"]
    output = generate(tmp_path / "out", "--header", tmp_path / "sized.h", *defines)
    compile_checks(output, f"-I{tmp_path}")
    assert (
        "size of struct sized" in compile_checks(output, "-I", tmp_path, "-DON=2", status=1).stderr
    )


@pytest.mark.parametrize("target", CROSS_COMPILERS)
def test_cross_compiles(target, tmp_path):
    (tmp_path / "wide.h").write_text(
        "enum top { TOP = 0x80000000 };\nstruct wide { char a; long b; short c : 3; int d : 3; };\n"
    )
    output = generate(tmp_path / "out", "--header", tmp_path / "wide.h", "--target", target)
    compile_checks(output, f"-I{tmp_path}", cc=need(CROSS_COMPILERS[target]))
    if "windows" in target:
        compile_checks(output, f"-I{tmp_path}", status=1)


# Header, the text to change, what to change it to, and what the compiler then says.
CHANGES = [
    ("enums", "COLOUR_RED = 1,", "COLOUR_RED = 9,", "COLOUR_RED is not 1"),
    ("enums", "0x80000000U", "-2147483647 - 1", "HIGH_BIT_SET is not 2147483648"),
    ("enums", "WIDE_ALL = 0xffffffffffffffffULL", "WIDE_ALL = -1", "WIDE_ALL is not"),
    ("enums", "__attribute__((packed)) narrow {", "narrow {", "size of enum narrow"),
    ("enums", "TAG_ONLY_SECOND }", "TAG_ONLY_SECOND, MINUS = -1 }", "sign of enum tag_only"),
    ("enums", "NAMELESS_SMALL = -4", "NAMELESS_SMALL = -5", "NAMELESS_SMALL is not -4"),
    ("records", "float x, y;", "float y, x;", "offset of x in point"),
    ("records", "float x, y;", "float x; int y;", "type of y in point"),
    ("records", "uint64_t words[16];", "uint64_t words[15];", "size of words in struct roomy"),
    ("records", "char text[11];", "char text[11], more[17];", "size of union overlay"),
    ("records", "packed, aligned(8)", "packed, aligned(4)", "alignment of activity"),
    ("records", "point low, high;", "point high, low;", "low in cudesc_record_shape_as_box"),
    ("records", "short left, right;", "short right, left;", "offset of left"),
    ("records", "red, green, blue;", "red, blue, green;", "offset of green in struct shape"),
    ("records", "uint32_t words[];", "uint16_t words[];", "offset of words in struct message"),
    ("records", "typedef point_v2 point;", "typedef struct { float x, y; } point;", "point_v2"),
    ("records", "word __attribute__((aligned(16)))", "word", "alignment of aligned_word"),
    ("constants", "PLAIN 42", "PLAIN 43", "PLAIN is not 42"),
    ("constants", "PLAIN 42", "PLAIN 42L", "size or sign of PLAIN"),
    ("constants", "(stream)0x2", "(stream)0x3", "DEFAULT_STREAM is not 0x2"),
    ("constants", "TENTH 0.1", "TENTH 0.10000000000000002", "TENTH is not"),
    ("constants", "say ", "sad ", "GREETING is not"),
    ("constants", "typedef int device;", "typedef unsigned device;", "type of device"),
    ("constants", "open_stream_v2", "open_stream_v3", "symbol of open_stream"),
    ("functions", "double scale", "float scale", "type of by_value"),
    ("functions", "const char *format, ...", "const char *format", "type of log_to"),
]


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    return {
        name: generate(tmp_path_factory.mktemp(name), "--header", HEADERS / f"{name}.h")
        for name in {change[0] for change in CHANGES}
    }


def change_header(name, old, new, folder):
    text = (HEADERS / f"{name}.h").read_text()
    assert old in text
    (folder / f"{name}.h").write_text(text.replace(old, new))


@pytest.mark.parametrize(("name", "old", "new", "message"), CHANGES)
def test_one_change_fails(outputs, name, old, new, message, tmp_path):
    change_header(name, old, new, tmp_path)
    errors = compile_checks(outputs[name], f"-I{tmp_path}", status=1).stderr.splitlines()
    assert any("static assertion failed" in line and message in line for line in errors)


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("unsigned : 2;", "unsigned : 3;", "set"),
        ("wide : 40;", "wide : 39;", "wide"),
        ("int negative : 5;", "unsigned negative : 5;", "negative"),
    ],
)
def test_one_changed_bit_field_fails(outputs, old, new, field, tmp_path):
    change_header("records", old, new, tmp_path)
    result = run_bit_field_checks(outputs["records"], tmp_path, f"-I{tmp_path}", status=1)
    assert f"the bits of {field} in struct bits" in result.stdout


def test_wrong_numbers_in_cuda_descriptors_fail(toolkit, tmp_path):
    right = generate(tmp_path / "right", "--toolkit", toolkit, "--only", "cudaDeviceGetLimit")
    compile_checks(right, f"-I{toolkit}/include")
    model = read_model(right)
    by_name(model["enums"])["cudaLimit"]["values"][0]["value"] = 77
    model["callbacks"][0]["id"] += 1
    (tmp_path / "wrong.json").write_text(json.dumps(model))
    wrong = generate(tmp_path / "wrong", "--from", tmp_path / "wrong.json")
    errors = compile_checks(wrong, f"-I{toolkit}/include", status=1).stderr
    assert errors.count("static assertion failed") == 2
    assert "cudaLimitStackSize is not 77" in errors
    assert "CBID_cudaDeviceGetLimit_v3020 is not" in errors


def test_a_tag_among_parameters_is_not_named_outside_them(tmp_path):
    (tmp_path / "local.h").write_text("int f(struct inner { int a; } *p, struct unseen *q);\n")
    output = generate(tmp_path / "out", "--header", tmp_path / "local.h")
    assert len(read_model(output)["records"]) == 2
    compile_checks(output, f"-I{tmp_path}")


def test_two_headers_of_one_name_draw_a_warning(tmp_path):
    (tmp_path / "enums.h").write_text("enum other { OTHER };\n")
    headers = ["--header", HEADERS / "enums.h", "--header", tmp_path / "enums.h"]
    assert "two headers are named enums.h" in cudesc("generate", "-o", tmp_path, *headers).stderr


VALID_HEADERS = {
    "a macro hides a typedef": "typedef int count; count next(void);\n#define count next()\n",
    "a macro hides a record": "typedef struct pair { int a; } pair;\n#define pair 1, 2\n",
    "an empty macro hides a typedef": "typedef long width; width f(void);\n#define width\n",
    "a tag among parameters": "typedef void (*on)(struct late *); struct late { int a; };",
    "a wrapper adds const": """int __link_1_0(char **words);
        static inline int link(const char **words) { return __link_1_0((char **)words); }""",
    "an asm label looks like a wrapper": 'int link(char **) __asm__("__link_1_0");',
    "a macro reads a static const": "static const int base = 4;\n#define TWICE (2 * base)\n",
}


@pytest.mark.parametrize("case", VALID_HEADERS)
def test_an_odd_but_valid_header_passes(case, tmp_path):
    (tmp_path / "odd.h").write_text(VALID_HEADERS[case] + "\n")
    output = generate(tmp_path / "out", "--header", tmp_path / "odd.h")
    compile_checks(output, "-Werror", "-isystem", tmp_path, cc="clang")
    run_bit_field_checks(output, tmp_path, "-Werror", "-isystem", tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("retry_count = -3", "retry_count = -4", "retry_count is not -3"),
        ("0x1e, 0x50}", "0x1e, 0x50, 1}", "first_codec.tail[4] is not 0"),
        ('"bye"', '"bye!"', "farewell is not"),
        (".wide = 0.5", ".wide = 0.25", "by_name.wide is not 0.5"),
        ("0xcafebeef", "0xcafebabe", "NET_CONFIG_INITIALIZER.magic is not"),
    ],
)
def test_one_changed_value_fails(old, new, message, tmp_path):
    output = generate(tmp_path / "out", "--header", HEADERS / "values.h", "--emit", "checks")
    change_header("values", old, new, tmp_path)
    assert message in run_bit_field_checks(output, tmp_path, f"-I{tmp_path}", status=1).stdout
