"""Each kind of change, on small headers: all that is reported, and whether it breaks."""

import json

import pytest
from support import cudesc, generate, run
from support.documents import ABSENT, FROZEN, changed, save

KEYS = ["kind", "name", "member", "breaking", "old", "new", "breaks"]
SAFE, SOURCE, BINARY, BOTH = [], ["source"], ["binary"], ["source", "binary"]


def changes(old, new, *options):
    result = cudesc("diff", old, new, "--json", *options, status=None)
    found = json.loads(result.stdout)["changes"]
    assert all(list(change) == KEYS for change in found)
    assert all(change["breaking"] == bool(change["breaks"]) for change in found)
    assert result.returncode == any(change["breaking"] for change in found)
    text = cudesc("diff", old, new, *options, status=result.returncode).stdout
    assert all((change["member"] or change["name"]) in text for change in found[:1])
    shown = ["kind", "name", "member", "breaks", "old", "new"]
    return sorted((tuple(change[key] for key in shown) for change in found), key=str)


@pytest.fixture
def compare(tmp_path):
    def model(side, source, annotations):
        folder = tmp_path / side
        folder.mkdir()
        (folder / "a.h").write_text(source + "\n")
        (folder / "a.txt").write_text(f"cudesc-annotations 1\n{annotations}\n")
        options = ["--header", folder / "a.h", "--annotations", folder / "a.txt", "--emit", "json"]
        return generate(folder / "out", *options) / "cudesc.json"

    def both(old, new, *options, notes=("", "")):
        return changes(model("old", old, notes[0]), model("new", new, notes[1]), *options)

    return both


