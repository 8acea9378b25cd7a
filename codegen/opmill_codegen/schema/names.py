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
COMPLEX = tuple(dtype.name for dtype in dtypes.ALL if dtype.kind == dtypes.COMPLEX)
DTYPE_SETS = {
    **{name: (name,) for name in DTYPES},
    "integer": _INTEGER,
    "floating": _FLOATING,
    "numeric": _INTEGER + _FLOATING,
    "complex": COMPLEX,
    "all": ("bool", *_INTEGER, *_FLOATING),
}
CONSTANTS = frozenset({"true", "false", "nan", "inf", "pi", *DTYPES})
# A schema's own name hides any other constant. The set never grows, so no schema stops loading.
_RESERVED_CONSTANTS = CONSTANTS - {"nan", "uint16", "uint32", "uint64", *COMPLEX}

ACCUMULATOR = "A"  # a parameter may have this name if its op's body is not C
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
    {"_args", "_dtypes", "_errors", "_math", "_patterns", "_plan", "_reductions", "_rules"}
    | {"_builtin", "_composites", "_gradients", "_ops", "_plans", "overload"}
)

# An op may share its name with one of these functions, which takes the calls whose first argument
# is not a tensor. It hides any other. The set never grows, so a new function changes no schema.
_SHARED = """
    abs accompanies adapted aligned_labels all along along_shape any attention_batch bessel
    bordered borders broadcast broadcast_axes can_fill ceil compare concatenated
    convolution_rank convolved_shape covers diagonal_shape distance_shape einsum_labels
    ending_in enumerate epsilon even_lengths exchanged_labels expanded expanded_strides
    expands_to fits float floor highest holds_integers in_range indexed_shape infer_size insert
    int interpolation is_bool is_channels_last is_contiguous is_floating is_integer is_lone
    is_negative is_window isfinite joined joined_lengths labelled_shape labelled_strides len
    lifted log lone_axes lossless masked_shape matmul_labels max min moved_order multiplied_as
    narrowed_start net_shifts per_channel per_item permuted piece_starts prod product_order
    promote random_key range range_length repeated replace reshaped_strides resized reversed
    same same_padding scalar shaped shared_labels sizes slice_positions sliced_pieces slid
    smallest sorted spans spatial split_lengths sqrt stacked sum summed sums_alone swap
    tensordot_labels to_float to_long trailing transposed_shape unpermuted window_of
    with_diagonal without wrap_dim wrap_dims wrap_index zip
"""
SHARED_WITH_OPS = frozenset(_SHARED.split())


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
    if name in _RESERVED_CONSTANTS:
        return "it is a constant in expressions"
    if _C_KEYWORD.fullmatch(name):
        return "it is a C keyword"
    if name.startswith("__") or _C_LIBRARY.fullmatch(name):
        return "C reserves it"
    if name in ("T", ACCUMULATOR):
        return f"it is the {'element' if name == 'T' else 'accumulator'} type"
    if name == "call":
        return "it is a variable in kernels"
    if name.startswith(("om_", "OM_")):
        return f"generated code uses the prefix `{name[:3]}`"
    return None
