"""Compiled functions of Tensors, and of the tape."""

import copy

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om


def leaves(x):
    return [om.tensor(x * k, requires_grad=True) for k in (1, 0.5)]


def value(t):
    return None if t is None else np.array(t.detach())


PROGRAMS = [
    "r = ((a * b).tanh() + a.exp() / 3).var(1).sum() * 2",
    "r = (a @ b.T).softmax(1)[:, 1:].log().sum() + a.max(1).values.sum()",
    "y = a * 2; r = (y.view(-1)[::2] * y.T.reshape(-1)[1::2]).sum()",
    "y = a * b; r = (y * y.detach() + y.data).sum()",
    "y = a * b; y += a; y.mul_(b); y.relu_(); r = y.sum()",
    "y = a * b; y[0] = b[1] * 2; v = y[1]; y += 1; r = (y * v).sum()",
    "y = a * b; r = y.sum() if y.sum() > 0 else y.prod(); r = r * a.mean().item()",
    "y = a.sin(); r = (y * constant(lambda: y * b)).sum()",
    "r = om.mse_loss(a * 2, b) + om.cross_entropy(a * b, om.tensor([0, 1, 3]))",
    "r = om.cat([a * 2, b]).layer_norm((4,)).chunk(2)[1].pow(3).sum()",
    "r = om.add(a, b, alpha=0.25).clamp(0.1, 0.9).lerp(b, 0.3).mul(np.arange(4.0)).sum()",
    "r = (a.float() * 0.1).sum() * 1.5 + ((a > 0).long() * 0.5).sum() + (b[b > 0] ** 2).sum()",
    "r = (a * 2).sum() + b.sum() * 0 if (a * 2).requires_grad else None",
    "r = a[:0].exp().sum() + (a[0, 0] * 2.5).sum()",
    "om.manual_seed(0); r = om.dropout(a * b, 0.5).exp().sum()",
]


def constant(function):
    with om.no_grad():
        return function()


@pytest.mark.parametrize("text", PROGRAMS)
@pytest.mark.parametrize("order", [1, 2])
def test_values_and_gradients_are_the_plain_ones(x, text, order):
    scope = {"np": np, "om": om, "constant": constant}
    exec(f"def f(a, b): {text}; return r", scope)
    found = []
    for function in (scope["f"], *[om.compile(scope["f"])] * 2):
        a, b = leaves(x)
        result = function(a, b)
        assert type(result) is om.Tensor
        result.backward(create_graph=order == 2)
        if order == 2 and a.grad.requires_grad:
            first, a.grad, b.grad = a.grad, None, None
            (first * first).sum().backward()
        found.append([value(t) for t in (result, a.grad, b.grad)])
    for ours in found[1:]:
        for got, expected in zip(ours, found[0], strict=True):
            assert (got is None) == (expected is None)
            if got is not None:
                assert got.dtype == expected.dtype
                assert_allclose(got, expected, 1e-6, 1e-12)


def test_the_backward_pass_is_one_graph(x, runs, pure):
    a, b = leaves(x)
    om.compile(lambda a, b: ((a * b).tanh() + a.exp()).sum(), pure)(a, b).backward()
    assert len(runs) == 2
    assert_allclose(value(a.grad), x / 2 / np.cosh(x * x / 2) ** 2 + np.exp(x))


def test_results_of_one_call_have_backward_passes_of_their_own(x, pure):
    a, b = leaves(x)
    f = om.compile(lambda a, b: ((a * a).sum(), a.exp().sum(), (b * b).sum()), pure)
    first, second, third = f(a, b)
    first.backward()
    second.backward()
    assert b.grad is None
    assert_allclose(value(a.grad), 2 * x + np.exp(x))
    with pytest.raises(om.GradientError, match="retain_graph"):
        first.backward()
    assert third.requires_grad


def test_a_write_before_the_backward_pass_matters_only_if_the_plain_tape_saved_it(x):
    a, shift, scale, array = leaves(x)[0], om.tensor(x), om.tensor(x), x.copy()
    f = om.compile(lambda a, array: ((a + shift).sin() * scale * array).sum())
    result = f(a, array)
    shift += 1
    array += 1
    result.backward()
    assert_allclose(value(a.grad), np.cos(2 * x) * x * x)
    result = f(a, array)
    scale += 1
    with pytest.raises(om.GradientError, match="written to"):
        result.backward()


@pytest.mark.parametrize("is_argument", [False, True])
@pytest.mark.parametrize(
    "use", [lambda a, w: a @ w.T, lambda a, w: a * om.broadcast_tensors([w, a])[0]]
)
def test_a_plain_array_is_saved_as_it_was(x, use, is_argument, pure):
    found = []
    for wrap in (lambda f: f, lambda f: om.compile(f, pure)):
        a, array = leaves(x)[0], x.copy()
        f = wrap(lambda a, w, outside=array: use(a, outside if w is None else w).sum())
        result = f(a, array if is_argument else None)
        array += 1
        result.backward()
        found.append(value(a.grad))
    assert_allclose(*found)


