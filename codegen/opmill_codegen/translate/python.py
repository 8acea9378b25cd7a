"""Rule expressions as the Python of a planner."""

from __future__ import annotations

import ast
import functools
import inspect
from collections.abc import Iterable, Iterator

from opmill_codegen.diagnostics import did_you_mean, name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.schema import span_of
from opmill_runtime import dtypes, rules

FUNCTIONS = frozenset(name for module in rules.MODULES for name in module.__all__)
CONSTANTS = {
    "true": "True",
    "false": "False",
    "nan": "_math.nan",
    "inf": "_math.inf",
    "pi": "_math.pi",
    **{dtype.name: f"_dtypes.{dtype.__reduce__()}" for dtype in dtypes.ALL},
}
# A suggestion searches every op's name, so one for each finding would take quadratic time.
_MAX_SUGGESTIONS = 100
# The modules that translated code refers to.
IMPORTS = {
    "_math": "math",
    "_args": "opmill_runtime.arguments",
    "_dtypes": "opmill_runtime.dtypes",
    "_errors": "opmill_runtime.errors",
    "_patterns": "opmill_runtime.patterns",
    "_plan": "opmill_runtime.plan",
    "_reductions": "opmill_runtime.reduction",
    "_rules": "opmill_runtime.rules",
}


def names_read(node: ast.AST) -> Iterator[str]:
    """The variables in an expression or statement, without the functions that it calls."""
    pending = [node]
    for part in pending:
        if isinstance(part, ast.Name):
            if isinstance(part.ctx, ast.Load):
                yield part.id
        elif isinstance(part, ast.Call):
            pending += [*part.args, *part.keywords]
        else:
            pending += ast.iter_child_nodes(part)


def names_assigned(target: ast.expr) -> list[str]:
    return [name.id for name in ast.walk(target) if isinstance(name, ast.Name)]


def called_name(node: ast.AST) -> str | None:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else None


def verbatim(source: str) -> ast.expr:
    """A node that prints as `source`, which must bind as tightly as a name."""
    return ast.Name(source, ast.Load())


def call(function: str, *args: ast.expr, keywords: Iterable[ast.keyword] = ()) -> ast.expr:
    return ast.Call(verbatim(function), list(args), list(keywords))


class RuleTranslator:
    """Builds new nodes, and reports names that are not in scope. Every sequence becomes a tuple."""

    def __init__(self, report: Report, names: Iterable[str]) -> None:
        self.report = report
        self.names = set(names)
        self.aliases: dict[str, str] = {}  # names, and `reduce`, that stand for other source

    def source(self, node: ast.expr) -> str:
        return ast.unparse(self.translate(node))

    def translate(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Name(ctx=ast.Load()):
                return self.name(node)
            case ast.Call():
                return self.call(node)
            case ast.List():
                return ast.Tuple([self.translate(item) for item in node.elts], ast.Load())
            case ast.ListComp() | ast.GeneratorExp():
                return ast.Tuple([ast.Starred(self.comprehension(node), ast.Load())], ast.Load())
            case ast.BinOp(op=ast.Mult()) if _is_sequence(node.left) or _is_sequence(node.right):
                pair = (node.left, node.right)[:: 1 if _is_sequence(node.left) else -1]
                return call("_rules.repeated", *map(self.translate, pair))
        return self.rebuild(node)

    def rebuild(self, node: ast.expr) -> ast.expr:
        def part(value: object) -> object:
            if isinstance(value, list):
                return [part(item) for item in value]
            return self.translate(value) if isinstance(value, ast.expr) else value

        return type(node)(**{field: part(value) for field, value in ast.iter_fields(node)})  # type: ignore[arg-type]

    def name(self, node: ast.Name) -> ast.expr:
        if node.id in self.names:
            return verbatim(node.id)
        known = self.aliases | CONSTANTS
        if node.id not in known:
            help = did_you_mean(node.id, [*self.names, *known])
            message = f"`{node.id}` is not defined here"
            self.report.add(span_of(node), name_rules.UNBOUND_NAME, message, help)
        return verbatim(known.get(node.id, node.id))

    def functions(self) -> Iterable[str]:
        return FUNCTIONS

    def call(self, node: ast.Call) -> ast.expr:
        name = called_name(node) or ""
        if name == "reduce" and name in self.aliases:
            return verbatim(self.aliases[name])
        if name in FUNCTIONS:
            self._check_arguments(name, node)
        else:
            self._report_unknown(name, node)
        args = [self.argument(name, arg) for arg in node.args]
        return call(f"_rules.{name}", *args, keywords=self.keywords(node))

    def _report_unknown(self, name: str, node: ast.Call) -> None:
        is_early = self.report.count < _MAX_SUGGESTIONS
        help = did_you_mean(name, self.functions()) if is_early else None
        rule, message = name_rules.UNKNOWN_FUNCTION, f"there is no function `{name}` here"
        if name.startswith("_"):
            rule = name_rules.PRIVATE_OP
            message += ", and the private ops of another library cannot be called"
        self.report.add(span_of(node.func), rule, message, help)

    def _check_arguments(self, name: str, node: ast.Call) -> None:
        if any(isinstance(arg, ast.Starred) for arg in node.args):
            return
        keywords = tuple(str(keyword.arg) for keyword in node.keywords)
        if misfit := _misfit(name, len(node.args), keywords):
            self.report.add(span_of(node), name_rules.CALL_MISMATCH, *misfit)

    def argument(self, function: str, node: ast.expr) -> ast.expr:
        return self.translate(node)

    def keywords(self, node: ast.Call) -> list[ast.keyword]:
        return [
            ast.keyword(keyword.arg, self.translate(keyword.value)) for keyword in node.keywords
        ]

    def bind(self, target: ast.expr, value: ast.expr) -> None:
        self.names.update(names_assigned(target))

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        outer = set(self.names)
        loops = []
        for loop in node.generators:
            items = self.translate(loop.iter)
            self.bind(loop.target, loop.iter)
            conditions = [self.translate(condition) for condition in loop.ifs]
            loops.append(ast.comprehension(loop.target, items, conditions, 0))
        element = self.translate(node.elt)
        self.names = outer
        return ast.ListComp(element, loops)


@functools.cache
def _misfit(name: str, count: int, keywords: tuple[str, ...]) -> tuple[str, str] | None:
    """Why a rule function cannot take so many arguments and these keywords, and its signature."""
    function = getattr(rules, name)
    if not inspect.isfunction(function):  # one of Python's own
        return None
    signature = inspect.signature(function)
    try:
        signature.bind(*range(count), **dict.fromkeys(keywords))
    except TypeError as error:
        plain = [str(p.replace(annotation=p.empty)) for p in signature.parameters.values()]
        return f"this call of `{name}` does not fit: {error}", f"it is `{name}({', '.join(plain)})`"
    return None


def _is_sequence(node: ast.expr) -> bool:
    is_shape = isinstance(node, ast.Attribute) and node.attr in ("shape", "strides")
    return is_shape or isinstance(node, ast.Tuple | ast.List | ast.ListComp)
