"""The types of the runtime's rule functions, from their annotations."""

from __future__ import annotations

import collections.abc
import functools
import inspect
import types as python_types
import typing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from opmill_codegen.ir import types
from opmill_codegen.ir.node import Effect
from opmill_codegen.ir.rules import NUMBERS, item_of, join, list_of, tuple_of, unknown
from opmill_codegen.ir.types import Kind, Type
from opmill_runtime import rules
from opmill_runtime.declarations import Reads
from opmill_runtime.dtypes import DType
from opmill_runtime.operand import Operand
from opmill_runtime.rules import sequences

FUNCTIONS = frozenset(name for module in rules.MODULES for name in module.__all__)

_PLAIN = {
    **{bool: types.BOOL, int: types.INT, float: types.FLOAT, str: types.STR},
    **{type(None): types.NONE, DType: types.DTYPE, Operand: types.TENSOR},
}

# From the types of a call's positional arguments, and of its keywords.
Rule = Callable[[Sequence[Type], dict[str, Type]], Type]


def arithmetic(*operands: Type) -> Type:
    """Of a sum or a product of these, in which bools count as integers."""
    type_ = join(types.INT, *operands)
    return type_._replace(optional=False) if type_.kind in NUMBERS else unknown(type_)


def _extreme(given: Sequence[Type], keywords: dict[str, Type]) -> Type:
    is_list = len(given) == 1 and given[0].kind not in NUMBERS
    among = [item_of(given[0])] if is_list else given
    return join(*among, keywords.get("default", types.NEVER))


def _total(given: Sequence[Type], keywords: dict[str, Type]) -> Type:
    parts = [*map(item_of, given[:1]), *given[1:], *keywords.values()]
    is_joining = join(*parts).kind in (Kind.LIST, Kind.TUPLE)
    return list_of(join(*map(item_of, parts))) if is_joining else arithmetic(*parts)


def _always(type_: Type) -> Rule:
    return lambda given, keywords: type_


# Python's own functions have no annotations, and none can say what `zip` gives.
_BUILTIN: dict[str, Rule] = {
    **dict.fromkeys(("all", "any", "isfinite"), _always(types.BOOL)),
    **dict.fromkeys(("ceil", "floor", "int", "len"), _always(types.INT)),
    **dict.fromkeys(("float", "log", "sqrt"), _always(types.FLOAT)),
    **{"max": _extreme, "min": _extreme, "sum": _total, "prod": _total},
    "abs": lambda given, keywords: arithmetic(*given),
    "zip": lambda given, keywords: list_of(tuple_of(map(item_of, given))),
}


@dataclass(frozen=True)
class Declaration:
    result: Rule
    signature: inspect.Signature | None  # None for one of Python's own
    reads: Reads
    effects: int
    is_generic: bool  # whether it takes lists of anything, and so does not look into a tensor

    def misfit(self, count: int, keywords: Sequence[str]) -> str | None:
        """Why it cannot take so many arguments and these keywords."""
        try:
            if self.signature:
                self.signature.bind(*range(count), **dict.fromkeys(keywords))
        except TypeError as error:
            return str(error)
        return None

    @property
    def parameters(self) -> str:
        given = self.signature.parameters.values() if self.signature else ()
        return ", ".join(str(p.replace(annotation=p.empty)) for p in given)


@functools.cache
def declaration(name: str) -> Declaration:
    function = getattr(rules, name)
    signature = (
        inspect.signature(function) if inspect.isfunction(inspect.unwrap(function)) else None
    )
    return Declaration(
        _BUILTIN.get(name) or _annotated(function),
        signature,
        getattr(function, "reads", Reads.VALUE),
        Effect.RAISES | (Effect.DRAWS if getattr(function, "draws", False) else 0),
        name in sequences.__all__,
    )


def _annotated(function: Callable[..., Any]) -> Rule:
    hints = typing.get_type_hints(function)
    result, parameters = hints["return"], inspect.signature(function).parameters
    if not isinstance(result, TypeVar) and not getattr(result, "__parameters__", ()):
        return _always(_type_of(result, types.NEVER))

    def rule(given: Sequence[Type], keywords: dict[str, Type]) -> Type:
        """A generic function has one type variable, which is the join of all that it stands for."""
        names = list(parameters)
        pairs = [(names[min(at, len(names) - 1)], type_) for at, type_ in enumerate(given)]
        found = []
        for name, type_ in (*pairs, *keywords.items()):
            if isinstance(hint := hints.get(name), TypeVar):
                found.append(type_)
            elif getattr(hint, "__parameters__", ()):
                found.append(item_of(type_))
        return _type_of(result, join(*found))

    return rule


def _type_of(hint: Any, variable: Type) -> Type:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if isinstance(hint, TypeVar):
        return variable
    if origin in (typing.Union, python_types.UnionType):
        return join(*[_type_of(part, variable) for part in parts])
    if origin is collections.abc.Iterable or (origin is tuple and ... in parts):
        return list_of(_type_of(parts[0], variable))
    if origin is tuple:
        return tuple_of([_type_of(part, variable) for part in parts])
    return _PLAIN.get(hint, types.OBJECT)
