#!/usr/bin/env bash
# The derived tests and compiled programs under AddressSanitizer and UBSan, and the thread pool
# under ThreadSanitizer.
set -euo pipefail
# No test can run the kernels of an instruction set that this CPU lacks.
sets=$(python -c 'import opmill; print(*opmill.instruction_sets())')
source "$(dirname "$0")/separate.sh" sanitize

csrc=runtime/opmill_runtime/csrc
gcc -O1 -g -fsanitize=thread -D_GNU_SOURCE -I$csrc -pthread -o "$out/pool_stress" \
  tests/platforms/pool_stress.c $csrc/threads/pool.c $csrc/memory/memory.c -lm
TSAN_OPTIONS=halt_on_error=1 setarch --addr-no-randomize "$out/pool_stress"

export CC=gcc CFLAGS="-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
# A tile that is unrolled has hundreds of accesses, whose checks take minutes to compile.
CFLAGS+=" -fdisable-tree-cunroll -fdisable-tree-cunrolli -fdisable-rtl-loop2_unroll"
python -m opmill_codegen build --output "$out" --isa $sets
ASAN_OPTIONS=detect_leaks=0:halt_on_error=1:allocator_may_return_null=1:max_allocation_size_mb=256 \
  UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
  LD_PRELOAD="$(gcc -print-file-name=libasan.so) $(gcc -print-file-name=libstdc++.so)" \
  python -m pytest --numprocesses auto --dist worksteal -m "not resources" \
  tests/test_conformance.py tests/test_extremes.py tests/ops tests/fusion
