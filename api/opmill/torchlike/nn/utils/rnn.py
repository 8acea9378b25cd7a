"""Batches of sequences whose lengths differ."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from opmill._tensor import tensor
from opmill.torchlike.missing import module_getattr
from opmill.untyped import ops

__getattr__ = module_getattr(__name__)


class PackedSequence(NamedTuple):
    """The rows of one step after another, with the longest sequence first in each."""

    data: Any
    batch_sizes: Any
    sorted_indices: Any = None
    unsorted_indices: Any = None

    def to(self, *args: Any, **kwargs: Any) -> PackedSequence:
        return self._replace(data=self.data.to(*args, **kwargs))


def pad_sequence(
    sequences: Sequence[Any],
    batch_first: bool = False,
    padding_value: float = 0.0,
    padding_side: str = "right",
) -> Any:
    if padding_side not in ("left", "right"):
        raise ValueError(f"padding_side must be 'left' or 'right', not {padding_side!r}")
    if not (sequences := list(sequences)):
        raise RuntimeError("there are no sequences to pad")
    longest, padded = max(map(len, sequences)), []
    for x in sequences:
        filler = ops.full((longest - len(x), *x.shape[1:]), padding_value, dtype=x.dtype)
        padded.append(ops.cat([x, filler] if padding_side == "right" else [filler, x]))
    return ops.stack(padded, 0 if batch_first else 1)


def unpad_sequence(padded_sequences: Any, lengths: Any, batch_first: bool = False) -> list[Any]:
    sequences = ops.unbind(padded_sequences, 0 if batch_first else 1)
    return [x[: int(length)] for x, length in zip(sequences, lengths, strict=True)]


def _places(batch_sizes: Any, order: Any) -> tuple[Any, Any]:
    """The step and the sequence of each packed row."""
    sizes = np.asarray(batch_sizes)
    steps, ranks = np.nonzero(np.arange(sizes[0]) < sizes[:, None])
    return steps, ranks if order is None else np.asarray(order)[ranks]


def pack_padded_sequence(
    input: Any, lengths: Any, batch_first: bool = False, enforce_sorted: bool = True
) -> PackedSequence:
    input = ops.transpose(input, 0, 1) if batch_first else input
    lengths = np.asarray(lengths, np.int64)
    if lengths.shape != input.shape[1:2] or not lengths.size:
        raise RuntimeError(f"lengths has shape {lengths.shape}, for {input.shape[1]} sequences")
    if lengths.min() < 1 or lengths.max() > len(input):
        raise RuntimeError(f"each length must be from 1 to {len(input)}")
    if enforce_sorted and (np.diff(lengths) > 0).any():
        raise RuntimeError("the lengths must not grow, unless enforce_sorted is False")
    sizes = (lengths > np.arange(lengths.max())[:, None]).sum(1)
    order = None if enforce_sorted else np.argsort(-lengths, kind="stable")
    orders = [] if order is None else [tensor(order), tensor(np.argsort(order))]
    return PackedSequence(input[_places(sizes, order)], tensor(sizes), *orders)


def pad_packed_sequence(
    sequence: PackedSequence,
    batch_first: bool = False,
    padding_value: float = 0.0,
    total_length: int | None = None,
) -> tuple[Any, Any]:
    """The padded batch, and the lengths."""
    data, longest = sequence.data, len(sequence.batch_sizes)
    if total_length is not None and total_length < longest:
        raise ValueError(f"total_length is {total_length}, but a sequence has {longest} steps")
    places = _places(sequence.batch_sizes, sequence.sorted_indices)
    lengths, order = np.bincount(places[1]), -1 if batch_first else 1
    shape = *(total_length or longest, len(lengths))[::order], *data.shape[1:]
    blank = ops.full(shape, padding_value, dtype=data.dtype)
    return ops.index_put(blank, places[::order], data), tensor(lengths)


def pack_sequence(sequences: Sequence[Any], enforce_sorted: bool = True) -> PackedSequence:
    lengths = list(map(len, sequences))
    return pack_padded_sequence(pad_sequence(sequences), lengths, False, enforce_sorted)


def unpack_sequence(packed_sequences: PackedSequence) -> list[Any]:
    return unpad_sequence(*pad_packed_sequence(packed_sequences))
