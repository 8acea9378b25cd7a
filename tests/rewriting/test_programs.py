"""A package's `State` runs its modules as programs, which must give what the Python would."""

import types
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opmill as om
from opmill import converted
from opmill.rewriting import program
from opmill.rewriting.program import PYTHON_RUNS, Programs
from opmill.safetensors import save_file

W = np.linspace(-1, 1, 24, dtype="f4").reshape(4, 6)
X = np.linspace(-2, 3, 18, dtype="f4").reshape(3, 6)
SOURCE = """
import numpy as np
import opmill as om
SCALE, LOG = 2.0, []
def layer(self, x):
    return om.linear(x, self["w"])
def model(self, x):
    y = layer(self, x)
    {}
"""


@pytest.fixture
def state(tmp_path):
    save_file({"w": W}, tmp_path / "weights")
    return converted.State(tmp_path / "weights", [], {})


def modules(line="return y"):
    module = types.ModuleType("modules")
    exec(SOURCE.format(line), vars(module))
    return module


def assert_close(got, wanted):
    np.testing.assert_allclose(got, wanted, rtol=1e-5, atol=1e-6, strict=True)


def test_every_length_of_a_cache_has_one_program():
    traces = []

    def step(past, x):
        traces.append(past.ndim)
        length = past.shape[0]
        return om.cat((past, om.add(x, om.arange(length + 1)[length:, None])))

    programs, past = Programs(step), X
    for _ in range(100):
        past = programs(past, X[:1])
    assert_close(past[3:], X[:1] + np.arange(3, 103, dtype="f4")[:, None])
    assert len(traces) == 1 and len(programs._shapes) <= program._MOST_SHAPES


@pytest.mark.parametrize(
    "function",
    [
        lambda x: om.neg(x) if x.shape[0] % 2 else x,
        lambda x: om.stack([x[i] for i in range(x.shape[0])][::-1]),
        lambda x: om.mul(x, max(x.shape[0], 4) ** -0.5),
        lambda x: om.cat(om.split(x, 2)[::-1]),
        lambda x: om.unbind(x)[-1],
        lambda x: x[x > 1],
        lambda x: om.nonzero(x),
        lambda x: om.add(x, om.ones_like(x)[: x.shape[0] // 9 + 1]),
        lambda x: np.tanh(x * 2) / (1 + x.shape[0]),
        lambda x: x.T.copy(),
    ],
)
def test_what_python_does_with_sizes_and_arrays(function):
    programs = Programs(function)
    for rows in 2, 3, 6, 3, 5, 2:
        x = np.arange(rows * 2, dtype="f4").reshape(rows, 2)
        assert_close(programs(x), function(x))


def test_results_are_the_callers_own():
    def function(x):
        return om.neg(x), om.neg(x), om.clone(x), om.arange(x.shape[0]), om.ones(2), x

    programs = Programs(function)
    for _ in range(2):
        results = programs(X)
        assert results[-1] is X
        for got, wanted in zip(results[:-1], function(X), strict=False):
            assert_close(got, wanted)
            got += 1
    assert X[0, 0] == -2 and PYTHON_RUNS not in programs.explain()


def test_an_error_is_the_functions_own_and_costs_no_program():
    programs = Programs(lambda ids: om.embedding(ids, W))
    for rank in range(2 * program._MOST_TRACES):
        with pytest.raises(om.DTypeError):
            programs(np.ones([1] * (rank % 8), "f4"))
    with pytest.raises(om.BoundsError):
        programs(np.array([0, 4]))
    assert_close(programs(np.array([1, 3])), W[1::2])
    assert PYTHON_RUNS not in programs.explain()


def test_weights_that_are_replaced(state):
    model, other = modules().model, W.copy()
    assert_close(state.run(model, None, X), X @ W.T)
    with pytest.raises(ValueError, match="read-only"):
        state.weights["w"] *= 2
    for _ in range(2):
        other += 1
        assert_close(state.run(model, {"w": other}, X), X @ other.T)
    state.weights["w"] = view = other.view()
    view.setflags(write=False)  # which does not keep `other` from changing it
    for _ in range(2):
        other += 1
        assert_close(state.run(model, None, X), X @ other.T)
    gradient = om.grad(lambda weights: om.sum(state.run(model, weights, X)))({"w": W})
    assert_close(gradient["w"], np.tile(X.sum(0), (4, 1)))
    assert PYTHON_RUNS not in state.explain()


def test_shapes_and_threads_share_packed_weights(state, monkeypatch):
    packed, real = {}, program.assembled

    def assembled(inputs, steps, outputs, known):
        packed.update({id(x): weakref.ref(x) for x in known.values()})
        return real(inputs, steps, outputs, known)

    monkeypatch.setattr(program, "assembled", assembled)
    model, batches = modules().model, [np.tile(X[:1], (rows % 50, 1)) for rows in range(200)]
    with ThreadPoolExecutor(4) as pool:
        for x, y in zip(
            batches, pool.map(lambda x: state.run(model, None, x), batches), strict=True
        ):
            assert_close(y, x @ W.T)
    assert [x().shape for x in packed.values()] == [(1, 6, 16)]


def test_edits_take_effect(state, capsys):
    edited = modules("return y * SCALE")
    assert_close(state.run(edited.model, None, X), 2 * X @ W.T)
    edited.SCALE, edited.layer = 3.0, lambda self, x: x
    assert_close(state.run(edited.model, None, X), 3 * X)
    for line in "LOG.append(y)", "print('called')", "y += 1", "y = om.dropout(y)":
        edited = modules(f"{line}; return y")
        results = [state.run(edited.model, None, np.tile(X, (9, 1))) for _ in range(2)]
        assert state.explain().rpartition("\n\n")[2].startswith(PYTHON_RUNS)
        assert np.array_equal(*results) == ("dropout" not in line)
        assert [type(x) for x in edited.LOG] == [np.ndarray] * 2 * ("LOG" in line)
    assert capsys.readouterr().out == "called\n" * 2


@pytest.mark.parametrize("pure", [False, True])
def test_inside_a_compiled_function(state, pure):
    model, x = modules().model, np.tile(X, (2000, 1))
    compiled = om.compile(lambda x: state.run(model, None, x + 1) * 2, pure=pure)
    assert_close(compiled(x), (x + 1) @ W.T * 2)
    assert pure or "_packed_linear" in state.explain()
