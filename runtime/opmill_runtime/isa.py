"""The instruction sets that kernels are compiled for."""

from __future__ import annotations

from typing import Final

_AVX2 = ("-mavx2", "-mfma", "-mf16c")
_AVX512 = ("-mavx512f", "-mavx512vl", "-mavx512dq", "-mavx512bw", "-mprefer-vector-width=512")
# Best first. isa.c tests the CPU for the same names.
FLAGS: Final = {"avx512": (*_AVX2, *_AVX512), "avx2": _AVX2, "baseline": ()}
# Where both are built, the first leaves the kernels of rare types to the second.
BORROWS_FROM: Final = {"avx512": "avx2"}


def for_machine(machine: str) -> tuple[str, ...]:
    """The sets to build for an architecture. NEON is part of aarch64's baseline."""
    return tuple(FLAGS) if machine.lower() in ("x86_64", "amd64") else ("baseline",)


def binary_name(fingerprint: str, isa: str) -> str:
    """The fingerprint is of the generated C, so wrappers never meet another build's kernels."""
    return f"_kernels-{fingerprint}-{isa}.so"
