"""What the tape saves, how long it keeps it, and writes between the two passes."""

import gc
import tracemalloc
import weakref

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opmill as om


def memory_of(tensor):
    return weakref.ref(tensor.detach().numpy().base)


@pytest.mark.parametrize("size", [3, 100_000])
def test_writes_to_plain_arrays_do_not_reach_the_gradient(size):
    x, constant = np.full(size, 2.0), np.full(size, 3.0)
    spread = np.broadcast_to(constant, (2, size))
    _, pullback = om.vjp(lambda a: a * a[::-1] * constant + (a * spread).sum(0), x)
    x[:] = constant[:] = 0
    assert_array_equal(pullback(np.ones(size))[0], np.full(size, 18.0))


@pytest.mark.parametrize("size", [3, 100_000])
def test_a_buffer_may_be_reused_between_calls(size):
    def total(x):
        buffer, result = np.empty(size), 0
        for value in (1, 1, 5):
            buffer[:] = value
            result = result + (x * buffer).sum()
        return result

    assert_array_equal(om.grad(total)(np.ones(size)), np.full(size, 7.0))


def test_indices_are_saved_too():
    index = np.array([0, 0])
    _, pullback = om.vjp(lambda x: x[index], np.ones(2))
    index[:] = 1
    assert pullback(np.ones(2))[0].tolist() == [2, 0]


def test_a_result_that_the_pullback_reads_is_read_only():
    assert not om.vjp(om.exp, np.ones(3))[0].flags.writeable
    assert om.vjp(om.neg, np.ones(3))[0].flags.writeable
    assert not om.tensor([1.0]).numpy().flags.writeable


@pytest.mark.parametrize(
    "write",
    [
        lambda w: w.sub_(1),
        lambda w: w.detach().T.zero_(),
        lambda w: w.__setitem__([0], 5),
        lambda w: om.exp(np.ones(2), out=w[:]),
        lambda w: om.relu(w, inplace=True),
        lambda w: om.batch_norm(np.eye(2), w, np.ones(2), training=True),
    ],
)
def test_a_write_to_a_saved_tensor_is_detected(write):
    w = om.tensor(np.ones(2), requires_grad=True)
    loss, unaffected = (w * w).sum(), (w * 3).sum()
    with om.no_grad():
        write(w)
    with pytest.raises(om.GradientError, match=r"mul: .* written to"):
        loss.backward()
    unaffected.backward()
    assert w.grad.tolist() == [3, 3]


def test_an_argument_that_is_not_written_on_this_call_is_left_alone():
    table = om.tensor(np.ones((2, 2)), requires_grad=True)
    loss = (table * table).sum() + om.embedding(np.array([1]), table).sum()
    loss.backward()
    assert table.grad.tolist() == [[2, 2], [3, 3]]


def test_only_what_a_formula_reads_is_saved_and_it_is_freed():
    gc.disable()
    try:
        x = om.tensor(np.ones(3), requires_grad=True)
        scaled = x * 2
        grown = (scaled + 1).exp()
        unread, saved, loss = memory_of(scaled), memory_of(grown), grown.sum() + scaled.sum()
        del scaled, grown
        assert unread() is None and saved() is not None
        loss.backward(retain_graph=True)
        assert saved() is not None
        loss.backward()
        assert saved() is None
        with pytest.raises(om.GradientError, match="retain_graph"):
            loss.backward()
        grown = x.exp()
        saved = memory_of(grown)
        del grown
        assert saved() is None
    finally:
        gc.enable()


def test_a_constant_in_a_loop_is_held_once():
    constant, x = np.ones(100_000), om.tensor(np.ones(()), requires_grad=True)
    om.empty_cache()
    tracemalloc.start()
    try:
        total = sum((x * constant).sum() for _ in range(20))
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert total.requires_grad and held < 5 * constant.nbytes


def test_a_graph_100_000_ops_deep():
    def chain(x):
        for _ in range(50_000):
            x = x * 1.0 + 1.0
        return x

    out, pullback = om.vjp(chain, np.zeros(()))
    assert (out, pullback(2.0)) == (50_000, (2,))
    del pullback


def test_plans_that_share_a_rule_keep_their_own_shapes_and_empty_cases():
    weight = om.tensor(np.ones((2, 3)), requires_grad=True)
    rows = [om.tensor(np.ones((size, 3)), requires_grad=True) for size in (4, 0, 1, 5)]
    losses = [om.relu(om.linear(x, weight)).sum() for x in rows]
    for x, loss in zip(rows, losses, strict=True):
        weight.grad = None
        loss.backward()
        assert weight.grad.tolist() == [[len(x)] * 3] * 2
        assert x.grad.tolist() == [[2] * 3] * len(x)


def test_an_unrecorded_write_to_out_gives_that_tensor_and_is_noticed():
    weight = om.tensor([1.0, 2.0], requires_grad=True)
    loss = (weight * weight).sum()
    with pytest.raises(om.GradientError, match="cannot be recorded"):
        om.neg(np.ones(2, "f4"), out=weight)
    with om.no_grad():
        with pytest.raises(om.ShapeError):
            om.neg(np.ones(3, "f4"), out=weight)
        assert om.sub(weight, om.flip(weight, (0,)), out=weight) is weight
    assert weight.tolist() == [-1, 1]
    with pytest.raises(om.GradientError):
        loss.backward()
