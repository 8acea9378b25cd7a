"""What stands for an ndarray, a NumPy scalar or a float inside a transform."""

import collections
import copy
import math
import pickle
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om
from numpy_programs.compare import assert_same
from numpy_programs.transforms import TRANSFORMS
from opmill_codegen.conformance.gradients import against_differences

X = np.random.default_rng(0).uniform(0.5, 1.5, (3, 4, 3))
V = np.array([1.0, 2.0, 4.0])

over_transforms = pytest.mark.parametrize("name", TRANSFORMS)


def check(name, function, x):
    """The result is that outside, and the derivative that of finite differences."""
    expected, rng = np.asarray(function(x.copy())), np.random.default_rng(0)
    weights, direction = rng.uniform(-1, 1, expected.shape), rng.uniform(-1, 1, x.shape)
    found, slope = TRANSFORMS[name](function, x.copy(), weights, direction)
    assert_same(found, expected)
    ends = [np.vdot(function(x + step * direction), weights) for step in (-1e-6, 1e-6)]
    assert slope is None or slope == pytest.approx((ends[1] - ends[0]) / 2e-6, 1e-6, 1e-6)


MASK = X[0] > 1
KEYS = """
    1; -1, 2, 0; ..., 1; (); ...; None; 1:, ::-2; 0, :, [0, 2]; :, 1, [0, 2]; [0, 2], :, 1
    [0, 1], ..., [1, 2]; :, [0, 1], ..., [1, 2]; :, [0, 1], None, [1, 2]; [[0], [2]], [1, 3]
    :, MASK; 1, MASK; X > 1; True; False; 0, :, True; []; np.uint8([2, 0]); np.uint32([1]), 1:
    np.array(1); np.int8(1), np.array(2); range(2); (0, 1), 2; [0, 0, 1], 1; :, np.array(1), [0]
"""
KEYS = [key.strip() for line in KEYS.split("\n") for key in line.split(";") if key.strip()]


@pytest.mark.parametrize("name", ["vjp", "vmap"])
@pytest.mark.parametrize("text", KEYS)
def test_subscripts_follow_numpy(name, text):
    key = eval(f"np.s_[{text}]")

    def write(x):
        x[key] = np.sin(x[key]) * np.arange(X[key].size).reshape(X[key].shape)
        return x

    def write_to_the_part(x):
        part = x[key]
        part *= 2
        return x

    def write_to_it_flattened(x):
        part = x[key]
        part.reshape(-1)[:1] = 0
        return part

    for function in (lambda x: x[key], write, write_to_the_part, write_to_it_flattened):
        check(name, function, X)


@pytest.mark.parametrize("key", [3, (0, 0, 0, 0), 1.5, [0.5], (..., ...), [9], np.ones(2, bool)])
def test_a_bad_subscript_is_an_index_error(key):
    with pytest.raises(IndexError):
        om.vjp(lambda x: x[key], X)


def swap(x):
    x[0, 0, 0], x[0, 0, 1] = x[0, 0, 1], x[0, 0, 0]
    return x


def scalars_are_copies(x):
    x[0] *= 2
    first = same = x[0, 0, 0]
    x[0] = 7
    first += 1
    return x * first + same


def views_see_writes(x):
    y = x * 2
    flat, turned, row, diagonal = y.reshape(-1), y.T, y[1], np.einsum("iji->ij", y)
    flat[::5] = x[0, 0, 0]
    turned[0] *= row[:, :1]
    diagonal += x[:, :, 0]
    return flat.reshape(y.shape) * turned.T + row


def copies_do_not(x):
    copies = [x.T.reshape(-1), x.flatten(), x[[0]], x[:, :, 0].ravel(), x.astype(float), +x]
    copies += [copy.copy(x), copy.deepcopy([x])[0], np.copy(x), om.clone(x)]
    for each in copies:
        each *= 2
    x += 1
    return x + sum([each.sum() for each in copies])


