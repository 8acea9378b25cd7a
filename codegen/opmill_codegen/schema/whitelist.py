"""The subset of Python that each kind of expression may use."""

import ast
import enum

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import children
from opmill_codegen.schema.limits import MAX_RULE_EXPONENT, MAX_RULE_SHIFT
from opmill_codegen.schema.spans import span_of


class Context(enum.Enum):
    RULE = enum.auto()
    COMPOSITE = enum.auto()
    FORMULA = enum.auto()
    ELEMENT = enum.auto()  # `pointwise`, `each` and `finish`
    COMBINE = enum.auto()

    @property
    def is_c(self) -> bool:
        return self in (Context.ELEMENT, Context.COMBINE)


_ATTRIBUTES = ("shape", "ndim", "size", "dtype", "strides")

_EVERYWHERE = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Call),
    *(ast.UnaryOp, ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp),
)
_OUTSIDE_C: dict[type[ast.expr], str] = {
    ast.Tuple: "a tuple",
    ast.List: "a list",
    ast.Starred: "`*` unpacking",
    ast.Subscript: "a subscript",
    ast.Slice: "a slice",
    ast.ListComp: "a comprehension",
    ast.GeneratorExp: "a comprehension",
}
_NOWHERE: dict[type[ast.expr], str] = {
    ast.Lambda: "`lambda`",
    ast.NamedExpr: "`:=`",
    ast.JoinedStr: "an f-string",
    ast.Dict: "a dict",
    ast.DictComp: "a dict",
    ast.Set: "a set",
    ast.SetComp: "a set",
    ast.Await: "`await`",
    ast.Yield: "`yield`",
    ast.YieldFrom: "`yield`",
}
_IN_C = "code that is translated to C works on single numbers"

_Refusal = tuple[str, str | None]  # a message and its help


def check_syntax(
    node: ast.expr, context: Context, report: Report, *, is_result: bool = False
) -> None:
    """Report each outermost part that `context` does not allow. A result may be a tuple."""
    if not (is_result and isinstance(node, ast.Tuple)) and (refusal := _refusal(node, context)):
        report.add(span_of(node), rules.DISALLOWED_EXPRESSION, *refusal)
        return
    branches = (node.body, node.orelse) if is_result and isinstance(node, ast.IfExp) else ()
    unpacks = not context.is_c and isinstance(node, ast.Tuple | ast.List | ast.Call)
    for child in _operands(node):
        if isinstance(node, ast.Call) and child is node.func and isinstance(child, ast.Attribute):
            continue  # a namespace and an op
        if unpacks and isinstance(child, ast.Starred):
            check_syntax(child.value, context, report)
        elif not (isinstance(node, ast.Compare) and _is_choice_list(child)):
            check_syntax(child, context, report, is_result=child in branches)


def _operands(node: ast.AST) -> list[ast.expr]:
    operands: list[ast.expr] = []
    if isinstance(node, ast.Name | ast.Constant):
        return operands
    for child in children(node):
        operands += [child] if isinstance(child, ast.expr) else _operands(child)
    return operands


def _refusal(node: ast.expr, context: Context) -> _Refusal | None:
    if type(node) in _OUTSIDE_C:
        if context.is_c:
            return f"{_OUTSIDE_C[type(node)]} is not allowed here", _IN_C
    elif not isinstance(node, _EVERYWHERE):
        return f"{_NOWHERE.get(type(node), 'this syntax')} is not allowed in a schema", None
    match node:
        case ast.Constant():
            return _constant(node, context)
        case ast.Name() if node.id.startswith("__"):
            return "names that start with `__` are not allowed", None
        case ast.Starred():
            return "`*` unpacks only inside a tuple, a list or a call", None
        case ast.Attribute():
            return _attribute(node, context)
        case ast.Call():
            return _call(node, context)
        case ast.BinOp():
            return _operator(node, context)
        case ast.Compare():
            return _comparison(node, context)
        case ast.ListComp() | ast.GeneratorExp():
            return _comprehension(node)
    return None


def _constant(node: ast.Constant, context: Context) -> _Refusal | None:
    if isinstance(node.value, complex) and context.is_c:
        return None
    if node.value is not None and not isinstance(node.value, int | float | str):
        return "only real numbers, strings and `None` can be written as constants", None
    if isinstance(node.value, int) and node.value >= 2**64:
        return "this integer does not fit in 64 bits", "write it as a float"
    return None


