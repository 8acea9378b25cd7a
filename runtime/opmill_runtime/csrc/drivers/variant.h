// Which of a pointwise kernel's loops a call runs.
#pragma once

#include <string.h>

#include "drivers.h"

typedef struct {
  void (*map)(om_call *, const om_tile *);
  uint8_t types[OM_MAX_OPERANDS]; // that it takes its operands in
} om_variant;

static inline om_variant om_plain_variant(const om_kernel *kernel) {
  om_variant plain = {kernel->map, {0}};
  memcpy(plain.types, kernel->types, sizeof plain.types);
  return plain;
}

// `constant` has a bit for each input that is one value along a run. The float16 loop reads those
// as float32.
static inline om_variant om_choose_variant(const om_geometry *geometry, const om_kernel *kernel,
                                           unsigned constant) {
  const om_variant plain = om_plain_variant(kernel);
  if (geometry->element != OM_FLOAT16 || !kernel->map_halves) return plain;
  om_variant halves = plain;
  halves.map = kernel->map_halves;
  for (int k = 0; k < geometry->operands; k++) {
    if (plain.types[k] != OM_FLOAT32 || constant >> k & 1) continue;
    if ((geometry->formats[k] & OM_DTYPE_MASK) != OM_FLOAT16) return plain;
    halves.types[k] = OM_FLOAT16;
  }
  return halves;
}

// A bit for each input that does not move along the first `ndim` axes.
static inline unsigned om_constant_inputs(const om_geometry *geometry, int ndim) {
  unsigned constant = (1u << geometry->inputs) - 1;
  for (int d = 0; d < ndim; d++)
    for (int k = 0; k < geometry->inputs; k++)
      constant &= ~((unsigned)!!geometry->loop.axis[d].stride[k] << k);
  return constant;
}
