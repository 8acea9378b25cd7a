"""vjp, grad and value_and_grad."""

import copy
import itertools
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om
from opmill.autograd import accumulate


def normal(*shape, dtype="float64"):
    return np.asarray(np.random.default_rng(len(shape)).standard_normal(shape), dtype)


def test_pullback_gives_a_plain_array_for_each_input_each_time():
    x, y, unused = normal(3, 4), normal(4), normal(2, dtype="float16")
    out, pullback = om.vjp(lambda a, b, c: a * b, x, y, unused)
    assert type(out) is np.ndarray
    for scale in (1.0, 3.0):
        gradients = pullback(np.full((3, 4), scale))
        assert [type(each) for each in gradients] == [np.ndarray] * 3
        assert_allclose(gradients[0], np.broadcast_to(scale * y, (3, 4)))
        assert_allclose(gradients[1], scale * x.sum(0))
        assert_array_equal(gradients[2], np.zeros(2, np.float16), strict=True)


@pytest.mark.parametrize("first", [(), (1,), (0,), (2, 1), (2, 0), (1, 1, 1)])
@pytest.mark.parametrize("second", [(), (1,), (3, 1, 1), (0, 1, 1), (1, 2, 1)])
@pytest.mark.parametrize("dtypes", [("float16", "float64"), ("float32", "float32")])
def test_a_gradient_has_its_primals_shape_and_dtype(first, second, dtypes):
    x, y = np.ones(first, dtypes[0]), np.ones(second, dtypes[1])
    out, pullback = om.vjp(om.mul, x, y)
    for gradient, primal in zip(pullback(np.ones_like(out)), (x, y), strict=True):
        expected = np.full_like(primal, out.size // max(primal.size, 1))
        assert_array_equal(gradient, expected, strict=True)


def test_every_way_of_broadcasting_is_undone():
    shapes = [x for rank in range(4) for x in itertools.product((1, 2), repeat=rank)]
    for first, second in itertools.product(shapes, shapes):
        out, pullback = om.vjp(lambda x, second=second: x + np.ones(second), np.ones(first))
        cotangent, expected = normal(*out.shape), np.zeros(math.prod(first))
        sources = np.broadcast_to(np.arange(expected.size).reshape(first), out.shape)
        np.add.at(expected, sources, cotangent)
        assert_allclose(pullback(cotangent)[0], expected.reshape(first), strict=True)


def test_a_cotangent_must_match_exactly():
    _, pullback = om.vjp(om.exp, np.ones(1))
    for wrong in (np.ones(()), 1.0, np.ones((1, 1))):
        with pytest.raises(om.ShapeError, match=r"result has shape \(1,\)"):
            pullback(wrong)
    with pytest.raises(om.DTypeError, match="float32"):
        pullback(np.ones(1, np.float32))
    _, pullback = om.vjp(lambda x: (x, {"a": x * 2}), np.ones(()))
    assert pullback((1.0, {"a": 1.0})) == pullback((None, {"a": 1.5})) == (3,)
    with pytest.raises(om.ArgumentError, match="keys"):
        pullback((1.0, {"b": 1.0}))


def test_gradients_share_no_memory():
    cotangent = np.ones(3)
    out, pullback = om.vjp(lambda a, b, c: a + b + c.sum(), *normal(3, 3))
    arrays = [cotangent, out, *pullback(cotangent), *pullback(cotangent)]
    for at, array in enumerate(arrays):
        assert array.flags.writeable and 0 not in array.strides
        assert not any(np.shares_memory(array, other) for other in arrays[:at])


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
@pytest.mark.parametrize(
    "function",
    [om.sum, lambda x: (x.T * normal(*x.T.shape)).sum(), lambda x: x[0].sum(), lambda x: 1.0],
)
def test_a_gradient_has_its_primals_layout(order, function):
    x = normal(2, 3, 4).transpose(order)
    expected = om.grad(function)(x.copy())
    for primal in (x, om.tensor(x), om.tensor(x, requires_grad=True)):
        gradient = om.grad(function)(primal)
        assert gradient.strides == x.strides and gradient.tolist() == expected.tolist()
    for scattered in (x[::-1], x[:, ::2], np.broadcast_to(x[0], x.shape)):
        gradient = om.grad(function)(scattered)
        assert gradient.flags.c_contiguous or scattered.shape[1] == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [3, 100_000])
