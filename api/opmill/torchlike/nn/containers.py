"""Lists and dicts whose items a Module knows of."""

from __future__ import annotations

import itertools
import operator
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from opmill.faces.tensor import TensorFace
from opmill.torchlike.nn.module import Module
from opmill.torchlike.nn.parameter import Parameter


class _Container(Module):
    _table = "_modules"

    @property
    def _items(self) -> dict[str, Any]:
        items: dict[str, Any] = vars(self)[self._table]
        return items

    def _put(self, name: str, value: Any) -> None:
        self._register(self._table, name, value)

    def __len__(self) -> int:
        return len(self._items)


class _OfParameters(_Container):
    _table = "_parameters"

    def _put(self, name: str, value: Any) -> None:
        is_plain = isinstance(value, TensorFace) and not isinstance(value, Parameter)
        super()._put(name, Parameter(value) if is_plain else value)

    def _child_lines(self) -> list[str]:
        return [
            f"({name}): Parameter containing: [{x.dtype} of size {'x'.join(map(str, x.shape))}]"
            for name, x in self.named_parameters(remove_duplicate=False)
        ]


class _List(_Container):
    def _name(self, index: Any) -> str:
        index = operator.index(index)
        if not -len(self) <= index < len(self):
            raise IndexError(f"index {index} is out of range for {len(self)} items")
        name = str(index % len(self))
        return list(self._items)[index] if isinstance(self, Sequential) else name

    def _renumber(self, items: list[Any]) -> None:
        self._items.clear()
        self.extend(items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items.values())

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return self._of(list(self._items.items())[index])
        return self._items[self._name(index)]

    def _of(self, named: list[tuple[str, Any]]) -> Any:
        kind: Any = type(self)
        return kind([item for _, item in named])

    def __setitem__(self, index: Any, value: Any) -> None:
        self._put(self._name(index), value)

    def __delitem__(self, index: Any) -> None:
        items = list(self)
        del items[index]
        self._renumber(items)

    def append(self, module: Any) -> Any:
        self._put(str(len(self)), module)
        return self

    def extend(self, modules: Iterable[Any]) -> Any:
        for module in list(modules):
            self.append(module)
        return self

    __iadd__ = extend

    def insert(self, index: int, module: Any) -> Any:
        items = list(self.append(module))  # which checks it before anything moves
        items.insert(index, items.pop())
        self._renumber(items)
        return self

    def pop(self, key: Any) -> Any:
        item = self[key]
        del self[key]
        return item

    def __add__(self, other: Iterable[Any]) -> Any:
        return self._of([]).extend(self).extend(other)


class Sequential(_List):
    """Calls each module on the result of the one before."""

    def __init__(self, *args: Any) -> None:
        super().__init__()
        if len(args) == 1 and isinstance(args[0], OrderedDict):
            for name, module in args[0].items():
                self.add_module(name, module)
        else:
            self.extend(args)

    def _of(self, named: list[tuple[str, Any]]) -> Any:
        return type(self)(OrderedDict(named))

    def forward(self, input: Any) -> Any:
        for module in self._modules.values():
            input = module(input)
        return input


class ModuleList(_List):
    def __init__(self, modules: Iterable[Module] | None = None) -> None:
        super().__init__()
        self.extend(() if modules is None else modules)

    def _child_lines(self) -> list[str]:
        lines, first = [], 0
        for text, run in itertools.groupby(map(repr, self)):
            count = len(list(run))
            label = f"({first}-{first + count - 1}): {count} x" if count > 1 else f"({first}):"
            lines.append(f"{label} {text}")
            first += count
        return lines


class ParameterList(_OfParameters, _List):
    def __init__(self, values: Iterable[Any] | None = None) -> None:
        super().__init__()
        self.extend(() if values is None else values)


class _Dict(_Container):
    def __getitem__(self, key: str) -> Any:
        return self._items[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._put(key, value)

    def __delitem__(self, key: str) -> None:
        del self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __contains__(self, key: str) -> bool:
        return key in self._items

    def keys(self) -> Any:
        return self._items.keys()

    def values(self) -> Any:
        return self._items.values()

    def items(self) -> Any:
        return self._items.items()

    def clear(self) -> None:
        self._items.clear()

    def pop(self, key: str) -> Any:
        return self._items.pop(key)

    def update(self, other: Any) -> None:
        for key, value in dict(other).items():
            self[key] = value


class ModuleDict(_Dict):
    def __init__(self, modules: Any = None) -> None:
        super().__init__()
        self.update(modules or {})


class ParameterDict(_OfParameters, _Dict):
    def __init__(self, parameters: Any = None) -> None:
        super().__init__()
        self.update(parameters or {})

    def update(self, other: Any) -> None:
        """As in PyTorch, a plain dict's keys go in sorted, which orders the `state_dict`."""
        sorts = isinstance(other, Mapping) and not isinstance(other, OrderedDict)
        super().update(sorted(other.items()) if sorts else other)

    def get(self, key: str, default: Any = None) -> Any:
        return self._items.get(key, default)
