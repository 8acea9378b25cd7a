"""The functions, attributes and values of libraries that a function may use and still be pure."""

from __future__ import annotations

import builtins
import functools
import math
import types
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd.mode import enable_grad, no_grad
from opmill.deferred.symbols import Unsupported
from opmill.faces.tensor import TensorFace
from opmill.numpylike import face, ufuncs
from opmill.numpylike.table import FUNCTIONS
from opmill.numpylike.wrapper import Wrapper
from opmill.tracing import Traced
from opmill.untyped import ops
from opmill_runtime import dispatch

_BUILTINS: Final = """
    abs all any bool dict divmod enumerate float int isinstance len list map max min pow range
    reversed round slice sorted sum tuple zip
    AssertionError NotImplementedError RuntimeError TypeError ValueError
"""
# Beside the ufuncs, the scalar types, and the functions that work under a transform.
_OF_NUMPY: Final = """
    bartlett blackman broadcast_shapes dtype errstate finfo floating generic hamming hanning iinfo
    indices integer isscalar ndarray promote_types tri tril_indices triu_indices
"""
_FUNCTIONS: Final = [
    *[getattr(builtins, name) for name in _BUILTINS.split()],
    *[getattr(np, name) for name in _OF_NUMPY.split()],
    *[x for x in vars(math).values() if type(x) is types.BuiltinFunctionType],
    *[x for x in vars(np).values() if type(x) is np.ufunc],
    *np.sctypeDict.values(),
    *(enable_grad, no_grad),
]
_IDS: Final = frozenset(map(id, _FUNCTIONS))
_ATOMS: Final = (type(None), type(...), bool, int, float, str, np.ndarray, Tensor)

# Of arrays, Tensors, ufuncs, containers and dtypes: what tells of nothing else, nor changes it.
ATTRIBUTES: Final = frozenset(
    {name for name in (*dir(TensorFace), *dir(face.Array)) if name[0] != "_"}
    | {"accumulate", "at", "outer", "reduce", "append", "extend", "get", "items", "keys", "values"}
    | {"indices", "eps", "tiny", "kind", "type"}
) - {"base", "ctypes", "data", "dump", "dumps", "flags", "numpy", "setflags", "tofile", "resize"}


def is_pure(x: Any) -> bool:
    """Whether it is a library's function whose result follows from its arguments.

    An op that draws random numbers is seen to, when it is traced.
    """
    kind = type(x)
    if id(x) in _IDS or kind is type(ops.add):
        return True
    if kind is np.ufunc:
        return ufuncs.loop_of(x) is not None
    if kind is types.FunctionType and x.__globals__ is vars(ops):
        return True
    return kind in (type(np.sum), types.BuiltinFunctionType, types.FunctionType) and x in FUNCTIONS


def is_data(x: Any) -> bool:
    """Whether using it runs no code that a proof has not seen."""
    kind = type(x)
    if kind in (tuple, list):
        return all(map(is_data, x))
    if kind is dict:
        return all(map(is_data, x.values()))
    if kind in _ATOMS or issubclass(kind, (Wrapper, Traced, np.dtype)):
        return True
    if issubclass(kind, (np.number, np.bool_)):
        return id(kind) in _IDS
    return is_pure(x) and x is not np.errstate


def _converted(function: Any, data: Any, *args: Any, **kwargs: Any) -> Any:
    """NumPy tells no one of `np.asarray(x)`, unless it is given `like=`."""
    if kwargs.get("copy", True) is not True and function is np.array:
        raise Unsupported("np.array is asked not to copy")
    items = [data]
    for x in items:
        if isinstance(x, Wrapper) and x.shape and "like" not in kwargs:
            return function(data, *args, **kwargs, like=x)
        items += x if type(x) in (list, tuple) else ()
    return function(data, *args, **kwargs)


def _created(function: Any, *args: Any, **kwargs: Any) -> Any:
    """A new array that symbols can be assigned to."""
    array = function(*args, **kwargs)
    if type(array) is not np.ndarray or array.dtype.kind not in "fc" or not array.size:
        return array
    symbolic: Any = dispatch.entered()[0]
    return symbolic.as_array(symbolic.lift(TensorFace, array))


def _error_state(**modes: Any) -> Any:
    if not {"ignore", "warn"}.issuperset(modes.values()):
        raise Unsupported("np.errstate asks for errors")
    return np.errstate(**modes)


# What the function that is traced has in the place of some of NumPy's, by id.
_SUBSTITUTES: Final[dict[int, Callable[..., Any]]] = {
    **{id(x): functools.partial(_converted, x) for x in (np.array, np.asarray, np.asanyarray)},
    **{id(x): functools.partial(_created, x) for x in (np.zeros, np.ones, np.full)},
    id(np.empty): functools.partial(_created, np.zeros),
    id(np.errstate): _error_state,
}


def on_symbols(function: Any) -> Any:
    return _SUBSTITUTES.get(id(function), function)
