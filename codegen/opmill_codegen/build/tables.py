"""The runtime's C headers that are printed from its Python tables.

They are committed. `python -m opmill_codegen.build.tables` brings them up to date.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from types import ModuleType

from opmill_codegen.build.files import write_if_changed
from opmill_codegen.units import INCLUDE, RUNTIME
from opmill_runtime import actions, dtypes, errors, kinds
from opmill_runtime.dtypes import DType

_NOT_STORED = (
    "OM_TRUTH = OM_MAX_DTYPES, // a bool that is exactly 0 or 1",
    "OM_ELEMENT, // in a kernel's types: whichever dtype the call's T is",
    "OM_ABSENT, // an optional tensor that was not given",
)


def _constants(module: ModuleType, type_: type) -> list[tuple[str, object]]:
    return [(n, value) for n, value in vars(module).items() if n.isupper() and type(value) is type_]


def _header(sources: str, *blocks: str) -> str:
    head = f"// Printed from {sources} by opmill_codegen.build.tables. Do not edit."
    return "\n\n".join([f"{head}\n// clang-format off\n#pragma once", *blocks]) + "\n"


def _enum(name: str, members: Iterable[str]) -> str:
    return "\n".join(["typedef enum {", *(f"  {member}" for member in members), f"}} {name};"])


def _each(name: str, comment: str, rows: Iterable[tuple[DType, object]]) -> str:
    calls = (f"  X({dtype.name.upper()}, {column})" for dtype, column in rows)
    return f"// {comment}\n" + " \\\n".join([f"#define OM_EACH_{name}(X)", *calls])


def tables_header(rows: Sequence[DType] = dtypes.ALL) -> str:
    """What kernels and the runtime both see: limits, dtypes and errors."""
    if len(rows) > kinds.MAX_DTYPES or max(row.itemsize for row in rows) > kinds.MAX_ITEMSIZE:
        raise ValueError("the dtypes need more room than MAX_DTYPES and MAX_ITEMSIZE give")

    def with_c_type(kind: int) -> list[tuple[DType, str]]:
        return [(row, row.c_type) for row in rows if row.kind == kind and row.c_type]

    return _header(
        "kinds.py, dtypes.py and errors.py",
        "\n".join(f"#define OM_{name} {value}" for name, value in _constants(kinds, int)),
        "// In an OM_BOOL, any non-zero byte is true.\n"
        + _enum("om_dtype", [*(f"OM_{row.name.upper()}," for row in rows), *_NOT_STORED]),
        _each("DTYPE", "With its size.", [(row, row.itemsize) for row in rows]),
        _each(
            "NUMPY_DTYPE",
            "Those that NumPy has without another package, with its number for each.",
            [(row, f"NPY_{row.name.upper()}") for row in rows if row.package == "numpy"],
        ),
        _each("INTEGER", "With its C type.", with_c_type(dtypes.INTEGER)),
        _each("REAL", "Those that have a C type, with it.", with_c_type(dtypes.FLOATING)),
        _each("COMPLEX", "With its C type.", with_c_type(dtypes.COMPLEX)),
        _enum("om_error", (f"OM_{name}," for name in errors.KERNEL_ERROR_NAMES)),
    )


def enums_header() -> str:
    """What only the call path sees."""
    return _header(
        "kinds.py and actions.py",
        _enum("om_kind", (f"OM_{name} = '{value}'," for name, value in _constants(kinds, str))),
        _enum("om_action", (f"OM_{name} = {value}," for name, value in _constants(actions, int))),
    )


def headers() -> dict[Path, str]:
    return {
        INCLUDE / "opmill" / "tables.h": tables_header(),
        RUNTIME / "csrc" / "call" / "enums.h": enums_header(),
    }


if __name__ == "__main__":
    for path, text in headers().items():
        write_if_changed(path, text.encode())
