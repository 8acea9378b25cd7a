"""Toy interpreters behind the dispatch hook, nested with the tape in both orders."""

import numpy as np
import pytest

import opmill as om
from opmill.autograd.handle import wrap
from opmill.autograd.variable import Variable
from opmill.boundary import Boundary
from opmill.faces.base import Face
from opmill.faces.mixing import face_of, faced
from opmill.faces.tensor import TensorFace
from opmill.tracing import Traced, Transform
from opmill_runtime.dispatch import Tracer

RNG = np.random.default_rng(0)
X, W = RNG.uniform(0.5, 1.5, (3, 4, 5)), RNG.uniform(0.5, 1.5, (4, 5))


class Batched(Traced):
    """Its note is True if its value has the batch as its first axis."""

    __slots__ = ()

    @property
    def shape(self):
        return self._value.shape[bool(self._note) :]

    def _elements(self):
        return Tracer._elements(self) if self._note else super()._elements()

    def _detached_note(self):
        return self._note


class Looping(Transform):
    """The plainest vmap. It knows no op: it runs each on every item, and stacks the results."""

    traced = Batched

    def __init__(self, size):
        self.size, self.seen = size, []

    def item(self, at, x):
        return x if not self.owns(x) else om.select(x._value, 0, at) if x._note else x._value

    def apply(self, op, args):
        self.seen.append(op.body_kind)
        is_followed = op.body_kind == "composite" and not op.gradient.formulas
        if is_followed and (plan := op.plan_of(args)).results[0][0].count(0) == 0:
            return self.follow(op, plan, args)
        items = [
            op.call(*op.map_tensors(lambda x, at=at: self.item(at, x), args))
            for at in range(self.size)
        ]
        columns = [om.stack(x) for x in (zip(*items, strict=True) if op.results else [items])]
        result = columns if op.results else columns[0]
        return self.wrap_results(op, face_of(args), result, [True] * len(columns))


def vmap(function, face=TensorFace):
    def mapped(*args):
        boundary = Boundary()
        with (looping := Looping(args[0].shape[0])).entered():
            result = function(*[looping.wrap(face, x, True) for x in boundary.primals(args)])
            result = looping.lift(face, Boundary().primals(result))
        return boundary.raised(om.stack([looping.item(at, result) for at in range(looping.size)]))

    return mapped


class Forward(Transform):
    """The plainest forward mode: it transposes each op's pullback. A note is a tangent."""

    def apply(self, op, args):
        duals = []
        op.map_tensors(lambda x: self.owns(x) and x._note is not None and duals.append(x), args)

        def call(*primals):
            given = iter(primals)

            def lower(x):
                return x if not self.owns(x) else x._value if x._note is None else next(given)

            return op.call(*op.map_tensors(lower, args))

        def listed(*primals):
            return list(call(*primals)) if op.results else [call(*primals)]

        results, pullback = om.vjp(listed, *[x._value for x in duals])
        _, transpose = om.vjp(
            pullback,
            [np.zeros(x.shape, x.dtype if x.dtype.kind == "f" else float) for x in results],
        )
        (found,) = transpose(tuple([x._note for x in duals]))
        pairs = zip(results, found, strict=True)
        notes = [tangent if x.dtype.kind == "f" else None for x, tangent in pairs]
        return self.wrap_results(op, face_of(args), results if op.results else results[0], notes)


def jvp(function, x, tangent):
    boundary = Boundary()
    with (forward := Forward()).entered():
        result = function(forward.wrap(TensorFace, boundary.primals(x), tangent))
    return boundary.raised(result._note)


def close(found, expected, rtol=1e-12):
    found = found.detach().numpy() if isinstance(found, om.Tensor) else found
    np.testing.assert_allclose(found, expected, rtol=rtol, atol=rtol, strict=True)


def recurrence(x):
    h = x * 1
    row = h[1]
    h[1] += om.sin(h[0])
    h[2, ::-2] = row[:3] * x[3, 0]
    h[[0, 3, 0], [1, 1, 1]] = om.exp(x[0, :3])
    row *= 2
    return (h * h).sum() + row[0]


LOSSES = {
    "pointwise": lambda x: (om.tanh(x * W + 1) / x).sum(),
    "constant gradient": lambda x: x.sum(),
    "reductions": lambda x: om.var(x) * om.logsumexp(x, 0).prod(),
    "composite": lambda x: om.square(om.softmax(x @ x.T, 1)).mean(),
    "list": lambda x: (om.cat([x, W, om.sin(x)]) ** 3).sum(),
    "subscripts": lambda x: (x[1:, None, ::-2] ** 3).sum() * x[[0, 2], 1:3].sum() * x[W > 1].sum(),
    "writes": recurrence,
}
over_losses = pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)


def looped(function):
    return np.stack([function(x) for x in X])


@over_losses
def test_vmap_of_grad(loss):
    close(vmap(om.grad(loss))(X), looped(om.grad(loss)))


@over_losses
def test_grad_of_vmap(loss):
    close(om.grad(lambda x: vmap(loss)(x).sum())(X), looped(om.grad(loss)))


@over_losses
def test_a_plain_primal_with_a_traced_closure(loss):
    def gradient(x):
        return om.grad(lambda w: loss(w * x))(W)

    close(vmap(gradient)(X), looped(gradient))