CASES = {
    "nothing but comments and order": (
        "struct s { int a; }; enum e { A }; int f(int x);",
        "int f(int renamed); /** New. */ enum e { A }; struct s { int a; /**< New. */ };",
    ),
    "enumerator added": (
        "enum e { A };",
        "enum e { A, B };",
        ("enumerator_added", "e", "B", SAFE, None, 1),
    ),
    "enumerator removed": (
        "enum e { A, B };",
        "enum e { A };",
        ("enumerator_removed", "e", "B", BOTH, 1, None),
    ),
    "enumerator renumbered": (
        "enum e { A = 1 };",
        "enum e { A = 2 };",
        ("enumerator_renumbered", "e", "A", BINARY, 1, 2),
    ),
    "number reused": (
        "enum e { A, B };",
        "enum e { A, C };",
        ("enumerator_removed", "e", "B", BOTH, 1, None),
        ("enumerator_added", "e", "C", SAFE, None, 1),
        ("number_reused", "e", "C", BINARY, "B", "C"),
    ),
    "a second name for a number is no reuse": (
        "enum e { A = 1 };",
        "enum e { B = 1, A = 1 };",
        ("enumerator_added", "e", "B", SAFE, None, 1),
    ),
    "a guessed sentinel hides no renumbering": (
        "enum w { IO_SEEK_SET, IO_SEEK_CUR, IO_SEEK_END };",
        "enum w { IO_SEEK_SET, IO_SEEK_CUR, IO_SEEK_DATA, IO_SEEK_END };",
        ("enumerator_added", "w", "IO_SEEK_DATA", SAFE, None, 2),
        ("enumerator_renumbered", "w", "IO_SEEK_END", BINARY, 2, 3),
        ("number_reused", "w", "IO_SEEK_DATA", BINARY, "IO_SEEK_END", "IO_SEEK_DATA"),
    ),
    "a second name removed": (
        "enum e { A = 1, B = 1 };",
        "enum e { A = 1 };",
        ("enumerator_removed", "e", "B", SOURCE, 1, None),
    ),
    "variables": (
        "extern int a; extern int b; static const int c = 1; extern const int d;",
        "extern long a; static const int c = 2; extern const int d;",
        ("variable_retyped", "a", None, BINARY, "int", "long"),
        ("variable_removed", "b", None, BOTH, None, None),
        ("variable_changed", "c", None, BINARY, 1, 2),
    ),
    "mask grew": (
        "enum e { E_A = 0x1, E_B = 0x2, E_C = 0x4, E_MASK = 0x7 };",
        "enum e { E_A = 0x1, E_B = 0x2, E_C = 0x4, E_D = 0x8, E_MASK = 0xf };",
        ("enumerator_added", "e", "E_D", SAFE, None, 8),
        ("enumerator_renumbered", "e", "E_MASK", SAFE, 7, 15),
    ),
    "enum widened": (
        "enum e { A };",
        "enum e { A, B = 0xffffffffffffffff };",
        ("enumerator_added", "e", "B", SAFE, None, str(2**64 - 1)),
        ("size_changed", "e", None, BINARY, 4, 8),
    ),
    "enum became signed": (
        "enum e { A };",
        "enum e { A, B = -1 };",
        ("enumerator_added", "e", "B", SAFE, None, -1),
        ("sign_changed", "e", None, SAFE, "unsigned", "signed"),
    ),
    "enumerator became a macro": (
        "enum e { A, B };",
        "enum e { A };\n#define B 1",
        ("name_moved", "e", "B", SAFE, "e", "a constant"),
        ("constant_added", "B", None, SAFE, None, 1),
    ),
    "macro became an enumerator of another value": (
        "enum e { A };\n#define B 2",
        "enum e { A, B };",
        ("name_moved", "B", None, SAFE, "a constant", "e"),
        ("constant_changed", "B", None, BINARY, 2, 1),
        ("enumerator_added", "e", "B", SAFE, None, 1),
    ),
    "deprecated": (
        "enum e { A }; void f(void);",
        "enum e { A __attribute__((deprecated)) }; void f(void) __attribute__((deprecated));",
        ("enumerator_deprecated", "e", "A", SAFE, None, None),
        ("function_deprecated", "f", None, SAFE, None, None),
    ),
    "record grew": (
        "struct s { int a; };",
        "struct s { int a, b; };",
        ("size_changed", "s", None, BINARY, 4, 8),
        ("field_added", "s", "b", BINARY, None, "int"),
    ),
    "field added in padding": (
        "struct s { int a; long c; };",
        "struct s { int a, b; long c; };",
        ("field_added", "s", "b", SAFE, None, "int"),
    ),
    "field removed": (
        "struct s { int a, b; long c; };",
        "struct s { int a; long c; };",
        ("field_removed", "s", "b", BOTH, "int", None),
    ),
    "field moved": (
        "struct s { char a, b; int c; };",
        "struct s { char a; _Alignas(2) char b; int c; };",
        ("field_moved", "s", "b", BINARY, 1, 2),
    ),
    "fields swapped": (
        "struct s { int a, b; };",
        "struct s { int b, a; };",
        ("field_swapped", "s", "a", BINARY, 0, 4),
        ("field_swapped", "s", "b", BINARY, 4, 0),
    ),
    "field retyped": (
        "struct s { int a, b; int *c; };",
        "struct s { float a; unsigned b; long *c; };",
        ("field_retyped", "s", "a", BINARY, "int", "float"),
        ("field_retyped", "s", "b", BINARY, "int", "unsigned int"),
        ("field_retyped", "s", "c", BOTH, "int *", "long *"),
    ),
    "field respelled": (
        "struct s { long a; char *b; };",
        "struct s { long long a; const char *b; };",
        ("field_retyped", "s", "a", SAFE, "long", "long long"),
        ("field_retyped", "s", "b", SAFE, "char *", "const char *"),
    ),
    "alignment": (
        "struct s { _Alignas(8) char a[16]; };",
        "struct s { _Alignas(16) char a[16]; };",
        ("alignment_changed", "s", None, BINARY, 8, 16),
    ),
    "bit-fields": (
        "struct s { unsigned a : 1, b : 2; };",
        "struct s { unsigned a : 2, b : 2; };",
        ("bit_field_resized", "s", "a", BINARY, 1, 2),
        ("bit_field_moved", "s", "b", BINARY, 1, 2),
    ),
    "field wrapped in an anonymous union": (
        "struct s { int a, b; }; void f(struct s *);",
        "struct s { int a; union { int b; float c; }; }; void f(struct s *);",
        ("field_added", "s", "c", SAFE, None, "float"),
    ),
    "nested record wrapped in an anonymous union": (
        "struct s { struct { int x; } in; };",
        "struct s { union { struct { int x; } in; }; };",
    ),
    "a change inside a nested record": (
        "struct s { struct { int x; } in[2]; }; void f(struct s *);",
        "struct s { struct { float x; } in[2]; }; void f(struct s *);",
        ("field_retyped", "s_in", "x", BINARY, "int", "float"),
        ("function_affected", "f", None, BINARY, "s_in", "s_in"),
    ),
    "struct became a union": (
        "typedef struct { int a; } T;",
        "typedef union { int a; } T;",
        ("kind_changed", "T", None, BOTH, "struct", "union"),
    ),
    "record defined, and another hidden": (
        "struct a; struct b { int x; };",
        "struct a { int x; }; struct b;",
        ("kind_changed", "a", None, SAFE, "opaque", "struct"),
        ("kind_changed", "b", None, BOTH, "struct", "opaque"),
    ),
    "name moved to another record": (
        "typedef struct { int a; } P_v1; typedef P_v1 P; void f(P *); void g(P_v1 *);",
        "typedef struct { int a; } P_v1; typedef struct { int a, b; } P_v2; typedef P_v2 P;"
        "void f(P *); void g(P_v1 *);",
        ("name_moved", "P", None, BINARY, "P_v1", "P_v2"),
        ("size_changed", "P", None, BINARY, 4, 8),
        ("field_added", "P", "b", BINARY, None, "int"),
        ("function_affected", "f", None, BINARY, "P", "P"),
    ),
    "name moved between tags": (
        "struct a { int x; }; struct b { float x; }; typedef struct a T;",
        "struct a { int x; }; struct b { float x; }; typedef struct b T;",
        ("name_moved", "T", None, BINARY, "a", "b"),
        ("field_retyped", "T", "x", BINARY, "int", "float"),
    ),
    "name added": (
        "struct s { int a; };",
        "typedef struct s { int a; } S;",
        ("name_added", "s", None, SAFE, None, "S"),
    ),
    "name removed": (
        "typedef struct { int a; } A, B;",
        "typedef struct { int a; } A;",
        ("name_removed", "A", None, SOURCE, "B", None),
    ),
    "functions that a record reaches": (
        *(
            f"struct s {{ {type_} a; }}; struct outer {{ struct s *s; struct outer *next; }};"
            "typedef struct outer *H; void direct(struct s); H made(void);"
            "void calls(void (*)(H)); void apart(int);"
            for type_ in ("int", "float")
        ),
        ("field_retyped", "s", "a", BINARY, "int", "float"),
        *(("function_affected", f, None, BINARY, "s", "s") for f in ("direct", "made", "calls")),
    ),
    "signature": (
        "int f(int a); int g(void); int h(int a);",
        "int f(int a, int b); long g(void); int h(int a, ...);",
        ("signature_changed", "f", None, BOTH, "int (int a)", "int (int a, int b)"),
        ("signature_changed", "g", None, BINARY, "int (void)", "long (void)"),
        ("signature_changed", "h", None, BOTH, "int (int a)", "int (int a, ...)"),
    ),
    "parameter gained const": (
        "void f(char *a);",
        "void f(const char *a);",
        ("signature_changed", "f", None, SAFE, "void (char *a)", "void (const char *a)"),
    ),
    "parameter lost const": (
        "void f(const char *a);",
        "void f(char *a);",
        ("signature_changed", "f", None, SOURCE, "void (const char *a)", "void (char *a)"),
    ),
    "parameters traded places": (
        "void f(int a, int b);",
        "void f(int b, int a);",
        ("signature_changed", "f", None, BOTH, "void (int a, int b)", "void (int b, int a)"),
    ),
    "symbol": (
        "#define f f_v2\nvoid f(void);",
        "#define f f_v3\nvoid f(void);",
        ("symbol_changed", "f", None, BINARY, "f_v2", "f_v3"),
    ),
    "typedef": (
        "typedef int T; void f(T);",
        "typedef long T; void f(T);",
        ("typedef_retyped", "T", None, BINARY, "int", "long"),
        ("signature_changed", "f", None, BINARY, "void(T (int))", "void(T (long))"),
    ),
    "typedef's alignment": (
        "typedef int T;",
        "typedef int T __attribute__((aligned(8)));",
        ("alignment_changed", "T", None, BINARY, 4, 8),
    ),
    "constants": (
        '#define A 1\n#define B 0.5\n#define C "x"\n#define D 1\n#define E 1\n#define MY_VERSION 1',
        '#define A 2\n#define B 1.5\n#define C "xy"\n#define D 1u\n#define E 1L\n'
        "#define MY_VERSION 2",
        ("constant_changed", "A", None, BINARY, 1, 2),
        ("constant_changed", "B", None, BINARY, 0.5, 1.5),
        ("constant_changed", "C", None, BINARY, "x", "xy"),
        ("constant_retyped", "D", None, SAFE, "int", "unsigned int"),
        ("constant_retyped", "E", None, BINARY, "int", "long"),
        ("constant_changed", "MY_VERSION", None, BINARY, 1, 2),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_change(compare, case):
    old, new, *expected = CASES[case]
    assert compare(old, new) == sorted(expected, key=str)


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("enum", "enum x { A };"),
        ("record", "struct x { struct { int a; } in; };"),
        ("typedef", "typedef int x;"),
        ("function", "void x(void);"),
        ("constant", "#define x 1"),
    ],
)
@pytest.mark.parametrize("added", [True, False])
def test_a_new_declaration_is_safe_and_a_lost_one_breaks(compare, kind, source, added):
    sides = ["void kept(void);", f"void kept(void);\n{source}"]
    lost = BOTH if kind == "function" else SOURCE
    (change,) = compare(*(sides if added else reversed(sides)))
    assert change[:4] == (
        f"{kind}_{'added' if added else 'removed'}",
        "x",
        None,
        SAFE if added else lost,
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("void f(const char **a)", "void f(char **a)"),
        ("void f(char **a)", "void f(const char **a)"),
        ("void f(char **a)", "void f(char *const *a)"),
        ("void f(char *const *a)", "void f(char **a)"),
        ("void f(volatile int *a)", "void f(int *a)"),
        ("void f(char *a)", "void f(char *const a)"),
        ("void f(long *a)", "void f(long long *a)"),
        ("void f(int a)", "void f(long a)"),
        ("void f(void (*a)(const char *))", "void f(void (*a)(char *))"),
        ("void f(void (*a)(char *))", "void f(void (*a)(const char *))"),
        ("char *f(int a)", "const char *f(int a)"),
        ("const char *f(int a)", "char *f(int a)"),
        ("const char **f(int a)", "char **f(int a)"),
    ],
)
def test_source_breaks_where_the_compiler_refuses_an_old_caller(compare, old, new):
    caller = f"{new}; {old.replace('f(', 'g(')} {{ {'' if 'void f' in old else 'return'} f(a); }}"
    refused = run(
        "cc", "-Werror", "-fsyntax-only", "-xc", "-", input=caller, status=None
    ).returncode
    (change,) = compare(f"{old};", f"{new};")
    assert ("source" in change[3]) == bool(refused)


