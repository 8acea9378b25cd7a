"""A kernel's `sums`: only the order of the terms may change."""

import json
import math

import numpy as np
import pytest

import opmill as om
from opmill_codegen.lint.check import check_schema

EACH = "for (int64_t i = 0; i < n; i++)"
SIZES = [*range(20), 31, 32, 33, 63, 64, 65, 79, 80, 81, 128, 213]

# With small whole numbers every order gives the same sum, so Python can say what each must give.
LOOPS = {
    f"{EACH} s += x(i) * w(i);": lambda x, w: x @ w,
    f"{EACH} s = s - (w(i) >> 4) * x(n - 1 - i);": lambda x, w: -(x[::-1] @ (w >> 4)),
    "for (int i = 0; i < n - 3; ++i) s += w(i + 3) * x(i);": lambda x, w: x[:-3] @ w[3:],
    "size_t i = 2; for (; i < min(n, 70); i += 1) s += x(i); s += 1000 * i;": lambda x, w: (
        x[2:70].sum() + 1000 * max(2, min(len(x), 70))
    ),
    f"{EACH} {{ if (w(i) < 0) continue; int i = 2; s += i; }}": lambda x, w: 2 * (w >= 0).sum(),
    f"{EACH} s += i + 1 < n ? w(i + 1) : 0;": lambda x, w: w[1:].sum(),
    f"T last = 0; {EACH} {{ s += last * w(i); last = x(i); }}": lambda x, w: x[:-1] @ w[1:],
    f"{EACH} {{ s += w(i) * (int)sizeof w(i); s -= *&w(i) - x(i); }}": lambda x, w: x.sum(),
    f"int k = 0, *p = &k; {EACH} {{ s += w(i + k); *p -= 1; }}": lambda x, w: w[:1].sum() * len(w),
    f"{EACH} {{ if (i == 70) {{ out() = -1; return; }} s += x(i); }}": lambda x, w: (
        -1 if len(x) > 70 else x.sum()
    ),
    f"{EACH} {{ s += x(i); s -= s / 2 - s / 2; }}": lambda x, w: x.sum(),
}


def entry(code, name="op", dtype="float32 | float64", **keys):
    code = f"if (which < 0) (void)w(0); {code}"  # so that each is read
    return f"""
- func: {name}(Tensor x, Tensor w, int which=0) -> Tensor
  shape: (..., n), (n) -> (...)
  scalar_check: x.ndim == 1
  empty: run
  dtype: x in {dtype}; w in int8
  kernel: {json.dumps({"code": code, **keys})}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    loops = " ".join([f"if (which == {at}) {{ {code} }}" for at, code in enumerate(LOOPS)])
    plain = f"T s = -(T)0; {EACH} s += x(i); out() = s;"
    path = tmp_path_factory.mktemp("sums") / "lib.yaml"
    path.write_text(
        entry(f"T s = 0; {loops} out() = s;", "loops", "float32", sums="s")
        + entry(plain, "plain", "float32 | float64 | int32 | complex64", sums="s")
        + entry(plain.replace("for", "\n#pragma omp simd reduction(+ : s)\nfor"), "simd", "float32")
    )
    return om.load(path)


@pytest.mark.parametrize("code", LOOPS)
def test_each_term_is_added_once(library, code):
    rng, which = np.random.default_rng(0), list(LOOPS).index(code)
    for n in SIZES:
        x, w = rng.integers(-9, 9, n), rng.integers(-128, 128, n)
        result = library.loops(x.astype(np.float32), w.astype(np.int8), which)
        assert result == LOOPS[code](x, w), n


@pytest.mark.parametrize("dtype", ["float32", "float64", "int32", "complex64"])
def test_every_type(library, dtype):
    for n in SIZES:
        x = (np.arange(n) * {"int32": 2**27, "complex64": 1 - 2j}.get(dtype, 1)).astype(dtype)
        assert library.plain(x, np.zeros(n, np.int8)) == x.sum(dtype=dtype)


def test_special_values(library):
    for n in SIZES[1:]:
        x, w = np.full((4, n), -0.0), np.zeros(n, np.int8)
        x[1:, n // 2] = 0.0, np.inf, np.nan
        assert str(library.plain(x, w).tolist()) == "[-0.0, 0.0, inf, nan]"


@pytest.mark.parametrize("name", ["plain", "simd"])
def test_the_sum_is_in_parts(library, name):
    x, w = np.ones(1024, np.float32), np.zeros(1024, np.int8)
    x[0] = 2**24  # in order, no 1 would count
    assert math.isclose(getattr(library, name)(x, w), 2**24 + 1023, abs_tol=300)


def test_the_order_depends_only_on_the_length(library):
    memory = np.random.default_rng(0).standard_normal(400).astype(np.float32)
    x, w = memory[:300].copy(), np.zeros(300, np.int8)
    results = set(library.plain(np.tile(x, (100, 1)).T.copy().T, w))
    for offset in range(17):
        memory[offset : offset + 300] = x
        results.add(library.plain(memory[offset : offset + 300], w)[()])
    assert len(results) == 1


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (f"{EACH} out() = s += x(i);", "no loop just adds to `s`"),
        (f"{EACH} {{ s += x(i); if (s > 1) break; }}", "no loop"),
        (f"{EACH} {{ s += x(i); i += w(i) > 0; }}", "no loop"),
        (f"{EACH} {{ s += x(i); n -= w(i) > 0; }}", "no loop"),
        (f"T *p = &s; {EACH} {{ s += x(i); *p /= 2; }}", "no loop"),
        (f"int64_t *p = &n; {EACH} {{ s += x(i); --*p; }}", "no loop"),
        ("for (int64_t i = 0; i < n - i; i++) s += x(i);", "no loop"),
        ("for (int64_t i = 0; i < rand(); i++) s += 1;", "no loop"),
        ("for (int64_t i = 0; i < out(); i++) { s += 1; out()--; }", "no loop"),
        ("for (T i = 0.5; i < n; i++) s += i;", "no loop"),
        (f"{EACH} s += x(i); goto end; end:;", "it has `goto`"),
        (f"{EACH} s += TERM;", "the macro `TERM`"),
    ],
)
def test_a_sum_that_cannot_be_reordered_is_a_finding(tmp_path, code, message):
    (tmp_path / "term.h").write_text("#define TERM s + 1\n")
    path = tmp_path / "lib.yaml"
    path.write_text(entry(f"T s = 0; {code} out() = s;", sums="s", include="term.h"))
    findings = check_schema(path, False, search=False).findings
    assert [each for each in findings if message in each.message]
