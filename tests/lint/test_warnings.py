"""What the linter reads in a kernel's C, and what an entry declares for its tests."""

import pytest

from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.lint.check import check_schema


def kernel(code, include="", **keys):
    body = "|\n  " + code.replace("\n", "\n  ")
    if include:
        body = f"\n  include: {include}\n  code: {code}"
    shape = {"shape": "(..., n) -> (..., n)", "scalar_check": "false"}
    return example_entry(**shape, pointwise=None, kernel=body, **keys)


def marked(findings):
    return [x.source_line[x.span.column - 1 :][: x.span.length] for x in findings]


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("out(0) = 1 / 2 * input(0);", ["1 / 2"]),
        ("out(0) = input(0) * (1/2);", ["1/2"]),
        ("// 1 / 2\nT w = 1 / n, *p = &out(0) + n / 2;", ["1 / n"]),
        ("for (int i = 0; i < n / 2; i++) out(i / 2) = sin(2 * i / n);", ["2 * i / n"]),
        ("if (n) { out(0) = pow(input(0), -1 / 3); }", ["-1 / 3"]),
        ("int k = (int)(input(0) + (double)(n / 4));", ["n / 4"]),
        ("out(0) = n > 1 ? (n - 1) / 2 : 0;", ["(n - 1) / 2"]),
        ("A weights[] = {1 / 3, 4 / 2, 1.0 / 3};", ["1 / 3"]),
        ("out(0) = input(0) * 1 / 2 + (T)1 / 2 + 1 / 2.f + 1e3 / n + 1 / input(0);", []),
        ("int64_t half = n / 2; out(0) = half + input(n / 2) + (int)(n / 2);", []),
        ("out(0) = input(0) / (n * (n - 1) / 2) + (n / 8 % 2) + unknown(n / 2) + other / 2;", []),
        ('T *s = scratch(T, n / 2); s[n / 4] = n / 2 > 1; fail(ShapeError, "1 / 2");', []),
        ("out(0) = input(0) > 1 / 2 && n / 2 > 1 || n / 4;", ["1 / 2"]),
        ("#define ONE 1\n#define HALF (ONE / 2)\n#define O O\nout(O) = HALF * 2;", ["HALF"]),
        ("T s[n];", ["s[n]"]),
        ("#define LENGTH (n + 1)\nT s[LENGTH];", ["s[LENGTH]"]),
        ("_Alignas(64) T s[n]; __typeof__(n) t[n]; typedef T u[n];", ["s[n]", "t[n]", "u[n]"]),
        ("struct { T v; int at; } s[n]; struct pair { T v; } t[n];", ["s[n]", "t[n]"]),
        ("int64_t m = n + 1, k = 3;\nfor (;;) { const T a[k], *b[4][m]; }", ["b[4][m]"]),
        ("T *s = __builtin_alloca(n * sizeof(T));", ["__builtin_alloca(n * sizeof(T))"]),
        ("T s[min(n, 64)], t[sizeof(n)], (*p)[n]; return; s[n] = t[0] * s[n];", []),
    ],
)
def test_a_warning_marks_the_code(lint, code, found):
    assert marked(lint(kernel(code))) == found


def test_headers_are_read(lint, tmp_path):
    (tmp_path / "parts.h").write_text(
        "static T fixed(int size) { T s[size]; return 0; }\n"
        "static T half(const T *x, int64_t size) {\n  T copy[size];\n  T h = size / 2;\n}\n"
    )
    findings = lint(kernel("out(0) = half(&input(0), n) + fixed(4);", include="parts.h"))
    assert marked(findings) == ["copy[size]", "size / 2"]
    assert [(x.path.name, x.span.line) for x in findings] == [("parts.h", 3), ("parts.h", 4)]


def test_what_is_declared_is_not_warned_of(lint):
    assert not lint(kernel("T s[n];", require="1 <= n <= 16"))
    assert not lint(kernel("T s[n];", waive="\n  stack-array: rows are short"))
    assert not lint(kernel("out(0) = 1 / 2;", dtype="input in integer"))
    assert lint(kernel("T s[n];", require="n >= 2"))


def test_a_warning_does_not_stop_a_build(tmp_path):
    (tmp_path / "ops.yaml").write_text(kernel("T s[n]; out(0) = 1 / 2;"))
    assert not check_schema(tmp_path / "ops.yaml", False).findings


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"domain": "input"}, "not a range"),
        ({"domain": "0 < input > 1"}, "not a range"),
        ({"domain": "0 < 1 < input"}, "not a range"),
        ({"domain": "input == 1"}, "not a range"),
        ({"domain": "1 < input < 1"}, "holds no finite number"),
        ({"domain": "input > 0, input < 1"}, "two ranges"),
        ({"domain": "inptu > 0"}, "not a tensor parameter"),
        ({"waive": "gradients"}, "must be a mapping"),
        ({"waive": "\n  gradients:"}, "has no value"),
        ({"waive": "\n  gradient: so"}, "not a check"),
        ({"waive": "\n  gradients(other): so"}, "not a tensor parameter"),
    ],
)
def test_a_bad_declaration_is_a_finding(lint, keys, words):
    (finding,) = lint(example_entry(**keys))
    assert words in finding.message
