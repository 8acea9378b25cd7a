"""Each fault gives one finding, at the right text and with the smallest call that shows it."""

import re
import time

import pytest

from opmill_codegen.diagnostics import RULES
from opmill_codegen.diagnostics.rule import example_entry


def entry(parameters="", name="f", results="Tensor", **changes):
    return example_entry(func=f"{name}(Tensor input{parameters}) -> {results}", **changes)


def composite(body, parameters="", **changes):
    return entry(parameters, pointwise=None, composite=body, **changes)


def kernel(shape, parameters="", check="false", **changes):
    changes = {"pointwise": None, "kernel": "work();", "empty": "run", **changes}
    return entry(parameters, shape=shape, scalar_check=check, **changes)


def overload(name, parameters):
    """Its body ignores the parameters after `input`. Choosing the form reads a `bool[True]`."""
    names = re.findall(r"(?<!True\])(?<!False\]) (\w+)(?=[,=]|$)", parameters)
    return entry(parameters, name, unused=", ".join(names) or None)


def overloads(first, second):
    return overload("f.one", first) + overload("f.two", second)


def marked(finding):
    return finding.source_line[finding.span.column - 1 :][: finding.span.length]


ALONG = "(..., n@dim) -> (..., n@dim)"
GATHER = "(..., n@dim), (..., k@dim) -> (..., k@dim) within index"
BINNED = "(..., n@dim) -> (..., bins@dim)"
INDEX = ", Dim dim, Tensor index"
ONLY_THIS = "input.ndim == 1 and input.shape[0] * 37 == 22459"

