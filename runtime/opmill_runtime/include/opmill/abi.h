// What the runtime and a compiled op library know of each other.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "opmill/tables.h"

#define OM_POINTWISE_LANES 32 // more iterations than a compiler unrolls before it vectorises
#define OM_FOLD_DEPTH 16      // elements that one lane folds in its own precision before widening

// A dtype and how it is stored. Code reads memory in place only if the format is a plain dtype.
typedef int om_format;
enum {
  OM_DTYPE_MASK = 2 * OM_MAX_DTYPES - 1,
  OM_SWAPPED = 2 * OM_MAX_DTYPES,
  OM_UNALIGNED = 4 * OM_MAX_DTYPES,
};

static inline int64_t om_itemsize(om_format format) {
#define OM_ITEMSIZE_ROW(NAME, itemsize) [OM_##NAME] = itemsize,
  static const uint8_t sizes[OM_DTYPE_MASK + 1] = {OM_EACH_DTYPE(OM_ITEMSIZE_ROW)[OM_TRUTH] = 1};
#undef OM_ITEMSIZE_ROW
  return sizes[format & OM_DTYPE_MASK];
}

#define OM_DTYPE_BIT(NAME, type) | 1ull << OM_##NAME
static inline bool om_is_integer(om_format format) {
  return (0ull OM_EACH_INTEGER(OM_DTYPE_BIT)) >> (format & OM_DTYPE_MASK) & 1;
}

static inline bool om_is_unsigned(om_format format) {
  return om_is_integer(format) && (format & OM_DTYPE_MASK) <= OM_UINT64;
}

static inline bool om_is_complex(om_format format) {
  return (0ull OM_EACH_COMPLEX(OM_DTYPE_BIT)) >> (format & OM_DTYPE_MASK) & 1;
}

// Of the real and the imaginary part of a complex format. Any other format is its own.
static inline om_format om_part_format(om_format format) {
  return om_is_complex(format) ? format - OM_COMPLEX64 + OM_FLOAT32 : format;
}

// A non-tensor argument, an axis size or a `where` value.
typedef struct {
  int64_t i; // or the length of `items`. From 2^63 up it wraps: see om_whole.
  double f, imag;
  const int64_t *items;
  bool given, is_float; // a complex number counts as a float
} om_scalar;

// A scalar as an integer, which may be anything that int64 or uint64 holds.
static inline __int128 om_whole(const om_scalar *scalar) {
  return scalar->f > 0 ? (__int128)(uint64_t)scalar->i : scalar->i;
}

typedef struct {
  char *data;
  om_format format;
  int ndim;
  const int64_t *shape, *strides; // strides in bytes
} om_tensor;

typedef struct {
  const om_tensor *items;
  int64_t count;
} om_tensors;

typedef struct om_call om_call;
typedef void om_task(om_call *call, void *context, int64_t index);

typedef struct {
  void (*report)(om_call *, om_error, const char *format, ...)
      __attribute__((format(printf, 3, 4)));
  void *(*scratch)(om_call *, int64_t count, int64_t size);
  void (*release)(om_call *);
  void (*parallel)(om_call *, int64_t tasks, om_task *, void *context);
  int64_t (*task_count)(int64_t units, double cycles);
  void (*copy)(om_call *, const om_tensor *to, const om_tensor *from, int64_t whole_bytes);
  const void *(*read)(const om_tensor *, int64_t begin, int64_t count, om_dtype, void *buffer);
  void (*write)(const om_tensor *, int64_t begin, int64_t count, om_dtype, const void *buffer);
  om_tensor (*in_memory_order)(const om_tensor *, int64_t storage[2 * OM_MAX_DIMS]);
} om_runtime;

typedef struct {
  _Atomic int error;
  char message[240];
} om_failure;

// One thread's part in one call.
struct om_call {
  const om_runtime *runtime;
  om_scalar *scalars;
  om_failure *failure;
  void *scratch; // what `release` frees
  void *state;   // for a kernel's `count` to leave to its `code`
};

// `rows` runs of `n` contiguous elements, n >= lanes. An operand whose mask is 0 is constant along
// a run, and holds `lanes` copies of its value.
typedef struct {
  int64_t rows, n;
  char *data[OM_MAX_OPERANDS];
  int64_t pitch[OM_MAX_OPERANDS]; // bytes between runs
  int64_t mask[OM_MAX_OPERANDS];
  int64_t position, position_step; // among the reduced elements, along the folded direction
} om_tile;

// The accumulators of a run of outputs: one array each, `pitch` bytes apart.
typedef struct {
  char *data;
  int64_t pitch;
  int64_t first; // the run's place in those arrays
} om_states;

// `count` items of a pattern's batch, `step` bytes apart.
typedef struct {
  int64_t count;
  int64_t begin, end; // of the split axis
  char *data[OM_MAX_OPERANDS];
  int64_t step[OM_MAX_OPERANDS];
  const int64_t *sizes[OM_MAX_OPERANDS];   // of the pattern's axes
  const int64_t *strides[OM_MAX_OPERANDS]; // likewise, in elements
  const om_tensors *tensors;               // in place of the above, for an op with no pattern
} om_block;

// One op for one compute type. Its operands are the tensor parameters, then the results.
typedef struct om_kernel {
  uint8_t types[OM_MAX_OPERANDS];
  int lanes;
  int cost;      // cycles for eight elements, roughly
  bool fallible; // may stop part way, so never writes to a caller's `out`
  // Runs instead for what overflows or underflows in this one. It has no more lanes, and under a
  // pattern it has the same types.
  const struct om_kernel *wider;

  void (*map)(om_call *, const om_tile *);
  void (*map_halves)(om_call *, const om_tile *); // if given: runs of float32 are of float16
  unsigned unread;                                // a bit for each input that `map` ignores

  int accumulators, accumulator_size;
  int depth; // the most rows for `fold_columns`, and at least OM_FOLD_DEPTH
  bool positional;
  void (*fold_rows)(om_call *, om_states, const om_tile *, int64_t seen);
  void (*fold_columns)(om_call *, om_states, const om_tile *);
  void (*merge)(om_call *, om_states a, om_states b, int64_t n, int64_t count_a, int64_t count_b);
  void (*finish)(om_call *, om_states, int64_t n, int64_t count, char *const *results);

  unsigned strided; // a bit for each operand
  void (*count)(om_call *, const om_block *);
  void (*run)(om_call *, const om_block *);
} om_kernel;
