"""The names that the language defines, and those that a schema may not take."""

import keyword
import re

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report, quote
from opmill_codegen.model import Span
from opmill_runtime import dtypes

DTYPES = tuple(dtypes.BY_NAME)
_INTEGER = tuple(dtype.name for dtype in dtypes.ALL if dtype.kind == dtypes.INTEGER)
_FLOATING = tuple(dtype.name for dtype in dtypes.ALL if dtype.kind == dtypes.FLOATING)
DTYPE_SETS = {
    **{name: (name,) for name in DTYPES},
    "integer": _INTEGER,
    "floating": _FLOATING,
    "numeric": _INTEGER + _FLOATING,
    "all": DTYPES,
}
CONSTANTS = frozenset({"true", "false", "nan", "inf", "pi", *DTYPES})

NAME = r"[^\W\d]\w*"  # with any letters, so that a name with accents is told so

_C_KEYWORD = re.compile(
    "alignas|alignof|asm|auto|break|case|char|const|constexpr|continue|default|do|double|else|enum|"
    "extern|float|for|goto|if|inline|int|long|nullptr|register|restrict|return|short|signed|sizeof|"
    "static|static_assert|struct|switch|thread_local|typedef|typeof|typeof_unqual|union|unsigned|"
    "void|volatile|while"
)
# The compiler's own names, and the types and constants of the C headers that kernels include.
_C_LIBRARY = re.compile(
    r"_[A-Z]\w*|linux|unix|errno|NULL|(size|ptrdiff|u?int(\d+|ptr|max))_t|"
    r"(U?INT(\d*|PTR|MAX|_(FAST|LEAST)\d+)|SIZE|PTRDIFF|SIG_ATOMIC|WCHAR|WINT|L?DBL|FLT)"
    r"_(MIN|MAX|EPSILON|C)|"
    r"NAN|INFINITY|HUGE_VAL[FL]?|MAXFLOAT|FP_[A-Z0-9_]+|MATH_ERR(NO|EXCEPT)|math_errhandling|"
    r"M_(E|PI|PI_[24]|[12]_PI|2_SQRTPI|LN2|LN10|LOG2E|LOG10E|SQRT2|SQRT1_2)"
)

# Besides its ops, a generated module holds these.
_MODULE_NAMES = frozenset(
    {
        "_actions",
        "_args",
        "_dtypes",
        "_errors",
        "_math",
        "_patterns",
        "_plan",
        "_reductions",
        "_rules",
    }
    | {"_builtin", "_composites", "_gradients", "_methods", "_ops", "_plans", "overload"}
)


def check_name(
    name: str, span: Span, report: Report, *, allow_out: bool = False, is_op: bool = False
) -> None:
    """Report a name that a schema defines but may not."""
    reason = why_reserved(name)
    if is_op and name in _MODULE_NAMES:
        reason = "generated modules use it"
    elif not (reason or is_op) and name.startswith("_") and name != "_":
        message = f"{quote(name)} cannot be used as a name: generated code uses the prefix `_`"
        advice = "remove the `_`; a value that is not needed can be called just `_`"
        report.add(span, rules.RESERVED_NAME, message, advice)
    if name == "out" and not allow_out:
        reason = "it names the result, and `out=` is derived for every op"
    if reason:
        message = f"{quote(name)} cannot be used as a name: {reason}"
        help = None if why_reserved(f"{name}_") else f"rename it, for example to `{name}_`"
        report.add(span, rules.RESERVED_NAME, message, help)


def why_reserved(name: str) -> str | None:
    if not name.isascii():
        return "names are ASCII"
    if keyword.iskeyword(name):
        return "it is a Python keyword"
    if name in CONSTANTS and name != "nan":  # PyTorch has a parameter of that name
        return "it is a constant in expressions"
    if _C_KEYWORD.fullmatch(name):
        return "it is a C keyword"
    if name.startswith("__") or _C_LIBRARY.fullmatch(name):
        return "C reserves it"
    if name in ("T", "A"):
        return f"it is the {'element' if name == 'T' else 'accumulator'} type"
    if name == "call":
        return "it is a variable in kernels"
    if name.startswith(("om_", "OM_")):
        return f"generated code uses the prefix `{name[:3]}`"
    return None
