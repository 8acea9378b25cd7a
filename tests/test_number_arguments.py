"""Every number-like parameter of every public op, at the edges of the call's dtype.

The result is the one that a wider dtype gives, or the number does not fit and is refused. Each
edge follows its neighbour, so a plan that wrongly serves both is found too.
"""

import functools
import itertools
import math

import ml_dtypes
import numpy as np
import pytest

import opmill as om
from opmill import _ops
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.lint.check import check_schema
from opmill_codegen.samples import Call, samples
from opmill_codegen.samples.call import tensor
from opmill_runtime import dtypes
from opmill_runtime.errors import RuleError
from opmill_runtime.operand import Operand
from opmill_runtime.plan import evaluate

OPS = check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
NUMERIC = [dtype for dtype in dtypes.ALL if dtype.kind != dtypes.BOOL]
MOST_ELEMENTS = 2000
UNSPECIFIED = {"empty", "empty_like"}
RANDOM = {"randint__below", "randint__between", "randperm", "dropout", "scaled_dot_product_attention"}
# Their numbers are operands of integer arithmetic, which wraps as it does for arrays.
MODULAR = {
    *("add", "sub", "mul", "addcmul", "index_add", "scatter_add", "multiply", "sum", "prod"),
    *("addmv", "addmm", "baddbmm", "linear", "tensordot__count"),
    *("bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_left_shift", "bitwise_right_shift"),
    *("div", "floor_divide", "fmod", "remainder", "pow", "gcd", "lcm"),
}
# The dtype is part of what they mean: bin edges and 1 - eps are rounded to it, and it must hold
# every integer of a random range.
OWN_DTYPE = {"histc", "histogram__count", "logit", "randint__below", "randint__between", "randperm"}


def is_floating(dtype):
    return np.dtype(dtype).kind in "fV"


def edges(dtype):
    """Python numbers at each end of a dtype's range, each just inside and then just outside."""
    if is_floating(dtype):
        info = ml_dtypes.finfo(dtype)
        top, below = float(info.max), float(np.nextafter(info.max, info.dtype.type(0)))
        sizes = [below, top, top + (top - below) / 4, top + (top - below) / 2, math.inf]
        sizes += [int(size) for size in sizes if size < 2**63] + [float(info.smallest_subnormal)]
        return [sign * size for sign in (1, -1) for size in sizes]
    low, high = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    whole = [high - 1, high, high + 1, low + 1, low, low - 1]
    return [n for n in whole if -(2**63) <= n < 2**63] + [*map(float, whole), high + 0.5, low - 0.5]


def fits(number, dtype):
    if is_floating(dtype):
        return math.isinf(number) or abs(number) <= float(ml_dtypes.finfo(dtype).max)
    return np.iinfo(dtype).min <= number <= np.iinfo(dtype).max


def attempt(function, *args, **kwargs):
    """A list of results, or None for a refusal."""
    try:
        found = function(*args, **kwargs)
    except RuleError:
        raise
    except om.OpError:
        return None
    return list(found) if isinstance(found, tuple) else [found]


class Trial:
    """A valid call of an op, to be made in any dtype and with any value for one parameter."""

    def __init__(self, op, call, at):
        self.name, self.call, self.at = op.entry.name, call, at
        self.parameter = call.signature.parameters[at]
        self.indices = {o.name for o in op.entry.dtype.operands if "float32" not in o.accepted}

    def arguments(self, value, dtype):
        def retyped(parameter, arg):
            if type(arg) is tuple:
                return tuple([retyped(parameter, item) for item in arg])
            if type(arg) is Operand and parameter.name not in self.indices:
                return tensor(arg.shape, dtype)
            return dtype if parameter.type.base == "ScalarType" else arg

        args = list(map(retyped, self.call.signature.parameters, self.call.args))
        args[self.at] = value
        return tuple(args)

    def is_small(self, number, dtype):
        """Whether the call is refused or has small results: a number may be a size."""
        planner = _ops.om_library.ops[self.name].planner
        try:
            results = evaluate(self.name, planner, self.arguments(number, dtype)).results
        except om.OpError:
            return True
        sizes = [abs(number) if counted else math.prod(shape) for shape, _, counted in results]
        return max([len(sizes), *sizes]) <= MOST_ELEMENTS

    def run(self, value, dtype):
        def make(parameter, operand):
            is_index = parameter.name in self.indices and operand.dtype.kind == dtypes.INTEGER
            return elements(operand.shape, operand.dtype, is_index).copy()

        args, kwargs = Call(self.call.signature, self.arguments(value, dtype)).bind(make)
        if self.name in RANDOM:
            om.manual_seed(0)
        return attempt(getattr(_ops, self.name), *args, **kwargs)


