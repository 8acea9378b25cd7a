"""The whole path for one library: check, render, write, compile."""

from __future__ import annotations

import keyword
from pathlib import Path

from opmill_codegen.build.package import build_package
from opmill_codegen.build.units import RUNTIME
from opmill_codegen.check import check_schema
from opmill_codegen.diagnostics import SchemaError
from opmill_codegen.errors import BuildError
from opmill_codegen.project import Project
from opmill_codegen.render import Sources, render


def generate(project: Project) -> Sources:
    """Raises `SchemaError` if the schema has any finding."""
    if not (project.name.isidentifier() and project.name.isascii()) or keyword.iskeyword(
        project.name
    ):
        raise BuildError(
            f"`{project.name}` cannot be imported; give the library a name with --name"
        )
    checked = check_schema(project.schema, project.is_builtin)
    if checked.findings:
        raise SchemaError(checked.findings)
    return render(project.name, project.schema, checked.ops)


def build(project: Project, runtime: Path = RUNTIME) -> None:
    """`runtime` is where the built-in library's build puts the extension module."""
    build_package(
        generate(project), project.package, runtime=runtime if project.is_builtin else None
    )
