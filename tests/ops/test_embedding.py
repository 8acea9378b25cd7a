"""Embeddings: what is left out, and tables that are not stored in the type of the arithmetic."""

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
def test_padding_reaches_nothing(mode):
    table, index = np.array([[np.nan], [2.0], [4.0]]), np.array([[0, 1, 2], [0, 0, 0]])
    got, pullback = om.vjp(lambda w: om.embedding_bag(index, w, mode=mode, padding_idx=0), table)
    assert got.tolist() == [[{"sum": 6, "mean": 3, "max": 4}[mode]], [0]]
    want = {"sum": [0, 1, 1], "mean": [0, 0.5, 0.5], "max": [0, 0, 1]}[mode]
    assert pullback(np.array([[1], [np.nan]]))[0].ravel().tolist() == want


def test_the_padding_row_has_no_second_derivative():
    index, table = np.array([0, 1]), np.ones((2, 1))

    def gradient(cotangent):
        return om.vjp(lambda w: om.embedding(index, w, padding_idx=0), table)[1](cotangent)[0]

    assert om.vjp(gradient, table)[1](np.array([[np.nan], [3]]))[0].tolist() == [[0], [3]]


@pytest.mark.parametrize("junk", [np.nan, np.inf])
def test_a_weight_of_zero_leaves_its_row_out(junk):
    table, index = np.array([[junk], [2.0]]), np.array([[0, 1], [0, 0]])
    weights = np.array([[0, 3.0], [0, 0]])
    got, pullback = om.vjp(
        lambda w: om.embedding_bag(index, w, mode="sum", per_sample_weights=weights), table
    )
    assert got.tolist() == [[6], [0]]
    assert pullback(np.array([[1], [junk]]))[0].tolist() == [[0], [3]]


def test_a_weight_of_zero_keeps_its_second_derivative():
    def for_table(weights):
        index, options = np.array([[1]]), {"mode": "sum", "per_sample_weights": weights}
        return om.grad(lambda w: om.embedding_bag(index, w, **options).sum())(np.ones((2, 3))).sum()

    assert om.grad(for_table)(np.zeros((1, 1))).tolist() == [[3]]


def test_positions_after_the_last_offset_reach_nothing():
    options = {"mode": "sum", "include_last_offset": True}
    _, pullback = om.vjp(
        lambda w: om.embedding_bag(np.arange(2), w, np.arange(2), **options), np.ones((2, 1))
    )
    assert pullback(np.array([[np.inf]]))[0].tolist() == [[np.inf], [0]]


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
@pytest.mark.parametrize("bags", [3, 3000])
@pytest.mark.parametrize(("dtype", "order"), [("f2", "C"), ("f2", "F"), (">f4", "C"), ("f4", "F")])
def test_tables_of_any_format(dtype, order, bags, mode):
    plain, index = RNG.integers(-9, 9, (200, 70)).astype("f4"), RNG.integers(0, 200, (bags, 4))
    results = []
    for table in (plain, plain.astype(dtype, order)):
        got, pullback = om.vjp(lambda w: om.embedding_bag(index, w, mode=mode), table)
        results.append((got, *pullback(np.sign(got))))
    np.testing.assert_array_equal(results[0][0], getattr(plain[index], mode)(1))
    for want, got in zip(*results, strict=True):
        np.testing.assert_array_equal(got, want)
    want = om.embedding(index, plain, max_norm=40.0)
    np.testing.assert_allclose(np.linalg.norm(want, axis=-1).max(), 40, 1e-6)
    np.testing.assert_array_equal(om.embedding(index, table, max_norm=40.0), want.astype(dtype))
    np.testing.assert_array_equal(table, plain.astype(dtype))


@pytest.mark.parametrize("op", [om.embedding, om.embedding_bag])
def test_a_half_table_is_not_converted_whole(op, peak_megabytes):
    table, index = np.ones((100_000, 256), np.float16), np.arange(40).reshape(4, 10)  # 49 MB
    assert peak_megabytes(lambda: op(index, table)) < 5
    assert peak_megabytes(lambda: op(index, table, max_norm=1.0)) < 5
    got, pullback = om.vjp(lambda w: op(index, w), table)
    assert peak_megabytes(lambda: pullback(got)) < 60


@pytest.mark.parametrize("mode", ["sum", "max"])
def test_a_bags_gradient_does_not_make_its_rows(mode, peak_megabytes):
    table, index = np.ones((100, 256), np.float32), RNG.integers(0, 100, (100, 1000))
    gradient = om.grad(lambda w: om.embedding_bag(index, w, mode=mode).sum())
    assert peak_megabytes(lambda: gradient(table)) < 20  # the rows would take 98


@pytest.mark.parametrize("mode", ["sum", "max"])
def test_max_norm_on_a_leaf(mode):
    table = om.tensor([[3.0, 4.0], [6.0, 8.0]], requires_grad=True)
    om.embedding_bag(np.array([[0]]), table, max_norm=1.0, mode=mode).sum().backward()
    np.testing.assert_allclose(table.tolist(), [[0.6, 0.8], [6, 8]], 1e-6)
    assert table.grad.tolist() == [[1, 1], [0, 0]]
