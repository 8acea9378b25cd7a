"""The private entries that compute a pointwise op's gradients, one loop for each input."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from opmill_codegen.derive.layout import as_element, lay_out
from opmill_codegen.derive.tangent import NoDerivative, tangent
from opmill_codegen.derive.terms import INFIX, Term, Terms, below
from opmill_codegen.derive.unfused import unfused_lines
from opmill_codegen.lower.interface import Interface
from opmill_codegen.lower.slots import Slot
from opmill_codegen.model import (
    Derivative,
    DTypeRule,
    Entry,
    Expression,
    Parameter,
    Pointwise,
    Program,
    Result,
    ShapeRule,
    Signature,
    Span,
    Type,
)
from opmill_codegen.scope import Scope
from opmill_runtime import dtypes
from opmill_runtime.autograd.declared import cotangent_names
from opmill_runtime.dtypes import BOOL, FLOATING, INTEGER

SEED = "om_cotangent"  # what the formulas of a fused entry call its own cotangent
_ELEMENT = "om_element"
_SLOT_TYPES = {"bool": "bool", "int": "int", "scalar": "Scalar", "float": "float", "enum": "Enum"}

Second = tuple[str, tuple[str, ...]]  # a tensor of a fused entry, and the lines of its formula


@dataclass(frozen=True)
class Fused:
    """`lines` give the gradient of `target`. They call `entry`, unless it is too simple for one."""

    target: str
    lines: tuple[str, ...]
    entry: Entry | None = None
    seconds: Callable[[], list[Second]] = list  # only a build needs these


def _floats(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([name for name in names if dtypes.BY_NAME[name].kind == FLOATING])


def fused_derivatives(interface: Interface, body: Pointwise, scope: Scope) -> list[Fused]:
    """Raises `NoDerivative`."""
    if not _floats(interface.entry.dtype.accepted):
        return []
    deriver = _Deriver(interface, body, scope)
    tensors = enumerate(interface.entry.signature.tensors)
    return [
        deriver.derive(at, tensor.name)
        for at, tensor in tensors
        if deriver.seeds and deriver.names[tensor.name].kind == FLOATING
    ]


class _Deriver:
    def __init__(self, interface: Interface, body: Pointwise, scope: Scope) -> None:
        self.entry = entry = interface.entry
        self.scope, self.span = scope, entry.key_spans.get("grad", entry.signature.span)
        self.terms = terms = Terms()
        self.slots = {slot.name: slot for slot in interface.slots}
        self.names = {
            t.name: terms.name(t.name, self._kind(t.name)) for t in entry.signature.tensors
        }
        for slot in interface.slots:
            kind = {"bool": BOOL, "int": INTEGER}.get(slot.kind, FLOATING)
            self.names[slot.name] = terms.name(slot.name, kind, slot.kind in ("bool", "enum"))
        self.results = terms.run(body.program, self.names)
        result_names = entry.signature.result_names
        self.rules = entry.result_dtypes
        outside = cotangent_names(result_names, [p.name for p in entry.signature.parameters])
        self.cotangents = {f"om_{name}": name for name in outside}
        self.seeds = {
            terms.name(seed): result
            for seed, result, rule in zip(self.cotangents, self.results, self.rules, strict=True)
            if rule not in dtypes.BY_NAME or _floats((rule,))
        }

    def _kind(self, tensor: str) -> int:
        for operand in self.entry.dtype.operands:
            if operand.name == tensor:
                seen = (operand.seen_as,) if operand.seen_as else operand.accepted
                return max(dtypes.BY_NAME[name].kind for name in seen)
        return FLOATING

    def derive(self, at: int, target: str) -> Fused:
        terms = self.terms
        parts = [tangent(terms, r, self.names[target], seed) for seed, r in self.seeds.items()]
        parts = [part for part in parts if part is not terms.zero]
        if not parts:
            return Fused(target, ("return None",))
        root = parts[0]
        for part in parts[1:]:
            root = terms.apply("+", root, part)
        if root in self.seeds:
            return Fused(target, (f"return {self.cotangents[root.op]}",))
        root = self._reading_result(root)
        entry = self._entry(f"om_d{at}_{self.entry.name}", root)
        outside = self.cotangents | {"om_out": self.entry.signature.result_names[0], _ELEMENT: "T"}
        names = [parameter.name for parameter in entry.signature.parameters]
        call = f"{entry.name}_call({', '.join(outside.get(n, n) for n in names)}, None)"
        call = f"return {self._shortcut(root)}{call}"
        return Fused(target, (call,), entry, functools.partial(self._seconds, entry, root))

    def _shortcut(self, root: Term) -> str:
        """Hands the cotangent on with no loop, where one argument's value allows it."""
        if root.op == "if" and root.args[1] in self.seeds and root.args[0].op == "==":
            argument, value = root.args[0].args
            if argument.op in self.slots and value.number in (0, 1):
                cotangent = self.cotangents[root.args[1].op]
                return f"{cotangent} if {argument.op} == {value.number} else "
        return ""

    def _tensors_read(self, root: Term) -> set[Term]:
        return {self.names[t.name] for t in self.entry.signature.tensors}.intersection(below(root))

    def _reading_result(self, root: Term) -> Term:
        """Saves the op's result in place of an input, where that spares calling a function."""
        result = self.results[0]
        if self.rules != ["T"] or not result.args or result.op in (*INFIX, "if", "neg"):
            return root
        saved = self.terms.name("om_out")
        changed = self.terms.rewritten(root, lambda term, _: saved if term is result else None)
        return changed if self._tensors_read(changed) < self._tensors_read(root) else root

    def _expression(self, text: str) -> Expression:
        return Expression(_placed(ast.parse(text, mode="eval"), self.span).body, self.span)

    def _entry(self, name: str, root: Term) -> Entry:
        span, rule = self.span, self.entry.dtype
        read = {term.op for term in below(root) if not term.args}
        first = next(iter(self.seeds)).op
        own = [seed for seed in (*self.cotangents, "om_out") if seed in read or seed == first]
        types = dict.fromkeys(own, Type("Tensor"))
        for tensor in self.entry.signature.tensors:
            if tensor.name in read:
                types[tensor.name] = Type("Tensor", optional=tensor.type.optional)
        types |= {name: _type_of(slot) for name, slot in self.slots.items() if name in read}
        types[_ELEMENT] = Type("ScalarType")
        parameters = [Parameter(name, type_, None, False, span) for name, type_ in types.items()]
        lines, result = lay_out(root, as_element, "step_of_")
        *statements, last = _placed(ast.parse("\n".join([*lines, result])), span).body
        element = (
            str(rule.element) if str(rule.element) in dtypes.BY_NAME else f"to_float({_ELEMENT})"
        )
        accepted = _floats(rule.accepted)
        operands = tuple([operand for operand in rule.operands if operand.name in read])
        return replace(
            self.entry,
            signature=Signature(
                name, None, tuple(parameters), (Result(None, Type("Tensor"), span),), span
            ),
            shape=ShapeRule((self._expression(f"{first}.shape"),), (), span),
            scalar_check=(self._expression(f"scalar({first})"),),
            empty=(self._expression("skip"),),
            dtype=DTypeRule(self._expression(element), accepted, (), operands, span),
            require=(),
            # Private ops are mostly gradients, whose own are second derivatives.
            body=Pointwise(
                Program(tuple(statements), last.value, span), self.entry.name.startswith("_")
            ),
            grad=Derivative.NONE,
        )

    def _seconds(self, entry: Entry, root: Term) -> list[Second]:
        return [x for t in entry.signature.tensors if (x := self._second(entry, root, t.name))]

    def _second(self, entry: Entry, root: Term, name: str) -> Second | None:
        terms = self.terms
        variable = terms.name(name)
        if variable in self.seeds and len(self.seeds) == 1:  # in which the entry is linear
            names = [SEED if p.name == name else p.name for p in entry.signature.parameters]
            return name, (f"return {entry.name}_call({', '.join(names)}, None)",)
        if variable.kind != FLOATING:
            return None
        try:
            second = tangent(terms, root, variable, terms.name(SEED))
            if second is terms.zero:
                return name, ("return None",)
            return name, tuple(unfused_lines(terms, second, self.scope))
        except NoDerivative:
            return None


def _type_of(slot: Slot) -> Type:
    return Type(
        _SLOT_TYPES.get(slot.kind, "ScalarType"), choices=slot.choices, optional=slot.optional
    )


def _placed(tree: Any, span: Span) -> Any:
    """A finding in derived code points at the `grad` that asked for it."""
    nodes: Iterator[Any] = ast.walk(tree)
    for node in nodes:
        node.lineno = node.end_lineno = span.line
        node.col_offset, node.end_col_offset = span.column - 1, span.column - 1 + span.length
        node.path = span.path
    return tree
