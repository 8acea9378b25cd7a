"""What a call does to the PyTorch tensors that it is given."""

import numpy as np
import pytest
import torch

import opmill as om
import opmill.torch

ROWS = torch.tensor([0, 1])
WRITES = {
    "direct": lambda table: om.embedding(ROWS, table, max_norm=1.0),
    "registered": lambda table: opmill.torch.register(om.embedding)(ROWS, table, max_norm=1.0),
    "beside a Tensor": lambda table: om.embedding(om.tensor([0, 1]), table, max_norm=1.0),
    "statistics": lambda table: om.batch_norm(np.eye(3, dtype="f4"), *table, training=True),
    "out": lambda table: om.neg(table, out=table),
    "one of two outs": lambda table: om.var_mean(table, 0, out=(np.empty(3, "f4"), table[0])),
}


@pytest.mark.parametrize("write", WRITES)
def test_autograd_sees_a_write(write):
    w, table = torch.ones(2, 3, requires_grad=True), torch.tensor([[5.0] * 3, [6.0] * 3])
    loss = (w * table).sum()
    WRITES[write](table)
    assert table[0, 0] != 5 and table.untyped_storage().resizable()
    with pytest.raises(RuntimeError, match="inplace"):
        loss.backward()


def test_a_call_that_does_not_write_leaves_the_version():
    table = torch.ones(2, 3)
    om.embedding(ROWS, table)
    opmill.torch.register(om.embedding)(ROWS, table)
    om.batch_norm(table, *table)
    with pytest.raises(om.ShapeError):
        om.neg(np.ones(4, "f4"), out=table)
    assert table._version == 0


def test_a_kernel_that_fails_midway_counts_as_a_write():
    out = torch.zeros(2, dtype=torch.int64)
    with pytest.raises(ZeroDivisionError):
        om.floor_divide(np.array([4, 4]), np.array([2, 0]), out=out)
    assert out._version == 1


def test_out_may_be_a_tensor():
    out = torch.zeros(3, 2, dtype=torch.bfloat16).T
    assert om.add(np.ones((2, 3), "f4"), 1, out=out) is out and (out == 2).all()
    with torch.inference_mode():
        out = torch.zeros(2)
        assert om.add(out, 1, out=out).tolist() == [1, 1]
    with pytest.raises(om.ArgumentError, match="read-only"):
        om.neg(np.ones(2, "f4"), out=torch.zeros(2)._neg_view())
    with pytest.raises(om.ArgumentError, match="out requires grad"):
        om.neg(np.ones(2, "f4"), out=torch.zeros(2, requires_grad=True))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("size", [0, 3])
def test_reading_a_tensor_leaves_it_resizable(dtype, size):
    tensor = torch.ones(size, dtype=dtype)
    assert om.sum(tensor) == size
    om.cat([tensor, tensor])
    om.tensor(tensor)
    opmill.torch.register(om.unsqueeze)(tensor, 0)
    assert tensor.resize_(1000).shape == (1000,)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize(
    "view", [om.t, om.contiguous, lambda x: om.dropout(x, 0.5, False), lambda x: om.split(x, 2)[0]]
)
def test_a_view_never_outlives_its_memory(view, dtype):
    tensor = torch.ones(3, dtype=dtype)
    kept = view(tensor)
    with pytest.raises(RuntimeError, match="not resizable"):
        tensor.resize_(1 << 20)
    tensor.set_(torch.zeros(3, dtype=dtype))
    assert (kept == 1).all()


def test_the_tape_does_not_read_a_tensor_that_was_resized():
    w, tensor = om.tensor([1.0, 1.0], requires_grad=True), torch.tensor([2.0, 3.0])
    loss = om.mul(w, tensor).sum()
    tensor.resize_(1 << 20).zero_()
    loss.backward()
    assert w.grad.tolist() == [2, 3]


def test_small_tensors_stand_for_numbers_and_lists():
    x = np.ones(2, "f4")
    assert om.add(x, x, alpha=torch.tensor(2.0)).tolist() == [3, 3]
    assert om.add(x, x, alpha=torch.tensor(2, dtype=torch.bfloat16)).tolist() == [3, 3]
    assert om.sum(x, torch.tensor(0), torch.tensor(True)).tolist() == [2]
    assert om.reshape(x, torch.tensor([2, 1])).shape == (2, 1)
    assert om.reshape(x, [torch.tensor(1), 2]).shape == (1, 2)
    with pytest.raises(om.ArgumentError, match="add: alpha requires grad"):
        om.add(x, x, alpha=torch.tensor(2.0, requires_grad=True))
    with pytest.raises(om.ArgumentError, match="must be an int, not float"):
        om.sum(x, torch.tensor(0.0))


def test_torch_dtypes_are_dtypes():
    assert om.sum(np.ones(2, "f4"), dtype=torch.float64).dtype == np.float64
    assert om.tensor([1], dtype=torch.bool).dtype == np.bool_
    with pytest.raises(om.DTypeError, match=r"sum: dtype is torch\.qint8, which opmill does not"):
        om.sum(np.ones(2), dtype=torch.qint8)


def test_an_overloaded_op_takes_pytorchs_dtypes_and_numbers():
    assert om.randint(torch.tensor(3), (2,), dtype=torch.int32).dtype == np.int32
    assert om.norm(np.ones(4, "f4"), dtype=torch.float64).dtype == np.float64
