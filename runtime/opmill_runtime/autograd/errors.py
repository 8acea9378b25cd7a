"""Why a gradient was refused."""

from opmill_runtime.errors import OpError


class GradientError(OpError):
    """A gradient does not exist, or would be wrong if the call went ahead."""
