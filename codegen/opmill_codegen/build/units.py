"""One run of the compiler, and the hash that says whether its object is already cached."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import opmill_runtime

RUNTIME = Path(opmill_runtime.__file__).parent
INCLUDE = RUNTIME / "include"

_INCLUDED = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.M)


@dataclass(frozen=True)
class Unit:
    source: Path
    defines: tuple[str, ...] = ()
    include: Path | None = None  # the author's header, which the source names as OM_INCLUDE
    flags: tuple[str, ...] = ()
    search: tuple[Path, ...] = ()  # for other projects' headers, which `versions` stands for
    versions: str = ""


def without_line_marks(text: str) -> str:
    """Moving an entry within its schema changes these lines and nothing else."""
    return re.sub(r"^#line .*\n", "", text, flags=re.M)


class Hasher:
    """Hashes a source with every header of the project that it reaches. Reads each file once."""

    def __init__(self) -> None:
        self._files: dict[Path, tuple[bytes, list[Path]]] = {}

    def _read(self, path: Path) -> tuple[bytes, list[Path]]:
        if path not in self._files:
            text = path.read_text(encoding="utf-8", errors="surrogateescape")
            digest = hashlib.sha256(
                without_line_marks(text).encode(errors="surrogateescape")
            ).digest()
            places = ((path.parent / name, INCLUDE / name) for name in _INCLUDED.findall(text))
            found = (next(filter(Path.is_file, pair), None) for pair in places)
            self._files[path] = digest, [header.resolve() for header in found if header]
        return self._files[path]

    def files(self, *roots: Path | None) -> list[Path]:
        paths = [root for root in roots if root]
        for path in paths:
            paths += [
                header for header in dict.fromkeys(self._read(path)[1]) if header not in paths
            ]
        return paths

    def digest(self, unit: Unit, compiler: str) -> str:
        settings = repr((compiler, unit.defines, unit.flags, unit.versions)).encode()
        contents = (self._read(path)[0] for path in self.files(unit.source, unit.include))
        return hashlib.sha256(b"".join([settings, *contents])).hexdigest()[:32]
