"""The `pointwise` translator: expressions that a user might write give what Python's would."""

import itertools
import math
import textwrap

import numpy as np
import pytest

import opmill as om
from opmill_codegen.lint.check import check_schema

BYTES = [0, 1, 2, 7, 128, 255]
WHOLE = [-(2**40) - 1, -7, -1, 0, 1, 2, 7, 2**40 + 1]
REAL = [-2.5, -1.0, -0.0, 0.0, 0.5, 1.0, 2.0, 3.25]
VALUES = {"bool": [False, True], "uint8": BYTES, "int64": WHOLE, "float32": REAL, "float64": REAL}
K = (0, 1, 2, 300, -3)

# The operands' dtype, the result's, and a program in the tensors x and y and the integer k.
PROGRAMS = [
    # Bools count as they do in Python.
    ("float32", "float32", "(x > y) - (x < y)"),
    ("float32", "int64", "(x > 0) + (y > 0) + True"),
    ("float64", "float64", "(x > y) * 0.1 + -(x == y)"),
    ("bool", "int64", "x + y - (x and not y) * 1000"),
    ("bool", "bool", "x if x > y else (x ^ y) | (k > 1)"),
    # Numbers keep their values.
    ("uint8", "int64", "x * 1000 + (y & -2)"),
    ("uint8", "int64", "x // 300 + y % 256 + (x >> 256) + max(x, 300) + min(y, -1)"),
    ("uint8", "int64", "max(x, k) + (y < k) + (x == k) + (y // k if k else 0)"),
    ("uint8", "bool", "x >= 0 and y < 256 and x != -1 and 0.5 < y"),
    ("uint8", "int64", "1000 if x > y else -1"),
    ("float32", "int64", "16777217 if x > y else k"),
    ("float64", "float64", "x * (0.1 if y > 0 else -(2 if x > 0 else k)) + (1 if x else 0) / 3"),
    ("int64", "float64", "x / 3 + y * 0.5"),
    # Constants fold as Python's do.
    ("float64", "float64", "x * 2 ** -1 + 7 // -2 + -7 % 3 + 1 / 4 + (1 << 4) + ~5 - 0 + y * 0"),
    ("float32", "float32", "min(x, 1e39) + max(y, -inf) + 1e-50"),
    # Integer division counts only where it is reached.
    ("int64", "int64", "x // y if y != 0 else -1"),
    ("int64", "int64", "0 if not y else x % y if x < 0 else y // x if x else 5"),
    ("int64", "bool", "y != 0 and x % y == 0 or x == 0 or y // x > 1"),
    ("uint8", "bool", "0 < y <= x // y"),
    ("int64", "int64", "part = 7 // k if x > y and k else 0\npart + y"),
    # Names.
    ("float64", "float64", "x = x + 1\nx = x * y\nold = x\nx = 2\nx = x - old\nx * old"),
    (
        "float64",
        "float64",
        "lane = x\nrow = y + 1\nn = lane * row\nhard = n - 1\nterm0 = hard\nterm0",
    ),
    ("float32", "float32", "side = 1 if x > y else -1\nx = y\ny = side * x\nside + y"),
    # Specialised loops.
    ("float64", "float64", "(abs(x) + 1) ** k + (abs(y) + 1) ** (k - 1) if k < 9 else x"),
    ("float64", "float64", "(abs(x) + 1) ** y + 2 ** x"),
    ("float32", "float32", "x if k == 1 else y if k != 2 else sin(x * 1e6) * k"),
    ("int64", "int64", "x ** 1 + (y % 5) ** 3 + (x << (y & 3))"),
    # Others.
    ("float32", "float32", "1 if x < -2 else y if x < 0 else 3 if x < 1 else -y if x < 2 else x"),
    ("float64", "float64", "x // (y + 0.25) + x % (y + 0.25) - - x + +y"),
    ("float64", "bool", "-1 < x <= y != 2"),
]
PYTHON = {"sin": lambda x: math.sin(np.float32(x)), "inf": math.inf}


