"""Rule functions for sliding windows: convolution, pooling, resampling and padding."""

from __future__ import annotations

__all__: list[str] = []