class Model:
    def __init__(self, x):
        self.w, self.b = leaves(x.T @ x / 9)[0], leaves(x[0])[1]
        self.moments = [om.tensor(np.zeros(p.shape)) for p in (self.w, self.b)]
        self.losses, self.steps = [], 0

    def step(self, x, rate):
        self.steps += 1
        loss = ((x @ self.w + self.b).tanh() - x).square().mean()
        loss.backward()
        with om.no_grad():
            for p, m in zip((self.w, self.b), self.moments, strict=True):
                m.mul_(0.9).add_(p.grad, alpha=0.1)
                p.addcdiv_(m, p.grad.abs() + 1, value=-rate / (1.1 - 0.9**self.steps))
                p -= rate * 0.01 * p
                p.grad = None
        self.losses.append(loss.detach())
        return loss


def test_a_training_step_is_three_graphs_whatever_its_rate(x, runs):
    ours, plain, data = Model(x), Model(x), om.tensor(x)
    step = om.compile(ours.step)
    for k in range(1, 5):
        assert_allclose(value(step(data, 0.1 / k)), value(plain.step(data, 0.1 / k)))
    assert (len(set(runs)), len(runs)) == (3, 12)
    assert {type(t) for t in (ours.w, *ours.moments, *ours.losses)} == {om.Tensor}
    assert ours.w.is_leaf
    assert_allclose(value(ours.w), value(plain.w))


WRITES = [
    "y = a * 2; a += 1; r = y + a",
    "y = a * 2; a[0] = 5; r = y + a",
    "y = a * 2; om.add(a, 1, out=a); r = y + a",
    "a *= 2; r = om.tensor(view.sum().item()) + a",
    "b *= 2; r = om.tensor(export.sum()) + b",
    "y = view * 2; a.sub_(b); r = y + view",
    "a.data -= b; a.data = a.data * 2; r = a + 1",
    "a += b; c = copy.deepcopy(a); a += 1; r = c",
    "y = a + b; v = y[1]; y *= 2; r = v",
    "y = a + b; v = y.T; v *= 2; r = y",
    "y = a + b; z = y.detach(); z.zero_(); r = y + 1",
    "a += 1; v = a[0]; a *= 2; r = v + 1",
    "y = (a + b).requires_grad_(); (y * y).sum().backward(); r = y.grad",
    "a += b.float(); om.relu(a, inplace=True); r = a",
]


@pytest.mark.parametrize("text", WRITES)
def test_writes_reach_every_name_for_the_memory(x, text):
    found = []
    for wrap in (lambda f: f, om.compile):
        a, b = om.tensor(x), om.tensor(x / 2)
        scope = {"om": om, "copy": copy, "export": b.numpy()}
        scope |= {"view": a[1]} if "view" in text else {}
        exec(f"def f(a, b): {text}; return r", scope)
        result = wrap(scope["f"])(a, b)
        assert {type(result), type(a), type(b)} == {om.Tensor}
        found.append([value(result), value(a), value(b)])
    for got, expected in zip(*found, strict=True):
        assert_allclose(got, expected)


def test_a_result_that_is_a_view_shares_its_bases_writes(x, pure):
    base, view = om.compile(lambda a: (y := a * 2, y[1]), pure)(om.tensor(x))
    base += 1
    assert_allclose(value(view), 2 * x[1] + 1)


def test_a_refused_write_is_still_refused(x, pure):
    with pytest.raises(om.GradientError, match="leaf"):
        om.compile(lambda a: a.mul_(2), pure)(leaves(x)[0])
    with pytest.raises(om.ShapeError):
        om.compile(lambda a: (a * 2)[0].add_(a), pure)(om.tensor(x))
    with pytest.raises(om.DTypeError):
        om.compile(lambda a: a.long().add_(a), pure)(om.tensor(x))


def test_arrays_and_tensors_mix(x, pure):
    t = leaves(x)[0]
    result, array = om.compile(lambda a, t: ((np.sin(a) * t).sum(), a.var()), pure)(x, t)
    result.backward()
    assert_allclose(value(t.grad), np.sin(x))
    assert type(array) is np.float64
    assert_allclose(array, x.var())


def test_a_float_is_weak_beside_any_tensor(pure):
    f = om.compile(lambda t, k: (t * k, t.sum() * (1 - k), om.add(t, t, alpha=2) + k), pure)
    for dtype in ("int32", "float16", "float32"):
        t = om.tensor([1, 2], dtype)
        for found, expected in zip(f(t, 0.25), f.__wrapped__(t, 0.25), strict=True):
            assert (found.dtype, found.tolist()) == (expected.dtype, expected.tolist())
