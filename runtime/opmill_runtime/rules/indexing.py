"""Rule functions for ops that take positions from a tensor."""

from __future__ import annotations

__all__: list[str] = []
