"""`load`: from a schema file to a module, through a cache of built packages.

A package is trusted only through its receipt, which is written last and names everything that the
package was made from and of. Finding one needs none of the generator.
"""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import os
import sys
import threading
import zlib
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from opmill_runtime import arguments, core
from opmill_runtime.errors import ArgumentError
from opmill_runtime.machine import libraries_directory

_importing = threading.RLock()


class Request(NamedTuple):
    schema: Path
    isa: str
    text: str | None = None  # stands for the file's contents

    def key(self) -> str:
        """Covers whatever shapes a package, but for the instruction set and the author's files."""
        compiler = [os.environ.get(name) for name in ("CC", "CFLAGS")]
        settings = (self.schema, self.text, compiler, os.uname().machine)
        return digest(ascii((settings, installation())).encode())

    def receipt(self, key: str) -> Path:
        return libraries_directory() / f"{key}-{self.isa}.json"


def digest(data: bytes, size: int = 8) -> str:
    """Of `size` bytes. Importing `hashlib` starts OpenSSL, which takes 3 ms."""
    try:
        from _blake2 import blake2b
    except ImportError:
        from hashlib import blake2b

    return blake2b(data, digest_size=size).hexdigest()


def _checksum(path: str) -> int:
    """Without `open`, whose further system calls would take most of the time."""
    file, checksum = os.open(path, os.O_RDONLY), 0
    try:
        while data := os.read(file, 1 << 16):
            checksum = zlib.crc32(data, checksum)
    finally:
        os.close(file)
    return checksum


def _checksums(
    folder: str, without: tuple[str, ...], prefix: str = ""
) -> Iterator[tuple[str, int]]:
    """Of each file, by its name within the folder; not of what is compiled from them."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name.endswith(("__pycache__", ".so")):
                continue
            if entry.is_file():
                yield prefix + entry.name, _checksum(entry.path)
            elif entry.is_dir() and prefix + entry.name not in without:
                yield from _checksums(entry.path, without, f"{prefix}{entry.name}/")


@functools.cache
def installation(without: tuple[str, ...] = ()) -> str:
    """Stands for the opmill that this process runs, edits included, but for the folders `without`.

    By content, since copying it into a container image changes dates and may change its place.
    A CRC tells edits apart, and SHA-256 of every file would take longer than the rest of a load.
    """
    specs = map(importlib.util.find_spec, ("opmill_codegen", "opmill_runtime"))
    folders = [os.path.dirname(spec.origin) for spec in specs if spec and spec.origin]
    return digest(ascii([sorted(_checksums(folder, without)) for folder in folders]).encode())


def find(receipt: Path) -> Path | None:
    """The package of a receipt, if it is whole and its sources are as they were."""
    import json

    try:
        name, sources, sizes = json.loads(receipt.read_bytes())
        package = receipt.parent / str(name)
        if any(digest(Path(path).read_bytes()) != known for path, known in sources.items()):
            return None
        if any((package / file).stat().st_size != size for file, size in sizes.items()):
            return None
    except (OSError, ValueError):
        return None
    with contextlib.suppress(OSError):  # marks them as in use; the cache may be read-only
        os.utime(package)
        os.utime(receipt)
    return package


def _package(request: Request) -> Path:
    if package := find(request.receipt(request.key())):
        return package
    # The one place where the runtime turns to the generator, and only to have something built.
    from opmill_codegen.loading import build_requested

    return build_requested(request)


def _add_instruction_set(request: Request, package: Path, isa: str) -> None:
    if _package(request._replace(isa=isa)) != package:
        raise ImportError(f"{request.schema} has changed; load it again to run it on {isa}")


def load(path: str | bytes | os.PathLike[str] | os.PathLike[bytes]) -> ModuleType:
    """The ops of a schema file, as a module.

    The schema is linted and compiled on first use, and again when it, one of its kernel files or
    opmill has changed. A module that was loaded before such a change keeps its old code.
    """
    file = os.fsdecode(path)
    if "\n" in file and not os.path.exists(file):
        raise ArgumentError("load takes the path of a schema; for its text, call loads")
    return _load(Request(Path(file).absolute(), core.get_instruction_set()))


def loads(text: str) -> ModuleType:
    """As `load`, for a schema's text. Files that it names are relative to the current folder.

    Findings and the compiler's messages give lines and columns of the text, and call it `<text>`.
    """
    if not isinstance(text, str):
        arguments.refuse("text", "a string", text)
    return _load(Request(Path("<text>").absolute(), core.get_instruction_set(), str.__str__(text)))


def _load(request: Request) -> ModuleType:
    package = _package(request)
    with _importing:
        # It looks for the cache folder, which `import opmill` must not need.
        loaded = importlib.import_module("opmill_runtime.loaded")
        if str(package.parent) not in loaded.__path__:
            loaded.__path__.append(str(package.parent))
        name = f"{loaded.__name__}.{package.name}"
        if name not in sys.modules:
            sys.path_importer_cache.pop(str(package.parent), None)  # its listing may be stale
        module = importlib.import_module(name)
        library = importlib.import_module(f"{name}._ops").om_library
        library.build = functools.partial(_add_instruction_set, request, package)
    return module