@functools.cache
def elements(shape, dtype, is_index):
    return np.resize([0] if is_index else [1, 2, 0, 3], shape).astype(dtype.numpy)


def modes(call):
    return tuple([arg for arg in call.args if isinstance(arg, str)])


def trials(op, calls, at, dtype):
    """The largest call that works with an ordinary number, for each choice of the op's modes."""
    seen = set()
    for call in reversed(calls):
        trial, given = Trial(op, call, at), call.args[at]
        ordinary = given if type(given) in (int, float) else 1
        if modes(call) not in seen and trial.run(ordinary, dtype):
            seen.add(modes(call))
            yield trial


def agree(found, wide, is_modular):
    """Whether a result is the wide one, to rounding. Integers may wrap only in modular ops."""
    if found.shape != wide.shape:
        return False
    if not is_floating(found.dtype):
        return bool((found == (wide.astype(found.dtype) if is_modular else wide)).all())
    info = ml_dtypes.finfo(found.dtype)
    top, slack = float(info.max), 16 * float(info.eps)
    found, wide = (np.clip(x.astype(float), -top, top) for x in (found, wide))
    return np.allclose(found, wide, slack, slack, equal_nan=True)


def roundings(number, dtype):
    """A float may first be rounded to the dtype of the call, or to float32, which stands for it."""
    if isinstance(number, float) or dtype.kind == dtypes.FLOATING:
        yield float(np.float32(number))
    if dtype.kind == dtypes.FLOATING:
        yield float(np.array(number).astype(dtype.numpy))


def wider(trial, dtype):
    if trial.name in OWN_DTYPE:
        return dtype
    return dtypes.float64 if dtype.kind == dtypes.FLOATING else dtypes.int64


def fault(trial, number, dtype):
    def run_wide(reading):
        if not trial.parameter.type.is_tensor:
            return trial.run(reading, wider(trial, dtype))
        own = dtype.numpy if trial.name in OWN_DTYPE else None
        return trial.run(np.array(reading, own), wider(trial, dtype))

    found, wide = trial.run(number, dtype), run_wide(number)
    if wide is None:
        return None
    if found is None:
        is_negative_power = trial.name == "pow" and number < 0  # refused only where a rule sees it
        is_due = fits(number, dtype.numpy) and not is_negative_power
        return f"is refused, but is {wide}" if is_due else None
    is_modular = not MODULAR.isdisjoint([trial.name, *modes(trial.call)])
    for wanted in itertools.chain([wide], filter(None, map(run_wide, roundings(number, dtype)))):
        if all([agree(a, b, is_modular) for a, b in zip(found, wanted, strict=True)]):
            return None
    return f"gives {found}, not {wide}"


def faults(op):
    calls = [sample.call for sample in samples(op, accepted=40) if sample.has_work]
    for at, parameter in enumerate(op.entry.signature.parameters):
        type_ = parameter.type
        if type_.base not in ("Tensor", "Scalar", "float", "int") or type_.is_list:
            continue
        is_alone = op.entry.signature.tensors == (parameter,)  # so the number sets the dtype
        for dtype in (dtypes.int64, dtypes.float32) if is_alone else NUMERIC:
            numbers = [n for n in edges(dtype.numpy) if type(n) is int or type_.base != "int"]
            for trial in trials(op, calls, at, dtype):
                for number in numbers:
                    if trial.is_small(number, wider(trial, dtype)) and (problem := fault(trial, number, dtype)):
                        yield f"{trial.call} in {dtype} with {parameter.name}={number!r} {problem}"


@pytest.mark.parametrize(
    "op",
    [op for op in OPS if op.entry.name[0] != "_" and op.entry.name not in UNSPECIFIED],
    ids=lambda op: op.entry.name,
)
def test_a_number_at_an_edge_is_exact_or_does_not_fit(op):
    with np.errstate(all="ignore"):
        found = list(faults(op))
    assert not found, "\n".join(found)
