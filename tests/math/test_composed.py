"""The ops that the schema composes from the vector maths keep their published bounds."""

import numpy as np
import pytest

import accuracy_ops
import opmill as om


@pytest.mark.skipif(np.finfo(np.longdouble).nmant < 63, reason="long double is too narrow")
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("op", accuracy_ops.OPS, ids=lambda op: op.call)
def test_error_is_within_bound(op, dtype):
    (error,) = accuracy_ops.worst_errors(op, dtype, 20_000, [om.get_instruction_set()])
    assert error <= op.bound + 2**-10  # the reference is rounded too
