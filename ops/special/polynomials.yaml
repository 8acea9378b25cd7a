# Orthogonal polynomials, computed in float64. A degree is rounded towards zero, and a negative one
# gives 0.

- define: _chebyshev(x, below, above, n)
  doc: |
    T_n(x) and U_(n-1)(x) at |x|, and the sign that T_n takes from x. `below` and `above` are x - 1
    and x + 1. The two are the parts of (x + sqrt(x * x - 1)) ** n, which is found by squaring.
  expression: |
    d = below * above
    left = trunc(n) if 0 < n < inf else 0
    t, u, base_t, base_u = 1, 0, abs(x), 1
    for _ in range(1024):
      half = floor(0.5 * left)
      t, u = (
        (t * base_t + mul_no_nan(d * base_u, u), t * base_u + mul_no_nan(base_t, u))
        if left > 2 * half else (t, u)
      )
      if half == 0:
        break
      base_t, base_u, left = base_t * base_t + d * base_u * base_u, 2 * base_t * base_u, half
      # Within [-1, 1] the base is on the unit circle, and roundings would move it ever further off.
      drift = 0.5 - 0.5 * (base_t * base_t - d * base_u * base_u) if d < 0 else 0
      base_t, base_u = base_t + mul_no_nan(base_t, drift), base_u + mul_no_nan(base_u, drift)
    t, u, -1 if x < 0 and trunc(n) != 2 * trunc(0.5 * n) else 1

- define: _of_degree(n, value, most=1.7976931348623157e308)
  expression: 0 if n <= -1 else value if n <= most else nan

- define: _chebyshev_t(x, below, above, n)
  expression: |
    t, _, sign = _chebyshev(x, below, above, n)
    _of_degree(n, sign * t)

- define: _chebyshev_sum(x, below, above, n, factor)
  doc: T_n(x) + factor * U_(n-1)(x), which is U_n, V_n or W_n for a factor of x, x - 1 or x + 1.
  expression: |
    t, u, sign = _chebyshev(x, below, above, n)
    _of_degree(n, sign * (t + mul_no_nan(-factor if x < 0 else factor, u)))

- define: _three_terms(n, first, a, b, c, d, divides, is_scaled)
  doc: |
    p_n, where p_0 = 1, p_1 = first, and p_(k+1) = (a + b k) p_k - (c + d k) p_(k-1), over k + 1 if
    it `divides`. If `is_scaled`, terms that grow large are multiplied by 2 ** -530.
  expression: |
    before, p, root = 1, first, 1
    for k in range(1, int64(n) if n <= 1000000 else 0):
      is_large = is_scaled and abs(p) > 3e141
      shrink = 2.8451311993408992e-160 if is_large else 1
      root = root * 5.928554968950589e+79 if is_large else root
      after = muladd(muladd(b, k, a), p * shrink, -(c + d * k) * (before * shrink))
      before, p = p * shrink, after / (k + 1) if divides else after
    mul_no_nan(root, mul_no_nan(root, p)) if is_scaled else p

- define: _recurrence(n, first, a, b, c, d, divides)
  doc: What overflows on the way is computed again with scaling, so that it has its value or its sign.
  expression: |
    plain = _three_terms(n, first, a, b, c, d, divides, false)
    p = plain if isfinite(plain) else _three_terms(n, first, a, b, c, d, divides, true)
    _of_degree(n, 1 if n < 1 else p, 1000000)

- define: _within_range(x, n)
  doc: Past this, every polynomial of degree 2 or more has overflowed.
  expression: x if n < 2 else max(min(x, 3e156), -3e156)

- define: _hermite(point, n, factor)
  expression: |
    x = factor * _within_range(point, n)
    _recurrence(n, x, x, 0, 0, factor, false)

- define: _gegenbauer_of(point, n, order)
  expression: |
    x = 2 * _within_range(point, n)
    _recurrence(n, order * x, order * x, x, 2 * order - 1, 1, true)

- define: _laguerre_of(point, n, alpha)
  expression: |
    first = 1 + alpha - _within_range(point, n)
    _recurrence(n, first, first, 2, alpha, 1, true)

- func: _gegenbauer(Tensor input, Tensor n, int lower, float order) -> Tensor
  doc: The Gegenbauer polynomial of degree n - lower. Its kind is closed under differentiation.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _gegenbauer_of(input, trunc(n) - lower, order)
  grad:
    input: grad * (2 * order) * _gegenbauer(input, n, lower + 1, order + 1)
    n: 0

- func: _laguerre(Tensor input, Tensor n, int alpha) -> Tensor
  doc: The generalised Laguerre polynomial of degree n - alpha, which is a derivative of L_n.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _laguerre_of(input, trunc(n) - alpha, alpha)
  grad:
    input: -grad * _laguerre(input, n, alpha + 1)
    n: 0
