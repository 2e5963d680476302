#!/bin/sh
# Generates the crate and builds FOLDER/cudesc-live-rust on it, which can be copied to a GPU host.
# usage: tests/live/rust/build.sh FOLDER    CUDESC names the generator; default build/bin/cudesc
set -eu
folder=${1:?name a folder to build in}
"${CUDESC:-build/bin/cudesc}" generate -o "$folder" --emit rust \
    --rust-enum cudaLimit --rust-enum cudaFuncAttribute
rustc --edition 2021 -D warnings --crate-type lib --crate-name cuda --cfg 'feature="std"' \
    "$folder/rust/src/lib.rs" --out-dir "$folder"
"${RUSTC:-rustc}" --edition 2021 -D warnings -C strip=symbols --extern cuda="$folder/libcuda.rlib" \
    "$(dirname "$0")/main.rs" -o "$folder/cudesc-live-rust"
