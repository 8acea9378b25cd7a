"""Where every transform meets its caller and its function, so that each value keeps its meaning.

A transform works on arrays and on tracers with PyTorch's face. Here what the caller gave as an
ndarray, a NumPy scalar or a Python float is shown to the function as NumPy's again, and so are the
transform's own results, where an outer transform is tracing them:

    boundary = Boundary()
    inner = boundary.function(function, args)  # takes tracers in place of `args`
    result = run_the_transform(inner, boundary.primals(args), boundary.lowered(cotangents))
    return boundary.raised(result)
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill import sharing, trees
from opmill.deferred.active import undeferred
from opmill.numpylike.operands import asarray, check_plain
from opmill.numpylike.wrapper import (
    Wrapper,
    holds_numbers,
    holds_wrapper,
    lowered,
    readable,
    stacked,
)
from opmill.untyped import ops
from opmill_runtime import torch_tensors
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError
from opmill_runtime.kinds import MAX_DIMS


@functools.cache
def _face() -> Any:
    """Imported when first needed, as it brings the whole table of NumPy's functions."""
    from opmill.numpylike import face

    return face


def _is_tensor(value: Any) -> bool:
    if isinstance(value, Tracer):
        return not isinstance(value, Wrapper)
    return isinstance(value, torch_tensors.tensor_type())


class Boundary:
    """For one call of a transform, and of any pullback that it gives."""

    _has_tensor = False

    def _lowered(self, value: Any) -> Any:
        if type(value) is np.ndarray:
            return stacked(value) if value.dtype.hasobject and holds_numbers(value) else value
        if isinstance(value, Wrapper):
            return value._unwrapped()
        self._has_tensor |= isinstance(value, Tracer)
        return value

    def _strong(self, value: Any) -> Any:
        return np.array(value) if type(value) is float else self._lowered(value)

    def lowered(self, tree: Any) -> Any:
        """Tangents or cotangents, with no NumPy-like value left. Python numbers stay numbers."""
        return trees.mapped(self._lowered, tree)

    def primals(self, tree: Any) -> Any:
        """As `lowered`, for what is to be traced. A Python float becomes a double."""
        return trees.mapped(self._strong, tree)

    def function(
        self, function: Callable[..., Any], given: tuple[Any, ...], holder: Any = None
    ) -> Callable[..., Any]:
        """Takes tracers in the form of `given`, and gives its result with no NumPy-like value.

        Where it is passed anything but a tracer, `function` gets what was given. If `function`
        holds `given` itself, `holder` is what else the caller's code can reach.
        """
        holder = function if holder is None else holder

        def inner(*traced: Any, **kwargs: Any) -> Any:
            if len(given) == 1 and type(given[0]) is np.ndarray:
                return self.primals(function(_argument(holder, given, 0, traced[0]), **kwargs))
            originals = [leaf for _, leaf in trees.leaves(given, "")]
            places, before = iter(range(len(originals))), sharing.versions(originals)
            shown = trees.mapped(lambda x: _argument(holder, originals, next(places), x), traced)
            result = self.primals(function(*shown, **kwargs))
            if before and sharing.versions(originals) != before:
                raise ArgumentError(
                    "the function wrote to an array that it was also given as an argument, which "
                    "would not see the write under a transform; pass a copy"
                )
            return result

        return inner

    def raised(self, tree: Any) -> Any:
        """The transform's results. Tracers among them are NumPy-like, unless a Tensor took part."""
        return tree if self._has_tensor else trees.mapped(_numpy_like, tree)


def _argument(holder: Any, given: Sequence[Any], at: int, traced: Any) -> Any:
    shown = _shown(given[at], traced)
    if type(shown) is _face().Array and isinstance(given[at], np.ndarray):
        shown._own_history().check = functools.partial(sharing.check_apart, holder, given, at)
    return shown


def _shown(given: Any, traced: Any) -> Any:
    if not isinstance(traced, Tracer):
        return given
    face = _face()
    if type(given) is np.ndarray:
        return face.wrap(face.Scalar if given.ndim and not traced.ndim else face.Array, traced)
    if _is_tensor(given):
        return traced
    check_plain("an argument", given)
    if type(given) in (float, face.Number):
        return face.wrap(face.Number, traced)
    is_array = traced.ndim or (isinstance(given, np.ndarray) and not given.ndim)
    return face.wrap(face.Array if is_array else face.Scalar, traced)


def _numpy_like(value: Any) -> Any:
    if not isinstance(value, Tracer):
        return value
    known, face = readable(value), _face()
    return face.wrap(face.Array, value) if known is None else known.copy("K")


def traced_array(data: Any) -> Any:
    """The tracer for a NumPy-like value, or for lists that hold some. None for other data."""
    if not _holds_wrapper(data):
        return None
    value = asarray(lowered(data))
    return value if isinstance(value, Tracer) else None


def _holds_wrapper(data: Any, depth: int = 0) -> bool:
    if not isinstance(data, (list, tuple)):
        return isinstance(data, Wrapper) or (type(data) is np.ndarray and holds_wrapper(data))
    if depth == MAX_DIMS or set(map(type, data)) <= {bool, int, float}:
        return False
    # By identity, or a list that holds itself twice would double at each step.
    return any([_holds_wrapper(x, depth + 1) for x in {id(x): x for x in data}.values()])


@undeferred
def detach(input: Any) -> Any:
    face = _face()
    if type(input) is np.ndarray and holds_wrapper(input):
        input = face.wrap(face.Array, stacked(input))
    if not isinstance(input, Wrapper):
        return input._detached() if isinstance(input, Tracer) else input
    value = input._value
    value = ops.clone(value._detached() if isinstance(value, Tracer) else value)
    known, kind = readable(value), type(input)
    if known is None:
        return face.wrap(face.Array if kind is face.ArrayView else kind, value)
    return known.item() if kind is face.Number else known[()] if kind is face.Scalar else known
