"""Rule functions for ops that make new tensors."""

from __future__ import annotations

__all__: list[str] = []
