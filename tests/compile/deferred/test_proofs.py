"""By default Python is skipped only where its code shows that nothing could tell."""

import collections
import functools
import math
import time
import types

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om

pytestmark = pytest.mark.usefixtures("proofs")


def defined(text, **names):
    scope = {"np": np, "om": om, "math": math, "time": time, "functools": functools, **names}
    exec(text, scope)
    return scope


def is_skipped(f, *args):
    return f.explain(*args).startswith("Python runs once")


@pytest.mark.parametrize(
    "body",
    [
        "np.exp(-x * x).sum(axis=0, keepdims=True) / np.sqrt(2 * np.pi)",
        "sum([np.maximum(x, k) for k in range(3)]) + math.log(len(x))",
        "np.linalg.norm(np.asarray(x, dtype=float)) if x is not None else 0",
        "om.grad(lambda v: om.gelu(v * x).sum())(x)",
        "np.array([x[0], x[1] * 2]) + np.array([1, 2, 3, 4])",
        "helper(x, 2)",
    ],
)
def test_code_that_only_computes_is_skipped(x, body):
    helper = "def helper(x, n, k=0.5): return helper(x * k, n - 1) if n else x"
    f = defined(f"{helper}\ndef f(x): return {body}")["f"]
    ours = om.compile(f)
    for given in (x, x + 1):
        assert_allclose(ours(given), f(given))
    assert is_skipped(ours, x)


STATEMENTS = [
    "y = np.zeros(x.shape); y[1:] = x[:-1]; y += x",
    "y = np.empty((2, 4)); y[0], y[1] = x.sum(0), x[1]",
    "y = x * 2; y[y < 0] = 0; y[x > 1] = x.mean()",
    "assert x.ndim == 2, f'not {x.shape}'; y = x * 2",
    "with np.errstate(all='ignore'): y = x / x",
]


@pytest.mark.parametrize("option", [False, True])
@pytest.mark.parametrize("text", STATEMENTS)
def test_common_statements_make_one_graph(x, text, option):
    f = defined(f"def f(x):\n {text}\n return y")["f"]
    ours = om.compile(f, option)
    for given in (x, -x):
        assert_allclose(ours(given), f(given))
    assert is_skipped(ours, x)


def test_no_grad_is_followed(x):
    def update(p, g):
        with om.no_grad():
            p -= 0.5 * g

    def spoil(p):
        y = p * 2
        with om.no_grad():
            y *= 3
        return y.sum()

    p, ours = om.tensor(x, requires_grad=True), om.compile(update)
    ours(p, om.tensor(x))
    assert_allclose(p.detach().numpy(), x / 2)
    assert is_skipped(ours, p, om.tensor(x))
    om.compile(spoil)(p).backward()
    assert_allclose(p.grad.numpy(), 2)


def test_an_error_in_a_graph_is_raised_again_by_the_plain_code(x):
    f = om.compile(lambda x, index: (x * 2)[index])
    assert_allclose(f(x, np.array([1])), x[1:2] * 2)
    assert is_skipped(f, x, np.array([1]))
    with pytest.raises(IndexError, match="index 9 is out of bounds for axis 0") as caught:
        f(x, np.array([9]))
    assert f.__wrapped__.__code__ in [entry.frame.code.raw for entry in caught.traceback]


def test_what_raises_for_some_elements_raises_after_earlier_writes(x):
    def f(x, index):
        x += 1
        return x[index], 2 ** index[:1]

    with pytest.raises(IndexError):
        om.compile(f)(y := x.copy(), np.array([9]))
    assert_allclose(y, x + 1)
    with pytest.raises(ValueError, match="negative"):
        om.compile(lambda k: 2**k)(np.array([-1]))


@pytest.mark.parametrize(
    "body",
    [
        "log.append(1)",
        "log[0] += 1",
        "log[:] = [log[0] + 1]",
        "holder.n += 1",
        "global n; n += 1",
        "print(end='')",
        "x = x + np.random.rand()",
        "x = x + next(steps)",
        "x = x + time.time() * 0",
        "x = x + len(f'{x}')",
        "x = x + (x is log)",
        "x = x + isinstance(x, om.Tensor)",
        "x = x + np.sum([x[0, 0], x[0, 1]])",
        "x = x if x.sum() > 0 else -x",
        "callback()",
        "[callback][0]()",
        "log[1:] or table['f']()",
    ],
)
def test_code_that_may_do_more_runs_on_each_call(x, body):
    found = []
    for wrap in (lambda f: f, om.compile):
        log, holder = [0], types.SimpleNamespace(n=0)
        callback = functools.partial(log.append, 2)
        names = {"log": log, "holder": holder, "n": 0, "steps": iter(range(9))}
        scope = defined(f"def f(x): {body}; return x * 2", **names, callback=callback)
        scope["table"] = {"f": callback}
        f = wrap(scope["f"])
        np.random.seed(0)
        found.append(([f(given) for given in (x, -x, x)], (log.copy(), holder.n, scope["n"])))
    assert_allclose(found[1][0], found[0][0])
    assert found[1][1] == found[0][1]
    assert not is_skipped(f, x)


