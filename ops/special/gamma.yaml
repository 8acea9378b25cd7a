# The incomplete gamma functions, and Hurwitz's zeta function. All are computed in float64.

- import: temme.yaml

- define: _lgamma1p(a)
  doc: lgamma(1 + a) for 0 <= a <= 1. What the sum loses is put back through a rough digamma.
  expression: |
    rounded = 1 + a
    lgamma(rounded) + (a - (rounded - 1)) * (1.6449340668482264 * a / (1 + 0.645 * a) - 0.5772156649015329)

- define: _log_deficit(a, x)
  doc: mu - log1p(mu) for mu = x / a - 1, by the series of atanh where the two would cancel.
  expression: |
    mu = (x - a) / a
    s = mu / (2 + mu)
    z, tail = s * s, 0 * s
    for odd in range(35, 2, -4):
      tail = muladd(muladd(tail, z, 1 / (odd + 2)), z, 1 / odd)
    s * (mu - 2 * z * tail) if abs(s) < 1 / 3 else mu - log(x / a)

- define: _gamma_weight(a, x)
  doc: |
    x ** a * exp(-x) / gamma(a + 1) for positive and finite arguments: as written below a = 20, and
    by Stirling's series above. Also lgamma(1 + a) for a below 1, and the deficit.
  expression: |
    logarithm = _lgamma1p(a - floor(a))
    factorial = exp(logarithm)
    for k in range(19):
      factorial = factorial * (a - k) if a - k >= 1 else factorial
    bounded = min(x, 2000)
    half = exp(-0.5 * bounded)
    deficit = _log_deficit(a, x)
    u = 1 / (a * a)
    stirling = (1 / 12 - u * (1 / 360 - u * (1 / 1260 - u * (1 / 1680 - u / 1188)))) / a
    large = exp(-a * deficit - stirling) * 0.3989422804014327 / sqrt(a)
    (bounded ** min(a, 20) * half / factorial * half if a < 20 else large), logarithm, deficit

- define: _gamma_series(a, x, rounds)
  doc: The sum of x ** k / ((a + 1) ... (a + k)) from k = 0.
  expression: |
    term, total = 1, 0
    for k in range(1, rounds, 2):
      both = term * x / ((a + k) * (a + k + 1))
      term = both * x
      total = total + (both * (a + k + 1) + term)
      if term < 1e-17 * (1 + total):
        break
    1 + total

- define: _gamma_fraction(a, x, depth)
  doc: |
    Legendre's continued fraction for the upper function over x ** a * exp(-x). It is summed from its
    far end, where roundings fade, as a quotient of two terms that are scaled by x.
  expression: |
    inverse = 1 / x
    above, below = 0, 1
    for step in range(depth):
      k = depth - step
      above, below = k * ((a - k) * inverse) * below * inverse, (x - a + 2 * k + 1) * inverse * below + above
    below / ((x - a + 1) * below + x * above)

- define: _gamma_near_zero(a, x, logarithm, rounds)
  doc: The upper function for a < 1 and x < 1, where 1 less the lower one would cancel.
  expression: |
    term, total = 1, 0
    for k in range(1, rounds):
      term = term * x * (-1 / k)
      total = total + term / (a + k)
    less_one = expm1(a * log(x) - logarithm)
    -less_one - (1 + less_one) * a * total

- define: _incomplete_gamma(shape, point, is_upper)
  doc: |
    One of the two functions is computed, and the other, which is then not small, is 1 less that.
    Near a large a it is by Temme's uniform expansion, so no argument takes over about 120 rounds.
  expression: |
    is_regular = 0 < shape < inf and 0 < point < inf
    a, x = (shape, point) if is_regular else (1, 1)
    weight, logarithm, deficit = _gamma_weight(a, x)
    is_uniform = a >= 20 and deficit <= 0.5
    is_near_zero = is_upper and a < 1 and x < 1
    is_above = x >= a if is_uniform else is_near_zero or x >= max(a, 1 if is_upper else 8)
    temme = _temme_sum(copysign(sqrt(2 * deficit), x - a), 1 / a) * 0.3989422804014327 / sqrt(a)
    uniform = exp(-a * deficit) * (0.5 * erfcx(sqrt(a * deficit)) + (temme if is_above else -temme))
    depth = int64(8 + 100 / x + 2.5 * sqrt(min(a, 20)))
    direct = (
      uniform if is_uniform
      else _gamma_near_zero(a, x, logarithm, 20) if is_near_zero
      else weight * (a * _gamma_fraction(a, x, depth)) if is_above
      else weight * _gamma_series(a, x, 100)
    )
    is_undefined = not (shape >= 0 and point >= 0) or shape == point
    ((direct if is_above == is_upper else 1 - direct) if is_regular
     else nan if is_undefined else (shape > point) == is_upper)

