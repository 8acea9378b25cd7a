"""The runtime's extension module: its C sources, and cffi's bindings to them."""

from __future__ import annotations

import contextlib
import hashlib
import io
import sys
import sysconfig
from pathlib import Path

from opmill_codegen.build.compiler import Binary
from opmill_codegen.build.files import write_if_changed
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.errors import BuildError
from opmill_codegen.units import RUNTIME, Unit
from opmill_runtime import isa
from opmill_runtime.machine import cache_directory

_SOURCES = RUNTIME / "csrc"
_MODULE = "opmill_runtime._core"
_PER_ISA = _SOURCES / "drivers" / "plane.c"
_LIMITED_API = "Py_LIMITED_API=0x030A0000"


def _bindings(module: str) -> Path:
    """cffi's C for the declarations. It is kept, since parsing them takes a tenth of a second."""
    import cffi

    declarations = (_SOURCES / "call" / "core.cdef").read_text(encoding="utf-8")
    source = f"#include <stdbool.h>\n#include <stdint.h>\n{declarations}"
    key = hashlib.sha256(f"{cffi.__version__} {module} {source}".encode()).hexdigest()[:32]
    path = cache_directory() / "bindings" / f"{key}.c"
    if not path.exists():
        ffi, text = cffi.FFI(), io.StringIO()
        ffi.cdef(declarations)
        ffi.set_source(module, source)
        with contextlib.redirect_stdout(io.StringIO()):
            ffi.emit_c_code(text)  # type: ignore[arg-type]
        write_if_changed(path, text.getvalue().encode())
    return path


def runtime_binary(toolchain: Toolchain, module: str = _MODULE) -> Binary:
    import numpy as np

    search = (Path(sysconfig.get_path("include")), Path(np.get_include()))
    if not (search[0] / "Python.h").is_file():
        raise BuildError(
            f"Python's headers are not in {search[0]}. Install them "
            "(Debian, Ubuntu: `apt install python3-dev`; Fedora: `dnf install python3-devel`)."
        )
    versions = f"{sys.version_info[:2]} {np.__version__}"
    units = [
        Unit(
            source,
            (_LIMITED_API, "_GNU_SOURCE=1"),
            flags=("-fno-plt",),
            search=search,
            versions=versions,
        )
        for source in (*sorted(_SOURCES.glob("*/*.c")), _bindings(module))
        if source != _PER_ISA
    ]
    units += [
        Unit(_PER_ISA, (f"OM_ISA={name}",), flags=isa.FLAGS[name])
        for name in toolchain.instruction_sets
    ]
    file = f"{module.rpartition('.')[2]}.abi3.so"
    return Binary(file, tuple(units), ("-pthread", "-ldl", "-lm"))
