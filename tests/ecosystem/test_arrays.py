"""Other libraries' arrays as inputs."""

import ml_dtypes
import numpy as np
import pytest
import torch

import opmill as om

DTYPES = ["bool", "uint8", "int64", "float16", "bfloat16", "float32"]


@pytest.mark.parametrize("dtype", DTYPES)
def test_a_pytorch_tensor_goes_in_without_a_copy(dtype):
    tensor = torch.arange(12).reshape(3, 4).to(getattr(torch, dtype))[:, 1::2]
    view = om.transpose(tensor, 0, 1)
    assert view.dtype.name == dtype and view.ctypes.data == tensor.data_ptr()
    assert view.astype("f4").tolist() == tensor.T.float().tolist()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_lazily_negated_tensor_keeps_its_sign(dtype):
    tensor = torch.ones(3, dtype=dtype)._neg_view()
    assert tensor.is_neg() and om.sum(tensor) == -3


def test_tensors_that_cannot_be_read_get_a_clear_error():
    with pytest.raises(om.ArgumentError, match=r"neg: input requires grad.*detach"):
        om.neg(torch.ones(3, requires_grad=True))
    for tensor in (torch.ones(3, device="meta"), torch.eye(2).to_sparse()):
        with pytest.raises(om.ArgumentError, match="neg: input cannot be read"):
            om.neg(tensor)


def test_running_statistics_may_be_pytorch_tensors():
    mean, var = torch.zeros(1), torch.ones(1)
    om.batch_norm(torch.tensor([[1.0], [3.0]]), mean, var, training=True, momentum=1.0)
    assert (mean.item(), var.item()) == (2, 2)


def test_a_jax_array_goes_in_without_a_copy(python):
    # In a process of its own, since JAX's threads make every later fork warn.
    script = f"""
        import jax.numpy as jnp, opmill as om
        for dtype in {[name.replace("int64", "int32") for name in DTYPES]}:
            array = jnp.arange(64).astype(dtype)
            view = om.unsqueeze(array, 0)
            assert view.ctypes.data == array.unsafe_buffer_pointer() and view.dtype == array.dtype
        print(om.sum(array))
    """
    assert python(script) == "2016.0"


def test_bfloat16_results_are_ml_dtypes():
    assert om.exp(torch.zeros(2, dtype=torch.bfloat16)).dtype == np.dtype(ml_dtypes.bfloat16)
