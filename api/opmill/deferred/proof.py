"""Shows that a function is pure but for some variables, so that its Python need not run again.

Its code, and that of each function that it can call, may only compute. Each name that they read is
then a guard or a variable. A guard's place must keep its function or module. A variable is one more
argument, so its arrays are read afresh on each call. When in doubt, there is no proof.
"""

from __future__ import annotations

import collections
import functools
import types
from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from opmill.deferred import bytecode
from opmill.deferred.harmless import ATTRIBUTES, is_data, is_pure, on_symbols
from opmill.deferred.symbols import Unsupported
from opmill.deferred.trace import ERROR_STATE, raises_errors
from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer

# The transforms, and the functions that they give, whose closures hold their users' functions.
_TRANSFORMS: Final = frozenset(
    {"opmill.autograd.functional", "opmill.batching.functional", "opmill.forward.functional"}
    | {"opmill.boundary", "opmill.jacobians", "opmill.deferred.active", "opmill.transforms"}
)
_LIBRARIES: Final = ("numpy", "opmill", "opmill_ops", "opmill_runtime")
_FIELDS: Final = (
    types.MemberDescriptorType,
    type(vars(collections.namedtuple("Pair", "a b"))["a"]),
)
_MOST_FUNCTIONS: Final = 64

# Makes a value for the copy of the function that is traced, of the variables' values and of the
# copies that have been made.
Maker = Callable[[Any, dict[Any, Any]], Any]
# For each place in such a copy, a maker, or for an object the like for each of its attributes.
Names = dict[Any, Any]
GLOBAL, FREE, DEFAULTS, INSTANCE = range(4)


class Proof:
    """`guards` and `variables` are places, as deferring.c reads them. Raises `Unsupported`."""

    def __init__(self, function: Any) -> None:
        self._guards: dict[Any, tuple[Any, Any, Any]] = {}
        self._variables: dict[Any, tuple[Any, Any]] = {}
        self._makers: dict[Any, Maker] = {}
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
        if is_pure(x):
            return lambda values, made: on_symbols(x)
        if isinstance(x, core.Entry):
            return self._callable(x._function, name)
        if type(x) is functools.partial:
            inner = self._callable(x.func, name)
            args, kwargs = self._variable(x, "args"), self._variable(x, "keywords")
            return lambda *both: functools.partial(inner(*both), *args(*both), **kwargs(*both))
        if type(x) is types.FunctionType:
            return self._function(x, None, name)
        if type(x) is types.MethodType:
            return self._function(x.__func__, x.__self__, name)
        self._guard(x, "__class__", type(x))
        self._guard(type(x), "__call__", method := _in_class(x, "__call__"))
        return self._function(method, x, name)

    def _function(self, x: Any, instance: Any, name: str) -> Maker:
        """A method is given, for its instance, only the attributes that it reads."""
        x = x._function if isinstance(x, core.Entry) else x
        module = str(x.__globals__.get("__name__")) if type(x) is types.FunctionType else "opmill"
        if module.partition(".")[0] in _LIBRARIES and module not in _TRANSFORMS:
            raise _doubt(name)
        if (key := (id(x), id(instance))) not in self._makers:
            if len(self._makers) == _MOST_FUNCTIONS:
                raise Unsupported("it calls many functions")
            self._makers[key] = lambda values, made: made[key]  # for its own calls of itself
            cells = dict(zip(x.__code__.co_freevars, x.__closure__ or (), strict=True))
            names = self._held(cells) if module in _TRANSFORMS else self._names(x, instance, cells)
            scope = x.__globals__ if module in _TRANSFORMS else None
            self._makers[key] = functools.partial(_copy, x, key, instance is not None, scope, names)
        return self._makers[key]

    def _held(self, cells: dict[str, Any]) -> Names:
        """By a transform's function."""
        names: Names = {}
        for key, cell in cells.items():
            if callable(cell.cell_contents):
                names[FREE, key] = self._callable(cell.cell_contents, key)
            elif type(cell.cell_contents) in (list, dict):
                names[FREE, key] = self._variable(cell, "cell_contents")
        return names

    def _names(self, x: Any, instance: Any, cells: dict[str, Any]) -> Names:
        names: Names = {}
        self._guard(x, "__code__", x.__code__)
        for key in ("__defaults__", "__kwdefaults__"):
            if getattr(x, key) is None:
                self._guard(x, key, None)
            else:
                names[DEFAULTS, key] = self._variable(x, key)
        for name, is_global, attributes in bytecode.reads(x.__code__, instance is not None):
            if name is None:
                _check_attributes(attributes)
            elif is_global:
                holder = x.__globals__
                if name not in holder:
                    self._guard(holder, name, NotImplemented)
                    holder = x.__builtins__
                self._read(names, (GLOBAL, name), holder, name, name, attributes)
            elif name in cells:
                self._read(names, (FREE, name), cells[name], "cell_contents", name, attributes)
            else:
                self._read_attribute(names, (INSTANCE, ""), instance, name, attributes)
        return names

    def _read(
        self, names: Names, place: Any, holder: Any, key: str, name: str, attributes: Sequence[str]
    ) -> None:
        """Gives the copy's `place` what a holder has under a key, and the user calls `name`."""
        value = _value_in(holder, key)
        if not callable(value) and is_data(value):
            _check_attributes(attributes)
            _put(names, place, self._variable(holder, key), name)
            return
        self._guard(holder, key, value)
        if is_pure(value) or (callable(value) and not attributes):
            _check_attributes(attributes)
            _put(names, place, self._callable(value, name), name)
        else:
            self._read_attribute(names, place, value, name, attributes)

    def _read_attribute(
        self, names: Names, place: Any, x: Any, name: str, attributes: Sequence[str]
    ) -> None:
        """Of a module, or of an object that runs no code to give it."""
        if not attributes or type(inner := names.setdefault(place, {})) is not dict:
            raise _doubt(name)
        key, *rest = attributes
        name, member = f"{name}.{key}", _in_class(x, key)
        if type(x) is types.ModuleType:
            self._read(inner, key, vars(x), key, name, rest)
            return
        if type(_in_class(x, "__getattribute__")) is not types.WrapperDescriptorType:
            raise _doubt(name)
        if isinstance(x, (type, np.ndarray, Tracer)) or _in_class(x, "__getattr__") is not None:
            raise _doubt(name)
        self._guard(x, "__class__", type(x))
        own = getattr(x, "__dict__", {})
        if type(member) in _FIELDS or not hasattr(type(member), "__get__"):
            self._read(inner, key, x, key, name, rest)
        elif (
            rest
            or key in own
            or not (type(member) is types.FunctionType or isinstance(member, core.Entry))
        ):
            raise _doubt(name)
        else:
            self._guard(type(x), key, member)
            if hasattr(x, "__dict__"):
                self._guard(x, "__dict__", own)
                self._guard(own, key, NotImplemented)
            _put(inner, key, self._function(member, x, name), name)


