#!/bin/sh
# Builds programs on generated loaders in FOLDER, which can be copied to a GPU host for its run.sh.
# usage: tests/live/bindings/build.sh FOLDER    CUDESC names the generator; default build/bin/cudesc
set -eu
folder=${1:?name a folder to build in}
here=$(dirname "$0")
cudesc=${CUDESC:-build/bin/cudesc}

"$cudesc" generate -o "$folder/many" --emit bindings --release all --target all --api driver
cc -Wall -Wextra -Werror -DCUDESC_RELEASE=11080 -I"$folder/many/bindings" \
    "$here/../../consumers/bindings/squares.c" -ldl -o "$folder/squares-11.8"

"$cudesc" generate -o "$folder/one" --emit bindings --release 13.0 --api driver,cublas \
    --only 'cuInit,cuDeviceGet,cuCtxCreate_v2,cuCtxGet*,CUctx_flags,cuMem*,cublasCreate,cublasHgemm'
for language in c c++; do
    cc -Wall -Wextra -Werror -I"$folder/one/bindings" -x $language "$here/half.c" -ldl \
        -o "$folder/half-$language"
done
cp "$here/run.sh" "$folder"
