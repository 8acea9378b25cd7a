"""Per-sample gradients of a small network, clipped one by one as in private training.

Run it with `python examples/per_sample_gradients.py`.
"""

import numpy as np

import opmill as om

CLIP, RATE, STEPS = 1.0, 0.5, 60


def bars(rng, count):
    """Noisy 8 by 8 images, each with a horizontal bar (class 0) or a vertical one (class 1)."""
    images = rng.normal(0, 0.3, (count, 1, 8, 8)).astype(np.float32)
    labels = rng.integers(0, 2, count)
    images[np.arange(count), 0, rng.integers(0, 8, count)] += 1
    images[labels == 1] = images[labels == 1].swapaxes(2, 3)
    return images, labels


def scores(parameters, image):
    """Written for one image, with no batch axis."""
    features = om.relu(om.conv2d(image, parameters["filters"], padding=1))
    return om.linear(om.max_pool2d(features, 4).reshape(-1), parameters["weight"])


def loss(parameters, image, label):
    return om.cross_entropy(scores(parameters, image), label)


def main():
    rng = np.random.default_rng(0)
    shapes = {"filters": (4, 1, 3, 3), "weight": (2, 16)}
    parameters = {name: rng.normal(0, 0.3, s).astype(np.float32) for name, s in shapes.items()}
    per_sample = om.vmap(om.grad(loss), in_dims=(None, 0, 0))

    for _ in range(STEPS):
        gradients = per_sample(parameters, *bars(rng, 64))  # each has a first axis of 64
        norms = np.sqrt(sum((g**2).reshape(64, -1).sum(1) for g in gradients.values()))
        scales = CLIP / np.maximum(norms, CLIP)
        for name, gradient in gradients.items():
            parameters[name] -= RATE * np.tensordot(scales, gradient, 1) / 64

    images, labels = bars(rng, 500)
    guesses = om.vmap(scores, in_dims=(None, 0))(parameters, images).argmax(1)
    print(f"accuracy {np.mean(guesses == labels):.2f}")


if __name__ == "__main__":
    main()
