# ---- Special functions

- import: ops/special/special.yaml

- func: float_power(Tensor input, Tensor exponent) -> Tensor
  doc: input to the power of exponent, computed in float64, or in complex128 if either is complex.
  shape: broadcast(input, exponent)
  scalar_check: scalar(input, exponent)
  empty: skip
  dtype: complex128 if is_complex(promote(input, exponent)) else float64 in float64 | complex128; input in all | complex; exponent in all | complex
  composite: pow(astype(input, T), astype(exponent, T))
  grad: auto

- func: frexp(Tensor input) -> (Tensor mantissa, Tensor exponent)
  doc: |
    A mantissa of magnitude in [0.5, 1) and an exponent, which `ldexp` joins. A zero, an infinity or
    a NaN is its own mantissa, with an exponent of 0.
  # The loop then stores its exponents as floats, and the driver converts them in vectors.
  shape: input.shape where whole = int32
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating -> T, whole
  pointwise: |
    is_tiny, is_huge = abs(input) < 1e-30, abs(input) > 1e30
    scaled = input * (2.0 ** 64 if is_tiny else 2.0 ** -64 if is_huge else 1)
    is_high = abs(mantissa(scaled)) >= 1
    power = exponent(scaled) + (-64.0 if is_tiny else 64.0 if is_huge else 0) + (1.0 if is_high else 0)
    mantissa(scaled) * (0.5 if is_high else 1), power if 0 < abs(input) < inf else 0
  grad:
    input: ldexp(grad_mantissa, -exponent)

- func: ldexp(Tensor input, Tensor other) -> Tensor
  doc: |
    input * 2 ** other, though the power may be out of range. A whole exponent rounds only a
    subnormal result.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating | complex
  pointwise: |
    most = 1022 if T == float64 or T == complex128 else 126
    power = max(min(real(other), 3 * most), -3 * most) if isfinite(real(other)) else real(other)
    last = max(min(power, most), -most)
    half = trunc(0.5 * max(min(power - last, 2 * most), -2 * most))
    turn = exp2(complex(last, imag(other))) if is_complex(T) else exp2(last)
    input * exp2(half) * exp2(power - last - half) * turn
  grad:
    input: ldexp(grad, conj(other))
    other: grad * conj(out) * 0.6931471805599453

- func: logaddexp2(Tensor input, Tensor other) -> Tensor
  doc: log2(2 ** input + 2 ** other), though the powers may be out of range.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: |
    gap = 0 if input == other else -abs(input - other)
    maximum(input, other) + log1p(exp2(gap)) * 1.4426950408889634
  grad:
    input: _logaddexp2_backward(grad, input, other)
    other: _logaddexp2_backward(grad, other, input)

- func: entr(Tensor input) -> Tensor
  doc: -input * log(input), which is 0 at 0 and -inf below.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: 0 if input == 0 else -inf if input < 0 else -input * log(input)
  grad:
    input: grad * (-1 - log(input))

- func: xlog1py(Tensor input, Tensor other) -> Tensor
  doc: input * log1p(other), but 0 where input is 0 and other is not NaN.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: 0 if input == 0 and (other <= -1 or other == inf) else input * log1p(other) + 0.0
  grad: auto

# The normal distribution

- func: erfcx(Tensor input) -> Tensor
  doc: exp(input ** 2) * erfc(input), which neither underflows nor cancels for a large input.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: erfcx(input)
  grad: auto

- func: ndtr(Tensor input) -> Tensor
  doc: |
    The standard normal distribution function. It keeps its relative accuracy down the lower tail.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: normal_cdf(input)
  grad: auto

- func: log_ndtr(Tensor input) -> Tensor
  doc: The logarithm of `ndtr`, with relative accuracy in both tails.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    (log1p(-normal_cdf(-input)) if input > 0
     else log(0.5 * erfcx(0.7071067811865476 * abs(input))) - 0.5 * input * input)
  grad:
    input: _log_ndtr_backward(grad, input)

- func: ndtri(Tensor input) -> Tensor
  doc: The number whose `ndtr` is each element. It is NaN outside [0, 1].
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: ndtri(input)
  grad: auto

# The gamma function's kin

- func: igamma(Tensor input, Tensor other) -> Tensor
  doc: |
    The regularised lower incomplete gamma function: the distribution function at other of a gamma
    variable of shape input. It has a gradient for other alone.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: float64 -> to_float(input, other); input in bool | numeric as T; other in bool | numeric as T
  pointwise: _incomplete_gamma(input, other, false)
  grad:
    other: grad * _gamma_density(input, other)

- func: igammac(Tensor input, Tensor other) -> Tensor
  doc: |
    1 - igamma(input, other), with relative accuracy where that is small. It has a gradient for
    other alone.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: float64 -> to_float(input, other); input in bool | numeric as T; other in bool | numeric as T
  pointwise: _incomplete_gamma(input, other, true)
  grad:
    other: -grad * _gamma_density(input, other)

