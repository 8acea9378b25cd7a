"""Recorded writes to memory that reshaped, transposed and detached Tensors show."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om

X = np.linspace(0.5, 2, 12).reshape(3, 4)
VIEWS = {
    "reshape": lambda h: h.reshape(2, 6),
    "transpose": lambda h: h.T,
    "chunk": lambda h: h.chunk(2, 1)[1],
    "diagonal of a subscript": lambda h: h[1:].diagonal(),
}


@pytest.mark.parametrize("writes_view", [False, True])
@pytest.mark.parametrize("name", VIEWS)
def test_a_write_reaches_every_view(name, writes_view):
    def loss(x):
        h = x.sin()
        before, view, row, wide = h * h, VIEWS[name](h), h[1], h.expand(2, 3, 4)
        target = view if writes_view else h
        target *= x.sum()
        target[0] = x[2, 2] ** 2
        assert np.array_equal(VIEWS[name](h).detach(), view.detach())
        return sum([(y**3).sum() for y in (before, h, view, row, wide)])

    def slope(function, direction):
        ahead, behind = [function(om.tensor(X + step * direction)) for step in (1e-6, -1e-6)]
        return np.asarray((ahead - behind) / 2e-6)

    def gradient(x):
        loss(x.requires_grad_()).backward()
        return x.grad

    direction, x = np.cos(X * 7), om.tensor(X, requires_grad=True)
    loss(x).backward(create_graph=True)
    first, x.grad = (x.grad * direction).sum(), None
    first.backward()
    assert_allclose(first.item(), slope(loss, direction), 1e-6)
    assert_allclose(x.grad, slope(gradient, direction), 1e-5)


def test_a_write_through_data_changes_values_and_no_history():
    w, other = om.tensor(X, requires_grad=True), om.tensor(X, requires_grad=True)
    w.data.mul_(0.5)
    loss = (w * w).sum()
    w.data.add_(other, alpha=2)
    w.data[0] = other[1]
    assert w.is_leaf
    assert_allclose(w.detach(), [X[1], *2.5 * X[1:]])
    (loss + w.sum()).backward()
    assert other.grad is None
    assert_allclose(w.grad, X + 1)


def test_a_buffer_that_is_filled_through_its_views_gets_their_history():
    x, buffer = om.tensor(X, requires_grad=True), om.tensor(np.zeros((3, 8)))
    seen, (left, right) = buffer.detach(), buffer.chunk(2, 1)
    left.copy_(x * 2)
    right += x
    buffer.sum().backward()
    assert (x.grad == 3).all() and not seen.requires_grad
    assert_allclose(seen, np.hstack([2 * X, X]))


def test_a_view_from_under_no_grad_is_refused():
    h = om.tensor(X, requires_grad=True) * 2
    with om.no_grad():
        view = h.T
    with pytest.raises(om.GradientError, match="no_grad"):
        view[0] = h[:, 1] * 2
