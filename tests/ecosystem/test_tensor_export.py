"""A Tensor given to other libraries."""

import operator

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


@pytest.mark.parametrize("name", ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"])
def test_a_pytorch_tensor_is_updated_in_place_by_a_tensor(name):
    plain, in_place = getattr(operator, name), getattr(operator, f"i{name}")
    theirs, ours = torch.tensor([6.0, 9.0]), om.tensor([2.0, 4.0])
    want = [plain(6.0, 2.0), plain(9.0, 4.0)]
    assert type(got := plain(theirs, ours)) is om.Tensor and got.tolist() == want
    assert in_place(theirs, ours) is theirs and theirs.tolist() == want
    with pytest.raises(om.GradientError):
        in_place(theirs, ours.requires_grad_())
    assert theirs.tolist() == want


# PyTorch warns of any short sequence of sequences, before it asks what the subscript is.
@pytest.mark.filterwarnings("ignore:Using a non-tuple sequence")
def test_a_tensor_subscripts_a_pytorch_tensor():
    table, one = torch.arange(6).reshape(3, 2), om.tensor(1)
    assert table[om.tensor([1])].tolist() == [[2, 3]]
    assert table[one].tolist() == [2, 3] and table[:one].tolist() == [[0, 1]]
    table[om.tensor([True, False, False]), :] = om.tensor([7, 8])
    table |= om.tensor([0, 1])
    assert table.tolist() == [[7, 9], [2, 3], [4, 5]]
    assert torch.zeros((one, one)).shape == (1, 1)


def test_pytorch_never_writes_to_a_copy_of_a_tensor():
    ours = om.tensor([-1.0])
    for write in (torch.relu_, lambda x: torch.neg(torch.ones(1), out=x)):
        with pytest.raises(TypeError):
            write(ours)


@pytest.mark.parametrize("transform", [om.grad, om.vmap])
def test_a_pytorch_tensor_is_not_updated_by_what_a_transform_traces(transform):
    with pytest.raises(om.OpError):
        transform(lambda x: operator.isub(torch.ones(2), x).sum())(om.tensor(np.ones((2, 2))))
