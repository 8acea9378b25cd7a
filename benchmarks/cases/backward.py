"""Forward plus backward, from inputs that require gradients to those gradients."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from case import Case, normal

MILLION = 1 << 20


class Step:
    """Keeps its leaves between calls, as a training loop does."""

    def __init__(self, function: Callable[..., Any], arrays: list[Any], cotangent: Any) -> None:
        self.function, self.arrays, self.cotangent = function, arrays, cotangent
        self.leaves: list[Any] = []

    def __call__(self, lib: Any, functional: Any) -> Any:
        if not self.leaves:
            self.leaves = [lib.tensor(array, requires_grad=True) for array in self.arrays]
            self.cotangent = lib.tensor(self.cotangent)
        for leaf in self.leaves:
            leaf.grad = None
        self.function(functional, *self.leaves).backward(self.cotangent)
        return self.leaves[0].grad


def _chain(functional: Any, x: Any, w: Any, steps: int) -> Any:
    for _ in range(steps):
        x = (x * w + 0.5).tanh()
    return x


def _slices(functional: Any, x: Any) -> Any:
    total = x[0]
    for at in range(1, len(x)):
        total = total + x[at]
    return total


def _batch_norm(functional: Any, x: Any, weight: Any, bias: Any) -> Any:
    return functional.batch_norm(x, None, None, weight, bias, True)


_IMAGES, _MATRIX, _TINY = (32, 32, 32, 32), (1024, 1024), (4, 4)
# The function, the shapes of its inputs, and that of its result.
_STEPS: dict[str, tuple[Callable[..., Any], list[tuple[int, ...]], tuple[int, ...]]] = {
    "batch_norm": (_batch_norm, [_IMAGES, (32,), (32,)], _IMAGES),
    "var rows": (lambda F, x: x.var(1), [_MATRIX], (1024,)),
    "var whole": (lambda F, x: x.var(), [_MATRIX], ()),
    "softmax": (lambda F, x: x.softmax(1), [_MATRIX], _MATRIX),
    "gelu": (lambda F, x: F.gelu(x), [_MATRIX], _MATRIX),
    "scale and shift": (lambda F, x, w, b: x * w + b, [_MATRIX, (1024,), (1024,)], _MATRIX),
    "one op": (lambda F, x, w: x * w, [_TINY, _TINY], _TINY),
    "chain of 30": (partial(_chain, steps=10), [_TINY, _TINY], _TINY),
    "chain of 3000": (partial(_chain, steps=1000), [_TINY, _TINY], _TINY),
    "slices": (_slices, [(16, 4)], (4,)),
}


def _inputs(label: str, rng: np.random.Generator) -> dict[str, Any]:
    function, shapes, result = _STEPS[label]
    return {"step": Step(function, [normal(rng, shape) for shape in shapes], normal(rng, result))}


def cases() -> Iterator[Case]:
    for label, (_, shapes, _) in _STEPS.items():
        size = "large" if np.prod(shapes[0]) >= MILLION else "tiny"
        yield Case("backward", label, size, partial(_inputs, label), "step(lib, F)")
