"""The norms, softmax and the losses. batch_norm's forward pass is in headline.py."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

MILLION = 1_000_000
ON_IMAGES = {
    "group_norm": "F.group_norm(x, 4, w, b)",
    "instance_norm": "F.instance_norm(x, None, None, w, b)",
}
ON_ROWS = {
    "layer_norm": "F.layer_norm(x, n, w, b)",
    "rms_norm": "F.rms_norm(x, n, w)",
    "normalize": "F.normalize(x)",
    "softmax": "F.softmax(x, 1)",
    "log_softmax": "F.log_softmax(x, 1)",
    "nll_loss": "F.nll_loss(x, labels)",
    "cross_entropy": "F.cross_entropy(x, labels)",
}
ELEMENTWISE = [
    *("mse_loss", "l1_loss", "smooth_l1_loss", "huber_loss", "kl_div"),
    *("binary_cross_entropy", "binary_cross_entropy_with_logits"),
]


def _images(elements: int, channels_last: bool, rng: np.random.Generator) -> dict[str, Any]:
    c, side = (
        (4, 2) if elements < 100 else (4 * int(rng.integers(7, 17)), int(rng.integers(20, 30)))
    )
    n = elements // (c * side * side)
    x = normal(rng, (n, side, side, c)).transpose(0, 3, 1, 2)
    return {"x": x if channels_last else x.copy(), "w": normal(rng, (c,)), "b": normal(rng, (c,))}


def _rows(elements: int, n: int, rng: np.random.Generator) -> dict[str, Any]:
    x, w, b = normal(rng, (elements // n, n)), normal(rng, (n,)), normal(rng, (n,))
    return {"x": x, "w": w, "b": b, "n": (n,), "labels": rng.integers(0, n, len(x))}


def _probabilities(size: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, 1, 1)
    return {name: rng.uniform(0.01, 0.99, shape).astype(np.float32) for name in "xy"}


def _forward(size: str, elements: int) -> Iterator[Case]:
    for (op, call), last in product(ON_IMAGES.items(), (False, True)):
        label = "channels-last" if last else "NCHW"
        yield Case(op, label, size, partial(_images, elements, last), call)
    for (op, call), n in product(ON_ROWS.items(), (10, 77, 1000)):
        if n < elements:
            yield Case(op, f"rows of {n}", size, partial(_rows, elements, n), call)
    matrix = partial(_probabilities, size)
    yield Case("softmax", "columns", size, matrix, "F.softmax(x, 0)")
    yield Case("softmax", "one row", size, partial(_rows, elements, elements), "F.softmax(x, 1)")
    yield Case("softmax", "rows of 3", size, partial(_rows, elements, 3), "F.softmax(x, 1)")
    yield Case("cross_entropy", "probabilities", size, matrix, "F.cross_entropy(x, y)")
    for op in ELEMENTWISE:
        yield Case(op, "mean", size, matrix, f"F.{op}(x, y)")


def _backward() -> Iterator[Case]:
    case = partial(Case, size="medium", interface="backward")
    training = {"batch_norm": "F.batch_norm(x, None, None, w, b, True)"}
    for (op, call), last in product((training | ON_IMAGES).items(), (False, True)):
        label = f"1M {'channels-last' if last else 'NCHW'} backward"
        yield case(op, label, inputs=partial(_images, MILLION, last), call=call)
    for op, n in product(("layer_norm", "softmax", "log_softmax", "cross_entropy"), (10, 1000)):
        label = f"1M rows of {n} backward"
        yield case(op, label, inputs=partial(_rows, MILLION, n), call=ON_ROWS[op])


def cases() -> Iterator[Case]:
    for size, elements in SIZES.items():
        yield from _forward(size, elements)
    yield from _backward()
