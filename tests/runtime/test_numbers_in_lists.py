"""A Python number in a list of arrays promotes as it does elsewhere, and is rounded once."""

import numpy as np
import pytest

import opmill as om


def test_a_float_joined_to_float64_keeps_its_value():
    joined = om.hstack([1700000001.5, np.array([1700000002.5])])
    assert joined.tolist() == [1700000001.5, 1700000002.5]
    assert om.stack([np.array(1.0), 1e300])[1] == 1e300
    assert om.vstack([np.ones(1, "f4"), 0.1, np.ones(1)]).tolist() == [[1], [0.1], [1]]
    assert om.einsum("i,->i", np.ones(1), 0.1).tolist() == [0.1]
    assert om.hstack([om.tensor(np.ones(1)), 0.1]).tolist() == [1, 0.1]
    assert om.grad(lambda x: om.einsum("i,->", x, 0.1))(np.ones(1)).tolist() == [0.1]


def test_a_float_joined_to_float16_is_rounded_once():
    above_a_tie = 1 + 2**-11 + 2**-40
    assert om.hstack([np.ones(1, "f2"), above_a_tie])[1] == 1 + 2**-10


@pytest.mark.parametrize("number", [True, 3, 2.5])
@pytest.mark.parametrize("dtype", ["?", "u1", "i4", "f2", "f4", "f8"])
@pytest.mark.parametrize("shape", [(), (1,)])
def test_the_dtype_is_that_of_any_promotion(shape, dtype, number):
    array = np.ones(shape, dtype)
    joined = om.hstack([array, number])
    assert joined.dtype == om.mul(array, number).dtype and joined.tolist() == [1, number]


def test_numbers_alone_or_apart_have_the_default_dtypes():
    assert om.stack([1, 0.1]).dtype == np.float32
    results = om.broadcast_tensors(np.ones(2, "u1"), 300, 0.5)
    assert [result.dtype.name for result in results] == ["uint8", "int64", "float32"]


def test_an_integer_is_not_wrapped_to_fit():
    assert om.hstack([np.ones(1, "i1"), -128, 127]).tolist() == [1, -128, 127]
    assert om.hstack([np.ones(1, "i1"), 300, 0.5]).tolist() == [1, 300, 0.5]
    with pytest.raises(om.ArgumentError, match=r"hstack: tensors\[1\] does not fit in int8"):
        om.hstack([np.ones(1, "i1"), 128])
    with pytest.raises(om.ArgumentError, match="does not fit in int64"):
        om.hstack([np.ones(1, "i8"), 2**63])
    assert om.hstack([np.ones(1, "u8"), 2**63]).tolist() == [1, 2**63]


@pytest.mark.parametrize("make", [np.float64, np.array, lambda x: om.tensor(x, np.float64)])
def test_a_float64_anywhere_in_a_tensors_data_keeps_its_value(make):
    time = 1700000001.5
    for data in ([1.0, make(time)], [make(time), 1], [[1.0], [make(time)]], [[1.0], make([time])]):
        made = om.tensor(data)
        assert made.dtype == np.float64 and made.max().item() == time


@pytest.mark.parametrize("data", [[], [[]], [1, 2.0], [np.float32(1), 2.0], [np.int64(1), 2.0]])
def test_python_floats_in_a_tensors_data_are_float32(data):
    assert om.tensor(data).dtype == np.float32


def test_integers_in_a_tensors_data_do_not_pass_through_floats():
    data, want = [2**53 + 1, -1.5, 2**63 - 1], [2**53 + 1, -1, 2**63 - 1]
    assert om.tensor(data, np.int64).tolist() == want
    assert om.tensor([0, 0, 0]).copy_(data).tolist() == want
    for data, dtype in (([2**63, -1], None), ([2**63, 1.0], np.int64), ([1e30], np.int64)):
        with pytest.raises(om.ArgumentError, match="int64 cannot hold"):
            om.tensor(data, dtype)
