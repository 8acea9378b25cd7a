"""Special functions, as in `torch.special`."""

from opmill_ops.special import *  # noqa: F403
