"""Compiles units in parallel through a cache of objects, and links them."""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from opmill_codegen.build.files import locked, prune, replacing
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.errors import BuildError
from opmill_codegen.units import Hasher, Unit
from opmill_runtime.machine import cache_directory, usable_cpus

CACHE_BYTES = 1 << 30


@dataclass(frozen=True)
class Binary:
    """A shared object to make."""

    name: str
    units: tuple[Unit, ...]
    libraries: tuple[str, ...]
    versions: str = ""  # stands for the contents of those libraries


def build_binaries(binaries: Sequence[Binary], toolchain: Toolchain) -> list[bytes]:
    """The contents of each. Nothing outside the cache is written."""
    cache, hasher = cache_directory() / "objects", Hasher()
    objects = {
        unit: cache / f"{hasher.digest(unit, toolchain.identity)}.o"
        for binary in binaries
        for unit in binary.units
    }
    targets, wanted = [], {}
    for binary in binaries:
        parts = [*binary.libraries, *(objects[unit].name for unit in binary.units)]
        key = os.fsencode(" ".join(parts) + binary.versions)
        targets.append(cache / f"{hashlib.sha256(key).hexdigest()[:32]}.so")
        if not _touch(targets[-1]):
            wanted[targets[-1]] = binary
    if wanted:
        toolchain.check_arithmetic()
    needed = {objects[unit]: unit for binary in wanted.values() for unit in binary.units}
    _compile({path: unit for path, unit in needed.items() if not _touch(path)}, toolchain, hasher)

    def link(target: Path) -> None:
        with replacing(target) as temporary:
            binary = wanted[target]
            toolchain.link([objects[unit] for unit in binary.units], temporary, binary.libraries)

    with ThreadPoolExecutor(usable_cpus()) as pool:
        list(pool.map(link, wanted))
    contents = [target.read_bytes() for target in targets]
    if wanted:
        prune(cache, CACHE_BYTES)
    return contents


def _touch(path: Path) -> bool:
    """Marks a cached file as used, if it exists."""
    try:
        os.utime(path)
    except FileNotFoundError:
        return False
    return True


def _compile(units: dict[Path, Unit], toolchain: Toolchain, hasher: Hasher) -> None:
    if not units:
        return
    from tqdm import tqdm

    def compile_one(target: Path) -> str:
        # Builds that run at once wait for each other's objects, instead of each making its own.
        with locked(cache_directory() / "locks" / f"object-{target.name[:2]}"):
            if target.exists():
                return ""
            with replacing(target) as temporary:
                warnings = toolchain.compile(units[target], temporary)
                if edited := hasher.edited(units[target]):  # it would be under the wrong hash
                    raise BuildError(f"{edited[0]} changed while being compiled; build again")
            return warnings

    longest_first = sorted(units, key=lambda target: -units[target].source.stat().st_size)
    shown = {""}
    pool = ThreadPoolExecutor(usable_cpus())
    try:
        jobs = as_completed([pool.submit(compile_one, target) for target in longest_first])
        for job in tqdm(jobs, "compiling", len(units), leave=False, unit="file", disable=None):
            if (warnings := job.result()) not in shown:
                shown.add(warnings)
                tqdm.write(warnings, sys.stderr, end="")
    finally:
        pool.shutdown(cancel_futures=True)
