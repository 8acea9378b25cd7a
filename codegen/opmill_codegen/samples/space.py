"""The values that are worth trying for each parameter of an entry."""

from __future__ import annotations

import ast
import itertools
import math
from collections.abc import Iterable
from typing import Any

from opmill_codegen.frontend.syntax import names_read, rule_nodes
from opmill_codegen.model import AxisKind, Entry, Parameter, Pattern
from opmill_codegen.samples.call import REQUIRED, default_of
from opmill_codegen.schema.names import COMPLEX
from opmill_runtime import dtypes
from opmill_runtime.dtypes import DType

USUAL_RANK = 3
HIGH_RANK = 5
SMALL = 8  # constants up to this are tried always; larger ones only if nothing else is accepted
LARGEST_CONSTANT = 1 << 16

_BY_PREFERENCE = tuple(
    dtypes.BY_NAME[name]
    for name in (
        *("float32", "int64", "bool", "float64", "float16"),
        *("int32", "uint8", "bfloat16", "int16", "int8"),
        *("complex64", "complex128", "uint64", "uint16", "uint32"),
    )
)
# A set may have gained these after its entry was written, and that entry must still lint.
_ON_REQUEST = frozenset({"uint16", "uint32", "uint64", "complex64", "complex128"})
_INTEGERS = (1, 0, 2, -1, 3, -2)
_DIMS = (0, -1, 1, 2, -2)
_DIM_LISTS = (None, (0,), (), (-1,), (1,), (0, 1), (2,), (0, 2), (1, 2), (0, 1, 2))
_LISTS = ((1,), (), (0,), (2,), (-1,), (1, 1), (0, 0), (1, 0), (2, 3), (1, 1, 1), (1, 1, 1, 1))
_FLOATS = (1.0, 0.0, 0.5, 2.0, -1.0)
_SCALARS = (1, 0, 0.5, 2, -1)


def _preferred(accepted: Iterable[str]) -> DType:
    return next(dtype for dtype in _BY_PREFERENCE if dtype.name in accepted)


def searched_dtypes(entry: Entry) -> tuple[DType, ...]:
    """The wider unsigned and the complex dtypes are searched only if the entry names them."""
    words = entry.dtype.words.union(*[operand.words for operand in entry.dtype.operands])
    named = {*words, *(COMPLEX if "complex" in words else ())}
    return tuple([d for d in _BY_PREFERENCE if d.name not in _ON_REQUEST or d.name in named])


class Space:
    """Parameters go by position. Each one's `values` start with the likeliest to be accepted."""

    def __init__(self, entry: Entry) -> None:
        self.parameters = parameters = entry.signature.parameters
        self.pattern = entry.shape.form if isinstance(entry.shape.form, Pattern) else None
        self._read_constants(entry)
        self.sizes = (0, 1, 1, 2, 2, 2, 3, 3, 4, *(n for n in self.integers if 3 < n <= SMALL))
        self.dtypes = searched_dtypes(entry)

        own = {operand.name: operand.accepted for operand in entry.dtype.operands}
        self.tensors = [at for at, p in enumerate(parameters) if p.type.is_tensor]
        self.dtype = {
            at: _preferred(own.get(parameters[at].name, entry.dtype.accepted))
            for at in self.tensors
        }
        # The tensors whose dtypes change together: all but indices, masks and the like.
        self.main = [at for at in self.tensors if self._is_main(own.get(parameters[at].name))]
        self.values = {
            at: self._values(p) for at, p in enumerate(parameters) if not p.type.is_tensor
        }
        self.scalars = list(self.values)
        self.lists = [
            at
            for at, p in enumerate(parameters)
            if p.type.base == "int" and p.type.is_list and not p.type.length
        ]
        form = () if isinstance(entry.shape.form, Pattern) else entry.shape.form
        shaping = (*entry.scalar_check, *form, *(binding.value for binding in entry.shape.where))
        read = {name for rule in shaping for name in names_read(rule.node)}
        self.shaping = [at for at in self.scalars if parameters[at].name in read]
        self.required = {at for at, p in enumerate(parameters) if p.default is None}

    @staticmethod
    def _is_main(accepted: tuple[str, ...] | None) -> bool:
        return accepted is None or ("float32" in accepted and "float16" in accepted)

    def _read_constants(self, entry: Entry) -> None:
        """What the rules compare with marks the edges between their cases."""
        constants: list[Any] = []
        self.rank = USUAL_RANK
        for rule in rule_nodes(entry):
            for node in ast.walk(rule):
                if type(node) is ast.Constant:
                    constants.append(node.value)
                elif type(node) is ast.Name and node.id == "inf":
                    constants.append(math.inf)
                elif type(node) is ast.Compare and getattr(node.left, "attr", "") == "ndim":
                    named = [n.value for n in ast.walk(node) if isinstance(n, ast.Constant)]
                    self.rank = max([self.rank, *(r for r in range(SMALL + 1) if r in named)])
        for group in self.pattern.inputs if self.pattern else ():
            self.rank = max(self.rank, len(group) + any(a.kind is AxisKind.FLAT for a in group))
        self.integers = sorted({n for n in constants if type(n) is int and n <= LARGEST_CONSTANT})
        self.floats = sorted({n for n in constants if type(n) is float})
        self.strings = sorted({n for n in constants if type(n) is str})

    def _values(self, parameter: Parameter) -> tuple[Any, ...]:
        default, type_ = default_of(parameter), parameter.type
        values = [*([] if default is REQUIRED else [default]), *self._of_type(parameter)]
        return tuple(dict.fromkeys([*values, *[None] * type_.optional]))

    def _of_type(self, parameter: Parameter) -> Iterable[Any]:
        type_ = parameter.type
        if type_.is_list and type_.base == "float":
            lengths = [type_.length] if type_.length else (1, 2, 3, 0)
            return [(value,) * length for length in lengths for value in _FLOATS[:4]]
        if type_.length:
            uneven = [(1, 2, 3)[i % 3] for i in range(min(type_.length, 64))]
            return [*((n,) * len(uneven) for n in _INTEGERS[:5]), tuple(uneven)]
        match type_.base:
            case "int" if type_.is_list:
                return _LISTS
            case "int":
                return (*_INTEGERS, *(n for n in self.integers if n <= SMALL))
            case "Dim":
                return _DIMS
            case "Dims":
                return _DIM_LISTS
            case "float":
                return (*_FLOATS, *self.floats)
            case "Scalar":
                return (*_SCALARS, *self.floats)
            case "bool":
                return [word == "True" for word in type_.choices] or (False, True)
            case "ScalarType":
                return _BY_PREFERENCE[:5]
        return type_.choices or (*self.strings, "")

    def widen(self) -> None:
        """Admits higher ranks, and numbers near every constant, for rules that refuse the rest."""
        self.rank = max(self.rank, HIGH_RANK)
        near = [m for n in self.integers if n > 3 for m in (n, n + 1, n - 1, 2 * n)]
        self.sizes += (5, 6, 8, *near)
        for at, values in self.values.items():
            type_ = self.parameters[at].type
            if type_.base in ("int", "float", "Scalar") and not type_.is_list:
                extra: list[float] = [4, *near, *(-n for n in near)]
                if type_.base != "int":
                    edges = sorted({0, *self.integers, *filter(math.isfinite, self.floats)})
                    extra += [(a + b) / 2 for a, b in itertools.pairwise(edges)]
                self.values[at] = tuple(dict.fromkeys([*values, *extra]))
