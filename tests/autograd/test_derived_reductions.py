"""`grad: auto` on `reduce` bodies."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om
from opmill_codegen.conformance.gradients import against_differences
from opmill_codegen.lint.check import check_schema

SCHEMA = Path(__file__).with_name("reductions.yaml")
X = np.random.default_rng(0).uniform(0.2, 1.9, (2, 3, 2))


@pytest.fixture(scope="module")
def ops():
    return om.load(SCHEMA)


def check_three_orders(function, point):
    for _ in range(3):
        assert against_differences(function, point) is None
        function = om.grad(lambda x, inner=function: om.sin(inner(x)).sum())


@pytest.mark.parametrize(("dim", "keepdim"), [(None, False), (1, False), ((0, 2), True)])
@pytest.mark.parametrize("name", ["rms", "product", "span", "soft_max", "spread"])
def test_against_finite_differences(ops, name, dim, keepdim):
    def function(x):
        result = getattr(ops, name)(x, dim, keepdim)
        return result.width * result.top if name == "span" else result

    check_three_orders(function, X)
    assert against_differences(lambda x: function(x.reshape(1, 1, 1)), np.array(0.7)) is None


@pytest.mark.parametrize("dim", [None, 0, -1])
def test_broadcast_and_absent_tensors(ops, dim):
    check_three_orders(lambda x: ops.average(x - 1, None, dim, lift=0.3), X)
    check_three_orders(lambda x: ops.average(x[0, :, :1], x[:, :1], dim), X)


def test_no_axes(ops):
    for name in ("rms", "product", "soft_max"):
        assert om.grad(getattr(ops, name))(np.array(2.0)) == pytest.approx(1)


def test_a_product_with_zeros(ops):
    assert om.grad(ops.product)(np.array([2.0, 0, 3])).tolist() == [0, 6, 0]
    function = ops.product
    for at in range(3):
        function = lambda x, inner=function, at=at: om.grad(inner)(x)[at]  # noqa: E731
    assert function(np.array([0.0, 0, 0, 5])) == 5


def test_ties_share_and_the_rest_leak_nothing(ops):
    assert om.grad(lambda x: ops.span(x).top)(np.array([3.0, 1, 3])).tolist() == [0.5, 0, 0.5]
    assert om.grad(ops.soft_max)(np.array([-np.inf, 1e3, 1e3])).tolist() == [0, 0.5, 0.5]


@pytest.mark.parametrize(("dtype", "size"), [("float16", 6e4), ("float32", 1e30)])
def test_a_sum_beyond_the_range_of_its_dtype(ops, dtype, size):
    gradient = om.grad(ops.rms)(np.full(4, size, dtype))
    assert gradient.dtype == dtype
    assert_allclose(gradient, 0.25, 1e-3)


def test_many_blocks(ops):
    x = np.random.default_rng(1).normal(size=(3, 5000))
    gradient = om.grad(lambda x: ops.spread(x, 1).sum())(x)
    assert_allclose(gradient, 2 * (x - x.mean(1, keepdims=True)) / 5000, atol=1e-15)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("combine: b * a", "combine: hypot(a, b)", "cannot differentiate this `combine`"),
        ("sum(input > 0)", "first(input > 0)", "a position from `first`"),
    ],
)
def test_what_cannot_be_differentiated_is_a_finding(tmp_path, old, new, message):
    path = tmp_path / "mistake.yaml"
    path.write_text(SCHEMA.read_text().replace(old, new))
    (finding,) = check_schema(path, False, search=False).findings
    assert message in finding.message
