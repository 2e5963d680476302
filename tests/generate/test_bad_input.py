"""Bad input ends with status 2 and its cause, quickly, and leaves earlier output as it was."""

import resource
import shutil

import pytest
from support import CUDESC, ROOT, cudesc, generate, read_tree, run

HEADER = ROOT / "tests/headers/enums.h"


@pytest.fixture
def refuse(tmp_path):
    """Runs generate over earlier output, and gives the message."""
    earlier = read_tree(generate(tmp_path / "out", "--header", HEADER, "--emit=json"))

    def cap_time():
        resource.setrlimit(resource.RLIMIT_CPU, (40, 40))

    def refused(*arguments, **options):
        out = tmp_path / "out"
        result = cudesc("generate", "-o", out, *arguments, status=2, preexec_fn=cap_time, **options)
        assert read_tree(out) == earlier
        assert "cudesc: error: " in result.stderr
        return result.stderr

    return refused


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--api", "vulkan"], "vulkan"),
        (["--api", ""], "unknown API"),
        (["--toolkit", "/no/such/folder"], "/no/such/folder"),
        (["--header", "absent.h"], "absent.h: No such file"),
        (["--header", "."], "not a regular file"),
        (["--header", HEADER, "--only", "colour", "--only", "nothing*"], "'nothing*'"),
        (["--header", HEADER, "--emit", "c,go"], "'go'"),
        (["--header", HEADER, "--prefix", "a-b"], "'a-b'"),
        (["--header", HEADER, "--crate-name", 'a"b'], "--crate-name"),
        (["--header", HEADER, "--crate-name", "self"], "keyword"),
        (["--header", HEADER, "--target", "pdp11"], "pdp11"),
        (["--header", HEADER, "--target", "i686-linux-gnu"], "64-bit"),
        (["--header", HEADER, "-D", "1=2"], "1=2"),
        (["--header", HEADER, "--annotations", "absent.txt"], "absent.txt"),
        (["--header", HEADER, "--from", "cudesc.json"], "--from"),
        (["--header", HEADER, "--depfile", "/dev/null/rule.d"], "/dev/null"),
        (["--from", "absent.json"], "absent.json"),
        (["--frobnicate"], "--frobnicate"),
        (["-Z"], "'-Z'"),
        (["--toolkit"], "a value must follow '--toolkit'"),
        (["stray.h"], "stray.h"),
    ],
)
def test_bad_arguments(refuse, arguments, cause):
    assert cause in refuse(*arguments)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("struct ok { int a; };\nunknown_t field;\n", "bad.h:2:1: error: unknown type name"),
        ('\n#include "absent.h"\n', "bad.h:2:10: fatal error: 'absent.h' file not found"),
        ("#error not for you\n", "bad.h:1:2: error: not for you"),
        ("struct open { int a;\n", "bad.h:1:13: note: to match this '{'"),
        ("void f(void) {\n#define A 1\n", "bad.h:1:14: note: to match this '{'"),
        ("struct unended { int a; }\n", "bad.h:1:"),
        ("/* never closed\n", "bad.h:1:1: error: unterminated"),
        ("class c { public: int a; };\n", "do not compile as C"),
        ('#include "bad.h"\n', "nested too deeply"),
    ],
)
def test_a_clang_error_names_its_place(refuse, tmp_path, text, cause):
    (tmp_path / "bad.h").write_text(text)
    message = refuse("--header", tmp_path / "bad.h")
    assert cause in message and "cudesc_" not in message.replace(str(tmp_path), "")


def test_a_toolkit_without_crt(refuse, toolkit, tmp_path):
    shutil.copytree(
        toolkit / "include", tmp_path / "cuda/include", ignore=shutil.ignore_patterns("crt", "cccl")
    )
    assert "crt/" in refuse("--toolkit", tmp_path / "cuda")


def chain(first, link, length):
    return first + "".join(link.format(n=n, m=n - 1) for n in range(1, length))


TOO_MUCH = {
    "typedefs": chain("typedef int t0;", "typedef t{m} t{n};", 2000),
    "records": chain("struct s0 { int a; };", "struct s{n} {{ struct s{m} a; }};", 2000),
    "doubling": chain("union u0 { int a; };", "union u{n} {{ union u{m} a, b; }};", 60),
    "stars": "struct s { int " + "*" * 1000 + "p; };",
    "a sea of stars": "struct s { int " + "*" * 200000 + "p; };",
    "dimensions": "typedef int t" + "[1]" * 1000 + ";",
    "braces": "struct { " * 5000 + "int a;" + "} a;" * 5000,
    "signatures": chain("int f0(int);", "void f{n}(__typeof__(f{m}) *, __typeof__(f{m}) *);", 30),
    "negations": "#define X " + "!" * 50000 + "1",
    "terms": "enum { X = " + "1 + " * 400000 + "1 };",
    "arguments": "#define D(x) x + x\n#define X " + "D(" * 40 + "1" + ")" * 40,
    "fields": chain("struct s { int a0;", "int a{n};", 20000) + "};",
}


LIMITS = {
    "the limit of 200 levels": ["typedefs", "records", "stars", "a sea of stars", "dimensions"],
    "more nested fields than the limit of 1048576": ["doubling"],
    "bracket nesting level exceeded maximum": ["braces"],
    "the limit of 65536 characters": ["signatures"],
    "the limit of libclang's stack": ["negations", "terms"],
    "the limit of 1 GiB of memory": ["arguments"],
    "more fields than the limit of 16384": ["fields"],
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_past_a_limit(refuse, tmp_path, kind):
    (tmp_path / "big.h").write_text(TOO_MUCH[kind])
    (limit,) = (limit for limit, kinds in LIMITS.items() if kind in kinds)
    assert limit in refuse("--header", tmp_path / "big.h")


def test_a_header_past_the_size_limit(refuse, tmp_path):
    with open(tmp_path / "huge.h", "wb") as huge:
        huge.truncate(65 << 20)
    assert "limit of 64 MiB" in refuse("--header", tmp_path / "huge.h")


def test_long_chains_within_the_limits(describe):
    pointers = chain("struct p0 { int a; };", "struct p{n} {{ struct p{m} *a; }};", 20000)
    nested = chain("struct s0 { int a; };", "struct s{n} {{ struct s{m} a; }};", 150)
    assert len(describe(pointers + nested).records) == 20150


def test_a_macro_that_explodes_is_left_out(describe):
    described = describe(chain("#define M0 1\n", "#define M{n} (M{m} + M{m})\n", 64))
    assert described.constants["M10"]["value"] == 1024
    assert "M63 is left out: it expands to more than the limit" in described.warnings


def test_usage():
    assert "usage" in cudesc(status=2).stderr
    assert "'make'" in cudesc("make", status=2).stderr
    assert "-o DIR" in cudesc("generate", status=2).stderr
    assert "clang version" in cudesc("--version").stdout
    assert "standard output" in run("sh", "-c", '"$0" --help >/dev/full', CUDESC, status=2).stderr


@pytest.mark.parametrize("command", [[], ["generate"], ["show"], ["diff"]])
def test_help_fits_a_screen_and_ends_with_examples(command):
    lines = cudesc(*command, "--help").stdout.splitlines()
    assert len(lines) <= 24 and max(map(len, lines)) <= 80
    assert lines[-1].strip().startswith("cudesc ")
