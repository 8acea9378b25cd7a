"""What wraps a Dask array is never loaded whole."""

import dask
import dask.array as da
import numpy as np
import pytest
import torch
import xarray as xr

import opmill as om

X = np.arange(12.0).reshape(4, 3)
LAZY = da.from_array(X, 2)


def never_computing():
    return dask.config.set(scheduler=lambda *_, **__: pytest.fail("the array was loaded"))


class Wrapper:
    data = LAZY

    def __array__(self, dtype=None, copy=None):
        return np.asarray(self.data)


class Collection:
    def __dask_graph__(self):
        return LAZY.__dask_graph__()

    def __array__(self, dtype=None, copy=None):
        return np.asarray(LAZY)


@pytest.mark.parametrize("wrapped", [xr.DataArray(LAZY), xr.Variable(("a", "b"), LAZY)])
def test_an_xarray_goes_chunk_by_chunk(wrapped):
    with never_computing():
        result = om.sum(om.mul(wrapped, wrapped), 0)
    assert result.compute(scheduler="sync").tolist() == (X * X).sum(0).tolist()


@pytest.mark.parametrize(
    "call",
    [
        lambda: om.tensor([xr.DataArray(LAZY)]),
        lambda: om.tensor(xr.DataArray(LAZY)),
        lambda: om.add(X, X, alpha=xr.DataArray(LAZY).sum()),
        lambda: om.neg(Wrapper()),
        lambda: om.neg(Collection()),
    ],
)
def test_what_cannot_go_by_chunks_is_refused(call):
    with never_computing(), pytest.raises(om.ArgumentError, match="never loaded unasked"):
        call()


def test_an_xarray_in_memory_is_an_array():
    labelled = xr.DataArray(X, dims=("a", "b"), coords={"label": (("a", "b"), LAZY)})
    with never_computing():
        assert om.neg(labelled).tolist() == om.neg(xr.DataArray(X)).tolist() == (-X).tolist()


def test_a_lazy_result_does_not_read_a_pytorch_tensor_that_was_resized():
    tensor = torch.ones(3, dtype=torch.float64)
    result = om.mul(LAZY, tensor)
    tensor.resize_(1 << 20).zero_()
    assert result.compute(scheduler="sync").tolist() == X.tolist()
