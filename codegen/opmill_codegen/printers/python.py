"""The IR of rules, composites and gradient formulas as Python."""

from __future__ import annotations

import math
from collections.abc import Iterable

from opmill_codegen.ir import rules as ir
from opmill_codegen.ir.node import Node, walk
from opmill_codegen.ir.rules import Callee, Function, Statement
from opmill_codegen.printers.layout import Code, Piece, applied, bracketed, lay_out, row, tupled

# The modules that printed code refers to, besides those of ops.
IMPORTS = {
    "_math": "math",
    "om_actions": "opmill_runtime.actions",
    "_args": "opmill_runtime.arguments",
    "_dtypes": "opmill_runtime.dtypes",
    "_errors": "opmill_runtime.errors",
    "_patterns": "opmill_runtime.patterns",
    "_plan": "opmill_runtime.plan",
    "_reductions": "opmill_runtime.reduction",
    "_rules": "opmill_runtime.rules",
}

_ANY, _SELECT, _OR, _AND, _NOT, _COMPARISON, _BITS = range(7)
_UNARY, _POWER, _ATOM = 12, 13, 14
_COMPARISONS = {
    **{"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="},
    **{"is": "is", "is_not": "is not", "in": "in", "not_in": "not in"},
}
_BINARY = {
    **{"or": ("|", 6), "xor": ("^", 7), "and": ("&", 8), "lshift": ("<<", 9), "rshift": (">>", 9)},
    **{"add": ("+", 10), "sub": ("-", 10), "mul": ("*", 11), "truediv": ("/", 11)},
    **{"floordiv": ("//", 11), "mod": ("%", 11), "matmul": ("@", 11)},
}
_OPPOSITES = {"is": "is_not", "is_not": "is", "in": "not_in", "not_in": "in"}
_PREFIXES = {"neg": "-", "pos": "+", "invert": "~"}
_LOGICAL = {"logical_or": (" or ", _OR), "logical_and": (" and ", _AND)}


