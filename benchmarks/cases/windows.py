"""Pooling, resampling, padding and embeddings."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

ON_IMAGES = {
    "max_pool2d 3x3": "F.max_pool2d(x, 3, 2, 1)",
    "max_pool2d indices": "F.max_pool2d(x, 2, return_indices=True)",
    "avg_pool2d": "F.avg_pool2d(x, 2)",
    "adaptive_avg_pool2d": "F.adaptive_avg_pool2d(x, 3)",
    "adaptive_max_pool2d": "F.adaptive_max_pool2d(x, 3)",
    "interpolate nearest": "F.interpolate(x, scale_factor=1.5)",
    "interpolate bilinear": "F.interpolate(x, scale_factor=1.5, mode='bilinear')",
    "interpolate bicubic": "F.interpolate(x, scale_factor=0.7, mode='bicubic', antialias=True)",
    "pad constant": "F.pad(x, (1, 2, 2, 1))",
    "pad reflect": "F.pad(x, (1, 2, 2, 1), 'reflect')",
    "pixel_shuffle": "F.pixel_shuffle(x, 2)",
    "pixel_unshuffle": "F.pixel_unshuffle(x[:, :, 1:, 1:], 2)",
    "unfold": "F.unfold(x, 3, stride=2)",
    "grid_sample": "F.grid_sample(x, grid, align_corners=False)",
}
ON_OTHER_RANKS = {
    f"{op}{rank}d": f"F.{op}{rank}d({name}, 2)"
    for op in ("max_pool", "avg_pool", "adaptive_avg_pool")
    for rank, name in ((1, "line"), (3, "cube"))
}
ON_TABLES = {
    "embedding": ("F.embedding(index, table)", "table[index]"),
    "embedding_bag": ("F.embedding_bag(index, table)", None),
}


def _images(size: str, last: bool, rng: np.random.Generator) -> dict[str, Any]:
    n, c, h, w = (1, 3, 3, 5) if size == "tiny" else odd_shape(rng, size, 1, 5, 8, 8)
    c += -c % 4
    x = normal(rng, (n, h, w, c)).transpose(0, 3, 1, 2) if last else normal(rng, (n, c, h, w))
    ranks = {} if last else {"line": x.reshape(n, c, -1), "cube": x.reshape(n, 1, c, h, w)}
    return {"x": x, "grid": normal(rng, (n, h, w, 2)) / 2, **ranks}


def _table(size: str, rng: np.random.Generator) -> dict[str, Any]:
    bags, length, width = odd_shape(rng, size, 4, 1, 4)
    return {
        "table": normal(rng, (9 * bags, width)),
        "index": rng.integers(0, 9 * bags, (bags, length)),
    }


def cases() -> Iterator[Case]:
    for size, (label, call) in product(SIZES, (ON_IMAGES | ON_OTHER_RANKS).items()):
        yield Case("windows", label, size, partial(_images, size, False), call)
        if label in ON_IMAGES and size != "tiny":
            yield Case(
                "windows", f"{label} channels-last", size, partial(_images, size, True), call
            )
    for size, (label, (call, numpy)) in product(SIZES, ON_TABLES.items()):
        yield Case("windows", label, size, partial(_table, size), call, numpy)
