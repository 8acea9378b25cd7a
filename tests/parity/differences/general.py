import numpy as np
import pytest

import opmill as om
from parity.difference import difference


@difference(
    "", "PyTorch skips many checks when an input is empty. opmill checks it like any other."
)
def empty_inputs_are_checked():
    with pytest.raises(om.ShapeError):
        om.batch_norm(np.zeros((0, 3)), np.zeros(5), np.ones(5))
    with pytest.raises(om.DTypeError):
        om.softmax(np.zeros((0, 3), np.int64), 1)


@difference("", "PyTorch resizes an `out` of the wrong shape. opmill raises, and leaves it alone.")
def out_is_never_resized():
    out = np.full(1, 7.0)
    with pytest.raises(om.ShapeError):
        om.sum(np.ones(3), out=out)
    assert out.tolist() == [7.0]


@difference(
    "",
    "Results agree with PyTorch's to rounding, not bit for bit. Where PyTorch loses digits or "
    "overflows on the way, opmill's result is within rounding error of the one that PyTorch gives "
    "in float64, but for the [overflows that remain](semantics.md#overflows-that-remain). It is "
    "not that result rounded once: a float32 matrix product, for one, is summed mostly in float32, "
    "and its error is relative to the sum of its terms' magnitudes.",
)
def intermediate_results_do_not_overflow():
    assert om.mean(np.full(4, 3e38, np.float32)) == np.float32(3e38)
    a, b = np.random.default_rng(0).standard_normal((2, 256, 256), np.float32)
    error = np.abs(om.matmul(a, b) - a.astype(np.float64) @ b)
    assert (error <= 4 * np.finfo(np.float32).eps * (np.abs(a) @ np.abs(b))).all()


@difference(
    "",
    "PyTorch reads a subscript of uint8 as a mask, and NumPy reads it as positions. opmill refuses "
    "one; convert it to bool or to int64.",
)
def uint8_subscripts_are_refused():
    x, index = om.tensor([5.0, 6.0]), np.uint8([1, 0])
    with pytest.raises(TypeError, match="uint8"):
        x[index]
    assert (x[index.astype(bool)].tolist(), x[index.astype(np.int64)].tolist()) == ([5], [6, 5])


@difference(
    "",
    "After `w.data = x`, the gradients of earlier ops still come from the values that those ops "
    "read. PyTorch's backward pass reads the new ones.",
)
def earlier_ops_keep_the_data_that_they_read():
    w = om.tensor([1.0, 2.0], requires_grad=True)
    loss = (w * w).sum()
    w.data = om.tensor([9.0, 9.0])
    loss.backward()
    assert w.grad.tolist() == [2, 4]