- func: _gamma_density(Tensor a, Tensor x) -> Tensor
  doc: The derivative of `igamma` in its second argument.
  shape: broadcast(a, x)
  scalar_check: scalar(a, x)
  empty: skip
  dtype: float64 -> to_float(a, x); a in bool | numeric as T; x in bool | numeric as T
  pointwise: |
    is_regular = 0 < a < inf and 0 < x < inf
    weight, _, _ = _gamma_weight(a if is_regular else 1, x if is_regular else 1)
    at_zero = inf if a < 1 else a == 1
    # Of a tiny x, the weight may underflow where the density does not.
    tiny = exp((a - 1) * log(x) - lgamma(a))
    ((tiny if weight < 1e-290 and x < 1 else weight / x * a) if is_regular
     else nan if not (a >= 0 and x >= 0) or a == x else at_zero if x == 0 else 0)
  grad:
    a: grad * out * (log(x) - digamma(a))
    x: grad * out * ((a - 1) / x - 1)

- define: _euler_maclaurin(s, a)
  doc: What the sum of (a + k) ** -s has beyond its integral, over its first term.
  expression: |
    u = 1 / a
    tail = -174611 / 802857662698291200000.0
    tail = 43867 / 5109094217170944000 + tail * ((s + 17) * u) * ((s + 18) * u)
    tail = -3617 / 10670622842880000 + tail * ((s + 15) * u) * ((s + 16) * u)
    tail = 1 / 74724249600 + tail * ((s + 13) * u) * ((s + 14) * u)
    tail = -691 / 1307674368000 + tail * ((s + 11) * u) * ((s + 12) * u)
    tail = 1 / 47900160 + tail * ((s + 9) * u) * ((s + 10) * u)
    tail = -1 / 1209600 + tail * ((s + 7) * u) * ((s + 8) * u)
    tail = 1 / 30240 + tail * ((s + 5) * u) * ((s + 6) * u)
    tail = -1 / 720 + tail * ((s + 3) * u) * ((s + 4) * u)
    tail = 1 / 12 + tail * ((s + 1) * u) * ((s + 2) * u)
    0.5 + tail * s * u

- define: _zeta_sum(s, q, scale)
  doc: |
    The sum of ((q + k) / scale) ** -s, for s > 1 and q > 0. Terms are added until they no longer
    matter, or until ten terms of the Euler-Maclaurin formula give the rest.
  expression: |
    a, total, lost, term = q, 0, 0, 0
    for k in range(64):
      a = q + k
      # The power magnifies the rounding of that sum, and each addition's is kept too.
      term = (a / scale) ** -s
      term = term - term * (s * (min(q, k) - (a - max(q, k))) / a) if 0 < term < inf and k > 0 else term
      if not (a < 9 + 0.9 * s and inf > term > 1e-18 * total):
        break
      total, lost = total + term, lost + (term - ((total + term) - total))
    # For a huge a, the first term underflows long before the integral does.
    integral = term * a if term > 1e-290 else scale * (a / scale) ** (1 - s)
    rest = integral / (s - 1) + term * _euler_maclaurin(s, a)
    total + (lost + (term if a < 9 + 0.9 * s else rest))

- define: _hurwitz_zeta(s, q, scale)
  doc: |
    As `_zeta_sum`, and for a negative q and a whole s too. The terms below 0 are then the difference
    of two more sums, so the time does not grow with q.
  expression: |
    sign = 1 if s == 2 * floor(0.5 * s) else -1
    is_pole = q <= 0 and q == floor(q)
    is_regular = s > 1 and (q > 0 or (s == floor(s) and q < 0 and not is_pole))
    total = 0
    for piece in range(0 if not is_regular else 1 if q > 0 else 3):
      start = (q if q > 0 else q - floor(q)) if piece == 0 else ceil(q) - q if piece == 1 else 1 - q
      total = total + (1 if piece == 0 else sign if piece == 1 else -sign) * _zeta_sum(s, start, scale)
    total if is_regular else inf if s == 1 or (s > 1 and is_pole) else nan

- define: _trigamma(x)
  doc: For a positive x, all lanes take the same steps and none needs a power.
  expression: |
    u = 1 / (x + 10)
    total = u + u * u * _euler_maclaurin(2, x + 10)
    for k in range(8, -1, -2):
      total = total + (x + (k + 1)) ** -2 + 1 / (x + k) ** 2
    total if x > 0 else _hurwitz_zeta(2, x, 1)

- define: _polygamma(n, x)
  doc: |
    (-1) ** (n + 1) * n! * zeta(n + 1, x). Most of the factorial goes inside the powers, so that neither
    leaves the range by itself: exactly, as a power of 2, for as long as n! is finite.
  expression: |
    root = lgamma(n + 1.0) / (n + 1.0)
    scale = exp(root) if n > 170 else exp2(floor(1.4426950408889634 * root + 0.5))
    factor = 1 if n > 170 else 1 / scale
    for k in range(1, 1 if n > 170 else n + 1):
      factor = factor * (k / scale)
    (factor if n & 1 else -factor) * _hurwitz_zeta(n + 1.0, x, scale)
