"""The further layers and losses."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape


def _rows(size: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, 1, 1)
    x, y, z = [normal(rng, shape) for _ in range(3)]
    labels = np.full(shape, -1)
    labels[:, :2] = rng.integers(0, shape[1], (shape[0], 2))
    given = {"x": x, "y": y, "z": z, "signs": np.sign(z), "positive": np.abs(z) + 0.1}
    given |= {"row_signs": np.sign(z[:, 0]), "flags": (z > 0).astype(z.dtype)}
    return given | {"labels": labels, "classes": labels[:, 0].copy()}


def _images(rank: int, size: str, rng: np.random.Generator) -> dict[str, Any]:
    batch, channels, *space = odd_shape(rng, size, 0.2, 0.5, *[1] * rank)
    shape = (batch // 2, 2 * channels, *space)
    corners = np.meshgrid(*[2 * np.arange(n // 2) for n in space], indexing="ij")
    at = np.ravel_multi_index(corners, [n // 2 * 2 for n in space])
    pooled = (*shape[:2], *at.shape)
    given = {"x": normal(rng, shape), "pooled": normal(rng, pooled), "sizes": at.shape}
    return given | {"at": at + rng.integers(0, 2, pooled), "w": normal(rng, (shape[1], 4, 3, 3, 3))}


def _columns(size: str, rng: np.random.Generator) -> dict[str, Any]:
    channels, height, width = odd_shape(rng, size, 3, 1, 1)
    x = normal(rng, (max(channels // 27, 1), 27, height * width))
    return {"x": x, "sizes": (height, width)}


def _pairs(size: str, rng: np.random.Generator) -> dict[str, Any]:
    rows, n = {"tiny": (3, 5), "medium": (129, 31), "large": (1025, 101)}[size]
    return {"x": normal(rng, (rows, n)), "y": normal(rng, (rows, n)), "w": normal(rng, (n, n, n))}


def _sequences(size: str, rng: np.random.Generator) -> dict[str, Any]:
    sizes = {"tiny": (7, 2, 4), "medium": (301, 23, 29), "large": (401, 31, 801)}
    frames, batch, classes = sizes[size]
    x = normal(rng, (frames, batch, classes))
    return {
        "x": x - np.log(np.exp(x).sum(-1, keepdims=True)),
        "targets": rng.integers(1, classes, (batch, frames // 4)),
        "frames": np.full(batch, frames),
        "lengths": rng.integers(frames // 8, frames // 4 + 1, batch),
    }


CALLS: list[tuple[Callable[..., dict[str, Any]], str]] = [
    (_rows, "softmin(x, 1)"),
    (_rows, "margin_ranking_loss(x, y, signs)"),
    (_rows, "hinge_embedding_loss(x, signs)"),
    (_rows, "soft_margin_loss(x, signs)"),
    (_rows, "cosine_embedding_loss(x, y, row_signs)"),
    (_rows, "triplet_margin_loss(x, y, z)"),
    (_rows, "poisson_nll_loss(x, positive)"),
    (_rows, "gaussian_nll_loss(x, y, positive)"),
    (_rows, "multi_margin_loss(x, classes)"),
    (_rows, "multilabel_margin_loss(x, labels)"),
    (_rows, "multilabel_soft_margin_loss(x, flags)"),
    (partial(_images, 1), "adaptive_max_pool1d(x, sizes)"),
    (partial(_images, 3), "adaptive_max_pool3d(x, sizes)"),
    (partial(_images, 1), "max_unpool1d(pooled, at, 2)"),
    (partial(_images, 2), "max_unpool2d(pooled, at, 2)"),
    (partial(_images, 3), "max_unpool3d(pooled, at, 2)"),
    (partial(_images, 2), "channel_shuffle(x, 2)"),
    (partial(_images, 2), "local_response_norm(x, 5)"),
    (partial(_images, 3), "conv_transpose3d(pooled, w, stride=2)"),
    (_columns, "fold(x, sizes, 3, padding=1)"),
    (_pairs, "bilinear(x, y, w)"),
    (_sequences, "ctc_loss(x, targets, frames, lengths)"),
]


def cases() -> Iterator[Case]:
    for size in SIZES:
        for inputs, call in CALLS:
            yield Case(call.partition("(")[0], "forward", size, partial(inputs, size), f"F.{call}")
        call = "F.ctc_loss(F.log_softmax(x, 2), targets, frames, lengths)"
        yield Case(
            "ctc_loss", "backward", size, partial(_sequences, size), call, interface="backward"
        )
