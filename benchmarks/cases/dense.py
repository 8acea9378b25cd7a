"""Matrix products, distances, convolutions and attention. The seed moves every size a little."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from case import SIZES, USUAL, Case, normal

ATTEND = "F.scaled_dot_product_attention"
# Letters for each size, and their values when tiny, medium and large. A capital is never moved.
MATRIX = {"m": (4, 200, 1500), "k": (5, 200, 1500), "n": (3, 200, 1500)}
VECTOR = {"m": (7, 450, 3000), "k": (7, 450, 3000), "n": (50, 200_000, 5_000_000)}
SMALL = {"b": (3, 300, 5000), "m": (3, 12, 24), "k": (4, 12, 24), "n": (3, 12, 24)}
FEW_ROWS = {"m": (2, 20, 12), "K": (8, 384, 2048), "N": (6, 1536, 4096)}
POINTS = {"m": (6, 250, 1500), "n": (5, 250, 1500), "k": (3, 24, 64)}
TRIPLES = {"m": (6, 60_000, 2_000_000)}
IMAGES = {"B": (1, 1, 8), "C": (2, 64, 128), "O": (3, 64, 128), "h": (5, 28, 40), "w": (5, 28, 40)}
DEEP = {"B": (1, 1, 1), "C": (4, 256, 512), "O": (4, 256, 512), "h": (3, 14, 7), "w": (3, 14, 7)}
PHOTOS = {"B": (1, 1, 8), "O": (2, 64, 64), "h": (8, 100, 224), "w": (8, 100, 224)}
SIGNALS = {"B": (1, 2, 8), "C": (2, 32, 128), "O": (3, 32, 128), "w": (9, 500, 2000)}
VOLUMES = {"B": (1, 1, 2), "C": (2, 8, 32), "O": (2, 16, 32), "w": (4, 14, 28)}
HEADS = {"B": (1, 1, 2), "H": (2, 12, 8), "l": (4, 60, 900), "E": (4, 32, 64)}
CACHES = {"B": (1, 1, 4), "H": (2, 12, 16), "l": (6, 300, 2000), "E": (8, 64, 64)}

# Group, label, sizes, the shapes of x, y and z, the call, and NumPy's.
PRODUCTS = [
    ("matmul", "square", MATRIX, "mk kn", "lib.matmul(x, y)", "x @ y"),
    ("matmul", "left transposed", MATRIX, "km kn", "lib.matmul(x.T, y)", "x.T @ y"),
    ("matmul", "vector by matrix", VECTOR, "k km", "lib.matmul(x, y)", "x @ y"),
    ("matmul", "few rows", FEW_ROWS, "mK KN", "lib.matmul(x, y)", "x @ y"),
    ("mm", "right transposed", MATRIX, "mk nk", "lib.mm(x, y.T)", "x @ y.T"),
    ("addmm", "row", MATRIX, "mk kn n", "lib.addmm(z, x, y)", "z + x @ y"),
    ("mv", "rows", VECTOR, "mk k", "lib.mv(x, y)", "x @ y"),
    ("addmv", "rows", VECTOR, "mk k m", "lib.addmv(z, x, y)", "z + x @ y"),
    ("bmm", "small", SMALL, "bmk bkn", "lib.bmm(x, y)", "x @ y"),
    ("baddbmm", "small", SMALL, "bmk bkn bmn", "lib.baddbmm(z, x, y)", "z + x @ y"),
    ("linear", "few rows", FEW_ROWS, "mK NK N", "F.linear(x, y, z)", "x @ y.T + z"),
    ("linear", "square", MATRIX, "mk nk n", "F.linear(x, y, z)", "x @ y.T + z"),
    ("dot", "vectors", VECTOR, "n n", "lib.dot(x, y)", "np.dot(x, y)"),
    ("outer", "vectors", VECTOR, "m k", "lib.outer(x, y)", "np.outer(x, y)"),
    ("vecdot", "rows", VECTOR, "mk mk", "linalg.vecdot(x, y)", "np.vecdot(x, y)"),
    ("cross", "rows", TRIPLES, "m3 m3", "linalg.cross(x, y)", "np.cross(x, y)"),
    ("tensordot", "two axes", POINTS, "mk3 k3n", "lib.tensordot(x, y)", "np.tensordot(x, y)"),
    ("einsum", "heads", HEADS, "BlHE BlHE", "lib.einsum('bihe,bjhe->bhij', x, y)", None),
    ("einsum", "chain", MATRIX, "mk kn n3", "lib.einsum('ij,jk,kl', x, y, z)", "x @ (y @ z)"),
    ("cdist", "p=2", POINTS, "mk nk", "lib.cdist(x, y)", None),
    ("cdist", "p=1", POINTS, "mk nk", "lib.cdist(x, y, 1.0)", None),
    ("pdist", "p=2", POINTS, "mk", "F.pdist(x)", None),
    ("pairwise_distance", "rows", VECTOR, "mk mk", "F.pairwise_distance(x, y)", None),
    ("cosine_similarity", "rows", VECTOR, "mk mk", "F.cosine_similarity(x, y)", None),
    ("attention", "plain", HEADS, "BHlE BHlE BHlE", f"{ATTEND}(x, y, z)", None),
    ("attention", "causal", HEADS, "BHlE BHlE BHlE", f"{ATTEND}(x, y, z, is_causal=True)", None),
    ("attention", "one query", CACHES, "BH1E BHlE BHlE", f"{ATTEND}(x, y, z)", None),
    ("conv1d", "5 taps", SIGNALS, "BCw OC5 O", "F.conv1d(x, y, z, 1, 2)", None),
    ("conv3d", "3x3x3", VOLUMES, "BCwww OC333 O", "F.conv3d(x, y, z, 1, 1)", None),
    ("conv_transpose1d", "stride 2", SIGNALS, "BCw CO4 O", "F.conv_transpose1d(x, y, z, 2)", None),
    ("conv_transpose2d", "stride 2", IMAGES, "BChw CO44 O", "F.conv_transpose2d(x, y, z, 2)", None),
]
CONVOLUTIONS = [
    ("3x3", IMAGES, "BChw OC33 O", "1, 1"),
    ("3x3 deep", DEEP, "BChw OC33 O", "1, 1"),
    ("3x3 stride 2", IMAGES, "BChw OC33 O", "2, 1"),
    ("7x7 stride 2", PHOTOS, "B3hw O377 O", "2, 3"),
    ("1x1", IMAGES, "BChw OC11 O", "1, 0"),
    ("depthwise", IMAGES, "BChw C133 C", "1, 1, 1, len(z)"),
]
TRAINED = ("linear square", "attention plain", "conv2d 3x3", "conv2d depthwise", "cdist p=2")


def _inputs(
    sizes: dict[str, int], shapes: str, channels_last: bool, rng: np.random.Generator
) -> dict[str, Any]:
    moved = {x: n if x.isupper() else round(n * rng.uniform(0.88, 1.12)) for x, n in sizes.items()}
    arrays = [normal(rng, tuple(moved.get(x) or int(x) for x in shape)) for shape in shapes.split()]
    if channels_last:
        arrays[:2] = [np.moveaxis(np.moveaxis(x, 1, -1).copy(), -1, 1) for x in arrays[:2]]
    return dict(zip("xyz", arrays, strict=False))


def cases() -> Iterator[Case]:
    convolutions = [
        ("conv2d", label + layout, sizes, shapes, f"F.conv2d(x, y, z, {options})", None)
        for label, sizes, shapes, options in CONVOLUTIONS
        for layout in ("", " channels-last")
    ]
    for group, label, sizes, shapes, call, numpy in (*PRODUCTS, *convolutions):
        for at, size in enumerate(SIZES):
            chosen = {letter: values[at] for letter, values in sizes.items()}
            if size == "medium":  # one axis follows `medium_size`, so the work is in proportion
                first = next(letter for letter in chosen if letter in shapes)
                chosen[first] = max(1, chosen[first] * SIZES[size] // USUAL)
            inputs = partial(_inputs, chosen, shapes, label.endswith("channels-last"))
            ours, theirs = call.replace("linalg.", "lib."), call.replace("linalg.", "lib.linalg.")
            yield Case(group, label, size, inputs, ours, numpy, theirs)
            if f"{group} {label}" in TRAINED:
                yield Case(group, f"{label} backward", size, inputs, ours, interface="backward")
