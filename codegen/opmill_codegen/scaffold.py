"""A new project: a schema, a package round its ops, a test, and settings for tools."""

from __future__ import annotations

from pathlib import Path

from opmill_codegen.errors import BuildError
from opmill_codegen.pages.json_schema import json_schema_text
from opmill_codegen.project import check_name
from opmill_codegen.templating import templates

_FILES = {
    "{name}.yaml": "schema.yaml.j2",
    "pyproject.toml": "pyproject.toml.j2",
    "README.md": "README.md.j2",
    ".gitignore": "gitignore.j2",
    ".pre-commit-config.yaml": "pre-commit-config.yaml.j2",
    "hatch_build.py": "hatch_build.py.j2",
    "src/{name}/__init__.py": "init.py.j2",
    "tests/test_{name}.py": "test.py.j2",
}


def create_project(folder: Path) -> str:
    """Gives the library's name, which is the folder's."""
    name = folder.resolve().name.replace("-", "_")
    check_name(name, "choose another name")
    if name != name.strip("_") or "." in name or name in ("hatch_build", "tests"):
        raise BuildError(f"`{name}` cannot be the name of a project; choose another name")
    if folder.exists() and (folder.is_file() or any(p.name != ".git" for p in folder.iterdir())):
        raise BuildError(f"{folder} already exists and is not an empty folder")
    for file, template in _FILES.items():
        path = folder / file.format(name=name)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = templates().get_template(f"project/{template}").render(name=name)
        path.write_text(text, encoding="utf-8")
    (folder / "src" / name / "py.typed").touch()
    (folder / "opmill.schema.json").write_text(json_schema_text(), encoding="utf-8")
    return name
