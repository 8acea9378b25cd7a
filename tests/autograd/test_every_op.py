"""Second derivatives of every built-in op. tests/test_conformance.py checks the first."""

import functools

import numpy as np
import pytest

import opmill as om
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.conformance.gradients import TOLERANCE, compare_with_differences
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Derivative
from opmill_codegen.samples import Sampler, samples
from opmill_ops import _ops
from opmill_runtime import dtypes

OPS = {
    op.entry.name: op
    for op in check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
    if op.entry.grad is not Derivative.NONE and not op.entry.name.startswith("_")
}
# Their slope is 0 wherever they have one, so a second derivative of 0 is all there is to compare.
FLAT = {"ceil", "floor", "floor_divide", "round", "sign", "trunc"}
FLAT |= {
    "bernoulli",
    "cauchy",
    "exponential",
    "geometric",
    "log_normal",
    "normal__tensors",
    "uniform",
}
# These write to an input, or ask for a gradient that is not the function's.
TURNED_OFF = {"inplace": False, "max_norm": None, "padding_idx": None, "scale_grad_by_freq": False}
# Ways to fill indices, masks and counts. Each suits some ops and is out of range for others.
FILLS = [lambda n: np.arange(n)[::-1], lambda n: (np.arange(n) + 1) % 2, np.zeros]
FLAT_ON_REALS = {"angle", "sgn"}
SHIFTS = {"acosh": 1.5, "zeta": 1.5}  # into the domain
# They read one triangle, and their gradient is for steps that keep the matrix Hermitian.
HERMITIAN = {"linalg_cholesky", "linalg_cholesky_ex", "linalg_eigh", "linalg_eigvalsh"}
# The gradient takes the singular values that these drop as 0, so they must drop no others.
# Matrices of lower rank have a test of their own, below.
CUTOFFS = {("linalg_pinv__tolerances", "atol"), ("linalg_pinv__tolerances", "rtol")}
SIGNS = {("cosine_embedding_loss", "target")}  # which count only where they are 1 or -1
MOST_ELEMENTS = 60


def calls(op):
    """A few small calls, each with its arguments by name and the float64 arrays to move."""
    rng, sampler = np.random.default_rng(0), Sampler(op)
    formulas = op.entry.grad if isinstance(op.entry.grad, tuple) else ()
    targets = {name for formula in formulas for name in formula.targets}

    def make(parameter, operand):
        if (op.entry.name, parameter.name) in SIGNS:
            return np.resize([1.0, -1.0], operand.shape)
        if "_polynomial_" in op.entry.name and parameter.name == "n":
            return np.resize([3.0, 2.0, 4.0], operand.shape)  # a degree below 2 has no curvature
        if (op.entry.name, parameter.name) in CUTOFFS:
            return np.full(operand.shape, 1e-9)
        if operand.dtype.kind == dtypes.FLOATING:
            values = rng.uniform(0.15, 0.85, operand.shape) + SHIFTS.get(op.entry.name, 0)
        elif operand.dtype.kind == dtypes.COMPLEX:
            values = rng.uniform(0.15, 0.85, (*operand.shape, 2)) @ [1, 1j]
        else:
            values = fill(operand.size).reshape(operand.shape)
        if op.entry.name in HERMITIAN:
            values = values @ values.conj().swapaxes(-2, -1) + np.eye(operand.shape[-1])
        array = np.array(values, operand.dtype.numpy)
        is_constant = (formulas or parameter.type.is_mutated) and parameter.name not in targets
        if array.dtype in (np.float64, np.complex128) and not is_constant:
            arrays.append(array)
        return array

    for found in samples(op, 60)[::-1]:
        sample = sampler.retyped(found.call, dtypes.float64)
        if not sample.plan or op.entry.name in FLAT_ON_REALS:
            sample = sampler.retyped(found.call, dtypes.complex128)
        results = sample.plan.results if sample.plan else ()
        if not results or any(np.prod(shape) > MOST_ELEMENTS for shape, _, n in results if not n):
            continue
        for fill in FILLS:  # noqa: B007
            arrays = []
            args, kwargs = sample.call.bind(make)
            if arrays and max(array.size for array in arrays) <= MOST_ELEMENTS:
                yield sample.call, args, kwargs, arrays


