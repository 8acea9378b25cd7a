"""By default a compiled function may read, write and keep anything that the plain one may."""

import collections
import copy
import dataclasses
import math
import pickle
import threading
import types

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om

SCALE = 2.0
BUFFER = np.zeros((3, 4))
KEPT = None


def both(make, calls=3):
    """`make` gives a new function and its arguments. Each call must match the plain one's."""
    (function, args), (plain, originals) = make(), make()
    ours = om.compile(function)
    for _ in range(calls):
        found, expected = ours(*args), plain(*originals)
        assert type(found) is type(expected)
        for got, wanted in zip([found, *args], [expected, *originals], strict=True):
            assert_allclose(got, wanted, 1e-9, 1e-12)


def test_a_chain_is_one_graph_with_one_result(x, runs):
    f = om.compile(lambda x: (np.exp(-x * x) / (1 + abs(x))).sum())
    assert_allclose(f(x), (np.exp(-x * x) / (1 + abs(x))).sum())
    assert [len(graph.outputs) for graph in runs] == [1]


def test_a_value_that_cannot_be_reached_is_not_computed(x, runs):
    om.compile(lambda x: (np.sin(x), x + x)[1])(x)
    assert [use.op.name for use in runs[0].uses] == ["add"]


def test_it_sees_a_global_a_closure_and_an_attribute_change(x, monkeypatch):
    holder, shift = types.SimpleNamespace(w=np.ones(4)), 1.0
    f = om.compile(lambda x: x * SCALE * holder.w + shift)
    assert_allclose(f(x), x * 2 + 1)
    monkeypatch.setitem(globals(), "SCALE", 3.0)
    holder.w[1], shift = 5, np.arange(4)
    assert_allclose(f(x), x * 3 * holder.w + shift)


@pytest.mark.parametrize("size", [4, 50_000])
def test_an_array_from_outside_is_read_before_it_is_written(size):
    def make():
        noise, rng = np.ones(size), np.random.default_rng(0)

        def f(x):
            for _ in range(3):
                x = x * 0.5 + noise + x @ noise / size
                rng.standard_normal(out=noise)
            return x

        return f, [np.ones(size)]

    both(make)


def writes_the_global(x):
    y = x + 1
    BUFFER[...] += 10
    return y * x


class Holder:
    shared = np.zeros((3, 4))

    def bump(self):
        Holder.shared += 1


@pytest.mark.parametrize("way", ["global", "view", "class", "attribute", "crowd"])
def test_an_argument_is_read_before_another_name_writes_to_it(way):
    array = {"global": BUFFER, "view": BUFFER[::-1], "class": Holder.shared}.get(way, np.zeros(4))
    last = [np.zeros(1) if way == "class" else array]
    other = types.SimpleNamespace(all=[[k] for k in range(5000 * (way == "crowd"))] + [last])

    def f(x, holder):
        y = x + 1
        holder.bump()
        other.all[-1][0] += 1
        return y * x

    for _ in range(2):
        before = array.copy()
        if way in ("global", "view"):
            found = om.compile(writes_the_global)(array)
        else:
            found = om.compile(f)(array, Holder())
        assert_allclose(found, (before + 1) * array)


def test_a_float_that_changes_makes_no_new_graph(x, runs):
    f = om.compile(lambda x, rate, step: np.clip(x - rate * x / step, -rate, 0.9**step))
    for step in range(1, 6):
        assert_allclose(f(x, 0.1 * step, step), np.clip(x - 0.1 * x, -0.1 * step, 0.9**step))
    assert len(set(runs)) == 1


def test_numbers_that_are_equal_but_not_alike_are_told_apart():
    f, ints = om.compile(lambda x, k: x * k), np.arange(3)
    assert [f(ints, k).dtype for k in (1, 1.0, True)] == [np.int64, np.float64, np.int64]
    g = om.compile(lambda x, k: np.full_like(x, k) * x)
    assert [np.signbit(g(np.ones(1), k)[0]) for k in (0.0, -0.0)] == [False, True]


def test_a_branch_and_a_size_may_depend_on_data(x):
    @om.compile
    def f(x):
        y = x * 2
        while y.max() > 1:
            y = y / 2
        return y[y > 0] if y.sum() > 0 else np.unique(np.round(y))

    assert_allclose(f(x), x[x > 0] / 2)
    assert_array_equal(f(x - 9), np.unique(np.round(2 * x - 18)))


