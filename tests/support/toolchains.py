"""The oldest Rust that each edition of the crate promises, from conda-forge, fetched and kept."""

import functools

from support.drivers import fetched

TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc"]
TOOLCHAINS = {
    "2021": ["rust=1.77.2", f"rust-std-{TARGETS[0]}=1.77.2"],
    "2024": ["rust=1.85.1", *(f"rust-std-{target}=1.85.1" for target in TARGETS)],
}


@functools.cache
def oldest_rustc(edition):
    """The one for 2024 also has the standard library of each of TARGETS."""
    return fetched(f"rust-{edition}", TOOLCHAINS[edition], "bin/rustc")
