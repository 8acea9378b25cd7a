"""Imports, enums and named expressions in a loaded library."""

import numpy as np
import pytest

import opmill as om

ENTRY = """
- func: {}
  shape: {}
  require: {}
  scalar_check: scalar(input)
  empty: skip
  dtype: input in {}
  pointwise: {}
"""

DEFINITIONS = """
- enum: Side[left|right]

- define: first(items, scale=1)
  expression: items[0] * scale

- define: total(start, *others)
  expression: start + sum(others)

- define: difference(a, b, c=100)
  expression: a - b + c

- define: fillable(dtype, value)
  expression: can_fill(dtype, value)

- define: is_single(items)
  expression: is_lone(items)

- define: checked(tensor, n)
  require:
    - n != 1: "{tensor} of {tensor.shape} with {n + 1}, {{n}}, {} and {"
    - n != 2: "a {{set}}"
  raises: BoundsError
  expression: tensor.shape
"""

ENTRIES = [
    ("scale", "float[] factors", "s = factors[0]", "len(factors) > 0", "input * s"),
    ("named_scale", "float[] factors", "s = first(factors)", "len(factors) > 0", "input * s"),
    ("halve", "int[] items", "s = first(items, scale=0.5)", "len(items) > 0", "input * s"),
    ("gathered", "int[] items", "s = total(1, 2, *items)", "true", "input * s"),
    ("spread", "int[] items", "s = difference(*items)", "true", "input * s"),
    ("spread_all", "int[] items", "s = total(*items, 5)", "true", "input * s"),
    ("spread_some", "int[] items", "s = difference(9, *items, c=0)", "true", "input * s"),
    ("single", "int[] items", "s = int(is_single(items))", "true", "input * s"),
    ("sided", "Side side=left", "s = -1 if side == 'left' else 1", "true", "input * s"),
    ("message", "int n", "s = len(checked(input, n))", "true", "input * s"),
]
FILLS = {"shift": "can_fill(T, by)", "named_shift": "fillable(T, by)"}
ONE = np.ones(1, np.float32)


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    text = DEFINITIONS
    for name, parameter, where, require, body in ENTRIES:
        func = f"{name}(Tensor input, {parameter}) -> Tensor"
        text += ENTRY.format(func, f"input.shape where {where}", require, "float32", body)
    for name, require in FILLS.items():
        func = f"{name}(Tensor input, Tensor by) -> Tensor"
        entry = ENTRY.format(func, "broadcast(input, by)", require, "uint8", "input + by")
        text += entry.replace("scalar(input)", "scalar(input, by)")
    path = tmp_path_factory.mktemp("definitions") / "named.yaml"
    path.write_text(text, encoding="utf-8")
    return om.load(path)


def test_a_where_name_keeps_its_float(ops):
    assert ops.scale(ONE, [0.5]) == ops.named_scale(ONE, [0.5]) == 0.5
    assert ops.halve(ONE, [3]) == 1.5


def test_a_star_gathers_and_spreads(ops):
    assert ops.gathered(ONE, [3, 4]) == 10
    assert ops.spread(ONE, [5, 3]) == 102
    assert ops.spread(ONE, [5, 3, 1]) == 3
    assert ops.spread_all(ONE, [1, 2]) == 8
    assert ops.spread_some(ONE, [2]) == 7
    for items in ([1], [1, 2, 3, 4]):
        with pytest.raises(om.ArgumentError, match="wrong number of arguments"):
            ops.spread(ONE, items)


@pytest.mark.parametrize("name", FILLS)
def test_a_requirement_does_not_depend_on_earlier_calls(ops, name):
    shift, zeros = getattr(ops, name), np.zeros(2, np.uint8)
    assert shift(zeros, 1).tolist() == [1, 1]
    for number in (300, -1):
        with pytest.raises(om.OpError, match="needs"):
            shift(zeros, number)
    assert shift(zeros, 255).tolist() == [255, 255]


def test_the_plan_key_follows_through_a_named_expression(ops):
    assert [ops.named_scale(ONE, [x]).item() for x in (2.0, 3.0, 2.0)] == [2, 3, 2]
    assert [ops.single(ONE, items).item() for items in (2, [2], 2)] == [1, 0, 1]


def test_an_enum_stands_for_its_choices(ops):
    assert (ops.sided(ONE), ops.sided(ONE, "right")) == (-1, 1)
    with pytest.raises(om.OpError, match="left"):
        ops.sided(ONE, "up")


@pytest.mark.parametrize(
    ("n", "message"), [(1, "input of (1,) with 2, {n}, {} and {"), (2, "a {set}")]
)
def test_braces_stay_text_unless_they_hold_a_field(ops, n, message):
    with pytest.raises(om.BoundsError) as raised:
        ops.message(ONE, n)
    assert message in str(raised.value)


def test_an_imported_file_has_its_own_kernels_and_is_watched(schema, tmp_path):
    body = """
        kernel:
          include: factor.h
          code: for (int64_t i = 0; i < n; i++) out(i) = FACTOR * input(i) + {};
    """
    schema(body.format(0), file="sub/inner.yaml")
    (tmp_path / "sub" / "factor.h").write_text("#define FACTOR 2\n")
    (tmp_path / "factor.h").write_text("#define FACTOR 9\n")
    path = tmp_path / "outer.yaml"
    path.write_text("- import: sub/inner.yaml\n")
    assert om.load(path).op(ONE) == 2
    schema(body.format(1), file="sub/inner.yaml")
    assert om.load(path).op(ONE) == 3
    (tmp_path / "sub" / "factor.h").write_text("#define FACTOR 4\n")
    assert om.load(path).op(ONE) == 5