def test_a_print_shows_the_elements(x, capsys):
    def f(x):
        y = x * 2
        print(y, repr(y), f"{y.sum():.2f}", repr(y.max()), math.floor(y.min()), y.tolist())

    f(x)
    expected = capsys.readouterr().out
    om.compile(f)(x)
    assert capsys.readouterr().out == expected


def test_an_optimiser_writes_its_arguments_in_one_graph(x, runs):
    def step(p, g, m, v):
        m *= 0.9
        m += 0.1 * g
        v[:] = 0.99 * v + 0.01 * g * g
        p -= 0.01 * m / (np.sqrt(v) + 1e-8)
        return p

    both(lambda: (step, [x.copy(), x * 2, x * 0, x * 0]))
    assert [(len(graph.outputs), len(graph.writes)) for graph in runs] == [(0, 3)] * 3
    assert om.compile(step)(p := x.copy(), x, x * 0, x * 0) is p


WRITES = [
    "a[1:] += b[:-1] * 2; r = a * b",
    "r = a * 2; b += 1; r = r + a",
    "a[1:-1] = (a[:-2] + b[2:]) / 2; r = a + b",
    "v = a[::2]; a *= b; r = v + 1",
    "y = a * 2; v = y.T; y += b; r = v",
    "y = a * 2; v = y[0]; v += 1; r = y",
    "a += 1; v = a[0]; a *= b; v -= 1; r = a + v",
    "r = a.copy(); r[1:, ::2] = np.exp(b[1:, ::2]); a[0, 0] = r.sum()",
    "np.multiply(a, b, out=b); r = np.add(a, b, a)",
    "r = np.zeros(a.shape); r += a * b; r[0] = r[1] * 2; r += a",
    "y = a + 1; p = np.asarray(a); p += 1; z = a * 2; p *= 2; r = y + z + a",
    "y = a + 1; p = np.asarray(y); y *= 2; r = p + 0",
    "y = a + 1; f = a.flat; z = a * 2; f[0] = 7; r = y + z + a",
    "y = a * b; a.fill(3); b.sort(); r = y + a * b",
    "y = a * b; om.add(a, 1, out=a); om.relu(b, inplace=True); r = y + a * b",
    "y = a + 1; z = a + 1; y += 1; float(z.sum()); z *= 2; r = y + z",
    "y = a + 1; z = a + 1; np.asarray(y)[...] = 0; r = y + z",
    "y = a * 2; np.random.default_rng(0).shuffle(np.asarray(b)); r = y + b",
    "y = a * 2; np.nan_to_num(b, copy=False); np.copyto(a, y * b); r = y + b",
    "y = a * 2; c = copy.copy(y); d = copy.deepcopy([a])[0]; y += 1; a += 1; r = c + d",
    "a[a > 0] = 1; a[[0, 1]] += b[:2] * 2; r = a - b",
    "y = a * 2; y[y < 0] = 0; b[b > 0.3] = y.max(); a[1:][a[1:] > 1] = 2; r = y + a * b",
    "s = a.sum(); t = s; s += 1; r = b * s - t",
    "a += a.T.sum(1) * b; r = a @ b.T",
    "p = np.ones((3, 4)); q = np.broadcast_arrays(p, a * 2)[0]; p += 1; r = q + b",
]


@pytest.mark.parametrize("text", WRITES)
@pytest.mark.parametrize("overlap", ["apart", "same", "reversed", "fortran"])
def test_writes_reach_every_name_for_the_memory(x, text, overlap):
    scope = {"np": np, "om": om, "copy": copy}
    exec(f"def f(a, b): {text}; return r", scope)

    def make():
        a = x.copy("F" if overlap == "fortran" else "C")
        return scope["f"], [a, {"same": a, "reversed": a[::-1]}.get(overlap, x / 3)]

    both(make, 2)


