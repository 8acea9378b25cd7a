"""A Tensor given to other libraries."""

import numpy as np
import pytest
import torch

import opmill as om


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int64", "float16", "float32"])
@pytest.mark.parametrize("convert", [torch.as_tensor, torch.from_dlpack, np.from_dlpack])
def test_a_tensor_exports_dlpack(convert, dtype):
    x = om.tensor(np.arange(6).reshape(2, 3), dtype)
    for view in (x, x.T, x[::-1, ::2], x[0, 0], x[:0], x[0].expand(2, 3)):
        given = convert(view)
        assert given.tolist() == view.tolist() and str(given.dtype).endswith(dtype)


def test_an_export_can_spoil_no_gradient():
    w = om.tensor([1.0, 2.0], requires_grad=True)
    loss = (w * w).sum()
    with pytest.raises(om.GradientError, match="detach"):
        torch.from_dlpack(w)
    torch.from_dlpack(w.detach()).zero_()
    loss.backward()
    assert w.grad.tolist() == [2, 4]
    with pytest.raises(BufferError, match="copy"):
        w.detach().__dlpack__(copy=False)
    with pytest.raises(BufferError, match="bfloat16"):
        torch.from_dlpack(w.detach().bfloat16())
