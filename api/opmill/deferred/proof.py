"""Shows that a function is pure but for some variables, so that its Python need not run again.

Its code, and that of each function that it can call, may only compute. Each name that they read is
then a guard or a variable. A guard's place must keep its function or module. A variable is one more
argument, so its arrays are read afresh on each call. When in doubt, there is no proof.
"""

from __future__ import annotations

import builtins
import functools
import math
import types
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.deferred import bytecode
from opmill.deferred.symbols import Unsupported
from opmill.deferred.trace import ERROR_STATE, raises_errors
from opmill.faces.tensor import TensorFace
from opmill.numpylike import face
from opmill.numpylike.table import FUNCTIONS
from opmill.numpylike.wrapper import Wrapper
from opmill.tracing import Traced
from opmill.untyped import ops
from opmill_runtime.core import core

_BUILTINS: Final = """
    abs all any bool dict divmod enumerate float int len list map max min pow range reversed round
    slice sorted sum tuple zip AssertionError NotImplementedError RuntimeError TypeError ValueError
"""
# Of arrays, Tensors, ufuncs, containers and dtypes: what tells or changes nothing else.
_ATTRIBUTES: Final = frozenset(
    {name for name in (*dir(TensorFace), *dir(face.Array)) if name[0] != "_"}
    | {"accumulate", "at", "outer", "reduce", "append", "extend", "get", "items", "keys", "values"}
    | {"indices", "eps", "tiny", "kind", "type"}
) - {"base", "ctypes", "data", "dump", "dumps", "flags", "numpy", "setflags", "tofile", "resize"}
_PURE: Final = frozenset(
    map(
        id,
        [
            *[getattr(builtins, name) for name in _BUILTINS.split()],
            *[x for x in vars(math).values() if type(x) is types.BuiltinFunctionType],
            *[x for x in vars(np).values() if type(x) is np.ufunc],
            *np.sctypeDict.values(),
            *(np.dtype, np.finfo, np.iinfo),
        ],
    )
)
# The transforms, and the functions that they give, whose closures hold their users' functions.
_TRANSFORMS: Final = frozenset(
    {"opmill.autograd.functional", "opmill.batching.functional", "opmill.forward.functional"}
    | {"opmill.boundary", "opmill.jacobians", "opmill.deferred.active"}
)
_ATOMS: Final = (type(None), type(...), bool, int, float, str, np.ndarray, Tensor)
_MOST_FUNCTIONS: Final = 64

# Makes a value for the copy of the function that is traced, of the variables' values and of the
# copies that have been made.
Maker = Callable[[Any, dict[int, Any]], Any]


def _is_pure(x: Any) -> bool:
    """Whether it is a library's function whose result follows from its arguments.

    An op that draws random numbers is seen to, when it is traced.
    """
    if id(x) in _PURE or type(x) is type(ops.add):
        return True
    if type(x) is types.FunctionType and x.__globals__.get("__name__") == ops.__name__:
        return True
    return (
        type(x) in (type(np.sum), types.BuiltinFunctionType, types.FunctionType) and x in FUNCTIONS
    )


def is_data(x: Any) -> bool:
    """Whether using it runs no code that the proof has not seen."""
    kind = type(x)
    if kind in (tuple, list):
        return all(map(is_data, x))
    if kind is dict:
        return all(map(is_data, x.values()))
    if kind in _ATOMS or issubclass(kind, (Wrapper, Traced, np.dtype)):
        return True
    return (issubclass(kind, (np.number, np.bool_)) and id(kind) in _PURE) or _is_pure(x)


def _converting(function: Any) -> Any:
    """NumPy tells no one of `np.asarray(x)`, unless it is given `like=`."""

    def convert(data: Any, *args: Any, **kwargs: Any) -> Any:
        items = [data]
        for x in items:
            if isinstance(x, Wrapper) and x.shape and "like" not in kwargs:
                return function(data, *args, **kwargs, like=x)
            items += x if type(x) in (list, tuple) else ()
        return function(data, *args, **kwargs)

    return convert