def _attribute(node: ast.Attribute, context: Context) -> _Refusal | None:
    if context is Context.COMBINE:
        is_block = isinstance(node.value, ast.Name) and node.value.id in ("a", "b")
        if is_block and not node.attr.startswith("__"):
            return None
        return "`combine` reads only the attributes `a.NAME` and `b.NAME`", None
    if context.is_c:
        return f"`.{node.attr}` is not allowed here", f"{_IN_C}; name a size in a `where` clause"
    if node.attr in _ATTRIBUTES:
        return None
    help = did_you_mean(node.attr, _ATTRIBUTES) or f"a tensor has {', '.join(_ATTRIBUTES)}"
    return f"unknown attribute `.{node.attr}`", help


def method_refusal(method: ast.Attribute) -> _Refusal:
    return "methods cannot be called", f"call it as a function: `{method.attr}(...)`"


def _call(node: ast.Call, context: Context) -> _Refusal | None:
    if isinstance(node.func, ast.Attribute):
        calls_ops = context in (Context.COMPOSITE, Context.FORMULA)
        if not (calls_ops and isinstance(node.func.value, ast.Name)):
            return method_refusal(node.func)
    elif not isinstance(node.func, ast.Name):
        return "only a named function can be called", None
    keywords = [keyword.arg for keyword in node.keywords]
    if None in keywords:
        return "`**` unpacking is not allowed in a schema", None
    if len(set(keywords)) < len(keywords):
        return "a keyword argument is repeated", None
    if keywords and context.is_c:
        return "keyword arguments are not allowed here", "C functions take arguments by position"
    return None


def _operator(node: ast.BinOp, context: Context) -> _Refusal | None:
    if isinstance(node.op, ast.MatMult) and context not in (Context.COMPOSITE, Context.FORMULA):
        return "`@` needs whole tensors", "use it in a composite or a gradient formula"
    if not _grows(node):
        return None
    # Outside rules a name may be a tensor or a C number, whose powers are bounded.
    if context is not Context.RULE and any(isinstance(n, ast.Name) for n in ast.walk(node)):
        return None
    is_power = isinstance(node.op, ast.Pow)
    is_literal = isinstance(node.left, ast.Constant)
    limit = MAX_RULE_EXPONENT if is_power and not is_literal else MAX_RULE_SHIFT
    right = node.right.operand if isinstance(node.right, ast.UnaryOp) else node.right
    is_small = (
        isinstance(right, ast.Constant)
        and isinstance(right.value, int | float)
        and right.value <= limit
    )
    if is_small and not any(map(_grows, ast.walk(node.left))):
        return None
    symbol = "**" if is_power else "<<"
    help = f"its right side must be a number up to {limit}, and its left hold no `**` or `<<`"
    return f"this `{symbol}` could give a number too large to compute", help


def _grows(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow | ast.LShift)


def _comparison(node: ast.Compare, context: Context) -> _Refusal | None:
    for operator, right in zip(node.ops, node.comparators, strict=True):
        is_none = isinstance(right, ast.Constant) and right.value is None
        if isinstance(operator, ast.Is | ast.IsNot) and not is_none:
            return "`is` compares only with `None`", "use `==` or `!=`"
        is_membership = isinstance(operator, ast.In | ast.NotIn)
        if context.is_c and is_membership != _is_choice_list(right):
            return "here `in` tests only an `Enum` against a tuple of its choices", _IN_C
    return None


def _is_choice_list(node: ast.expr) -> bool:
    return isinstance(node, ast.Tuple) and all(
        isinstance(item, ast.Constant) and isinstance(item.value, str) for item in node.elts
    )


def _comprehension(node: ast.ListComp | ast.GeneratorExp) -> _Refusal | None:
    for loop in node.generators:
        if loop.is_async:
            return "`async` is not allowed in a schema", None
        if not all(isinstance(n, ast.Name | ast.Tuple | ast.Store) for n in ast.walk(loop.target)):
            return "a comprehension can assign only names", None
        for name in (n.id for n in ast.walk(loop.target) if isinstance(n, ast.Name)):
            if name.startswith("_") and name != "_":
                return (
                    f"a comprehension cannot assign `{name}`",
                    "generated code uses the prefix `_`",
                )
    return None
