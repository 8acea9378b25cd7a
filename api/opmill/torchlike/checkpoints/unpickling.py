"""Reads the pickles of plain data, in time and memory that are in proportion to their length.

Python's unpickler cannot be held to that, even with `find_class`: a few bytes can make it allocate
gigabytes, or hash a nest of tuples for ever. So this runs the few opcodes that data needs.
"""

from __future__ import annotations

import pickletools
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import IO, Any, Final, NamedTuple

_NUMBERS: Final = ("BININT", "BININT1", "BININT2", "LONG1", "LONG4", "BINFLOAT")
_TEXTS: Final = ("BINUNICODE", "SHORT_BINUNICODE", "SHORT_BINSTRING", "BINBYTES", "SHORT_BINBYTES")
_CONSTANTS: Final = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False, "EMPTY_TUPLE": ()}
_EMPTY: Final = {"EMPTY_LIST": list, "EMPTY_DICT": dict, "EMPTY_SET": set}
_TAKES: Final = {"TUPLE1": 1, "TUPLE2": 2, "TUPLE3": 3, "APPEND": 1, "SETITEM": 2}
_SCALARS: Final = (str, bytes, int, bool, float, type(None))
_SIZED: Final = (str, bytes, list, tuple, dict, set)
_MOST_IN_KEY: Final = 64  # items of a tuple, and also keys with one hash


class Call(NamedTuple):
    """What a pickle's global stands for, if it may be called."""

    function: Callable[..., Any]


def _float(value: Any) -> float:
    if type(value) is not float:
        raise ValueError("a complex number's parts must be floats")
    return value


class Unpickler:
    """`find` resolves a global's dotted name, and `storage` a persistent id."""

    def __init__(self, find: Callable[[str], Any], storage: Callable[[Any], Any]) -> None:
        self._find, self._storage = find, storage
        self._stack: list[Any] = []
        self._outer: list[list[Any]] = []  # the stacks under each mark
        self._memo: dict[int, Any] = {}
        self._texts: dict[Any, Any] = {}  # equal ones are one object, and so compare at once
        self._hashes: dict[int, set[Any]] = {}
        self._copied = 0  # items that calls have read
        self._plain: dict[str, Callable[..., Any]] = {
            "collections.OrderedDict": lambda pairs=(): self._filled(OrderedDict(), pairs),
            "collections.Counter": lambda counts: self._filled(Counter(), counts.items()),
            "builtins.set": lambda items=(): set(map(self._key, items)),
            "builtins.complex": lambda real, imag: complex(_float(real), _float(imag)),
            "builtins.bytes": lambda: b"",
            "_codecs.encode": lambda text, _: self._text(text.encode("latin1")),
        }

    def load(self, file: IO[bytes]) -> Any:
        for opcode, argument, position in pickletools.genops(file):
            self._run(opcode.name, argument, position or 0)
        return self._stack.pop()

    def _text(self, text: Any) -> Any:
        return self._texts.setdefault(text, text)

    def _key(self, key: Any) -> Any:
        parts = key if type(key) is tuple and len(key) <= _MOST_IN_KEY else (key,)
        for part in parts:
            if type(part) not in _SCALARS or (type(part) is int and part.bit_length() > 128):
                raise ValueError("a key must be a string, a number, or a short tuple of those")
        if type(key) is not str:
            alike = self._hashes.setdefault(hash(key), set())
            alike.add(key)
            if len(alike) > _MOST_IN_KEY:
                raise ValueError("too many keys have one hash")
        return key

    def _filled(self, mapping: Any, pairs: Any) -> Any:
        if not isinstance(mapping, dict):
            raise ValueError("it sets an item of something that is not a dict")
        for key, value in pairs:
            mapping[self._key(key)] = value
        return mapping

    def _global(self, module: Any, name: Any) -> Any:
        if type(module) is not str or type(name) is not str:
            raise ValueError("a global's name must be a string")
        dotted = f"{'builtins' if module == '__builtin__' else module}.{name}"
        return Call(self._plain[dotted]) if dotted in self._plain else self._find(dotted)

    def _items(self, name: str) -> list[Any]:
        """What an opcode takes from the stack: a fixed number, or all since the last mark."""
        if name in _TAKES:
            return [self._stack.pop() for _ in range(_TAKES[name])][::-1]
        items, self._stack = self._stack, self._outer.pop()
        return items

    def _reduce(self, args: Any, call: Any, position: int) -> Any:
        if type(call) is not Call or type(args) is not tuple or len(args) > 8:
            raise ValueError("it calls something that is not a known constructor")
        # Through the memo, a few bytes could have one long argument copied again and again.
        self._copied += sum([len(x) for x in args if isinstance(x, _SIZED)])
        if self._copied > 16 * position:
            raise ValueError("it copies far more data than it holds")
        return call.function(*args)

    def _run(self, name: str, argument: Any, position: int) -> None:
        stack = self._stack
        if name in _NUMBERS:
            stack.append(argument)
        elif name in _TEXTS:
            stack.append(self._text(argument))
        elif name in _CONSTANTS:
            stack.append(_CONSTANTS[name])
        elif name in _EMPTY:
            stack.append(_EMPTY[name]())
        elif name in ("BINPUT", "LONG_BINPUT", "MEMOIZE"):
            self._memo[len(self._memo) if argument is None else argument] = stack[-1]
        elif name in ("BINGET", "LONG_BINGET"):
            stack.append(self._memo[argument])
        elif name == "MARK":
            self._outer.append(stack)
            self._stack = []
        elif name in ("TUPLE", "TUPLE1", "TUPLE2", "TUPLE3"):
            items = self._items(name)
            self._stack.append(tuple(items))
        elif name in ("APPEND", "APPENDS"):
            items = self._items(name)
            list.extend(self._stack[-1], items)
        elif name == "ADDITEMS":
            items = self._items(name)
            set.update(self._stack[-1], map(self._key, items))
        elif name in ("SETITEM", "SETITEMS"):
            items = self._items(name)
            self._filled(self._stack[-1], zip(items[::2], items[1::2], strict=True))
        elif name == "GLOBAL":
            stack.append(self._global(*argument.split(" ", 1)))
        elif name == "STACK_GLOBAL":
            stack.append(self._global(stack.pop(-2), stack.pop()))
        elif name == "REDUCE":
            stack.append(self._reduce(stack.pop(), stack.pop(), position))
        elif name == "BINPERSID":
            stack.append(self._storage(stack.pop()))
        elif name == "BUILD":
            state = stack.pop()
            if type(stack[-1]) is not OrderedDict or type(state) is not dict or len(state) != 1:
                raise ValueError("it sets the state of an object")
            vars(stack[-1])["_metadata"] = state["_metadata"]  # which a module's state dict has
        elif name not in ("PROTO", "FRAME", "STOP"):
            raise ValueError(f"it has the opcode {name}, which plain data does not need")
