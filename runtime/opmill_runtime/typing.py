"""The types in the signatures of generated ops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np


class _HasArray(Protocol):
    def __array__(self) -> np.ndarray[Any, Any]: ...


class _HasDLPack(Protocol):
    def __dlpack_device__(self) -> tuple[Any, ...]: ...


Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
Scalar: TypeAlias = complex | np.number[Any] | np.bool_
Int: TypeAlias = int | np.integer[Any]
Ints: TypeAlias = Int | Sequence[Int]
Floats: TypeAlias = Scalar | Sequence[Scalar]
ArrayLike: TypeAlias = _HasArray | _HasDLPack | complex
Arrays: TypeAlias = Sequence[ArrayLike]
DTypeLike: TypeAlias = np.dtype[Any] | type | str
