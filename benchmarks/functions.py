"""Whole functions, written as users write them. A peer's process puts its own `np` in this module.

A function's `inputs` names the shape of each argument, in sizes that `compiled.py` chooses. `+`
marks one that must be positive. Its gradient is taken for the `backward` arguments.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Function:
    """The product of the sizes in `work` is about the elements of a size class."""

    call: Callable[..., Any]
    inputs: list[str]
    work: str
    backward: tuple[int, ...]
    numexpr: Callable[..., Any] | None
    is_tuned: bool


FUNCTIONS: dict[str, Function] = {}


def timed(inputs: str, work: str, backward: tuple[int, ...] = (), numexpr: Any = None) -> Any:
    def register(call: Callable[..., Any]) -> Callable[..., Any]:
        is_tuned = call.__module__ == __name__
        function = Function(call, inputs.split(), work, backward, numexpr, is_tuned)
        FUNCTIONS[call.__name__] = function
        return call

    return register


def evaluate(expression: str, **operands: Any) -> Any:
    """By numexpr, with numbers in float32 so that it does not compute in doubles."""
    import numexpr

    floats = {k: np.float32(x) if isinstance(x, float) else x for k, x in operands.items()}
    return numexpr.evaluate(expression, floats)


def sigmoid(x: Any) -> Any:
    return 1 / (1 + np.exp(-x))


def _layer_norm(x: Any, w: Any, b: Any) -> Any:
    mean = x.mean(-1, keepdims=True)
    var = evaluate("(x - m) ** 2", x=x, m=mean).mean(-1, keepdims=True)
    return evaluate("(x - m) / s * w + b", x=x, m=mean, s=np.sqrt(var + 1e-5), w=w, b=b)


@timed("n,d d d", "n,d", (0, 1, 2), _layer_norm)
def layer_norm(x: Any, w: Any, b: Any) -> Any:
    mean = x.mean(axis=-1, keepdims=True)
    var = ((x - mean) ** 2).mean(axis=-1, keepdims=True)
    return (x - mean) / np.sqrt(var + 1e-5) * w + b


@timed("n,d", "n,d", (0,))
def standardise_columns(x: Any) -> Any:
    centred = x - x.mean(axis=0)
    return centred / np.sqrt((centred * centred).mean(axis=0) + 1e-5)


def _softmax(x: Any) -> Any:
    e = evaluate("exp(x - m)", x=x, m=x.max(-1, keepdims=True))
    return evaluate("e / s", e=e, s=e.sum(-1, keepdims=True))


@timed("n,d", "n,d", (0,), _softmax)
def softmax(x: Any) -> Any:
    e = np.exp(x - np.amax(x, axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def _gelu(x: Any) -> Any:
    return evaluate("h * x * (1 + tanh(a * (x + b * x**3)))", x=x, h=0.5, a=0.79788456, b=0.044715)


@timed("n", "n", (0,), _gelu)
def gelu(x: Any) -> Any:
    return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


def _adam(p: Any, g: Any, m: Any, v: Any) -> Any:
    m = evaluate("a * m + b * g", m=m, g=g, a=0.9, b=0.1)
    v = evaluate("a * v + b * g * g", v=v, g=g, a=0.999, b=0.001)
    step = "p - lr * (m / a) / (sqrt(v / b) + eps)"
    return evaluate(step, p=p, m=m, v=v, lr=1e-3, a=1 - 0.9**5, b=1 - 0.999**5, eps=1e-8), m, v


@timed("n n n n+", "n", (), _adam)
def adam(p: Any, g: Any, m: Any, v: Any) -> Any:
    m = 0.9 * m + 0.1 * g
    v = 0.999 * v + 0.001 * g * g
    return p - 1e-3 * (m / (1 - 0.9**5)) / (np.sqrt(v / (1 - 0.999**5)) + 1e-8), m, v


@timed("n n n", "n")
def clipped_momentum(p: Any, g: Any, velocity: Any) -> Any:
    g = g * np.minimum(1.0 / np.sqrt((g * g).sum()), 1.0)
    velocity = 0.9 * velocity + g
    return p - 0.01 * velocity, velocity


def _huber(x: Any, y: Any) -> Any:
    return evaluate("where(abs(x - y) < 1, h * (x - y)**2, abs(x - y) - h)", x=x, y=y, h=0.5).mean()


@timed("n n", "n", (0,), _huber)
def huber_loss(x: Any, y: Any) -> Any:
    gap = np.abs(x - y)
    return np.where(gap < 1, 0.5 * gap * gap, gap - 0.5).mean()


def _logistic(z: Any, y: Any) -> Any:
    return evaluate("where(z > 0, z, 0) - z * y + log1p(exp(-abs(z)))", z=z, y=y).mean()


@timed("n n+", "n", (0,), _logistic)
def logistic_loss(z: Any, y: Any) -> Any:
    return (np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z)))).mean()


def _heat(u: Any) -> Any:
    sides = {"n": u[:-2, 1:-1], "s": u[2:, 1:-1], "w": u[1:-1, :-2], "e": u[1:-1, 2:]}
    return evaluate("c + a * (n + s + w + e - 4 * c)", c=u[1:-1, 1:-1], a=0.1, **sides)


@timed("n,d", "n,d", (0,), _heat)
def five_point_stencil(u: Any) -> Any:
    centre = u[1:-1, 1:-1]
    return centre + 0.1 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4 * centre)


@timed("n,d n,d", "n,d", (0,))
def periodic_wave(u: Any, before: Any) -> Any:
    around = np.roll(u, 1, 0) + np.roll(u, -1, 0) + np.roll(u, 1, 1) + np.roll(u, -1, 1)
    return 2 * u - before + 0.2 * (around - 4 * u)


def _density(x: Any, samples: Any) -> Any:
    terms = evaluate("exp(a * ((x - s) / h)**2)", x=x[:, None], s=samples, a=-0.5, h=0.3)
    return terms.mean(1) / (0.3 * math.sqrt(2 * math.pi))


@timed("n d", "n,d", (0, 1), _density)
def kernel_density(x: Any, samples: Any) -> Any:
    z = (x[:, None] - samples[None, :]) / 0.3
    return np.exp(-0.5 * z**2).mean(axis=1) / (0.3 * math.sqrt(2 * math.pi))


@timed("n,8 d,8", "n,d,8", (0, 1))
def rbf_kernel(a: Any, b: Any) -> Any:
    return np.exp(-0.1 * ((a[:, None, :] - b[None, :, :]) ** 2).sum(axis=-1))


def _normal_cdf(d: Any) -> Any:
    k = 1 / (1 + 0.2316419 * np.abs(d))
    series = 0.31938153 + k * (
        -0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))
    )
    tail = 0.3989422804 * np.exp(-0.5 * d * d) * k * series
    return np.where(d > 0, 1 - tail, tail)


@timed("n+ n+ n+", "n", (0,))
def black_scholes(spot: Any, strike: Any, years: Any) -> Any:
    rate, volatility = 0.02, 0.3
    spread = volatility * np.sqrt(years)
    d1 = (np.log(spot / strike) + (rate + 0.5 * volatility**2) * years) / spread
    discounted = strike * np.exp(-rate * years)
    call = spot * _normal_cdf(d1) - discounted * _normal_cdf(d1 - spread)
    return call, call - spot + discounted


@timed("n,3 n,3 n+", "n,n,3", (0,))
def n_body_step(position: Any, velocity: Any, mass: Any) -> Any:
    gap = position[None, :, :] - position[:, None, :]
    squared = (gap * gap).sum(axis=-1) + 0.01
    pull = mass[None, :] / (squared * np.sqrt(squared))
    velocity = velocity + 0.01 * (gap * pull[:, :, None]).sum(axis=1)
    return position + 0.01 * velocity, velocity


@timed("n,4*d n,4*d 4*d n,d", "n,d,4", (0, 1, 2, 3))
def lstm_cell(from_input: Any, from_hidden: Any, bias: Any, cell: Any) -> Any:
    i, f, g, o = np.split(from_input + from_hidden + bias, 4, axis=1)
    cell = sigmoid(f) * cell + sigmoid(i) * np.tanh(g)
    return sigmoid(o) * np.tanh(cell), cell


@timed("n", "n", (0,))
def rosenbrock(x: Any) -> Any:
    return (100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum()


@timed("n,d d", "n,d", (0, 1))
def rms_norm(x: Any, w: Any) -> Any:
    return x * w / np.sqrt((x * x).mean(axis=-1, keepdims=True) + 1e-6)


@timed("n,10 n,10+", "n,10", (0,))
def cross_entropy(logits: Any, target: Any) -> Any:
    shifted = logits - np.amax(logits, axis=1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return -(target * log_p).sum(axis=1).mean()


@timed("n,d", "n,d", (0,))
def total_variation(u: Any) -> Any:
    across, down = u[:-1, 1:] - u[:-1, :-1], u[1:, :-1] - u[:-1, :-1]
    return np.sqrt(across**2 + down**2 + 1e-3).sum()


@timed("n,d,k", "n,d,k", (0,))
def laplacian_3d(u: Any) -> Any:
    x = u[2:, 1:-1, 1:-1] + u[:-2, 1:-1, 1:-1]
    y = u[1:-1, 2:, 1:-1] + u[1:-1, :-2, 1:-1]
    return x + y + u[1:-1, 1:-1, 2:] + u[1:-1, 1:-1, :-2] - 6 * u[1:-1, 1:-1, 1:-1]


@timed("n,2 16,2", "n,16,2")
def nearest_centre(points: Any, centres: Any) -> Any:
    return np.argmin(((points[:, None, :] - centres[None, :, :]) ** 2).sum(axis=2), axis=1)


@timed("n,3", "n,3", (0,))
def unit_vectors(v: Any) -> Any:
    return v / np.sqrt((v * v).sum(axis=1, keepdims=True))


@timed("n n n n", "n", (0, 1))
def haversine(lat1: Any, lon1: Any, lat2: Any, lon2: Any) -> Any:
    a = (
        np.sin((lat2 - lat1) / 2) ** 2
        + np.cos(lat1) * np.cos(lat2) * np.sin((lon2 - lon1) / 2) ** 2
    )
    return 2 * 6371 * np.arctan(np.sqrt(np.abs(a)))


@timed("n,3", "n,3", (0,))
def lorenz_step(state: Any) -> Any:
    x, y, z = state[:, 0], state[:, 1], state[:, 2]
    return state + 0.01 * np.stack([10 * (y - x), x * (28 - z) - y, x * y - 8 / 3 * z], 1)


@timed("n,d n,d", "n,d", (0, 1))
def cosine_similarity(a: Any, b: Any) -> Any:
    return (a * b).sum(axis=1) / np.sqrt((a * a).sum(axis=1) * (b * b).sum(axis=1))