class Proof:
    """`guards` and `variables` are places, as deferring.c reads them. Raises `Unsupported`."""

    def __init__(self, function: Any) -> None:
        self._guards: dict[Any, tuple[Any, Any, Any]] = {}
        self._variables: dict[Any, tuple[Any, Any]] = {}
        self._makers: dict[int, Maker] = {}
        self._make = self._callable(function, "the function")
        if raises_errors():
            raise Unsupported("np.errstate asks for errors")
        self._guard(functools.partial(ERROR_STATE, None), None, ERROR_STATE(None))
        self.guards, self.variables = (*self._guards.values(),), (*self._variables.values(),)

    def copy(self, values: Any) -> Any:
        """The function, with these in place of its variables."""
        return self._make(values, {})

    def _guard(self, holder: Any, key: Any, value: Any) -> None:
        self._guards[id(holder), key] = holder, key, value

    def _variable(self, holder: Any, key: str) -> Maker:
        self._variables.setdefault((id(holder), key), (holder, key))
        at = list(self._variables).index((id(holder), key))
        return lambda values, made: values[at]

    def _callable(self, x: Any, name: str) -> Maker:
        if x is np.array or x is np.asarray or x is np.asanyarray:
            return lambda values, made: _converting(x)
        if _is_pure(x):
            return lambda values, made: x
        if isinstance(x, core.Entry):
            return self._callable(x._function, name)
        if type(x) is functools.partial:
            parts = (
                self._callable(x.func, name),
                self._variable(x, "args"),
                self._variable(x, "keywords"),
            )
            return lambda *both: functools.partial(
                parts[0](*both), *parts[1](*both), **parts[2](*both)
            )
        if type(x) is not types.FunctionType:
            raise Unsupported(f"it uses {name}, which may have effects or state")
        if id(x) not in self._makers:
            if len(self._makers) == _MOST_FUNCTIONS:
                raise Unsupported("it calls many functions")
            makers = self._makers
            makers[id(x)] = lambda values, made: made[id(x)]  # for its own calls of itself
            makers[id(x)] = self._function(x, name)
        return self._makers[id(x)]

    def _function(self, x: types.FunctionType, name: str) -> Maker:
        module = str(x.__globals__.get("__name__"))
        cells = dict(zip(x.__code__.co_freevars, x.__closure__ or (), strict=True))
        names: dict[tuple[bool, str], Any] = {}  # a maker, or a dict of them for a module
        defaults = {}
        if module in _TRANSFORMS:
            for key, cell in cells.items():
                if callable(cell.cell_contents):
                    names[False, key] = self._callable(cell.cell_contents, key)
                elif type(cell.cell_contents) in (list, dict):
                    names[False, key] = self._variable(cell, "cell_contents")
        elif module.partition(".")[0] in ("opmill", "opmill_runtime", "numpy"):
            raise Unsupported(f"it uses {name}, which may have effects or state")
        else:
            self._guard(x, "__code__", x.__code__)
            for read in bytecode.reads(x.__code__):
                self._read(x, cells, read, names)
            for key in ("__defaults__", "__kwdefaults__"):
                if getattr(x, key) is None:
                    self._guard(x, key, None)
                else:
                    defaults[key] = self._variable(x, key)

        def make(values: Any, made: dict[int, Any]) -> Any:
            if id(x) in made:
                return made[id(x)]
            scope = x.__globals__ if module in _TRANSFORMS else {"__name__": module}
            own = {key: types.CellType() if (False, key) in names else cells[key] for key in cells}
            copy = made[id(x)] = types.FunctionType(
                x.__code__, scope, x.__name__, x.__defaults__, tuple(own.values())
            )
            copy.__kwdefaults__ = x.__kwdefaults__
            for key, maker in defaults.items():
                setattr(copy, key, maker(values, made))
            for (is_global, key), maker in names.items():
                if is_global:
                    scope[key] = _made(maker, values, made)
                else:
                    own[key].cell_contents = _made(maker, values, made)
            return copy

        return make

    def _read(
        self, x: Any, cells: dict[str, Any], read: bytecode.Read, names: dict[Any, Any]
    ) -> None:
        attributes = list(read.attributes)
        if read.name is not None:
            holder, key = (
                (x.__globals__, read.name)
                if read.is_global
                else (cells[read.name], "cell_contents")
            )
            if read.is_global and key not in holder:
                self._guard(holder, key, NotImplemented)
                holder = x.__builtins__
            place: Any = (read.is_global, read.name)
            name, value = read.name, _value_in(holder, key)
            while type(value) is types.ModuleType and attributes:
                self._guard(holder, key, value)
                names = names.setdefault(place, {})
                holder, key = vars(value), attributes.pop(0)
                place, name, value = key, f"{name}.{key}", _value_in(holder, key)
            if callable(value):
                self._guard(holder, key, value)
                names[place] = self._callable(value, name)
            elif is_data(value):
                names[place] = self._variable(holder, key)
            else:
                raise Unsupported(f"it uses {name}, which may have effects or state")
        for attribute in attributes:
            if attribute not in _ATTRIBUTES:
                raise Unsupported(f"it reads an attribute {attribute}")


def _value_in(holder: Any, key: str) -> Any:
    try:
        return holder[key] if type(holder) is dict else getattr(holder, key)
    except (KeyError, TypeError, ValueError, AttributeError):
        return NotImplemented


def _made(maker: Any, values: Any, made: dict[int, Any]) -> Any:
    if type(maker) is not dict:
        return maker(values, made)
    return types.SimpleNamespace(**{key: _made(x, values, made) for key, x in maker.items()})
