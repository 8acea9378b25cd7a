"""Linking the libraries that a schema names."""

from __future__ import annotations

import base64
import hashlib
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.errors import BuildError
from opmill_codegen.model import Dependencies, Folder


def _in_folders(name: str, dependencies: Dependencies) -> tuple[Path, Folder] | None:
    """In the linker's order."""
    for folder in dependencies.library_dirs:
        for path in (folder.path / f"lib{name}{suffix}" for suffix in (".so", ".a")):
            if path.is_file():
                return path, folder
    return None


def _found(dependencies: Dependencies) -> list[tuple[Path, Folder]]:
    return list(filter(None, [_in_folders(n, dependencies) for n in dependencies.libraries]))


def carried_libraries(dependencies: Dependencies) -> list[Path]:
    """The author's own shared libraries, under each name that a binary may know them by."""
    own = [path for path, folder in _found(dependencies) if folder.is_own and path.suffix == ".so"]
    names = [each for path in own for each in sorted(path.parent.glob(f"{path.name}*"))]
    return list(filter(Path.is_file, names))


def with_carried(binaries: Mapping[str, bytes], dependencies: Dependencies) -> dict[str, bytes]:
    """The binaries, and the author's own libraries that they need, by name.

    The loader takes any loaded library of the name that it seeks, so each gets a name made from the
    contents of them all. That has the old one's length, and so fits the files' string tables.
    """
    own = {os.fsencode(path.name): path.read_bytes() for path in carried_libraries(dependencies)}
    needed = {
        name: data
        for name, data in own.items()
        if any(name + b"\0" in binary for binary in binaries.values())
    }
    version = hashlib.sha256(b"".join(needed.values())).digest()
    files = {os.fsencode(name): data for name, data in binaries.items()} | needed
    for old in sorted(needed, key=len, reverse=True):
        stem, suffix, rest = old.partition(b".so")
        letters = base64.b32encode(hashlib.shake_256(version + old).digest(len(stem))).lower()
        new = letters[: len(stem)] + suffix + rest
        files[new] = files.pop(old)
        files = {name: data.replace(old + b"\0", new + b"\0") for name, data in files.items()}
    return {os.fsdecode(name): data for name, data in files.items()}


def library_files(dependencies: Dependencies) -> list[Path]:
    """The files in `library_dirs` whose contents end up in a package."""
    archives = [path for path, _ in _found(dependencies) if path.suffix == ".a"]
    return archives + carried_libraries(dependencies)


def link_flags(dependencies: Dependencies) -> Iterator[str]:
    """The author's own shared libraries are looked for beside the binary, and others in place."""
    yield from (f"-L{folder.path}" for folder in dependencies.library_dirs)
    if carried_libraries(dependencies):  # one may be needed only by another, which cannot find it
        yield "-Wl,--no-as-needed"
    yield from (f"-l{name}" for name in dependencies.libraries)
    shared = [folder for path, folder in _found(dependencies) if path.suffix == ".so"]
    for folder in dict.fromkeys(shared):
        if not folder.is_own and {":", "$"} & set(str(folder.path)):
            raise BuildError(f"the loader cannot search {folder.path}, as it has a `:` or a `$`")
        place = "$ORIGIN" if folder.is_own else str(folder.path)
        yield from ("-Xlinker", "-rpath", "-Xlinker", place)  # -Wl would split it at a comma
    if dependencies.libraries and sys.platform == "linux":
        yield "-Wl,--exclude-libs,ALL"  # or two packages' copies of an archive could meet


def linked_digest(dependencies: Dependencies, toolchain: Toolchain) -> str:
    """Changes when the same flags would link something else."""
    parts = []
    for name in dependencies.libraries:
        found = _in_folders(name, dependencies)
        path = found[0] if found else toolchain.find_library(name)
        if path:
            status = path.stat()
            is_hashed = path.suffix == ".a" or (found and found[1].is_own)
            version = (str(path.resolve()), status.st_size, status.st_mtime_ns)
            parts.append(hashlib.sha256(path.read_bytes()).hexdigest() if is_hashed else version)
    return ascii(parts) if parts else ""
