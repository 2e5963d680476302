"""Compiling what cudesc generated, with warnings as errors."""

import re

from support import need, run
from support.c_output import STRICT, c_sources, compile_checks, compiler


def compile_c(output, cc="gcc", status=0):
    return run(compiler(cc), "-fsyntax-only", *STRICT, *c_sources(output), status=status)


def check_against(output, include_dirs, *flags, **options):
    includes = [word for folder in include_dirs for word in ("-isystem", folder)]
    return compile_checks(output, "-Werror", *includes, *flags, **options)


def compile_rust(output, status=0):
    options = ["--edition", "2021", "--crate-type", "lib", "--emit", "metadata", "-D", "warnings"]
    crate = output / "rust" / "src" / "lib.rs"
    return run(need("rustc"), *options, crate, "-o", output.with_suffix(".rmeta"), status=status)


def soname(library):
    """The name that a generated loader must ask for."""
    return re.search(r"SONAME +(\S+)", run("objdump", "-p", library).stdout)[1]
