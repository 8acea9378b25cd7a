"""Trains a small CNN on scikit-learn's 8x8 digits: `python examples/train_digits.py`."""

from __future__ import annotations

from typing import Any

import numpy as np
from sklearn.datasets import load_digits
from tqdm import trange

import opmill as om

EPOCHS, BATCH, HELD_OUT = 12, 64, 360
CHANNELS = (1, 16, 32)

Arrays = dict[str, Any]


def initial(rng: np.random.Generator) -> tuple[Arrays, Arrays]:
    """The weights, and batch norm's running statistics."""

    def normal(*shape: int) -> Any:
        return rng.standard_normal(shape, np.float32) / np.float32(np.prod(shape[1:]) ** 0.5)

    weights = {"head": normal(10, CHANNELS[-1] * 16), "head_bias": np.zeros(10, np.float32)}
    statistics = {}
    for i, channels in enumerate(CHANNELS[1:]):
        weights[f"conv{i}"] = normal(channels, CHANNELS[i], 3, 3)
        weights[f"scale{i}"], statistics[f"var{i}"] = np.ones((2, channels), np.float32)
        weights[f"shift{i}"], statistics[f"mean{i}"] = np.zeros((2, channels), np.float32)
    return weights, statistics


def predict(weights: Arrays, statistics: Arrays, x: Any, training: bool) -> Any:
    for i in range(len(CHANNELS) - 1):
        x = om.conv2d(x, weights[f"conv{i}"], padding=1)
        running = statistics[f"mean{i}"], statistics[f"var{i}"]
        x = om.batch_norm(x, *running, weights[f"scale{i}"], weights[f"shift{i}"], training)
        x = om.relu(x)
    return om.linear(om.flatten(om.max_pool2d(x, 2), 1), weights["head"], weights["head_bias"])


def loss(weights: Arrays, statistics: Arrays, x: Any, labels: Any) -> Any:
    return om.cross_entropy(predict(weights, statistics, x, True), labels, reduction="sum")


def step(weights: Arrays, statistics: Arrays, x: Any, labels: Any, rate: float) -> float:
    total, gradients = om.value_and_grad(loss)(weights, statistics, x, labels)
    for name, weight in weights.items():
        om.sub(weight, gradients[name], alpha=rate / BATCH, out=weight)
    return float(total)


def main() -> float:
    digits, rng = load_digits(), np.random.default_rng(0)
    images, labels = (digits.images[:, None] / 16).astype(np.float32), digits.target
    held_out, seen = np.split(rng.permutation(len(images)), [HELD_OUT])
    weights, statistics = initial(rng)
    for epoch in (progress := trange(EPOCHS, desc="training", unit="epoch")):
        # The first batch of each epoch is empty: its gradients are zeros, and it changes nothing.
        batches = np.split(rng.permutation(seen), range(0, len(seen), BATCH))
        rate = 0.1 * (1 - epoch / EPOCHS)
        total = sum(step(weights, statistics, images[b], labels[b], rate) for b in batches)
        progress.set_postfix(loss=f"{total / len(seen):.4f}")
    guesses = om.argmax(predict(weights, statistics, images[held_out], False), 1)
    accuracy = float(np.mean(guesses == labels[held_out]))
    print(f"held-out accuracy: {accuracy:.1%}")
    return accuracy


if __name__ == "__main__":
    main()
