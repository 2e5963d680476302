#!/bin/sh
# Runs the programs that build.sh put beside this file. They need a GPU and cuBLAS 13.
set -eu
for program in squares-11.8 half-c half-c++; do
    echo "== $program"
    "$(dirname "$0")/$program"
done