@pytest.mark.parametrize("rows", [1, 2])
def test_results_of_broadcast_arrays_cause_no_warning(rows, size):
    spread, _ = np.broadcast_arrays(np.full(size, 2.0), np.ones((rows, 1)))
    x = np.ones((rows, size))
    assert_array_equal(om.grad(lambda a: om.mul(a, spread).sum())(x), spread)
    assert_array_equal(om.grad(lambda a: (a * a).sum())(spread), 2 * spread)
    assert_array_equal(om.grad(lambda a: om.stack([a, spread]).prod(0).sum())(x), spread)
    assert_array_equal(om.vjp(lambda a: a + 1, x)[1](spread)[0], spread)
    w = om.tensor(x, requires_grad=True)
    w.backward(spread)
    assert_array_equal(w.grad, spread)


def test_lists_dicts_and_argnums():
    def loss(scale, parameters, x, *, shift):
        return (parameters["w"][0] * x).sum() * scale + parameters["b"] + shift

    parameters, x = {"w": [normal(3)], "b": np.zeros(()), "absent": None}, normal(3) + 1
    value, (by_x, tree) = om.value_and_grad(loss, (2, 1))(2, parameters, x, shift=1)
    assert type(value) is np.ndarray
    assert_allclose(value, 2 * parameters["w"][0] @ x + 1)
    assert_allclose(by_x, 2 * parameters["w"][0])
    assert_allclose(tree["w"][0], 2 * x)
    assert (tree["b"], tree["absent"]) == (1, None)
    with pytest.raises(om.ArgumentError, match="argnums"):
        om.grad(loss, 3)(2, parameters, x, shift=1)


def test_what_cannot_be_differentiated_is_refused():
    with pytest.raises(om.DTypeError, match=r"argument 0\['n'\] is int64"):
        om.grad(lambda p: p["n"].sum())({"n": np.arange(3)})
    with pytest.raises(om.ShapeError, match="0-dim"):
        om.grad(om.exp)(np.ones(1))
    with pytest.raises(om.GradientError, match="histc: has no gradient for input"):
        om.grad(lambda x: om.histc(x).sum())(normal(5))
    with pytest.raises(om.GradientError, match="exp: a write to an array that is not traced"):
        om.vjp(lambda x: om.exp(x, out=np.empty(3)), normal(3))
    with pytest.raises(om.GradientError, match="alpha is a number"):
        om.grad(lambda x: om.add(x, x, alpha=x))(1.0)
    for escape in (np.asarray, np.sin, np.sum, float, copy.deepcopy, lambda x: np.stack([x, x])):
        with pytest.raises(om.GradientError, match="detach"):
            om.grad(escape)(om.tensor(1.0))


def test_constants_and_unrequested_inputs_need_no_gradient():
    other = om.tensor(normal(5), requires_grad=True)
    counts = om.histc(other, 3)
    with om.no_grad():
        gradient = om.grad(lambda x: (x * counts * om.ones_like(x) * (x > 0)).sum())(np.ones(3))
    assert_array_equal(gradient, counts.detach().numpy(), strict=True)
    assert other.grad is None


def test_higher_derivatives():
    x, function = np.array(0.3), om.sin
    for expected in (np.cos(x), -np.sin(x), -np.cos(x), np.sin(x)):
        function = om.grad(function)
        assert_allclose(function(x), expected)
        assert type(function(x)) is np.ndarray


def test_nested_gradients_keep_their_variables_apart():
    x = np.array(3.0)
    assert om.grad(lambda a: a * om.grad(lambda b: a + b)(a))(x) == 1
    assert om.grad(lambda a: om.grad(lambda b: a * a * b)(x))(x) == 6
    _, pullback = om.vjp(om.exp, x)
    assert_allclose(om.grad(lambda cotangent: pullback(cotangent)[0])(x), np.exp(x))


def test_batch_norm_of_an_empty_batch():
    def normalise(x, weight, bias):
        return om.batch_norm(x, None, None, weight, bias, True)

    out, pullback = om.vjp(normalise, np.ones((0, 3)), np.ones(3), np.ones(3))
    assert [each.tolist() for each in pullback(out)] == [[], [0] * 3, [0] * 3]


@pytest.mark.parametrize(("unbiased", "slope"), [(True, 2), (False, 1)])
def test_a_bool_in_the_place_of_dims_reaches_the_gradient(unbiased, slope):
    assert om.grad(om.var)(np.array([1.0, 3.0]), unbiased).tolist() == [-slope, slope]


@pytest.mark.parametrize("function", [om.tanh, om.log10, lambda x: om.atan2(normal(2, 3, 4), x)])
def test_a_pointwise_gradient_needs_no_copy_to_have_its_primals_layout(function, monkeypatch):
    x, cotangent = normal(4, 3, 2).T ** 2, normal(2, 3, 4)
    _, pullback = om.vjp(function, x)
    monkeypatch.setattr(accumulate, "copy_like", None)
    (gradient,) = pullback(cotangent)
    assert gradient.strides == x.strides
    assert_array_equal(gradient, pullback(np.asfortranarray(cotangent))[0])
