"""Writing files so that no reader ever sees half of one."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import uuid
from collections.abc import Iterator
from pathlib import Path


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


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def write_if_changed(path: Path, data: bytes) -> None:
    if holds(path, data):
        return
    with replacing(path) as temporary:
        temporary.write_bytes(data)
    if path.suffix == ".py":  # bytecode is trusted if size and whole seconds match
        Path(importlib.util.cache_from_source(str(path))).unlink(missing_ok=True)
