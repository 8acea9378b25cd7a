"""The five faults that PyTorch shipped and that opmill's declared rules exist to prevent."""

import numpy as np
import pytest

import opmill as om
from opmill_ops import _ops
from opmill_runtime import plan


def answered_by(name, *args):
    return _ops.om_library.ops[name].rules((*args, None)).action


@pytest.mark.parametrize("shape", [(0, 3), (0, 3, 4, 4), (2, 3, 0), (2, 0, 5)])
@pytest.mark.parametrize("training", [False, True])
def test_batch_norm_of_an_empty_batch_chooses_no_kernel(shape, training):
    x, channels = np.zeros(shape, np.float32), shape[1]
    mean, var = np.full(channels, 2, np.float32), np.full(channels, 3, np.float32)
    y = om.batch_norm(x, mean, var, training=training)
    assert (y.shape, y.dtype) == (shape, np.float32) and y is not x
    assert (mean == 2).all() and (var == 3).all()
    assert answered_by("batch_norm", x, mean, var, None, None, training, 0.1, 1e-5) == plan.NOTHING
    with pytest.raises(om.ShapeError):
        om.batch_norm(x, np.zeros(5, np.float32), np.ones(5, np.float32), training=training)


@pytest.mark.parametrize("op", [om.var, om.std])
def test_var_and_std_of_nothing_are_nan_whole_or_by_dim(op):
    whole, by_dim = op(np.zeros(0)), op(np.zeros(0), 0)
    assert whole.shape == by_dim.shape == () and np.isnan(whole) and np.isnan(by_dim)
    columns = op(np.zeros((0, 3)), 0)
    assert columns.shape == (3,) and np.isnan(columns).all()
    assert op(np.zeros((0, 3)), 1).shape == (0,)
    assert np.isnan(op(np.ones(1))) and np.isnan(op(np.ones(1), 0))
    with pytest.raises(om.DTypeError):
        op(np.zeros(0, np.int64))


def test_empty_arrays_keep_their_shape_and_run_no_loop():
    a, b = np.zeros((2, 0, 4)), np.zeros((3, 1, 1, 1))
    assert om.add(a, b).shape == (3, 2, 0, 4)
    assert om.exp(a).shape == om.softmax(a, 2).shape == om.cumsum(a, 1).shape == (2, 0, 4)
    assert om.sum(a, 2).shape == (2, 0)
    assert om.transpose(a, 0, 2).shape == (4, 0, 2)
    assert answered_by("mul", a, b) == answered_by("exp", a) == plan.NOTHING
    assert answered_by("sum", a, 1, False, None) == plan.FILL
    with pytest.raises(om.ShapeError):
        om.add(np.zeros(0), np.zeros(2))


def test_zero_dim_and_one_element_are_different_shapes():
    scalar, single = np.array(2.0), np.array([2.0])
    assert om.neg(scalar).shape == () and om.neg(single).shape == (1,)
    for input, out in ((scalar, single.copy()), (single, scalar.copy())):
        with pytest.raises(om.ShapeError):
            om.neg(input, out=out)
        assert out.sum() == 2
    with pytest.raises(om.ShapeError):
        om.sum(single, out=np.zeros(1))
    with pytest.raises(om.ShapeError):
        om.cat([scalar, single])
    assert om.sum(scalar, 0, True).shape == () and om.sum(single, 0, True).shape == (1,)


def test_histc_of_a_zero_dim_input_has_one_axis():
    assert om.histc(np.array(3.0), bins=1).tolist() == [1]
    assert om.histc(np.array([3.0]), bins=1).tolist() == [1]
    assert om.histc(np.zeros(0), bins=1).tolist() == [0]