# The schema, the code, the text under the carets, and a part of the message.
FAULTS = [
    (kernel("(n) -> (n)", ", float[] w", kernel="work(w);"), "E203", "f", "C is not given"),
    (
        entry(", Enum[up|down] m", pointwise="input if m == 'dawn' else 0"),
        "E203",
        "'dawn'",
        "up, down",
    ),
    (entry(", Enum[up|down] m", pointwise="input if 'x' != m else 0"), "E203", "'x'", "up, down"),
    (entry(", int _plan", unused="_plan"), "E118", "_plan", "prefix `_`"),
    (entry(name="_rules"), "E118", "_rules", "generated modules"),
    (composite("|\n  _ops = input\n  _ops"), "E118", "_ops", "prefix `_`"),
    (kernel("(n), (n) -> (n)", ", Tensor fail"), "E118", "fail", "the kernel's C already uses"),
    (kernel("(n), (n) -> (n)", ", Tensor report"), "E118", "report", "already uses"),
    (kernel("(n) -> (n)", results="Tensor scratch"), "E118", "scratch", "already uses"),
    (kernel("(n) -> (sizes) where sizes <= n"), "E118", "sizes", "already uses"),
    (
        kernel("(n) -> (state) where state <= n", kernel="state = !call->state;"),
        *("E118", "state", "already uses"),
    ),
    (kernel("(n) -> (n)", ", Enum[s|t] size", unused="size"), "E118", "kernel", "`size_t`"),
    (
        kernel("(n), (n) -> (n)", ", Tensor? bias, bool has_bias", kernel="work(has_bias);"),
        *("E119", "has_bias", "two things"),
    ),
    (
        kernel("(k_count) -> (1)", ", int[] k", kernel="work(k, k_count);"),
        *("E119", "k_count", "two things"),
    ),
    (
        kernel("(n) -> (n)", ", Enum[a|b] mode, int mode_b", kernel="work(mode, mode_b);"),
        *("E119", "mode_b", "two things"),
    ),
    (kernel("(n) -> (n)", ", Enum[a-b|a_b] mode", unused="mode"), "E119", "kernel", "`mode_a_b`"),
    (entry(require="all([1 for _plan in ()])"), "E121", "[1 for _plan in ()]", "`_plan`"),
    (
        entry(", Tensor by", dtype="input in floating; by in integer", pointwise="input * by"),
        *("E123", "by", "several dtypes"),
    ),
    (entry(unused="absent"), "E125", "absent", "not a parameter"),
    (entry(", float gain", pointwise="input * gian"), "E201", "gian", "not defined"),
    (entry(shape="input.shape where m = 1"), "E205", "m", "nothing reads `m`"),
    (entry(pointwise="|\n  x = 1\n  x = input\n  x"), "E205", "x", "this value of `x`"),
    (entry(unused="input"), "E205", "input", "but it is read"),
    (composite("exp(input, 2)"), "E206", "exp(input, 2)", "1 positional argument, not 2"),
    (composite("softmax(input)"), "E206", "softmax(input)", "`dim` is not given"),
    (composite("softmax(input, 0.5)"), "E206", "softmax(input, 0.5)", "`dim` must be of type"),
    (entry(require="wrap_dim(0)"), "E206", "wrap_dim(0)", "ndim"),
    (entry(example="f([2], 3)"), "E206", "f([2], 3)", "does not fit"),
    (composite("g(input)") + composite("f(input)", name="g"), "E208", "f(input)", "g -> f -> g"),
    (composite("relu(input)", name="relu"), "E208", "relu(input)", "relu -> relu"),
    (
        composite("f(input, 0.5)", ", int k", name="f.whole", unused="k")
        + composite("input", ", bool k", name="f.flag", unused="k")
        + composite("f(input, k)", ", float k", name="f.real"),
        *("E208", "f(input, k)", "f__real -> f__real"),
    ),
    (
        entry(", Tensor b", shape="broadcast(input, b)", pointwise="input + b"),
        *("E301", "scalar(input)", "f(input=[], b=[0]): shape gives (0,)"),
    ),
    (
        kernel(
            "(...) -> (..., *extra)",
            ", int[] extra",
            "scalar(input)",
            require="not extra or min(extra) > 0",
        ),
        *("E301", "scalar(input)", "f(input=[], extra=(1,))"),
    ),
    (kernel("(n, m) -> (m)", empty="skip"), "E302", "skip", "f(input=[0,1])"),
    (kernel("(n) -> ()", check="true", empty="nan", dtype="input"), "E302", "nan", "cannot hold"),
    (kernel("(n) -> (k)", ", int k"), "E303", "(n) -> (k)", "f(input=[0], k=-1)"),
    (kernel("(n) -> (m) where m = n / 2"), "E303", "(n) -> (m) where m = n / 2", "(0.0,)"),
    (
        kernel("(n) -> (m) where m = n // k", ", int k=2", require="k >= 0"),
        *("E304", "n // k", "f(input=[0], k=0): `where` fails: division by zero"),
    ),
    (entry(scalar_check="input.shape[0] < 0"), "E304", "input.shape[0] < 0", "f(input=[])"),
    (
        entry(", Tensor? w=None", require="w.ndim == 0"),
        *("E304", "w.ndim == 0", "`.ndim` is read of an absent argument"),
    ),
    (composite("input[0]"), "E304", "input[0]", "a tensor is indexed"),
    (composite("exp(input)", dtype="input"), "E305", "exp(input)", "gives float32, dtype says"),
    (composite("input.shape"), "E305", "input.shape", "gives a list"),
    (
        composite(
            "sum(input, 0)", shape="(a, b, c, d) -> (b, d, c)", scalar_check="false", empty="0"
        ),
        *("E305", "sum(input, 0)", "f(input=[1,1,2,1])"),
    ),
    (
        entry(pointwise=None, view="(4,)", dtype="input"),
        *("E306", "(4,)", "f(input=[]): shape gives (), but the view has 1 strides"),
    ),
    (
        kernel("(n) -> (n)", require="\n  - n > 2\n  - n < 2"),
        *("E308", "n < 2", "f(input=[3]): needs n < 2"),
    ),
    (entry(dtype="to_float(input) in integer"), "E308", "to_float(input) in integer", "no call"),
    (composite("softmax(input, 9)"), "E308", "composite", "no call that the body takes"),
    (entry(require="input.ndim", example="f([])"), "E308", "f([])", "refused"),
    (
        entry(require=ONLY_THIS, example="f([607])", scalar_check="true"),
        *("E301", "true", "f(input=[607])"),
    ),
    (entry(grad="sum(grad)"), "E307", "sum(grad)", "f(input=[2]): `input` has shape (2,), but"),
    (entry(grad="input > 0"), "E307", "input > 0", "its gradient is bool"),
    (entry(grad="astype(grad, float32)"), "E307", "astype(grad, float32)", "f(input=f64[])"),
    (entry(grad="transpose(grad, 0, 1)"), "E307", "transpose(grad, 0, 1)", "which is refused"),
    (
        kernel("(n, m) -> (n)", grad="grad"),
        *("E307", "grad", "f(input=[2,1]): `input` has shape (2, 1), but its gradient (2,)"),
    ),
    (kernel("(n) -> (m) where m = 20 - n"), "E303", "(n) -> (m) where m = 20 - n", "[21]"),
    (entry(scalar_check="input.ndim in (0, 4)"), "E301", "input.ndim in (0, 4)", "[0,0,0,0]"),
    (kernel(ALONG, ", Dim dim"), "E309", "false", "f(input=[], dim=0)"),
    (kernel(GATHER, INDEX, "scalar(input)"), "E301", "scalar(input)", "index="),
    (kernel(GATHER, INDEX, "scalar(input, index)"), "E309", "scalar(input, index)", "index=[])"),
    (
        kernel(GATHER, INDEX, "scalar(index) or (scalar(input) and k == 1)"),
        *("E309", "scalar(index) or (scalar(input) and k == 1)", "a real axis"),
    ),
    (
        kernel(BINNED, ", Dim dim, int bins", "scalar(input) and bins == 1", require="bins > 0"),
        *("E309", "scalar(input) and bins == 1", "a new one"),
    ),
    (
        kernel(BINNED, ", Dim dim, int bins", require="0 <= bins <= n"),
        *("E309", "false", "bins=1): scalar_check makes the result (1,)"),
    ),
]