- func: mvlgamma(Tensor input, int p) -> Tensor
  doc: |
    The logarithm of the multivariate gamma function of dimension p, for an input above (p - 1) / 2.
  shape: input.shape
  require:
    - 1 <= p <= 1000000: the dimension must be from 1 to a million
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    total = p * (p - 1.0) * 0.28618247146235004
    for k in range(p):
      total = total + wide(lgamma(input - 0.5 * k))
    total
  grad:
    input: grad * sum(digamma(unsqueeze(astype(input, T), -1) - 0.5 * arange(p, dtype=T)), -1)

- func: polygamma(int n, Tensor input) -> Tensor
  doc: The nth derivative of digamma.
  shape: input.shape where is_digamma = n == 0, is_trigamma = n == 1
  require:
    - n >= 0: a derivative's order cannot be negative
  scalar_check: scalar(input)
  empty: skip
  dtype: float64 -> to_float(input); input in bool | numeric as T
  pointwise: |
    (digamma(input) if is_digamma else _trigamma(input) if is_trigamma
     else _polygamma(n, input))
  grad:
    input: grad * polygamma(n + 1, input)

- func: zeta(Tensor input, Tensor other) -> Tensor
  doc: |
    Hurwitz's zeta function: the sum of (other + k) ** -input over k from 0. It is NaN for an input
    below 1, and for a negative other unless input is whole. It has a gradient for other alone.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: float64 -> to_float(input, other); input in bool | numeric as T; other in bool | numeric as T
  pointwise: _hurwitz_zeta(input, other, 1)
  grad:
    other: -grad * input * zeta(input + 1, other)

# Bessel and Airy functions

- func: i0(Tensor input) -> Tensor
  doc: The modified Bessel function of the first kind and order 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i0(input)
  grad: auto

- func: i0e(Tensor input) -> Tensor
  doc: exp(-abs(input)) * i0(input), which does not overflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i0e(input)
  grad: auto

- func: i1(Tensor input) -> Tensor
  doc: The modified Bessel function of the first kind and order 1.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i1(input)
  grad: auto

- func: i1e(Tensor input) -> Tensor
  doc: exp(-abs(input)) * i1(input), which does not overflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i1e(input)
  grad: auto

- func: modified_bessel_k0(Tensor input) -> Tensor
  doc: The modified Bessel function of the second kind and order 0. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: modified_bessel_k0(input)
  grad: auto

- func: scaled_modified_bessel_k0(Tensor input) -> Tensor
  doc: exp(input) * modified_bessel_k0(input), which does not underflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: scaled_modified_bessel_k0(input)
  grad: auto

- func: modified_bessel_k1(Tensor input) -> Tensor
  doc: The modified Bessel function of the second kind and order 1. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: modified_bessel_k1(input)
  grad: auto

- func: scaled_modified_bessel_k1(Tensor input) -> Tensor
  doc: exp(input) * modified_bessel_k1(input), which does not underflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: scaled_modified_bessel_k1(input)
  grad: auto

- func: bessel_j0(Tensor input) -> Tensor
  doc: The Bessel function of the first kind and order 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_j0(input)
  grad: auto

- func: bessel_j1(Tensor input) -> Tensor
  doc: The Bessel function of the first kind and order 1.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_j1(input)
  grad: auto

- func: bessel_y0(Tensor input) -> Tensor
  doc: The Bessel function of the second kind and order 0. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_y0(input)
  grad: auto

- func: bessel_y1(Tensor input) -> Tensor
  doc: The Bessel function of the second kind and order 1. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_y1(input)
  grad: auto

- func: spherical_bessel_j0(Tensor input) -> Tensor
  doc: sin(input) / input, and 1 at 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    x = wide(input)
    z = x * x  # the quotient's derivatives cancel near 0
    tail = 1 / 362880 - z * (1 / 39916800 - z * (1 / 6227020800 - z / 1307674368000))
    series = 1 - z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * tail)))
    series if z < 0.25 else 0 if isinf(x) else sin(x) / x
  grad: auto

- func: airy_ai(Tensor input) -> Tensor
  doc: The Airy function Ai.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: airy_ai(input)
  grad: auto

- func: airy_ai_prime(Tensor input) -> Tensor
  doc: The derivative of `airy_ai`.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: airy_ai_prime(input)
  grad: auto

# Orthogonal polynomials

