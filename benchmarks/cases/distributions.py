"""The further random ops. Libraries are compared on a first result, so each gives `x` first."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

CALLS = {
    "rand_like": ("lib.rand_like(x)", "rng.random(x.shape, 'float32')"),
    "randn_like": ("lib.randn_like(x)", "rng.standard_normal(x.shape, 'float32')"),
    "randint_like": ("lib.randint_like(x, 1000)", "rng.integers(1000, size=x.shape)"),
    "normal": ("lib.normal(x, p)", "rng.normal(x, p)"),
    "bernoulli": ("lib.bernoulli(p)", "rng.random(p.shape, 'float32') < p"),
    "dropout2d": ("F.dropout2d(x, 0.1)", None),
    "dropout3d": ("F.dropout3d(x, 0.1)", None),
    "alpha_dropout": ("F.alpha_dropout(x, 0.1, True)", None),
    "feature_alpha_dropout": ("F.feature_alpha_dropout(x, 0.1, True)", None),
    "rrelu": ("F.rrelu(x, training=True)", None),
    "gumbel_softmax": ("F.gumbel_softmax(x)", None),
}
METHODS = {
    "uniform_": ("-1, 1", "rng.uniform(-1, 1, x.shape)"),
    "normal_": ("0, 0.02", "rng.standard_normal(dtype='float32', out=p)"),
    "cauchy_": ("", "rng.standard_cauchy(x.shape)"),
    "exponential_": ("", "rng.standard_exponential(dtype='float32', out=p)"),
    "geometric_": ("0.2", "rng.geometric(0.2, x.shape)"),
    "log_normal_": ("", "rng.lognormal(1, 2, x.shape)"),
}
# Rows, classes, samples and replacement.
MULTINOMIALS = {
    "few classes": ("tiny", 1, 51, 1, False),
    "one token": ("medium", 1, 50_257, 1, False),
    "one token, with replacement": ("medium", 1, 50_257, 1, True),
    "a resampling": ("medium", 1, 20_001, 20_001, True),
    "a weighted order": ("medium", 1, 20_001, 20_001, False),
    "many short rows": ("medium", 20_001, 11, 1, True),
    "a batch of tokens": ("large", 199, 50_257, 1, False),
}


def _inputs(size: str, rng: np.random.Generator) -> dict[str, Any]:
    x = normal(rng, odd_shape(rng, size, 0.5, 1, 1, 1) if size != "tiny" else (1, 3, 3, 5))
    return {"x": x, "p": rng.random(x.shape, np.float32), "rng": rng}


def _weights(rows: int, classes: int, rng: np.random.Generator) -> dict[str, Any]:
    return {"x": np.exp(normal(rng, (rows, classes)))}


def cases() -> Iterator[Case]:
    for size, (op, (call, numpy)) in product(SIZES, CALLS.items()):
        yield Case(op, "new", size, partial(_inputs, size), f"x, {call}", numpy and f"x, {numpy}")
    for size, (op, (args, numpy)) in product(SIZES, METHODS.items()):
        inputs, call = partial(_inputs, size), f"x, p.{op}({args})"
        yield Case(op, "in place", size, inputs, call, f"x, {numpy}", interface="tensors")
    for label, (size, rows, classes, samples, replacement) in MULTINOMIALS.items():
        call = f"x, lib.multinomial(x, {samples}, {replacement})"
        yield Case("multinomial", label, size, partial(_weights, rows, classes), call)