def a_constant_is_written_after_its_use(x):
    scale = np.ones_like(x)
    y = x * scale
    scale[0] = 5
    y = y * scale
    scale[1] = x[2]
    return y * scale


def ops_make_views_too(x):
    om.transpose(x, 0, 2)[0] = 3
    om.unbind(x)[1][0] += x[2, 1]
    om.relu(x[2], inplace=True)
    om.mul(x[0], x[1], out=x[2])
    return x


def lists_and_items(x):
    a, b, c = x[0, 0].tolist()
    return np.stack([a * b, x.item(5), abs(c) ** 0.5, round(c, 12) * 0, x.max().item()])


def arrays_of_scalars(x):
    a, b, c = x[0, 0]
    slope = np.array([a * b, np.sin(c), 1.0])
    slope = slope * slope.mean() + np.std(slope) + np.linalg.norm(slope)
    return om.tanh(slope * 0.5) + x[1, 1] * slope + np.exp(np.asarray(x[2, 2])) @ np.eye(3)


def a_buffer_like_the_argument(x):
    out = np.zeros(3, like=x)
    for at, row in enumerate(x):
        out[at] = row.var()
    return out


def a_sum_from_zero(x):
    total = 0
    for row in x:
        total += row
    return total


def branches_on_types(x):
    is_as_outside = (
        isinstance(x, np.ndarray) and isinstance(x.sum(), float) and np.isscalar(x.sum())
    )
    return x if is_as_outside and not np.isscalar(x) and np.ndim(x) == 3 else -x


@over_transforms
@pytest.mark.parametrize(
    "function",
    [
        swap,
        scalars_are_copies,
        views_see_writes,
        copies_do_not,
        a_constant_is_written_after_its_use,
        ops_make_views_too,
        lists_and_items,
        arrays_of_scalars,
        a_buffer_like_the_argument,
        a_sum_from_zero,
        branches_on_types,
    ],
)
def test_code_means_what_it_does_outside(name, function):
    check(name, function, X)


def test_an_array_of_scalars_is_a_result_and_an_argument():
    result, pullback = om.vjp(lambda x: np.array([[x[0] * x[1], 1], [x[2], x[0]]]), V)
    assert_array_equal(result, np.array([[2.0, 1], [4, 1]]), strict=True)
    assert pullback(np.ones((2, 2)))[0].tolist() == [3, 1, 1]
    gradient = om.grad(lambda x: om.grad(np.prod)(np.array([x[0], x[1] ** 2]))[0])(V)
    assert gradient.tolist() == [0, 4, 0]


def test_an_array_of_objects_may_hold_only_constants():
    def function(x):
        ones = np.ones_like(np.asarray(x))
        return ones, x * ones

    assert_same(om.vjp(function, V)[0], function(V))


def test_a_write_to_an_argument_leaves_the_callers_array_alone():
    def function(a, b):
        a += 1
        return a * b

    x = np.arange(4.0)
    assert om.vjp(function, x[::2], x[1::2])[0].tolist() == [1, 9] and x.tolist() == [0, 1, 2, 3]
    with pytest.raises(om.ArgumentError, match="overlaps another"):
        om.vjp(function, x[:2], x[1:3])


def test_a_reshape_is_a_view_wherever_the_batch_lies():
    def function(x):
        y = x * 2
        y.reshape(-1)[4] = 0
        y.T.reshape(-1)[0] = 0
        return y

    assert_same(om.vmap(function, 1)(X), np.stack([function(x) for x in X.swapaxes(0, 1)]))


def test_any_sequence_of_traced_arrays_is_joined():
    gradient = om.grad(lambda x: np.concatenate(collections.deque([x, 2 * x])).sum())(V)
    assert gradient.tolist() == [3, 3, 3]


def test_the_mask_of_a_traced_array_is_numpys_own():
    def function(x):
        assert type(x > 1) is np.ndarray and type(x.argmax()) is np.int64
        x[x > 3] = 0
        return np.sum(x[x > 1] ** 2) if x.sum() > 0 else x.sum()

    assert om.grad(function)(V).tolist() == [0, 4, 0]


