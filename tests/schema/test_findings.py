"""Each fault gives one finding, under the right rule and at the right text."""

from pathlib import Path

import pytest

from opmill_codegen.diagnostics import RULES, form_rules
from opmill_codegen.diagnostics.rule import Rule, example_entry
from opmill_codegen.schema import limits, parse_schema, read_schema

PATH = Path("ops.yaml")


def func(parameters="", results="Tensor"):
    return {"func": f"f(Tensor input{parameters}) -> {results}"}


def kernel(body="f();", **more):
    return {"pointwise": None, "kernel": body, **more}


def reduce(body):
    return {"pointwise": None, "shape": "reduce(None, false)", "reduce": body}


# The code, the text under the carets, and the change to a sound entry.
FAULTS = [
    ("E101", "'", {"doc": "'never closed"}),
    ("E103", "-" * 200 + "input", {"pointwise": "-" * 200 + "input"}),
    ("E103", "1+" * 4000 + "1", {"empty": "1+" * 4000 + "1"}),
    ("E103", "-" * 7000 + "1", {"empty": "-" * 7000 + "1"}),
    ("E104", "&", {"pointwise": "&x + 1"}),
    ("E104", "*", {"shape": "*n"}),
    ("E105", "#b", {"pointwise": "a #b"}),
    ("E105", '# b");', kernel('puts("a # b");')),
    ("E105", "#pragma unroll", kernel("\n  #pragma unroll\n  f();")),
    ("E106", "max(a", {"require": "[max(a, b)]"}),
    ("E109", "scalar_chek", {"scalar_check": None, "scalar_chek": "false"}),
    ("E110", "func", {"pointwise": None}),
    ("E111", "composite", {"composite": "input"}),
    ("E112", "yes", kernel("{code: f();, moves: yes}")),
    ("E112", "no", {"grad": "no"}),
    ("E116", "int...", func(", int... more, int last")),
    ("E116", "Tensor?[]", func(", Tensor?[] more")),
    ("E116", "Tensor[]", func(", Tensor[] more")),
    ("E116", "Tensor[]", func(", Tensor[] more") | kernel(shape="(n), (n) -> (n)")),
    ("E116", "bool[]", func(", bool[] more")),
    ("E116", "f", func(results="()")),
    ("E116", "int", func(results="int")),
    ("E116", "Tensor[]", func(results="Tensor[]")),
    ("E116", "Tensor", func(results="(Tensor, Tensor)") | kernel()),
    ("E117", "None", func(", int x=None")),
    ("E117", "[1,2,3]", func(", int[2] x=[1,2,3]")),
    ("E117", "[1,inf]", func(", float[] x=[1,inf]")),
    ("E117", "c", func(", Enum[a|b] x=c")),
    ("E117", "y", func(", int x=1, int y")),
    *[
        ("E118", name, func(f", int {name}"))
        for name in (
            "out",
            "T",
            "A",
            "pi",
            "int8",
            "om_x",
            "OM_X",
            "né",
            "signed",
            "size_t",
            "unix",
        )
    ],
    ("E118", "\ufb01", {"pointwise": "\ufb01n"}),
    ("E118", "f", {"func": "f._a(Tensor input) -> Tensor"}),
    ("E118", "f", {"func": "f.\ufb01n(Tensor input) -> Tensor"}),
    ("E119", "input", {"shape": "(input) -> ()"}),
    ("E119", "n", {"shape": "(n) -> (n) where n = 1"}),
    ("E121", "lambda: 1", {"empty": "|\n  lambda: 1"}),
    ("E121", "x := 1", {"empty": "(x := 1)"}),
    ("E121", "f'{x}'", {"empty": "f'{x}'"}),
    ("E121", "input.__class__", {"shape": "input.__class__"}),
    ("E121", "2 ** input.size", {"require": "2 ** input.size"}),
    ("E121", "1 << 999", {"require": "1 << 999"}),
    ("E121", "9**9**9", {"pointwise": "input + 9**9**9"}),
    ("E121", "input[0]", {"pointwise": "input[0]"}),
    ("E121", "f(input)", {"pointwise": "f(input); input"}),
    ("E121", "c.top", reduce("{combine: c.top}")),
    ("E122", "*m", {"shape": "(*n, *m) -> ()"}),
    ("E122", "...", {"shape": "(n) -> (..., n)"}),
    ("E122", "+", {"shape": "(n) -> (n + 1)"}),
    ("E122", "m", kernel(shape="(n) -> (n, m) where m <= n")),
    ("E122", "m", kernel(shape="(..., n) -> (..., m) where m <= n")),
    ("E124", "(n), (n) -> (n)", {"shape": "(n), (n) -> (n)"}),
    ("E124", "input, input", {"pointwise": "input, input"}),
    ("E124", "int64", {"dtype": "input -> T, int64"}),
    ("E124", "grad", func(", Tensor other") | {"grad": "grad"}),
    ("E125", "n@dim", func(", int dim") | {"shape": "(n@dim) -> ()"}),
    ("E125", "index", {"shape": "(...) -> (...) within index"}),
    ("E125", "index", {"dtype": "input; index in int64"}),
    ("E125", "other", kernel("{code: f();, strided: other}")),
    ("E125", "m", kernel("{code: f();, split: m}", shape="(n) -> (n)")),
    ("E125", "absent", reduce("{like: absent}")),
    ("E125", "twice", reduce("{like: twice}")),
    ("E127", "m", {"shape": "(n) -> (m) where m <= n"}),
    ("E127", "grad", kernel(grad="auto")),
    ("E129", "x = a + b", reduce("{combine: x = a + b}")),
]


