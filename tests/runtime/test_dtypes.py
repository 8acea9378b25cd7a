import itertools

import ml_dtypes
import numpy as np
import pytest

import opmill as om

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
DTYPES = [
    *map(np.dtype, ["?", "u1", "u2", "u4", "i1", "i2", "i4", "i8", "f2", "f4", "f8"]),
    BFLOAT16,
]


@pytest.mark.parametrize(
    ("a", "b", "want"),
    [
        (np.ones(2, "u1"), np.ones(2, "i1"), "i2"),
        (np.ones(2, "i8"), np.ones(2, "f2"), "f2"),
        (np.ones(2, "f2"), np.ones(2, BFLOAT16), "f4"),
        (np.ones(2, "i1"), np.ones((), "i8"), "i1"),
        (np.ones(2, "i1"), np.float64(1), "f8"),
        (np.ones(2, "f4"), np.float64(1), "f4"),
        (np.ones(2, "i4"), 1.0, "f4"),
        (np.ones((), "f2"), 1.0, "f2"),
        (np.ones(2, "?"), 1, "i8"),
        (np.ones(2, "?"), True, "?"),
        (np.ones(2, np.longlong), np.ones(2, "i4"), "i8"),
        (1, 1.0, "f4"),
        (np.ones(2, "u2"), np.ones(2, "i2"), "i4"),
        (np.ones(2, np.ulonglong), np.ones(2, "u4"), "u8"),
        (np.ones(2, "u8"), np.int64(1), "u8"),
        (np.ones(2, "i8"), 1 + 0j, "c8"),
        (np.ones(2, "f8"), 1 + 0j, "c16"),
        (np.ones(2, "f2"), np.complex128(1), "c8"),
        (np.ones(2, "i1"), np.complex128(1), "c16"),
        (np.ones(2, "c8"), np.float64(1), "c8"),
        (np.ones(2, "c8"), np.ones(2, "f8"), "c16"),
    ],
)
def test_promotion_has_three_tiers(a, b, want):
    for result in (om.mul(a, b), om.mul(b, a)):
        assert type(result) is np.ndarray and result.dtype == want and (result == 1).all()


@pytest.mark.parametrize(("first", "second"), list(itertools.product(DTYPES, DTYPES)))
@pytest.mark.parametrize("size", [5, 1500])
def test_every_pair_of_dtypes_is_converted(first, second, size):
    a, b = (np.arange(size) % 7).astype(first), (np.arange(2 * size) % 5).astype(second)[::-2]
    result = om.mul(a, b)
    np.testing.assert_array_equal(result, (a.astype("f8") * b.astype("f8")).astype(result.dtype))


@pytest.mark.parametrize("isa", om.instruction_sets())
@pytest.mark.parametrize("half", [np.dtype("f2"), BFLOAT16])
def test_half_precision_rounds_to_nearest_even(half, isa, instruction_set):
    instruction_set(isa)
    every = np.arange(2**16, dtype="u2").view(half)
    with np.errstate(all="ignore"):
        for factor in (1.0, 1.5, 0.3, 1.0009765625):
            want = (every.astype("f4") * np.float32(factor)).astype(half).astype("f4")
            np.testing.assert_array_equal(om.mul(every, factor).astype("f4"), want)


def test_any_non_zero_byte_is_true():
    odd = np.resize(np.array([0, 2, 255, 1], "u1"), 100).view("?")
    assert om.sum(odd) == 75 and om.cumsum(odd, 0)[-1] == 75 and len(om.nonzero(odd)) == 75
    assert om.eq(odd, True).sum() == 75 and om.all(odd[1:4])
    assert om.mul(odd, odd[::-1]).view("u1").tolist() == [0, 1, 1, 0] * 25


def test_numbers_are_compared_by_value():
    assert om.lt(np.array([200], "u1"), 300) and not om.eq(np.array([44], "u1"), 300)
    assert not om.lt(np.array([200], "u1"), -1)
    assert om.lt(np.array([2**24 + 1]), 2**24 + 1.5)
    assert not om.eq(np.array([np.inf], "f2"), 70000.0)
    assert not om.eq(np.zeros(1, "f4"), 1e-60)
    assert om.eq(np.array([0.1], "f4"), 0.1) and om.eq(np.array([0.1], "f2"), 0.1)


@pytest.mark.parametrize("dtype", ["U2", "O", "g", "G", "i4,i4", "T"])
def test_no_cast_that_loses_data_is_advised(dtype):
    with pytest.raises(om.DTypeError, match=r"neg: input has dtype .* does not support$"):
        om.neg(np.zeros(2, dtype))


@pytest.mark.parametrize(
    ("dtype", "cast"), [("M8[s]", "int64"), (ml_dtypes.float8_e5m2, "float32")]
)
def test_a_cast_that_keeps_every_value_is_advised(dtype, cast):
    with pytest.raises(om.DTypeError, match=rf"neg: input has dtype .*astype\(np.{cast}\)"):
        om.neg(np.zeros(2, dtype))


@pytest.mark.parametrize("dtype", [np.float64, np.dtype("f8"), "float64", float])
def test_a_dtype_argument_takes_numpys_spellings(dtype):
    assert om.sum(np.ones(3, "f4"), dtype=dtype).dtype == np.float64
