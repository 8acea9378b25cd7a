"""Wheels and source archives of a library. The same sources give the same bytes."""

from __future__ import annotations

import base64
import gzip
import hashlib
import io
import re
import sysconfig
import tarfile
import tempfile
import zipfile
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from opmill_codegen import pipeline
from opmill_codegen.build.files import replacing
from opmill_codegen.errors import BuildError
from opmill_codegen.project import Project, read_pyproject
from opmill_runtime.version import VERSION, interface

_DEFAULT_VERSION = "0.1.0"
_NAME = r"[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?"
_VERSION = r"\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z0-9]+(\.[a-z0-9]+)*)?"
# Keys of [project] whose strings are metadata as they stand.
_FIELDS = {
    "description": "Summary",
    "license": "License-Expression",
    "classifiers": "Classifier",
    "requires-python": "Requires-Python",
    "dependencies": "Requires-Dist",
}


@dataclass(frozen=True)
class Distribution:
    stem: str  # name-version, as file names have it
    metadata: bytes
    readme: Path | None


def _project_table(root: Path) -> dict[str, Any]:
    table, path = read_pyproject(root).get("project", {}), root / "pyproject.toml"
    if not isinstance(table, dict):
        raise BuildError(f"{path}: `project` must be a table, not {table!r}")
    if dynamic := table.get("dynamic"):
        raise BuildError(f"{path}: opmill cannot compute {dynamic}; give each in [project]")
    return table


def describe(project: Project) -> Distribution:
    """From the `[project]` table, if the library has a pyproject.toml."""
    if project.is_opmill:
        raise BuildError("`pip wheel .` packages opmill itself; for some of its ops, give a --name")
    root = None if project.is_builtin else project.root
    table = {"requires-python": ">=3.10", **(_project_table(root) if root else {})}
    name = str(table.get("name", project.name.strip("_")))
    version = str(table.get("version", _DEFAULT_VERSION))
    for what, value, form in (("name", name, _NAME), ("version", version, _VERSION)):
        if not re.fullmatch(form, value, re.A):
            raise BuildError(f"`{value}` cannot be the {what} of a wheel")
    fields = [("Metadata-Version", "2.4"), ("Name", name), ("Version", version)]
    for key, field in _FIELDS.items():
        values = table[key] if isinstance(table.get(key), list) else [table.get(key)]
        fields += [(field, value) for value in values if isinstance(value, str)]
    # Not Requires-Dist: opmill is on no index, so pip would fetch whatever a stranger named so.
    fields.append(("Requires-External", f"opmill (=={interface().partition('+')[0]}.*)"))
    readme = root / table["readme"] if root and isinstance(table.get("readme"), str) else None
    if readme and readme.suffix == ".md":
        fields.append(("Description-Content-Type", "text/markdown"))
    head = "".join(f"{field}: {' '.join(value.split())}\n" for field, value in fields)
    metadata = f"{head}\n".encode() + (readme.read_bytes() if readme else b"")
    return Distribution(f"{re.sub(r'[-_.]+', '_', name).lower()}-{version}", metadata, readme)


def _record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def _write_wheel(distribution: Distribution, files: dict[str, bytes], folder: Path) -> Path:
    tag = f"cp310-abi3-{re.sub(r'[-.]', '_', sysconfig.get_platform())}"
    info = f"{distribution.stem}.dist-info"
    about = f"Wheel-Version: 1.0\nGenerator: opmill {VERSION}\nRoot-Is-Purelib: false\nTag: {tag}\n"
    files = files | {f"{info}/METADATA": distribution.metadata, f"{info}/WHEEL": about.encode()}
    records = [*map(_record, files, files.values()), f"{info}/RECORD,,\n"]
    files[f"{info}/RECORD"] = "".join(records).encode()
    path = folder / f"{distribution.stem}-{tag}.whl"
    with replacing(path) as temporary, zipfile.ZipFile(temporary, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith(".so") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path


def build_wheel(project: Project, folder: Path, only: Collection[str] = ()) -> Path:
    """Holds the kernels for every instruction set of this architecture, and no C."""
    distribution = describe(project)
    with tempfile.TemporaryDirectory() as temporary:
        project = replace(project, output=Path(temporary))
        pipeline.build(project, only=only)
        paths = sorted(filter(Path.is_file, project.package.iterdir()))
        files = {f"{project.name}/{path.name}": path.read_bytes() for path in paths}
    return _write_wheel(distribution, files, folder)


def build_editable(project: Project, folder: Path) -> Path:
    """Points at the package in the project, so that each `opmill build` takes effect."""
    distribution = describe(project)
    pipeline.build(project)
    path = bytes(project.output.resolve()) + b"\n"
    return _write_wheel(distribution, {f"{project.name}.pth": path}, folder)


def build_sdist(project: Project, folder: Path) -> Path:
    """Holds what a build reads: the schema, its kernel files and the packaging."""
    distribution, root = describe(project), (project.root or project.schema.parent).resolve()
    pipeline.checked_ops(project)
    paths = [root / "pyproject.toml", project.schema, *pipeline.kernel_files(project.schema)]
    paths += filter(None, [distribution.readme, *root.glob("LICENSE*")])
    for backend in read_pyproject(root).get("build-system", {}).get("backend-path", ()):
        paths += (root / backend).glob("*.py")
    files = {"PKG-INFO": distribution.metadata}
    for path in filter(Path.is_file, paths):
        place = path.parent.resolve() / path.name
        if not place.is_relative_to(root):
            raise BuildError(f"{path} is outside {root}, so a source archive cannot hold it")
        files[place.relative_to(root).as_posix()] = path.read_bytes()
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"{distribution.stem}/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    target = folder / f"{distribution.stem}.tar.gz"
    with replacing(target) as temporary:
        temporary.write_bytes(gzip.compress(data.getvalue(), mtime=0))
    return target
