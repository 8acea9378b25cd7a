"""Which loops over unsigned integers give the bits that their signed twins give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import U64
from opmill_codegen.ir.elements import c_type, is_number, type_of, typed
from opmill_codegen.ir.node import Node, node, walk
from opmill_runtime.dtypes import FLOATING

SIGNED: Final = {
    c_types.BY_SUFFIX[f"u{bits}"]: c_types.BY_SUFFIX[f"i{bits}"] for bits in (8, 16, 32, 64)
}
_SIGN_BLIND: Final = frozenset(
    {
        "var",
        "add",
        "sub",
        "mul",
        "neg",
        "invert",
        "and",
        "or",
        "xor",
        "lshift",
        "eq",
        "ne",
        "select",
    }
)


def _is_unsigned(x: Node) -> bool:
    return is_number(x) and c_type(x) in SIGNED


def _reads_sign(x: Node) -> bool:
    if x.op != "cast":
        return x.op not in _SIGN_BLIND and any(map(_is_unsigned, (x, *x.sources)))
    source, target = c_type(x.sources[0]), c_type(x)
    if source in SIGNED:
        return target.kind >= FLOATING or target.size > source.size
    return target is U64 and source.kind >= FLOATING


def as_signed(roots: Sequence[Node]) -> tuple[Node, ...] | None:
    """Typed values with each unsigned type made signed, or None if that could change a bit."""
    signed: dict[Node, Node] = {}
    for x in walk(*roots):
        twin = SIGNED[c_type(x)] if _is_unsigned(x) else None
        if x.op == "const":
            signed[x] = typed(x.value, twin) if twin else x
        elif _reads_sign(x):
            return None
        else:
            sources = [signed[source] for source in x.sources]
            signed[x] = node(x.op, type_of(twin) if twin else x.type, *sources, value=x.value)
    return tuple([signed[root] for root in roots])
