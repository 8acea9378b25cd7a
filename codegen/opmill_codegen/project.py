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
_SETTINGS = ("schema", "name", "output")
_NEEDED = ("numpy", "opmill", "opmill_codegen", BUILTIN_PACKAGE, "opmill_runtime")


@dataclass(frozen=True)
class Project:
    schema: Path
    name: str
    output: Path  # the folder that holds the package
    root: Path | None = None  # the folder of the pyproject.toml that describes it

    @property
    def package(self) -> Path:
        return self.output / self.name

    @property
    def is_opmill(self) -> bool:
        """Whether the package is opmill's own, which comes with the runtime."""
        return self.name == BUILTIN_PACKAGE

    @property
    def is_builtin(self) -> bool:
        """Whether operators and calls in the schema mean its own ops, whatever it is named."""
        return self.is_opmill or self.schema.resolve() == BUILTIN_SCHEMA.resolve()


def check_name(name: str, advice: str) -> None:
    if not (name.isidentifier() and name.isascii()) or keyword.iskeyword(name):
        raise BuildError(f"a package called `{name}` cannot be imported; {advice}")
    if name in _NEEDED or name in sys.stdlib_module_names:
        raise BuildError(f"`{name}` is already the name of a module; {advice}")


def read_pyproject(folder: Path) -> dict[str, Any]:
    path = folder / "pyproject.toml"
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
    except ValueError as error:
        raise BuildError(f"{path}: {error}") from None


def _settings(folder: Path) -> dict[str, str]:
    tools = read_pyproject(folder).get("tool")
    table = tools.get("opmill", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict) or any(
        key not in _SETTINGS or not isinstance(value, str) for key, value in table.items()
    ):
        raise BuildError(
            f"{folder / 'pyproject.toml'}: [tool.opmill] takes a string for any of "
            f"{', '.join(_SETTINGS)}, and has {table}"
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
            name = name or settings.get("name", schema.stem)
            return Project(schema, name, output or folder / settings.get("output", ""), folder)
    return Project(schema, name or schema.stem, output or schema.parent)
