#!/usr/bin/env bash
# Builds with clang, with warnings as errors, and runs the tests of values.
set -euo pipefail
source "$(dirname "$0")/separate.sh" clang

CC=clang CFLAGS=-Werror python -m opmill_codegen build --output "$out"
python -m pytest --numprocesses auto tests/ops tests/runtime tests/test_{numbers,regressions,reported}.py
