"""Rule functions for matrix products and attention."""

from __future__ import annotations

__all__: list[str] = []
