"""`domain` and `waive`: what an entry tells `opmill test` and the linter's warnings."""

import ast
import itertools
import math
import re

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics import warning_rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Interval, Signature, Waiver
from opmill_codegen.schema.expression import read_expression
from opmill_codegen.schema.nodes import MappingNode, Node, as_code, as_items, as_text, wrong_kind
from opmill_codegen.schema.references import check_reference, read_names
from opmill_codegen.schema.spans import span_of
from opmill_codegen.schema.text import Text

# Of `opmill test`, in the order in which it runs them.
CHECK_NAMES = (
    *("rules", "bounds", "unwritten", "layouts", "overlap", "split", "threads"),
    *("instruction-sets", "special-values", "order", "gradients", "tangents", "vmap"),
)
WAIVABLE = (*CHECK_NAMES, *(rule.name for rule in warning_rules.ALL))
_CONSTANTS = {"pi": math.pi, "inf": math.inf}
_RANGE = "write a tensor between numbers, as in `0 <= e < 1` or `x > 0`"


def read_domain(node: Node, signature: Signature | None, report: Report) -> tuple[Interval, ...]:
    found: dict[str, Interval] = {}
    for item in as_items(node):
        for text in as_code(item, "`domain`").on_one_line().split(","):
            interval = _interval(read_expression(text, report).node)
            if signature:
                tensors = [tensor.name for tensor in signature.tensors]
                check_reference(interval.name, text.span, tensors, "a tensor parameter", report)
            if found.setdefault(interval.name, interval) is not interval:
                raise Fault(text.span, rules.REPEATED_NAME, f"`{interval.name}` has two ranges")
    return tuple(found.values())


def _interval(test: ast.expr) -> Interval:
    fault = Fault(span_of(test), rules.BAD_VALUE, "this is not a range", _RANGE)
    if not isinstance(test, ast.Compare):
        raise fault
    terms, signs = [test.left, *test.comparators], [type(sign) for sign in test.ops]
    if {*signs} <= {ast.Gt, ast.GtE}:
        terms, signs = terms[::-1], signs[::-1]
    elif not {*signs} <= {ast.Lt, ast.LtE}:
        raise fault
    numbers = [_number(term) for term in terms]
    at = numbers.index(None) if numbers.count(None) == 1 else -1
    name = terms[at]
    if not (0 <= at <= 1 and len(terms) - at <= 2 and isinstance(name, ast.Name)):
        raise fault
    ends = [-math.inf, math.inf]
    for (left, right), sign in zip(itertools.pairwise(numbers), signs, strict=True):
        end, inward = (right, -math.inf) if left is None else (left, math.inf)
        assert end is not None
        ends[left is None] = math.nextafter(end, inward) if sign in (ast.Lt, ast.Gt) else end
    if not ends[0] <= ends[1] or math.inf in (ends[0], -ends[1]):
        raise Fault(span_of(test), rules.BAD_VALUE, "this range holds no finite number")
    return Interval(name.id, *ends)


def _number(term: ast.expr) -> float | None:
    match term:
        case ast.Constant(int() | float() as value) if abs(value) < 1e308:
            return float(value)
        case ast.Name(name):
            return _CONSTANTS.get(name)
        case ast.UnaryOp(ast.USub(), operand):
            return _number(ast.BinOp(ast.Constant(-1), ast.Mult(), operand))
        case ast.BinOp(left, ast.Mult() | ast.Div() as sign, right):
            a, b = _number(left), _number(right)
            if a is not None and b:
                return a * b if isinstance(sign, ast.Mult) else a / b
    return None


def read_waive(node: Node, signature: Signature | None, report: Report) -> tuple[Waiver, ...]:
    if not isinstance(node, MappingNode):
        raise wrong_kind(node, "`waive`", "a mapping", "write `CHECK: reason` on a line below it")
    found = (report.attempt(_waiver, *pair, signature, report) for pair in node.pairs)
    return tuple(filter(None, found))


def _waiver(key: Text, reason: Node, signature: Signature | None, report: Report) -> Waiver:
    listed = re.fullmatch(r"gradients\((.*)\)", key.value)
    check = "gradients" if listed else key.value
    check_reference(check, key.span, WAIVABLE, "a check", report)
    names = read_names(key.slice(*listed.span(1)), "`gradients(...)`") if listed else ()
    for name in names if signature else ():
        tensors = [tensor.name for tensor in signature.tensors] if signature else []
        check_reference(name.value, name.span, tensors, "a tensor parameter", report)
    text = as_text(reason, f"the reason for waiving {quote(key.value)}").value
    return Waiver(check, tuple([name.value for name in names]), " ".join(text.split()))