@pytest.mark.parametrize(("code", "marked", "changes"), FAULTS, ids=lambda value: str(value)[:24])
def test_fault(code, marked, changes):
    schema, findings = parse_schema(example_entry(**changes), PATH)
    assert schema.entries == ()
    found = [(f.rule.code, f.source_line[f.span.column - 1 :][: f.span.length]) for f in findings]
    assert found == [(code, marked)]


FORM_RULES = [rule for rule in vars(form_rules).values() if isinstance(rule, Rule)]


@pytest.mark.parametrize("rule", FORM_RULES, ids=lambda rule: rule.name)
def test_each_example_triggers_its_rule_alone(rule):
    assert RULES[rule.code] is rule
    assert {finding.rule for finding in parse_schema(rule.example, PATH)[1]} == {rule}


def test_a_fault_hides_no_other_and_spares_sound_entries():
    text = (
        example_entry(func="a(Tensor input) -> Tensor", doc="bad: yaml")
        + example_entry(func="b(Tensor input) -> Tensor")
        + example_entry(func="c(", shape="1 +", dtype="input in reals")
        + example_entry(func="d(Tensor input) -> Tensor", doc="[")
    )
    schema, findings = parse_schema(text, PATH)
    assert [entry.name for entry in schema.entries] == ["b"]
    found = [(finding.span.line, finding.rule.code) for finding in findings]
    assert found == [(7, "E101"), (14, "E114"), (15, "E120"), (18, "E123"), (26, "E101")]


def test_a_borrowed_fault_is_reported_once():
    text = example_entry(**func(), **reduce("{like: twice}"))
    schema, findings = parse_schema(text + example_entry(**reduce("{combine: a +}")), PATH)
    assert (schema.entries, [finding.rule.code for finding in findings]) == ((), ["E120"])


@pytest.mark.parametrize(
    ("data", "code", "line", "words"),
    [
        ("# a\n# é\n".encode("cp1252"), "E102", 2, "not UTF-8"),
        ("- func".encode("utf-16"), "E102", 1, "not UTF-8"),
        ("- func".encode("utf-16-le"), "E102", 1, "U+0000"),
        (b"#" * (limits.MAX_FILE_BYTES + 1), "E103", 1, "larger"),
        (b"[" * 1_000_000, "E103", 1, "nested"),
        (b"", "E112", 1, "empty"),
        (b"func: f() -> Tensor", "E112", 1, "a list"),
        (b"[]\n---\n[]", "E101", 3, "one YAML document"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_faults_of_the_whole_file(data, code, line, words, tmp_path):
    path = tmp_path / "ops.yaml"
    path.write_bytes(data)
    (finding,) = read_schema(path)[1]
    assert (finding.rule.code, finding.span.line) == (code, line)
    assert words in finding.message