@over_losses
def test_second_derivatives_in_every_order(loss):
    def product(x):
        return om.grad(lambda y: (om.grad(loss)(y) * W).sum())(x)

    expected = looped(product)
    close(vmap(product)(X), expected, 1e-10)
    close(om.grad(lambda x: (vmap(om.grad(loss))(x) * W).sum())(X), expected, 1e-10)
    if loss is not LOSSES["constant gradient"]:
        close(jvp(om.grad(loss), X[0], W), expected[0], 1e-10)
        close(om.grad(lambda x: jvp(loss, x, W))(X[0]), expected[0], 1e-10)


@over_losses
def test_a_pullback_takes_a_traced_cotangent(loss):
    _, pullback = om.vjp(om.grad(loss), W)
    close(vmap(lambda v: pullback(v)[0])(X), looped(lambda v: pullback(v)[0]), 1e-10)


def test_several_results_and_a_detached_value():
    def loss(x):
        deviation, mean = om.std_mean(x, 0)
        return (deviation * om.detach(mean)).sum() + om.max(x, 1).values.sum()

    close(vmap(om.grad(loss))(X), looped(om.grad(loss)))


KEYS = [1, -1, ..., None, slice(1, 3), slice(None, None, -2), slice(3, 1), slice(-9, None, -1)]
KEYS += [(..., 2), (None, 1, None, slice(None, None, 3)), [2, 0], (slice(1, 3), [4, 0]), W > 1]
KEYS += [([1, 3], None, [0, 2]), True, (2, 3)]


@pytest.mark.parametrize("key", KEYS, ids=lambda key: " ".join(repr(key).split())[:30])
def test_subscripts_mean_the_same_on_every_interpreter(key):
    def write(x, value):
        y = x * 1
        y[key] = value
        return y

    for function in (lambda x: x[key], lambda x: write(x, 7), lambda x: write(x, -x[key])):
        close(vmap(function)(X), looped(lambda x, f=function: f(om.tensor(x)).numpy()))


def test_a_traced_int_is_a_subscript():
    at = np.array([3, 0, 2])
    close(vmap(lambda x, i: x[i, 1:])(X, at), X[range(3), at, 1:])
    close(vmap(lambda i: om.tensor(W)[:, i])(at), W[:, at].T)


def test_an_interpreter_sees_operators_subscripts_and_bodies():
    with (looping := Looping(3)).entered():
        x = looping.wrap(TensorFace, X, True)
        om.flip((W - x)[0], [0]).sum()
    assert [x for x in looping.seen if x != "composite"] == [
        "pointwise",
        "view",
        "kernel",
        "reduce",
    ]


def test_out_and_inplace_replace_the_value():
    def function(x):
        y = x * 0
        assert om.sub(W, 1, out=y) is y and om.relu(y, inplace=True) is y
        return y.add_(x)

    close(vmap(function)(X), np.maximum(W - 1, 0) + X)


def write_under_a_view(x):
    y = x * 1
    transposed = y.T
    y += 1
    return transposed


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: om.neg(x, out=np.empty_like(W)), "neg: out is from outside"),
        (lambda x: om.tensor(W).copy_(x), "from outside"),
        (lambda x: om.tensor(W).add_(x), "add: the tensor is from outside"),
        (lambda x: (om.tensor(W, requires_grad=True) * 1).add_(x), "from outside"),
        (write_under_a_view, "shares the memory"),
        (lambda x: x if x.sum() > 0 else -x, "no one value"),
        (lambda x: x[4], "bad subscript"),
        (lambda x: x + X[..., :2], "add: "),
        (om.grad(lambda x: np.asarray(x).sum()), "gradient would be lost"),
        (om.grad(lambda x: x.mul_(2).sum()), "primal"),
    ],
)
def test_what_cannot_be_traced_raises(function, message):
    with pytest.raises(om.OpError, match=message):
        vmap(function)(X)


def test_a_saved_constant_may_be_written_afterwards():
    def gradient(x):
        scale = x * 1
        _, pullback = om.vjp(lambda w: (w * scale).sum(), W)
        scale += 1
        return pullback(1.0)[0]

    close(vmap(gradient)(X), X)


class ArrayFace(Face):
    __slots__ = ()
    _precedence = 1

    def var(self):
        return om.var(self, correction=0)


def test_a_second_face_goes_on_any_interpreter():
    close(vmap(lambda x: (2 * x[1:]).var(), ArrayFace)(X), (2 * X[:, 1:]).var((1, 2)))
    leaf = om.tensor(W, requires_grad=True)
    array = wrap(faced(Variable, ArrayFace), leaf._array, leaf._node)
    variance = (2 * array[1:]).var()
    assert type(variance) is type(array) and variance.item() == pytest.approx((2 * W[1:]).var())
    product = variance * om.tensor(1.0)
    assert type(product) is om.Tensor
    product.backward()
    close(leaf.grad, om.grad(lambda x: om.var(2 * x[1:], correction=0))(W))


def test_a_subclass_of_tensor_gives_tensors():
    class Parameter(om.Tensor):
        pass

    w = Parameter(W, requires_grad=True)
    assert {type(x) for x in (w * 2, w[0], w.detach(), om.cat([w, w]), w > 0)} == {om.Tensor}
