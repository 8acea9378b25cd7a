"""`CC` and `CFLAGS` cannot change a result."""

import os

import numpy as np
import pytest

import opmill as om
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.errors import BuildError

CC = os.environ.get("CC", "cc")
BODY = """
    kernel: |
      for (int64_t i = 0; i < n; i++) out(i) = 0;
      if (n == 4) {
        out(0) = input(0) != input(0);
        out(1) = (input(1) + input(2)) - input(2);
        out(2) = input(3) * input(3) - 1;
        out(3) = input(1) * 0.1;
      }
"""
X = np.array([np.nan, 1, 1e30, 1 + 2**-30])
EXPECTED = [1, 0, 2**-29, 0.1]


@pytest.mark.parametrize(
    "flags",
    [
        "-ffast-math",
        "-ffinite-math-only -fno-honor-nans",
        "-funsafe-math-optimizations -fassociative-math -freciprocal-math -fno-signed-zeros",
        "-ffp-contract=fast -ffp-model=fast -fsingle-precision-constant",
        "-mfpmath=387 -mpc32 -mdaz-ftz -fshort-enums",
    ],
)
def test_unsafe_flags_are_dropped(monkeypatch, flags):
    monkeypatch.setenv("CC", CC)
    monkeypatch.setenv("CFLAGS", "-g")
    usual = Toolchain.find()
    monkeypatch.setenv("CC", f"{CC} {flags}")
    monkeypatch.setenv("CFLAGS", f"{flags} -g")
    assert Toolchain.find() == usual


def test_fast_math_changes_neither_results_nor_the_process(schema, tmp_path, monkeypatch):
    (tmp_path / "flags").write_text("-ffp-contract=fast")
    monkeypatch.setenv("CFLAGS", f"-Ofast -ffast-math @{tmp_path / 'flags'}")
    assert om.load(schema(BODY)).op(X).tolist() == EXPECTED
    assert (np.float32([1e-30]) * np.float32(1e-10)).view("i4") != 0


@pytest.mark.parametrize("flags", ["-ffinite-math-only", "-Ofast"])
def test_a_script_that_adds_unsafe_flags_is_refused(schema, tmp_path, monkeypatch, flags):
    script = tmp_path / "cc"
    script.write_text(f'#!/bin/sh\nexec {CC} "$@" {flags}\n')
    script.chmod(0o755)
    monkeypatch.setenv("CC", str(script))
    with pytest.raises(BuildError, match="does not keep to IEEE arithmetic"):
        om.load(schema(BODY))
