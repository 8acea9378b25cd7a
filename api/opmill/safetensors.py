"""The safetensors format: the length of a header, the header in JSON, and then the arrays.

The `safetensors` library copies what it reads. Here an array is a view of the mapped file.
"""

from __future__ import annotations

import json
import math
import mmap
import os
from collections.abc import Mapping
from typing import Any, Final

import numpy as np

from opmill.files import bytes_of, replacing
from opmill_runtime import dtypes
from opmill_runtime.errors import ArgumentError, DTypeError
from opmill_runtime.typing import Array

_PREFIXES: Final = {"uint": "U", "int": "I", "float": "F", "bfloat": "BF", "complex": "C"}
_DTYPES: Final = {
    "BOOL" if dtype is dtypes.bool_ else f"{_PREFIXES[kind]}{8 * dtype.itemsize}": dtype
    for dtype in dtypes.ALL
    if (kind := dtype.name.rstrip("0123456789")) and dtype is not dtypes.complex128
}
_CODES: Final = {dtype.name: code for code, dtype in _DTYPES.items()}
_METADATA: Final = "__metadata__"
_LENGTH_BYTES: Final = 8
_LONGEST_HEADER: Final = 100_000_000  # the format's own limit


def load_file(path: str | os.PathLike[str]) -> dict[str, Array]:
    """The file's arrays by name, read as they are used. A write to one does not reach the file."""
    return map_file(path, mmap.ACCESS_COPY)[0]


def map_file(path: str | os.PathLike[str], access: int) -> tuple[dict[str, Array], mmap.mmap]:
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        length = int.from_bytes(file.read(_LENGTH_BYTES), "little")
        try:
            if length > min(size - _LENGTH_BYTES, _LONGEST_HEADER):
                raise ValueError(f"a header of {length} bytes is too long")
            header = json.loads(file.read(length).decode(), object_pairs_hook=_without_repeats)
            if not isinstance(header, dict):
                raise ValueError("the header is not a JSON object")
            header.pop(_METADATA, None)
            mapped = mmap.mmap(file.fileno(), 0, access=access)
            data = np.frombuffer(mapped, np.uint8)[_LENGTH_BYTES + length :]
            return _arrays(header, data), mapped
        except (ValueError, RecursionError) as error:
            raise ArgumentError(f"{path} is not a valid safetensors file: {error}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("the header repeats a name")
    return found


def _are_counts(values: object) -> bool:
    return isinstance(values, list) and all(type(value) is int and value >= 0 for value in values)


def _arrays(header: dict[str, Any], data: Array) -> dict[str, Array]:
    arrays, spans = {}, []
    for name, entry in header.items():
        match entry:
            case {"dtype": str(code), "shape": shape, "data_offsets": [begin, end]} if (
                _are_counts(shape) and _are_counts([begin, end]) and len(shape) <= 64
            ):
                if code not in _DTYPES:
                    raise ValueError(f"{name!r} has the unknown dtype {code!r}")
            case _:
                raise ValueError(f"{name!r} needs a dtype, a shape and two offsets")
        dtype = _DTYPES[code]
        if end > data.size or end - begin != math.prod(shape) * dtype.itemsize:
            raise ValueError(
                f"{name!r}, of shape {shape}, does not fit bytes {begin} to {end} of {data.size}"
            )
        arrays[name] = data[begin:end].view(dtype.numpy).reshape(shape)
        spans.append((begin, end))
    spans.sort()
    if [0, *(end for _, end in spans)] != [*(begin for begin, _ in spans), data.size]:
        raise ValueError("the arrays overlap, or leave a gap")
    return arrays


def save_file(arrays: Mapping[str, Array], path: str | os.PathLike[str]) -> None:
    """Replaces the file in one step, so arrays that were loaded from it keep their values."""
    header, end = {}, 0
    for name, array in arrays.items():
        if not isinstance(name, str) or name == _METADATA:
            raise ArgumentError(f"safetensors cannot name an array {name!r}")
        if not isinstance(array, np.ndarray) or array.dtype.name not in _CODES:
            kind = getattr(array, "dtype", type(array).__name__)
            raise DTypeError(f"safetensors cannot hold {name!r}, which is {kind}")
        header[name] = {"dtype": _CODES[array.dtype.name], "shape": array.shape}
    # The format allows no gaps, so it is this order that keeps every array aligned.
    names = sorted(arrays, key=lambda name: -math.gcd(arrays[name].nbytes, 64))
    for name in names:
        header[name]["data_offsets"] = (end, end := end + arrays[name].nbytes)
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-(_LENGTH_BYTES + len(text)) % 64)
    with replacing(path) as file:
        file.write(len(text).to_bytes(_LENGTH_BYTES, "little") + text)
        for name in names:
            file.write(bytes_of(arrays[name]))
