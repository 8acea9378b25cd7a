"""New arrays: large ones, awkward dtypes and values, and refusals."""

import numpy as np
import pytest

import opmill as om


@pytest.mark.parametrize("dtype", ["bool", "int8", "int16", "float16", "float32", "int64"])
@pytest.mark.parametrize("size", [1, 7, 1_000_003])
def test_fills(size, dtype):
    for value, made in enumerate((om.zeros(size, dtype=dtype), om.ones((size,), dtype=dtype))):
        assert made.dtype == dtype and (made == value).all()
    assert (om.full((size,), 3, dtype=dtype) == np.array(3, dtype)).all()


def test_likes_keep_the_layout():
    x = np.ones((2, 3, 4), np.int16).transpose(1, 2, 0)
    for made in (om.zeros_like(x), om.empty_like(x), om.full_like(x, 2), om.fill(x, 2)):
        assert (made.dtype, made.shape, made.strides) == (x.dtype, x.shape, x.strides)
    whole = np.zeros((3, 4, 4), np.int16)
    om.full_like(x, 5, out=whole[::-1, :, ::2])
    assert (whole == [5, 0, 5, 0]).all()


def test_a_value_must_fit():
    assert om.full((), 2**63 - 1) == 2**63 - 1
    assert om.full((), -1.9, dtype="int8") == -1
    for value, dtype in [(256, "uint8"), (np.nan, "int32"), (1e19, "int64"), (7e4, "float16")]:
        with pytest.raises(om.ArgumentError, match="fill_value"):
            om.full((2,), value, dtype=dtype)


def test_arange():
    assert (om.arange(300_001) == np.arange(300_001)).all()
    assert om.arange(end=3).tolist() == [0, 1, 2]
    assert om.arange(2**63 - 3, 2**63 - 1).tolist() == [2**63 - 3, 2**63 - 2]
    assert om.arange(-(2**63), 2**63 - 1, 2**63 - 1).tolist() == [-(2**63), -1, 2**63 - 2]
    assert (om.arange(0, 1e5, 0.1) == (np.arange(10**6) * 0.1).astype(np.float32)).all()
    for bounds in [(), (0, 1, 0), (0, 1, -1), (np.inf,)]:
        with pytest.raises(om.ArgumentError):
            om.arange(*bounds)


def test_spacing():
    line = om.linspace(-0.1, 0.7, 100_003, dtype="float64")
    assert (line[0], line[-1]) == (-0.1, 0.7)
    np.testing.assert_allclose(line, np.linspace(-0.1, 0.7, 100_003), 0, 3e-16)
    assert om.linspace(-1e308, 1e308, 3, dtype="float64").tolist() == [-1e308, 0, 1e308]
    np.testing.assert_allclose(om.logspace(-30, 30, 5001), np.logspace(-30, 30, 5001), 1e-7)


def test_eye_and_one_hot():
    assert (om.eye(700, 501, dtype="float16") == np.eye(700, 501)).all()
    labels = np.random.default_rng(0).integers(0, 37, (301, 50)).T
    assert (om.one_hot(labels) == np.eye(37)[labels]).all()
    for bad, classes in [(labels, 36), (labels - 1, -1)]:
        with pytest.raises(om.BoundsError):
            om.one_hot(bad, classes)


@pytest.mark.parametrize("size", [(-1,), (2**40, 2**40), (1,) * 65])
def test_impossible_shapes_are_refused(size):
    with pytest.raises(om.ShapeError):
        om.zeros(size)