def test_changes_to_a_container_reach_the_callers(x):
    def f(state, log):
        state["w"] = state["w"] * 2
        state["layers"][0] += 1
        state["layers"].append(state.pop("b") + 1)
        log.append(state["w"].sum())
        return state

    first, log = x.copy(), []
    state = {"w": x, "b": x, "layers": (layers := [first])}
    assert om.compile(f)(state, log) is state
    assert list(state) == ["w", "layers"]
    assert state["layers"] is layers
    assert layers[0] is first
    assert [type(v) for v in (state["w"], layers[1], log[0])] == [np.ndarray] * 2 + [np.float64]
    assert_allclose([state["w"], *layers], [x * 2, x + 1, x + 1])


@dataclasses.dataclass
class Record:
    value: object = None


class Slotted:
    __slots__ = ("unset", "value")


def test_values_that_escape_are_plain_arrays(x):
    record, slotted, queue, cell, given = Record(), Slotted(), collections.deque(), None, [x]

    @om.compile
    def f(x, given):
        global KEPT
        nonlocal cell
        KEPT, cell, record.value, slotted.value = x * 2, x * 3, {"a": [x * 4]}, given
        queue.append((1, (x * 5).sum(), x))
        return Record(x * 6), [(x * 7,)]

    result, nested = f(x, given)
    arrays = [KEPT, cell, record.value["a"][0], result.value, nested[0][0]]
    assert {type(array) for array in arrays} == {np.ndarray}
    assert_allclose(arrays, [x * k for k in (2, 3, 4, 6, 7)])
    assert type(queue[0][1]) is np.float64
    assert queue[0][2] is x
    assert slotted.value is given


def test_a_value_that_cannot_be_replaced_still_acts_as_its_array(x):
    def generate(y):
        yield y
        y += 1
        yield y * 2

    first, second = om.compile(lambda x: generate(x * 2))(x)
    assert_allclose(first, x * 2 + 1)
    assert_allclose(om.compile(lambda a: a + first)(first), x * 4 + 2)
    assert type(second) is np.ndarray
    assert type(pickle.loads(pickle.dumps(first))) is np.ndarray


def test_what_was_done_before_an_exception_stays_done(x):
    log = []

    @om.compile
    def f(x):
        x += 1
        log.append(x * 2)
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        f(y := x.copy())
    assert_allclose([y, log[0]], [x + 1, 2 * x + 2])


@pytest.mark.parametrize(
    ("function", "error", "words"),
    [
        (lambda x: om.add(x * 2, x[:2]), om.ShapeError, "add"),
        (lambda x: x * 2 + x[:2], ValueError, "broadcast"),
        (lambda x: (om.take(x * 2, np.array([99])), x)[1], om.BoundsError, "take"),
        (lambda x: ((x * 2)[np.array([99])], x)[1], IndexError, "99"),
        (lambda x: (om.fmod(x.astype(int), 0 * x.astype(int)), x)[1], ZeroDivisionError, "fmod"),
        (lambda x: (2 ** x.astype(int), x)[1], ValueError, "negative"),
        (lambda x: (x * 2)[:0].max(), ValueError, "zero-size"),
        (lambda x: np.broadcast_to(x * 2, (2, 3, 4)).__iadd__(1), ValueError, "read-only"),
        (lambda x: x.astype(int).__iadd__(x), TypeError, "cast"),
    ],
)
def test_an_error_is_raised_at_its_line_even_if_the_result_is_unused(x, function, error, words):
    with pytest.raises(error, match=words) as caught:
        om.compile(function)(x)
    assert function.__code__ in [entry.frame.code.raw for entry in caught.traceback]


def test_errstate_can_raise(x):
    @om.compile
    def f(x):
        y = x * 0
        with np.errstate(divide="raise"), pytest.raises(FloatingPointError):
            1 / y
        return y

    assert not f(x).any()


def test_functions_that_opmill_lacks_work(x):
    special = pytest.importorskip("scipy.special")

    def f(x):
        y = np.tanh(x)
        rest = np.histogram(y, 2)[1].sum() + np.array([y[0, 0], y.sum()]).sum()
        rest += np.vstack(collections.deque([y, y])).sum() + len((y * 2).tobytes())
        return special.j0(y) + special.logsumexp(y) + np.pad(y, 1, "mean").sum() + rest

    assert_allclose(om.compile(f)(x), f(x))


