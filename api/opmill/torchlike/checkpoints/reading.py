"""`torch.load`, for tensors and plain containers. Nothing that a file names is imported or run."""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import sys
import zipfile
from typing import IO, Any, Final, NamedTuple

import numpy as np

from opmill import safetensors
from opmill._tensor import Tensor
from opmill.aliases import relate_apart
from opmill.autograd.handle import wrap
from opmill.torchlike.checkpoints import STORAGES
from opmill.torchlike.checkpoints.unpickling import Call, Unpickler
from opmill.torchlike.devices import CPU, check_device
from opmill.torchlike.nn import Parameter
from opmill.torchlike.shapes import Size
from opmill_runtime import dtypes
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentError, DTypeError, OpError
from opmill_runtime.typing import Array

_OLD_MAGIC: Final = 0x1950A86A20F9469CFC6C  # the first pickle of a file from before PyTorch 1.6
_CHUNK_BYTES: Final = 1 << 22
_MOST_AXES: Final = 64
# What a damaged file can raise on its way through zipfile, pickletools and the constructors.
_DAMAGE: Final = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    EOFError,
    NotImplementedError,
    OpError,
    zipfile.BadZipFile,
)


class LoadError(ArgumentError, pickle.UnpicklingError):
    """The file is damaged, or holds more than tensors and plain containers."""


class _StorageType(NamedTuple):
    dtype: DType


class _Storage:
    """Its memory is filled once the pickle has been read. Its tensors are relatives of `whole`."""

    def __init__(self, dtype: DType, count: int) -> None:
        self.dtype, self.count = dtype, count
        self.memory: Array = np.zeros(count * dtype.itemsize, np.uint8)
        self.whole = wrap(Tensor, self.memory)

    def fill(self, file: IO[bytes]) -> None:
        for start in range(0, self.memory.size, _CHUNK_BYTES):
            part = self.memory[start : start + _CHUNK_BYTES]
            if len(data := file.read(part.size)) < part.size:
                raise ValueError("a storage is shorter than its stated size")
            part[:] = np.frombuffer(data, np.uint8)
        if self.dtype is dtypes.bool_:
            np.minimum(self.memory, 1, out=self.memory)


def _are_counts(values: Any) -> bool:
    is_short = type(values) in (tuple, Size) and len(values) <= _MOST_AXES
    return is_short and all([type(value) is int and 0 <= value < 2**63 for value in values])


def _tensor(
    storage: Any,
    offset: Any,
    size: Any,
    stride: Any,
    requires_grad: Any = False,
    hooks: Any = None,
    metadata: Any = None,
    dtype: DType | None = None,
) -> Any:
    if type(storage) is not _Storage or hooks or metadata:
        raise ValueError("a tensor needs a storage, and may have no hooks or lazy conjugation")
    if not all(map(_are_counts, [size, stride, (offset,)])) or len(size) != len(stride):
        raise ValueError("a tensor's offset, sizes and strides must be matching, non-negative ints")
    dtype = dtype or storage.dtype
    width, count = dtype.itemsize, storage.memory.size // dtype.itemsize
    if 0 in size:
        return wrap(Tensor, np.empty(size, dtype.numpy)).requires_grad_(requires_grad is True)
    if offset + sum([(n - 1) * step for n, step in zip(size, stride, strict=True)]) >= count:
        raise ValueError(
            f"a tensor of size {size}, stride {stride} and offset {offset} leaves its storage, "
            f"which has {count} elements"
        )
    strides = [min(step, count) * width for step in stride]  # any will do for an axis of size 1
    array = np.ndarray(size, dtype.numpy, storage.memory, offset * width, strides)
    relate_apart(tensor := wrap(Tensor, array), storage.whole)
    return tensor.requires_grad_(requires_grad is True)


def _untyped_tensor(*args: Any) -> Any:
    if not isinstance(args[6], np.dtype) or args[6].kind == "b":
        raise ValueError("a tensor of an untyped storage needs a dtype other than bool")
    metadata = args[7] if len(args) > 7 else None
    return _tensor(*args[:6], metadata, dtypes.from_numpy("a tensor", args[6]))  # type: ignore[call-arg]


def _parameter(data: Any, requires_grad: Any, hooks: Any) -> Any:
    if not isinstance(data, Tensor) or hooks:
        raise ValueError("a parameter needs a tensor, and may have no hooks")
    return Parameter(data, requires_grad is True)


_GLOBALS: Final[dict[str, Any]] = {
    "torch._utils._rebuild_tensor": Call(_tensor),
    "torch._utils._rebuild_tensor_v2": Call(lambda *args: _tensor(*args[:7])),
    "torch._utils._rebuild_tensor_v3": Call(_untyped_tensor),
    "torch._utils._rebuild_parameter": Call(_parameter),
    "torch.Size": Call(lambda sizes: Size(tuple.__iter__(sizes))),
    "torch.device": Call(lambda *_: CPU),
    "torch.storage.UntypedStorage": _StorageType(dtypes.uint8),
    **{f"torch.{name}Storage": _StorageType(dtype) for name, dtype in STORAGES.items()},
}


