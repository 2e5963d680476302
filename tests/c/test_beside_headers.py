"""The bindings compile alone, and before or after the headers that share something with them."""

import pytest
from support import generate
from support.c_output import bindings_as_headers, compile_checks, compile_in_each_language

INCLUDE = "#include <cudesc_cuda.h>\n"


def bind(folder, text, *options):
    (folder / "own.h").write_text(text + "\n")
    outputs = ["--emit", "bindings,checks,json"]
    return generate(folder / "out", "--header", folder / "own.h", *outputs, *options)


@pytest.mark.parametrize(
    ("system", "text", "use"),
    [
        ("pthread.h", "typedef pthread_mutex_t my_lock;", "my_lock a; pthread_mutex_t *b = &a;"),
        ("sys/time.h", "int arm(const struct itimerval *);", "struct itimerval a;"),
        ("sys/socket.h", "typedef struct sockaddr sockaddr_t;", "sockaddr_t a;"),
        ("netdb.h", "struct peer { struct addrinfo info; };", "struct peer a;"),
        ("sys/epoll.h", "typedef epoll_data_t my_data;", "my_data a; epoll_data_t *b = &a;"),
        ("regex.h", "struct rule { regex_t pattern; regoff_t at; };", "struct rule a;"),
        ("signal.h", "int mask(const __sigset_t *);", "cudesc_user_api a;"),
    ],
)
def test_a_type_of_the_c_library(system, text, use, tmp_path):
    system = f"#include <{system}>\n"
    first = bind(tmp_path, system + text)
    compile_checks(first, *bindings_as_headers(first, tmp_path / "h"))
    output = generate(tmp_path / "again", "--from", first / "cudesc.json", "--emit", "bindings")
    for source in [INCLUDE, system + INCLUDE, INCLUDE + system]:
        compile_in_each_language(source + use, output)


@pytest.mark.parametrize(
    "constants",
    [
        "#ifndef M_PI\n#define M_PI 3.14\n#endif",
        "#ifndef INFINITY\n#define INFINITY 1e30\n#endif",
        "#define M_PI 3.14159265358979323846",
        "#define FP_ILOGB0 (-2147483647 - 1)\n#define SIDES 3",
    ],
)
def test_a_shared_constant_is_no_sign_of_the_real_header(constants, tmp_path):
    output = bind(tmp_path, f"#pragma once\n{constants}\nstruct turn {{ double angle; }};")
    compile_in_each_language(f"#include <math.h>\n{INCLUDE}struct turn whole;", output)


def test_own_declarations_follow_cudas_header(toolkit, tmp_path):
    text = """#ifndef OWN_H\n#define OWN_H\n#include <cuda.h>\n#define SLOTS 4
        typedef struct { CUstream stream; } queue; CUresult drain(queue *);\n#endif"""
    output = bind(tmp_path, text, "--toolkit", toolkit, "--api", "driver")
    use = "queue all[SLOTS]; cudesc_user_api own; cudesc_driver_api cuda;"
    for first in ["", "#include <cuda.h>\n", '#include "own.h"\n']:
        flags = ["-isystem", toolkit / "include", f"-I{tmp_path}"]
        compile_in_each_language(first + INCLUDE + use, output, *flags)


def test_a_flexible_array_in_an_anonymous_member(tmp_path):
    output = bind(tmp_path, "struct list { long n; struct { struct {} empty; long item[]; }; };")
    facts = (
        "typedef char right[sizeof(struct list) == 8 && offsetof(struct list, item) == 8 ? 1 : -1];"
    )
    compile_in_each_language(INCLUDE + facts, output)
