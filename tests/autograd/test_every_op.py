"""Second derivatives of every built-in op. tests/test_conformance.py checks the first."""

import itertools

import numpy as np
import pytest

import opmill as om
from opmill import _ops
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.conformance.gradients import against_differences
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Derivative
from opmill_codegen.samples import Sampler, samples
from opmill_runtime import dtypes

OPS = {
    op.entry.name: op
    for op in check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
    if op.entry.grad is not Derivative.NONE and not op.entry.name.startswith("_")
}
# Their backward kernels have no gradients.
FIRST_ORDER_ONLY = {"cdist", "grid_sample", "pdist", "scaled_dot_product_attention"}


def calls(op):
    """Arguments of a few small calls, and the float64 arrays among them."""
    rng, sampler = np.random.default_rng(0), Sampler(op)

    def make(parameter, operand):
        is_float = operand.dtype.kind == dtypes.FLOATING
        values = rng.uniform(0.15, 0.85, operand.shape) if is_float else np.zeros(operand.shape)
        if op.entry.name == "scatter" and not is_float:  # which needs distinct indices
            values = np.arange(operand.size).reshape(operand.shape)
        array = np.asarray(values, operand.dtype.numpy)
        if array.dtype == np.float64 and not parameter.type.is_mutated:
            arrays.append(array)
        return array

    for sample in samples(op, 60)[::-1]:
        sample, arrays = sampler.retyped(sample.call, dtypes.float64), []
        if sample.plan and all(0 < np.prod(shape) <= 60 for shape, _, _ in sample.plan.results):
            args, kwargs = sample.call.bind(make)
            if arrays and max(array.size for array in arrays) <= 60 and not kwargs.get("inplace"):
                yield sample.call, args, kwargs, arrays


@pytest.mark.parametrize("name", OPS)
def test_a_second_derivative_is_right_or_raises(name):
    parameters = OPS[name].entry.signature.parameters
    for call, args, kwargs, arrays in itertools.islice(calls(OPS[name]), 3):

        def total(point, args=args, kwargs=kwargs, arrays=arrays):
            """Every array moves with `point`, so mixed derivatives count too."""
            moved = {id(x): point[at % 3] * x + point[2] * x * x for at, x in enumerate(arrays)}

            def given(value):
                if isinstance(value, list):
                    return list(map(given, value))
                return moved.get(id(value), np.copy(value) if type(value) is np.ndarray else value)

            om.manual_seed(0)
            pairs = zip(parameters, args, strict=False)
            positional = [False if p.name == "inplace" else given(x) for p, x in pairs]
            result = getattr(_ops, name)(*positional, **{k: given(x) for k, x in kwargs.items()})
            results = result if isinstance(result, tuple) else (result,)
            parts = [om.sum(om.sin(x)) for x in results if x.dtype == np.float64]
            return sum(parts, om.sum(point))

        point = np.array([0.9, 0.8, 0.1])
        try:
            total(point)
        except om.OpError:
            continue  # these values are outside its domain
        try:
            assert against_differences(om.grad(total), point) is None, str(call)
        except om.GradientError as error:
            assert name in FIRST_ORDER_ONLY, error
