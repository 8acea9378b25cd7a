"""A `for` loop in a `pointwise` body gives each element what Python would."""

import math
import textwrap
from pathlib import Path

import numpy as np
import pytest

import opmill as om


@pytest.fixture(scope="module")
def library():
    return om.load(Path(__file__).with_name("loops.yaml"))


def kepler(M, e):
    E = M
    for _ in range(8):
        step = (E - e * om.sin(E) - M) / (1 - e * om.cos(E))
        E = E - step
        if abs(step) < 1e-3:
            break
    return E


def test_an_element_stops_by_itself(library):
    M, e = np.random.default_rng(0).uniform(0, 0.95, (2, 100))
    M[::9], M[1] = 1e7, np.nan
    expected = [kepler(*pair) for pair in zip(M, e, strict=True)]
    np.testing.assert_array_equal(library.kepler(M, e), expected)
    np.testing.assert_array_equal(library.kepler(M[::-1], e[::-1]), expected[::-1])
    np.testing.assert_array_equal(library.kepler(M, e, out=M), expected)


def test_derivatives_follow_the_rounds_that_ran(library):
    def second(f):
        return om.grad(lambda M, e: om.sum(om.grad(lambda M: om.sum(f(M, e)))(M)))

    M, e = np.array([0.01, 0.5, 2.0]), np.array([0.9, 0.1, 0.6])
    pairs = list(zip(M, e, strict=True))
    slope = om.grad(lambda e: om.sum(library.kepler(M, e)))(e)
    np.testing.assert_allclose(slope, [om.grad(kepler, 1)(*pair) for pair in pairs], rtol=1e-12)
    expected = [second(kepler)(*pair) for pair in pairs]
    np.testing.assert_allclose(second(library.kepler)(M, e), expected, rtol=1e-10)


@pytest.mark.parametrize("terms", [-1, 0, 1, 5, 99])
def test_an_argument_bounds_a_loop(library, terms):
    def expected(count):
        return sum([x**k / math.factorial(k) for k in range(count)], 0 * x)

    x, count = np.linspace(0, 1, 70, dtype=np.float32), min(terms, 12)
    np.testing.assert_allclose(library.series(x, terms), expected(count), rtol=1e-6)
    slope = om.grad(lambda x: om.sum(library.series(x, terms)))(x)
    np.testing.assert_allclose(slope, expected(count - 1), rtol=1e-6)


def test_a_named_expression_has_a_loop(library):
    starts = np.array([1, 2, 3, 6, 7, 27, 97] * 10)
    np.testing.assert_array_equal(library.collatz(starts), [0, 1, 7, 8, 16, 111, 118] * 10)
    np.testing.assert_array_equal(library.collatz(starts, 10), [0, 1, 7, 8, 10, 10, 10] * 10)


def test_a_loop_that_a_branch_leaves_out_does_not_run(library):
    n = np.array([0, 1, 2, 10, 70, -5, np.nan, 1e18, np.inf])
    expected = [0, 1, 1, 55, 190392490709135, 0, 0, np.inf, np.inf]
    np.testing.assert_array_equal(library.fibonacci(n), expected)


def test_nested_loops_with_a_step(library):
    def nested(start, stop):
        total, i, found = 0, -1, False
        for i in range(start, stop, -3):
            for j in range(i, 5):
                if i * j > 200:
                    total, found = total + 1000, True
                    break
                total += i * j
        return total, -i if found else i

    ends = [-128, -20, -4, -1, 0, 1, 2, 3, 9, 127]
    expected = np.moveaxis([[nested(a, b) for b in ends] for a in ends], -1, 0)
    np.testing.assert_array_equal(library.nested(np.int8(ends)[:, None], np.int8(ends)), expected)


def test_only_a_round_that_runs_divides_by_zero(library):
    total = np.full(5, 100, np.int32)
    given = library.shares(total, np.arange(5, dtype=np.int32))
    np.testing.assert_array_equal(given, [100, 76, 50, 25, 0])
    with pytest.raises(ZeroDivisionError):
        library.shares(total, np.arange(1, 6, dtype=np.int32))


def test_a_loop_carries_a_complex_number(library):
    c = np.linspace(-0.5, 1, 50) + 0.1j
    z, rounds = np.zeros_like(c), np.zeros(50, int)
    for _ in range(12):
        z, rounds = np.where(z.real > 2, z, z * z + c), rounds + (z.real <= 2)
    np.testing.assert_allclose(library.escape(c).z, z, rtol=1e-11)
    np.testing.assert_array_equal(library.escape(c).rounds, rounds)


ENTRY = """\
- define: doubled(x)
  expression: |
    for _ in range(2):
      x = x + x
    x
- func: op(Tensor x, int n) -> Tensor
  shape: {shape}
  scalar_check: scalar(x)
  empty: skip
  dtype: x in floating
  grad: auto
  {key}: |
{body}
"""
DEEP = "".join([f"{' ' * depth}for _ in range(n):\n" for depth in range(5)]) + "     x = x * x\nx"


@pytest.mark.parametrize(
    ("body", "finding", "others"),
    [
        ("while x < n:\n x = x * x\nx", "there is no `while`", {}),
        ("for k in (1, n):\n x = x * k\nx", "runs over `range(...)`", {}),
        ("for k, j in range(n):\n x = x * k\nx", "counts with one name", {}),
        ("for k in range(0, 9, n):\n x = x * k\nx", "step is a written integer", {}),
        ("for k in range(0, n, 0):\n x = x * k\nx", "other than 0", {}),
        ("for k in range(n):\n x = x * k\nelse:\n x = 0\nx", "has no `else`", {}),
        ("for k in range(n):\n if k:\n  x = x * k\nx", "ends in `break`", {}),
        ("for k in range(n):\n x = x * k\n continue\nx", "left only by", {}),
        ("for k in range(n):\n x *= k\nx", "no augmented assignment", {}),
        ("for k in range(n):\n x = x * k", "ends in a loop", {}),
        ("for k in range(x):\n x = x * k * n\nx", "`x` is not an integer", {}),
        ("for k in range(n):\n y = x * k\ny", "assign it before the loop", {}),
        ("for k in range(3):\n y = k\n x = x * n\nx", "nothing reads this value of `y`", {}),
        ("y = None\nfor k in range(n):\n y = x * k\ny", "may be None", {}),
        ("for T in range(n):\n x = x * x\nx", "`T`", {}),
        ("a, b = x, n, 1\na + b", "3 values, for 2 names", {}),
        ("for k in range(n):\n x = x * k\nx", "has no constant bound", {}),
        ("for k in range(10**9):\n x = x * k * n\nx", "write a formula", {}),
        (DEEP, "nested past the limit of 4", {}),
        ("for k in range(n):\n x = x * k\nx", "only a `pointwise` body", {"key": "composite"}),
        ("x * doubled(n)", "`doubled` has a loop", {"key": "composite"}),
        (
            "  each: doubled(x) * n\n  combine: a + b",
            "`reduce` calls this one",
            {"key": "reduce", "shape": "reduce(None, false)"},
        ),
    ],
)
def test_misuse_is_a_finding(command, tmp_path, body, finding, others):
    fields = {"key": "pointwise", "shape": "x.shape", **others}
    text = ENTRY.format(body=textwrap.indent(body, "    "), **fields)
    (tmp_path / "lib.yaml").write_text(text.replace("reduce: |", "reduce:"))
    status, printed = command("lint", tmp_path / "lib.yaml")
    assert status == 1
    assert finding in printed
