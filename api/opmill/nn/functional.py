"""The same ops as in `opmill` itself."""

from opmill import *  # noqa: F403
