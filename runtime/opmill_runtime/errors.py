"""The errors that ops raise. Each is an `OpError` and the builtin that a NumPy user expects."""

from __future__ import annotations

from typing import Final


class OpError(RuntimeError):
    """A call that an op refused or could not finish. `op` is the op's name.

    `subject`, if set, is the argument that the message is said of. Like `op`, it is kept apart, so
    that a caller can name it as the user wrote it.
    """

    op: str | None = None
    subject: str | None = None

    def about(self, subject: str) -> OpError:
        self.subject = subject
        return self

    def __str__(self) -> str:
        message = f"{self.subject} {super().__str__()}" if self.subject else super().__str__()
        return f"{self.op}: {message}" if self.op else message


class ArgumentError(OpError, ValueError):
    """An argument has a value that the op does not accept."""


class ArgumentTypeError(ArgumentError, TypeError):
    """An argument is of the wrong Python type."""


class DivisionError(ArgumentError, ZeroDivisionError):
    """An integer was divided by zero."""


class ShapeError(OpError, ValueError):
    """Shapes do not fit the op or each other."""


class DimError(OpError, IndexError):
    """A dim is out of range, or repeated."""


class BoundsError(OpError, IndexError):
    """An index is out of range."""


class DTypeError(OpError, TypeError):
    """A dtype is not one that the op accepts."""


class GradientError(OpError):
    """A gradient does not exist, or would be wrong if the call went ahead."""


class OutOfMemoryError(OpError, MemoryError):
    """A kernel could not get its working memory."""


class MissingFunctionError(OpError, ImportError):
    """The Python function that is an op's body cannot be found."""


class RuleError(ShapeError):
    """An op's own rules contradict each other on this call: a fault in its schema.

    `fault` says which way: scalar_check, empty, size, arithmetic, view, body, axes or gradient.
    """

    def __init__(self, message: str, fault: str = "") -> None:
        super().__init__(message)
        self.fault = fault


# What a kernel's `fail` may raise, by the name that C knows it by. Its code is its position.
KERNEL_ERROR_NAMES: Final = (
    *("NO_ERROR", "ArgumentError", "ShapeError", "BoundsError", "DivisionError", "MemoryError"),
    "LinAlgError",
)