SOURCE = """
def helper(x, shift=1.0, *, times=2): return (x + shift) * times
def make(weight): return lambda x: helper(x) * weight * SCALE + abs(TABLE["b"]) * config.rate + N
"""
CHANGES = [
    "SCALE = 3.0",
    "SCALE = np.float32(3)",
    "N = 4",
    "TABLE['b'][1] = 7",
    "TABLE['b'] = np.ones((1, 4))",
    "config.rate = 0.25",
    "config = types.SimpleNamespace(rate=9)",
    "helper = np.sin",
    "helper.__defaults__ = (5.0,)",
    "helper.__kwdefaults__['times'] = 3",
    "helper.__code__ = (lambda x, shift, *, times: x - shift).__code__",
    "abs = np.negative",
    "f.__closure__[0].cell_contents = np.arange(4)",
    "f.__closure__[0].cell_contents *= 2",
]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("transform", [lambda f: f, om.vmap, lambda f: om.compile(om.jacrev(f))])
def test_a_change_to_anything_that_it_reads_is_seen(x, change, transform):
    config = types.ModuleType("config")
    config.rate = 0.5
    scope = defined(SOURCE, SCALE=2.0, N=1, TABLE={"b": np.ones(4)}, config=config, types=types)
    f = scope["f"] = scope["make"](np.full(4, 1.5))
    ours = om.compile(transform(f))
    for _ in range(2):
        assert_allclose(ours(x), transform(f)(x))
    assert is_skipped(ours, x)
    exec(change, scope)
    for _ in range(2):
        assert_allclose(ours(x), transform(f)(x))


MODEL = """
class Layer:
    __slots__ = ("w",)
    def __call__(self, x): return np.tanh(x * self.w)
class Model:
    shift = 1.0
    def scaled(self, x): return x * self.options.rate + self.shift
    def __call__(self, x): return sum([self.scaled(self.layer(x)) for _ in range(2)])
model = Model()
model.layer, model.options = Layer(), collections.namedtuple("Options", "rate")(0.5)
model.layer.w = np.ones(4)
"""


@pytest.mark.parametrize(
    "change",
    [
        "model.layer.w[0] = 3",
        "model.layer.w = 2.0",
        "model.layer = np.cos",
        "model.options = model.options._replace(rate=2)",
        "model.shift = 2.0",
        "Model.shift = 2.0",
        "Model.shift = property(lambda self: 3.0)",
        "model.scaled = np.sin",
        "Model.scaled = lambda self, x: x",
        "Layer.__call__ = lambda self, x: x",
        "model.__dict__ = {**vars(model), 'scaled': np.sin}",
        "model.__class__ = type('Other', (Model,), {'scaled': lambda self, x: x})",
    ],
)
def test_a_change_to_an_object_is_seen(x, change):
    scope = defined(MODEL, collections=collections)
    model = scope["model"]
    ours = om.compile(model)
    assert_allclose(ours(x), model(x))
    assert is_skipped(ours, x)
    exec(change, scope)
    assert_allclose(ours(x), model(x))


def test_an_array_that_it_reads_may_be_written_and_may_be_an_argument(x):
    found = []
    for wrap in (lambda f: f, om.compile):
        state = x.copy()
        f = wrap(defined("def f(x): y = x + S; S[0] += 1; return y * x", S=state)["f"])
        found.append([f(x), f(x), f(state), f(state[::-1]), state])
    assert_allclose(*found)
    assert is_skipped(f, x)


def test_a_tensor_that_it_reads_gets_its_gradient(x):
    w = om.tensor(x, requires_grad=True)
    f = om.compile(lambda t: (t * w).exp().sum())
    for _ in range(2):
        f(om.tensor(x)).backward()
    assert_allclose(w.grad.numpy(), 2 * x * np.exp(x * x))
    assert is_skipped(f, om.tensor(x))


@pytest.mark.parametrize("make", [np.array, om.tensor])
def test_arguments_that_are_one_object_are_seen_to_be(x, make):
    f = om.compile(lambda a, b: a + 1 if a is b else a - 1)
    a, b = make(x), make(x)
    for other, shift in [(a, 1), (b, -1)] * 2:
        assert_allclose(f(a, other), x + shift)


@pytest.mark.parametrize("is_pure", [False, True])
def test_a_tensor_is_found_among_keys(x, is_pure):
    f = om.compile(lambda a, b: a + {a: 1}.get(b, -1), pure=is_pure)
    a, b = om.tensor(x), om.tensor(x)
    for other, shift in [(a, 1), (b, -1)] * 2:
        assert_allclose(f(a, other), x + shift)
    assert "it uses a Tensor as a key" in f.explain(a, b)


def test_a_function_that_is_passed_runs_on_each_call(x):
    calls = []
    f = om.compile(lambda x, g: g(x) * 2)
    for _ in range(3):
        f(x, lambda v: (calls.append(1), v)[1])
    assert len(calls) == 3


def test_python_and_errstate_still_raise(x):
    f = om.compile(lambda x, k: x / x[:1] * (1 / k))
    assert_allclose(f(x, 2.0), x / x[:1] / 2)
    with pytest.raises(ZeroDivisionError):
        f(x, 0.0)
    with np.errstate(all="raise"), pytest.raises(FloatingPointError):
        f(x * 0, 2.0)


def test_a_step_count_makes_few_graphs(x):
    f = om.compile(lambda x, t: x / (1 - 0.9**t))
    for t in range(1, 40):
        assert_allclose(f(x, t), x / (1 - 0.9**t))
    assert f._route is None or len(f._route.shortcuts) <= 16


def test_dropout_draws_afresh_in_both_passes(x):
    def f(t):
        return om.dropout(t * t, 0.5).sum()

    found = []
    for function in (f, ours := om.compile(f)):
        om.manual_seed(3)
        t = om.tensor(x, requires_grad=True)
        for _ in range(3):
            function(t).backward()
        found.append(
            [t.grad.numpy(), om.grad(function)(x), om.vmap(function)(x.T @ x)[:3, None] + x]
        )
    assert_allclose(*found)
    assert is_skipped(ours, t)
