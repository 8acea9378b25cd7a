"""The generator's faster copies of a kernel give what the code gives as it is written.

OPMILL_KERNEL_SEEDS=50 tries that many sets of random kernels, and not one.
"""

import itertools
import json
import os
from dataclasses import replace

import numpy as np
import pytest

import opmill as om
from opmill_codegen.lint.check import check_schema
from opmill_codegen.lower.kernel import lower_kernel
from random_kernels import KernelWriter

ITEMS = "(..., n@dim), (..., n@dim), (n) -> (..., m@dim) where m = 2 * n + 9"
POSITIONS = "(..., p, n), (..., p, n), (n) -> (..., p, m) where m = 2 * n + 9"
EACH = "for (int64_t i = 0; i < n; i++)"
ZEROS = "for (int64_t i = 0; i < m; i++) out(i) = 0;"
SPECIALS = [np.nan, np.inf, -np.inf, 0.0, -0.0, 3e38, 1e-45]

HEADER = """
#define ONE_MORE 1 + 1
#define SKIP_IF(test) if (test) continue
static const T bias = 5;
static inline void twice(T *x) { *x *= 2; }
typedef T real;
"""

# None of these may run in lanes.
LEFT_ALONE = {
    "#if 0\nout(0) = 1;\n#endif": "directive",
    "out(0) = 1; // \\\nout(0) = 2;": "backslash",
    "if (a(0)) goto end; out(0) = 1; end:;": "`goto`",
    "switch (which) { case 0: out(0) = 1; }": "`switch`",
    "out(0) = ({ T x = a(0); x; });": "`{`",
    "out(0) = a(0) ?: 1;": "`:`",
    "static int calls; out(0) = calls++;": "static",
    "volatile T x = 1; out(0) = x;": "`volatile`",
    "out(0) = __LINE__;": "__LINE__",
    "T om_lane = 1; out(0) = om_lane;": "om_lane",
    "out(0) = " + " + ".join(["a(0)"] * 100) + ";": "deeply",
    "out(0) = " + "(" * 1000 + "1" + ")" * 1000 + ";": "deeply",
    "out(0) = 1; }": "`}`",
    "out(0) = (1;": "`;`",
    "do { if (a(0)) continue; } while (0);": "`continue`",
    "{ T bias = 1; } out(0) = bias;": "uses `bias`",
    "out(0) = rand();": "calls `rand`",
    "const T *x = &a(0); out(0) = x[1];": "address",
    "T x = a(0), *y = &x; *y = 1; out(0) = x;": "address",
    "T few[2] = {0}; out(0) = sizeof few;": "size",
    'const char *text = "ab"; out(0) = text[1];': "address",
    "T *x = scratch(T, 2); char *y = x; out(0) = y[1];": "another type",
    "char *x = scratch(T, 2); out(0) = x[1];": "another type",
    "T *x = scratch(T, 2); out(0) = (size_t)(x + 1) - (size_t)x;": "pointer",
    "T *x = scratch(T, n); memset(x, 0, n); out(0) = x[0];": "part of an element",
    "T *x = scratch(T, 2); x += a(0) > 0; *x = 1;": "pointer depends",
    "T *x = scratch(T, 2); x[a(0) > 0] = 1;": "index",
    "out(a(0) > 0) = 1;": "index",
    "T *x = scratch(T, a(0) > 0);": "pointer depends",
    "T few[2] = {1, 2}; out(0) = few[1];": "zeros",
    "T many[1000]; many[0] = a(0);": "long",
    "if (a(0) > 0) return; out(0) = 1;": "`return`",
    f"if (a(0) > 0) {EACH} out(0) += 1;": "diverge",
    "which += a(0) > 0; out(0) = which;": "argument",
    "out(0) = a_stride0;": "a_stride0",
}

# Each is run in lanes, unless the compiler finds that a name in it is not what it seems.
ODD = [
    f'{EACH} if (a(i) == 3) fail(BoundsError, "at %d; // scratch(T, 1)", (int)i); else out(i) = 1;',
    f"T x = 0; {EACH} {{ if (i == 2) return; out(i) = x += a(i); }}",
    "T x = 0; while (n--) { T n = x; x = a(0) - n; { T x = n * 2; out(1) = x; } } out(0) = x;",
    f"T x = 0; {EACH} out(i) = x = x/**/- -a(i)/* // */+ '\"' * '\\'' - b(i) / (1 + (x<0)-+-1);",
    f"T x = a(0), y = x; {EACH} out(i) = x = fmin(x, b(i)), out(n + i) = y = max(y, b(i));",
    f"{EACH} {{ out(i + 1) = out(i) * a(i) + exp(b(i)); out(0) += isnan(a(i)) != 0; }}",
    f"T *x = scratch(T, 3000000); x[2999999] = 0; {EACH} out(i) = x[2999999] += a(i);",
    f"T *x = scratch(T, n), *y = x; {EACH} x[i] = a(i), y[i] += b(i), out(i) = x[i] + (y - x);",
]
MACROS = {
    "macros": f"int x = fmin(n, 2); {EACH} {{ SKIP_IF(a(i) > 0); out(i) = (ONE_MORE) * x; }}",
    "cast": "int64_t x = fmin(n, 2); out(0) = (real) - x; twice(&out(0));",
}

