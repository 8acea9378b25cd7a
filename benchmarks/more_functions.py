"""More whole functions, which `om.compile` has not been tuned on."""

from __future__ import annotations

from typing import Any

import numpy as np

from functions import evaluate, sigmoid, timed


@timed("n,8,d 8 8", "n,8,d", (0, 1, 2))
def instance_norm(x: Any, scale: Any, shift: Any) -> Any:
    centred = x - x.mean(axis=2, keepdims=True)
    deviation = np.sqrt((centred**2).mean(axis=2, keepdims=True) + 1e-5)
    return centred / deviation * scale[:, None] + shift[:, None]


def _rmsprop(p: Any, g: Any, average: Any) -> Any:
    average = evaluate("a * s + b * g**2", s=average, g=g, a=0.99, b=0.01)
    return evaluate("p - r * g / (sqrt(s) + e)", p=p, g=g, s=average, r=0.01, e=1e-8), average


@timed("n n n+", "n", (), _rmsprop)
def rmsprop(p: Any, g: Any, average: Any) -> Any:
    average = 0.99 * average + 0.01 * g**2
    return p - 0.01 * g / (np.sqrt(average) + 1e-8), average


@timed("n n", "n", (0,))
def focal_loss(logits: Any, labels: Any) -> Any:
    p = sigmoid(logits)
    right = np.where(labels > 0, p, 1 - p)
    return (-0.25 * (1 - right) ** 2 * np.log(right + 1e-7)).mean()


@timed("n,d+ n,d+", "n,d", (0,))
def dice_loss(predicted: Any, truth: Any) -> Any:
    overlap = (predicted * truth).sum(axis=1)
    return (1 - (2 * overlap + 1) / (predicted.sum(axis=1) + truth.sum(axis=1) + 1)).mean()


def _likelihood(x: Any, mean: Any, log_scale: Any) -> Any:
    terms = evaluate("h * ((x - m) * exp(-s))**2 + s + c", x=x, m=mean, s=log_scale, h=0.5, c=0.919)
    return terms.sum()


@timed("n,d d d", "n,d", (1, 2), _likelihood)
def gaussian_likelihood(x: Any, mean: Any, log_scale: Any) -> Any:
    return (0.5 * ((x - mean) * np.exp(-log_scale)) ** 2 + log_scale + 0.919).sum()


@timed("n,d", "n,d", (0,))
def sobel(image: Any) -> Any:
    left, right = image[:, :-2], image[:, 2:]
    across, smooth = right - left, left + 2 * image[:, 1:-1] + right
    gx = across[:-2] + 2 * across[1:-1] + across[2:]
    return np.sqrt(gx**2 + (smooth[2:] - smooth[:-2]) ** 2 + 1e-6)


@timed("n", "n", (0,))
def burgers_step(u: Any) -> Any:
    before, after = np.roll(u, 1), np.roll(u, -1)
    return u - 0.05 * u * (u - before) + 0.01 * (after - 2 * u + before)


@timed("n,3 d,3", "n,d,3", (0,))
def lennard_jones(a: Any, b: Any) -> Any:
    inverse = 1 / (((a[:, None] - b[None]) ** 2).sum(axis=-1) + 0.5) ** 3
    return (4 * (inverse**2 - inverse)).sum()


@timed("n d+ d+", "n,d", (0, 1))
def cauchy_mixture(x: Any, centres: Any, widths: Any) -> Any:
    density = widths / (widths**2 + (x[:, None] - centres) ** 2)
    return -np.log(density.mean(axis=1)).mean()


def _payoff(z: Any) -> Any:
    price = evaluate("s * exp(d + v * z) - k", z=z, s=100.0, d=0.03, v=0.2, k=105.0)
    return np.maximum(price, 0).mean() * 0.95


@timed("n", "n", (0,), _payoff)
def monte_carlo_call(z: Any) -> Any:
    return np.maximum(100 * np.exp(0.03 + 0.2 * z) - 105, 0).mean() * 0.95


@timed("n,3*d n,3*d n,d", "n,d,3", (0, 1, 2))
def gru_cell(from_input: Any, from_hidden: Any, hidden: Any) -> Any:
    (ir, iz, i_n), (hr, hz, hn) = np.split(from_input, 3, axis=1), np.split(from_hidden, 3, axis=1)
    reset, update = sigmoid(ir + hr), sigmoid(iz + hz)
    return (1 - update) * np.tanh(i_n + reset * hn) + update * hidden


@timed("n,2*d n,d n,d", "n,d,2", (0,))
def rotary_embedding(x: Any, cos: Any, sin: Any) -> Any:
    first, second = np.split(x, 2, axis=1)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], 1)
