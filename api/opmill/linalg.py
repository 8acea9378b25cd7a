"""Linear algebra, as in `torch.linalg`."""

from opmill_ops.linalg import *  # noqa: F403
from opmill_runtime.kernel_errors import LinAlgError as LinAlgError
