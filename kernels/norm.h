// The three per-channel terms with which `_rescale` normalises in two multiply-adds.
//
// The centre is the mean rounded to T, so that subtracting it is exact for elements near it; what
// the rounding lost goes into the shift. The result is within 2 ULP of its largest term.
#pragma once

static inline void set_terms(A mean, A spread, A weight, A bias, T *centre, T *scale, T *shift) {
  const A factor = weight / spread;
  const T rounded = mean;
  *centre = rounded / 2;
  *scale = 2 * factor;
  *shift = rounded == mean ? bias : bias - (mean - rounded) * factor;
}