INTEGER_EXTREMES = [
    "int64_t x = fmin(a(i), b(i)); out(i) = x;",
    "out(i) = fmax(fmin(a(i), b(i)) + 1, c(i) / 2) > 0;",
    "out(i) = fmin(fmax(a(i), b(i)) + c(i), a(i) >> 1 | 1) < 0;",
    "out(i) = fmin(fmax(a(i), c(i)) + (b(i) & INT64_MAX), b(i));",
    "out(i) = fmax(fmin(a(i), c(i)) - (b(i) & INT64_MAX), b(i));",
    "out(i) = fmin((int)a(i), (int)b(i)) + c(i) / 2;",  # which rounds, as a double
    "out(i) = fmax((unsigned)a(i), (int)b(i)) - fmin((int8_t)c(i), 0);",
    "out(i) = fmin((uint64_t)a(i), b(i));",
    "out(i) = fmax(a(i) % 9, 0.5) + 0.5;",
    "double x = fmin(a(i), b(i)); bool y = fmax(a(i), 0); out(i) = x / 4 + y;",
]


def entry(name, code, dtype="float32", shape=ITEMS, **keys):
    dim = ", Dim dim=-1" * ("@" in shape)
    return f"""
- func: {name}(Tensor a, Tensor b, Tensor c, int which{dim}) -> Tensor
  shape: {shape}
  require: n >= 1
  scalar_check: false
  empty: run
  dtype: same(a, b, c) in {dtype}
  kernel: {json.dumps({"code": code, **keys})}
"""


def twins(name, code, **keys):
    return entry(name, code, **keys) + entry(f"{name}_as_written", code, rewrite=False, **keys)


def one_of(codes):
    """As one kernel, since each costs a run of the compiler."""
    return " ".join([f"if (which == {at}) {{ {code}\n}}" for at, code in enumerate(codes)])


def over_positions(code):
    return f"for (int64_t at = p_begin; at < p_end; at++) {{ {code} }}"


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    def write(text):
        folder = tmp_path_factory.mktemp("copies")
        (folder / "odd.h").write_text(HEADER)
        (folder / "lib.yaml").write_text(text)
        return folder / "lib.yaml"

    return write


@pytest.fixture(scope="module")
def copies(write):
    """Gives the copies that some code would have, without compiling it."""
    reads = "a, b, c, which, n, m, p;"  # only the numbers that are read get passed
    text = entry("items", reads) + entry("positions", reads, shape=POSITIONS, split="p")
    text += entry("unsplit", reads, shape=POSITIONS)
    ops = {op.interface.entry.name: op for op in check_schema(write(text), False, search=False).ops}

    def copies(code, name="items"):
        interface = ops[name].interface
        body = interface.entry.body
        return lower_kernel(interface, replace(body, code=replace(body.code, text=code))).copies

    return copies


def values(rng, shape, dtype):
    if np.dtype(dtype).kind != "f":
        return rng.integers(-4, 9, shape).astype(dtype)
    data = np.round(rng.standard_normal(shape) * 8) / 3
    with np.errstate(over="ignore"):
        return np.where(rng.random(shape) < 0.04, rng.choice(SPECIALS, shape), data).astype(dtype)


def outcome(op, *arguments):
    """Bit for bit, but that all NaNs are one."""
    try:
        result = op(*arguments)
    except om.OpError as error:
        return type(error), str(error).replace("_as_written", "")
    if result.dtype.kind == "f":
        result[np.isnan(result)] = np.nan
    return result.tobytes()


def assert_same(library, name, *arguments):
    ours, plain = (getattr(library, name + end) for end in ("", "_as_written"))
    is_same = outcome(ours, *arguments) == outcome(plain, *arguments)
    assert is_same, (name, [getattr(x, "shape", x) for x in arguments])


def calls_over_items(dtype):
    """Full vectors and tails, in place and staged, and a few rows at once."""
    rng = np.random.default_rng(0)
    for items, n in [(0, 3), (1, 4), (7, 1), (9, 5), (64, 2), (67, 7), (130, 3)]:
        a, b, c = (values(rng, shape, dtype) for shape in [(items, n), (items, n), n])
        yield a, b, c, -1
        yield a.T.copy(), b.T.copy(), c, 0
        yield a.T.copy()[::-1], b.T[:, :1], c[::-1], 0
        yield np.stack([a.T, b.T]), b.T.astype(b.dtype.newbyteorder()), c, -2


