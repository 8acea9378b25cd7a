"""Wheels and source archives. Hatchling writes them, and this gives it what opmill builds."""

from __future__ import annotations

import re
import shutil
import sysconfig
import tempfile
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from opmill_codegen import pipeline, standalone
from opmill_codegen.errors import BuildError
from opmill_codegen.project import Project, read_pyproject
from opmill_codegen.render import C_FOLDER

Archive = Literal["wheel", "sdist", "editable"]
_BARE = {"version": "0.1.0", "requires-python": ">=3.10"}


def build_data(
    project: Project, archive: Archive, staging: Path, only: Collection[str] = ()
) -> dict[str, Any]:
    """Builds what an archive needs, in `staging`, and describes it as a hook does to hatchling.

    The key `opmill` tells a project's hook that this has been done.
    """
    if project.is_opmill:
        raise BuildError("`pip wheel .` packages opmill itself; for some of its ops, give a --name")
    if archive == "sdist":
        return {"opmill": True, "force_include": _sources(project, staging)}
    if archive == "editable":
        pipeline.build(project)
        return {"opmill": True}
    project = replace(project, output=staging)
    platform = re.sub(r"[-.]", "_", sysconfig.get_platform())
    data: dict[str, Any] = {"opmill": True, "pure_python": False, "tag": f"cp310-abi3-{platform}"}
    if project.standalone:
        standalone.build(project, only)
        data["dependencies"] = _undeclared(standalone.REQUIREMENTS, project)
        data["extra_metadata"] = {str(standalone.LICENSE): "opmill/LICENSE"}
    else:  # opmill is not among its requirements: pip would fetch whatever a stranger named so
        pipeline.build(project, only=only)
    for folder in [*staging.rglob(C_FOLDER), *staging.rglob("__pycache__")]:
        shutil.rmtree(folder)
    # File by file, since only then do they displace those of a build in place.
    files = sorted(filter(Path.is_file, project.package.rglob("*")))
    return data | {"force_include": {str(f): f.relative_to(staging).as_posix() for f in files}}


def _pyproject(project: Project) -> dict[str, Any]:
    config = read_pyproject(project.root) if project.root and not project.is_builtin else {}
    if not isinstance(table := config.get("project", {}), dict):
        raise BuildError(f"{project.root}/pyproject.toml: `project` must be a table, not {table!r}")
    return config


def _undeclared(requirements: Collection[str], project: Project) -> list[str]:
    declared = _pyproject(project).get("project", {}).get("dependencies", ())
    return [requirement for requirement in requirements if requirement not in declared]


def _sources(project: Project, staging: Path) -> dict[str, str]:
    """What a build reads, whether or not git ignores it. As copies, since a link would stay one."""
    root, files = (project.root or project.schema.parent).resolve(), {}
    pipeline.checked_ops(project)
    for path in (project.schema, *pipeline.kernel_files(project.schema, only_own=True)):
        place = path.parent.resolve() / path.name
        if not place.is_relative_to(root):
            raise BuildError(f"{path} is outside {root}, so a source archive cannot hold it")
        copy = staging / place.relative_to(root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        files[str(shutil.copyfile(place, copy))] = place.relative_to(root).as_posix()
    return files


def _hatch_config(project: Project) -> dict[str, Any]:
    """With no settings of hatchling's, the generated package is all that a wheel holds."""
    config = _pyproject(project)
    top, _, rest = project.name.partition(".")
    table = config.get("project", {})
    dynamic = table.get("dynamic", ())
    defaults = {key: value for key, value in _BARE.items() if key not in dynamic}
    config["project"] = {"name": top.strip("_"), **defaults, **table}
    hatch = config.setdefault("tool", {}).setdefault("hatch", {})
    has_own_file = project.root and (project.root / "hatch.toml").exists()
    if "build" not in hatch and not has_own_file and not (rest and project.root):
        wheel = {"bypass-selection": True, "exclude": ["*"]}
        hatch["build"] = {
            "dev-mode-dirs": [str(project.output.resolve())],
            "targets": {"wheel": wheel},
        }
    return config


def build_archive(
    project: Project, archive: Archive, folder: Path, only: Collection[str] = ()
) -> Path:
    """Gives the file that it wrote in `folder`. The same sources give the same bytes."""
    from hatchling.builders.sdist import SdistBuilder
    from hatchling.builders.wheel import WheelBuilder

    base: Any = SdistBuilder if archive == "sdist" else WheelBuilder
    with tempfile.TemporaryDirectory() as temporary:

        class Builder(base):  # type: ignore[misc]
            def set_build_data_defaults(self, defaults: dict[str, Any]) -> None:
                super().set_build_data_defaults(defaults)
                included = defaults["force_include"] | data.get("force_include", {})
                defaults.update(data, force_include=included)

        empty, staging = Path(temporary, "empty"), Path(temporary, "staging")
        empty.mkdir()
        root = project.root.resolve() if project.root and not project.is_builtin else empty
        builder = Builder(str(root), config=_hatch_config(project))
        _run(builder.metadata.validate_fields, root)  # before the time that compiling takes
        data = build_data(project, archive, staging, only)
        versions = ["editable" if archive == "editable" else "standard"]
        built = builder.build(directory=str(folder.absolute()), versions=versions)
        return folder / Path(_run(built.__next__, root)).name


def _run(step: Any, root: Path) -> Any:
    """Hatchling raises built-in errors for a fault in its settings."""
    try:
        return step()
    except (ValueError, TypeError) as error:
        source = root / "pyproject.toml"
        raise BuildError(f"{source}: {error}" if source.exists() else str(error)) from None
