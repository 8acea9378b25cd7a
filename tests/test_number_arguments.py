"""Every number-like parameter of every public op, at the edges of the call's dtype.

The result is the one that a wider dtype gives, or the number does not fit and is refused. Each
edge follows its neighbour, so a plan that wrongly serves both is found too.
"""

import functools
import itertools
import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opmill as om
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.lint.check import check_schema
from opmill_codegen.samples import Call, samples
from opmill_codegen.samples.call import tensor
from opmill_ops import _ops
from opmill_runtime import dtypes
from opmill_runtime.errors import RuleError
from opmill_runtime.operand import Operand
from opmill_runtime.plan import evaluate

OPS = check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
# No dtype is wider than uint64, which the tests further down hold against Python's integers.
NUMERIC = [
    d for d in dtypes.ALL if d.kind in (dtypes.INTEGER, dtypes.FLOATING) and d is not dtypes.uint64
]
MOST_ELEMENTS = 2000
UNSPECIFIED = {"empty", "empty_like"}
RANDOM = {name for name, op in _ops.om_library.ops.items() if op.draws}
# Their numbers are operands of integer arithmetic, which wraps as it does for arrays.
MODULAR = {
    *("add", "sub", "mul", "addcmul", "index_add", "scatter_add", "multiply", "sum", "prod"),
    *("addmv", "addmm", "baddbmm", "linear", "tensordot__count"),
    *("rsub", "addbmm", "addr", "inner", "kron", "linalg_matrix_power"),
    *("bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_left_shift", "bitwise_right_shift"),
    *("div", "floor_divide", "fmod", "remainder", "pow", "gcd", "lcm"),
}
# The dtype is part of what they mean: bin edges and 1 - eps are rounded to it, and it must hold
# every integer of a random range.
OWN_DTYPE = {"histc", "histogram__count", "logit", "randint__below", "randint__between", "randperm"}
OWN_DTYPE |= {"randint_like__below", "randint_like__between"}
# Each width of float makes other draws of one key, and these keep them within the dtype's range.
OWN_DTYPE |= {
    *("rand_like", "randn_like", "normal__tensors", "normal__sized", "uniform", "cauchy"),
    *("exponential", "geometric", "log_normal", "rrelu", "gumbel_softmax"),
}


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
    return [n for n in whole if -(2**63) <= n <= max(high, 2**63 - 1)] + [
        *map(float, whole),
        high + 0.5,
        low - 0.5,
    ]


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
    if found.dtype.kind == "c":
        return all([agree(part(found), part(wide), is_modular) for part in (np.real, np.imag)])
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
        own = dtype.numpy if trial.name in OWN_DTYPE and dtype.kind == dtypes.FLOATING else None
        return trial.run(np.array(reading, own), wider(trial, dtype))

    found, wide = trial.run(number, dtype), run_wide(number)
    if wide is None:
        return None
    if found is None:
        is_negative_power = trial.name == "pow" and number < 0  # refused only where a rule sees it
        if trial.name == "linalg_matrix_power":  # half precision has no inverse
            is_negative_power = number < 0 and dtype in (dtypes.float16, dtypes.bfloat16)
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
                    if trial.is_small(number, wider(trial, dtype)) and (
                        problem := fault(trial, number, dtype)
                    ):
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


# No dtype is wider than int64 and float64, so here Python's own numbers are the oracle.
INTEGERS = ["uint8", "uint16", "uint32", "uint64", "int8", "int16", "int32", "int64"]
FLOATS = [np.float16, ml_dtypes.bfloat16, np.float32, np.float64]
FILLS = {
    "full": lambda x, value: om.full((1,), value, dtype=x.dtype),
    "masked_fill": lambda x, value: om.masked_fill(x, np.array([True]), value),
    "index_fill": lambda x, value: om.index_fill(x, 0, np.array([0]), value),
    "index_put": lambda x, value: om.index_put(x, [np.array([0])], value),
    "scatter": lambda x, value: om.scatter(x, 0, np.array([0]), value=value),
    "select_scatter": lambda x, value: om.select_scatter(x, value, 0, 0),
    "linspace": lambda x, value: om.linspace(value, 0, 1, dtype=x.dtype),
    "pad": lambda x, value: om.pad(x, (1, -1), value=value),
}


