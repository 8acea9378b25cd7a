import fit_gaussian_process as example
import numpy as np

import opmill as om


def test_the_hyperparameters_are_found():
    logs, error = example.main()
    np.testing.assert_allclose(np.exp(logs), [*example.TRUE.values()], rtol=0.25)
    assert error < 2 * example.TRUE["noise"]


def test_the_gradient_is_that_of_the_closed_form():
    (x, y), logs = example.observations(40), np.array([-0.2, 0.3, -1.0])
    squares = np.subtract.outer(x, x) ** 2 / np.exp(2 * logs[0])
    signal, noise = np.exp(2 * logs[1] - squares / 2), np.exp(2 * logs[2]) * np.eye(40)
    inverse = np.linalg.inv(signal + noise)
    weights = inverse - np.outer(inverse @ y, inverse @ y)
    want = [np.sum(weights * slope) / 2 for slope in (signal * squares, 2 * signal, 2 * noise)]
    np.testing.assert_allclose(om.grad(example.loss)(logs, x, y), want, rtol=1e-9)
