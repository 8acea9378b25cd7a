"""Typed operations on elements as branch-free C."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Final, NamedTuple

from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import B8, F32, F64, F80, I64, U64, CType
from opmill_codegen.ir.elements import Body, c_type, constant_of
from opmill_codegen.ir.functions import C_FUNCTIONS
from opmill_codegen.ir.node import Node, walk
from opmill_codegen.passes.lanes import uniform_nodes
from opmill_runtime.dtypes import BOOL, FLOATING, INTEGER

_INFIX: Final = {
    **{"add": "+", "sub": "-", "mul": "*", "truediv": "/", "and": "&", "or": "|", "xor": "^"},
    **{"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="},
    **{"logical_and": "&", "logical_or": "|"},
}
_PREFIX: Final = {"neg": "-", "invert": "~", "not": "!"}
_NAMES: Final = {"lshift": "shift_left", "rshift": "shift_right"}
_BOUNDS: Final = {"maximum": "at_least", "minimum": "at_most"}
_LONGEST: Final = 160  # characters that are left inside another expression


class Code(NamedTuple):
    """Statements, and an expression for each result."""

    lines: tuple[str, ...]
    results: tuple[str, ...]


class _Text(NamedTuple):
    bare: str
    binds_tightly: bool = True

    def __str__(self) -> str:
        return self.bare if self.binds_tightly else f"({self.bare})"


def c_name(name: str) -> str:
    """A schema's names end in `_` in generated loops, so that none can meet one of the loop's."""
    return f"{name}_"


class Printer:
    """`spell` gives each variable's C, and `uniform` names those that are the same along a run.

    If it `hoists`, what is worth computing once for a run goes in `setup`.
    """

    def __init__(
        self, spell: Callable[[str], str], uniform: Collection[str], *, hoists: bool = False
    ) -> None:
        self.setup: list[str] = []
        self._spell, self._names, self._hoists = spell, uniform, hoists
        self._hoisted: dict[Node, _Text] = {}

    def code(self, body: Body, flags: Sequence[tuple[str, Node]] = ()) -> Code:
        """Each flag is set in the lanes where its condition holds."""
        roots = [*body.results, *[condition for _, condition in flags]]
        order, uniform = walk(*roots), uniform_nodes(roots, self._names)
        uses = Counter([*roots, *[source for x in order for source in x.sources]])
        labels = {value: name for name, value in reversed(body.steps)}
        lines: list[str] = []
        texts: dict[Node, _Text] = {}
        for x in order:
            text = self._hoisted.get(x) or self._expression(x, texts, uniform)
            is_new = x.sources and x not in self._hoisted and text is not texts[x.sources[0]]
            is_fixed = x in uniform and (x.op in C_FUNCTIONS or x.op == "divisor")
            if is_new and (is_fixed or uses[x] > 1 or x in labels or len(text.bare) > _LONGEST):
                text = self._declare(x, text, labels.get(x, "term"), x in uniform, lines)
            texts[x] = text
        for flag, condition in flags:
            into = self.setup if self._hoists and condition in uniform else lines
            line = f"{flag} |= OM_FLAG({texts[condition].bare});"
            if flag == "hard":  # an array, as it is tested after every vector
                into, line = lines, f"hard[lane] = OM_FLAG({texts[condition].bare});"
            into += [line] * (line not in into)
        return Code(tuple(lines), tuple([texts[result].bare for result in body.results]))

    def _declare(
        self, x: Node, text: _Text, label: str, is_uniform: bool, lines: list[str]
    ) -> _Text:
        name = _Text(f"{label}_{len(lines)}")
        if is_uniform and self._hoists:
            lines = self.setup
            name = self._hoisted[x] = _Text(f"fixed{len(lines)}")
        type_name = "om_divisor" if x.op == "divisor" else c_type(x).name
        lines.append(f"const {type_name} {name} = {text.bare};")
        return name

    def _expression(self, x: Node, texts: dict[Node, _Text], uniform: set[Node]) -> _Text:
        op, operands = x.op, [texts[source] for source in x.sources]
        if op == "divisor":
            is_unsigned = c_type(x.sources[0]) is U64
            return _call("om_unsigned_divisor_of" if is_unsigned else "om_divisor_of", operands)
        type_ = c_type(x)
        if op == "const":
            return _literal(x.value, type_)
        if op == "var":
            return _Text(self._spell(x.value))
        if op == "cast":
            return _converted(operands[0], c_type(x.sources[0]), type_, x in uniform)
        if op == "widening":
            return operands[0]
        if op == "branch" or (op == "select" and (x.sources[0] in uniform or _is_bound(x))):
            return _Text("{} ? {} : {}".format(*operands), False)
        if op == "select":  # by a mask, as GCC may fail to vectorise a series of `?:`
            return _call(f"om_select_{type_.suffix}", operands)
        if op in _INFIX or op in _PREFIX:
            text = (
                f" {_INFIX[op]} ".join(map(str, operands))
                if op in _INFIX
                else f"{_PREFIX[op]}{operands[0]}"
            )
            is_promoted = type_.size < 4 and type_ is not B8  # C computes these as int
            return _Text(f"({type_.name})({text})") if is_promoted else _Text(text, False)
        return _function(x, operands)


def _call(name: str, operands: list[_Text]) -> _Text:
    return _Text(f"{name}({', '.join([operand.bare for operand in operands])})")


def _function(x: Node, operands: list[_Text]) -> _Text:
    type_, name = c_type(x.sources[0]), _NAMES.get(x.op, x.op)
    if name in _BOUNDS and type_ in (F32, F64):  # which need not look for a NaN in a constant
        for at in (0, 1):
            bound = constant_of(x.sources[at])
            if bound is not None and not math.isnan(bound):
                return _call(f"om_{_BOUNDS[name]}_{type_.suffix}", [operands[1 - at], operands[at]])
    if x.value:
        name = f"fold_{name}" if x.value == "fold" else f"{name}_{x.value}"
    return _call(f"om_{name}_{type_.suffix}", operands)


def _is_bound(x: Node) -> bool:
    """Whether it picks an operand of its own test, and so can be a min or max instruction."""
    test, a, b = x.sources
    return c_type(x) is not B8 and test.op in ("lt", "gt") and test.sources in ((a, b), (b, a))


def _converted(text: _Text, source: CType, type_: CType, is_uniform: bool) -> _Text:
    if source is type_:
        return text
    if type_.kind == BOOL:
        return _Text(f"{text} != 0", False)
    if source is B8 and type_ in (F32, F64) and not is_uniform:  # GCC may not vectorise the cast
        return _call(f"om_select_{type_.suffix}", [text, _Text("1"), _Text("0")])
    if type_.kind == INTEGER and source.kind == FLOATING:
        function = "om_to_unsigned" if type_ is U64 else "om_to_integer"
        return _Text(f"({type_.name}){function}({text.bare})")
    if source in (I64, U64) and type_ is F64 and not is_uniform:
        return _call("om_long_to_f64" if source is I64 else "om_unsigned_to_f64", [text])
    return _Text(f"({type_.name}){text}")


def literal(number: float, type_: CType) -> str:
    return str(_literal(c_types.held(number, type_), type_))


def _literal(number: float, type_: CType) -> _Text:
    if type_.kind == BOOL:
        return _Text("true" if number else "false")
    if type_.kind == INTEGER:
        if number == -(2**63):
            return _Text("INT64_MIN")
        if type_.size >= 4 and number >= 2 ** (8 * min(type_.size, 8) - 1):  # or C would widen it
            return _Text(f"({type_.name}){number}u")
        return _Text(str(number) if number >= 0 and type_.size <= 4 else f"({type_.name}){number}")
    if math.isnan(number):
        return _Text(f'({type_.name})__builtin_nan("")')
    size = abs(number)
    if math.isinf(size):
        text = f"({type_.name})__builtin_inf()"
    elif type_ is F32:
        rounded = (float(f"{size:.{digits}e}") for digits in range(9))
        text = f"{next(x for x in rounded if c_types.held(x, F32) == size)!r}f"
    else:
        text = repr(size) + "L" * (type_ is F80)
    return _Text(f"-{text}", False) if math.copysign(1, number) < 0 else _Text(text)
