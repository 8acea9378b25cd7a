"""What this process may use of the machine."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from pathlib import Path


def _words(*path: str) -> list[str]:
    try:
        with open(os.path.join(*path), "rb") as file:
            return os.fsdecode(file.read()).split()
    except OSError:
        return []


def cpu_quotas(root: str = "/") -> Iterator[int]:
    """The limits on this process's control group and its parents, in CPUs, rounded up."""
    mount = os.path.join(root, "sys/fs/cgroup")
    for line in _words(root, "proc/self/cgroup"):
        controllers, _, group = line.partition(":")[2].partition(":")
        if not controllers:
            hierarchy, files = "", ["cpu.max"]
        elif "cpu" in controllers.split(","):
            hierarchy, files = controllers, ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        else:
            continue
        # A container may see only the last part of its own path, or none of it.
        parts = [part for part in group.split("/") if part]
        for depth in range(len(parts) + 1):
            words = [w for file in files for w in _words(mount, hierarchy, *parts[:depth], file)]
            if len(words) == 2 and all(word.isdecimal() and int(word) for word in words):
                yield -(-int(words[0]) // int(words[1]))


def usable_cpus() -> int:
    """Threads past a container's quota would only get the whole process paused."""
    has_affinity = hasattr(os, "sched_getaffinity")
    return min(
        [len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1, *cpu_quotas()]
    )


def usable_threads() -> int:
    """Launchers such as torchrun and joblib share out the CPUs by OpenMP's variable.

    It lists a count for each level of nesting. It is set for other libraries too, so a value that
    makes no sense is ignored, as they ignore it.
    """
    outermost = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0]
    try:
        limit = int(outermost)
    except ValueError:
        limit = 0
    return min(limit, usable_cpus()) if limit > 0 else usable_cpus()


def cache_directory() -> Path:
    """Where compiled objects and loaded libraries are kept."""
    if named := os.environ.get("OPMILL_CACHE_DIR"):
        return Path(named).absolute()
    if base := os.environ.get("XDG_CACHE_HOME"):
        return Path(base, "opmill").absolute()
    home = os.path.expanduser("~")
    return _private_temporary() if home == "~" else Path(home, ".cache", "opmill").absolute()


def _private_temporary() -> Path:
    """For a user with no home folder. Code is run from it, so no one else may have made it."""
    import tempfile

    path = Path(tempfile.gettempdir(), f"opmill-{os.geteuid()}")
    path.mkdir(0o700, exist_ok=True)
    status = path.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.geteuid() or status.st_mode & 0o022:
        raise PermissionError(
            f"there is no home folder for the cache, and others can write to {path}. "
            "Name a folder in OPMILL_CACHE_DIR."
        )
    return path


def libraries_directory() -> Path:
    """Where `load` keeps the packages that it builds."""
    return cache_directory() / "libraries"
