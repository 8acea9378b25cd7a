"""Whatever an entry's rules say, the linter gives findings and not an exception."""

import contextlib

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from opmill_codegen.diagnostics import FORMATS, render
from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.lint.explain import Misfit, explain

seeded = settings(
    max_examples=250,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
ATOMS = [
    *("input", "other", "k", "dim", "sizes", "T", "None", "0", "-1", "2", "0.5", "'a'", "()"),
    *("nan", "true", "float64", "input.shape", "input.ndim", "other.size", "input.dtype"),
]
FORMS = [
    *("({} + {})", "({} * {})", "({} // {})", "({} % {})", "({} < {})", "({} or {})", "({}, {})"),
    *("(*{}, {})", "({})[{}]", "({})[{}:]", "({} if k else {})", "[{} for k in {}]"),
    *("broadcast({}, {})", "reduce({}, {})", "promote({}, {})", "scalar({}, {})", "max({}, {})"),
    *("sum({}, {})", "reshape({}, {})", "add({}, 1, out={})", "wrap_dim({}, {})", "cat({}, {})"),
]
expressions = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=4,
)
PLACES = [
    *((key, "{}") for key in ("shape", "scalar_check", "empty", "dtype", "require", "grad")),
    *(("composite", "{}"), ("view", "{}"), ("dtype", "input -> {}")),
    ("shape", "(..., n@dim), (j?) -> (..., m@dim) where m = {}"),
    ("shape", "(*n), (...) -> (..., *m) where m = {}"),
    ("shape", "(m,) where m <= {}"),
]


@seeded
@given(st.sampled_from(PLACES), expressions)
def test_any_rule(lint, place, expression):
    key, form = place
    value = f"|\n  {form.format(expression)}"
    changes = {"pointwise": None, "composite": None if key == "view" else "input", key: value}
    if key == "grad":
        changes[key] = f"\n  input: |\n    {expression}"
    func = "f(Tensor input, Tensor? other, int k, Dim dim, int[] sizes) -> Tensor"
    findings = lint(example_entry(func=func, **changes), remember=False)
    for format in FORMATS:
        render(findings, format)


VALUES = ["[]", "[0,3]", "i64[2]", "f16[]", "1", "-1", "0.5", "None", "True", "()", "f64", "x"]
values = st.sampled_from(
    [*VALUES, "[[2], [3]]", "dim=0", "dtype=1", "*x", "**x", "10**30", "9" * 30]
)


@seeded
@given(
    st.sampled_from(["sum", "cat", "reshape", "atleast_1d", "gather"]), st.lists(values, max_size=3)
)
def test_any_call(name, arguments):
    with contextlib.suppress(Misfit):
        assert str(explain(f"{name}({', '.join(arguments)})")).startswith("call")
