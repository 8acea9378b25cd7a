"""`torch.save`. The pickle names PyTorch's constructors, which `pickle` would import."""

from __future__ import annotations

import contextlib
import os
import pickle
import struct
import sys
import zipfile
from collections import Counter, OrderedDict
from collections.abc import Iterable
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.files import bytes_of, replacing
from opmill.torchlike.checkpoints import STORAGES
from opmill.torchlike.devices import device
from opmill.torchlike.nn import Parameter
from opmill.torchlike.shapes import Size
from opmill_runtime import dtypes
from opmill_runtime.errors import ArgumentTypeError
from opmill_runtime.operand import dense_strides
from opmill_runtime.typing import Array

_PROTOCOL: Final = 2  # the one that PyTorch reads with `weights_only=True`
_FIRST_PLACE: Final = 16  # in the memo; `pickle.dumps` of a scalar uses those below
_SCALARS: Final = (type(None), bool, int, float, complex, str, bytes)
_STORAGE_OF: Final = {dtype: f"torch.{name}Storage" for name, dtype in STORAGES.items()}


class _Opcodes(bytes):
    """A piece of a pickle, to be written as it is."""


def _global(name: str) -> _Opcodes:
    module, _, attribute = name.rpartition(".")
    return _Opcodes(pickle.GLOBAL + f"{module}\n{attribute}\n".encode())


class _Pickler:
    def __init__(self) -> None:
        self.data = bytearray(pickle.PROTO + bytes([_PROTOCOL]))
        self.storages: dict[Any, tuple[str, Array]] = {}  # tied weights are stored once
        self._memo: dict[int, tuple[bytes, Any]] = {}  # with each object, to keep its id taken

    def add(self, value: Any) -> None:
        if isinstance(value, np.generic):
            value = value.item()
        if type(value) is _Opcodes:
            self.data += value
        elif type(value) in _SCALARS:
            self.data += pickle.dumps(value, _PROTOCOL)[2:-1]
        elif id(value) in self._memo:
            self.data += pickle.LONG_BINGET + self._memo[id(value)][0]
        elif isinstance(value, dict):
            self._dict(value)
        elif isinstance(value, list):
            self.data += pickle.EMPTY_LIST
            self._remember(value)
            self._marked(value, pickle.APPENDS)
        else:
            self._whole(value)
            self._remember(value)

    def _remember(self, value: Any) -> None:
        place, _ = self._memo.setdefault(
            id(value), (struct.pack("<I", _FIRST_PLACE + len(self._memo)), value)
        )
        self.data += pickle.LONG_BINPUT + place

    def _marked(self, items: Iterable[Any], opcode: bytes) -> None:
        self.data += pickle.MARK
        for item in items:
            self.add(item)
        self.data += opcode

    def _call(self, name: str, *args: Any) -> None:
        self.data += _global(name)
        self._marked(args, pickle.TUPLE + pickle.REDUCE)

    def _dict(self, value: dict[Any, Any]) -> None:
        if isinstance(value, Counter):
            self._call("collections.Counter", dict(value))
            return
        is_ordered = isinstance(value, OrderedDict)
        if is_ordered:
            self._call("collections.OrderedDict")
        else:
            self.data += pickle.EMPTY_DICT
        self._remember(value)
        self._marked([x for pair in value.items() for x in pair], pickle.SETITEMS)
        if is_ordered and hasattr(value, "_metadata"):
            self.add({"_metadata": value._metadata})
            self.data += pickle.BUILD

    def _whole(self, value: Any) -> None:
        if isinstance(value, Parameter):
            arguments = value.detach(), value.requires_grad, OrderedDict[str, Any]()
            self._call("torch._utils._rebuild_parameter", *arguments)
        elif isinstance(value, Tensor):
            self._tensor(value._array, value.requires_grad)
        elif isinstance(value, Size):
            self._call("torch.Size", tuple(value))
        elif isinstance(value, tuple):
            self._marked(value, pickle.TUPLE)
        elif isinstance(value, set):
            self._call("builtins.set", list(value))
        elif isinstance(value, device):
            self._call("torch.device", "cpu")
        elif isinstance(value, np.dtype):
            self.data += _global(f"torch.{dtypes.from_numpy('a dtype', value)}")
        else:
            advice = "; save its state_dict()" if hasattr(value, "state_dict") else ""
            raise ArgumentTypeError(
                f"only tensors and plain containers are saved, not {type(value).__name__}{advice}"
            )

    def _tensor(self, array: Array, requires_grad: bool) -> None:
        place = array.ctypes.data, array.shape, array.strides, array.dtype
        key, _ = self.storages.setdefault(place, (str(len(self.storages)), array))
        dtype = dtypes.from_numpy("a tensor", array.dtype)
        is_typed = dtype in _STORAGE_OF
        kind = _global(_STORAGE_OF.get(dtype, "torch.storage.UntypedStorage"))
        self.data += _global(f"torch._utils._rebuild_tensor_v{2 if is_typed else 3}") + pickle.MARK
        reference = "storage", kind, key, "cpu", array.size if is_typed else array.nbytes
        self._marked(reference, pickle.TUPLE + pickle.BINPERSID)
        layout = 0, array.shape, tuple(dense_strides(array.shape, 1))
        items: list[Any] = [*layout, requires_grad, OrderedDict()]
        for item in items if is_typed else [*items, array.dtype]:
            self.add(item)
        self.data += pickle.TUPLE + pickle.REDUCE


def save(obj: Any, f: Any) -> None:
    """Writes tensors and plain containers in PyTorch's format. A path is replaced in one step."""
    pickler = _Pickler()
    pickler.add(obj)
    opened = replacing(f) if isinstance(f, (str, os.PathLike)) else contextlib.nullcontext(f)
    with opened as file, zipfile.ZipFile(file, "w") as archive:

        def write(name: str, data: Any) -> None:
            archive.writestr(zipfile.ZipInfo(f"archive/{name}"), data)

        write("data.pkl", pickler.data + pickle.STOP)
        write("byteorder", sys.byteorder)
        for key, array in pickler.storages.values():
            write(f"data/{key}", bytes_of(array))
        write("version", "3\n")
