#!/usr/bin/env bash
# Compiles sample.c into sample.ll. The IR is that of the oldest LLVM that we support, which the newer ones read too,
# and it names no target, so that it runs on any 64-bit computer.
set -euo pipefail
cd "$(dirname "$0")"
clang-19 -O2 -fno-vectorize -fno-slp-vectorize -fno-discard-value-names -fno-ident -S -emit-llvm sample.c -o - |
  sed -E '/^target /d; s/ "(target-cpu|target-features|tune-cpu|min-legal-vector-width)"="[^"]*"//g' >"${1:-sample.ll}"
