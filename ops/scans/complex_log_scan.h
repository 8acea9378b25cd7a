// Logarithms of running sums of complex exponentials. As in `logaddexp`, each step keeps the branch
// of whichever of its two terms has the larger real part.
#pragma once

static inline A log_add_exp(A a, A b) {
  if (isnan(__real__ a) || isnan(__imag__ a) || isnan(__real__ b) || isnan(__imag__ b))
    return __builtin_complex((double)NAN, (double)NAN);
  const A high = __real__ b > __real__ a ? b : a, low = __real__ b > __real__ a ? a : b;
  if (isinf(__real__ low) && __real__ low == __real__ high)
    return __real__ low < 0 ? low : __builtin_clog(__builtin_cexp(low) + __builtin_cexp(high));
  const A ratio = __builtin_cexp(low - high);
  const double x = __real__ ratio, y = __imag__ ratio;
  const double size = x > -0.5 ? log1p(x * (2 + x) + y * y) / 2 : log(hypot(1 + x, y));
  return high + __builtin_complex(size, atan2(y, 1 + x));
}

static inline void logcumsumexp(const T *x, T *out, int64_t n) {
  A total = out[0] = x[0];
  for (int64_t i = 1; i < n; i++) out[i] = total = log_add_exp(total, x[i]);
}
