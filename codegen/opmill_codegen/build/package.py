"""Writes and builds a generated package."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from opmill_codegen.build.compiler import Binary, build_binaries
from opmill_codegen.build.files import holds, write_if_changed
from opmill_codegen.build.runtime import runtime_binary
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.build.units import INCLUDE, Unit
from opmill_codegen.render import C_FOLDER, Sources
from opmill_runtime import isa

# Generated loops declare whatever an expression might read.
_FLAGS = (
    "-Wno-unused-variable",
    "-Wno-unused-parameter",
    "-Wno-unused-but-set-variable",
    "-Wno-type-limits",
    "-Wno-tautological-compare",
)


def stale_files(sources: Sources, package: Path) -> list[Path]:
    """The Python files that `write_python` would change."""
    files = {package / name: text for name, text in sources.python.items()}
    return [path for path, text in files.items() if not holds(path, text.encode())]


def write_python(sources: Sources, package: Path) -> None:
    for name, text in sources.python.items():
        write_if_changed(package / name, text.encode())


def write_c(sources: Sources, package: Path) -> None:
    for name, text in sources.c.items():
        write_if_changed(package / name, text.encode())
    for path in (package / C_FOLDER).glob("*.c"):
        if f"{C_FOLDER}/{path.name}" not in sources.c:
            path.unlink(missing_ok=True)


def build_package(
    sources: Sources,
    package: Path,
    *,
    runtime: Path | None = None,
    instruction_sets: Sequence[str] | None = None,
    checked: bool = False,
) -> None:
    """Compiles the kernels, and the runtime's extension module too if it is given a place.

    Nothing that an import reads is touched until everything has compiled and linked.
    """
    toolchain = Toolchain.find()
    write_c(sources, package)
    units = [replace(unit, source=package / unit.source) for unit in sources.units]
    units = units or [Unit(INCLUDE / "opmill" / "abi.h", flags=("-xc", "-w"))]  # still a library
    binaries = {}
    for name in instruction_sets or toolchain.instruction_sets:
        flags = (*_FLAGS, *isa.FLAGS[name], *["-DOM_CHECKED"] * checked)
        own = tuple(replace(unit, flags=unit.flags + flags) for unit in units)
        binary = Binary(isa.binary_name(sources.fingerprint, name), own)
        binaries[package / binary.name] = binary
    if runtime:
        binary = runtime_binary(toolchain)
        binaries[runtime / binary.name] = binary
    for path, data in zip(
        binaries, build_binaries(list(binaries.values()), toolchain), strict=True
    ):
        write_if_changed(path, data)
    write_python(sources, package)
    for path in set(package.glob(isa.binary_name("*", "*"))) - set(binaries):
        path.unlink(missing_ok=True)
