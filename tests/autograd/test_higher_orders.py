"""Derivatives of orders 1 to 4, at 0, at 1 and at large arguments."""

import itertools
import subprocess
import sys
from functools import partial
from pathlib import Path

import mpmath as mp
import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om
from opmill_codegen.catalogue import builtin_ops, read_builtin
from opmill_codegen.model import Derivative, Pointwise
from opmill_ops import _ops

ORDERS = range(1, 5)
POINTS = (0.0, 1.0, -1.0, 0.4, 2.5, 30.0, -30.0, 1000.0, -1000.0)
STEP = 2.0**-13


def along(function, direction):
    """The derivative of a function whose results each depend on one row of its argument."""
    gradient = om.grad(lambda x: function(x).sum())
    return lambda x: (gradient(x) * direction).reshape(len(x), -1).sum(1)


def sigmoid(x):
    return 1 / (1 + mp.exp(-x))


def softplus(x):
    return mp.log1p(mp.exp(x))


REAL = (0, 1, -1, 0.03, 0.2, 30, -30, 700, -700)
POSITIVE = (1, 0.4, 30, 1e8)
INSIDE = (0, 0.4, -0.9)
# Each op's reference, and points at which it is smooth.
EXACT = {
    **{name: (getattr(mp, name), REAL) for name in ("sin", "cos", "tan", "atan", "asinh")},
    **{name: (getattr(mp, name), REAL) for name in ("exp", "expm1", "sinh", "cosh", "tanh")},
    **{name: (getattr(mp, name), REAL) for name in ("erf", "erfc")},
    **{name: (getattr(mp, name), INSIDE) for name in ("asin", "acos", "atanh", "erfinv")},
    **{name: (getattr(mp, name), POSITIVE) for name in ("log", "log10", "sqrt")},
    "acosh": (mp.acosh, (1.5, 30, 1e8, 1e12)),
    "digamma": (mp.digamma, (*POSITIVE, -0.4)),
    "exp2": (lambda x: 2**x, REAL),
    "gelu": (lambda x: x * mp.ncdf(x), REAL),
    "lgamma": (lambda x: mp.log(abs(mp.gamma(x))), (*POSITIVE, -0.4)),
    "log1p": (mp.log1p, (0, *POSITIVE)),
    "log2": (lambda x: mp.log(x, 2), POSITIVE),
    "logit": (lambda x: mp.log(x / (1 - x)), (0.5, 0.01, 0.9)),
    "logsigmoid": (lambda x: -softplus(-x), REAL),
    "mish": (lambda x: x * mp.tanh(softplus(x)), (*REAL, 20)),
    "reciprocal": (lambda x: 1 / x, POSITIVE),
    "rsqrt": (lambda x: 1 / mp.sqrt(x), POSITIVE),
    "sigmoid": (sigmoid, REAL),
    "silu": (lambda x: x * sigmoid(x), REAL),
    "sinc": (mp.sincpi, (*REAL, 0.18)),
    "softplus": (softplus, (0, 1, -1, 15, 700, -700)),
    "square": (lambda x: x * x, REAL),
    "tanhshrink": (lambda x: x - mp.tanh(x), REAL),
}


def check_exactly(function, reference, points):
    with mp.workdps(40):
        series = [[float(d) for d in mp.diffs(reference, mp.mpf(x), 4)] for x in points]
    x = np.array(points, np.float64)[:, None]
    derivative = lambda x: function(x[:, 0])  # noqa: E731
    for order in ORDERS:
        derivative = along(derivative, 1.0)
        assert_allclose(derivative(x), [row[order] for row in series], 1e-8, 1e-11, err_msg=order)


@pytest.mark.parametrize("name", EXACT)
def test_against_mpmath(name):
    check_exactly(getattr(om, name), *EXACT[name])


@pytest.mark.parametrize("exponent", [0, 1, 2, 3, 4, 5, 4.5])
def test_powers_at_zero(exponent):
    function, factor = lambda x: x**exponent, 1
    for order in ORDERS:
        function, factor = om.grad(function), factor * (exponent - order + 1)
        assert function(np.array(0.0)) == (factor if order == exponent else 0)


def check_by_differences(function, points):
    """Each order, along a direction of its own, against differences of the order before.

    A point is left out from the order at which the slopes on its two sides differ. Gives how many
    were left at the end.
    """
    random = np.random.default_rng(0)
    is_smooth = np.ones(len(points), bool)
    with np.errstate(all="ignore"):
        for order in ORDERS:
            direction = random.uniform(0.5, 1, points.shape[1:])
            direction *= random.choice([-1, 1], direction.shape)
            near = {k: function(points + k * STEP * direction) for k in (-3, -2, -1, 1, 2, 3)}
            left, right = (
                (8 * near[2 * s] - 5 * near[s] - 3 * near[3 * s]) / (2 * s * STEP) for s in (-1, 1)
            )
            want = (8 * (near[1] - near[-1]) - (near[2] - near[-2])) / (12 * STEP)
            slack = 1e-5 * abs(want) + 1e-6 + 1e-10 * abs(near[1])
            is_smooth &= (abs(left - want) < slack) & (abs(right - want) < slack)
            is_smooth &= abs(function(points) - near[1]) <= 2 * STEP * abs(want) + slack
            function = along(function, direction)
            got = function(points)
            wrong = is_smooth & ~(abs(got - want) <= slack)
            assert not wrong.any(), (order, points[wrong], got[wrong], want[wrong])
    return is_smooth.sum()


