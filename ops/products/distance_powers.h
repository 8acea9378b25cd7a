// Sums of powers of (x1 - x2) / distance, which make up the higher derivatives of a p-norm
// distance. Each difference is taken where it is used, so close points lose no accuracy and no
// array has an element for each pair and feature.
#pragma once

// |difference / distance| ** exponent, with the difference's sign if `odd`. A pole counts as 0.
static inline T ratio_power(T difference, T distance, double exponent, bool odd) {
  if (exponent == 0 && !odd) return 1;
  if (difference == 0) return 0;
  const T ratio = fabs(difference) / distance;
  const T size = exponent == 1          ? ratio
                 : exponent == 0        ? 1
                 : exponent == INFINITY ? fabs(difference) == distance
                                        : pow(ratio, (T)exponent);
  return odd && difference < 0 ? -size : size;
}
