"""A library to generate: its schema, its name and its place."""

from __future__ import annotations

import keyword
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.errors import BuildError
from opmill_codegen.scope import BUILTIN_PACKAGE

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

DEFAULT_SCHEMA = "native_functions.yaml"
_SETTINGS = {"schema": str, "name": str, "output": str, "standalone": bool}
_NEEDED = ("numpy", "opmill", "opmill_codegen", BUILTIN_PACKAGE, "opmill_runtime")


@dataclass(frozen=True)
class Project:
    schema: Path
    name: str  # as it is imported, such as `mylib._ops`
    output: Path  # the folder that it is imported from
    root: Path | None = None  # the folder of the pyproject.toml that describes it
    standalone: bool = False  # whether its wheel runs without opmill
    text: str | None = None  # the schema, if that is no file

    @property
    def package(self) -> Path:
        return self.output.joinpath(*self.name.split("."))

    @property
    def is_opmill(self) -> bool:
        """Whether the package is opmill's own, which comes with the runtime."""
        return self.name == BUILTIN_PACKAGE

    @property
    def is_builtin(self) -> bool:
        """Whether operators and calls in the schema mean its own ops, whatever it is named."""
        return self.is_opmill or self.schema.resolve() == BUILTIN_SCHEMA.resolve()


def check_name(name: str, advice: str) -> None:
    parts = name.split(".")
    if not name.isascii() or any(not p.isidentifier() or keyword.iskeyword(p) for p in parts):
        raise BuildError(f"a package called `{name}` cannot be imported; {advice}")
    if parts[0] in _NEEDED or parts[0] in sys.stdlib_module_names:
        raise BuildError(f"`{parts[0]}` is already the name of a module; {advice}")


def read_pyproject(folder: Path) -> dict[str, Any]:
    path = folder / "pyproject.toml"
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
    except ValueError as error:
        raise BuildError(f"{path}: {error}") from None


def _settings(folder: Path) -> dict[str, Any]:
    tools = read_pyproject(folder).get("tool")
    table = tools.get("opmill", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict) or any(
        type(value) is not _SETTINGS.get(key) for key, value in table.items()
    ):
        raise BuildError(
            f"{folder / 'pyproject.toml'}: [tool.opmill] takes a string for any of "
            f"schema, name, output, and true or false for standalone, and has {table}"
        )
    return table


def default_schema() -> Path:
    return Path(_settings(Path()).get("schema", DEFAULT_SCHEMA))


def find_project(
    schema: Path | None = None, name: str | None = None, output: Path | None = None
) -> Project:
    """What is not given comes from a `[tool.opmill]` that names the schema, or from its path."""
    schema = schema or default_schema()
    for folder in dict.fromkeys([schema.parent, Path()]):
        settings = _settings(folder)
        named = folder / settings.get("schema", DEFAULT_SCHEMA)
        if settings and named.resolve() == schema.resolve():
            name = name or settings.get("name") or _name_of(schema)
            output = output or folder / settings.get("output", "")
            return Project(schema, name, output, folder, settings.get("standalone", False))
    return Project(schema, name or _name_of(schema), output or schema.parent)


def _name_of(schema: Path) -> str:
    """A dot in a file's name, as in `ops.v2.yaml`, does not ask for a subpackage."""
    return schema.stem.replace(".", "_")
