"""The conditions that an export puts on its inputs' sizes, as Python over `forward`'s arguments."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any, Final

import torch
from torch.fx import Node

from opmill.torch.source import ConversionError

_FUNCTIONS: Final = {
    **{name: name for name in ("abs", "float", "int", "max", "min", "round")},
    **{f"math.{name}": f"math.{name}" for name in ("ceil", "floor", "sqrt", "trunc")},
    **{f"torch.sym_{name}": name for name in ("float", "int", "max", "min")},
    "torch._sym_sqrt": "math.sqrt",
}
Path = tuple[Any, ...]


def from_ranges(program: torch.export.ExportedProgram, inputs: dict[Node, str]) -> Iterator[str]:
    """Ranges, and sizes that follow from others. As in PyTorch, a least size of 2 admits 0 too."""
    sizes = []
    for node, name in inputs.items():
        value = node.meta.get("val")
        if isinstance(value, torch.Tensor):
            sizes += [(f"{name}.shape[{axis}]", size) for axis, size in enumerate(value.shape)]
        else:
            sizes.append((name, value))
    varying = [(text, size.node.expr) for text, size in sizes if isinstance(size, torch.SymInt)]
    roots: dict[Any, str] = {}
    for text, size in sorted(varying, key=lambda pair: not pair[1].is_Symbol):
        if bounds := program.range_constraints.get(size):
            if bounds.lower > 2:
                yield f"{text} >= {int(bounds.lower)}"
            if bounds.upper.is_Integer:
                yield f"{text} <= {int(bounds.upper)}"
        offset, term = size.as_coeff_Add()
        scale, symbol = term.as_coeff_Mul()
        if size.is_Integer:
            yield f"{text} == {int(size)}"
        elif symbol.is_Symbol:  # any other relation is among the guards
            shifted = f"({text} - {int(offset)})" if offset else text
            if scale != 1:
                yield f"{shifted} % {int(scale)} == 0"
                shifted += f" // {int(scale)}"
            if roots.setdefault(symbol, shifted) != shifted:
                yield f"{shifted} == {roots[symbol]}"


def from_guards(program: torch.export.ExportedProgram, paths: dict[Path, str]) -> Iterator[str]:
    """What the model's own branches and reshapes assumed, which the export keeps as source."""
    for guard in program._guards_code:
        if ".stride()" in guard or ".storage_offset()" in guard:  # no op here depends on these
            continue
        try:
            condition = _rewritten(ast.parse(guard, mode="eval").body, paths)
        except (KeyError, SyntaxError, ValueError):
            raise ConversionError(f"the export's condition {guard!r} cannot be checked") from None
        waived = dict.fromkeys(f"{size} == 0" for size in _never_zero(condition))
        yield " or ".join([*waived, ast.unparse(condition)])


def _path(node: ast.expr) -> Path:
    match node:
        case ast.Name("L"):
            return ()
        case ast.Subscript(value, ast.Constant(key)) | ast.Attribute(value, key):
            return (*_path(value), key)
    raise ValueError


def _rewritten(node: ast.expr, paths: dict[Path, str]) -> ast.expr:
    """Only arithmetic on sizes gets through."""

    def each(*nodes: ast.expr) -> list[ast.expr]:
        return [_rewritten(part, paths) for part in nodes]

    match node:
        case ast.Constant(int() | float()):
            return node
        case ast.Subscript(ast.Call(ast.Attribute(array, "size"), [], []), ast.Constant(int(axis))):
            return ast.Name(f"{paths[_path(array)]}.shape[{axis}]")
        case ast.BinOp(left, op, right):
            return ast.BinOp(_rewritten(left, paths), op, _rewritten(right, paths))
        case ast.UnaryOp(op, operand):
            return ast.UnaryOp(op, _rewritten(operand, paths))
        case ast.BoolOp(op, values):
            return ast.BoolOp(op, each(*values))
        case ast.Compare(left, ops, others):
            return ast.Compare(_rewritten(left, paths), ops, each(*others))
        case ast.IfExp(test, body, otherwise):
            return ast.IfExp(*each(test, body, otherwise))
        case ast.Call(function, args, []):
            return ast.Call(ast.Name(_FUNCTIONS[ast.unparse(function)]), each(*args), [])
    return ast.Name(paths[_path(node)])


def _factors(node: ast.expr) -> list[str]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        return _factors(node.left) + _factors(node.right)
    return [node.id] if isinstance(node, ast.Name) else []


def _never_zero(condition: ast.expr) -> Iterator[str]:
    """The sizes for which a guard says nothing at 0, since the export took them to be 2 or more.

    It divides by them, has them as a factor on both sides, or asks whether a product is 0 or 1.
    """
    for node in ast.walk(condition):
        match node:
            case ast.BinOp(_, ast.Mod() | ast.FloorDiv() | ast.Div(), divisor):
                yield from _factors(divisor)
            case ast.Compare(left, [ast.NotEq() | ast.GtE()], [ast.Constant(0 | 2)]):
                yield from _factors(left)
            case ast.Compare(left, [ast.Gt()], [ast.Constant(0 | 1)]):
                yield from _factors(left)
            case ast.Compare(left, [ast.NotEq() | ast.Gt() | ast.Lt()], [right]):
                yield from (size for size in _factors(left) if size in _factors(right))