def test_other_kinds_of_array_keep_their_own_rules(x):
    masked, records = np.ma.masked_less(x, 0), np.zeros(x.shape, [("a", "f8")])

    def f(x, records):
        y = x * 2
        records["a"] = y
        return masked + y, y * masked, y + x.astype(">f8"), y.astype(object) * 2, records["a"] + y

    for found, expected in zip(om.compile(f)(x, records), f(x, records), strict=True):
        assert (type(found), found.dtype) == (type(expected), expected.dtype)
        assert found.tolist() == expected.tolist()


def test_values_look_like_numpys(x):
    def f(x):
        y, s = x * 2, x.sum()
        kinds = isinstance(y, np.ndarray), isinstance(s, float), np.isscalar(s), [1] * (x > 0).sum()
        return kinds, y.shape, y.strides, y.T.strides, len(y), np.ndim(s), y.flags.c_contiguous

    assert om.compile(f)(x) == f(x)


def test_random_ops_draw_what_the_plain_function_draws(x, pure):
    def f(x):
        return om.dropout(x * 2, 0.5) + om.randn(4) * x + om.rand_like(x)

    ours = om.compile(f, pure)
    om.manual_seed(1)
    expected = [f(x) for _ in range(3)]
    om.manual_seed(1)
    assert_allclose([ours(x) for _ in range(3)], expected)


def test_it_decorates_methods_and_callable_objects(x, pure):
    class Scaler:
        def __init__(self, w):
            self.w, self.shift = w, 1.0

        @om.compile(pure=pure)
        def scaled(self, x, *, times=1):
            """Its doc."""
            return (x * self.w + self.shift) * times

        def __call__(self, x):
            return x * self.w

    scaler = Scaler(np.arange(4.0))
    ours = om.compile(scaler, pure)
    assert_allclose(ours(x), x * np.arange(4))
    assert_allclose(scaler.scaled(x, times=2), (x * np.arange(4) + 1) * 2)
    scaler.w, scaler.shift = np.ones(4), 3.0
    assert_allclose(scaler.scaled(x, times=2), (x + 3) * 2)
    assert_allclose(om.compile(scaler, pure)(x), x)
    assert (scaler.scaled.__name__, scaler.scaled.__doc__) == ("scaled", "Its doc.")
    assert "mul" in scaler.scaled.explain(x)


@om.compile
def doubled(x):
    return x * 2


def test_a_compiled_function_can_be_pickled(x):
    assert pickle.loads(pickle.dumps(doubled)) is doubled
    assert_allclose(pickle.loads(pickle.dumps(om.compile(np.sin, True)))(x), np.sin(x))


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="fn must be a function"):
        om.compile(3)
    with pytest.raises(TypeError, match="pure must be a bool"):
        om.compile(abs, pure="yes")


def test_it_nests_in_itself(x, runs, pure):
    inner = om.compile(lambda x: np.sin(x) * 2, pure)
    outer = om.compile(lambda x: inner(x + 1) - inner(x))
    assert_allclose(outer(x), 2 * np.sin(x + 1) - 2 * np.sin(x))
    assert len(runs) == 1
    assert_allclose(om.compile(lambda y: inner(x) + doubled(y), True)(x + 0), 2 * np.sin(x) + 2 * x)
    assert_allclose(om.compile(lambda: inner(x))(), 2 * np.sin(x))


def test_a_thread_that_the_function_starts_can_use_its_values(x):
    @om.compile
    def f(x):
        y, found = x * 2, []
        thread = threading.Thread(target=lambda: found.append(om.add(y + 1, y)))
        thread.start()
        thread.join()
        return found[0] * y

    assert_allclose(f(x), (4 * x + 1) * 2 * x)


def test_explain_says_where_and_why_the_graph_is_cut(x):
    def f(x):
        y = np.exp(x) + 1
        if y.sum() > 0:
            y = np.unwrap(y * 2)
        return y - 1

    text, line = om.compile(f).explain(x), f.__code__.co_firstlineno
    assert f"cut at test_effects.py:{line + 2}: Python reads a value" in text
    assert f"cut at test_effects.py:{line + 3}: unwrap: opmill has no such function" in text
    assert f"graph 3: 1 op from test_effects.py:{line + 4}, 1 result" in text
