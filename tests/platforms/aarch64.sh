#!/usr/bin/env bash
# Cross-compiles for aarch64, and runs the tests of values under qemu-user with Debian's arm64
# Python. It needs Debian or Ubuntu, with gcc-aarch64-linux-gnu and qemu-user.
set -euo pipefail
source "$(dirname "$0")/separate.sh" aarch64

apt=$PWD/build/apt-arm64
mkdir -p "$apt"/{state/lists/partial,cache/archives/partial}
touch "$apt/state/status"
options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$apt/state"
  -o Dir::State::status="$apt/state/status" -o Dir::Cache="$apt/cache")
apt-get "${options[@]}" update
apt-get "${options[@]}" install --yes --download-only --no-install-recommends python3 libstdc++6
for package in "$apt"/cache/archives/*.deb; do dpkg --extract "$package" "$out/root"; done

arm_python=(qemu-aarch64 -L "$out/root" "$out/root/usr/bin/python3")
version=$("${arm_python[@]}" -c 'import sys; print(*sys.version_info[:2], sep=".")')
python -m pip install --quiet --no-compile --no-warn-conflicts --target "$out/site" --only-binary :all: --python-version "$version" \
  --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 cffi hypothesis ml_dtypes mpmath numpy pytest

CC=aarch64-linux-gnu-gcc CFLAGS=-Werror python -m opmill_codegen build --output "$out"
# An emulated process cannot start a compiler or another Python, as the tests left out here do.
PYTHONPATH=$out:$out/site "${arm_python[@]}" -m pytest --ignore tests/ops/test_expressions.py \
  --deselect tests/ops/test_random.py::test_a_child_can_draw_though_another_thread_was \
  tests/ops tests/test_{differences,numbers,regressions,reported}.py tests/runtime/test_{dtypes,out}.py
