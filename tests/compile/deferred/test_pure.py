"""With `pure=True`, Python runs once for each layout of the arguments."""

import collections
import dataclasses
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om

Pair = collections.namedtuple("Pair", "first second")


def counted(function):
    """The function, compiled, and a list that grows each time its Python runs."""
    calls = []

    def noting(*args, **kwargs):
        calls.append(None)
        return function(*args, **kwargs)

    return om.compile(noting, pure=True), calls


def test_python_runs_once_for_each_dtype_shape_and_strides(x):
    f, calls = counted(lambda x: np.exp(x).sum(0))
    for given in (x, x + 1, x.T, x.astype("f4"), x[:0], x[0, 0], x[0, 1], x * 2):
        assert_allclose(f(given), np.exp(given).sum(0), 1e-6)
    assert len(calls) == 5


def test_floats_stay_inputs_through_pythons_arithmetic(x):
    f, calls = counted(lambda x, rate, decay=0.0: om.mul(x, rate) * (1 - decay**2) - rate)
    for rate in (0.1, 0.2, 0.3):
        found = f(x.astype("f4"), rate, decay=rate * 2)
        assert found.dtype == np.float32
        assert_allclose(found, x * rate * (1 - 4 * rate**2) - rate, 1e-5, 1e-6)
    assert len(calls) == 1


def test_a_float_whose_value_python_needs_is_a_constant(x):
    f, calls = counted(lambda x, k, rate: x * math.exp(k) * rate if k > 0 else x * rate)
    for k, rate in [(1.0, 1.0), (1.0, 2.0), (-1.0, 3.0), (2.0, 4.0), (1.0, 5.0)]:
        assert_allclose(f(x, k, rate), x * rate * (math.exp(k) if k > 0 else 1))
    assert len(calls) == 3


def test_other_arguments_choose_the_graph(x):
    f, calls = counted(lambda x, axis, how, g: g(getattr(x, how)(axis)))
    choices = [(0, "sum", np.sin), (1, "sum", np.sin), (0, "max", np.sin), (0, "sum", om.cos)]
    for axis, how, g in choices * 2:
        assert_allclose(f(x, axis, how, g), g(getattr(x, how)(axis)))
    assert len(calls) == 4


def test_arguments_of_unusual_classes_are_not_confused(x):
    class Name(str):
        pass

    f = om.compile(lambda how, x, s: (getattr(x, how)(), s), pure=True)
    for how in (Name("sum"), Name("max"), np.str_("min"), "mean"):
        found, same = f(how, x, np.float32(2))
        assert_allclose(found, getattr(x, how)())
        assert (type(same), same) == (np.float32, 2)


def test_arguments_that_never_repeat_get_no_graphs(x):
    f = om.compile(lambda x, step: x * step, pure=True)
    for step in range(40):
        assert_allclose(f(x, step), x * step)
    assert len(f._route.shortcuts) == 16


@dataclasses.dataclass
class State:
    w: object
    name: str = "state"


def test_results_keep_their_structure_types_and_aliasing(x):
    def f(state, pair, k):
        y = state.w * pair.first
        return {"y": y, "rest": [y, y.T, pair.second, y.sum(), k * 2, None]}, State(np.arange(2))

    ours, calls = counted(f)
    for k in (1.0, 2.0):
        found, state = ours(State(x * k), Pair(x + 1, other := x + 2), k)
        y, (same, view, given, total, number, none) = found["y"], found["rest"]
        assert_allclose(y, x * k * (x + 1))
        assert (same is y, np.shares_memory(view, y), given is other) == (True, True, True)
        assert (type(total), type(number), number, none) == (np.float64, float, 2 * k, None)
        assert (type(state), state.w.tolist()) == (State, [0, 1])
        state.w += 1
    assert len(calls) == 1


@pytest.mark.parametrize("make", [np.array, om.tensor])
def test_writes_reach_the_arguments(x, make):
    def step(p, m, g, rate):
        m *= 0.5
        m[1:] += g[1:]
        p -= rate * m

    ours, calls = counted(step)
    given, expected = [make(x), make(x), make(x)], [make(x), make(x), make(x)]
    for rate in (0.1, 0.2):
        ours(*given, rate)
        step(*expected, rate)
    assert len(calls) == 1
    ours(given[0], given[0], given[2], 0.3)
    step(expected[0], expected[0], expected[2], 0.3)
    assert_allclose([*map(np.asarray, given)], [*map(np.asarray, expected)])


def test_a_read_only_argument_is_not_written(x):
    f = om.compile(lambda x: x.__iadd__(1), pure=True)
    f(x)
    x.setflags(write=False)
    with pytest.raises(ValueError, match="read-only"):
        f(x)


@pytest.mark.parametrize("make", [np.array, om.tensor])
@pytest.mark.parametrize(
    "function",
    [
        lambda x: x if x.sum() > 0 else -x,
        lambda x: x if x.sum().item() > 0 else -x,
        lambda x: x * float(x.max()),
        lambda x: [x] * int(x.max()),
    ],
)
def test_a_branch_on_data_raises_with_its_line(x, make, function):
    line = function.__code__.co_firstlineno
    with pytest.raises(om.ArgumentError, match=f"pure=True, but .*test_pure.py:{line} branches"):
        om.compile(function, pure=True)(make(x))


@pytest.mark.parametrize(
    "function", [lambda x: np.unwrap(x * 9), lambda x: x[x > 0], lambda x: np.sum([x, x], 0)]
)
def test_what_no_graph_can_hold_runs_as_it_does_by_default(x, function):
    f = om.compile(function, pure=True)
    for given in (x, -x):
        assert_allclose(f(given), function(given))
    assert f.explain(x).startswith("Python runs on each call: ")


def test_an_error_that_depends_on_data_names_the_op_and_the_line(x):
    def f(x, index):
        om.take(x, index)
        return x * 2

    ours = om.compile(f, pure=True)
    assert_allclose(ours(x, np.array([1])), x * 2)
    with pytest.raises(om.BoundsError, match=f"take.*test_pure.py:{f.__code__.co_firstlineno + 1}"):
        ours(x, np.array([99]))


def test_a_change_to_a_container_is_not_lost(x):
    def f(state):
        state["w"] = state["w"] * 2

    ours, state = om.compile(f, pure=True), {"w": x}
    ours(state)
    ours(state)
    assert_allclose(state["w"], x * 4)
