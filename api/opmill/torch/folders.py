"""Puts a package in place whole, and only over one that is as the converter left it."""

from __future__ import annotations

import contextlib
import errno
import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Final

_RECEIPT: Final = ".opmill-convert.json"


def _digests(folder: Path) -> dict[str, str]:
    digests = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_bytecode = "__pycache__" in name.parts and (path.is_dir() or path.suffix == ".pyc")
        if str(name) == _RECEIPT or is_bytecode:
            continue
        digest = hashlib.sha256()
        if path.is_file():
            with path.open("rb") as file:
                while block := file.read(1 << 20):
                    digest.update(block)
        digests[str(name)] = digest.hexdigest()
    return digests


def check_replaceable(folder: Path) -> None:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    try:
        written = json.loads((folder / _RECEIPT).read_bytes())
    except (OSError, ValueError):
        reason = "exists, and is not a converted model"
    else:
        if written == _digests(folder):
            return
        reason = "has been changed since it was converted"
    raise FileExistsError(errno.EEXIST, f"{reason}; remove it, or name another folder", str(folder))


@contextlib.contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder, which becomes `folder` if the block ends without an error."""
    nearest = next(parent for parent in folder.parents if parent.exists())
    workspace = Path(tempfile.mkdtemp(prefix=".opmill-", dir=nearest))
    new, old = workspace / "new", workspace / "old"
    try:
        new.mkdir()
        yield new
        (new / _RECEIPT).write_text(json.dumps(_digests(new), indent=2) + "\n")
        check_replaceable(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(workspace)
