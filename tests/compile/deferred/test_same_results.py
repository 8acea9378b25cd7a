"""NumPy's calls and random programs, compiled against plain: values, types, aliasing and errors."""

import numpy as np
import pytest

import opmill as om
from numpy_programs import drawn
from numpy_programs.calls import CALLS
from numpy_programs.compare import assert_same, leaves, quietly
from numpy_programs.transforms import TRANSFORMS


def sample(shape, dtype):
    x, y, m = np.random.default_rng(1).uniform(-3, 3, (3, *shape))
    return np.array(x, dtype), np.array(y, dtype), np.array(m > 0)


USUAL = sample((3, 4), "f8")
ODD = [sample((), "f8"), sample((0, 3), "f8"), sample((3, 3), "f4"), sample((6,), "i8")]


def outcome(function, arrays):
    try:
        return quietly(function, *arrays)
    except Exception as error:
        return error


def sharing(results, arguments):
    arrays = [x for x in (*leaves(results), *arguments) if type(x) is np.ndarray]
    return [np.shares_memory(a, b) for a in arrays for b in arrays]


def check(function, ours, arrays, coarse=()):
    given, originals = [x.copy() for x in arrays], [x.copy() for x in arrays]
    expected, found = outcome(function, originals), outcome(ours, given)
    if isinstance(expected, Exception):
        assert isinstance(found, type(expected))
        return
    if isinstance(found, Exception):
        raise found
    assert type(found) is type(expected)
    assert [*map(type, leaves(found))] == [*map(type, leaves(expected))]
    assert_same(found, expected, coarse)
    assert_same(given, originals, coarse)
    assert sharing(found, given) == sharing(expected, originals)


@pytest.mark.parametrize("first", range(len(ODD)))
def test_a_call_gives_what_numpy_gives(first, pure):
    failures = []
    for text in CALLS[first :: len(ODD)]:
        function = eval(f"lambda x, y, m: {text}")
        for arrays in (USUAL, ODD[first]):
            try:
                check(function, om.compile(function, pure), arrays, arrays)
            except Exception as error:
                failures.append(f"{text} of {arrays[0].dtype}{arrays[0].shape}: {error!r:.200}")
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize(
    "text",
    [
        "np.zeros((x * 2).argmax()), np.full(m.sum(), 2), np.ones((2, 3)).reshape(m.sum() * 0 - 1)",
        "x * 2 == None, x != 'a', x.sum() == None",
        "m**2, m ** np.int8(2), x.astype(int) ** 2",
        "2 ** x.astype(int)",
        "[1, 2] * x.argmax(), np.array(x, copy=False), np.array(x, copy=None)",
        "abs(x.astype(int)) ** x.astype(int)",
        "(x[0, 0] * 0 + np.linspace(-3, 3, 999)).astype('e').round(1).view('i2')",
    ],
)
def test_numpys_odd_rules_hold(text, pure):
    function = eval(f"lambda x, y, m: ({text},)")
    check(function, om.compile(function, pure and "argmax" not in text), USUAL)


def coarsest(lines, x):
    return [np.float32(0)] * (x.dtype == np.float32 or "float32" in "".join(lines))


def test_a_program_gives_what_numpy_gives(pure):
    for seed in range(20):
        lines, x = drawn.draw(seed)
        names = [line.partition(" = ")[0] for line in lines]
        names = [name for name in names if name.isidentifier()]
        program = drawn.compiled([*lines[:-1], f"return {', '.join(names[seed % 3 :])},"])
        ours = om.compile(program, pure)
        try:
            for _ in range(2):
                check(program, ours, [x], coarsest(lines, x))
        except Exception as error:
            raise AssertionError(f"seed {seed}: {'; '.join(lines[:-1])}: {error!r}") from error


@pytest.mark.parametrize("name", TRANSFORMS)
def test_a_compiled_program_is_the_same_under_a_transform(name, pure):
    first = 3 * list(TRANSFORMS).index(name)
    for seed in range(first, first + 3):
        lines, x = drawn.draw(seed)
        program, rng = drawn.compiled(lines), np.random.default_rng(seed)
        weights = rng.uniform(-1, 1, program(x.copy()).shape)
        direction = rng.uniform(-1, 1, x.shape)
        expected = TRANSFORMS[name](program, x, weights, direction)
        try:
            found = TRANSFORMS[name](om.compile(program, pure), x, weights, direction)
            assert_same(found[0] / 10, expected[0] / 10, coarsest(lines, x))
            assert found[1] is None or np.isclose(found[1], expected[1], 1e-4, 1e-4)
        except Exception as error:
            raise AssertionError(f"seed {seed}: {'; '.join(lines[:-1])}: {error!r}") from error
