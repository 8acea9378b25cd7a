"""Builds the packages that `opmill.load` asks for, in the user's cache folder."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import time
from pathlib import Path

from opmill_codegen import pipeline
from opmill_codegen.build.files import locked, write_if_changed
from opmill_codegen.build.package import build_package
from opmill_codegen.errors import BuildError
from opmill_codegen.project import Project
from opmill_runtime import isa
from opmill_runtime.loading import Request, digest, find

UNUSED_DAYS = 30
_ATTEMPTS = 3
_OURS = re.compile(r"\w+_[0-9a-f]{16}|[0-9a-f]{16}(-\w+\.json|\.lock)")


def build_requested(request: Request) -> Path:
    """The folder of a package that is up to date. Of several processes, one builds it."""
    if request.text is None:
        request.schema.stat()  # a missing schema leaves nothing in the cache
    key = request.key()
    receipt = request.receipt(key)
    with locked(receipt.with_name(f"{key}.lock")):
        for _ in range(_ATTEMPTS):
            if package := find(receipt):
                return package
            _build(request, key, receipt)
        if package := find(receipt):
            return package
    raise BuildError(f"{request.schema} or its kernel files kept changing while it was built")


def _build(request: Request, key: str, receipt: Path) -> None:
    # Hashed before they are used, so that an edit during the build makes the receipt void.
    schema, text = request.schema, request.text
    files = {str(schema): digest(schema.read_bytes())} if text is None else {}
    for path in pipeline.kernel_files(schema, text):
        files[str(path)] = digest(path.read_bytes())
    stem = re.sub(r"\W|^(?=\d)", "_", schema.stem if text is None else "text", flags=re.A)[:64]
    name = f"{stem}_{digest(json.dumps([key, files]).encode())}"
    project = Project(schema, name, receipt.parent, text=text)
    sources = pipeline.generate(project)
    build_package(
        sources,
        project.package,
        instruction_sets=[request.isa],
        keep_others=True,
    )
    if any(digest(Path(path).read_bytes()) != known for path, known in files.items()):
        return
    made = [*sources.python, isa.binary_name(sources.fingerprint, request.isa)]
    made += [path.name for path in project.package.glob("[!_]*.so*")]  # carried libraries
    sizes = {file: (project.package / file).stat().st_size for file in made}
    write_if_changed(receipt, json.dumps([name, files, sizes]).encode())
    _prune(receipt.parent)


def _prune(cache: Path) -> None:
    """By age and not by count, since a running process may still need a package's files."""
    oldest = time.time() - UNUSED_DAYS * 86400
    for path in cache.iterdir():
        with contextlib.suppress(FileNotFoundError):  # another process may be doing the same
            if _OURS.fullmatch(path.name) and path.stat().st_mtime < oldest:
                (shutil.rmtree if path.is_dir() else os.unlink)(path)