def has_gradient(entry):
    return isinstance(entry.body, Pointwise) and entry.grad is not Derivative.NONE


POINTWISE = [
    entry
    for name in builtin_ops()
    if name[0] != "_" and name not in ("astype", "masked_fill", "where")
    for entry in read_builtin(name)
    if has_gradient(entry)
]
OPTIONS = {
    "add": [{"alpha": 1}, {"alpha": 0}, {"alpha": 2}],
    "div": [{}, {"rounding_mode": "floor"}],
    "gelu": [{}, {"approximate": "tanh"}],
    "logit": [{}, {"eps": 0.1}],
    "mvlgamma": [{"p": 1}, {"p": 3}],
    "softplus": [{}, {"beta": 2}],
    "threshold": [{"threshold": 0.5, "value": 2}],
}
# Values for a first argument that has no gradient.
CONSTANTS = {
    "igamma": (1.0, 2.5),
    "igammac": (1.0, 2.5),
    "polygamma": (0, 1, 2),
    "zeta": (2.0, 2.5),
}


def grid(arguments):
    return np.array(list(itertools.product(POINTS, repeat=arguments)))


def of_columns(op, **options):
    def function(x):
        result = op(*[x[:, at] for at in range(x.shape[1])], **options)
        if isinstance(result, tuple):
            result = sum(each for each in result if each.dtype.kind in "fc")
        return result.real + 2 * result.imag if result.dtype.kind == "c" else result

    return function


@pytest.mark.parametrize("entry", POINTWISE, ids=lambda entry: entry.name)
def test_every_pointwise_op(entry):
    op, points = getattr(_ops, entry.signature.name), grid(len(entry.signature.tensors))
    if entry.name == "copysign":  # whose kink and jump cancel along any line through (0, 0)
        points = points[1:]
    if entry.name in CONSTANTS:
        for constant in CONSTANTS[entry.name]:
            assert check_by_differences(of_columns(partial(op, constant)), grid(1))
        return
    for options in OPTIONS.get(entry.name, [{}]):
        assert check_by_differences(of_columns(op, **options), points)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: om.glu(x, 1)[:, 0],
        lambda x: om.prelu(x[None, :, 0], x[:, 1])[0],
        lambda x: om.where(x[:, 0] > 0.2, x[:, 0] * x[:, 1], x[:, 1] ** 3),
        lambda x: om.normalize(x, dim=1)[:, 1],
    ],
    ids=["glu", "prelu", "where", "normalize"],
)
def test_ops_that_are_built_on_them(function):
    assert check_by_differences(function, grid(2)) > 20


@pytest.mark.parametrize(
    "function",
    [
        *[partial(om.vector_norm, ord=p, dim=1) for p in (2, 4, 6)],
        *[partial(getattr(om, name), dim=1) for name in ("var", "std", "logsumexp")],
        *[lambda x, op=op: op(x, 1)[:, 2] for op in (om.softmax, om.log_softmax, om.cumprod)],
    ],
)
def test_reductions_among_zeros(function):
    points = np.array(list(itertools.product([0, 1, -0.4, 30], repeat=4)), np.float64)
    assert check_by_differences(function, points) > 200


@pytest.mark.parametrize("is_whole", [False, True])
def test_each_derivative_of_a_product_takes_out_a_factor(is_whole):
    points = np.array(list(itertools.product([0, 1, -0.4, 30], repeat=4)), np.float64)
    function = partial(om.prod, dim=1)
    if is_whole:
        points = np.array([[0.0, 0, 0, 0], [0, 3, 0, 0], [2, 0, 0, 3]])
        function = lambda x: om.stack([om.prod(row.reshape(2, 2)) for row in x])  # noqa: E731
    left = [0, 1, 2, 3]
    for axis in (2, 0, 3, 1):
        function = along(function, np.eye(4)[axis])
        left.remove(axis)
        assert_allclose(function(points), points[:, left].prod(1), 1e-13)


LABELS = np.array([1])


def pair(a, b):
    return om.stack([a, b], 1)


