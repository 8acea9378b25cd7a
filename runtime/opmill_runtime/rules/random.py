"""Keys from the random stream."""

from opmill_runtime.random_state import random_key

__all__ = ["random_key"]
