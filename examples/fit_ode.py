"""Fits the four rates of a predator-prey model to noisy counts, with exact gradients.

The model and its integrator are plain NumPy, and know nothing of opmill.
"""

from typing import Any

import numpy as np
from scipy.optimize import minimize

import opmill as om

TIMES = np.linspace(0, 8, 41)
START = np.array([2.0, 1.0])
TRUE_RATES = np.array([1.1, 0.6, 0.4, 0.9])


def lotka_volterra(state: Any, rates: Any) -> Any:
    prey, predators = state
    birth, predation, growth, death = rates
    return np.array([prey * (birth - predation * predators), predators * (growth * prey - death)])


def trajectory(rates: Any) -> Any:
    """The state at each time, by the classical Runge-Kutta method."""
    states = [START]
    for h in np.diff(TIMES):
        y = states[-1]
        k1 = lotka_volterra(y, rates)
        k2 = lotka_volterra(y + h / 2 * k1, rates)
        k3 = lotka_volterra(y + h / 2 * k2, rates)
        k4 = lotka_volterra(y + h * k3, rates)
        states.append(y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4))
    return np.stack(states)


def loss(rates: Any, counts: Any) -> Any:
    return np.mean((trajectory(rates) - counts) ** 2)


def main() -> Any:
    counts = trajectory(TRUE_RATES) + np.random.default_rng(0).normal(0, 0.03, (len(TIMES), 2))
    guess = np.array([1.0, 0.5, 0.5, 1.0])
    fit = minimize(om.value_and_grad(loss), guess, args=(counts,), jac=True, bounds=[(0, 3)] * 4)
    print(f"true rates {TRUE_RATES}, fitted {fit.x.round(3)} in {fit.nfev} evaluations")
    return fit


if __name__ == "__main__":
    main()
