"""The orders in which a `DataLoader` can take a dataset's items."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from opmill.untyped import ops
from opmill_runtime.errors import ArgumentError

_Item = TypeVar("_Item", covariant=True)


def _positive(name: str, count: int) -> int:
    if isinstance(count, bool) or not hasattr(count, "__index__") or count < 1:
        raise ArgumentError(f"{name} is {count!r}, but must be a positive int")
    return count


class Sampler(Generic[_Item]):
    """A subclass defines `__iter__`, and `__len__` if the loader is to have one."""

    def __init__(self, data_source: Any = None) -> None:
        pass

    def __iter__(self) -> Iterator[_Item]:
        raise NotImplementedError(f"{type(self).__name__} must define __iter__")


class SequentialSampler(Sampler[int]):
    def __init__(self, data_source: Any) -> None:
        self.data_source = data_source

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self)))

    def __len__(self) -> int:
        return len(self.data_source)


class RandomSampler(Sampler[int]):
    """Without replacement, it shuffles the whole dataset as often as `num_samples` needs."""

    def __init__(
        self,
        data_source: Any,
        replacement: bool = False,
        num_samples: int | None = None,
        generator: Any = None,
    ) -> None:
        self.data_source, self.replacement, self.generator = data_source, replacement, generator
        self._num_samples = num_samples
        _positive("num_samples", self.num_samples)

    @property
    def num_samples(self) -> int:
        return len(self.data_source) if self._num_samples is None else self._num_samples

    def _rounds(self) -> Iterator[list[int]]:
        """A few at a time, as `num_samples` is often made huge to give an endless stream."""
        while count := len(self.data_source):
            if self.replacement:
                yield ops.randint(count, (1024,), generator=self.generator).tolist()
            else:
                yield ops.randperm(count, generator=self.generator).tolist()

    def __iter__(self) -> Iterator[int]:
        return itertools.islice(itertools.chain.from_iterable(self._rounds()), self.num_samples)

    def __len__(self) -> int:
        return self.num_samples


class SubsetRandomSampler(Sampler[int]):
    def __init__(self, indices: Sequence[int], generator: Any = None) -> None:
        self.indices, self.generator = indices, generator

    def __iter__(self) -> Iterator[int]:
        order = ops.randperm(len(self), generator=self.generator).tolist()
        return (self.indices[at] for at in order)

    def __len__(self) -> int:
        return len(self.indices)


class WeightedRandomSampler(Sampler[int]):
    def __init__(
        self, weights: Any, num_samples: int, replacement: bool = True, generator: Any = None
    ) -> None:
        self.weights = np.array(weights, np.float64)
        if self.weights.ndim != 1:
            raise ArgumentError(f"weights has shape {self.weights.shape}, but must have one axis")
        self.num_samples = _positive("num_samples", num_samples)
        self.replacement, self.generator = replacement, generator

    def __iter__(self) -> Iterator[int]:
        drawn = ops.multinomial(self.weights, len(self), self.replacement, generator=self.generator)
        positions: list[int] = drawn.tolist()
        return iter(positions)

    def __len__(self) -> int:
        return self.num_samples


class BatchSampler(Sampler[list[Any]]):
    def __init__(self, sampler: Iterable[Any], batch_size: int, drop_last: bool) -> None:
        self.sampler: Any = sampler
        self.batch_size, self.drop_last = _positive("batch_size", batch_size), drop_last

    def __iter__(self) -> Iterator[list[Any]]:
        rest = iter(self.sampler)
        while batch := list(itertools.islice(rest, self.batch_size)):
            if len(batch) == self.batch_size or not self.drop_last:
                yield batch

    def __len__(self) -> int:
        full, rest = divmod(len(self.sampler), self.batch_size)
        return full + bool(rest and not self.drop_last)