# Each takes arrays of one element.
LOSSES = {
    **{name: getattr(om, name) for name in ("smooth_l1_loss", "kl_div")},
    **{
        name: lambda x, y, w, name=name, **how: getattr(om, name)(x, y, weight=w, **how)
        for name in ("mse_loss", "l1_loss", "huber_loss", "binary_cross_entropy")
    },
    "kl_div of logs": partial(om.kl_div, log_target=True),
    "with_logits": om.binary_cross_entropy_with_logits,
    "pos_weight": lambda x, y, w, **how: om.binary_cross_entropy_with_logits(
        x, y, pos_weight=w, **how
    ),
    "nll_loss": lambda x, y, **how: om.nll_loss(pair(x, x * y), LABELS, **how) * y,
    "cross_entropy": lambda x, y, w, **how: om.cross_entropy(pair(x, y), LABELS, **how) * w,
    "label_smoothing": lambda x, y, **how: om.cross_entropy(
        pair(x, y), LABELS, label_smoothing=0.2, **how
    ),
    "soft labels": lambda x, y, w, **how: om.cross_entropy(pair(x, -x), pair(y, w), **how),
}
OF_TWO = ("smooth_l1_loss", "kl_div", "kl_div of logs", "nll_loss", "label_smoothing")
LOSS_POINTS = [
    *([0, 0, 0], [0, 1, 1], [0, 0.4, 0], [1, 0, 1], [1, 1, 0.5], [0.4, 0.3, 0], [0.4, 0.3, 2]),
    *([30, 1, 1], [-1000, 0.4, 1], [1000, 0, 1]),
]
# Its arguments are checked to be probabilities, so the differences must stay inside.
PROBABILITIES = [[0.5, 0.5, 0], [0.4, 0.3, 1], [0.9, 0.01, 30], [0.2, 0.99, 1000]]


@pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
@pytest.mark.parametrize("name", LOSSES)
def test_every_loss(name, reduction):
    points = np.array(PROBABILITIES if name == "binary_cross_entropy" else LOSS_POINTS, np.float64)
    loss = of_columns(LOSSES[name], reduction=reduction)
    rows = points[:, None, : 2 if name in OF_TWO else 3]
    assert sum(check_by_differences(lambda x: loss(x).reshape(1), row) for row in rows) >= 2


GUARDED = {
    "swiglu": "x / (1 + exp(-x)) * y",
    "guard": "0 if x == 0 else x * exp(y)",
    "reversed_guard": "sin(x) * y / (2 + cos(y)) if y != 0 else 0",
    "no_nan": "mul_no_nan(exp(x / 10), y) + xdivy(x, 2 + sin(y))",
    "split": "ldexp(mantissa(x + 0.1), exponent(x + 0.1)) * widening(y * y) + trunc_div(x, 7.3)",
    "entropy": "0 if x == 0 else x * log(x) * y",
}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    path = Path(tmp_path_factory.mktemp("guarded"), "guarded.yaml")
    path.write_text(
        "".join(
            f"- func: {name}(Tensor x, Tensor y) -> Tensor\n"
            "  shape: broadcast(x, y)\n"
            "  scalar_check: scalar(x, y)\n"
            "  empty: skip\n"
            "  dtype: promote(x, y) in floating\n"
            f"  pointwise: {program}\n"
            "  grad: auto\n"
            for name, program in GUARDED.items()
        )
    )
    return om.load(path)


@pytest.mark.parametrize("name", GUARDED)
def test_a_users_ops(guarded, name):
    assert check_by_differences(of_columns(getattr(guarded, name)), grid(2)) > 20


def test_swiglu_exactly(guarded):
    check_exactly(lambda x: guarded.swiglu(x, 1.0), lambda x: x * sigmoid(x), (0, 1, 1000, -1000))


def test_a_guard_still_hides_what_is_not_a_number(guarded):
    zero, infinity = np.array(0.0), np.array(np.inf)
    assert om.grad(guarded.entropy)(zero, 1.0) == 0
    assert om.grad(guarded.guard, (0, 1))(zero, infinity) == (0, 0)
    assert guarded.no_nan(infinity, zero) == np.inf
    assert om.grad(guarded.no_nan)(infinity, zero) == 0.5


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize(
    ("function", "third"),
    [(lambda x: x**3, 6), (om.sin, -1), (om.tanh, -2), (om.atan, -2), (om.sigmoid, -0.125)],
)
def test_third_derivatives_at_zero(function, third, dtype):
    got = om.grad(om.grad(om.grad(function)))(np.zeros((), dtype))
    assert (got.dtype, got) == (dtype, third)


@pytest.mark.parametrize(
    ("function", "point", "want"),
    [
        (
            lambda v: om.cross_entropy(om.stack([v[0], v[0] * 0, v[0] * 0]), np.array(1)) * v[1],
            [0, 0],
            1 / 3,
        ),
        (lambda v: om.addcmul(v[0], v[0], v[1]), [3, 0], 1),
        (lambda v: om.xlogy(v[1], v[0]), [4, 0], 0.25),
        (lambda v: om.normalize(v, dim=0)[1], [2, 0], -0.25),
        (lambda v: v[0] ** v[1], [4, 0], 0.25),
    ],
)
def test_mixed_partials_where_a_factor_is_zero(function, point, want):
    mixed = om.grad(lambda v: om.grad(function)(v)[0])(np.array(point, np.float64))
    assert_allclose(mixed[1], want, 1e-12)


def test_only_a_second_derivative_imports_the_generator():
    script = """if True:
        import sys, opmill as om
        om.grad(om.sin)(1.0)
        assert "opmill_codegen" not in sys.modules
        om.grad(om.grad(om.sin))(1.0)
        parts = {name.split(".")[1] for name in sys.modules if name.startswith("opmill_codegen.")}
        assert parts == {"ir", "passes"}, parts
    """
    subprocess.run([sys.executable, "-c", script], check=True)
