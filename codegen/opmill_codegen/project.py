"""A library to generate: its schema, its name and its place."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from pathlib import Path

from opmill_codegen.errors import BuildError
from opmill_codegen.scope import BUILTIN_PACKAGE

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

DEFAULT_SCHEMA = "native_functions.yaml"


@dataclass(frozen=True)
class Project:
    schema: Path
    name: str
    output: Path  # the folder that holds the package

    @property
    def package(self) -> Path:
        return self.output / self.name

    @property
    def is_builtin(self) -> bool:
        return self.name == BUILTIN_PACKAGE


def _settings(folder: Path) -> dict[str, str]:
    path = folder / "pyproject.toml"
    if not path.is_file():
        return {}
    try:
        table = (
            tomllib.loads(path.read_text(encoding="utf-8-sig")).get("tool", {}).get("opmill", {})
        )
    except ValueError as error:
        raise BuildError(f"{path}: {error}") from None
    return {key: str(value) for key, value in table.items()}


def find_project(
    schema: Path | None = None, name: str | None = None, output: Path | None = None
) -> Project:
    """What is not given comes from `[tool.opmill]` beside the schema, or from the schema's path."""
    schema = schema or Path(_settings(Path()).get("schema", DEFAULT_SCHEMA))
    settings = _settings(schema.parent)
    if settings.get("schema", DEFAULT_SCHEMA) != schema.name:
        settings = {}
    name = name or settings.get("name", schema.stem)
    return Project(schema, name, output or schema.parent / settings.get("output", ""))
