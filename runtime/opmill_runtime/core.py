"""Starts the compiled runtime, and holds the settings that all libraries in a process share."""

from __future__ import annotations

import importlib
import operator
import os
from typing import Any

from opmill_runtime import isa
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentError
from opmill_runtime.import_hooks import when_imported
from opmill_runtime.machine import usable_threads

_PACKAGE = __name__.rpartition(".")[0]  # a standalone package has its copy under another name

try:
    core: Any = importlib.import_module(f"{_PACKAGE}._core")
except ModuleNotFoundError as error:
    raise ImportError("opmill's runtime is not built; run `opmill build`") from error


def set_num_threads(count: int) -> None:
    """Sets how many threads an op may use, the caller's included. Results do not depend on it."""
    if operator.index(count) < 1:
        raise ArgumentError(f"the number of threads must be at least 1, not {count}")
    core.lib.om_set_threads(min(count, core.lib.om_max_threads()))


def get_num_threads() -> int:
    """How many threads an op may use."""
    return int(core.lib.om_get_threads())


def instruction_sets() -> tuple[str, ...]:
    """The instruction sets that this CPU runs, best first."""
    return tuple(name for name in isa.FLAGS if core.lib.om_isa_runs(name.encode()))


def get_instruction_set() -> str:
    """The instruction set whose kernels are in use."""
    return _instruction_set


def set_instruction_set(name: str) -> None:
    """Switches every library to another instruction set's kernels."""
    global _instruction_set
    if name not in instruction_sets():
        raise ArgumentError(f"this CPU runs {', '.join(instruction_sets())}, not {name!r}")
    _instruction_set = name
    core.lib.om_isa_use(name.encode())
    core.forget_plans()


def set_cache_limit(size: int) -> None:
    """Sets how many bytes of freed large buffers are kept for reuse."""
    if not 0 <= operator.index(size) < 2**63:
        raise ArgumentError(f"the cache limit must be a number of bytes, not {size}")
    core.lib.om_set_cache_limit(size)


def cached_bytes() -> int:
    """How many bytes of freed buffers are being kept."""
    return int(core.lib.om_cached_bytes())


def empty_cache() -> None:
    """Gives the kept buffers back to the system, and forgets the plans of earlier calls."""
    core.forget_plans()
    core.lib.om_empty_cache()


def _default_threads() -> int:
    setting = os.environ.get("OPMILL_NUM_THREADS", "").strip()
    if not setting:
        return usable_threads()
    if not setting.isdecimal() or not int(setting):
        raise ArgumentError(f"OPMILL_NUM_THREADS must be a positive integer, not {setting!r}")
    return int(setting)


if not hasattr(core, "bind") and core.lib.om_start(id(core)):
    raise ImportError("opmill's runtime could not start; it needs NumPy 2")
core.admit(DType)
_instruction_set = "baseline"
set_instruction_set(os.environ.get("OPMILL_ISA") or instruction_sets()[0])
set_num_threads(_default_threads())
when_imported("threadpoolctl", lambda: importlib.import_module(f"{_PACKAGE}.bridges.threadpools"))
