"""`opmill test` on ops with known faults: each must be caught, with its smallest call."""

import re
from pathlib import Path

import pytest

from opmill_codegen.conformance.checks import CHECKS
from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.schema.testing import CHECK_NAMES

EACH = "for (int64_t i = 0; i < n; i++)"
# The body of an op along the last axis, and what must be said of it.
FAULTS = {
    "off_by_one": (
        "kernel: for (int64_t i = 0; i <= n; i++) out(i) = input(0);",
        r"\(input=\[1\]\): the kernel used index 1 on axis 0 of out, of size 1",
    ),
    "unwritten": (
        "kernel: for (int64_t i = 1; i < n; i++) out(i) = input(i);",
        r"\(input=\[1\]\): .*unwritten",
    ),
    "unwritten_tail": (
        "kernel: for (int64_t i = 0; i < (n < 16 ? n:n / 8 * 8); i++) out(i) = input(i);",
        r"\(input=\[\d\d\]\): .*unwritten",
    ),
    "unwritten_if_fallible": (
        'kernel: |\n    if (n < 0) fail(ShapeError, "never");\n'
        "    for (int64_t i = 1; i < n; i++) out(i) = input(i);",
        r"\(input=\[1\]\): .*unwritten",
    ),
    "accumulates": (f"kernel: {EACH} out(i) += input(i);", r"\(input=\[1\]\): "),
    "reads_past": (
        f"kernel: {EACH} out(i) = input(i) + ((&input(0))[i + 1] == 7.25);",
        r"\(input=\[1\]\): with unreadable memory just after each input: it crashed",
    ),
    "writes_past": (
        f"kernel: |\n    {EACH} out(i) = input(i);\n"
        "    if (n == 1 && om_items->count == 1) (&out(0))[1] = 0;",
        r"\(input=\[1\]\): .*memory outside out was written",
    ),
    "changes_input": (
        f"kernel: {EACH} out(i) = ((T *)&input(0))[i]++;",
        r"\(input=\[1\]\): an input was changed",
    ),
    "crashes": (
        f"kernel: {EACH} out(i) = n > 2 ? (__builtin_trap(), 0):input(i);",
        r"\(input=\[3\]\): it crashed",
    ),
    "hangs": (
        "kernel: for (volatile int64_t i = 0; i < n; i += i < 1) out(i) = input(i);",
        r"\(input=\[2\]\): it did not finish",
    ),
    "ignores_strides": (
        f"kernel:\n    strided: input\n    code: {EACH} out(i) = (&input(0))[i];",
        r"\(input=\[2\]\): with stepped inputs",
    ),
    "split_scan": (
        "kernel:\n    split: n\n    code: |\n      A level = 0;\n"
        "      for (int64_t i = n_begin; i < n_end; i++) out(i) = level += input(i);",
        r"\(input=\[2\]\): with n done in slices",
    ),
    "depends_on_thread": (
        f"kernel: |\n    static _Thread_local int own; static int *first;\n"
        f"    if (!first) first = &own;\n    {EACH} out(i) = sin(input(i)) + (first != &own);",
        r"threads",
    ),
    "wrong_for_one_dtype": (
        "kernel: for (int64_t i = sizeof(T) == 8; i < n; i++) out(i) = input(i);",
        r"\(input=f64\[1\]\): .*unwritten",
    ),
    "wrong_gradient": (
        f"kernel: {EACH} out(i) = input(i) * input(i);\n  grad:\n    input: grad * input",
        r"\(input=f64\[1\]\): .*\[gradients\]",
    ),
    "wrong_gradient_far_below_zero": (
        f"kernel: {EACH} out(i) = fmax(input(i), -500);\n  grad:\n    input: grad",
        r"where the input is -\d+.*\[gradients\]",
    ),
    "overflows_an_index": (
        f"kernel: {EACH} out(i) = input(isfinite(input(i)) ? (int)fabs(input(i)) % n:0);",
        r"with the largest numbers in input: .*\[special-values\]",
    ),
    "skips_nan": (
        f"kernel: {EACH} if (input(i) > 0) out(i) = 1; else if (input(i) <= 0) out(i) = 0;",
        r"with NaN in input, an element is left unwritten",
    ),
    "halves_for_ever": (
        f"kernel: {EACH} for (volatile T x = out(i) = input(i); x > 1; x /= 2) out(i) = x;",
        r"with infinities in input: it did not finish",
    ),
    "writes_before_scratch": (
        f"kernel: T *s = scratch(T, n); {EACH} out(i) = s[i - 1] = input(i);",
        r"\(input=\[1\]\): the kernel wrote before the start of its scratch",
    ),
    "reads_fresh_scratch": (
        f"kernel: T *s = scratch(T, n); {EACH} out(i) = input(i) + s[i];",
        r"\(input=\[1\]\): .*unwritten",
    ),
    "mixes_items": (
        "composite: input * 2\n  grad: auto\n  batch: flip(input, [0]) * 2",
        r"under vmap of input.*\[vmap\]",
    ),
    "not_linear": (
        f"kernel: {EACH} out(i) = input(i) + 1;\n  linear: input\n  grad: grad",
        r"\(input=f64\[1\]\): it is not linear in input.*\[tangents\]",
    ),
}
SOUND = f"kernel: {EACH} out(i) = input(i) * input(i);\n  grad:\n    input: 2 * grad * input"
HEAD = """
- func: {}(Tensor input) -> Tensor
  shape: (..., n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  """


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("faults") / "faults.yaml"
    bodies = {name: body for name, (body, _) in FAULTS.items()} | {"sound": SOUND}
    path.write_text("".join(HEAD.format(name) + body for name, body in bodies.items()) + "\n")
    return path


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught(library, command, name):
    status, output = command("test", library, "--only", name, "--timeout", "0.5")
    assert status == 1, output
    assert re.search(rf"faults\.yaml:\d+: {name}.*{FAULTS[name][1]}", output), output


