"""`torch.Size`."""

from __future__ import annotations

import math
from typing import Any, Final

_item: Final[Any] = tuple.__getitem__


class Size(tuple[int, ...]):
    """A Tensor's shape. It prints, compares and hashes as a plain tuple does."""

    __slots__ = ()
    __module__ = "opmill.torchlike"

    def numel(self) -> int:
        return math.prod(self)

    def __getitem__(self, key: Any) -> Any:
        return Size(_item(self, key)) if type(key) is slice else _item(self, key)

    def __add__(self, other: Any) -> Any:
        return Size((*self, *other)) if isinstance(other, tuple) else NotImplemented
