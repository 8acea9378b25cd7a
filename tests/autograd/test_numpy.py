"""A Tensor given to NumPy's operators, functions and subscripts."""

import collections
import operator

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opmill as om

ARITHMETIC = "add sub mul truediv floordiv mod pow matmul"
BITWISE = "and or xor lshift rshift"


@pytest.mark.parametrize("name", f"{ARITHMETIC} {BITWISE}".split())
def test_an_array_is_updated_in_place_by_a_tensor(name):
    dtype = np.int64 if name in BITWISE.split() else np.float32
    array, other = np.array([[5, 6], [7, 8]], dtype), np.array([[1, 2], [2, 1]], dtype)
    expected = getattr(operator, f"__{name}__")(array, other)
    result = getattr(operator, f"__{name}__")(array, om.tensor(other))
    assert type(result) is om.Tensor and result.tolist() == expected.tolist()
    assert getattr(operator, f"i{name}")(array, om.tensor(other)) is array
    assert_array_equal(array, expected, strict=True)


def test_an_array_is_not_updated_by_a_recording_tensor():
    array, w = np.ones(2, np.float32), om.tensor([1.0, 2.0], requires_grad=True)
    with pytest.raises(om.GradientError, match="detach"):
        array -= w
    with om.no_grad():
        array -= w
    assert array.tolist() == [0, -1]


def test_ufuncs_read_a_tensor_but_never_write_to_it():
    x = om.tensor([1.0, 4.0])
    assert_array_equal(np.sqrt(x), np.float32([1, 2]), strict=True)
    assert np.add.reduce(x) == 5 and type(np.add(x, np.ones(2))) is np.ndarray
    for write in (lambda: np.add(np.ones(2), x, out=x), lambda: np.add.at(x, [0], 1)):
        with pytest.raises(om.ArgumentError, match="cannot write"):
            write()
    assert x.tolist() == [1, 4]


def test_a_tensor_of_one_element_subscripts_as_an_array():
    table = np.arange(12.0).reshape(3, 4)
    for index in ([1], [[1]], 1, [1, 2]):
        assert_array_equal(table[om.tensor(index)], table[np.array(index)], strict=True)
        assert_array_equal(table[:, om.tensor(index)], table[:, np.array(index)], strict=True)
    assert [5, 6][om.tensor(1)] == 6
    assert om.tensor(table)[om.tensor([1]) :].shape == (2, 4)
    with pytest.raises(TypeError, match="item"):
        range(om.tensor([1]))


class Frames:
    def __init__(self, items):
        self.items = items

    def __len__(self):
        return len(self.items)

    def __getitem__(self, at):
        return self.items[at]


@pytest.mark.parametrize("kind", [list, tuple, collections.deque, collections.UserList, Frames])
def test_functions_take_any_sequence_of_tensors(kind):
    frames = [om.tensor([1.0]), om.tensor([2.0])]
    assert np.stack(kind(frames)).tolist() == [[1], [2]]
    assert np.concatenate(kind(frames)).tolist() == [1, 2]
    assert np.select(kind([x > 1 for x in frames]), frames).tolist() == [2]
    frames[1].requires_grad_()
    with pytest.raises(om.GradientError, match="detach"):
        np.stack(kind(frames))
