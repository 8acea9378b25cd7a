"""Gradients that a schema declares: a user's library, and the table behind `grad: auto`."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om
from opmill_codegen.conformance.gradients import against_differences
from opmill_codegen.ir.functions import FUNCTIONS
from opmill_codegen.passes.derivatives import DERIVATIVES

X = np.random.default_rng(0).uniform(0.2, 0.9, (2, 3))


@pytest.fixture(scope="module")
def custom():
    return om.load(Path(__file__).with_name("custom.yaml"))


def check_two_orders(function, point):
    assert against_differences(function, point) is None
    assert against_differences(om.grad(lambda x: (function(x) ** 2).sum()), point) is None


def slopes(function, *points):
    out, pullback = om.vjp(function, *map(np.float32, points))
    return [gradient.tolist() for gradient in pullback(np.ones_like(out))]


def test_every_element_function_has_a_derivative():
    for name, function in FUNCTIONS.items():
        assert function.is_predicate or len(DERIVATIVES[name]) == function.arity


@pytest.mark.parametrize(
    "name",
    [
        *(
            "abs",
            "acos",
            "asin",
            "asinh",
            "atan",
            "atanh",
            "cos",
            "cosh",
        ),
        *(
            "digamma",
            "elu",
            "erf",
            "erfc",
            "erfinv",
            "exp",
            "exp2",
            "expm1",
        ),
        *(
            "gelu",
            "lgamma",
            "log",
            "log10",
            "log1p",
            "log2",
            "logsigmoid",
            "mish",
        ),
        *(
            "reciprocal",
            "rsqrt",
            "sigmoid",
            "silu",
            "sin",
            "sinh",
            "softplus",
            "sqrt",
        ),
        *(
            "tan",
            "tanh",
        ),
    ],
)
def test_unary_ops_to_second_order(name):
    check_two_orders(getattr(om, name), X)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "atan2",
            "div",
            "fmod",
            "logaddexp",
            "maximum",
            "mul",
            "pow",
            "remainder",
        ),
        *("xlogy",),
    ],
)
def test_binary_ops_to_second_order(name):
    check_two_orders(lambda x: getattr(om, name)(x, x[::-1, :1] * 1.3), X)


def test_ties_and_kinks():
    assert slopes(om.maximum, [1, 2, 3], [2, 2, 2]) == [[0, 0.5, 1], [1, 0.5, 0]]
    assert slopes(om.abs, [-1, 0, 1]) == [[-1, 0, 1]]
    assert slopes(om.relu, [-1, 0, 1]) == [[0, 0, 1]]
    assert slopes(om.pow, [0, 0], [0, 2]) == [[0, 0], [0, 0]]


def test_zeros_absorb_what_overflows_or_is_not_selected(custom):
    assert slopes(custom.swiglu, [-100, -1e30, 100], 1)[0] == [0, 0, 1]
    assert slopes(lambda x: custom.blend(x).mixed, [-1, 0, 4]) == [[0, 0, 0.25]]
    assert om.grad(om.grad(om.elu))(1000.0) == 0


@pytest.mark.parametrize("mode", ["root", "log"])
@pytest.mark.parametrize("floor", [None, 0.5])
@pytest.mark.parametrize("weighted", [False, True])
def test_optional_arguments_and_several_results(custom, mode, floor, weighted):
    def blend(x):
        mixed, wave, positive = custom.blend(x, x[0] * 2 if weighted else None, mode, floor)
        assert not getattr(positive, "requires_grad", False)
        return mixed * wave

    check_two_orders(blend, X)
    check_two_orders(lambda x: custom.blend(x, None, mode, floor).wave, X)


@pytest.mark.parametrize("dim", [None, 0, -1, (0, 1)])
@pytest.mark.parametrize("keepdim", [False, True])
def test_a_formula_under_reduce(custom, dim, keepdim):
    for p in (2, 3):
        check_two_orders(lambda x, p=p: custom.power_sum(x, dim, keepdim, p), X)


@pytest.mark.parametrize("point", [X, np.array(0.5), np.ones((0, 3))])
def test_a_composite_is_followed(custom, point):
    check_two_orders(custom.spread, point)


def test_a_parameter_may_be_called_grad(custom):
    check_two_orders(lambda x: custom.scaled(x, x[::-1]) * custom.shifted(x * x, x[::-1]), X)


def test_a_second_derivative_that_does_not_exist_raises(custom):
    assert_allclose(om.grad(custom.once)(3.0), 6)
    with pytest.raises(om.GradientError, match="opaque"):
        om.grad(om.grad(custom.once))(3.0)


def test_the_check_finds_a_wrong_gradient():
    def wrong(x):
        return x * om.detach(x)

    assert "finite differences give" in against_differences(wrong, X)
