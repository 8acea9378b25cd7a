"""Random NumPy programs give the same under every transform as outside."""

import numpy as np
import pytest

from numpy_programs.compare import assert_same
from numpy_programs.drawn import compiled, draw
from numpy_programs.transforms import TRANSFORMS


def slopes(program, x, weights, direction):
    """To the left and to the right, in float64. They differ at a kink."""
    x, step = x.astype(np.float64), 1e-6
    left, middle, right = [np.vdot(program(x + h * direction), weights) for h in (-step, 0, step)]
    return (middle - left) / step, (right - middle) / step


@pytest.mark.parametrize("name", TRANSFORMS)
@pytest.mark.parametrize("first", range(0, 200, 50))
def test_a_program_is_the_same_under_a_transform(name, first):
    smooth = 0
    for seed in range(first, first + 50):
        lines, x = draw(seed)
        program, rng = compiled(lines), np.random.default_rng(seed)
        expected, before = program(x.copy()), x.copy()
        weights, direction = rng.uniform(-1, 1, expected.shape), rng.uniform(-1, 1, x.shape)
        try:
            found, slope = TRANSFORMS[name](program, x, weights, direction)
            coarse = [np.float32(0)] * (x.dtype == np.float32 or "float32" in "".join(lines))
            assert_same(found / 10, expected / 10, coarse)
            np.testing.assert_array_equal(x, before)
            left, right = slopes(program, x, weights, direction)
            if np.isclose(left, right, 1e-4, 1e-4):
                smooth += 1
                tolerance = 2e-3 if coarse else 1e-5
                assert slope is None or np.isclose(slope, (left + right) / 2, tolerance, tolerance)
        except Exception as error:
            text = "; ".join(lines[:-1])
            raise AssertionError(f"seed {seed}, {x.dtype}{x.shape}: {text}: {error!r}") from error
    assert smooth >= 40
