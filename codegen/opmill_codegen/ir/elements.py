"""Programs over single elements, and the types of their values.

A body is generic: it stands for one loop for each dtype and each value of its switches. Besides
Python's operators and the functions of `ir/functions.py`, it has these operations.

    cast(x, dtype)          `x` in that dtype
    wide(x), wider(x)       `x` in the widest type of its kind, or in the next floating type up
    widening(x, again)      `x` where it is finite, and elsewhere `again`, which is wider
    is_floating(x) and kin  a constant for each loop
    in(x, *choices)         for an enum
    fold(x)                 over a block; the node's value says which

Once it is specialised, every conversion is a `cast` of one source, and there are two more.

    choice(test, a, b)      a `select` by the data between weak numbers, as weak as they are
    branch(test, a, b)      a `select` that may skip what it does not choose

A constant's value is always real. `passes/split_complex.py` then leaves only real arithmetic.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from opmill_codegen.ir import c_types, types
from opmill_codegen.ir.c_types import B8, C128, F64, I64, I128, U64, CType
from opmill_codegen.ir.node import GENERIC, Node, call, const, var
from opmill_codegen.ir.types import Kind, Type
from opmill_runtime.dtypes import BOOL, COMPLEX, FLOATING, INTEGER

COMPARISONS: Final = ("eq", "ne", "lt", "le", "gt", "ge")
KIND_TESTS: Final = {
    "is_bool": BOOL,
    "is_integer": INTEGER,
    "is_floating": FLOATING,
    "is_complex": COMPLEX,
}

# A dot keeps a variable apart from a schema's parameters.
ELEMENT: Final = var("T", GENERIC)
COUNT: Final = var("loop.count", GENERIC)
A: Final = var("loop.a", GENERIC)
B: Final = var("loop.b", GENERIC)

TOTAL: Final = "total"  # the accumulator of a reduction's short form
OWN_FOLD: Final = "fold"  # the fold of the short form, which joins by the reduction's `combine`
FOLDS: Final = {
    "sum": A + B,
    "prod": A * B,
    "max": call("maximum", A, B),
    "min": call("minimum", A, B),
    "any": call("or", A, B),
    "all": call("and", A, B),
    "first": call("minimum", A, B),
}

_KINDS: Final = {BOOL: Kind.BOOL, INTEGER: Kind.INT, FLOATING: Kind.FLOAT, COMPLEX: Kind.COMPLEX}
_OF_WEAK: Final = {Kind.BOOL: B8, Kind.INT: I64, Kind.FLOAT: F64, Kind.COMPLEX: C128}


class Body(NamedTuple):
    """`steps` are the named values. Each is computed whether or not a result reads it."""

    results: tuple[Node, ...]
    steps: tuple[tuple[str, Node], ...] = ()

    @property
    def roots(self) -> tuple[Node, ...]:
        return (*[value for _, value in self.steps], *self.results)


class Reduction(NamedTuple):
    """`each` names what is known of a block, as `block.NAME`. `combine` gives the accumulators from
    `a.NAME` and `b.NAME`, or from `A` and `B` in the short form. `finish` reads `state.NAME`."""

    each: tuple[tuple[str, Node], ...]
    accumulators: tuple[str, ...]
    combine: Body
    finish: Body
    term: Body | None = None  # what the short form folds

    @property
    def roots(self) -> tuple[Node, ...]:
        values = [value for _, value in self.each]
        return (
            *(self.term.roots if self.term else ()),
            *values,
            *self.combine.roots,
            *self.finish.roots,
        )


def generic(name: str) -> Node:
    return var(name, GENERIC)


def type_of(type_: CType, is_weak: bool = False) -> Type:
    return Type(_KINDS[type_.kind], "" if is_weak else type_.suffix)


def c_type(x: Node) -> CType:
    precision = x.type.precision
    return c_types.BY_SUFFIX[precision] if precision else _OF_WEAK[x.type.kind]


def is_number(x: Node) -> bool:
    return x.type.kind in _OF_WEAK


def is_complex(x: Node) -> bool:
    return x.type.kind is Kind.COMPLEX


def is_weak(x: Node) -> bool:
    """Whether, like a Python number, it takes the type of what it meets."""
    return not x.type.precision


def constant_of(x: Node) -> float | None:
    return x.value if x.op == "const" and is_number(x) else None


def typed(number: float, type_: CType) -> Node:
    return const(c_types.held(number, type_), type_of(type_))


def dtype_constant(type_: CType) -> Node:
    return const(type_.suffix, types.DTYPE)


def dtype_of(x: Node) -> CType | None:
    """The type that a constant names, if it names one."""
    return c_types.BY_SUFFIX[x.value] if x.type.kind is Kind.DTYPE else None


def switch_constant(option: str | bool | None, choices: tuple[str, ...] = ()) -> Node:
    if isinstance(option, bool):
        return const(option)
    return const(option, (types.NONE if option is None else types.STR)._replace(choices=choices))


def scalar_variable(name: str, kind: str, element: CType) -> Node:
    """`kind` is "int", "float" or "scalar". Beside uint64, a scalar may be past int64's range."""
    if kind == "scalar" and element is U64:
        return var(name, type_of(I128))
    if kind == "scalar" and element.kind == COMPLEX:
        return var(name, types.COMPLEX)
    is_float = kind == "float" or (kind == "scalar" and element.kind == FLOATING)
    return var(name, types.FLOAT if is_float else types.INT)
