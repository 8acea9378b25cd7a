"""What a schema's sets of dtypes hold, and how its bodies see the unsigned and complex ones."""

import numpy as np
import pytest

import opmill as om

TOP = 2**64 - 1
ROWS = "shape: (..., n) -> (..., n)\n  scalar_check: false\n  empty: skip"
EACH = "shape: x.shape\n  scalar_check: scalar(x)\n  empty: skip"
SCHEMA = f"""
- func: running_max(Tensor x, Scalar floor=-1) -> Tensor
  {ROWS}
  dtype: x in integer
  kernel: |
    A best = floor;
    for (int64_t i = 0; i < n; i++) out(i) = best = max(best, x(i));

- func: mix(Tensor x, int uint32) -> Tensor
  {EACH}
  dtype: x in uint32 | uint64
  pointwise: 0 if x < uint32 else (x * 2654435769 + 4294967295) >> 16

- func: above(Tensor x, Scalar limit) -> Tensor
  {EACH}
  dtype: x -> bool
  pointwise: x > limit

- func: backwards(Tensor x) -> Tensor
  {ROWS}
  dtype: x
  kernel:
    moves: true
    code: for (int64_t i = 0; i < n; i++) out(i) = x(n - 1 - i);

- func: twice(Tensor x) -> Tensor
  shape: (n) -> (m) where m = 2 * n
  scalar_check: false
  empty: skip
  dtype: x
  composite: cat([x, x])
  grad: auto

- func: size(Tensor x) -> Tensor
  {EACH}
  dtype: x in numeric
  composite: abs(x)

- func: turn(Tensor x, Scalar by) -> Tensor
  {ROWS}
  dtype: x in floating | complex
  kernel: for (int64_t i = 0; i < n; i++) out(i) = x(i) * by;
"""


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    path = tmp_path_factory.mktemp("sets") / "sets.yaml"
    path.write_text(SCHEMA)
    return om.load(path)


@pytest.mark.parametrize("dtype", ["uint16", "uint32", "uint64"])
def test_the_accumulator_is_signed_and_holds_every_element(ops, dtype):
    top = int(np.iinfo(dtype).max)
    x = np.array([0, 3, top - 1, 5], dtype)
    assert ops.running_max(x).tolist() == [0, 3, top - 1, top - 1]
    assert ops.running_max(x, top).tolist() == [top] * 4


@pytest.mark.parametrize("bits", [32, 64])
def test_unsigned_arithmetic_wraps_at_its_own_width(ops, bits):
    values = [0, 1, 2**31 + 5, 2**bits - 1]
    expected = [(x * 2654435769 + 4294967295) % 2**bits >> 16 for x in values]
    assert ops.mix(np.array(values, f"uint{bits}"), -1).tolist() == expected


def test_uint64_meets_a_scalar_of_either_sign_exactly(ops):
    x = np.array([0, 2**63, TOP], np.uint64)
    for limit in (-1, 0, 2**63 - 1, 2**63, TOP - 1, TOP):
        assert ops.above(x, limit).tolist() == [value > limit for value in x.tolist()]


@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
def test_a_body_that_computes_takes_complex_only_by_name(ops, dtype):
    z = np.array([1 + 2j, 3 - 4j, 5j], dtype)
    np.testing.assert_array_equal(ops.backwards(z), z[::-1], strict=True)
    np.testing.assert_array_equal(ops.twice(z), np.tile(z, 2), strict=True)
    np.testing.assert_array_equal(ops.turn(z, 2j), z * 2j, strict=True)
    for call in (lambda: ops.above(z, 0), lambda: ops.size(z), lambda: ops.turn(z.real, 1j)):
        with pytest.raises(om.DTypeError):
            call()


@pytest.mark.parametrize(
    ("body", "result", "is_shared"),
    [
        ("x * 3 + (x << 2) if x != 7 else ~x", "T", True),
        ("maximum(x, 3)", "T", False),
        ("int64(x) * 3", "int64", False),
    ],
)
def test_a_loop_is_shared_where_the_sign_changes_no_bit(tmp_path, command, body, result, is_shared):
    rules = f"{EACH}\n  dtype: x in int16 | uint16 -> {result}\n  pointwise: {body}"
    (tmp_path / "signs.yaml").write_text(f"- func: op(Tensor x) -> Tensor\n  {rules}\n")
    status, printed = command("generate", tmp_path / "signs.yaml", "-o", tmp_path / "out")
    assert status == 0, printed
    assert ("map_u16" not in next(tmp_path.rglob("op.c")).read_text()) is is_shared