@pytest.mark.parametrize("argument", [1.5, np.float64(1.5), np.float32(1.5), np.array(1.5)])
@pytest.mark.parametrize(
    "text",
    [
        "a * singles",
        "singles - a * 2",
        "singles * -(a**2 / 3)",
        "np.float32(2) * a",
        "np.exp(a) * singles",
        "np.where(singles > 0, a, singles)",
        "np.clip(singles, 0, a)",
        "np.stack([a, a]) * singles",
        "a * np.arange(2)",
        "a * ((a > 0) + (a > 1))",
        "om.mul(singles, a)",
        "divmod(a, 1)[1] * singles",
    ],
)
def test_numbers_and_scalars_promote_as_outside(text, argument):
    function = eval(f"lambda a: {text}", {"np": np, "om": om, "singles": np.ones(2, np.float32)})
    assert_same(om.vjp(function, argument)[0], function(argument))


def test_a_tensor_beside_it_gives_a_tensor():
    w = om.tensor(V, requires_grad=True)

    def function(x):
        buffer = om.tensor(np.zeros(3))
        buffer[[0, 1]] = x[:2]
        buffer += x
        assert {type(y) for y in (x * w, w * x, om.add(x, w))} == {om.Tensor}
        return (x * w).var() + buffer.sum()

    gradient = om.grad(function)(V)
    assert type(gradient) is om.Tensor
    assert_allclose(gradient.detach(), (V * V - 7) * V + [2, 2, 1])


def test_an_inner_gradient_is_numpy_like_too():
    assert om.grad(lambda x: om.grad(lambda y: np.sum(y**2))(x).var())(V) == pytest.approx(
        (V - V.mean()) * 8 / 3
    )
    outer = om.grad(lambda a: om.grad(lambda y: np.sum(a * y**2))(V).var())(2.0)
    assert outer == pytest.approx(16 * V.var())


def test_writes_have_second_derivatives():
    gradient = om.grad(lambda x: np.sum(views_see_writes(x) ** 2))
    assert against_differences(gradient, X) is None


def assign(x):
    out = np.zeros(3)
    out[0] = x[0]


def assign_a_slice(x):
    np.zeros(3)[:] = x


def accumulate(x):
    total = np.zeros(3)
    total += x


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (assign, "like=x"),
        (assign_a_slice, "like=x"),
        (accumulate, "a = a \\+ x"),
        (lambda x: np.copyto(np.zeros(3), x), "like=x"),
        (lambda x: np.add.at(np.zeros(3), [0, 0, 1], x), "like=x"),
        (lambda x: float(x[0]), "detach"),
        (lambda x: math.exp(x[0]), "math"),
        (lambda x: complex(x[0]), "detach"),
        (lambda x: np.float64(x[0]), "detach"),
        (lambda x: np.asarray(x, float), "np.stack"),
        (lambda x: np.array([x[0], x[1]], dtype=float), "np.stack"),
        (lambda x: np.array([x[0], x[1]]).astype(float), "detach"),
        (lambda x: np.asarray(x.astype("f4")), "float64"),
        (lambda x: np.asarray(np.tile(x, 2000)), "at most 4096"),
        (pickle.dumps, "detach"),
        (lambda x: om.tensor(x, requires_grad=True), "detach"),
        (lambda x: om.add(x, x, alpha=x[0]), "alpha"),
        (lambda x: np.nan_to_num(x, nan=x[0]), "nan"),
    ],
)
def test_what_would_lose_a_gradient_raises(function, advice):
    with pytest.raises((om.GradientError, ValueError)) as caught:
        om.vjp(function, V)
    error = caught.value.__cause__ if type(caught.value) is ValueError else caught.value
    with pytest.raises(om.GradientError, match=advice):
        raise error


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (np.unwrap, "numpy.unwrap is not supported"),
        (lambda x: np.pad(x, 1, "median"), "numpy.pad: mode='median'"),
        (lambda x: np.pad(x, 1, stat_length=2), "numpy.pad.*stat_length"),
        (lambda x: np.matmul(x, x, axes=[0, 0, ()]), "numpy.matmul: axes"),
        (lambda x: np.maximum(x, 1j), "numpy.maximum.*complex"),
        (lambda x: x + np.ma.array(V), "masked"),
        (lambda x: x.tobytes(), "ndarray.tobytes"),
        (lambda x: x.view(np.int64), "ndarray.view"),
        (lambda x: hash(x[0]), "unhashable"),
        (lambda x: np.broadcast_to(x, (2, 3)).fill(0), "read-only"),
        (lambda x: np.add(x, 1, out=np.zeros_like(x, int)), "cannot cast"),
        (lambda x: [np.asarray(x), x.fill(0)], "would not see a write"),
        (lambda x: np.asarray(x).fill(0), "read-only"),
    ],
)
def test_what_is_not_supported_is_named(function, message):
    with pytest.raises((TypeError, ValueError, AttributeError), match=message):
        om.vjp(function, V)


