"""One run of the compiler, and the hash that says whether its object is already cached."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import opmill_runtime
from opmill_codegen.c_text import included_names

RUNTIME = Path(opmill_runtime.__file__).parent
INCLUDE = RUNTIME / "include"
_REPEATED = "OM_REPEATED_INCLUDE"


@dataclass(frozen=True)
class Unit:
    source: Path
    defines: tuple[str, ...] = ()
    include: Path | None = None  # the author's header, which the source names as OM_INCLUDE
    flags: tuple[str, ...] = ()
    search: tuple[Path, ...] = ()  # for other projects' headers, which `versions` stands for
    versions: str = ""
    has_accessors: bool = False  # whose indices a checked build tests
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


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


class Hasher:
    """Hashes a source with every header of the project that it reaches. Reads each file once."""

    def __init__(self) -> None:
        self._files: dict[tuple[Path, Path], tuple[bytes, list[Path]]] = {}
        self._reached: dict[tuple[Path | None, Path | None], list[tuple[Path, bytes]]] = {}
        self._headers: dict[tuple[str, tuple[Path, ...]], Path | None] = {}
        self._stamps: dict[Path, tuple[int, int]] = {}

    def _header(self, name: str, *folders: Path) -> Path | None:
        """Where the compiler finds it: beside its includer, the author's header, or opmill's."""
        if (name, folders) not in self._headers:
            found = filter(Path.is_file, (folder / name for folder in (*folders, INCLUDE)))
            self._headers[name, folders] = next(map(Path.resolve, found), None)
        return self._headers[name, folders]

    def _read(self, path: Path, folder: Path) -> tuple[bytes, list[Path]]:
        if (path, folder) not in self._files:
            self._stamps.setdefault(path, _stamp(path))
            text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
            data = without_line_marks(text).encode(errors="surrogateescape")
            names = included_names(text)
            found = (self._header(name, path.parent, folder) for name in names)
            self._files[path, folder] = hashlib.sha256(data).digest(), list(filter(None, found))
        return self._files[path, folder]

    def _reach(self, source: Path | None, include: Path | None) -> list[tuple[Path, bytes]]:
        if (source, include) not in self._reached:
            folder = include.parent if include else INCLUDE
            paths = [root for root in (source, include) if root]
            seen = set(paths)
            for path in paths:
                new = [h for h in dict.fromkeys(self._read(path, folder)[1]) if h not in seen]
                seen.update(new)
                paths += new
            self._reached[source, include] = [(p, self._read(p, folder)[0]) for p in paths]
        return self._reached[source, include]

    def files(self, source: Path | None, include: Path | None) -> list[Path]:
        return [path for path, _ in self._reach(source, include)]

    def digest(self, unit: Unit, compiler: str) -> str:
        settings = repr((compiler, unit.defines, unit.flags, unit.versions)).encode()
        contents = (digest for _, digest in self._reach(unit.source, unit.include))
        return hashlib.sha256(b"".join([settings, *contents])).hexdigest()[:32]

    def edited(self, unit: Unit) -> list[Path]:
        """The unit's files that have been written to since they were hashed."""
        return [p for p in self.files(unit.source, unit.include) if _stamp(p) != self._stamps[p]]
