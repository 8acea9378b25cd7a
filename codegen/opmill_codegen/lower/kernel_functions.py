"""The element functions that a kernel's code calls, as macros that serve every type."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from opmill_codegen.c_text import called_names, defines
from opmill_codegen.frontend.kernel_scope import Macro
from opmill_codegen.ir.functions import FUNCTIONS

_EXACT_HEADER = "opmill/exact.h"
# Those that only pick or round their arguments, and so can be exact on integers.
_EXACT = {
    **dict.fromkeys(("max", "maximum"), (2, "OM_EXTREME(maximum, x, y)")),
    **dict.fromkeys(("min", "minimum"), (2, "OM_EXTREME(minimum, x, y)")),
    **{name: (2, f"OM_EXACT_2({name}, x, y)") for name in ("fmax", "fmin", "fmod", "copysign")},
    **{name: (1, f"OM_EXACT_1({name}, x)") for name in ("floor", "ceil", "trunc")},
    "abs": (1, "OM_ABS(x)"),
    "fabs": (1, "OM_EXACT_1(abs, x)"),
    "rint": (1, "OM_EXACT_1(round, x)"),
    "round": (1, "OM_EXACT_1(round_away, x)"),
}
# C's names for element functions, where the two differ.
_C_NAMES = {"fma": "muladd"}
# C gives these names another meaning, or already has them for every type.
_LEFT_TO_C = re.compile(r"remainder|ldexp|is.*|signbit|.*_div|mantissa|exponent")
# The forms for floats in <math.h> that have one right answer, and the element function for each.
_FOR_FLOATS = {f"{x}f": x for x in ("sqrt", "floor", "ceil", "trunc", "copysign", "fmin", "fmax")}
_FOR_FLOATS |= {"fabsf": "abs", "rintf": "round"}
_EXTREMES = {"min", "max", "minimum", "maximum", "fmin", "fmax", "fminf", "fmaxf"}


def _macro(word: str) -> tuple[list[str], Macro] | None:
    """With the headers that it needs."""
    name = _C_NAMES.get(word, word)
    function = None if _LEFT_TO_C.fullmatch(word) else FUNCTIONS.get(name)
    headers = [function.header] if function else []
    if word in _EXACT:
        arity, body = _EXACT[word]
        # <stdlib.h> declares `abs`, which it could not do once that is a macro.
        headers += [_EXACT_HEADER, *["stdlib.h"] * (word == "abs")]
        return headers, Macro(word, tuple("xy"[:arity]), body)
    if not function:
        return None
    names = "xyz"[: function.arity]
    generic = "OM_GENERIC_WIDE" if function.has_long_double else "OM_GENERIC"
    like = " + ".join(f"({x})" for x in names)
    return headers, Macro(word, tuple(names), f"{generic}({name}, {like})({', '.join(names)})")


def _for_floats(word: str) -> tuple[list[str], Macro] | None:
    """Such as `fminf`, which as a call of libm would keep its loop from vectorising."""
    if not (name := _FOR_FLOATS.get(word)):
        return None
    function = FUNCTIONS[name]
    names = "xyz"[: function.arity]
    return [function.header], Macro(word, tuple(names), f"om_{name}_f32({', '.join(names)})")


def generic_functions(
    codes: Sequence[str], taken: Collection[str], is_plain: bool
) -> tuple[list[str], list[Macro]]:
    """The headers to include, and the macros. A name that the author defines is the author's.

    `is_plain` says that the code is for one item, and not tuned for whole tensors.
    """
    headers, macros = set(), []
    for word in sorted(set[str]().union(*map(called_names, codes)).difference(taken)):
        found = _macro(word) or (_for_floats(word) if is_plain else None)
        if found and not any([defines(code, word) for code in codes]):
            headers.update(found[0])
            macros.append(found[1])
    picks = is_plain and any([macro.name in _EXTREMES for macro in macros])
    return [*sorted(headers), *["opmill/branching_extremes.h"] * picks], macros