def converted(number, dtype):
    """The number as the dtype holds it, or None if it leaves the range."""
    if not is_floating(dtype):
        return int(number) if fits(int(number), dtype) else None
    with np.errstate(over="ignore"):
        rounded = float(np.array(float(number)).astype(dtype))
    return rounded if math.isinf(rounded) == math.isinf(number) else None


def listed(function, *args, **kwargs):
    found = attempt(function, *args, **kwargs)
    return found and found[0].tolist()


@pytest.mark.parametrize("dtype", [*INTEGERS, *FLOATS])
@pytest.mark.parametrize("name", FILLS)
def test_a_fill_value_is_refused_exactly_when_it_leaves_the_range(name, dtype):
    for number in edges(dtype):
        wanted = converted(number, dtype)
        found = listed(FILLS[name], np.zeros(1, dtype), number)
        assert found == (None if wanted is None else [wanted]), number


def test_a_mask_takes_the_lowest_float():
    lowest = float(np.finfo(np.float32).min)
    for number in (lowest, -3.4028235e38):  # as it is, and as it prints
        found = om.masked_fill(np.zeros(2, np.float32), np.array([True, False]), number)
        assert found.tolist() == [lowest, 0]


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_large_number_is_compared_as_the_array_holds_it(dtype):
    number = 0.9 * float(ml_dtypes.finfo(dtype).max)
    assert om.eq(np.array([number], dtype), number).all()


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integers_are_compared_with_a_threshold_exactly(dtype):
    low, high = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    values = [low, low + 1, low + 2, low // 2, 0, 1, high - 2, high - 1, high]
    for limit in [*edges(dtype), -0.5, 0.5, 1 - 1e-12, math.inf, -math.inf, math.nan]:
        found = om.threshold(np.array(values, dtype), limit, 7)
        assert found.tolist() == [7 if x <= limit else x for x in values], limit
    for value in edges(dtype):
        wanted = converted(value, dtype)
        found = listed(om.threshold, np.zeros(1, dtype), 0, value)
        assert found == (None if wanted is None else [wanted]), value


@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.parametrize("steps", [1, 2, 3, 8, 1500])
def test_integer_linspace_is_exact(steps, dtype):
    low, high = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
    for start, end in itertools.product(
        [low, low + 1, 0, 120, high // 2**25, high - 1, high], repeat=2
    ):
        gap = Fraction(end - start, max(steps - 1, 1))
        found = om.linspace(start, end, steps, dtype=dtype).tolist()
        for i in {*range(0, steps, 97), *range(min(steps, 8)), steps - 1}:
            assert found[i] == int(start + i * gap), (start, end, i)


def test_integer_linspace_does_not_wrap():
    assert om.linspace(0, 120, 3, dtype=np.int8).tolist() == [0, 60, 120]
    for end, dtype in ((200, np.int8), (math.inf, np.int64), (math.nan, np.int32)):
        with pytest.raises(om.ArgumentError, match="end is"):
            om.linspace(0, end, 3, dtype=dtype)


@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.parametrize("base", [2, 3, 10, -2, -3])
def test_integer_logspace_is_exact_or_refused(base, dtype):
    for last in range(1, 66):
        powers = [base**k for k in range(last + 1)]
        wanted = powers if all([fits(power, dtype) for power in powers]) else None
        assert listed(om.logspace, 0, last, last + 1, base, dtype=dtype) == wanted
        assert listed(om.logspace, last, 0, last + 1, base, dtype=dtype) == (
            wanted and wanted[::-1]
        )


def test_integer_logspace_truncates_only_its_results():
    assert om.logspace(0.5, 2.5, 3, dtype="int32").tolist() == [3, 31, 316]
    assert om.logspace(0, 10, 31, 8, dtype="int64").tolist() == [2**k for k in range(31)]
    assert om.logspace(-2, 0, 3, dtype="int8").tolist() == [0, 0, 1]
    with pytest.raises(om.ArgumentError, match="a power is"):
        om.logspace(0, 2, 5, -2, dtype="int32")


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integer_arange_is_exact_or_refused(dtype):
    for edge, step in itertools.product(edges(dtype), [1, -1, 3.0, -3.0]):
        start = int(edge) - 2 * int(step)
        if fits(start, "int64") or fits(start, dtype):
            values = [start + i * int(step) for i in range(4)]
            values = [x for x in values if (x < edge if step > 0 else x > edge)]
            wanted = values if all([fits(x, dtype) for x in values]) else None
            assert listed(om.arange, start, edge, step, dtype=dtype) == wanted, (edge, step)


def test_arange_counts_its_elements_exactly():
    step = 2**53 + 3
    assert om.arange(0, 9 * step, step).tolist() == [i * step for i in range(9)]
    assert om.arange(0, 9 * step + 1, step).tolist() == [i * step for i in range(10)]
    found = om.arange(0.2, 0.9, 0.15, dtype="float64")
    np.testing.assert_allclose(found, [0.2, 0.35, 0.5, 0.65, 0.8], rtol=1e-15)
    assert om.arange(0, 2.5, 1, dtype="int64").tolist() == [0, 1, 2]
    for bounds in ((0.5, 3), (0, 3, 1.5)):
        with pytest.raises(om.ArgumentError, match="must be 64-bit integers"):
            om.arange(*bounds, dtype="int32")


@pytest.mark.parametrize("dtype", FLOATS)
def test_arange_reaches_the_ends_of_a_floating_range(dtype):
    top = float(ml_dtypes.finfo(dtype).max)
    found = om.arange(-top, top, top / 2, dtype=dtype).tolist()
    assert found == pytest.approx([-top, -top / 2, 0, top / 2], rel=1e-15)
    assert om.arange(top, 0, -math.inf, dtype=dtype).tolist() == [top]


@pytest.mark.parametrize("number", [n for n in edges("int64") if type(n) is int])
def test_offsets_and_shifts_take_any_64_bit_integer(number):
    x = np.arange(1, 7).reshape(2, 3)
    near = max(-4, min(number, 4))
    assert_array_equal(om.tril(x, number), np.tril(x, near))
    assert_array_equal(om.triu(x, number), np.triu(x, near))
    assert_array_equal(om.diagonal(x, number), np.diagonal(x, near))
    assert_array_equal(om.roll(x, number), np.roll(x, number % 6))
    assert_array_equal(om.rot90(x, number), np.rot90(x, number % 4))
    assert_array_equal(om.round(x / 4, decimals=number), x / 4 if number > 0 else 0 * x)


@pytest.mark.parametrize("name", [name for name in FILLS if name not in ("select_scatter", "pad")])
def test_a_0_dim_fill_value_is_checked_as_a_number_is(name):
    for dtype, number in [("int8", 300), ("int8", math.nan), ("float16", 1e6), ("float32", 1e300)]:
        with pytest.raises(om.ArgumentError):
            FILLS[name](np.zeros(1, dtype), np.array(number))
    assert FILLS[name](np.zeros(1, "int8"), np.array(-128)).tolist() == [-128]


@pytest.mark.parametrize("name", FILLS)
def test_a_fill_value_that_float32_rounds_out_of_a_half_range_is_refused(name):
    for dtype, number in [
        (np.float16, 65519.999),
        (ml_dtypes.bfloat16, 2.0**128 - 2.0**119 - 2**90),
    ]:
        assert listed(FILLS[name], np.zeros(1, dtype), number) is None


def test_an_int_beyond_int64_will_do_for_floats():
    x = np.zeros(1, np.float32)
    assert om.add(x, 2**63).tolist() == om.full_like(x, 2**63).tolist() == [2**63]
    assert om.clamp(x, 2**64 - 1).tolist() == [2**64]
    for call in (
        lambda: om.add(x, 2**64),
        lambda: om.add(np.zeros(1, int), 2**63),
        lambda: om.roll(x, 2**63),
    ):
        with pytest.raises(om.ArgumentError, match="does not fit"):
            call()
