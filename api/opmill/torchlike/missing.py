"""The error for a name of PyTorch's that is left out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn


def missing(owner: str, name: str) -> AttributeError:
    return AttributeError(
        f"{owner} has no attribute {name!r}: it is missing from opmill's subset of PyTorch, "
        "and docs/porting.md lists what is left out"
    )


def module_getattr(module: str) -> Callable[[str], Any]:
    """A `__getattr__` for the module of this name."""

    def __getattr__(name: str) -> NoReturn:
        raise missing(module, name)

    return __getattr__
