"""Datasets and the loader."""

import numpy as np
import pytest

import opmill as om
from opmill import torchlike as torch
from opmill.torchlike.utils import data

PAIRS = data.TensorDataset(torch.arange(10) * 2.0, torch.arange(10))


@pytest.mark.parametrize(("drop_last", "sizes"), [(False, [4, 4, 2]), (True, [4, 4])])
def test_a_shuffled_epoch_has_each_item_once(drop_last, sizes):
    generator = torch.Generator().manual_seed(0)
    loader = data.DataLoader(PAIRS, 4, shuffle=True, drop_last=drop_last, generator=generator)
    batches = list(loader)
    assert [len(y) for _, y in batches] == sizes and len(loader) == len(sizes)
    assert all(torch.equal(x, y * 2.0) for x, y in batches)
    first, second = [torch.cat([y for _, y in epoch]).tolist() for epoch in (batches, loader)]
    assert len(set(first)) == sum(sizes) and first != second


def test_a_split_has_each_item_once():
    parts = data.random_split(PAIRS, [0.75, 0.25])
    seen = [y.tolist() for part in parts for _, y in data.DataLoader(part, 10)]
    assert list(map(len, seen)) == [8, 2] and sorted(seen[0] + seen[1]) == list(range(10))
    with pytest.raises(om.ArgumentError):
        data.random_split(PAIRS, [5, 6])


def test_items_are_stacked_inside_their_containers():
    class Stream(data.IterableDataset):
        def __iter__(self):
            return ({"x": np.full(2, n), "pair": (n / 2, str(n))} for n in range(3))

    first, last = data.DataLoader(Stream(), 2)
    assert first["x"].tolist() == [[0, 0], [1, 1]] and last["x"].shape == (1, 2)
    assert first["pair"][0].dtype == torch.double and first["pair"][1] == ("0", "1")
    assert list(data.DataLoader("abc", 2, sampler=[2, 0], collate_fn="".join)) == ["ca"]


def test_samplers():
    data = torch.utils.data
    items = data.ConcatDataset([range(3), [], range(3, 5)])
    assert [items[at] for at in (0, 3, -1)] == [0, 3, 4]
    loader = data.DataLoader(items, 2, sampler=data.SubsetRandomSampler([0, 2, 4]))
    assert len(loader) == 2 and sorted(torch.cat(list(loader)).tolist()) == [0, 2, 4]
    assert len(data.DataLoader(items).sampler) == 5
    assert sorted(data.RandomSampler(items, num_samples=10)) == sorted([*range(5)] * 2)
    assert next(iter(data.RandomSampler(items, True, 10**12))) in range(5)
    assert list(data.WeightedRandomSampler(torch.tensor([0.0, 1.0]), 3)) == [1, 1, 1]
