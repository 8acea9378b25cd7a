"""What a package written by `opmill convert` needs at run time. None of it imports PyTorch."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from opmill.boundary import detach
from opmill.safetensors import load_file
from opmill_ops import clone
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DTypeError, ShapeError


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
    """A model's arrays. `tied` gives the stored name of each that has a second one."""

    def __init__(
        self, path: str | os.PathLike[str], buffers: Collection[str], tied: Mapping[str, str]
    ) -> None:
        self.weights = load_file(path)
        self.buffers = {name: self.weights.pop(name) for name in buffers}
        self._tied = tied

    def module(self, replacements: Mapping[str, Any] | None) -> Module:
        arrays = self.weights | self.buffers
        for name, array in (replacements or {}).items():
            if name in self._tied:
                raise ArgumentError(f"{name!r} is tied to {self._tied[name]!r}; give only that")
            if name not in arrays:
                raise ArgumentError(f"the model has no weight named {name!r}")
            check_array(name, array, arrays[name].dtype, arrays[name].shape)
            arrays[name] = array
        return Module(arrays, self._tied, "")

    def update(self, name: str, value: Any) -> None:
        """Gives a buffer a new array, since a result or a gradient may still need the old one."""
        self.buffers[name] = clone(detach(value))


def check_array(name: str, array: Any, dtype: Any, shape: Sequence[int | None]) -> None:
    """None stands for a size that may vary."""
    if not hasattr(array, "dtype") or not hasattr(array, "shape"):
        raise ArgumentTypeError(f"{name} must be an array, not {type(array).__name__}")
    if array.dtype != dtype and getattr(array.dtype, "name", None) != str(dtype):
        raise DTypeError(f"{name} must be {dtype}, not {array.dtype}")
    if array.shape != shape and (
        len(array.shape) != len(shape)
        or any(size not in (None, given) for size, given in zip(shape, array.shape, strict=True))
    ):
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
