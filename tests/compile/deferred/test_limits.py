"""What a compiled function keeps, and how it fares with small inputs, long loops and threads."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om
from opmill.deferred import steps, trace


def test_small_inputs_go_to_the_plain_function(x, real_sizes, runs):
    seen = []

    @om.compile
    def f(x):
        seen.append(type(x))
        return np.exp(x).sum()

    for _ in range(3):
        assert_array_equal(f(x), np.exp(x).sum())
    assert seen[1:] == [np.ndarray] * 2
    assert not runs
    f(np.ones(100_000))
    assert len(runs) == 1


def test_small_inputs_that_broadcast_to_a_large_one_are_deferred(real_sizes, runs):
    f, x = om.compile(lambda x: abs(x[:, None] - x).sum(1)), np.arange(400.0)
    for _ in range(2):
        assert_allclose(f(x), abs(x[:, None] - x).sum(1))
    assert len(runs) == 2


@pytest.mark.parametrize("make", [np.array, om.tensor])
def test_no_array_outlives_the_call(x, make, pure):
    f, given = om.compile(lambda x, more: (x * 2 + more[0])[1:] * 2, pure), make(x)
    gc.disable()
    try:
        for _ in range(2):
            result = f(given := make(x), [given * 2])
            refs = [weakref.ref(getattr(t, "_array", t)) for t in (given, result)]
            del given, result
            assert [ref() is None for ref in refs] == [True, True]
    finally:
        gc.enable()


def test_a_compiled_function_is_freed_with_its_owner():
    class Owner:
        def __init__(self):
            self.f = om.compile(self.method)

        def method(self, x):
            return x * 2

    owner = Owner()
    owner.f(np.ones(3))
    ref = weakref.ref(owner)
    del owner
    gc.collect()
    assert ref() is None


@pytest.mark.parametrize("make", [np.array, om.tensor])
@pytest.mark.parametrize("is_in_place", [False, True])
def test_a_long_loop_is_cut_into_graphs_that_repeat(x, runs, make, is_in_place):
    @om.compile
    def f(x):
        for k in range(1500):
            if is_in_place:
                x *= 0.5
                x += float(k)
            else:
                x = x * 0.5 + float(k)
        return x

    assert_allclose(np.asarray(f(make(x))), 2 * 1498)
    assert max([len(graph.uses) for graph in runs]) <= 3 * trace.MOST_WAITING + 3
    assert len(set(runs)) <= 5


def test_a_loop_over_arrays_from_outside_holds_few_of_them(peak_megabytes):
    @om.compile
    def f(x):
        for k in range(100):
            x = x + np.full(len(x), float(k))
        return x

    assert peak_megabytes(lambda: f(np.zeros(500_000))) < 120


def test_the_steps_that_are_remembered_are_bounded(monkeypatch):
    monkeypatch.setattr(steps, "_MOST_KNOWN", 20)
    f = om.compile(lambda x: (x * 2 + x).sum())
    for size in range(30):
        assert f(np.ones(size)) == 3 * size
        assert len(steps.KNOWN) <= 20


def test_sizes_that_never_repeat_are_seldom_traced(runs):
    f, x = om.compile(lambda x, k: (x[x < k] * 2).sum()), np.arange(300.0)
    for k in range(300):
        assert f(x, k + 0.5) == k * (k + 1)
    assert len(runs) < 40


def test_threads_share_a_function_and_its_arguments(x, pure, monkeypatch):
    monkeypatch.setattr(steps, "_MOST_KNOWN", 30)
    f, params = om.compile(lambda p, y, k: (p["w"] * k).sum() + y * 2, pure), {"w": x}
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda k: f(params, np.ones(k % 7), float(k)), range(200)))
    for k, result in enumerate(found):
        assert_allclose(result, np.full(k % 7, x.sum() * k + 2))
    assert params["w"] is x


def test_a_forked_child_goes_on_with_what_is_pending(python):
    script = """
        import os, numpy as np, opmill as om

        @om.compile
        def f(x):
            y = x + x
            return os.fork(), y

        child, y = f(np.ones(50_000))
        if not child:
            os._exit(int(y[0]))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), y[0])
    """
    assert python(script) == "2 2.0"


def test_importing_opmill_leaves_the_tracer_for_later(python):
    script = "import sys, opmill; print('opmill.deferred.trace' in sys.modules)"
    assert python(script) == "False"
