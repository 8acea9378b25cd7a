"""`torch.utils.data`: datasets, and a loader that works in the calling process."""

from __future__ import annotations

import bisect
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from opmill._tensor import Tensor
from opmill.torchlike.missing import module_getattr
from opmill.torchlike.utils.samplers import BatchSampler as BatchSampler
from opmill.torchlike.utils.samplers import RandomSampler as RandomSampler
from opmill.torchlike.utils.samplers import Sampler as Sampler
from opmill.torchlike.utils.samplers import SequentialSampler as SequentialSampler
from opmill.torchlike.utils.samplers import SubsetRandomSampler as SubsetRandomSampler
from opmill.torchlike.utils.samplers import WeightedRandomSampler as WeightedRandomSampler
from opmill.untyped import ops
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, ShapeError

_Item = TypeVar("_Item", covariant=True)


class Dataset(Generic[_Item]):
    """A subclass defines `__getitem__` and `__len__`."""

    def __getitem__(self, index: Any) -> _Item:
        raise NotImplementedError(f"{type(self).__name__} must define __getitem__")

    def __add__(self, other: Any) -> ConcatDataset:
        return ConcatDataset([self, other])


class IterableDataset(Dataset[_Item]):
    """A subclass defines `__iter__`."""


class TensorDataset(Dataset[tuple[Any, ...]]):
    """Each item has one row of each tensor."""

    def __init__(self, *tensors: Any) -> None:
        if len(lengths := set(map(len, tensors))) != 1:
            raise ShapeError(f"the tensors must have one length, but have {sorted(lengths)}")
        self.tensors = tensors

    def __getitem__(self, index: Any) -> tuple[Any, ...]:
        return tuple([tensor[index] for tensor in self.tensors])

    def __len__(self) -> int:
        return len(self.tensors[0])


class Subset(Dataset[Any]):
    def __init__(self, dataset: Any, indices: Sequence[int]) -> None:
        self.dataset, self.indices = dataset, indices

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, list):
            return self.dataset[[self.indices[at] for at in index]]
        return self.dataset[self.indices[index]]

    def __len__(self) -> int:
        return len(self.indices)


class ConcatDataset(Dataset[Any]):
    def __init__(self, datasets: Iterable[Any]) -> None:
        self.datasets = list(datasets)
        if not self.datasets:
            raise ArgumentError("datasets is empty")
        self.cumulative_sizes = list(itertools.accumulate(map(len, self.datasets)))

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        at = bisect.bisect_right(self.cumulative_sizes, index)
        return self.datasets[at][index - (at and self.cumulative_sizes[at - 1])]

    def __len__(self) -> int:
        return self.cumulative_sizes[-1]


def random_split(dataset: Any, lengths: Sequence[Any], generator: Any = None) -> list[Subset]:
    """Subsets of these lengths, or of these fractions if they add up to 1."""
    count = len(dataset)
    if math.isclose(sum(lengths), 1):
        lengths = [math.floor(count * fraction) for fraction in lengths]
        for at in range(count - sum(lengths)):
            lengths[at % len(lengths)] += 1
    if sum(lengths) != count or min(lengths) < 0:
        raise ArgumentError(f"lengths {list(lengths)} do not divide a dataset of {count} items")
    order = ops.randperm(count, generator=generator).tolist()
    ends = itertools.pairwise(itertools.accumulate(lengths, initial=0))
    return [Subset(dataset, order[start:end]) for start, end in ends]


def default_collate(batch: Sequence[Any]) -> Any:
    """Stacks items into Tensors, inside whatever lists, tuples and dicts they have."""
    first = batch[0]
    if isinstance(first, Tensor):
        return ops.stack(list(batch))
    if isinstance(first, (str, bytes)):
        return batch
    if isinstance(first, np.ndarray):
        return Tensor(ops.stack(list(batch)))
    if isinstance(first, (int, float, np.generic)):
        return Tensor(np.array(batch))
    if isinstance(first, Mapping):
        return {key: default_collate([item[key] for item in batch]) for key in first}
    if not isinstance(first, Sequence):
        raise ArgumentTypeError(f"a {type(first).__name__} cannot be batched; give a collate_fn")
    if len(set(map(len, batch))) > 1:
        raise ShapeError("the items of a batch have different lengths; give a collate_fn")
    columns = [default_collate(column) for column in zip(*batch, strict=True)]
    return type(first)._make(columns) if hasattr(first, "_make") else columns


class DataLoader(Generic[_Item]):
    """Batches of a dataset. The options for workers and pinned memory have no effect."""

    def __init__(
        self,
        dataset: Any,
        batch_size: int | None = 1,
        shuffle: bool | None = None,
        sampler: Any = None,
        batch_sampler: Any = None,
        num_workers: int = 0,
        collate_fn: Callable[[Any], Any] | None = None,
        pin_memory: bool = False,
        drop_last: bool = False,
        timeout: float = 0,
        worker_init_fn: Any = None,
        multiprocessing_context: Any = None,
        generator: Any = None,
        *,
        prefetch_factor: int | None = None,
        persistent_workers: bool = False,
    ) -> None:
        orders = [shuffle, sampler is not None, batch_sampler is not None]
        if sum(map(bool, [*orders, isinstance(dataset, IterableDataset)])) > 1:
            raise ArgumentError(
                "only one of shuffle, sampler, batch_sampler and an IterableDataset sets the order"
            )
        self.dataset, self.batch_size, self.drop_last = dataset, batch_size, drop_last
        self.collate_fn, self.generator, self.num_workers = collate_fn, generator, num_workers
        self._is_stream = isinstance(dataset, IterableDataset)
        if self._is_stream:
            sampler = dataset  # which gives the items themselves
        elif shuffle:
            sampler = RandomSampler(dataset, generator=generator)
        self.sampler = SequentialSampler(dataset) if sampler is None else sampler
        if batch_sampler is None and batch_size is not None:
            batch_sampler = BatchSampler(self.sampler, batch_size, drop_last)
        self.batch_sampler = batch_sampler

    def __len__(self) -> int:
        return len(self.sampler if self.batch_sampler is None else self.batch_sampler)

    def _fetch(self, indices: Sequence[int]) -> Any:
        dataset = self.dataset
        while type(dataset) is Subset:
            dataset, indices = dataset.dataset, [dataset.indices[at] for at in indices]
        is_plain = type(dataset) is TensorDataset and not self.collate_fn
        if is_plain and all([isinstance(tensor, Tensor) for tensor in dataset.tensors]):
            return list(dataset[np.array(indices, np.int64)])  # one gather for each tensor
        return (self.collate_fn or default_collate)([dataset[at] for at in indices])

    def __iter__(self) -> Iterator[Any]:
        if self.batch_sampler is None:
            items = self.sampler if self._is_stream else map(self.dataset.__getitem__, self.sampler)
            return map(self.collate_fn, items) if self.collate_fn else iter(items)
        fetch = (self.collate_fn or default_collate) if self._is_stream else self._fetch
        return map(fetch, self.batch_sampler)


def get_worker_info() -> None:
    """None, as a loader has no workers."""


__getattr__ = module_getattr(__name__)
