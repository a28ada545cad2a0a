#!/usr/bin/env bash
# Compiles real third-party code into LLVM IR for tests and benchmarks.
# Usage: make.sh OUT_DIR
# Needs: apt-get install clang-22 libstb-dev libcglm-dev nlohmann-json3-dev libxxhash-dev
# Each library gives NAME.ll, NAME-g.ll (with debug info) and NAME.bc: optimized, but left scalar.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
out=${1:?usage: make.sh OUT_DIR}
mkdir -p "$out"
flags=(-O2 -march=haswell -fno-vectorize -fno-slp-vectorize -fno-discard-value-names -w -emit-llvm)

for source in "$here"/sources/*.c "$here"/sources/*.cpp; do
  name=$out/$(basename "${source%.*}")
  [[ $name.bc -nt $source ]] && continue
  clang-22 "${flags[@]}" -S "$source" -o "$name.ll" &
  clang-22 "${flags[@]}" -S -g "$source" -o "$name-g.ll"
  wait $!
  clang-22 "${flags[@]}" -c "$source" -o "$name.bc"
done