def test_a_sound_op_passes_and_a_check_can_be_skipped(library, command):
    status, output = command(
        "test", library, "--only", "sound,wrong_gradient", "--skip", "gradients"
    )
    assert (status, output.splitlines()[-1]) == (0, "2 passed, 0 failed")
    assert command("test", library, "--only", "sound")[0] == 0
    assert command("test", library, "--skip", "nothing")[0] == 2


def test_the_example_library_passes(root, command):
    status, output = command("test", root / "examples" / "my_ops.yaml")
    assert (status, output.splitlines()[-1]) == (0, "5 passed, 0 failed")
    assert "none of them" not in output


SCHEMAS = Path(__file__).parent / "schemas"
CAUGHT = {
    "array_on_the_stack": r"W102 `s\[n\]` is on the stack",
    "combine_not_commutative": r"x=\[2\].*in another order.*\[order\]",
    "gradient_wrong_above_20": r"the gradient of x is .*\[gradients\]",
    "nan_as_index": r"with NaN in x: the kernel used index",
    "scratch_overrun": r"wrote past the end of its scratch",
    "second_input_has_no_gradient": r"the gradient of other raises",
}


@pytest.mark.parametrize("name", CAUGHT)
def test_a_schema_that_builds_and_has_a_fault_is_caught(command, name):
    status, output = command("test", SCHEMAS / "caught" / f"{name}.yaml")
    assert status == 1
    assert re.search(CAUGHT[name], output), output


def test_more_faults_are_caught_until_they_are_declared(command, tmp_path):
    def entry(name, more="", **keys):
        return example_entry(func=f"{name}(Tensor input{more}) -> Tensor", **keys)

    def reduction(name, combine, **keys):
        rules = {"shape": "reduce(None, false)", "scalar_check": "true", "empty": "0"}
        return entry(name, **rules, pointwise=None, reduce=f"\n  combine: {combine}", **keys)

    scaled = {"pointwise": "input * weight", "grad": "\n  input: grad * weight"}
    scaled |= {"shape": "broadcast(input, weight)", "scalar_check": "scalar(input, weight)"}
    clipped = scaled | {"pointwise": "input * min(weight, 30)"}
    clipped["waive"] = "\n  gradients(weight): it is data"
    one_sided = scaled | {"pointwise": "input - abs(weight)"}
    one_sided["grad"] = "\n  input: grad\n  weight: grad"
    one_sided["require"] = "weight.size < 8"
    counting = {"shape": "(n) -> (4)", "scalar_check": "false", "empty": "0", "pointwise": None}
    counting["kernel"] = (
        "int c[4] = {0}; for (int64_t i = 0; i < n; i++) "
        "if (input(i) >= 0 && input(i) <= 1) c[(int)(input(i) * 4)]++; "
        "for (int k = 0; k < 4; k++) out(k) = c[k];"
    )
    folded = {"pointwise": "abs(input - 3)", "grad": "\n  input: grad"}
    path = tmp_path / "ops.yaml"
    path.write_text(
        reduction("not_associative", "(a + b) / 2")
        + reduction("drops_a_nan", "a if a > b else b")
        + reduction("has_no_nan", "a if a > b else b", domain="-inf < input < inf")
        + entry("no_formula", ", Tensor weight", **scaled)
        + entry("constant", ", Tensor weight", **scaled, waive="\n  gradients(weight): it is data")
        + entry("other_side", **folded, domain="3 > input")
        + entry("one_side", **folded, domain="3 < input")
        + entry("between", **folded, domain="3 < input <= 2 * pi")
        + entry("reads_the_other_wrongly", ", Tensor weight", **clipped)
        + entry("wrong_above_0", ", Tensor weight", **one_sided)
        + entry("one_is_too_far", **counting)
    )
    output = command("test", path)[1]
    failed = ["not_associative", "drops_a_nan", "no_formula", "other_side"]
    failed += ["reads_the_other_wrongly", "wrong_above_0", "one_is_too_far"]
    assert "with round numbers in input: it crashed on a trap" in output
    assert re.findall(r"FAILED  (\w+)", output) == failed, output
    assert "waived gradients(weight): it is data" in output
    assert output.splitlines()[-1] == "4 passed, 7 failed"


@pytest.mark.parametrize("name", ["kepler", "straight_through"])
def test_a_right_schema_passes(command, name):
    status, output = command("test", SCHEMAS / "accepted" / f"{name}.yaml")
    assert status == 0, output


def test_a_schema_can_waive_each_check():
    assert tuple(CHECKS) == CHECK_NAMES
