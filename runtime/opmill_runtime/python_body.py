"""A `python` body: a named function, with plain arrays on both sides of it."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from opmill_runtime import conversion, dtypes, kinds
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import MissingFunctionError, RuleError
from opmill_runtime.typing import Array


class Named(NamedTuple):
    module: str  # relative to the op's package, for the copy of an author's file
    name: str
    source: str  # the module or the file, as the schema has it
    positional: int  # how many parameters go by position
    seen_as: dict[str, str]  # the dtype of each tensor that is not converted to `T`


class PythonBody:
    """compose.c calls it as it does a composite's body, and holds its results to the plan."""

    def __init__(self, named: Named, package: str, parameters: Sequence[str], kinds_: str) -> None:
        self._named, self._package = named, package
        self._parameters = list(zip(parameters, kinds_, strict=True))
        self._keywords = parameters[named.positional :]

    @functools.cached_property
    def _function(self) -> Callable[..., Any]:
        module, name, source = self._named[:3]
        found: Any
        try:
            found = importlib.import_module(module, self._package)
        except ImportError as error:
            message = f"its body is {source}:{name}, but {source} cannot be imported: {error}"
            raise MissingFunctionError(message) from error
        for part in name.split("."):
            found = getattr(found, part, None)
        if not callable(found):
            raise MissingFunctionError(f"its body is {name}, but {source} has no such function")
        function: Callable[..., Any] = found
        return function

    def __call__(self, values: tuple[Any, ...], *args: Any) -> Any:
        """`values` begins with the other arguments in their normal forms, and ends with `T`."""
        passed: list[Any] = []
        arrays: list[Array] = []
        scalars = iter(values)
        for (name, kind), arg in zip(self._parameters, args, strict=False):
            if not kinds.is_tensor(kind):
                value = next(scalars)
                if (
                    kind == kinds.KEYED
                ):  # a plan holds a passed number only as its first call had it
                    arg = value.numpy if isinstance(value, DType) else value
            elif arg is not None:
                own = self._named.seen_as.get(name)
                dtype = dtypes.BY_NAME[own] if own else values[-1]
                items = [_read_only(name, x, dtype) for x in (arg if kind == kinds.LIST else [arg])]
                arrays += items
                arg = tuple(items) if kind == kinds.LIST else items[0]
            passed.append(arg)
        count = self._named.positional
        keywords = dict(zip(self._keywords, passed[count:], strict=True))
        given = self._function(*passed[:count], **keywords)
        if isinstance(given, (tuple, list)):
            return tuple([_own(item, arrays) for item in given])
        return _own(given, arrays)


def _read_only(name: str, value: Any, dtype: DType) -> Array:
    exact = dtypes.float64 if type(value) is float else dtype
    array: Array = conversion.array_of_number(name, value, exact)
    if array.dtype is dtype.numpy and array.flags.aligned:
        array = array.view()
    else:
        with np.errstate(all="ignore"):
            array = array.astype(dtype.numpy)
    array.setflags(write=False)
    return array


def _own(result: Any, others: list[Array]) -> Array:
    """A plain, writable array that shares no memory with `others`, which it then joins."""
    if not isinstance(result, (np.ndarray, np.generic)):
        raise RuleError(f"the body gives {type(result).__name__}, not a NumPy array", "body")
    array: Array = result if type(result) is np.ndarray else conversion.to_array("result", result)
    if not (array.flags.behaved and array.dtype.isnative) or any(
        [np.may_share_memory(array, other) for other in others]
    ):
        array = array.astype(array.dtype.newbyteorder("="))
    others.append(array)
    return array