def entry(name, dtype, result, program):
    return (
        f"- func: {name}(Tensor x, Tensor y, int k) -> Tensor\n"
        "  shape: broadcast(x, y)\n"
        "  scalar_check: scalar(x, y)\n"
        "  empty: skip\n"
        f"  dtype: same(x, y) in {dtype} -> {result}\n"
        f"{'  unused: k' * ('k' not in program)}\n"
        f"  pointwise: |\n{textwrap.indent(program, '    ')}\n"
    )


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    programs = [
        *PROGRAMS,
        ("int64", "int64", "x // y if x > 0 else 0"),
        ("float32", "float32", "widening(sqrt(x * x + y * y))"),
    ]
    path = tmp_path_factory.mktemp("expressions") / "expressions.yaml"
    path.write_text("\n".join(entry(f"op{i}", *program) for i, program in enumerate(programs)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CFLAGS", "-Werror")
        patch.setenv("OPMILL_CACHE_DIR", str(path.parent / "cache"))
        module = om.load(path)
    return [getattr(module, f"op{i}") for i in range(len(programs))]


def in_python(program, **names):
    *statements, result = program.split("\n")
    names |= PYTHON
    exec("\n".join(statements), names)
    return eval(result, names)


@pytest.mark.parametrize("number", range(len(PROGRAMS)), ids=[p[2] for p in PROGRAMS])
def test_programs_give_what_python_does(library, number):
    dtype, result, program = PROGRAMS[number]
    values = VALUES[dtype]
    xs = np.resize(np.array(values, dtype), 37)
    ys = np.array(values, dtype)[:, None]
    for k, y in itertools.product(K, (ys, np.repeat(ys, len(xs), 1))):
        want = [[in_python(program, x=a, y=b, k=k) for a in xs.tolist()] for b in values]
        got = library[number](xs, y, k)
        assert got.dtype == result
        if "float" in result:
            np.testing.assert_allclose(got, want, 4 * np.finfo(result).eps, 1e-45)
        else:
            assert got.tolist() == want


def test_a_reached_division_by_zero_raises(library):
    op = library[len(PROGRAMS)]
    assert op(np.array([-1, 6]), np.array([0, 3]), 0).tolist() == [0, 2]
    assert op(np.array([-1, -6]), 0, 0).tolist() == [0, 0]
    for y in (np.array([0, 0]), 0):
        with pytest.raises(ZeroDivisionError):
            op(np.array([-1, 6]), y, 0)


def test_widening_covers_functions_too(library):
    x, y = np.array([[3, 3 * 2.0**100, np.inf], [4, 4 * 2.0**100, 1]], np.float32)
    assert library[len(PROGRAMS) + 1](x, y, 0).tolist() == [5, 5 * 2.0**100, np.inf]


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("x & y", "needs integers, not float32"),
        ("x << y", "needs integers, not float32"),
        ("~x + y", "needs an integer"),
        ("gcd(x, y)", "needs integers"),
        ("sine(x) + y", "no element function `sine`"),
        ("max(x, y, 0)", "takes 2 arguments"),
        ("x + z + y", "`z` is not defined"),
        ("x + y + None", "may be None"),
        ("x + y + float32", "not a number"),
        ("T = x\nT + y", "`T`"),
    ],
)
def test_mistakes_are_findings(tmp_path, program, message):
    path = tmp_path / "mistake.yaml"
    path.write_text(entry("mistake", "float32", "float32", program))
    assert any(message in finding.message for finding in check_schema(path, False).findings)


DEFINITIONS = """\
- define: scaled(x, by=2)
  expression: |
    product = x * by
    T(product)

- define: twice_scaled(x)
  expression: scaled(scaled(x), 5)

- define: exp(x)
  expression: x + 100

- define: quotient(x, y)
  expression: x // y

"""


def test_named_expressions_are_inlined(tmp_path):
    path = tmp_path / "named.yaml"
    program = "product = y\ntwice_scaled(x) + exp(product) + (quotient(x, y) if y else k)"
    path.write_text(DEFINITIONS + entry("op", "int64", "int64", program))
    assert om.load(path).op(np.array([7, 7]), np.array([2, 0]), 1).tolist() == [175, 171]


DOUBLING = "".join(f"- define: f{n + 1}(x)\n  expression: f{n}(f{n}(x))\n" for n in range(40))


@pytest.mark.parametrize(
    ("definitions", "message", "line"),
    [
        ("- define: f(x)\n  require: x > 0\n  expression: x", "has `require`", "f(x) + y"),
        ("- define: f(*xs)\n  expression: 1", "has `*xs`", "f(x) + y"),
        ("- define: f(a, b, c=1)\n  expression: a + b + c", "cannot take 1 argument", "f(x) + y"),
        (
            "- define: f(x)\n  expression: g(x)\n- define: g(x)\n  expression: f(x)",
            "calls itself",
            "f(x)",
        ),
        ("- define: f(x)\n  expression: x[0]", "a subscript is not allowed", "x[0]"),
        ("- define: f(x)\n  expression: x + y", "`y` is not defined", "x + y"),
        ("- define: f(x)\n  expression: x & 1", "needs integers", "x & 1"),
        ("- define: f(x)\n  expression: x, x", "several values", "f(x) + y"),
        (
            f"- define: f0(x)\n  expression: x + 1\n{DOUBLING}- define: f(x)\n  expression: f40(x)",
            "parts",
            "",
        ),
    ],
    ids=range(9),
)
def test_mistakes_with_named_expressions(tmp_path, definitions, message, line):
    path = tmp_path / "mistake.yaml"
    path.write_text(f"{definitions}\n{entry('mistake', 'float32', 'float32', 'f(x) + y')}")
    findings = check_schema(path, False).findings
    (found,) = [finding for finding in findings if message in finding.message]
    assert path.read_text().split("\n")[found.span.line - 1].endswith(line)


def test_a_long_chain_of_steps_is_differentiated(tmp_path):
    path = tmp_path / "chain.yaml"
    program = "x = x + y\n" * 600 + "x * x"
    path.write_text(entry("op", "float64", "float64", program) + "  grad: auto\n")
    op = om.load(path).op
    assert om.grad(om.grad(lambda y: op(np.ones(()), y, 0)))(np.ones(())) == 2 * 600**2


def test_a_mistake_is_a_finding_only_in_a_branch_that_some_loop_takes(tmp_path):
    path = tmp_path / "branches.yaml"
    program = "x * y if is_floating(T) or spare else absent(x)"
    path.write_text(entry("op", "float64", "float64", program) + "  grad: auto\n")
    op = om.load(path).op
    assert om.grad(lambda x: op(x, 3.0, 0))(np.ones(())) == 3
    path.write_text(entry("op", "int64", "int64", program))
    assert [f.message for f in check_schema(path, False).findings] == [
        "`spare` is not defined here"
    ]
