// What kernels and drivers may ask of the runtime. Nothing here needs the GIL.
#pragma once

#include <pthread.h>

#include "opmill/abi.h"

// Work is divided into tasks of about this many cycles: long enough to hide claiming one, short
// enough to balance. The division never depends on the number of threads.
#define OM_GRAIN_CYCLES 8192
#define OM_MAX_TASKS 512

extern const om_runtime om_services;

void om_fail(om_call *call, om_error error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
static inline bool om_failed(const om_call *call) { return call->failure->error; }

// A call's failure, with what its own thread needs to notice a signal while it works.
typedef struct om_progress {
  om_failure failure;
  bool (*is_interrupted)(struct om_progress *); // NULL while the GIL is held
  pthread_t thread;
  int64_t next_look;
  bool watches; // for an overflow in any task
  _Atomic bool overflowed;
} om_progress;

enum { OM_INTERRUPTED = -1 }; // an error that Python has already raised

// As om_failed, but now and then lets Python handle signals.
bool om_should_stop(om_call *call);

// Runs a kernel that has no pattern, and then its wider form if it overflowed.
void om_run_whole(om_call *call, const om_kernel *kernel, const om_block *block);

void *om_scratch(om_call *call, int64_t count, int64_t size); // fails the call if it gives NULL
void om_release(om_call *call);
// For `opmill test`: unless `byte` is 0, scratch starts out full of it, and so do guards on both
// sides. A guard that has changed fails the call. No call may be running.
void om_poison_scratch(int byte);
char *om_staging(om_call *call); // the thread's arena, likewise

// Each task gets a call of its own, whose scratch is released after it.
void om_parallel(om_call *call, int64_t tasks, om_task *task, void *context);

// How many tasks to make of `units` equal pieces of work that take `cycles` in all.
int64_t om_task_count(int64_t units, double cycles);

// `from` broadcasts to `to`. Without a call, the copy stays on this thread.
// `whole_bytes` is the size of a result that `to` is a part of, or 0.
void om_copy_part(om_call *call, const om_tensor *to, const om_tensor *from, int64_t whole_bytes);
static inline void om_copy(om_call *call, const om_tensor *to, const om_tensor *from) {
  om_copy_part(call, to, from, 0);
}

// Elements from `begin` in row-major order. Reading gives the tensor's own memory if it can.
const void *om_read(const om_tensor *, int64_t begin, int64_t count, om_dtype, void *buffer);
void om_write(const om_tensor *, int64_t begin, int64_t count, om_dtype, const void *buffer);

// The same elements with as few axes as possible, the densest last.
om_tensor om_in_memory_order(const om_tensor *, int64_t storage[2 * OM_MAX_DIMS]);
