"""The ops, for code that works on any interpreter's values. Their stubs know only Tensor."""

from typing import Any

from opmill_ops import _ops

ops: Any = _ops