def _doubt(name: str) -> Unsupported:
    return Unsupported(f"it uses {name}, which may have effects or state")


def _check_attributes(attributes: Sequence[str]) -> None:
    for attribute in attributes:
        if attribute not in ATTRIBUTES:
            raise Unsupported(f"it reads an attribute {attribute}")


def _put(names: Names, place: Any, maker: Maker, name: str) -> None:
    if type(names.setdefault(place, maker)) is dict:
        raise _doubt(name)


def _in_class(x: Any, key: str) -> Any:
    return next((vars(kind)[key] for kind in type(x).__mro__ if key in vars(kind)), None)


def _value_in(holder: Any, key: str) -> Any:
    try:
        return holder[key] if type(holder) is dict else getattr(holder, key)
    except (KeyError, ValueError, AttributeError):
        return NotImplemented


def _copy(
    x: Any, key: Any, is_method: bool, scope: Any, names: Names, values: Any, made: Any
) -> Any:
    """With no `scope` of its own, it has no globals but those in `names`."""
    if key in made:
        return made[key]
    scope = scope or {"__name__": x.__globals__.get("__name__")}
    pairs = zip(x.__code__.co_freevars, x.__closure__ or (), strict=True)
    cells = {name: types.CellType() if (FREE, name) in names else cell for name, cell in pairs}
    copy = types.FunctionType(x.__code__, scope, x.__name__, x.__defaults__, (*cells.values(),))
    copy.__kwdefaults__, instance = x.__kwdefaults__, types.SimpleNamespace()
    made[key] = types.MethodType(copy, instance) if is_method else copy
    for (kind, name), maker in names.items():
        value = _made(maker, values, made)
        if kind == GLOBAL:
            scope[name] = value
        elif kind == FREE:
            cells[name].cell_contents = value
        elif kind == DEFAULTS:
            setattr(copy, name, value)
        else:
            vars(instance).update(vars(value))
    return made[key]


def _made(maker: Any, values: Any, made: dict[int, Any]) -> Any:
    if type(maker) is not dict:
        return maker(values, made)
    return types.SimpleNamespace(**{key: _made(x, values, made) for key, x in maker.items()})
