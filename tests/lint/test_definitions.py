"""Findings in imports, enums and named expressions."""

import os

import pytest

from opmill_codegen.diagnostics import form_rules, name_rules
from opmill_codegen.frontend.definitions import MAX_DEPTH
from opmill_codegen.schema import files
from opmill_codegen.schema.reader import read_schema


def entry(name="op", shape="input.shape", parameters=""):
    return f"""
- func: {name}(Tensor input{parameters}) -> Tensor
  shape: {shape}
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input
"""


def define(head, expression):
    return f"\n- define: {head}\n  expression: |\n    {expression}\n"


def chain(depth, calls, last):
    """`f0` calls `f1` so many times, and so on."""
    steps = [
        define(f"f{n}(x)", f"max({', '.join([f'f{n + 1}(x)'] * calls)}, x)") for n in range(depth)
    ]
    return "".join(steps) + define(f"f{depth}(x)", last)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_nested_repeated_and_cyclic_imports_are_read_once_and_in_place(write):
    write("sub/a.yaml", "- import: b.yaml\n- import: ../ops.yaml\n" + entry("a"))
    write("sub/b.yaml", "- import: a.yaml\n" + entry("b"))
    text = entry("first") + "- import: sub/a.yaml\n- import: sub/../sub/b.yaml\n" + entry("last")
    schema, findings = read_schema(write("ops.yaml", text))
    assert not findings
    assert [each.name for each in schema.entries] == ["first", "b", "a", "last"]


@pytest.mark.parametrize("name", ["missing.yaml", ".", "loop.yaml", '"a\\0b"'])
def test_an_import_that_cannot_be_read_is_a_finding_at_the_import(lint, tmp_path, name):
    os.symlink("loop.yaml", tmp_path / "loop.yaml")
    (finding,) = lint(f"- import: {name}\n" + entry())
    assert (finding.path.name, finding.span.line) == ("ops.yaml", 1)


@pytest.mark.parametrize("shape", ["input.shape +", "inptu.shape", "(*input.shape, 1)", "f(input)"])
def test_a_finding_names_the_imported_file(lint, write, shape):
    path = write("sub/a.yaml", entry(shape=shape) + define("f(x)", "y.shape"))
    findings = lint("- import: sub/a.yaml\n")
    assert {finding.path for finding in findings} == {path}


@pytest.mark.parametrize(("limit", "value"), [("MAX_FILES", 2), ("MAX_SCHEMA_BYTES", 200)])
def test_imports_are_limited(lint, write, monkeypatch, limit, value):
    write("a.yaml", "- import: b.yaml\n" + entry("a"))
    write("b.yaml", entry("b"))
    monkeypatch.setattr(files, limit, value)
    assert [finding.rule for finding in lint("- import: a.yaml\n")] == [form_rules.LIMIT]


@pytest.mark.parametrize("again", ["Side[up|down]", "Tensor[up|down]"])
def test_an_enum_needs_a_new_name(lint, again):
    (finding,) = lint(f"- enum: Side[left|right]\n- enum: {again}\n" + entry())
    assert finding.rule is form_rules.REPEATED_NAME


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("f()", "`x` is not given"),
        ("f(input, 1, 2)", "it takes 2 arguments, not 3"),
        ("f(input, x=input)", "`x` is given twice"),
        ("f(input, start=1)", "no parameter `start`"),
    ],
)
def test_a_call_must_fit(lint, call, reason):
    (finding,) = lint(define("f(x, at=0)", "x.shape[at:]") + entry(shape=call))
    assert finding.rule is name_rules.CALL_MISMATCH
    assert reason in finding.message


def test_recursion_is_refused(lint):
    (finding,) = lint(define("f(x)", "g(x)") + define("g(x)", "f(x)") + entry(shape="f(input)"))
    assert finding.rule is name_rules.CYCLE
    assert "f -> g -> f" in finding.message


@pytest.mark.parametrize("faulty", ["y.shape", "x.shape +", "x.shap", "missing(x)"])
def test_a_faulty_expression_is_reported_once(lint, faulty):
    (finding,) = lint(define("f(x)", faulty) + entry("a", "f(input)") + entry("b", "f(input)"))
    assert finding.span.line == 4


def test_a_fault_under_many_calls_is_reported_once(lint):
    (finding,) = lint(chain(15, 8, "y") + entry(shape="f0(input.shape)"))
    assert finding.rule is name_rules.UNBOUND_NAME


def test_exponentially_many_calls_are_refused(lint):
    (finding,) = lint(chain(15, 8, "x") + entry(shape="f0(input.shape)"))
    assert finding.rule is form_rules.LIMIT
    assert "steps" in finding.message


@pytest.mark.parametrize("before", ["", entry("inner", "f8(input.shape)")])
def test_depth_is_limited_whatever_was_called_before(lint, before):
    (finding,) = lint(chain(MAX_DEPTH, 1, "x") + before + entry(shape="f0(input.shape)"))
    assert f"{MAX_DEPTH} deep" in finding.message


def test_a_private_builtin_expression_cannot_be_called(lint):
    (finding,) = lint(entry(shape="_spatial_shape(input, 1)"))
    assert finding.rule is name_rules.PRIVATE_OP


def test_a_schemas_own_name_does_not_reach_into_builtin_expressions(lint):
    own = define("atleast_nd(x)", "x.shape")
    assert not lint(own + entry(shape="lifted(atleast_nd(input), 0)"))
