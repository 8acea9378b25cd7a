"""`custom_vjp`: a function that goes on the tape as one step, with a backward pass of its own."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from opmill.autograd.signature import Argnums
from opmill.deferred.active import undeferred
from opmill_runtime.errors import ArgumentTypeError


@functools.cache
def _engine() -> Callable[[custom_vjp, tuple[Any, ...]], Any]:
    """Imported when first needed, as it brings every interpreter."""
    from opmill.custom.call import call_custom

    return call_custom


class custom_vjp:
    """Makes a function of arrays differentiable by the two that `defvjp` is given.

    The arguments at `nondiff_argnums` have no gradient, and may be anything. The rest, and the
    result, are arrays, or lists, tuples and dicts of them.
    """

    def __init__(self, fun: Callable[..., Any], nondiff_argnums: Sequence[int] = ()) -> None:
        functools.update_wrapper(self, fun)
        self.fun, self.name = fun, getattr(fun, "__name__", type(fun).__name__)
        self._nondiff = Argnums(nondiff_argnums)
        self._rules: tuple[Callable[..., Any], Callable[..., Any]] | None = None

    def defvjp(self, fwd: Callable[..., Any], bwd: Callable[..., Any]) -> None:
        """`fwd(*args)` gives the result, and residuals: whatever the backward pass needs.

        `bwd(*nondiff_args, residuals, cotangent)` gives a tuple with a gradient for each of the
        other arguments, where None stands for zeros.
        """
        self._rules = fwd, bwd

    @undeferred
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if kwargs:
            bound = inspect.signature(self.fun).bind(*args, **kwargs)
            bound.apply_defaults()
            if bound.kwargs:
                raise ArgumentTypeError(f"{self.name} cannot take keyword-only arguments")
            args = bound.args
        return _engine()(self, args)
