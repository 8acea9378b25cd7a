"""The same ops as in `opmill` itself."""

from opmill import *  # noqa: F403
from opmill_ops import *  # noqa: F403  # again, as a type checker does not follow two of these