def test_detach_gives_a_constant_of_the_same_kind():
    def function(x, a):
        constants = om.detach(x), om.detach(x[0]), om.detach(a)
        assert list(map(type, constants)) == [np.ndarray, np.float64, float]
        assert f"{x[1]:.1f} {x}" == "2.0 [1. 2. 4.]"
        return np.sum(x * np.unwrap(constants[0])) * a

    assert om.grad(function, (0, 1))(V, 1.0)[0].tolist() == V.tolist()
    assert om.vjp(function, V, 1.0)[0] == 21 and om.detach(V) is V


def test_a_function_that_the_table_lacks_takes_constants():
    assert om.grad(lambda x: np.sum(x * np.i0(np.zeros_like(x))))(V).tolist() == [1, 1, 1]


def test_filling_a_buffer_takes_memory_in_proportion():
    def last(w):
        states = np.ones((400, 64), like=w)
        for t in range(399):
            states[t + 1] = np.tanh(states[t] * w)
        return states[-1].sum()

    tracemalloc.start()
    om.grad(last)(np.ones(64))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * 400 * 64 * 8


@pytest.mark.parametrize("at", range(3))
@pytest.mark.parametrize(
    "function",
    [np.max, np.min, np.sort, np.argmax, np.median, lambda a: np.maximum(a, 2.0)],
)
def test_a_nan_among_objects_is_not_misplaced(function, at):
    x = np.where(np.arange(3) == at, np.nan, V)
    with pytest.raises(om.ArgumentError, match="cannot order a NaN"):
        om.vjp(lambda x: function(np.array([x[0], x[1], x[2]])) * x[0], x)


def test_python_compares_a_nan_as_outside():
    def function(x):
        a, b = x[0], x[1].item()
        flags = [a <= b, b >= a, a > 1, *(np.array([a, b]) >= 1)]
        return np.stack([max(a, b), max(b, a), min(b, a), *[x[1] * flag for flag in flags]])

    x = np.array([np.nan, 2.0])
    assert_same(om.vjp(function, x)[0], function(x))


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_an_array_with_rules_of_its_own_is_refused():
    class Series:
        __array_ufunc__ = None

        def __array__(self, dtype=None, copy=None):
            return V

    matrix = np.matrix(X[0, :3])
    for function, x in ((np.sum, matrix), (np.sum, Series()), (lambda x: x * matrix, V)):
        for transform in (om.jacrev, om.jacfwd, om.vmap):
            with pytest.raises(TypeError, match="would act as a plain array"):
                transform(function)(x)


def test_a_mapped_subscript_of_a_plain_array_is_told_what_to_write():
    index = np.array([2, 0])
    with pytest.raises(TypeError, match="like=index"):
        om.vmap(lambda k: V[k])(index)
    assert_same(om.vmap(lambda k: np.array(V, like=k)[k])(index), V[index])
