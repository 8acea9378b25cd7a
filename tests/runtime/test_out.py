import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import opmill as om


def ramp(*shape):
    return np.arange(np.prod(shape), dtype="f4").reshape(shape)


@pytest.mark.parametrize("size", [1, 7, 32, 33, 100, 5000, 300_001])
def test_writing_over_an_input_reads_it_first(size):
    x = ramp(size)
    assert om.add(x, x, out=x) is x
    np.testing.assert_array_equal(x, 2 * ramp(size))
    for source, target in ((slice(1, None), slice(-1)), (slice(-1), slice(1, None))):
        x = ramp(size)
        om.neg(x[source], out=x[target])
        np.testing.assert_array_equal(x[target], -ramp(size)[source])
    x = ramp(size)
    om.add(x, x[:1].reshape(()), alpha=0, out=x[::-1])
    np.testing.assert_array_equal(x, ramp(size)[::-1])


def test_every_kind_of_body_may_write_over_its_input():
    for op, pick in (
        (lambda x, **out: om.sum(x, 0, **out), lambda x: x[0]),
        (lambda x, **out: om.cumsum(x, 0, **out), lambda x: x.T),
        (lambda x, **out: om.histc(x, 50, **out), lambda x: x[3]),
        (lambda x, **out: om.cat([x[25:], x[:25]], **out), lambda x: x),
        (lambda x, **out: om.batch_norm(x, None, None, training=True, **out), lambda x: x),
    ):
        x = ramp(50, 50)
        want = op(x)
        np.testing.assert_array_equal(op(x, out=pick(x)), want)


@pytest.mark.parametrize(
    ("out", "error"),
    [
        (np.broadcast_to(np.zeros(4, "f4"), (4,)), om.ArgumentError),
        (as_strided(np.zeros(4, "f4"), (4,), (0,)), om.ArgumentError),
        (as_strided(np.zeros(4, "f4"), (4,), (2,)), om.ArgumentError),
        (np.zeros((1, 4), "f4"), om.ShapeError),
        (np.zeros(0, "f4"), om.ShapeError),
        (np.zeros(4, "i8"), om.DTypeError),
        (np.zeros(4, "g"), om.DTypeError),
        ([0, 0, 0, 0], om.ArgumentError),
        ((np.zeros(4, "f4"),), om.ArgumentError),
    ],
)
def test_an_unsuitable_out_is_refused_and_unchanged(out, error):
    with pytest.raises(error, match="exp: out"):
        om.exp(ramp(4), out=out)
    assert not np.any(out)


def test_writability_is_a_fact_of_each_call():
    out = np.zeros(4, "f4")
    om.exp(ramp(4), out=out)
    out.flags.writeable = False
    with pytest.raises(om.ArgumentError):
        om.exp(ramp(4), out=out)


def test_interleaved_axes_that_do_not_collide_are_written():
    out = as_strided(np.zeros(8, "f4"), (3, 2), (8, 12))
    np.testing.assert_array_equal(om.neg(ramp(3, 2), out=out), -ramp(3, 2))
    with pytest.raises(om.ArgumentError):
        om.neg(ramp(3, 3), out=as_strided(np.zeros(20, "f4"), (3, 3), (12, 24)))


def test_a_result_is_converted_to_a_wider_out():
    out = np.zeros(1, "f8")
    assert om.add(np.array([200], "u1"), 100, out=out) is out and out[0] == 44


def test_several_outs_may_interleave_but_not_overlap():
    both = np.zeros((3, 2), "f4")
    result = om.var_mean(ramp(3, 3), 1, out=(both[:, 0], both[:, 1]))
    assert both.tolist() == [[1, 1], [1, 4], [1, 7]] and result.mean.base is both
    for out in ((both[:, 0], both[::-1, 0]), (both[:, 0],), both[:, 0]):
        with pytest.raises(om.ArgumentError):
            om.var_mean(ramp(3, 3), 1, out=out)


def test_a_kernel_that_fails_part_way_leaves_out_alone():
    out, divisors = np.zeros(100, "i8"), np.arange(99, -1, -1)
    with pytest.raises(ZeroDivisionError):
        om.div(divisors, divisors, rounding_mode="trunc", out=out)
    with pytest.raises(om.BoundsError):
        om.gather(divisors, 0, divisors - 1, out=out)
    assert not out.any()


def test_a_size_that_depends_on_data_must_match_out():
    mask, out = np.array([0, 1, 1]), np.full((2, 1), -1)
    assert om.nonzero(mask, out=out) is out and out.tolist() == [[1], [2]]
    with pytest.raises(om.ShapeError):
        om.nonzero(mask[:2], out=out)
    assert out.tolist() == [[1], [2]]


def test_mutated_arguments_are_checked_before_anything_changes():
    x, mean, var = ramp(4, 3), np.zeros(3, "f4"), np.ones(3, "f4")
    var.flags.writeable = False
    with pytest.raises(om.ArgumentError, match="batch_norm: running_var is read-only"):
        om.batch_norm(x, mean, var, training=True)
    with pytest.raises(om.ArgumentError, match="overlap"):
        om.batch_norm(x, mean, mean, training=True)
    assert not mean.any()
    np.testing.assert_allclose(om.batch_norm(x, mean, var, eps=0), x)
    both = np.ones((3, 2), ">f4")
    om.batch_norm(x, both[:, 0], both[:, 1], training=True, momentum=1.0)
    np.testing.assert_allclose(both.T, [x.mean(0), x.var(0, ddof=1)])
