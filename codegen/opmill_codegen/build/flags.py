"""The compiler flags that results depend on, which `CC` and `CFLAGS` may not change."""

from __future__ import annotations

import re
from collections.abc import Sequence

# Contraction is off so that a vector body and a scalar tail, or two compilers, round alike; code
# that wants a fused multiply-add asks for one.
REQUIRED = ("-ffp-contract=off", "-fwrapv", "-fno-strict-aliasing")

# Generated loops declare whatever an expression might read.
GENERATED = (
    "-Wno-unused-variable",
    "-Wno-unused-parameter",
    "-Wno-unused-but-set-variable",
    "-Wno-type-limits",
    "-Wno-tautological-compare",
)

# These are dropped, since no later flag undoes them all: after -Ofast, gcc links in code that turns
# off subnormals for the whole process, whatever follows.
_UNSAFE = re.compile(
    r"""
    -f(fast-math | unsafe-math-optimizations | finite-math-only | associative-math | reciprocal-math
      | no-signed-zeros | no-honor-(nans|infinities) | approx-func | single-precision-constant
      | cx-limited-range | cx-fortran-rules | allow-store-data-races | short-enums
      | pack-struct(=.*)?
      | (fp-contract|fp-model|fp-eval-method|denormal-fp-math|complex-arithmetic)=.*)
    | -m(daz-ftz | pc32 | pc64 | fpmath=.*)
    """,
    re.VERBOSE,
)
_UNSAFE_MACRO = re.compile(
    r"^#define (__FAST_MATH__ 1|__FINITE_MATH_ONLY__ 1|__GCC_IEC_559 0|__FLT_EVAL_METHOD__ [12])$",
    re.MULTILINE,
)
_UNSAFE_OBJECT = re.compile(r"\bcrt(?:fastmath|prec32|prec64)\.o\b")


def without_unsafe(words: Sequence[str]) -> tuple[str, ...]:
    """The word after one such as -Xclang is that flag's argument, and stays."""
    return tuple(
        "-O3" if word == "-Ofast" else word
        for before, word in zip(("", *words), words, strict=False)
        if before.startswith("-X") or not _UNSAFE.fullmatch(word)
    )


def unsafe_signs(macros: str, link_commands: str) -> list[str]:
    """What betrays unsafe flags that came another way, as from a script or a response file."""
    return [*_UNSAFE_MACRO.findall(macros), *_UNSAFE_OBJECT.findall(link_commands)]
