"""Recorded writes to tensors large enough to be written in place."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om
from opmill_codegen.conformance.gradients import against_differences
from opmill_ops import _ops

X = np.random.default_rng(0).uniform(0.5, 1, (4, 5))
START = np.random.default_rng(1).uniform(0.5, 1, (40, 5, 4)).transpose(0, 2, 1)


def by_rows(h, w, t):
    h[t + 1] = (h[t] * w).tanh()


def by_columns(h, w, t):
    h[:, t % 4] = (h[:, t % 4 - 1] * w[0]).sin()


def by_update(h, w, t):
    h[t // 2] *= w * h[-1]


def by_the_whole(h, w, t):
    h[t] = (h * w).mean(0) * h[t - 1]


def by_a_reversed_view(h, w, t):
    h[::-1][t] = (h[::-1, ::-1] * w).sin().mean(0)


def by_points(h, w, t):
    h[[t + 1, -1], ..., [0, 2]] = (h[t] * w).T[:2]


def by_repeated_points(h, w, t):
    h[[t + 1, t + 2, t + 1 - len(h)]] = h[t : t + 3] * w


def by_a_mask(h, w, t):
    h[np.arange(len(h)) == t + 1] = h[t] * w


STEPS = [by_rows, by_update, by_the_whole, by_points, by_repeated_points, by_a_mask]


@pytest.mark.parametrize("step", [*STEPS, by_columns, by_a_reversed_view])
def test_a_recurrence_in_a_buffer(step):
    def run(w):
        w = om.tensor(w)
        h = om.tensor(START) * w
        for t in range(14):
            step(h, w, t)
        return h.sin().sum()

    def on_arrays(function):
        return lambda w: np.array(function(w)) if type(w) is np.ndarray else function(w)

    assert om.value_and_grad(run)(X)[0] == run(om.tensor(X)).item()
    assert against_differences(on_arrays(run), X) is None
    assert against_differences(om.grad(run), X) is None
    _, pullback = om.vjp(run, X)
    assert_array_equal(pullback(1.0), pullback(1.0))


@pytest.mark.parametrize("step", STEPS)
def test_a_loop_keeps_no_copy_for_each_write(step, monkeypatch):
    w = om.tensor(np.full((4, 128), 0.5, np.float32), requires_grad=True)
    h = om.tensor(np.ones((503, 4, 128), np.float32))  # 1 MB
    if step is by_points:
        w, h = w[:, :4], om.tensor(np.ones((16_000, 4, 4), np.float32))
    copies, astype = [], _ops.astype

    def counted(value, *args, **kwargs):
        copies.append(np.size(value) == h.numel())
        return astype(value, *args, **kwargs)

    monkeypatch.setattr(_ops, "astype", counted)
    om.empty_cache()
    tracemalloc.start()
    try:
        for t in range(200):
            step(h, w, t)
        h.sum().backward()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 15e6
    assert 0 < sum(copies) < 10 or step is by_the_whole  # whose ops read it all anyway


def test_a_buffer_that_outlives_its_graphs_does_not_grow():
    w = om.tensor(1.0, requires_grad=True)
    counts = om.tensor(np.zeros((100, 100), np.int32))
    tracemalloc.start()
    try:
        for t in range(1000):
            counts[t % 100] = w * t
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 5 * counts.numel() * 4 and counts[-1, 0].item() == 999


def test_live_subscripts_follow_writes_in_place():
    w = om.tensor(X, requires_grad=True)
    h = om.tensor(START)
    rows, column = list(h), h[:, 0]
    for t in range(5):
        rows[t + 1] += rows[t] * w
    expected = START.copy()
    for t in range(5):
        expected[t + 1] += expected[t] * X
    assert_allclose(om.stack(rows).detach(), expected)
    column.sum().backward(retain_graph=True)
    by_column, w.grad = w.grad, None
    om.stack(rows)[:, 0].sum().backward()
    assert_allclose(by_column, w.grad)
    assert (by_column[0].numpy() > 1).all()


def test_a_refused_write_changes_nothing():
    w = om.tensor(X, requires_grad=True)
    h = om.tensor(START)
    h[0] = w
    before = h.tolist()
    for key, value in (
        (1, w[:3]),
        ([1, 41], w),
        ([1, 40], w),
        ([1, 1], w[:3]),
        (([1, 2], [1, 2, 3]), w[0]),
    ):
        with pytest.raises(om.OpError):
            h[key] = value
    h.sum().backward()
    assert h.tolist() == before and (w.grad.numpy() == 1).all()


def test_a_write_does_not_reach_a_primal_or_a_result_of_vjp():
    w = om.tensor(X, requires_grad=True)
    h = om.tensor(START)
    h[0] = w

    def function(x):
        h[1] = 0
        return x * 1

    before = h.tolist()
    assert om.vjp(function, h)[0].tolist() == before
    result, before = om.vjp(lambda x: h, X)[0], h.tolist()
    h[2] = 0
    assert result.tolist() == before
