"""`min`, `max`, `abs` and the functions of <math.h> in a kernel: exact on integers."""

import numpy as np
import pytest

import opmill
from opmill_codegen.c_text import defines, headers_of
from opmill_codegen.lint.check import check_schema

BIG = 1700000000123456789  # no double holds it

# Each is computed with x(0) = BIG and x(1) = -5.
EXACT = {
    **{f"{name}(x(0), x(1))": BIG for name in ("max", "maximum", "fmax")},
    **{f"{name}(-x(0), x(1))": -BIG for name in ("min", "minimum", "fmin")},
    **{f"{name}(-x(0))": BIG for name in ("abs", "fabs")},
    **{f"{name}(x(0))": BIG for name in ("floor", "ceil", "trunc", "rint", "round")},
    "max(x(0), 0)": BIG,
    "max(0.5, x(0))": BIG,
    "maximum(x(0), 0.5f)": BIG,
    "copysign(x(0), -1.0)": -BIG,
    "fmod(x(0), 1000)": 789,
    "max((size_t)x(0), x(1))": BIG,
    "min((size_t)x(0), x(1))": -5,
    "min((unsigned)n, (int)x(1))": -5,
    "min(UINT64_MAX, (uint64_t)x(1)) > INT64_MAX": 1,
    "max((int)(x(1) + 16777222), 1.0f)": 16777217,
    "abs((int)(x(1) + 5) + INT32_MIN)": 2**31,
    "max(min(x(0), x(0) - 1), min(abs(x(1)), 3))": BIG - 1,
    "100 * (1 / fmax(n, 1))": 50,
    "round(2.5) + 10 * rint(2.5)": 23,
    "sizeof(max((float)x(1), 0))": 4,
    "isnan(max(NAN, 1.0)) && fmax(NAN, 1.0) == 1": 1,
    "({ int i = 0; T a = max(i++, 0); a += fmax(0, i++); a += abs(i++); 10 * a + i; })": 33,
}
STATEMENTS = " ".join(f"out({at}) = {text};" for at, text in enumerate(EXACT))

SCHEMA = f"""
- func: exact(Tensor x) -> Tensor
  shape: (n) -> ({len(EXACT)})
  require: n == 2
  scalar_check: false
  empty: error
  dtype: x in int64
  kernel: |
    {STATEMENTS}

- func: latest(Tensor x, int max=0) -> Tensor
  shape: (..., n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: x in int64
  kernel: |
    T top = max(x(0), max);
    for (int64_t i = 0; i < n; i++) out(i) = top = maximum(top, x(i));

- func: width(Tensor x) -> Tensor
  shape: (n) -> (2)
  scalar_check: false
  empty: error
  dtype: x in float32
  kernel: out(0) = sizeof(fmin(x(0), n)), out(1) = (int64_t)fmax(n + {BIG}, 0) - {BIG};

- func: own(Tensor x) -> Tensor
  shape: () -> ()
  scalar_check: true
  empty: skip
  dtype: x in int64
  kernel:
    include: own.h
    code: out() = min(x(), 2, 3) + max(x()) + abs(-x());
"""
OWN = """
#include <stdlib.h>
#define min(a, b, c) ((a) * (b) * (c))
static inline T max(T a) { return 100 * a; }
"""


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    folder = tmp_path_factory.mktemp("functions")
    (folder / "own.h").write_text(OWN, encoding="utf-8")
    (folder / "functions.yaml").write_text(SCHEMA, encoding="utf-8")
    return opmill.load(folder / "functions.yaml")


def test_no_integer_loses_a_bit(ops):
    assert dict(zip(EXACT, ops.exact(np.array([BIG, -5])).tolist(), strict=True)) == EXACT
    assert ops.latest(np.array([BIG, 5])).tolist() == [BIG, BIG]


def test_a_size_beside_a_float_does_not_widen_a_floating_kernel(ops):
    assert ops.width(np.ones(3, np.float32)).tolist() == [4, 3]


def test_a_kernel_keeps_its_own_min_and_max(ops):
    assert ops.own(np.array(1)) == 107


@pytest.mark.parametrize(
    ("code", "is_own"),
    [
        ("# define max fmax", True),
        ("static T\nmax (T a, T (*b)[2])\n{", True),
        ("T (*max)(T, T);", True),
        ("job->max(a, b);", True),
        ("EXTREME(max, >)", True),
        ("if (max(a, b)) {", False),
        ("T max = max(a, b); f(*max);", False),
    ],
)
def test_a_definition_is_told_from_a_call(code, is_own):
    assert defines(code, "max") == is_own


def test_an_edited_header_is_read_again(tmp_path):
    (tmp_path / "a.h").write_text('#include "b.h"\n')
    for text in ("int x;", "long y;"):
        (tmp_path / "b.h").write_text(f'{text}\n#include "a.h"\n')
        assert text in list(headers_of(tmp_path / "a.h").values())[1]


def test_the_linter_reports_every_name_that_c_cannot_be_given(tmp_path):
    path = tmp_path / "lib.yaml"
    path.write_text("""
- func: op(Tensor fail, str name) -> Tensor
  shape: () -> ()
  scalar_check: true
  empty: skip
  dtype: fail in int64
  kernel: out() = name;
""")
    first, second = (finding.message for finding in check_schema(path, False).findings)
    assert "which C is not given" in first
    assert "the kernel's C already uses it" in second
