"""An indexed write whose `out` is its input: the same bits as a copy has, for the indices' cost."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opmill as om
from opmill_ops._ops import _index_put


def _rows(x, rows):
    return np.random.default_rng(1).normal(0, 30, (len(rows), *x.shape[1:])).astype(x.dtype)


def _elements(x, rows):
    """An index that differs along every axis, and is narrower than the input."""
    return np.stack([np.roll(rows, k) for k in range(x.shape[1] - 1)], 1)


def _scattering(op, *args, **kwargs):
    return lambda x, i, out: op(x, 0, _elements(x, i), _rows(x, i), *args, **kwargs, out=out)


def _put_points(accumulate):
    return lambda x, i, out: _index_put(x, [i, i % 2 - 1], _rows(x, i)[:, 0], accumulate, out=out)


INDEXED = {
    "index_add": lambda x, i, out: om.index_add(x, 0, i, _rows(x, i), alpha=3, out=out),
    "index_copy": lambda x, i, out: om.index_copy(x, 0, i, _rows(x, i), out=out),
    "index_fill": lambda x, i, out: om.index_fill(x, 0, i, 5, out=out),
    "index_put": lambda x, i, out: _index_put(x, [i], _rows(x, i), True, out=out),
    "index_put points": _put_points(False),
    "index_put sums": _put_points(True),
    "scatter": _scattering(om.scatter),
    "scatter multiply": _scattering(om.scatter, reduce="multiply"),
    "scatter_add": _scattering(om.scatter_add),
    "scatter_reduce amax": _scattering(om.scatter_reduce, "amax", include_self=False),
    "scatter_reduce mean": _scattering(om.scatter_reduce, "mean"),
}
SLICED = {
    "select_scatter": lambda x, i, out: om.select_scatter(x, _rows(x, i)[0], 0, 2, out=out),
    "slice_scatter": lambda x, i, out: om.slice_scatter(x, _rows(x, i)[:3], 0, 1, 6, 2, out=out),
}
MASKED = {
    "masked_scatter": lambda x, i, out: om.masked_scatter(x, _mask(x, i), _rows(x, i), out=out),
    "index_put mask": lambda x, i, out: om.index_put(x, [_mask(x, i)[:, 0]], 5, out=out),
}
WRITES = INDEXED | SLICED | MASKED
LAYOUTS = {
    "dense": lambda x: x,
    "transposed": lambda x: np.asfortranarray(x),
    "gaps": lambda x: x[::-1, :-1],
}


def _mask(x, rows):
    mask = np.zeros((len(x), 1), bool)
    mask[rows] = True
    return mask


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["int8", "float16", "float32", "float64"])
@pytest.mark.parametrize("name", WRITES)
def test_a_write_in_place_gives_what_a_copy_does(name, dtype, layout):
    random = np.random.default_rng(0)
    for length, width, count in ((9, 4, 30), (3000, 4, 30), (3000, 40, 30)):
        base = LAYOUTS[layout](random.normal(0, 30, (length, width)).astype(dtype))
        whole = base if base.base is None else base.base
        rows = random.choice([0, 2, 3, 7, length - 1], count)
        wanted, before = WRITES[name](base, rows, None), whole.copy()
        assert WRITES[name](base, rows, base) is base
        assert_array_equal(base, wanted)
        if layout == "gaps":
            assert_array_equal(whole[:, -1], before[:, -1])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("length", [9, 3000])
@pytest.mark.parametrize("name", INDEXED)
def test_a_refused_write_in_place_changes_nothing(name, length, layout):
    x = LAYOUTS[layout](np.ones((length, 4), np.float32))
    with pytest.raises(om.BoundsError):
        INDEXED[name](x, np.array([0, 1, 2, 3, length]), x)
    assert (x == 1).all()


def test_a_masked_scatter_in_place_with_too_short_a_source_changes_nothing():
    x = np.ones(5000)
    with pytest.raises(om.ShapeError):
        om.masked_scatter(x, x > 0, np.zeros(4999), out=x)
    assert (x == 1).all()


@pytest.mark.parametrize("length", [2, 3000])
def test_a_sum_in_place_survives_an_overflow_on_the_way(length):
    x = np.full(length, 1e308)
    om.index_add(x, 0, np.array([1, 1]), np.array([1e308, -1e308]), out=x)
    assert (x == 1e308).all()


def test_a_source_that_overlaps_the_input_is_read_first():
    x = np.arange(3000.0)
    om.index_copy(x, 0, np.array([1, 2, 3]), x[:3], out=x)
    assert x[:5].tolist() == [0, 0, 1, 2, 4]


@pytest.mark.parametrize("name", [*INDEXED, *SLICED, "masked_scatter"])
def test_a_write_in_place_costs_its_indices(name, peak_megabytes):
    x = np.ones((1_000_000, 8), np.float32)
    for target in (x,) if name == "masked_scatter" else (x, x[:, :7]):
        assert peak_megabytes(lambda x=target: WRITES[name](x, np.arange(4), x)) < 8
