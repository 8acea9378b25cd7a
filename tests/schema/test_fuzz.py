"""Any text gives a model or findings, and what parses prints back."""

import ast
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from opmill_codegen.diagnostics import FORMATS, render
from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.schema import parse_schema, parse_signature, span_of

SAMPLE = Path(__file__).with_name("sample.yaml")
TEXT = SAMPLE.read_text(encoding="utf-8")
TOKENS = [
    *"()[]{},*?!@=|;:.-+<&#'\"\\ \n\t\r\0é1n",
    *("->", "...", "**", "<=", ": ", " #", "- ", "1e999", "Tensor", "Enum", "int", "input"),
    *(" where ", " within ", " in ", " as ", " if ", " else ", " for ", "lambda", "f'"),
]
seeded = settings(max_examples=200, derandomize=True, database=None, deadline=None)
soup = st.lists(st.sampled_from(TOKENS), max_size=12).map("".join)
names = st.sampled_from(["n", "m", "rows", "k2"])


def parse(text):
    schema, findings = parse_schema(text, SAMPLE)
    assert schema.entries or findings
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for finding in findings:
        assert 1 <= finding.span.line <= len(lines)
        assert 1 <= finding.span.column <= len(lines[finding.span.line - 1]) + 2
    for format in FORMATS:
        render(findings, format).encode()
    return schema, findings


@seeded
@given(
    st.sampled_from(["func", "shape", "dtype", "empty", "require", "pointwise", "grad"]),
    st.sampled_from(["", "f(Tensor ", "f() -> ", "(n) -> (", "(n) -> (m) where ", "input"]),
    soup,
    st.booleans(),
)
def test_any_value(key, start, rest, in_block):
    value = "|\n  " + (start + rest).replace("\n", "\n  ") if in_block else start + rest
    parse(example_entry(**{key: value}))


@seeded
@given(st.integers(0, len(TEXT)), st.integers(0, 8), soup)
def test_any_edit(start, length, inserted):
    parse(TEXT[:start] + inserted + TEXT[start + length :])


types = st.tuples(
    st.sampled_from(["Tensor", "Tensor(a!)", "Tensor(a -> *)", "int", "Enum[a|b]"]),
    st.sampled_from(["", "?", "[]", "[2]", "?[]", "[]?"]),
).map("".join)
defaults = st.sampled_from(["", "=None", "=-1e-5", "=[0,1]", '="a, \\")"'])
parameters = st.lists(st.builds("{} {}{}".format, types, names, defaults), min_size=1, max_size=3)


@seeded
@given(parameters, parameters, types)
def test_signatures_print_back(positional, keywords, result):
    text = f"f({', '.join([*positional, '*', *keywords])}) -> {result}"
    assert str(parse_signature(text)) == text


axes = st.one_of(names, st.just("4"), names.map("{}?".format))


@seeded
@given(st.sampled_from(["...", "*all", "n@dim"]), st.lists(axes, max_size=4))
def test_patterns_print_back(first, rest):
    group = f"({', '.join([first, *rest])})"
    text = example_entry(func="f(Tensor input, Dim dim) -> Tensor", shape=f"{group} -> {group}")
    assert str(parse(text)[0].entries[0].shape.form) == f"{group} -> {group}"


expressions = st.recursive(
    st.one_of(names, st.sampled_from(["1", "2.5", "'é;#'"])),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["({} + {})", "f({},\n   {})", "({} if n else {})"]),
        inner,
        inner,
    ),
    max_leaves=8,
)


@seeded
@given(expressions, st.sampled_from("|>"))
def test_expressions_keep_their_meaning_and_place(code, style):
    text = example_entry(empty=f"{style}\n  {code}")
    (expression,) = parse(text)[0].entries[0].empty
    assert str(expression) == ast.unparse(ast.parse(code, mode="eval"))
    for node in ast.walk(expression.node):
        if isinstance(node, ast.Name):
            span = span_of(node)
            assert text.split("\n")[span.line - 1][span.column - 1 :][: span.length] == node.id
