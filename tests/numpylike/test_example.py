import fit_ode
import numpy as np
import pytest
from scipy import optimize

import opmill as om


def test_the_rates_of_an_ode_are_fitted():
    fit = fit_ode.main()
    assert fit.success
    np.testing.assert_allclose(fit.x, fit_ode.TRUE_RATES, atol=0.02)


def test_the_optimiser_is_handed_the_function_itself():
    rates, counts = np.array([1.0, 0.5, 0.5, 1.0]), fit_ode.trajectory(fit_ode.TRUE_RATES)
    value, gradient = om.value_and_grad(fit_ode.loss)(rates, counts)
    assert value == pytest.approx(fit_ode.loss(rates, counts), 1e-13)
    np.testing.assert_allclose(
        gradient, optimize.approx_fprime(rates, fit_ode.loss, 1e-8, counts), 1e-5
    )
