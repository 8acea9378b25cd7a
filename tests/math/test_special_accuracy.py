"""The special functions keep their published bounds."""

import numpy as np
import pytest

import accuracy_special
import opmill as om


@pytest.mark.skipif(np.finfo(np.longdouble).nmant < 63, reason="long double is too narrow")
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("special", accuracy_special.SPECIALS, ids=lambda special: special.name)
def test_error_is_within_bound(special, dtype):
    arguments, exact = accuracy_special.problem(special, dtype, 25)
    assert accuracy_special.errors_of(special, arguments, exact, om.special).max() <= special.bound