def test_reserved_space_may_be_given_away(compare):
    old, new = "struct s { int a, spare[3]; };", "struct s { int a, b, spare[2]; };"
    found = compare(old, new, notes=["record s  spare: reserved"] * 2)
    assert {(change[2], *change[3]) for change in found} == {("b",), ("spare",)}


def test_an_attributes_value_type(compare):
    notes = ["enum e  A: type=int", "enum e  A: type=double"]
    assert compare("enum e { A };", "enum e { A };", notes=notes) == [
        ("value_type_changed", "e", "A", BINARY, "int", "double")
    ]


CALLBACK_CASES = {
    "renumbered": ("callbacks.0.id", 8, [("callback_renumbered", "query_v1", None, BINARY, 7, 8)]),
    "removed": ("callbacks.0", ABSENT, [("callback_removed", "query_v1", None, BINARY, 7, None)]),
    "id reused": (
        "callbacks.0.name",
        "other",
        [
            ("callback_added", "other", None, SAFE, None, 7),
            ("callback_id_reused", "query_v1", None, BINARY, "query_v1", "other"),
            ("callback_removed", "query_v1", None, BINARY, 7, None),
        ],
    ),
    "another struct": (
        "callbacks.0.params",
        "Point",
        [("callback_params_changed", "query_v1", None, BINARY, "query_params", "Point")],
    ),
    "struct lost": (
        "callbacks.0.params",
        None,
        [("callback_params_changed", "query_v1", None, BINARY, "query_params", None)],
    ),
    "struct gained": (
        "callbacks.1.params",
        "Point",
        [("callback_params_changed", "erase_v3020", None, SAFE, None, "Point")],
    ),
    "struct changed under the same id": (
        "records.query_params.size",
        24,
        [
            ("callback_params_changed", "query_v1", None, BINARY, "query_params", "query_params"),
            ("size_changed", "query_params", None, BINARY, 16, 24),
        ],
    ),
}


@pytest.mark.parametrize("case", CALLBACK_CASES)
def test_callback(tmp_path, case):
    path, value, expected = CALLBACK_CASES[case]
    assert changes(FROZEN, save(tmp_path / "new.json", changed(path, value))) == expected


OLD = "struct a { int x; }; struct b { int x; }; void f(struct a *); void g(void); void m(int);"
NEW = "struct a { long x; }; struct b { int x; }; void f(struct a *); void h(void);"
NEW += "void m(struct b *);"


@pytest.mark.parametrize(
    ("only", "names"),
    [("b", set()), ("f", {"a", "f"}), ("a", {"a"}), ("g", {"g"}), ("h", {"h"}), ("m", {"m"})],
)
def test_only_reports_what_is_chosen_and_what_that_needs(compare, only, names):
    assert {change[1] for change in compare(OLD, NEW, "--only", only)} == names
