"""A package that runs without opmill, on its own copy of the runtime.

PACKAGE/             the ops, with imports that lead to the copies below
PACKAGE/om_runtime   opmill_runtime, with an extension module of a name that no other has
PACKAGE/om_builtin   the built-in ops that its composites call, without their gradients
PACKAGE/om_hosted    the ops' Python as any library has it, for calls that need opmill
"""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from opmill_codegen import pipeline
from opmill_codegen.build.compiler import build_binaries
from opmill_codegen.build.files import write_if_changed
from opmill_codegen.build.package import build_package
from opmill_codegen.build.runtime import runtime_binary
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.digests import digest
from opmill_codegen.frontend.derived import Derived
from opmill_codegen.frontend.gradient import Gradient
from opmill_codegen.ir.rules import Function
from opmill_codegen.lint.check import check_schema
from opmill_codegen.project import Project
from opmill_codegen.render import Sources
from opmill_codegen.scope import BUILTIN, BUILTIN_PACKAGE
from opmill_codegen.subset import needed, render_some
from opmill_codegen.templating import templates
from opmill_codegen.units import RUNTIME
from opmill_runtime.library import HOSTED
from opmill_runtime.version import VERSION

REQUIREMENTS = ("cffi>=1.17.1", "numpy>=2.0")
LICENSE = Path(__file__).parent / "templates" / "standalone" / "LICENSE"
_RUNTIME, _BUILTIN = "om_runtime", "om_builtin"
# Only transforms read these, or `om.load`.
_FOR_TRANSFORMS = ("_gradients.py", "_bodies.py")
_FOR_LOADING = ("loading.py", "loaded.py")


def build(project: Project, only: Collection[str] = ()) -> None:
    """Into a folder that holds no earlier build."""
    pipeline.check_project_name(project)
    ops = pipeline.checked_ops(project)
    hosted = pipeline.render_project(project, ops, only)
    names = {RUNTIME.name: f"{project.name}.{_RUNTIME}"}
    names[BUILTIN_PACKAGE] = f"{project.name}.{_BUILTIN}"
    own = pipeline.render_project(project, ops, only, is_standalone=True)
    build_package(_relocated(own, names), project.package)
    _write(project.package / HOSTED, hosted.python)
    _write(project.package, {"om_opmill.py": _render("om_opmill.py.j2")})
    _copy_runtime(project.package / _RUNTIME, names)

    chosen = needed(project.schema, ops, only) if only else ops
    called = _builtin_callees([op.composite for op in chosen])
    # These share a module with the composites, though only opmill runs them.
    unused = [f for op in chosen for f in (op.chunks, *(op.batch.functions if op.batch else ()))]
    if called or _builtin_callees(unused):
        builtin = _builtin_sources(names[BUILTIN_PACKAGE], called)
        build_package(_relocated(builtin, names), project.package / _BUILTIN)


def _builtin_callees(functions: Iterable[Function | None]) -> set[str]:
    return {name for function in functions if function for name in function.callees(BUILTIN)}


def _builtin_sources(package: str, called: Collection[str]) -> Sources:
    schema = BUILTIN_SCHEMA.resolve()
    ops = check_schema(schema, is_builtin=True, search=False).ops if called else []
    forward = [
        replace(op, gradient=Gradient(), derived=Derived(), chunks=None, batch=None) for op in ops
    ]
    sources = render_some(package, schema, forward, called)
    python = {name: text for name, text in sources.python.items() if name[0] == "_"}
    return replace(sources, python=python | {"__init__.py": _render("builtin.py.j2")})


def _copy_runtime(folder: Path, names: dict[str, str]) -> None:
    """The extension's name is its own, as are its init symbol and what threadpoolctl sees."""
    extension = f"_core_{digest(names[RUNTIME.name])[:12]}"
    files = {"LICENSE": LICENSE.read_text(encoding="utf-8")}
    files["_core.py"] = _render("core.py.j2", extension=extension)
    for path in RUNTIME.rglob("*.py"):
        if (name := path.relative_to(RUNTIME).as_posix()) not in _FOR_LOADING:
            text = _with_imports_moved(path.read_text(encoding="utf-8"), names)
            files[name] = _render("copy.py.j2", text=text.rstrip("\n"))
    _write(folder, files)
    toolchain = Toolchain.find()
    binary = runtime_binary(toolchain, f"{names[RUNTIME.name]}.{extension}")
    write_if_changed(folder / binary.name, *build_binaries([binary], toolchain))


def _render(template: str, **context: str) -> str:
    return templates().get_template(f"standalone/{template}").render(context, version=VERSION)


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        write_if_changed(folder / name, text.encode())


def _relocated(sources: Sources, names: dict[str, str]) -> Sources:
    python = {
        name: _with_imports_moved(text, names)
        for name, text in sources.python.items()
        if name not in _FOR_TRANSFORMS
    }
    return replace(sources, python=python)


def _with_imports_moved(text: str, names: dict[str, str]) -> str:
    """Only `from` statements change, so a docstring that names a package stays as it is."""
    lines = text.encode().splitlines(keepends=True)  # as the parser counts lines and columns
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and not node.level:
            old = (node.module or "").partition(".")[0]
            if old in names:
                line, at = lines[node.lineno - 1], node.col_offset
                moved = line[at:].replace(old.encode(), names[old].encode(), 1)
                lines[node.lineno - 1] = line[:at] + moved
    return b"".join(lines).decode()
