"""Calls whose cost could outgrow their size: wide windows, many pieces, and lopsided shapes.

Also the ops that no timed case calls. Each call's work grows as its number of elements does.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from case import SIZES, Case, normal

ATTEND = "F.scaled_dot_product_attention"
WIDE_WINDOWS = [
    "F.avg_pool1d(line, 200, 1)",
    "F.avg_pool1d(line, 200, 1, 100, count_include_pad=False)",
    "F.avg_pool1d(line, 2)",
    "F.avg_pool2d(image, 31, 1, 15)",
    "F.avg_pool2d(line[..., None], (200, 1), 1)",
    "F.avg_pool3d(cube, 9, 1)",
    "F.max_pool1d(line, 200, 1)",
    "F.max_pool1d(line, 2)",
    "F.max_pool2d(image, 15, 1, 7)",
    "F.max_pool3d(cube, 5, 1)",
    "F.adaptive_avg_pool1d(line, 7)",
    "F.adaptive_avg_pool1d(line, n - 1)",
    "F.adaptive_max_pool2d(image, 2)",
    "F.interpolate(line, scale_factor=1.7)",
    "F.interpolate(line, scale_factor=1.7, mode='linear')",
    "F.interpolate(line, 5, mode='area')",
    "F.interpolate(image, 5, mode='lanczos', antialias=True)",
    "F.interpolate(image, (3, n // 3), mode='bicubic')",
    "F.interpolate(image, (n // 3, 3), mode='bicubic')",
    "F.pad(line, (n // 2, n // 2), 'reflect')",
    "F.pad(line, (1, 1))",
    "F.unfold(image, 5)",
    "F.grid_sample(image, grid[:, :2, :2], 'bicubic')",
    "lib.unfold_dim(v, 0, 200, 50)",
    "F.conv1d(line, v[:200].reshape(1, 1, 200))",
    "F.conv2d(image, v[:225].reshape(1, 1, 15, 15))",
    "F.conv2d(image, v[:9].reshape(1, 1, 3, 3), dilation=100)",
    "F.conv3d(cube, v[:125].reshape(1, 1, 5, 5, 5))",
    "F.conv_transpose1d(line, v[:200].reshape(1, 1, 200))",
    "F.conv_transpose2d(image, v[:225].reshape(1, 1, 15, 15))",
    "lib.diff(v, 20)",
]
MANY_PIECES = [
    "lib.cat(pieces)",
    "lib.stack(pieces, 1)",
    "lib.split(v, 256)",
    "lib.chunk(v, n // 256)",
    "lib.tensor_split(v, n // 256)",
    "lib.unbind(tall)",
    "lib.broadcast_tensors(*pieces)",
    "lib.atleast_1d(*pieces)",
    "lib.atleast_2d(*pieces)",
    "lib.histc(v, n)",
    "lib.histogram(v, n)",
    "lib.bincount(flat)",
    "lib.isin(flat, flat)",
    "lib.quantile(v, fractions)",
    "lib.topk(v, n // 2)",
    "lib.unique(tall, dim=0)",
    "lib.repeat_interleave(v, 2)",
    "F.group_norm(v.reshape(2, -1, 4), n // 8)",
    "F.batch_norm(v.reshape(2, -1), None, None, training=True)",
    "F.embedding_bag(labels, tall, starts)",
    "F.embedding_bag(labels[None], tall, mode='max')",
]
LOPSIDED = [
    "F.layer_norm(v, n)",
    "F.rms_norm(v, n)",
    "F.layer_norm(v.reshape(-1, 2), 2)",
    "F.cross_entropy(v[None], labels[:1], label_smoothing=0.1)",
    "F.cross_entropy(tall, labels, tall[0], label_smoothing=0.1)",
    "F.nll_loss(v[None], labels[:1], v)",
    "lib.norm(tall[:, :8], 'nuc')",
    "F.linear(tall[:1], tall)",
    "lib.matmul(tall[:, None], tall[:256].T)",
    "lib.einsum('ij,kj->', tall, tall)",
    "lib.cdist(tall, tall[:16])",
    "F.cosine_similarity(tall[:, None], tall[:16], 2)",
    "F.embedding(labels[:4], tall)",
    "F.embedding_bag(labels[None, :4], tall)",
    "lib.index_select(tall, 0, labels[:4])",
    f"{ATTEND}(tall[None, :256], tall[None], tall[None])",
    f"{ATTEND}(tall[:16, None], tall[None], tall[None], enable_gqa=True)",
]
OTHERS = [
    "lib.flatten(image)",
    "lib.unflatten(v, 0, (2, -1))",
    "lib.squeeze(image)",
    "lib.t(tall)",
    "lib.positive(v)",
    "lib.movedim(image, 1, 3)",
    "lib.expand(v, 2, -1)",
    "lib.select(tall, 1, 0)",
    "lib.meshgrid(v, v[:2], indexing='ij')",
    "lib.reshape(tall.T, (-1,))",
    "lib.transpose(tall, 0, 1)",
    "lib.permute(tall, (1, 0))",
    "lib.unsqueeze(v, 0)",
    "lib.broadcast_to(v, (2, -1))",
    "lib.narrow(v, 0, 1, 2)",
    "lib.diagonal(tall)",
]
# PyTorch has none of these.
INT8_WEIGHTS = [
    "lib.quantize_weight(tall, 32)",
    "lib.dequantize_weight(bytes_, tall[:, :8], 32)",
    "lib.quantized_linear(tall[:1], bytes_, tall[:, :1])",
    "lib.quantized_embedding(labels, bytes_, tall[:, :1])",
]


def _inputs(rng: np.random.Generator) -> dict[str, Any]:
    rows = SIZES["medium"] // 256
    tall = normal(rng, (rows, 256))
    v, n = tall.ravel(), tall.size
    side, edge = math.isqrt(n), int(n ** (1 / 3))
    return {
        **{"n": n, "v": v, "tall": tall, "pieces": list(tall), "line": v.reshape(1, 1, n)},
        "image": v[: side**2].reshape(1, 1, side, side),
        "cube": v[: edge**3].reshape(1, 1, edge, edge, edge),
        "grid": normal(rng, (1, 8, 8, 2)) / 2,
        "flat": rng.integers(0, n, n),
        "labels": rng.integers(0, 256, rows),
        "bytes_": rng.integers(-127, 128, tall.shape, np.int8),
        "starts": np.arange(rows),
        "fractions": rng.random(rows, np.float32),
    }


def cases() -> Iterator[Case]:
    tables = {"wide": WIDE_WINDOWS, "many": MANY_PIECES, "lopsided": LOPSIDED, "other": OTHERS}
    tables["int8"] = INT8_WEIGHTS
    for group, calls in tables.items():
        for call in calls:
            yield Case(group, call, "medium", _inputs, call, family="scaling")
