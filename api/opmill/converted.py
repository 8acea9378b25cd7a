"""What a package written by `opmill convert` needs at run time. None of it imports PyTorch."""

from __future__ import annotations

import functools
import mmap
import operator
import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

import numpy as np

from opmill.boundary import detach
from opmill.deferred.active import ACTIVE, undeferred
from opmill.rewriting.constants import Constants
from opmill.rewriting.graph import Graph
from opmill.rewriting.program import PYTHON_RUNS, Programs
from opmill.rewriting.purity import obstacle
from opmill.safetensors import map_file
from opmill_ops import clone
from opmill_runtime.dispatch import entered
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DTypeError, ShapeError

_PLAIN: Final = frozenset({np.ndarray, type(None), bool, int, float, str})
_MOST_VARIANTS: Final = 4  # sets of arrays that stand in for the file's


class Module:
    """The weights and buffers of one module of a model, by the names that it knows them by."""

    __slots__ = ("_arrays", "_prefix", "_tied")

    def __init__(self, arrays: Mapping[str, Any], tied: Mapping[str, str], prefix: str) -> None:
        self._arrays, self._tied, self._prefix = arrays, tied, prefix

    def __getitem__(self, name: str) -> Any:
        name = self._prefix + name
        return self._arrays[self._tied.get(name, name)]

    def child(self, name: str) -> Module:
        return Module(self._arrays, self._tied, f"{self._prefix}{name}.")

    @property
    def root(self) -> Module:
        return Module(self._arrays, self._tied, "")


class State:
    """A model's arrays. `tied` gives the stored name of each that has a second one.

    Those that it maps are read-only, and are the constants of its programs. An array that takes the
    place of one is an input, which is read afresh by each call.
    """

    def __init__(
        self, path: str | os.PathLike[str], buffers: Collection[str], tied: Mapping[str, str]
    ) -> None:
        self._mapped, memory = map_file(path, mmap.ACCESS_READ)
        self.weights = dict(self._mapped)
        self.buffers = {name: self.weights.pop(name) for name in buffers}
        self._tied = tied
        self._constants = Constants(functools.partial(memory.madvise, mmap.MADV_DONTNEED))
        self._programs: dict[Any, tuple[Programs | str, tuple[Any, ...]]] = {}

    def run(self, function: Any, replacements: Mapping[str, Any] | None, *inputs: Any) -> Any:
        """Calls the function of the outermost module, as a program if there can be one."""
        arrays, mapped = self._arrays(replacements), self._mapped
        others = {name: x for name, x in arrays.items() if x is not mapped.get(name)}
        given = (*inputs, *others.values())
        if ACTIVE.get() is not None and _are_deferred(given):
            return undeferred(self.run)(function, others, *inputs)
        if ACTIVE.get() is None and _PLAIN.issuperset(map(type, given)):
            programs = self._programs_of(function, tuple(others))
            if isinstance(programs, Programs):
                return programs(*given)
        return function(Module(arrays, self._tied, ""), *inputs)

    def _arrays(self, replacements: Mapping[str, Any] | None) -> dict[str, Any]:
        arrays = self.weights | self.buffers
        for name, array in (replacements or {}).items():
            if name in self._tied:
                raise ArgumentError(f"{name!r} is tied to {self._tied[name]!r}; give only that")
            if name not in arrays:
                raise ArgumentError(f"the model has no weight named {name!r}")
            check_array(name, array, arrays[name].dtype, arrays[name].shape)
            arrays[name] = array
        return arrays

    def _programs_of(self, function: Any, names: tuple[str, ...]) -> Programs | str:
        """Or why it has none. They take the inputs, and then the arrays of these names."""
        scope = tuple(getattr(function, "__globals__", {}).values())
        programs, before = self._programs.get((function, names), ("", None))
        if before is None or len(scope) != len(before) or not all(map(operator.is_, scope, before)):
            mapped, tied = self._mapped, self._tied

            def call(stored: Mapping[str, Any], *given: Any) -> Any:
                count = len(given) - len(names)
                arrays = {**stored, **dict(zip(names, given[count:], strict=True))}
                return function(Module(arrays, tied, ""), *given[:count])

            def trace(graph: Graph, *given: Any) -> Any:
                return call(
                    dict(zip(mapped, graph.shown((*mapped.values(),)), strict=True)), *given
                )

            plain = functools.partial(call, mapped)
            programs = obstacle(function) or Programs(plain, self._constants, trace)
            kept = list(self._programs.items())[1 - _MOST_VARIANTS :]
            self._programs = dict([*kept, ((function, names), (programs, scope))])
        return programs

    def explain(self) -> str:
        """The steps of each program that has been made, or why Python runs instead."""
        found = [programs for programs, _ in self._programs.values()]
        texts = [x.explain() if isinstance(x, Programs) else f"{PYTHON_RUNS}{x}" for x in found]
        return "\n\n".join(texts)

    def update(self, name: str, value: Any) -> None:
        """Gives a buffer a new array, since a result or a gradient may still need the old one."""
        self.buffers[name] = clone(detach(value))


def _are_deferred(values: Sequence[Any]) -> bool:
    """Whether all are plain, or are what `om.compile` shows for plain arrays."""
    from opmill.deferred.arrays import Array

    return (_PLAIN | {Array}).issuperset(map(type, values)) and not entered()


def _fits(given: Sequence[int], shape: Sequence[int | None]) -> bool:
    if len(given) != len(shape):
        return False
    for axis, size in enumerate(shape):  # noqa: SIM110, as a generator takes twice as long
        if size is not None and size != given[axis]:
            return False
    return True


def check_array(name: str, array: Any, dtype: Any, shape: Sequence[int | None]) -> None:
    """None stands for a size that may vary."""
    if not hasattr(array, "dtype") or not hasattr(array, "shape"):
        raise ArgumentTypeError(f"{name} must be an array, not {type(array).__name__}")
    if array.dtype != dtype and getattr(array.dtype, "name", None) != str(dtype):
        raise DTypeError(f"{name} must be {dtype}, not {array.dtype}")
    if not _fits(array.shape, shape):
        wanted = ", ".join("any" if size is None else str(size) for size in shape)
        raise ShapeError(f"{name} must have shape [{wanted}], not {list(array.shape)}")


def check_constant(name: str, value: Any, exported: Any) -> None:
    is_same = not getattr(value, "ndim", 0) and (
        value == exported or (value != value and exported != exported)
    )
    if not is_same:
        raise ArgumentError(f"{name} must be {exported!r}, as it was in the export, not {value!r}")


def check_length(name: str, items: Any, length: int) -> None:
    if not isinstance(items, (list, tuple)) or len(items) != length:
        raise ArgumentError(f"{name} must be a list or tuple of {length} items")


def check_keys(name: str, items: Any, keys: Collection[Any]) -> None:
    if not isinstance(items, Mapping) or set(items) != set(keys):
        raise ArgumentError(f"{name} must be a dict with the keys {list(keys)}")


def require(holds: Any, condition: str) -> None:
    if not holds:
        raise ShapeError(f"the model was exported only for inputs where {condition}")
