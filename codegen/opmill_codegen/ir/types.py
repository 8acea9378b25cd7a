"""The types of IR nodes."""

from __future__ import annotations

import enum
from typing import Final, NamedTuple


class Kind(enum.Enum):
    NEVER = "nothing"  # an item of an empty list, or what a faulty expression gives
    NONE = "None"
    BOOL = "bool"
    INT = "int"
    SCALAR = "Scalar"  # any of the three kinds of number, as the caller chose
    FLOAT = "float"
    COMPLEX = "complex"  # only in a loop
    STR = "str"
    DTYPE = "ScalarType"
    TENSOR = "Tensor"
    LIST = "list"  # any number of `items[0]`
    TUPLE = "tuple"  # one of each of `items`
    OBJECT = "object"  # which only the runtime looks into, or values of several kinds

    __hash__ = object.__hash__  # as Enum's own runs in Python, for every node that is made


class Type(NamedTuple):
    """A number with no `precision` is Python's: in a loop it takes that of whatever it meets."""

    kind: Kind
    precision: str = ""  # of a number in a loop: the suffix of its C type
    items: tuple[Type, ...] = ()
    choices: tuple[str, ...] = ()  # of an enum
    optional: bool = False


NEVER: Final = Type(Kind.NEVER)
NONE: Final = Type(Kind.NONE, optional=True)
BOOL: Final = Type(Kind.BOOL)
INT: Final = Type(Kind.INT)
SCALAR: Final = Type(Kind.SCALAR)
FLOAT: Final = Type(Kind.FLOAT)
COMPLEX: Final = Type(Kind.COMPLEX)
STR: Final = Type(Kind.STR)
DTYPE: Final = Type(Kind.DTYPE)
TENSOR: Final = Type(Kind.TENSOR)
OBJECT: Final = Type(Kind.OBJECT)
