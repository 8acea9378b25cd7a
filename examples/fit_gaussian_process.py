"""Fits a Gaussian process's length scale, amplitude and noise by the gradient of its likelihood.

Run it with `python examples/fit_gaussian_process.py`.
"""

import numpy as np

import opmill as om

TRUE = {"length": 0.7, "amplitude": 1.5, "noise": 0.1}


def signal_covariance(logs, x, other):
    length, amplitude = om.exp(logs[0]), om.exp(logs[1])
    return amplitude**2 * om.exp(-0.5 * ((x[:, None] - other) / length) ** 2)


def factor(logs, x):
    """The Cholesky factor of the covariance of the observations."""
    noise = om.exp(2 * logs[2]) * np.eye(len(x))
    return om.linalg.cholesky(signal_covariance(logs, x, x) + noise)


def loss(logs, x, y):
    """The negative log marginal likelihood, less a constant."""
    lower = factor(logs, x)
    whitened = om.linalg.solve_triangular(lower, y[:, None], upper=False)
    return 0.5 * om.sum(whitened**2) + om.sum(om.log(om.diagonal(lower)))


def fit(x, y, steps=200, rate=0.1):
    """By Adam, on the logarithms of the hyperparameters, which keeps those positive."""
    logs, mean, square = np.zeros((3, 3))
    for step in range(1, steps + 1):
        slope = om.grad(loss)(logs, x, y)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        logs = logs - rate * mean / (1 - 0.9**step) / np.sqrt(square / (1 - 0.99**step) + 1e-12)
    return logs


def predict(logs, x, y, at):
    """The posterior mean."""
    weights = om.cholesky_solve(y[:, None], factor(logs, x))
    return signal_covariance(logs, at, x) @ weights[:, 0]


def observations(count=150):
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 20, count)
    return x, factor(np.log([*TRUE.values()]), x) @ rng.standard_normal(count)


def main():
    x, y = observations()
    logs = fit(x[:120], y[:120])
    for (name, true), found in zip(TRUE.items(), np.exp(logs), strict=True):
        print(f"{name:<10} {found:.3f}, and truly {true}")
    error = np.sqrt(np.mean((predict(logs, x[:120], y[:120], x[120:]) - y[120:]) ** 2))
    print(f"error on points that were held out: {error:.3f}")
    return logs, error


if __name__ == "__main__":
    main()