SOUND = [
    kernel("(n, m) -> (n)", grad="unsqueeze(grad, 1)"),
    entry(", bool sorted=True", unused="sorted"),
    entry(", Tensor by", dtype="input in floating; by in integer as T", pointwise="input * by"),
    composite("|\n  _, middle = var_mean(input)\n  input - middle"),
    composite("softmax(input, dim)", ", int dim"),  # which leaves the check of dim to softmax
    entry(require=ONLY_THIS, example="f([607])"),
    entry(require="input.ndim == 5 and input.shape[1] == 768"),
    entry(", float p=7", require="0.25 < p < 0.26"),
    kernel(ALONG, ", Dim dim", "scalar(input)"),
    kernel(ALONG, ", Dim dim", require="input.ndim > 0"),
    kernel(GATHER, INDEX, "scalar(index)"),
    kernel(BINNED, ", Dim dim, int bins", require="bins > 0"),
    composite(
        "nonzero(input)",
        shape="(m, input.ndim) where m <= input.size",
        scalar_check="false",
        dtype="input -> int64",
    ),
]


@pytest.mark.parametrize("rule", RULES.values(), ids=lambda rule: rule.name)
def test_each_example_has_its_fault_alone(rule, lint):
    assert {finding.rule for finding in lint(rule.example)} == {rule}


@pytest.mark.parametrize(("text", "code", "under", "words"), FAULTS, ids=range(len(FAULTS)))
def test_fault(text, code, under, words, lint):
    findings = lint(text)
    assert [(finding.rule.code, marked(finding)) for finding in findings] == [(code, under)]
    assert words in findings[0].message


@pytest.mark.parametrize("text", SOUND, ids=range(len(SOUND)))
def test_sound(text, lint):
    assert lint(text) == []


