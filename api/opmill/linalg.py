"""Linear algebra, as in `torch.linalg`."""

from opmill_ops.linalg import *  # noqa: F403
