// Evenly spaced quotients, computed in double.
#pragma once

// out[i] = (first + step i) / divisor, for i from `begin` up to `end`.
static inline void ramp(T *out, int64_t begin, int64_t end, double first, double step,
                        double divisor) {
  for (int64_t at = begin; at < end; at += INT32_MAX) { // only 32-bit integers convert in vectors
    const int32_t count = end - at < INT32_MAX ? end - at : INT32_MAX;
    const double base = first + step * at;
    for (int32_t i = 0; i < count; i++) // a float is too coarse to show the reciprocal's rounding
      out[at + i] =
          sizeof(T) == 4 ? (base + step * i) * (1 / divisor) : (base + step * i) / divisor;
  }
}
