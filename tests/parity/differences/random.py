import numpy as np
import pytest

import opmill as om
from parity.difference import difference


@difference(
    "multinomial",
    "A class of probability 0 is never drawn, so without replacement a row with too few others is "
    "refused. PyTorch then draws such classes, and in float16 may do so at any time.",
)
def impossible_classes_are_never_drawn():
    with pytest.raises(om.ArgumentError, match="2 classes of positive probability"):
        om.multinomial(np.array([0.5, 0, 0.5]), 3)


@difference(
    "multinomial",
    "There may be more than 2^24 classes, which PyTorch refuses.",
    lambda case: isinstance(case.ours, tuple) and "cannot exceed 2^24" in str(case.theirs),
)
def any_number_of_classes():
    p = np.zeros(2**24 + 2, np.float16)
    p[-1] = 1
    assert om.multinomial(p, 1).tolist() == [2**24 + 1]


@difference(
    "uniform cauchy exponential geometric log_normal",
    "A value that would round to outside the distribution's support becomes the nearest inside it, "
    "and `uniform` refuses an interval in which the dtype has no value. PyTorch can give 0, an "
    "infinity or a wrapped integer. These are functions too, which give a new array.",
)
def draws_stay_in_the_support():
    values = om.log_normal(np.zeros(1000, np.float16), 0, 100, generator=om.Generator())
    assert (values.min(), values.max()) == (2.0**-24, 65504)