@pytest.mark.parametrize("code", LEFT_ALONE, ids=lambda code: code[:40])
def test_what_is_not_understood_is_left_alone(copies, code):
    found = copies(code)
    assert not found.forms
    assert not found.item
    assert LEFT_ALONE[code] in found.notes[0]


@pytest.mark.parametrize(
    ("setup", "turn"),
    [
        ("T x = 0;", "x += a(at, 0); out(at, 0) = x;"),
        ("T *x = scratch(T, 1);", "x[0] = at ? x[0] + a(at, 0) : 0; out(at, 0) = x[0];"),
        ("", "out(at, 0) = at ? out(at - 1, 1) : 0;"),
        ("", "out(0, 0) = a(at, 0);"),
        ("", "if (a(at, 0) > 0) break;"),
        ("", "if (which) return;"),
        ("", "at += which;"),
        ("", "which++; out(at, 0) = which;"),
    ],
)
def test_positions_that_depend_on_each_other_stay_in_order(copies, setup, turn):
    def kinds(setup, turn):
        chain = f"T y = 0; {EACH} y += a(at, i); out(at, 1) = y;"
        code = f"{setup} for (int at = 0; at < p; at++) {{ {chain} {turn} }}"
        return [form.name for form in copies(code, "unsplit").forms]

    assert "positions" in kinds("", "")
    assert "positions" not in kinds(setup, turn)


def test_odd_code(write, copies, capfd):
    assert all([copies(f"{ZEROS} {code}").forms for code in ODD])
    text = twins("odd", f"{ZEROS} out(5) = c(0); {one_of(ODD)}", dtype="float16 | float32")
    for name, code in MACROS.items():
        text += twins(name, f"{ZEROS} {code} out(2) = a(0) + b(0) + c(which);", include="odd.h")
    library = om.load(write(text))
    assert capfd.readouterr().err.count("runs only as written") == 1  # the cast
    for dtype in ("float16", "float32"):
        for (*tensors, dim), which in itertools.product(calls_over_items(dtype), range(len(ODD))):
            assert_same(library, "odd", *tensors, which, dim)
    for (*tensors, dim), name in itertools.product(calls_over_items("float32"), MACROS):
        assert_same(library, name, *tensors, 0, dim)


def test_fmin_and_fmax_of_integers(write, copies):
    code = f"{ZEROS} {EACH} {{ {one_of(INTEGER_EXTREMES)} }}"
    assert copies(code).item
    library = om.load(write(twins("extremes", code, dtype="int64")))
    edges = [0, 1, -1, 2**31, -(2**31), 2**53 + 1, 2**62 + 3, 2**63 - 1, -(2**63)]
    a, b, c = np.array(list(itertools.product(edges, repeat=3))).T
    for which in range(len(INTEGER_EXTREMES)):
        assert_same(library, "extremes", a, b, c, which)
        assert_same(library, "extremes", np.tile(a, (40, 1)).T.copy(), b[:, None], c, which, 0)


@pytest.mark.parametrize("seed", range(int(os.environ.get("OPMILL_KERNEL_SEEDS", "1"))))
def test_random_kernels(write, copies, capfd, seed):
    dtypes = np.roll(["float32", "int32", "float64", "int8", "int64"], seed)[:3]
    kinds = dict(zip(("diverging", "rows", "positions"), map(str, dtypes), strict=True))
    count, text = 2, ""
    for name, dtype in kinds.items():
        own, keys = (
            ("at, {}", {"shape": POSITIONS, "split": "p"}) if name == "positions" else ("{}", {})
        )
        writer = KernelWriter(f"{name} {seed}", "float" in dtype, own, name != "rows")
        tried = (writer.kernel() for _ in range(200))
        if name == "positions":
            tried = (x for x in tried if len(copies(over_positions(x), name).forms) == 2)
        else:
            tried = (x for x in tried if (copies(x).rows if name == "rows" else copies(x).forms))
        code = one_of([next(tried) for _ in range(count)])
        text += twins(name, over_positions(code) if keys else code, dtype=dtype, **keys)
    library = om.load(write(text))
    assert "runs only as written" not in capfd.readouterr().err
    for (name, dtype), which in itertools.product(kinds.items(), range(count)):
        for a, b, c, dim in calls_over_items(dtype):
            if name != "positions":
                assert_same(library, name, a, b, c, which, dim)
            else:
                a, b = (np.moveaxis(x, dim, -1) for x in np.broadcast_arrays(a, b))
                assert_same(library, name, a, b, c, which)
