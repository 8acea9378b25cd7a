// The least overlap of windows that an inverse short-time transform divides by is PyTorch's, 1e-11.
#pragma once

static inline bool is_uncovered(T envelope) {
  return __real__ envelope * __real__ envelope + __imag__ envelope * __imag__ envelope < 1e-22f;
}
