"""`jvp`: its rules, its nesting, and what it refuses. Conformance tests it on every entry."""

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
X, V, W = RNG.uniform(0.5, 1.5, (3, 4, 5))


def close(found, expected, rtol=1e-11):
    found = found.detach().numpy() if isinstance(found, om.Tensor) else found
    np.testing.assert_allclose(found, expected, rtol=rtol, atol=rtol, strict=True)


def tangent(function, x, v):
    return om.jvp(function, (x,), (v,))[1]


def derivative(function):
    return lambda x: tangent(function, x, 1.0)


def recurrence(x):
    h = x * 1
    row = h[1]
    h[1] += np.sin(h[0])
    h[2, ::-2] = row[:3] * x[3, 0]
    h[[0, 3], [1, 1]] = np.exp(x[0, :2])
    row *= 2
    return (h * h).sum() + row[0]


LOSSES = {
    "pointwise": lambda x: (np.tanh(x * W + 1) / x).sum(),
    "written formula": lambda x: (om.gelu(x) * om.masked_fill(x, W > 1, x[0, 0])).sum(),
    "reductions": lambda x: x.var() * om.logsumexp(x, 0).prod() * x.max(),
    "products": lambda x: (om.softmax(om.addmm(x[:, 0], x, x.T), 1) ** 2).mean(),
    "list": lambda x: (np.concatenate([x, W, np.sin(x)]) ** 3).sum(),
    "several results": lambda x: (om.mul(*om.std_mean(x, 0)) * om.sort(x, 0).values).sum(),
    "subscripts": lambda x: (x[1:, None, ::-2] ** 3).sum() * x[[0, 2], 1:3].sum() * x[W > 1].sum(),
    "writes": recurrence,
    "layers": lambda x: om.layer_norm(om.conv2d(x[None], x[None, None, :2, :2]), [4]).prod(),
}
over_losses = pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)


@over_losses
def test_a_tangent_is_the_gradient_along_the_direction(loss):
    value, found = om.jvp(loss, (X,), (V,))
    close(value, loss(X))
    close(found, (om.grad(loss)(X) * V).sum())


@over_losses
def test_it_nests_with_grad_and_itself_in_every_order(loss):
    expected = om.grad(lambda x: (om.grad(loss)(x) * V).sum())(X)
    close(tangent(om.grad(loss), X, V), expected, 1e-9)
    close(om.grad(lambda x: tangent(loss, x, V))(X), expected, 1e-9)
    close(tangent(lambda x: tangent(loss, x, V), X, W), (expected * W).sum(), 1e-9)
    close(om.grad(lambda v: tangent(loss, X, v))(V), om.grad(loss)(X))


@over_losses
def test_it_nests_with_vmap_in_either_order(loss):
    xs, vs = np.stack([X, W]), np.stack([V, X])
    expected = np.stack([tangent(loss, x, v) for x, v in zip(xs, vs, strict=True)])
    close(om.vmap(lambda x, v: tangent(loss, x, v))(xs, vs), expected)
    close(tangent(om.vmap(loss), xs, vs), expected)


def test_perturbations_are_not_confused():
    for outer in (derivative, om.grad):
        for inner in (derivative, om.grad):
            assert outer(lambda x, d=inner: x * d(lambda y: x + y)(1.0))(1.0) == 1
            assert outer(lambda x, d=inner: x * d(lambda y: x * y)(2.0))(1.0) == 2
            assert outer(lambda x, d=inner: x * d(lambda y: x * y * y)(x))(3.0) == 54
    close(derivative(derivative(derivative(np.sin)))(0.5), -np.cos(np.float64(0.5)))


def test_trees_aux_and_results_with_no_tangent():
    def function(p, scale):
        result = {"y": p["a"] * scale, "rest": (W, om.argmax(p["b"]), p["b"])}
        return result, {"double": 2 * p["a"], "name": "aux"}

    primals, tangents = ({"a": X, "b": W}, 2.0), ({"a": V, "b": None}, 1.0)
    value, found, aux = om.jvp(function, primals, tangents, has_aux=True)
    close(value["y"], 2 * X)
    close(found["y"], 2 * V + X)
    assert [x.any() for x in found["rest"]] == [False] * 3 and found["rest"][1].dtype == np.int64
    assert aux["name"] == "aux" and type(aux["double"]) is np.ndarray
    with pytest.raises(om.GradientError, match=r"the result\['rest'\]\[0\] does not depend"):
        om.jvp(function, primals, tangents, has_aux=True, strict=True)


