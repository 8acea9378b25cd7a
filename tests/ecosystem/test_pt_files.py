"""PyTorch reads what `torchlike.save` writes, and `torchlike.load` reads what PyTorch writes."""

import collections

import numpy as np
import pytest
import torch

from opmill import torchlike
from opmill_runtime import dtypes


def sample(library):
    grid = library.arange(24.0).reshape(4, 6)
    norm = library.nn.BatchNorm1d(2)
    optimizer = library.optim.Adam(norm.parameters())
    scheduler = library.optim.lr_scheduler.MultiStepLR(optimizer, [1, 3])
    return {
        "dtypes": {x.name: grid.to(getattr(library, x.name)) for x in dtypes.ALL},
        "views": [grid.t(), grid[1:, ::2], grid[2, 3], grid[:0], grid[0].expand(3, 6)],
        "parameters": (library.nn.Parameter(grid * 1), library.ones(2, requires_grad=True)),
        "model": norm.state_dict(),
        "optimizer": optimizer.state_dict(),
        "milestones": scheduler.milestones,
        "plain": [None, True, -(2**70), 1.5, 2j, "naïve", b"\xff\0", {1, 2}, {(0, 1): ()}],
        "torch": [library.Size([2, 3]), library.float16, library.device("cpu")],
    }


def described(value):
    if hasattr(value, "requires_grad"):
        kind, dtype = type(value).__name__, str(value.dtype).removeprefix("torch.")
        return kind, dtype, tuple(value.shape), value.requires_grad, value.tolist()
    if isinstance(value, dict):
        return type(value), {key: described(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return type(value).__name__, [described(item) for item in value]
    return str(value).removeprefix("torch.")


@pytest.mark.parametrize(
    ("writer", "reader"), [(torch, torchlike), (torchlike, torch), (torchlike, torchlike)]
)
def test_a_file_keeps_everything(writer, reader, tmp_path):
    writer.save(sample(writer), tmp_path / "sample.pt")
    loaded = reader.load(tmp_path / "sample.pt", map_location="cpu", weights_only=True)
    assert described(loaded) == described(sample(torch))


@pytest.mark.parametrize(
    "options", [{}, {"pickle_protocol": 4}, {"_use_new_zipfile_serialization": False}], ids=str
)
def test_views_of_one_storage_stay_views(options, tmp_path):
    grid = torch.arange(6.0).reshape(2, 3)
    torch.save(collections.OrderedDict(a=grid, b=grid[:, 1]), tmp_path / "views.pt", **options)
    loaded = torchlike.load(tmp_path / "views.pt")
    loaded["b"].zero_()
    assert loaded["a"].tolist() == [[0, 0, 2], [3, 0, 5]]


@pytest.mark.parametrize(
    "value",
    [
        torch.nn.Linear(1, 1),
        np.ones(1),
        torch.ones(1, dtype=torch.cfloat).conj(),
        torch.FloatStorage,
    ],
    ids=["module", "array", "conjugate", "class"],
)
def test_other_objects_are_refused(value, tmp_path):
    torch.save({"value": value}, tmp_path / "other.pt")
    with pytest.raises(ValueError, match="cannot load"):
        torchlike.load(tmp_path / "other.pt", weights_only=False)
