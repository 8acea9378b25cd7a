"""The tables that Python and C share, and the room in them."""

import ctypes
import itertools
import subprocess

import numpy as np
import pytest

from opmill_codegen.build import tables
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.units import INCLUDE, RUNTIME
from opmill_runtime import dtypes, kinds
from opmill_runtime.dtypes import ALL, BY_NAME
from opmill_runtime.errors import DTypeError


def test_the_c_headers_are_current():
    for path, text in tables.headers().items():
        assert path.read_text() == text, "run `python -m opmill_codegen.build.tables`"


@pytest.mark.parametrize(
    "names",
    [
        "uint32 int32 int64",
        "uint32 int8 int64",
        "uint32 uint8 uint32",
        "uint64 uint32 uint64",
        "uint64 float16 float16",
        "bool uint32 uint32",
        "int64 complex64 complex64",
        "bfloat16 complex64 complex64",
        "float64 complex64 complex128",
        "complex128 complex64 complex128",
    ],
)
def test_promotion_is_the_least_upper_bound(names):
    a, b, want = map(BY_NAME.get, names.split())
    assert dtypes.join(a, b) is dtypes.join(b, a) is want


def test_dtypes_with_no_least_upper_bound_are_refused():
    with pytest.raises(DTypeError, match="uint64 and int8 have no dtype in common"):
        dtypes.join(BY_NAME["uint64"], BY_NAME["int8"])


def test_promotion_is_associative():
    rows = tuple(row for row in ALL if row.name != "uint64")
    for a, b, c in itertools.product(rows, repeat=3):
        left, right = dtypes.join(a, b, rows), dtypes.join(b, c, rows)
        assert dtypes.join(left, c, rows) is dtypes.join(a, right, rows)


def test_a_table_may_fill_its_room_and_no_more():
    full = [*ALL, *[ALL[0]] * (kinds.MAX_DTYPES - len(ALL))]
    assert "OM_COMPLEX128" in tables.tables_header(full)
    with pytest.raises(ValueError, match="more room"):
        tables.tables_header([*full, ALL[0]])


class Plane(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("format", ctypes.c_int),
        ("step", ctypes.c_int64),
        ("pitch", ctypes.c_int64),
    )


def plane(array):
    swapped = 0 if array.dtype.isnative else 2 * kinds.MAX_DTYPES
    code = BY_NAME[array.dtype.name].code | swapped
    return ctypes.byref(Plane(array.ctypes.data, code, *array.strides[::-1]))


def test_the_converter_follows_the_table(tmp_path):
    source = RUNTIME / "csrc" / "drivers" / "plane.c"
    flags = ["-shared", "-fPIC", "-DOM_ISA=test", f"-I{INCLUDE}", source, "-o", "plane.so"]
    subprocess.run([*Toolchain.find().command, *flags], cwd=tmp_path, check=True)
    copy_plane = ctypes.CDLL(str(tmp_path / "plane.so")).om_copy_plane_test
    values = np.random.default_rng(0).integers(0, 2**32, (70, 1100))
    pairs = ["u4 f8", "f8 u4", ">u4 i8", "i8 u8", "u4 ?", "c16 c16", ">c16 c16", "c8 >c8"]
    pairs += ["u8 c8", ">c8 c16", "f4 c16", "c16 ?", "u2 c16"]
    for first, second in map(str.split, pairs):
        given = (values * (1 + 2j) if "c" in first else values).astype(first)
        for view in (given, given.T, given[:, ::-3], given[:1]):
            got = np.zeros(view.shape, second)
            copy_plane(plane(got), plane(view), *map(ctypes.c_int64, view.shape))
            np.testing.assert_array_equal(got, view.astype(second))
