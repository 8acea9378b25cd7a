"""The form of a `for` loop in a `pointwise` body or a named expression."""

import ast
from collections.abc import Iterable, Iterator

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.schema.spans import span_of

_FORM = "write `for k in range(count):`, and leave early with `if condition: break`"


def assignments(loop: ast.For) -> Iterator[ast.stmt]:
    """The lines in a loop, other than its exits. Raises a `Fault` if its form is wrong."""
    if not isinstance(loop.target, ast.Name):
        raise _fault(loop.target, "a loop counts with one name")
    match loop.iter:
        case ast.Call(func=ast.Name(id="range"), args=[_] | [_, _] | [_, _, _], keywords=[]):
            step_of(loop)
        case _:
            raise _fault(loop.iter, "a loop runs over `range(...)` of one to three integers")
    if loop.orelse:
        raise _fault(loop.orelse[0], "a loop has no `else`")
    for line in loop.body:
        if not isinstance(line, ast.If):
            yield line
        elif line.orelse or not isinstance(line.body[-1], ast.Break):
            help = "choose a value with `a if condition else b`"
            raise _fault(line, "an `if` in a loop ends in `break`, and has no `else`", help)
        else:
            yield from line.body[:-1]


def bounds_of(loop: ast.For) -> list[ast.expr]:
    """The start, if it is given, and the stop."""
    assert isinstance(loop.iter, ast.Call)
    return loop.iter.args[:2]


def step_of(loop: ast.For) -> int:
    assert isinstance(loop.iter, ast.Call)
    match loop.iter.args[2:]:
        case []:
            return 1
        case [ast.Constant(value=int(step))] if 0 < step < 2**63:
            return int(step)
        case [ast.UnaryOp(ast.USub(), ast.Constant(value=int(step)))] if 0 < step < 2**63:
            return -step
    raise _fault(loop.iter.args[2], "a loop's step is a written integer other than 0", None)


def own_expressions(loop: ast.For) -> list[ast.expr]:
    """Its bounds, and the tests of its exits."""
    return [*bounds_of(loop), *[line.test for line in loop.body if isinstance(line, ast.If)]]


def expressions(lines: Iterable[ast.stmt]) -> Iterator[tuple[ast.expr, bool]]:
    """Each whole expression of some lines, and whether it is unpacked into several names."""
    for line in lines:
        if isinstance(line, ast.For):
            yield from [(tree, False) for tree in own_expressions(line)]
            yield from expressions(assignments(line))
        elif isinstance(line, ast.Assign):
            yield line.value, isinstance(line.targets[0], ast.Tuple)


def misplaced(line: ast.stmt, has_loops: bool) -> Fault | None:
    """The finding for a line that belongs to the syntax of loops, where it is not allowed."""
    if isinstance(line, ast.For | ast.While) and not has_loops:
        message = "only a `pointwise` body, or a named expression that it calls, may have a loop"
        return _fault(line, message, None)
    if isinstance(line, ast.While):
        return _fault(line, "a loop needs a bound, so there is no `while`")
    if isinstance(line, ast.Break | ast.Continue) and has_loops:
        return _fault(line, "a loop is left only by `if condition: break`", None)
    if isinstance(line, ast.AugAssign):
        help = f"write `{ast.unparse(line.target)} = {ast.unparse(line.target)} ...`"
        return _fault(line, "there is no augmented assignment", help)
    return None


def _fault(tree: ast.expr | ast.stmt, message: str, help: str | None = _FORM) -> Fault:
    return Fault(span_of(tree), rules.DISALLOWED_EXPRESSION, message, help)