def test_results_share_no_memory():
    value, found = om.jvp(lambda x: (x, x.T, x + 1, W, x[0] + W), (X,), (V,))
    arrays = [X, V, W, *value, *found]
    assert all([x.flags.writeable for x in arrays])
    assert not any([np.shares_memory(a, b) for at, a in enumerate(arrays) for b in arrays[:at]])


def test_arguments_keep_their_meaning():
    close(om.jvp(lambda x: x.var(), (X,), (V,))[0], X.var())
    value, found = om.jvp(lambda x: x.var(), (om.tensor(X),), (V,))
    assert type(value) is type(found) is om.Tensor
    close(value, X.var(ddof=1))
    assert tangent(lambda x: x * x, 0.1, 1.0) == 0.2
    assert tangent(lambda x: x * W, np.float32(2), 1.0).dtype == np.float64


def test_a_tangent_goes_on_the_outer_tape():
    w = om.tensor(W, requires_grad=True)
    tangent(lambda x: om.sum(om.softmax(x * w, 1) ** 2), X, V).backward()
    close(w.grad, om.grad(lambda w: tangent(lambda x: om.sum(om.softmax(x * w, 1) ** 2), X, V))(W))


def test_no_grad_does_not_stop_a_tangent_and_detach_does():
    with om.no_grad():
        close(
            tangent(lambda x: x.std() * x, X, V), tangent(om.no_grad()(lambda x: x.std() * x), X, V)
        )
        close(tangent(lambda x: x * x, X, V), 2 * X * V)
    close(tangent(lambda x: x * om.detach(x), X, V), X * V)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: om.where(x > 0, om.sqrt(x), 0.0),
        lambda x: om.amax(om.sqrt(x)),
        lambda x: om.max(om.sqrt(x), 0).values,
        lambda x: om.maximum(om.sqrt(x), 1.0),
        lambda x: om.clamp(om.sqrt(x), 1.0),
        lambda x: om.masked_fill(om.sqrt(x), x == 0, 0.0),
        lambda x: om.topk(om.sqrt(x), 1).values,
        lambda x: om.max_pool1d(om.sqrt(x)[None], 2),
        lambda x: om.nansum(om.sqrt(x - 1) * 3**0.5 / 2),
        lambda x: om.sqrt(x)[1],
    ],
)
def test_what_is_not_selected_leaks_no_nan(function):
    close(tangent(function, np.array([0.0, 4.0]), np.ones(2)).sum(), np.float64(0.25))


def test_a_zero_tangent_is_never_multiplied():
    infinite = np.full((2, 2), np.inf)
    assert np.isposinf(tangent(lambda x: x @ infinite, np.ones((2, 2)), np.ones((2, 2)))).all()
    assert tangent(lambda x: x + om.floor(x) @ infinite, np.ones(2), np.ones(2)).tolist() == [1, 1]


def test_a_random_op_draws_once_for_the_value_and_its_tangent():
    om.manual_seed(0)
    value, found = om.jvp(lambda x: om.dropout(x, 0.5), (X,), (V,))
    following = om.rand(3)
    om.manual_seed(0)
    close(value, om.dropout(X, 0.5))
    close(following, om.rand(3))
    close(found, value / X * V)


def test_an_op_with_no_gradient_raises_if_a_result_depends_on_it():
    with pytest.raises(om.GradientError, match="histc: has no gradient for input"):
        tangent(lambda x: (2 * om.histc(x, 4)).sum(), X, V)
    close(tangent(lambda x: x * (om.histc(x, 1) > 0), X, V), V)


@pytest.mark.parametrize(
    ("function", "primals", "tangents", "message"),
    [
        (om.sin, X, V, "primals must be a tuple"),
        (om.sin, (X,), (V, V), "tangents must have 1 items"),
        (om.sin, (X,), (V[0],), r"tangents\[0\] has shape \(5,\), but its primal has"),
        (om.sin, (X,), (V.astype(np.float32),), "is float32, but its primal is float64"),
        (om.sin, (np.arange(3),), (np.arange(3),), "only floating"),
        (om.sin, (), (), "at least one"),
        (lambda x: float(x.sum()), (X,), (V,), "lose|lost"),
        (lambda x: x.numpy(), (om.tensor(X),), (V,), "lost"),
    ],
)
def test_bad_calls(function, primals, tangents, message):
    with pytest.raises(om.OpError, match=message):
        om.jvp(function, primals, tangents)
