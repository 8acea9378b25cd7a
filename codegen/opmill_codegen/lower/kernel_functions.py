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
_KNOWN = {*FUNCTIONS, *_C_NAMES, *_EXACT}


def generic_functions(
    codes: Sequence[str], taken: Collection[str]
) -> tuple[list[str], list[Macro]]:
    """The headers to include, and the macros. A name that the author defines is the author's."""
    headers, macros = set(), []
    for word in sorted(_KNOWN & set().union(*map(called_names, codes)).difference(taken)):
        name = _C_NAMES.get(word, word)
        function = None if _LEFT_TO_C.fullmatch(word) else FUNCTIONS.get(name)
        if not (function or word in _EXACT) or any([defines(code, word) for code in codes]):
            continue
        headers.update([function.header] if function else [])
        if function and word not in _EXACT:
            names = "xyz"[: function.arity]
            generic = "OM_GENERIC_WIDE" if function.has_long_double else "OM_GENERIC"
            like = " + ".join(f"({x})" for x in names)
            body = f"{generic}({name}, {like})({', '.join(names)})"
        else:
            arity, body = _EXACT[word]
            names = "xy"[:arity]
            # <stdlib.h> declares `abs`, which it could not do once that is a macro.
            headers.update([_EXACT_HEADER, *["stdlib.h"] * (word == "abs")])
        macros.append(Macro(word, tuple(names), body))
    return sorted(headers), macros
