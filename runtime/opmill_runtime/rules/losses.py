"""Rule functions for losses and norms."""

from __future__ import annotations

__all__: list[str] = []
