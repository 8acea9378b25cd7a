"""`numpy.fft`. Unlike the ops, it takes integers as float64, and an axis more than once."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from opmill.numpylike.built import ops
from opmill.numpylike.joining import roll
from opmill.numpylike.operands import Value, asarray, axis_of, cast, inexact
from opmill.numpylike.table import implements
from opmill_runtime.errors import ArgumentError, ShapeError

_Transform = Callable[..., Value]


def _along_one_axis(name: str) -> _Transform:
    @implements(getattr(np.fft, name), gives="array", out=4)
    def transform(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Value:
        a = inexact(a)
        result = getattr(ops, f"fft_{name}")(a, n, axis_of(a, axis), norm)
        return cast(result, a.dtype) if result.dtype.kind == a.dtype.kind == "f" else result

    return transform


fft, ifft, rfft, irfft = map(_along_one_axis, ("fft", "ifft", "rfft", "irfft"))
hfft, ihfft = map(_along_one_axis, ("hfft", "ihfft"))


def _steps(a: Value, s: Any, axes: Any) -> list[tuple[int | None, int]]:
    """The length and the axis of each transform, the last axis first."""
    if axes is None:
        axes = range(-(a.ndim if s is None else len(s)), 0)
    axes = [axis_of(a, axis) for axis in axes]
    if s is not None and len(s) != len(axes):
        raise ShapeError(f"s has {len(s)} lengths, but there are {len(axes)} axes")
    lengths = [-1] * len(axes) if s is None else s
    pairs = zip(lengths, axes, strict=True)
    return [(a.shape[axis] if n == -1 else n, axis) for n, axis in pairs][::-1]


def _along_axes(name: str, last: _Transform, others: _Transform) -> None:
    """Implements `NAMEn` and `NAME2`."""

    @implements(getattr(np.fft, f"{name}n"), gives="array", out=4)
    def transform(a: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Value:
        a = asarray(a)
        steps = [(others, *step) for step in _steps(a, s, axes)]
        if last is not others:
            if not steps:
                raise ArgumentError("there must be an axis to transform")
            _, n, axis = steps[0]
            steps[0] = (last, None if last is irfft and s is None else n, axis)
        for function, n, axis in reversed(steps) if last is irfft else steps:
            a = function(a, n, axis, norm)
        return a

    @implements(getattr(np.fft, f"{name}2"), gives="array", out=4)
    def on_planes(a: Any, s: Any = None, axes: Any = (-2, -1), norm: Any = None) -> Value:
        return transform(a, s, axes, norm)


_along_axes("fft", fft, fft)
_along_axes("ifft", ifft, ifft)
_along_axes("rfft", rfft, fft)
_along_axes("irfft", irfft, ifft)


def _shifted(x: Any, axes: Any, direction: int) -> Value:
    x = asarray(x)
    axes = range(x.ndim) if axes is None else axes if np.iterable(axes) else [axes]
    axes = list(map(operator.index, axes))
    return roll(x, [direction * (x.shape[axis_of(x, axis)] // 2) for axis in axes], axes)


@implements(np.fft.fftshift, gives="array")
def fftshift(x: Any, axes: Any = None) -> Value:
    return _shifted(x, axes, 1)


@implements(np.fft.ifftshift, gives="array")
def ifftshift(x: Any, axes: Any = None) -> Value:
    return _shifted(x, axes, -1)
