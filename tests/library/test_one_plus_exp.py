"""`1 + exp(x)` in an expression is one function, which must be as accurate as the two."""

import numpy as np
import pytest

import opmill as om

SCHEMA = """\
- func: op(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 1 + exp(input)
"""


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_it_is_within_two_ulp_up_to_overflow(tmp_path, dtype):
    (tmp_path / "lib.yaml").write_text(SCHEMA)
    op, top = om.load(tmp_path / "lib.yaml").op, np.log(np.finfo(dtype).max) - 1e-3
    x = np.linspace([-60, -2, top - 1], [top, 2, top], 100_000).astype(dtype)
    expected = 1 + np.exp(x.astype(np.longdouble))
    assert (abs(op(x) - expected) <= 2 * np.spacing(expected.astype(dtype))).all()
    special = np.array([-np.inf, -1e30, 0, top + 0.01, 1e30, np.inf, np.nan], dtype)
    np.testing.assert_array_equal(op(special), [1, 1, 2, np.inf, np.inf, np.inf, np.nan])
