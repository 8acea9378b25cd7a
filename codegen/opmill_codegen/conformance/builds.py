"""The builds of a library that its tests call, besides the one that users get."""

from __future__ import annotations

import importlib
import importlib.util
import pkgutil
import sys
import uuid
from pathlib import Path
from types import ModuleType

from opmill_codegen.build.package import build_package
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.scope import BUILTIN_PACKAGE, OWN
from opmill_codegen.subset import render_some
from opmill_runtime import core, isa


def wrappers_of(package: str) -> ModuleType:
    """The module that has a function for every entry, private ones and single overloads too."""
    return importlib.import_module(f"{package}.{OWN}")


def checked_build(
    schema: Path, ops: list[TypedOp], names: set[str], folder: Path
) -> ModuleType | None:
    """Nothing, if none of these ops reaches a kernel that has accessors."""
    name = f"checked_{uuid.uuid4().hex}"
    sources = render_some(name, schema, ops, names)
    if not any(unit.has_accessors for unit in sources.units):
        return None
    # Beside the set that it borrows from, as in the ordinary build, whose objects are then reused.
    in_use = core.get_instruction_set()
    lender = isa.BORROWS_FROM.get(in_use)
    has_lender = lender is not None and _has_binary(wrappers_of(BUILTIN_PACKAGE), lender)
    sets = [in_use, lender] if lender and has_lender else [in_use]
    build_package(sources, folder / name, instruction_sets=sets, checked=True)
    spec = importlib.util.spec_from_file_location(name, folder / name / "__init__.py")
    assert spec and spec.loader
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return wrappers_of(name)


def _has_binary(module: ModuleType, name: str) -> bool:
    library = module.om_library
    if library.build:
        library.build(name)
    return any(Path(str(module.__file__)).parent.glob(isa.binary_name("*", name)))


def other_instruction_sets(package: str) -> tuple[str, ...]:
    """Those besides the one in use that this CPU runs, and that a package can be switched to."""
    modules = [wrappers_of(BUILTIN_PACKAGE), wrappers_of(package)]
    others = [name for name in core.instruction_sets() if name != core.get_instruction_set()]
    return tuple(name for name in others if all(_has_binary(module, name) for module in modules))


def import_generated(package: str) -> None:
    """Imports the modules that calls of a package's ops would otherwise import on first use."""
    for parent in (package, BUILTIN_PACKAGE):
        for module in pkgutil.iter_modules(importlib.import_module(parent).__path__):
            if module.name.isidentifier() and module.name.startswith("_"):
                importlib.import_module(f"{parent}.{module.name}")
