"""The interpreter stack. It stands apart from dispatch.py so that rules import without NumPy."""

from __future__ import annotations

from contextvars import ContextVar
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from opmill_runtime.dispatch import Interpreter

# The interpreters whose functions this thread or task is inside, outermost first.
ENTERED: Final[ContextVar[tuple[Interpreter, ...]]] = ContextVar("opmill_entered", default=())
