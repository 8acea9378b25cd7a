"""Writing files so that no reader ever sees half of one."""

from __future__ import annotations

import contextlib
import fcntl
import importlib.util
import os
import uuid
from collections.abc import Iterator
from pathlib import Path

from opmill_codegen.errors import BuildError


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a name to write to, which becomes `path` if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        yield temporary
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for others that hold this file in the cache. A killed process lets go of it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("w")
    except OSError as error:
        raise BuildError(
            f"cannot write to the cache folder {path.parent}: {error.strerror}. "
            "Name another in OPMILL_CACHE_DIR."
        ) from None
    with file:
        fcntl.flock(file, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)  # closing would not, had another thread forked


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def write_if_changed(path: Path, data: bytes) -> None:
    if holds(path, data):
        return
    with replacing(path) as temporary:
        temporary.write_bytes(data)
    if path.suffix == ".py":  # bytecode is trusted if size and whole seconds match
        Path(importlib.util.cache_from_source(str(path))).unlink(missing_ok=True)


def prune(cache: Path, limit: int) -> None:
    """Drops the least recently used files past the limit. Other builds may be doing the same."""
    with contextlib.suppress(FileNotFoundError):
        files = sorted(
            (
                (e.stat().st_mtime, e.stat().st_size, e.path)
                for e in os.scandir(cache)
                if e.is_file()
            ),
            reverse=True,
        )
        total = 0
        for _, size, path in files:
            total += size
            if total > limit:
                os.unlink(path)