def _find(name: str) -> Any:
    if name in _GLOBALS:
        return _GLOBALS[name]
    if name.startswith("torch.") and (dtype := dtypes.BY_NAME.get(name.removeprefix("torch."))):
        return dtype.numpy
    raise ValueError(f"it refers to {name[:200]!r}, but only tensors and plain containers are read")


def _checked(data: Any) -> Any:
    """Constructors and storages are for the pickle's own use, and must not be in what it gives."""
    found, seen = [data], set()
    for value in found:
        if isinstance(value, (Call, _StorageType, _Storage)):
            raise ValueError("it holds a class, a function or a bare storage")
        if isinstance(value, (list, tuple, dict)) and id(value) not in seen:
            seen.add(id(value))
            found += value.values() if isinstance(value, dict) else value
            found.append(getattr(value, "_metadata", None))
    return data


class _Checkpoint:
    def __init__(self, file_bytes: int) -> None:
        self.storages: dict[str, _Storage] = {}
        self.room = file_bytes  # for storages still to come

    def unpickle(self, file: IO[bytes]) -> Any:
        return _checked(Unpickler(_find, self._storage).load(file))

    def _storage(self, reference: Any) -> _Storage:
        match reference:
            case ("storage", _StorageType(dtype), str(key), _, int(count), *view) if view in (
                [],
                [None],
            ):
                pass
            case _:
                raise ValueError("it has a persistent id that is not a storage's")
        if key not in self.storages:
            self.room -= count * dtype.itemsize
            if count < 0 or self.room < 0:
                raise ValueError("the sizes of its storages do not fit in the file")
            self.storages[key] = _Storage(dtype, count)
        storage = self.storages[key]
        if storage.dtype is not dtype or storage.count != count:
            raise ValueError("one storage is given two sizes or dtypes")
        return storage

    def read_archive(self, file: IO[bytes]) -> Any:
        with zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
            for entry in entries:
                if entry.compress_type != zipfile.ZIP_STORED or entry.flag_bits & 1:
                    raise ValueError(
                        "it is compressed or encrypted, as torch.save never leaves one"
                    )
                if not 0 <= entry.header_offset <= self.room - entry.compress_size:
                    raise ValueError("an entry leaves the file")
            folder = entries[0].filename.partition("/")[0]
            order = f"{folder}/byteorder"
            if order in archive.namelist() and archive.read(order) != sys.byteorder.encode():
                raise ValueError("it was written in another byte order")
            data = self.unpickle(io.BytesIO(archive.read(f"{folder}/data.pkl")))
            for key, storage in self.storages.items():
                with archive.open(f"{folder}/data/{key}") as stored:
                    storage.fill(stored)
        return data

    def read_sequence(self, file: IO[bytes]) -> Any:
        """The older format: five pickles, and then each storage after its length."""
        if type(magic := self.unpickle(file)) is not int or magic != _OLD_MAGIC:
            raise ValueError("it is neither a PyTorch file nor safetensors")
        _, _, data, keys = [self.unpickle(file) for _ in range(4)]
        if type(keys) is not list or not all([type(key) is str for key in keys]):
            raise ValueError("it does not list its storages")
        for key in keys:
            storage = self.storages.pop(key)
            if int.from_bytes(file.read(8), "little") != storage.count:
                raise ValueError("a storage is given two sizes")
            storage.fill(file)
        if self.storages:
            raise ValueError("a storage is missing")
        return data


def load(
    f: Any, map_location: Any = None, *, weights_only: bool | None = None, mmap: bool | None = None
) -> Any:
    """What `torch.save` wrote, or a safetensors file's dict. `f` is a path or a binary file.

    Every tensor comes to the CPU. Whatever `weights_only` says, other objects are refused.
    """
    if not callable(map_location):
        for device in map_location.values() if isinstance(map_location, dict) else [map_location]:
            check_device(device)
    is_path = isinstance(f, (str, os.PathLike))
    with open(f, "rb") if is_path else contextlib.nullcontext(f) as file:
        start, head = file.tell(), file.read(9)
        checkpoint = _Checkpoint(file.seek(0, os.SEEK_END))
        file.seek(start)
        is_archive = head.startswith(b"PK\3\4")
        if head[8:] == b"{" and not is_archive:
            if not is_path:
                raise LoadError("a safetensors file must be given by its path")
            return {name: Tensor(array) for name, array in safetensors.load_file(f).items()}
        try:
            if is_archive:
                return checkpoint.read_archive(file)
            return checkpoint.read_sequence(io.BytesIO(file.read()))
        except _DAMAGE as error:
            reason = str(error) if isinstance(error, (ValueError, DTypeError)) else repr(error)
            raise LoadError(f"cannot load {f if is_path else 'the file'}: {reason}") from None
