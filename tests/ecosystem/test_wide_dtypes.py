"""Complex and unsigned arrays from PyTorch, DLPack and Dask."""

import dask.array as da
import numpy as np
import pytest
import torch

import opmill as om
import opmill.torch

DTYPES = ["uint16", "uint32", "uint64", "complex64", "complex128"]


def ramp(dtype):
    steps = np.arange(24).reshape(4, 6)
    if dtype.startswith("uint"):
        return np.iinfo(dtype).max - steps.astype(dtype)
    return (steps + 1j * steps[::-1]).astype(dtype)


@pytest.mark.parametrize("dtype", DTYPES)
def test_pytorch_and_dlpack(dtype):
    x = ramp(dtype)
    given, out = torch.from_numpy(x), torch.empty(6, 4, dtype=getattr(torch, dtype))
    assert om.add(given.T, 1, out=out) is out
    np.testing.assert_array_equal(out.numpy(), x.T + 1, strict=True)
    assert om.zeros(2, dtype=given.dtype).dtype == dtype
    np.testing.assert_array_equal(np.from_dlpack(om.tensor(x)), x, strict=True)


def test_the_conjugate_bit_is_read_and_never_written_through():
    x = ramp("complex64")
    given = torch.from_numpy(x).conj()
    np.testing.assert_array_equal(om.clone(given), x.conj())
    np.testing.assert_array_equal(om.clone(given.imag), -x.imag)
    with pytest.raises(om.ArgumentError, match="read-only"):
        om.neg(x.copy(), out=given)


def test_a_registered_op_has_pytorchs_complex_gradient():
    x = torch.from_numpy(ramp("complex128")).requires_grad_()
    ours, theirs = (
        torch.autograd.grad(mm(x, x.T * 2j).abs().sum(), x)[0]
        for mm in (om.torch.register(om.mm), torch.mm)
    )
    torch.testing.assert_close(ours, theirs)


@pytest.mark.parametrize("dtype", DTYPES)
def test_dask(dtype):
    x = ramp(dtype)
    calls = [
        om.sum,
        lambda x: om.prod(x, 0),
        lambda x: om.cumsum(x * x, 1),
        lambda x: om.eq(x, x[0]),
    ]
    calls += [om.amax, lambda x: om.argmin(x, 1)] if dtype[0] == "u" else [om.mean, om.var]
    for call in calls:
        found, expected = call(da.from_array(x, (3, 4))).compute(scheduler="sync"), call(x)
        assert found.dtype == expected.dtype
        if dtype[0] == "u":
            np.testing.assert_array_equal(found, expected)
        else:
            np.testing.assert_allclose(found, expected, 1e-6)
