#!/usr/bin/env bash
# Compiles sample.c into sample.ll, which is optimized but scalar, and nests.c into nests.ll, which is the front end's.
# The IR is that of the oldest LLVM that we support, which the newer ones read too, and it names no target, so that it
# runs on any 64-bit computer. Usage: make-sample.sh [PATH_OF_SAMPLE_LL]
set -euo pipefail
cd "$(dirname "$0")"
sample=${1:-sample.ll}

compile() {
  clang-19 "$@" -fno-discard-value-names -fno-ident -S -emit-llvm -o - |
    sed -E '/^target /d; s/ "(target-cpu|target-features|tune-cpu|min-legal-vector-width)"="[^"]*"//g'
}
compile sample.c -O2 -fno-vectorize -fno-slp-vectorize >"$sample"
compile nests.c -O3 -Xclang -disable-llvm-passes >"$(dirname "$sample")/nests.ll"
