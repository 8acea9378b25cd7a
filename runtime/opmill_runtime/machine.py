"""What this process may use of the machine."""

from __future__ import annotations

import os
from pathlib import Path


def usable_cpus() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def cache_directory() -> Path:
    """Where compiled objects and loaded libraries are kept."""
    base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("OPMILL_CACHE_DIR") or base / "opmill").absolute()


def libraries_directory() -> Path:
    """Where `load` keeps the packages that it builds."""
    return cache_directory() / "libraries"