- func: chebyshev_polynomial_t(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the first kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_t(input, input - 1, input + 1, n)
  grad:
    input: grad * trunc(astype(n, grad.dtype)) * _gegenbauer(input, n, 1, 1)
    n: 0

- func: chebyshev_polynomial_u(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the second kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(input, input - 1, input + 1, n, input)
  grad:
    input: grad * 2 * _gegenbauer(input, n, 1, 2)
    n: 0

- func: chebyshev_polynomial_v(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the third kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(input, input - 1, input + 1, n, input - 1)
  grad:
    input: grad * 2 * (_gegenbauer(input, n, 1, 2) - _gegenbauer(input, n, 2, 2))
    n: 0

- func: chebyshev_polynomial_w(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the fourth kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(input, input - 1, input + 1, n, input + 1)
  grad:
    input: grad * 2 * (_gegenbauer(input, n, 1, 2) + _gegenbauer(input, n, 2, 2))
    n: 0

- func: shifted_chebyshev_polynomial_t(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the first kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_t(2 * input - 1, 2 * input - 2, 2 * input, n)
  grad:
    input: grad * 2 * trunc(astype(n, grad.dtype)) * _gegenbauer(2 * input - 1, n, 1, 1)
    n: 0

- func: shifted_chebyshev_polynomial_u(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the second kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(2 * input - 1, 2 * input - 2, 2 * input, n, 2 * input - 1)
  grad:
    input: grad * 4 * _gegenbauer(2 * input - 1, n, 1, 2)
    n: 0

- func: shifted_chebyshev_polynomial_v(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the third kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(2 * input - 1, 2 * input - 2, 2 * input, n, 2 * input - 2)
  grad:
    input: grad * 4 * (_gegenbauer(2 * input - 1, n, 1, 2) - _gegenbauer(2 * input - 1, n, 2, 2))
    n: 0

- func: shifted_chebyshev_polynomial_w(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the fourth kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(2 * input - 1, 2 * input - 2, 2 * input, n, 2 * input)
  grad:
    input: grad * 4 * (_gegenbauer(2 * input - 1, n, 1, 2) + _gegenbauer(2 * input - 1, n, 2, 2))
    n: 0

- func: hermite_polynomial_h(Tensor input, Tensor n) -> Tensor
  doc: |
    The physicists' Hermite polynomial of degree n. n is rounded towards zero. A negative n gives 0,
    and one above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _hermite(input, n, 2)
  grad:
    input: |
      degree = trunc(astype(n, grad.dtype))
      grad * 2 * degree * hermite_polynomial_h(input, degree - 1)
    n: 0

- func: hermite_polynomial_he(Tensor input, Tensor n) -> Tensor
  doc: |
    The probabilists' Hermite polynomial of degree n. n is rounded towards zero. A negative n gives
    0, and one above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _hermite(input, n, 1)
  grad:
    input: |
      degree = trunc(astype(n, grad.dtype))
      grad * degree * hermite_polynomial_he(input, degree - 1)
    n: 0

- func: laguerre_polynomial_l(Tensor input, Tensor n) -> Tensor
  doc: |
    The Laguerre polynomial of degree n. n is rounded towards zero. A negative n gives 0, and one
    above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _laguerre_of(input, n, 0)
  grad:
    input: -grad * _laguerre(input, n, 1)
    n: 0

- func: legendre_polynomial_p(Tensor input, Tensor n) -> Tensor
  doc: |
    The Legendre polynomial of degree n. n is rounded towards zero. A negative n gives 0, and one
    above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _gegenbauer_of(input, n, 0.5)
  grad:
    input: grad * _gegenbauer(input, n, 1, 1.5)
    n: 0

- alias:
    - special::airy_ai, special::airy_ai_prime, special::bessel_j0, special::bessel_j1
    - special::bessel_y0, special::bessel_y1, special::chebyshev_polynomial_t
    - special::chebyshev_polynomial_u, special::chebyshev_polynomial_v
    - special::chebyshev_polynomial_w, special::digamma, special::entr, special::erf, special::erfc
    - special::erfcx, special::erfinv, special::exp2, special::expm1, special::hermite_polynomial_h
    - special::hermite_polynomial_he, special::i0, special::i0e, special::i1, special::i1e
    - special::laguerre_polynomial_l, special::legendre_polynomial_p, special::log1p
    - special::log_ndtr, special::log_softmax, special::logit, special::logsumexp
    - special::modified_bessel_k0, special::modified_bessel_k1, special::ndtr, special::ndtri
    - special::polygamma, special::round, special::scaled_modified_bessel_k0
    - special::scaled_modified_bessel_k1, special::shifted_chebyshev_polynomial_t
    - special::shifted_chebyshev_polynomial_u, special::shifted_chebyshev_polynomial_v
    - special::shifted_chebyshev_polynomial_w, special::sinc, special::softmax
    - special::spherical_bessel_j0, special::xlog1py, special::xlogy, special::zeta
    - special::gammainc = igamma, gammainc = igamma
    - special::gammaincc = igammac, gammaincc = igammac
    - special::gammaln = lgamma, gammaln = lgamma
    - special::modified_bessel_i0 = i0, modified_bessel_i0 = i0
    - special::modified_bessel_i1 = i1, modified_bessel_i1 = i1
    - special::multigammaln = mvlgamma, multigammaln = mvlgamma
    - special::psi = digamma, psi = digamma
    - expit = sigmoid
