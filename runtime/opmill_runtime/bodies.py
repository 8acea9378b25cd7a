"""Pointwise bodies as data, and the kernels that `om.compile` asks the generator to make of them.

An op's operands are numbered here with its tensor parameters first, and then its plan's values.
"""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import Any, NamedTuple


class ElementBody(NamedTuple):
    read: tuple[int, ...]  # the tensors and numbers that it reads
    cases: tuple[tuple[int, float], ...]  # the values of those for which its code is shorter
    data: str  # which only the generator reads


# ("tensor", i) or ("scalar", i) of the kernel, ("term", i, result), or ("constant", number).
Source = tuple[Any, ...]


class Term(NamedTuple):
    """One op within a fused kernel."""

    name: str
    body: str
    symbol: str  # of the kernel that its plan chose
    operands: tuple[tuple[int, Source], ...]
    results: tuple[str, ...]  # their dtypes


class FusedKernel(NamedTuple):
    """All that a fused loop's code depends on. It holds no size and no stride."""

    tensors: tuple[str, ...]  # their dtypes
    scalars: tuple[str, ...]  # likewise
    terms: tuple[Term, ...]
    results: tuple[Source, ...]


def checksum(shared_object: Path) -> bytes:
    return b"%08x" % zlib.crc32(shared_object.read_bytes())


def checksum_file(shared_object: Path) -> Path:
    return shared_object.with_suffix(".crc")
