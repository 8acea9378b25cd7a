"""One run of the compiler, and the hash that says whether its object is already cached."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import opmill_runtime
from opmill_codegen.c_text import included_names
from opmill_codegen.model import Dependencies

RUNTIME = Path(opmill_runtime.__file__).parent
INCLUDE = RUNTIME / "include"
_REPEATED = "OM_REPEATED_INCLUDE"

Folders = tuple[Path, ...]


@dataclass(frozen=True)
class Unit:
    source: Path
    defines: tuple[str, ...] = ()
    include: Path | None = None  # the author's header, which the source names as OM_INCLUDE
    dependencies: Dependencies | None = None
    flags: tuple[str, ...] = ()
    search: tuple[Path, ...] = ()  # for other projects' headers, which `versions` stands for
    versions: str = ""
    has_accessors: bool = False  # whose indices a checked build tests
    is_rewritten: bool = (
        False  # it has copies of the author's code, unless OM_AS_WRITTEN is defined
    )
    is_rare: bool = False  # as opmill/rare_types.h has it
    causes: tuple[str, ...] = ()  # errors in the author's code, to show first if this fails


def marking_repeats(units: list[Unit], codes: Sequence[str], included: set[object]) -> list[Unit]:
    """Tells a kernel's header if it is among those `included` so far, with the same types.

    Only code that names the macro is told, as the entries' order then decides what is compiled.
    """
    marked, asks = [], any([_REPEATED in code for code in codes])
    for unit in units:
        types = [x for x in unit.defines if not x.startswith(("OM_KERNEL=", "OM_WIDER="))]
        is_repeat = asks and unit.include and (unit.include, *types) in included
        marked.append(replace(unit, defines=(*unit.defines, _REPEATED)) if is_repeat else unit)
        included.add((unit.include, *types))
    return marked


def without_line_marks(text: str) -> str:
    """Moving an entry within its schema changes these lines and nothing else."""
    return re.sub(r"^#line .*\n", "", text, flags=re.M) if "#line " in text else text


def include_dirs(dependencies: Dependencies | None) -> tuple[Path, ...]:
    return tuple([folder.path for folder in dependencies.include_dirs]) if dependencies else ()


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


class Hasher:
    """Hashes a source with every header of the project that it reaches. Reads each file once."""

    def __init__(self) -> None:
        self._files: dict[tuple[Path, Path, Folders], tuple[bytes, list[Path]]] = {}
        self._reached: dict[tuple[object, ...], list[tuple[Path, bytes]]] = {}
        self._headers: dict[tuple[str, Folders], Path | None] = {}
        self._stamps: dict[Path, tuple[int, int]] = {}

    def _header(self, name: str, *folders: Path) -> Path | None:
        """Where the compiler finds it, unless that is among the system's."""
        if (name, folders) not in self._headers:
            found = filter(Path.is_file, (folder / name for folder in folders))
            self._headers[name, folders] = next(map(Path.resolve, found), None)
        return self._headers[name, folders]

    def _read(self, path: Path, folder: Path, further: Folders) -> tuple[bytes, list[Path]]:
        """`folder` is that of the author's header, and `further` the schema's `include_dirs`."""
        if (key := (path, folder, further)) not in self._files:
            self._stamps.setdefault(path, _stamp(path))
            text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
            data = without_line_marks(text).encode(errors="surrogateescape")
            quoted = (path.parent, folder, INCLUDE, *further)
            found = [self._header(name, *quoted) for name in included_names(text)]
            for name in included_names(text, bracketed=True) if further else ():
                found.append(self._header(name, INCLUDE, *further))
            self._files[key] = hashlib.sha256(data).digest(), list(filter(None, found))
        return self._files[key]

    def _reach(
        self, source: Path | None, include: Path | None, dependencies: Dependencies | None
    ) -> list[tuple[Path, bytes]]:
        if (key := (source, include, dependencies)) not in self._reached:
            folder, further = include.parent if include else INCLUDE, include_dirs(dependencies)
            named = dependencies.headers if dependencies else ()
            roots = (source, include, *(self._header(name, INCLUDE, *further) for name in named))
            paths = [root for root in roots if root]
            seen = set(paths)
            for path in paths:
                headers = dict.fromkeys(self._read(path, folder, further)[1])
                new = [header for header in headers if header not in seen]
                seen.update(new)
                paths += new
            self._reached[key] = [(p, self._read(p, folder, further)[0]) for p in paths]
        return self._reached[key]

    def files(
        self, source: Path | None, include: Path | None, dependencies: Dependencies | None = None
    ) -> list[Path]:
        return [path for path, _ in self._reach(source, include, dependencies)]

    def digest(self, unit: Unit, compiler: str) -> str:
        settings = repr((compiler, unit.defines, unit.flags, unit.versions)).encode()
        reached = self._reach(unit.source, unit.include, unit.dependencies)
        return hashlib.sha256(b"".join([settings, *(d for _, d in reached)])).hexdigest()[:32]

    def edited(self, unit: Unit) -> list[Path]:
        """The unit's files that have been written to since they were hashed."""
        files = self.files(unit.source, unit.include, unit.dependencies)
        return [path for path in files if _stamp(path) != self._stamps[path]]
