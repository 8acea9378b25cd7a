"""What a body is given for a `where` name, and which function a name in a composite means."""

import numpy as np
import pytest

import opmill as om

ENTRY = """
- func: {}({}) -> Tensor
  shape: input.shape{}
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float64
  {}
"""

OPTIONAL = {
    "always": "input * s",
    "by_truth": "input * s if s else input",
    "by_identity": "input if s is None else input * s",
    "by_argument": "input if k is None else input * s",
    "by_number": "input * s if n > 0 else input",
    "by_element": "input * s if input > n else input",
}
# A private op's name that a generated module might want, a rule function, two named expressions.
HIDING = ("_actions", "_methods", "lowest", "check_shape", "opmath_dtype")
TWO = np.array([2.0])


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    text = "- define: flatten(tensor)\n  expression: tensor.ndim + 4\n"
    for name, body in OPTIONAL.items():
        parameters = "Tensor input, float? k=None, int n=0"
        text += ENTRY.format(name, parameters, " where s = k", f"pointwise: {body}")
        text += "  unused: n\n" * (" n " not in body)
    for name in (*HIDING, "max"):
        text += ENTRY.format(name, "int n, Tensor input", "", "pointwise: input * n")
    for name in HIDING:
        text += ENTRY.format(f"calls{name}", "Tensor input", "", f"composite: {name}(3, input)")
    text += ENTRY.format("shared", "Tensor input", "", "composite: input * max(3, 4)")
    text += ENTRY.format("defined", "Tensor input", "", "composite: input * flatten(input)")
    text += ENTRY.format(
        "cubed", "Tensor input, int k", " where s = k ** 3", "pointwise: input * s"
    )
    last = " where s = [a for a, a in zip((0,), (k,))][0]"
    text += ENTRY.format("repeated_name", "Tensor input, int k", last, "pointwise: input * s")
    path = tmp_path_factory.mktemp("where") / "where_names.yaml"
    path.write_text(text, encoding="utf-8")
    return om.load(path)


@pytest.mark.parametrize("name", OPTIONAL)
def test_an_optional_value_that_is_given_is_a_number(ops, name):
    assert getattr(ops, name)(TWO, 0.25, 1) == 0.5


@pytest.mark.parametrize("name", ["by_truth", "by_identity", "by_argument", "by_number"])
def test_none_may_be_given_where_the_body_does_not_read_it(ops, name):
    assert getattr(ops, name)(TWO) == 2


@pytest.mark.parametrize("name", ["always", "by_number", "by_element"])
def test_none_is_never_read_as_zero(ops, name):
    assert ops.by_number(TWO, None, 0) == 2  # whose plan must not serve the next call
    with pytest.raises(om.ArgumentError, match="`s` is None"):
        getattr(ops, name)(TWO, None, 1)


def test_an_integer_that_c_cannot_hold_is_refused(ops):
    assert ops.cubed(TWO, -(2**21)) == -(2.0**64)
    with pytest.raises(om.ArgumentError, match=r"cubed.*64 bits"):
        ops.cubed(TWO, 2**21)


def test_the_plan_key_follows_a_name_that_a_loop_binds_twice(ops):
    assert [ops.repeated_name(TWO, k).item() for k in (1, 4)] == [2, 8]


@pytest.mark.parametrize("name", HIDING)
def test_an_op_hides_a_built_in_name(ops, name):
    assert getattr(ops, f"calls{name}")(TWO) == 6


def test_an_op_shares_the_name_of_a_version_1_function(ops):
    assert (ops.max(3, TWO), ops.shared(TWO)) == (6, 8)


def test_a_named_expression_hides_a_built_in_op(ops):
    assert ops.defined(TWO) == 10