class Printer:
    """`modules` collects what the printed code needs imported. Named expressions are in `home`."""

    def __init__(self, home: str = "") -> None:
        self.modules: set[str] = set()
        self._home = home

    def function(self, function: Function, returns: str = "Any", *optional: str) -> str:
        """`optional` are further parameters, as they are to be printed."""
        parameters = [*(f"{name}: Any" for name in function.parameters), *optional]
        lines = [lay_out(row(applied(f"def {function.name}", parameters), f" -> {returns}:"))]
        for statement in function.statements:
            if statement.condition:
                lines.append(lay_out(row("if ", self.code(statement.condition), ":"), " " * 4))
            lines.append(lay_out(self._action(statement), " " * (8 if statement.condition else 4)))
        return "\n".join(lines)

    def lines(self, function: Function) -> list[str]:
        """The `def`, then one line for each statement, so that a traceback tells which failed."""
        lines = [f"def {function.name}({', '.join(function.parameters)}):"]
        for statement in function.statements:
            guard = f"if {self.code(statement.condition)}: " if statement.condition else ""
            lines.append(f" {guard}{self._action(statement)}")
        return lines

    def _action(self, statement: Statement) -> Piece:
        value = self._bare(statement.value)
        if statement.target:
            return row(self._bare(statement.target), " = ", value)
        return value if statement.op == "do" else row(f"{statement.op} ", value)

    def _bare(self, each: Node) -> Piece:
        is_names = each.op == "tuple" and all([x.op == "var" for x in each.sources])
        if is_names and 1 < len(each.sources) < 8:
            return ", ".join([x.value for x in each.sources])
        return self.code(each)

    def code(self, each: Node, least: int = _ANY) -> Piece:
        """In parentheses, if it binds less tightly than `least`."""
        if each.op == "var":
            return str(each.value)
        piece, level = self._spelt(each)
        return piece if level >= least else bracketed("(", [piece], ")")

    def _all(self, nodes: Iterable[Node], least: int = _SELECT) -> list[Piece]:
        return [self.code(each, least) for each in nodes]

    def _name(self, module: str, name: str) -> str:
        self.modules.add(module)
        return ".".join(filter(None, (module, name)))

    def _call(self, function: Piece, callee: Callee, sources: tuple[Node, ...]) -> Code:
        args, count = self._all(sources), len(sources) - len(callee.keywords)
        named = [row(f"{k}=", v) for k, v in zip(callee.keywords, args[count:], strict=True)]
        return applied(function, [*args[:count], *named])

    def _spelt(self, each: Node) -> tuple[Piece, int]:
        op, sources, value = each.op, each.sources, each.value
        if op == "const":
            return self._constant(value)
        if op in ("call", "rule", "op"):
            return self._call(self._name(value.module, value.name), value, sources), _ATOM
        if op in _BINARY:
            symbol, level = _BINARY[op]
            left, right = self.code(sources[0], level), self.code(sources[1], level + 1)
            return row(left, f" {symbol} ", right), level
        if op in _COMPARISONS or op == "chain":
            first, *others = self._all(sources, _BITS)
            links = zip(value or (op,), others, strict=True)
            parts = [part for link, other in links for part in (f" {_COMPARISONS[link]} ", other)]
            return row(first, *parts), _COMPARISON
        if op in _LOGICAL:
            word, level = _LOGICAL[op]
            return row(*[part for x in self._all(sources, level) for part in (word, x)][1:]), level
        if op in _PREFIXES:
            return row(_PREFIXES[op], self.code(sources[0], _UNARY)), _UNARY
        match op:
            case "select":
                test, chosen = self._all(sources[:2], _OR)
                return row(chosen, " if ", test, " else ", self.code(sources[2], _SELECT)), _SELECT
            case "not" if sources[0].op in _OPPOSITES:
                return self._spelt(ir.test(_OPPOSITES[sources[0].op], *sources[0].sources))
            case "not":
                return row("not ", self.code(sources[0], _NOT)), _NOT
            case "pow":
                base, power = self.code(sources[0], _ATOM), self.code(sources[1], _UNARY)
                return row(base, " ** ", power), _POWER
            case "named":
                return row(f"{value} := ", self.code(sources[0], _SELECT)), _ANY
        return self._atom(each), _ATOM

    def _constant(self, value: object) -> tuple[str, int]:
        if not isinstance(value, int | float):
            return repr(value), _ATOM
        is_negative = value < 0 or (value == 0 and math.copysign(1, value) < 0)
        text = repr(abs(value) if is_negative else value)
        if isinstance(value, float) and (not math.isfinite(value) or abs(value) == math.pi):
            text = self._name("_math", "pi" if math.isfinite(value) else text)
        return "-" * is_negative + text, _UNARY if is_negative else _POWER

    def _atom(self, each: Node) -> Piece:
        sources, value = each.sources, each.value
        match each.op:
            case "tuple":
                return tupled(self._all(sources))
            case "global":
                return self._name(value.module, value.name)
            case "attribute":
                return row(self.code(sources[0], _ATOM), f".{value}")
            case "method":
                function = row(self.code(sources[0], _ATOM), f".{value.name}")
                return self._call(function, value, sources[1:])
            case "defined":
                return applied(self._name(self._home, value.name), self._all(sources))
            case "describe" | "dtype":
                return applied(self._name("_args", each.op), [repr(value), *self._all(sources)])
            case "subscript":
                index = bracketed("[", self._all(sources[1:]), "]")
                return row(self.code(sources[0], _ATOM), index)
            case "slice":
                ends = [
                    "" if x.op == "const" and x.value is None else self.code(x, _OR)
                    for x in sources
                ]
                return row(ends[0], ":", ends[1], *([":", ends[2]] if ends[2] else []))
            case "star" if sources[0].op == "comprehension":
                return row("*", self._list(sources[0]))
            case "star":
                return row("*", self.code(sources[0], _BITS))
            case "comprehension":
                return tupled([row("*", self._list(each))])
            case "dict":
                pairs = zip(value, self._all(sources), strict=True)
                return bracketed("{", [row(f"{key!r}: ", item) for key, item in pairs], "}")
        assert each.op == "format", each.op
        return self._format(sources)

    def _list(self, each: Node) -> Piece:
        item, *loops = each.sources
        clauses = [self.code(item, _SELECT)]
        for loop in loops:
            target, items, *conditions = loop.sources
            clauses.append(row("for ", self._bare(target), " in ", self.code(items, _OR)))
            clauses += [row("if ", test) for test in self._all(conditions, _OR)]
        return bracketed("[", clauses, "]", comma="")

    def _format(self, parts: tuple[Node, ...]) -> Piece:
        """An f-string, where the values are simple enough for one."""
        values = [part for part in parts if part.op != "const"]
        is_simple = not any(map(_is_quoted, walk(*values)))
        fields = [
            str(part.value).replace("{", "{{").replace("}", "}}")
            if part.op == "const"
            else f"{{{self.code(part) if is_simple else ''}}}"
            for part in parts
        ]
        if not values:
            return repr("".join([str(part.value) for part in parts]))
        text = repr("".join(fields))
        return f"f{text}" if is_simple else applied(f"{text}.format", self._all(values))


def _is_quoted(each: Node) -> bool:
    """Whether it is printed with quotes, which cannot stand inside an f-string."""
    is_text = each.op == "const" and isinstance(each.value, str)
    return is_text or each.op in ("format", "dict", "describe", "dtype")
