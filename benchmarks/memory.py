"""How far a call raises the process's peak memory. It needs Linux."""

from __future__ import annotations

import ctypes
import gc
import os
from collections.abc import Callable
from pathlib import Path

import opmill as om

_RESET = Path("/proc/self/clear_refs")
_M_MMAP_THRESHOLD = -3


def can_measure() -> bool:
    return os.access(_RESET, os.W_OK)


def map_large_blocks() -> None:
    """Keeps them off glibc's heap, where their huge pages would be charged to later small ones."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, 128 << 10)


def _megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def peak_megabytes(function: Callable[[], object]) -> float:
    gc.collect()
    om.empty_cache()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)  # glibc would hand out freed pages that are still resident, and so not counted
    _RESET.write_text("5")  # the peak becomes what is resident now
    before = _megabytes("VmRSS")
    function()
    return _megabytes("VmHWM") - before
