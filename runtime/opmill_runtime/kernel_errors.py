"""The errors that a kernel may raise. One needs NumPy, which `errors` and the linter do without."""

from typing import Final

import numpy as np

from opmill_runtime import errors


class LinAlgError(errors.OpError, np.linalg.LinAlgError):
    """A matrix is singular or not positive definite, or an iteration on it did not converge."""


_UNLIKE_THEIR_NAMES: Final = {
    "NO_ERROR": errors.OpError,
    "MemoryError": errors.OutOfMemoryError,
    "LinAlgError": LinAlgError,
}
KERNEL_ERRORS: Final[tuple[type[errors.OpError], ...]] = tuple(
    [_UNLIKE_THEIR_NAMES.get(name) or getattr(errors, name) for name in errors.KERNEL_ERROR_NAMES]
)
