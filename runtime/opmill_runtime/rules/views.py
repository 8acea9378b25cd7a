"""Rule functions for ops that rearrange axes."""

from __future__ import annotations

__all__: list[str] = []
