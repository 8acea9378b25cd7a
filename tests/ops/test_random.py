"""Random ops: their distributions, and what their results may depend on."""

import math

import numpy as np
import pytest

import opmill as om
from opmill_ops import _ops

N = 400_001
DRAWS = [
    lambda: om.rand(N),
    lambda: om.randn(N, dtype="float64"),
    lambda: om.randint(-5, 2**62, (N,)),
    lambda: om.randperm(N),
    lambda: om.dropout(np.ones(N, np.float32)),
]


@pytest.fixture(autouse=True)
def seeded():
    om.manual_seed(0)


def assert_even(cells, count):
    """Chi-squared, within five of its deviations."""
    found = np.bincount(cells.astype(np.int64), minlength=count)
    statistic = ((found - found.mean()) ** 2).sum() / found.mean()
    assert len(found) == count and abs(statistic - (count - 1)) < 5 * math.sqrt(2 * count)


@pytest.mark.parametrize("draw", DRAWS)
def test_only_the_seed_matters(draw, threads):
    runs = []
    for seed, count in ((1, 1), (1, 3), (2, 3)):
        om.manual_seed(seed)
        threads(count)
        runs.append((draw().tobytes(), draw().tobytes()))
    assert runs[0] == runs[1] and len({*runs[1], *runs[2]}) == 4


def test_the_state_can_be_put_back():
    bits = om.manual_seed(-1).bit_generator
    state, first = bits.state, om.rand(3)
    bits.state = state
    assert (om.rand(3) == first).all()
    for seed in (1.0, None, 2**64):
        with pytest.raises(om.ArgumentError, match="seed"):
            om.manual_seed(seed)


def test_the_bits_are_those_of_threefry():
    """The published result for a key and a counter of zero, less the bit that the range drops."""
    word = _ops._randint(0, -(2**62), 2**62 - 1, (1,), "int64")
    assert int(word[0]) + 2**62 == 0x99BA4EFE_6B200159 >> 1


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_uniform(dtype):
    x = om.rand(N, dtype=dtype)
    assert x.dtype == dtype and 0 <= x.min() < x.max() < 1
    cells = (x.astype(np.float64) * 16).astype(np.int64)
    for lag in (1, 16, 32, 1024):
        assert_even(cells[lag:] * 16 + cells[:-lag], 256)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_normal(dtype):
    x = om.randn(N, dtype=dtype)
    ranks = (1 + om.erf(x.astype(np.float64) / math.sqrt(2))) / 2
    assert_even(ranks * 1000, 1000)
    assert_even(np.floor(ranks[32:] * 16) * 16 + ranks[:-32] * 16, 256)
    assert 4 < abs(x).max() < 6


def test_integers_have_no_bias():
    assert_even(om.randint(-3, 97, (N,), dtype="int8") + 3, 100)
    wide = om.randint(-(2**63), 2**62, (N,))  # a quarter of all words must be drawn again
    assert_even(wide % 3, 3)
    with pytest.raises(om.OpError, match="must hold every integer"):
        om.randint(300, (1,), dtype="uint8")


def test_permutations():
    order = om.randperm(N, dtype="int32")
    assert (np.sort(order) == np.arange(N)).all()
    small = np.array([om.randperm(4) for _ in range(4800)]) @ 4 ** np.arange(4)
    assert_even(np.unique(small, return_inverse=True)[1], 24)


def test_dropout():
    x = np.asfortranarray(np.full((601, 701), 3, np.float32))
    y, pullback = om.vjp(lambda x: om.dropout(x, 0.25), x)
    assert set(np.unique(y)) == {0, 4} and abs((y == 0).mean() - 0.25) < 0.003
    assert (pullback(x)[0] == y).all()
    om.manual_seed(0)
    assert (om.dropout(np.ascontiguousarray(x), 0.25) == y).all()
    assert om.dropout(x, 0.5, False) is x and not om.dropout(x, 1.0).any()


def test_a_child_can_draw_though_another_thread_was(python):
    script = """
        import os, threading, time, warnings
        import opmill as om
        warnings.simplefilter("ignore")
        lock, held = om.manual_seed(0).bit_generator.lock, threading.Event()
        def hold():
            with lock:
                held.set()
                time.sleep(0.1)
        threading.Thread(target=hold).start()
        held.wait()
        if not os.fork():
            os._exit(om.rand(3).size)
        print(os.waitstatus_to_exitcode(os.wait()[1]))
    """
    assert python(script) == "3"