def floating_results(name, args, kwargs, arrays, point):
    """Every array moves with `point`, so mixed derivatives count too."""
    moved = {id(x): point[at % 3] * x + point[2] * x * x for at, x in enumerate(arrays)}

    def given(parameter, value):
        if isinstance(value, list):
            return [given(parameter, item) for item in value]
        if type(value) is np.ndarray:
            return moved.get(id(value), value.copy())
        return TURNED_OFF.get(parameter, value)

    om.manual_seed(0)
    parameters = OPS[name].entry.signature.parameters
    positional = [given(p.name, x) for p, x in zip(parameters, args, strict=False)]
    result = getattr(_ops, name)(*positional, **{k: given(k, x) for k, x in kwargs.items()})
    results = result if isinstance(result, tuple) else (result,)
    if name == "linalg_eig":  # a loss must not depend on the phase of an eigenvector
        values, vectors = results
        results = values, vectors * om.conj(vectors[..., :1, :])
    results = [om.view_as_real(x) if x.dtype.kind == "c" else x for x in results]
    return [x for x in results if x.dtype == np.float64]


def total(name, args, kwargs, arrays, point):
    results = floating_results(name, args, kwargs, arrays, point)
    return sum([om.sum(om.sin(x + 0.5)) for x in results], om.sum(point))


@pytest.mark.parametrize("name", OPS)
def test_a_second_derivative_is_right(name):
    point, compared = np.array([0.9, 0.8, 0.1]), 0
    for call, *arguments in calls(OPS[name]):
        function = functools.partial(total, name, *arguments)
        try:
            function(point)
        except om.OpError:
            continue  # these values are outside its domain
        fault, slopes = compare_with_differences(om.grad(function), point)
        assert fault is None, str(call)
        compared += bool(slopes) if name in FLAT else any(abs(x) > 10 * TOLERANCE for x in slopes)
        if compared == 3:
            break
    assert compared, "no call had a second derivative to compare"


@pytest.mark.parametrize("name", OPS)
def test_a_pullback_can_be_transposed_at_a_zero_cotangent(name):
    point, step, compared = np.array([0.9, 0.8, 0.1]), np.array([0.3, -0.7, 0.5]), 0
    for call, *arguments in calls(OPS[name]):
        try:
            results, pullback = om.vjp(functools.partial(floating_results, name, *arguments), point)
        except om.OpError:
            continue  # these values are outside its domain
        if not any(x.size for x in results) or not all(np.isfinite(x).all() for x in results):
            continue

        def slope(cotangents, pullback=pullback):
            return om.sum(pullback(cotangents)[0] * step)

        tangents = om.grad(slope)([np.zeros(x.shape) for x in results])
        cotangents = [np.cos(np.arange(x.size)).reshape(x.shape) for x in results]
        found = sum(np.sum(x * y) for x, y in zip(tangents, cotangents, strict=True))
        assert found == pytest.approx(slope(cotangents), abs=1e-10, nan_ok=True), str(call)
        compared += 1
        if compared == 12:
            break
    assert compared, "no call had a result to compare"


@pytest.mark.parametrize("cutoff", ["atol", "rtol"])
def test_pinv_at_a_lower_rank(cutoff):
    def loss(a):
        inverse = om.linalg.pinv(a[:4] @ a[4:].T, **{cutoff: np.array(1e-6)})
        return om.sum(om.sin(inverse + 0.5))

    point = np.random.default_rng(0).normal(size=(7, 2))
    for function in (loss, om.grad(loss)):
        fault, slopes = compare_with_differences(function, point)
        assert (fault, len(slopes)) == (None, point.size)
