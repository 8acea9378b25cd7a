"""The ops for the table, which names nearly all of them, though a build may hold only some."""

from __future__ import annotations

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, Final, NoReturn

from opmill_ops import _ops
from opmill_runtime.errors import OpError


class _Ops(SimpleNamespace):
    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        def missing(*args: Any, **kwargs: Any) -> NoReturn:
            raise OpError(f"it needs the op {name}, which `opmill build --only` left out")

        return missing


ops: Final[Any] = _Ops(**vars(_ops))