@pytest.mark.parametrize(
    ("first", "second", "help"),
    [
        ("", "", "Python types"),
        (", int k", ", int k", "Python types"),
        (", int k=1", ", Dim k=2", "Python types"),
        (", Enum[a|b] mode", ", Enum[c|d] mode", "Python types"),
        (", *, int j, int k", ", *, int k, int j", "Python types"),
        (", float k", ", int k", "put it before `f.one`"),
        (", int k=1", "", "put it before `f.one`"),
        (", int? k", ", *, int k", "put it before `f.one`"),
        (", bool flag", ", bool[True] flag", "put it before `f.one`"),
    ],
)
def test_an_overload_that_no_call_reaches(first, second, help, lint):
    (finding,) = lint(overloads(first, second))
    assert (finding.rule.code, marked(finding)) == ("E113", "f")
    assert finding.message.startswith("`f.two` is never chosen: `f.one` on line 1")
    assert help in finding.help
    if "before" in help:
        assert lint(overloads(second, first)) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (", int j", ", int k"),
        (", int k", ", bool k"),
        (", int j, bool k", ", bool k, int j"),
        (", int[] k", ", int... k"),
        (", bool[False] flag=False", ", bool[True] flag=True"),
    ],
)
def test_overloads_that_a_call_tells_apart(first, second, lint):
    assert lint(overloads(first, second)) == lint(overloads(second, first)) == []


@pytest.mark.parametrize(
    "changes",
    [
        {"doc": "not: YAML"},
        {"empty": None},
        {"pointwise": "inptu"},
        {"scalar_check": "false"},
        {"pointwise": None, "composite": "input", "dtype": "input in floating -> float64"},
    ],
    ids=str,
)
def test_a_fault_is_not_reported_again_in_callers(changes, lint):
    callee = entry(name="g", **changes)
    callers = composite("g(input)", grad="g(grad)") + composite("f(input)", name="h")
    (finding,) = lint(callee + callers)
    assert finding.span.line <= callee.count("\n")


def test_a_fault_that_only_a_caller_reaches_is_charged_to_the_callee(lint):
    callee = entry(", int k", name="g", require="1 // (k * 37 - 22459) < 2")
    (finding,) = lint(callee + composite("g(input, 607)"))
    assert (finding.rule.code, finding.message[:20]) == ("E304", "g(input=[], k=607): ")


def chain(step, start):
    steps = ", ".join(f"v{n + 1} = {step.format(f'v{n}')}" for n in range(60))
    return {"shape": f"input.shape where v0 = {start}, {steps}", "require": "v60 == v59"}


@pytest.mark.parametrize(
    "changes",
    [
        chain("{0} * {0}", "3"),
        chain("{0} + {0}", "(1,)"),
        chain("{0} + {0}", "'a'"),
        chain("({0}, {0})", "1"),
        {"require": "len(range(10 ** 12))"},
        {"require": "len('a' * 10 ** 12)"},
        {"require": "len(prod(((1,), 10 ** 12)))"},
        {"require": "prod(range(1, 4000))"},
        {"require": "len([0 for a in range(999) for b in range(999) for c in range(999)])"},
        {"pointwise": None, "composite": "|\n  n = 9\n  input * n ** n ** n ** n"},
        {"pointwise": None, "composite": "|\n  n = 10 ** 12\n  input * (1 << n)"},
    ],
    ids=range(11),
)
def test_rules_cannot_take_unbounded_time_or_memory(changes, lint):
    start = time.process_time()
    assert [finding.rule.code for finding in lint(entry(**changes))] == ["E103"]
    assert time.process_time() - start < 5


@pytest.mark.parametrize("key", ["require", "composite", "pointwise"])
@pytest.mark.parametrize("step", ["1 + {}", "({} * 1)", "-abs({})", "[k for k in ({},)][0]"])
def test_expressions_near_the_depth_limit(key, step, lint):
    deep = "1"
    for _ in range(24 if "[" in step else 48):
        deep = step.format(deep)
    value = deep if key == "require" else f"input * ({deep})"
    changes = {"pointwise": None if key == "composite" else "input", key: f"|\n  {value}"}
    codes = {finding.rule.code for finding in lint(entry(**changes))}
    assert codes == ({"E121"} if (key, step[0]) == ("pointwise", "[") else set())


def test_a_long_chain_of_composites_needs_no_deep_stack(lint):
    chain = "".join(composite(f"f{n + 1}(input)", name=f"f{n}") for n in range(1100))
    (finding,) = lint(chain + composite("f0(input)", name="f1100"), search=False)
    assert finding.rule.code == "E208"
