"""Whether a module's functions only compute, so that a trace of them can stand for every call."""

from __future__ import annotations

import opcode
import types
from collections.abc import Iterator
from typing import Any, Final

import numpy as np

_EFFECTS: Final = frozenset(
    [opcode.opmap[x] for x in ("STORE_GLOBAL", "STORE_ATTR", "DELETE_GLOBAL", "IMPORT_NAME")]
)
# Builtins that reach outside the function, or can tell a symbol from what it stands for.
_BUILTINS: Final = frozenset(
    {"breakpoint", "eval", "exec", "globals", "input", "open", "print", "setattr", "__import__"}
    | {"getattr", "hasattr", "id", "isinstance", "locals", "type", "vars"}
)
_MODULES: Final = ("math", "opmill", "opmill.converted")
_IMMUTABLE: Final = (type(None), bool, int, float, complex, str, np.dtype, np.number)


def obstacle(function: Any) -> str:
    """Why not, or nothing. The answer holds until one of the module's globals is replaced."""
    seen, stack = {function}, [function]
    while stack:
        each = stack.pop()
        if type(each) is not types.FunctionType or each.__closure__:
            return "a function is wrapped in another"
        if not _is_immutable((each.__defaults__, *(each.__kwdefaults__ or {}).values())):
            return f"{each.__name__} has a default that can change"
        codes = list(_codes(each.__code__))
        if any([not _EFFECTS.isdisjoint(code.co_code[::2]) for code in codes]):
            return f"{each.__name__} sets a global or an attribute, or imports"
        names = [name for code in codes for name in code.co_names]
        for name in names:
            value = each.__globals__.get(name)
            if getattr(value, "__globals__", None) is each.__globals__:
                stack += {value} - seen
                seen.add(value)
            elif name in _BUILTINS or not (_is_immutable(value) or _computes(value, names)):
                return f"{each.__name__} uses {name}"
    return ""


def _codes(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes(constant)


def _is_immutable(value: Any) -> bool:
    return all(map(_is_immutable, value)) if type(value) is tuple else isinstance(value, _IMMUTABLE)


def _computes(module: Any, names: list[str]) -> bool:
    """Of NumPy, only ufuncs, dtypes and numbers may be among the names."""
    if module is np:
        found = [vars(np).get(name) for name in names if name in np.__all__]
        return all([isinstance(x, (np.ufunc, type, float)) for x in found])
    is_module = isinstance(module, types.ModuleType)
    return is_module and (module.__name__ in _MODULES or "_ops" in vars(module))
