"""The named tuples of ops that have several results.

`collections.namedtuple` compiles code for each class, which for a library's worth of them would be
a sixth of the import. These classes share their methods instead.
"""

from __future__ import annotations

import collections
import functools
from typing import Any


@functools.cache
def _model(name: str, fields: tuple[str, ...]) -> Any:
    """The real thing, for what is rarely asked."""
    model = collections.namedtuple("result", fields)  # type: ignore[misc]
    model.__name__ = name
    return model


@functools.cache
def _getters(count: int) -> list[Any]:
    fields = tuple([f"item{at}" for at in range(count)])
    return [getattr(_model("", fields), field) for field in fields]


def _model_of(cls: Any) -> Any:
    return _model(cls.__name__, cls._fields)


def _new(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
    is_plain = not kwargs and len(args) == len(cls._fields)
    return tuple.__new__(cls, args if is_plain else _model_of(cls)(*args, **kwargs))


def _replace(self: Any, /, **changes: Any) -> Any:
    return self._make(_model_of(type(self))._make(self)._replace(**changes))


_METHODS = {
    "__slots__": (),
    "__new__": _new,
    "__repr__": lambda self: repr(_model_of(type(self))._make(self)),
    "__getnewargs__": lambda self: tuple(self),
    "__replace__": _replace,
    "_replace": _replace,
    "_make": classmethod(lambda cls, items: _new(cls, *items)),
    "_asdict": lambda self: dict(zip(self._fields, self, strict=True)),
    "_field_defaults": {},
}


def named_tuple(module: str, identifier: str, name: str, fields: str) -> type:
    """A class that pickles as `module.identifier`, and that `repr` calls `name`."""
    names = tuple(fields.split())
    attributes = dict(zip(names, _getters(max(len(names), 8)), strict=False))
    attributes.update(_METHODS, _fields=names, __match_args__=names)
    attributes.update(__module__=module, __qualname__=identifier)
    return type(name, (tuple,), attributes)
