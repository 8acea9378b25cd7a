"""Gradients of bodies that compute with complex numbers.

The gradient of a real loss is its slope along the real axis, plus i times that along the
imaginary. That makes it the adjoint of the tangent map under the product real(conj(a) * b).
"""

from __future__ import annotations

from typing import Final

from opmill_codegen.ir.c_types import CType
from opmill_codegen.ir.elements import ELEMENT
from opmill_codegen.ir.functions import where
from opmill_codegen.ir.node import Node, call, const, rewrite
from opmill_codegen.passes.derivatives import COMPLEX_DERIVATIVES, NOT_HOLOMORPHIC, ZERO
from opmill_codegen.passes.differentiate import tangents
from opmill_runtime.dtypes import COMPLEX

IS_COMPLEX: Final = call("is_complex", ELEMENT)


def is_complex_in(type_: CType | None) -> Node:
    """Whether a tensor that is read in this type is complex. None stands for T."""
    return const(type_.kind == COMPLEX) if type_ else IS_COMPLEX


def adjoint(result: Node, variable: Node, seed: Node, is_complex: Node) -> Node:
    """The gradient of `variable`, or `ZERO`. `is_complex` says of it, for each loop, if it is."""

    def along(direction: Node) -> dict[Node, Node]:
        return tangents(result, variable, direction, COMPLEX_DERIVATIVES)

    slopes = along(const(1.0))
    if slopes.get(result, ZERO) is ZERO:
        return ZERO
    real = _share(slopes[result], seed)
    if is_complex is const(False):
        return real
    if _is_holomorphic(result, slopes):
        whole = _conjugate(along(call("conj", seed))[result])
    else:
        whole = call("complex", real, _share(along(call("complex", 0, 1))[result], seed))
    return whole if is_complex is const(True) else where(is_complex, whole, real)


def _is_holomorphic(result: Node, slopes: dict[Node, Node]) -> bool:
    """Whether its tangent is a complex multiple of the variable's, as far as its form shows."""
    reaching, seen = [result], {result}
    for x in reaching:
        if x.op in NOT_HOLOMORPHIC:
            return False
        moving = {s for s in x.sources[x.op == "select" :] if slopes.get(s, ZERO) is not ZERO}
        reaching += moving - seen
        seen |= moving
    return True


def assuming(root: Node, is_complex: bool) -> Node:
    """Without the branches that T's being complex, or not, rules out."""

    def settled(x: Node, sources: list[Node]) -> Node | None:
        if x.op == "select" and sources[0] is IS_COMPLEX:
            return sources[1 if is_complex else 2]
        if x.op == "select" and sources[0] is call("not", IS_COMPLEX):
            return sources[2 if is_complex else 1]
        return None

    return rewrite(root, settled)


def _conjugate(x: Node) -> Node:
    if x.op == "conj":
        return x.sources[0]
    if x.op == "select":
        return where(x.sources[0], *map(_conjugate, x.sources[1:]))
    return x if x.op == "const" else call("conj", x)


def _share(slope: Node, seed: Node) -> Node:
    """real(conj(seed) * slope), in which a slope of 0 absorbs, as that of a branch not taken."""
    real, imag = (call("mul_no_nan", call(op, seed), call(op, slope)) for op in ("real", "imag"))
    return real + imag
