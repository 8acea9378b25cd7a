# Generated from native_functions.yaml by templates/init.py.j2. Do not edit.
"""Checked, vectorised, threaded ops on NumPy arrays: the namespace `special`."""

from ._ops import (
    airy_ai, airy_ai_prime, bessel_j0, bessel_j1, bessel_y0, bessel_y1, chebyshev_polynomial_t,
    chebyshev_polynomial_u, chebyshev_polynomial_v, chebyshev_polynomial_w, digamma, entr, erf,
    erfc, erfcx, erfinv, exp2, sigmoid as expit, expm1, igamma as gammainc, igammac as gammaincc,
    lgamma as gammaln, hermite_polynomial_h, hermite_polynomial_he, i0, i0e, i1, i1e,
    laguerre_polynomial_l, legendre_polynomial_p, log1p, log_ndtr, log_softmax, logit, logsumexp,
    i0 as modified_bessel_i0, i1 as modified_bessel_i1, modified_bessel_k0, modified_bessel_k1,
    mvlgamma as multigammaln, ndtr, ndtri, polygamma, digamma as psi, round,
    scaled_modified_bessel_k0, scaled_modified_bessel_k1, shifted_chebyshev_polynomial_t,
    shifted_chebyshev_polynomial_u, shifted_chebyshev_polynomial_v, shifted_chebyshev_polynomial_w,
    sinc, softmax, spherical_bessel_j0, xlog1py, xlogy, zeta
)

__all__ = [
    'airy_ai', 'airy_ai_prime', 'bessel_j0', 'bessel_j1', 'bessel_y0', 'bessel_y1',
    'chebyshev_polynomial_t', 'chebyshev_polynomial_u', 'chebyshev_polynomial_v',
    'chebyshev_polynomial_w', 'digamma', 'entr', 'erf', 'erfc', 'erfcx', 'erfinv', 'exp2', 'expit',
    'expm1', 'gammainc', 'gammaincc', 'gammaln', 'hermite_polynomial_h', 'hermite_polynomial_he',
    'i0', 'i0e', 'i1', 'i1e', 'laguerre_polynomial_l', 'legendre_polynomial_p', 'log1p', 'log_ndtr',
    'log_softmax', 'logit', 'logsumexp', 'modified_bessel_i0', 'modified_bessel_i1',
    'modified_bessel_k0', 'modified_bessel_k1', 'multigammaln', 'ndtr', 'ndtri', 'polygamma', 'psi',
    'round', 'scaled_modified_bessel_k0', 'scaled_modified_bessel_k1',
    'shifted_chebyshev_polynomial_t', 'shifted_chebyshev_polynomial_u',
    'shifted_chebyshev_polynomial_v', 'shifted_chebyshev_polynomial_w', 'sinc', 'softmax',
    'spherical_bessel_j0', 'xlog1py', 'xlogy', 'zeta'
]
