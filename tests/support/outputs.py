"""Compiling what cudesc generated, with warnings as errors."""

import re

from support import need, run

STRICT = ["-Wall", "-Wextra", "-Werror"]


def compile_c(output, *options, compiler="gcc", status=0):
    sources = sorted((output / "c").glob("*.c"))
    return run(need(compiler), "-fsyntax-only", *STRICT, *options, *sources, status=status)


def compile_checks(output, include_dirs, *options, compiler="gcc", status=0):
    sources = sorted((output / "checks").glob("*.c"))
    assert sources
    includes = [word for folder in include_dirs for word in ("-isystem", folder)]
    command = [need(compiler), "-fsyntax-only", *STRICT, *includes, *options, *sources]
    return run(*command, status=status)


def compile_rust(output, status=0):
    options = ["--edition", "2021", "--crate-type", "lib", "--emit", "metadata", "-D", "warnings"]
    crate = output / "rust" / "src" / "lib.rs"
    return run(need("rustc"), *options, crate, "-o", output.with_suffix(".rmeta"), status=status)


def soname(library):
    """The name that a generated loader must ask for."""
    return re.search(r"SONAME +(\S+)", run("objdump", "-p", library).stdout)[1]
