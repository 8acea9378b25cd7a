// What a `kernel` body may use. The compiler's command line says what T is.
// Everything here works on `call`, which a function in an included header must be handed.
#pragma once

#include <math.h>
#include <string.h>

#include "opmill/abi.h"
#include "opmill/scalar.h"
#include "opmill/sizes.h"

// What a `moves` kernel sees a complex128 as, which is no more aligned than a double.
typedef unsigned __int128 om_uint128 __attribute__((aligned(8)));

typedef OM_TYPE T; // OM_T is its om_dtype
typedef OM_WIDE A;
typedef __typeof__(__real__(T) 0) om_part; // of a complex T, and T itself for any other
enum {
  OM_IS_FLOATING = _Generic((A)0, double: 1, long double: 1, default: 0),
  OM_IS_COMPLEX = sizeof(om_part) < sizeof(T),
};

// A `Scalar` argument as an A.
#define OM_SCALAR(value)                                                                           \
  (OM_IS_COMPLEX    ? (A)__builtin_complex((value).f, (value).imag)                                \
   : OM_IS_FLOATING ? (A)(value).f                                                                 \
                    : (A)om_whole(&(value)))

// Raises a Python error, with a printf message, once the kernel ends. `fail` also returns.
#define om_raise(error, ...) call->runtime->report(call, OM_##error, __VA_ARGS__)
#define fail(error, ...) return om_raise(error, __VA_ARGS__)

// Room for `count` items until the kernel returns. Raises MemoryError and returns if there is none.
#define scratch(type, count)                                                                       \
  ({                                                                                               \
    type *om_room = call->runtime->scratch(call, count, sizeof(type));                             \
    if (!om_room) return;                                                                          \
    om_room;                                                                                       \
  })

// The maths function `name` for the type of `like`.
#define OM_GENERIC(name, like) _Generic((like), float: om_##name##_f32, default: om_##name##_f64)
#define OM_GENERIC_WIDE(name, like)                                                                \
  _Generic((like), float: om_##name##_f32, long double: om_##name##_f80, default: om_##name##_f64)

// An accessor's index. A checked build raises for one out of range, and goes on at the start.
static inline int64_t om_index(om_call *call, const char *tensor, int axis, int64_t index,
                               int64_t size) {
#ifdef OM_CHECKED
  if (index >= 0 && index < size) return index;
  om_raise(BoundsError, "the kernel used index %lld on axis %d of %s, of size %lld",
           (long long)index, axis, tensor, (long long)size);
  return 0;
#else
  (void)call, (void)tensor, (void)axis, (void)size;
  return index;
#endif
}

static inline bool om_has_failed(const om_call *call) { return call->failure->error; }

// Runs task(call, context, 0..tasks-1) on the pool. Choose `tasks` from sizes alone, so that
// results do not depend on the number of threads.
static inline void om_parallel(om_call *call, int64_t tasks, om_task *task, void *context) {
  call->runtime->parallel(call, tasks, task, context);
}

// How many tasks to make of `units` equal pieces of work that take `cycles` in all.
static inline int64_t om_task_count(const om_call *call, int64_t units, double cycles) {
  return call->runtime->task_count(units, cycles);
}

// Converts and broadcasts `from` into `to`.
static inline void om_copy(om_call *call, const om_tensor *to, const om_tensor *from) {
  call->runtime->copy(call, to, from, 0);
}

// The same into a part of a result of `whole_bytes`, which the kernel will not read again. A large
// result is then written past the cache, however small its parts are.
static inline void om_copy_part(om_call *call, const om_tensor *to, const om_tensor *from,
                                int64_t whole_bytes) {
  call->runtime->copy(call, to, from, whole_bytes);
}

// `count` elements from `begin` in row-major order, as `type`: in place if they can be, else in
// `buffer`.
static inline const void *om_read(const om_call *call, const om_tensor *tensor, int64_t begin,
                                  int64_t count, om_dtype type, void *buffer) {
  return call->runtime->read(tensor, begin, count, type, buffer);
}

static inline void om_write(const om_call *call, const om_tensor *tensor, int64_t begin,
                            int64_t count, om_dtype type, const void *buffer) {
  call->runtime->write(tensor, begin, count, type, buffer);
}

// The same elements, arranged so that row-major order is their order in memory.
static inline om_tensor om_in_memory_order(const om_call *call, const om_tensor *tensor,
                                           int64_t storage[2 * OM_MAX_DIMS]) {
  return call->runtime->in_memory_order(tensor, storage);
}

static inline int64_t om_size(const om_tensor *tensor) {
  int64_t size = 1;
  for (int d = 0; d < tensor->ndim; d++) size *= tensor->shape[d];
  return size;
}
