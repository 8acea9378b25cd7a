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
from opmill_runtime.dtypes import COMPLEX, INTEGER, DType
from opmill_runtime.errors import DTypeError

NEW_ROWS = (
    DType("uint32", INTEGER, 4, "uint32_t", "u32", 32, 2**32 - 1),
    DType("uint64", INTEGER, 8, "uint64_t", "u64", 64, 2**64 - 1),
    DType("complex64", COMPLEX, 8, "_Complex float", "c64", 24, dtypes.float32.highest),
    DType("complex128", COMPLEX, 16, "_Complex double", "c128", 53, dtypes.float64.highest),
)
# Copies, since a table numbers its rows.
OLD_ROWS = [
    DType(row.name, row.kind, row.itemsize, row.c_type, row.compute, row.digits, row.highest)
    for row in dtypes.ALL
]
GROWN = dtypes.table(*sorted([*OLD_ROWS, *NEW_ROWS], key=lambda row: row.kind))
BY_NAME = {row.name: row for row in GROWN}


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
def test_a_new_row_finds_its_place_in_the_lattice(names):
    a, b, want = map(BY_NAME.get, names.split())
    assert dtypes.join(a, b, GROWN) is dtypes.join(b, a, GROWN) is want


def test_dtypes_with_no_least_upper_bound_are_refused():
    with pytest.raises(DTypeError, match="uint64 and int8 have no dtype in common"):
        dtypes.join(BY_NAME["uint64"], BY_NAME["int8"], GROWN)


def test_new_rows_leave_other_promotions_alone():
    for a, b in itertools.product(dtypes.ALL, repeat=2):
        assert dtypes.join(BY_NAME[a.name], BY_NAME[b.name], GROWN).name == dtypes.join(a, b).name


def test_promotion_is_associative():
    rows = tuple(row for row in GROWN if row.name != "uint64")
    for a, b, c in itertools.product(rows, repeat=3):
        left, right = dtypes.join(a, b, rows), dtypes.join(b, c, rows)
        assert dtypes.join(left, c, rows) is dtypes.join(a, right, rows)


def test_a_table_may_fill_its_room_and_no_more():
    full = [*GROWN, *[GROWN[0]] * (kinds.MAX_DTYPES - len(GROWN))]
    assert "OM_COMPLEX128" in tables.tables_header(full)
    with pytest.raises(ValueError, match="more room"):
        tables.tables_header([*full, GROWN[0]])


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
    (tmp_path / "opmill").mkdir()
    (tmp_path / "opmill" / "tables.h").write_text(tables.tables_header(GROWN))
    source = RUNTIME / "csrc" / "drivers" / "plane.c"
    flags = ["-shared", "-fPIC", "-DOM_ISA=test", "-I.", f"-I{INCLUDE}", source, "-o", "plane.so"]
    subprocess.run([*Toolchain.find().command, *flags], cwd=tmp_path, check=True)
    copy_plane = ctypes.CDLL(str(tmp_path / "plane.so")).om_copy_plane_test
    values = np.random.default_rng(0).integers(0, 2**32, (70, 1100))
    pairs = ["u4 f8", "f8 u4", ">u4 i8", "i8 u8", "u4 ?", "c16 c16", ">c16 c16", "c8 >c8"]
    for first, second in map(str.split, pairs):
        given = (values * (1 + 2j) if "c" in first else values).astype(first)
        for view in (given, given.T, given[:, ::-3], given[:1]):
            got = np.zeros(view.shape, second)
            copy_plane(plane(got), plane(view), *map(ctypes.c_int64, view.shape))
            np.testing.assert_array_equal(got, view.astype(second))
