#include "services.h"

#include <fenv.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "../memory/memory.h"
#include "float_env.h"
#include "pool.h"

#define LOOK_NANOSECONDS 50000000

void om_fail(om_call *call, om_error error, const char *format, ...) {
  int none = OM_NO_ERROR;
  if (!atomic_compare_exchange_strong(&call->failure->error, &none, error)) return;
  va_list values;
  va_start(values, format);
  vsnprintf(call->failure->message, sizeof call->failure->message, format, values);
  va_end(values);
}

bool om_should_stop(om_call *call) {
  om_progress *progress = (om_progress *)call->failure;
  if (om_failed(call)) return true;
  if (!progress->is_interrupted || !pthread_equal(progress->thread, pthread_self())) return false;
  int64_t now = om_nanoseconds();
  if (!progress->next_look) progress->next_look = now + LOOK_NANOSECONDS;
  if (now < progress->next_look) return false;
  progress->next_look = now + LOOK_NANOSECONDS;
  // A handler may run ops of its own, or anything else that changes the flags or the modes.
  char *arena = om_set_arena(NULL);
  fenv_t env;
  fegetenv(&env);
  bool is_interrupted = progress->is_interrupted(progress);
  fesetenv(&env);
  om_free(om_set_arena(arena));
  if (is_interrupted) progress->failure.error = OM_INTERRUPTED;
  return is_interrupted;
}

// What stands before scratch space. It keeps the space's alignment.
typedef struct preamble {
  struct preamble *next;
  int64_t guarded; // the space's bytes if it has guards, and otherwise -1
  unsigned char guard[48];
} preamble;

enum { GUARD_AFTER = 1024 };
static unsigned char poison;

void om_poison_scratch(int byte) { poison = (unsigned char)byte; }

void *om_scratch(om_call *call, int64_t count, int64_t size) {
  int64_t bytes;
  const size_t extra = sizeof(preamble) + (poison ? GUARD_AFTER : 0);
  bool fits = count >= 0 && !__builtin_mul_overflow(count, size, &bytes);
  preamble *block = fits ? om_allocate((size_t)bytes + extra) : NULL;
  if (!block) {
    om_fail(call, OM_MemoryError, "no memory for %lld elements of scratch space", (long long)count);
    return NULL;
  }
  if (poison) memset(block, poison, (size_t)bytes + extra);
  block->next = call->scratch, block->guarded = poison ? bytes : -1;
  call->scratch = block;
  return block + 1;
}

static void check_guard(om_call *call, const unsigned char *guard, size_t size, const char *side) {
  if (guard[0] != poison || memcmp(guard, guard + 1, size - 1))
    om_fail(call, OM_BoundsError, "the kernel wrote %s its scratch", side);
}

void om_release(om_call *call) {
  for (preamble *block; (block = call->scratch); om_free(block)) {
    call->scratch = block->next;
    if (block->guarded < 0) continue;
    check_guard(call, block->guard, sizeof block->guard, "before the start of");
    check_guard(call, (unsigned char *)(block + 1) + block->guarded, GUARD_AFTER,
                "past the end of");
  }
}

char *om_staging(om_call *call) {
  char *arena = om_arena();
  if (!arena) om_fail(call, OM_MemoryError, "no memory for staging space");
  return arena;
}

typedef struct {
  const om_call *call;
  om_task *task;
  void *context;
  bool looks; // for Ctrl-C, before every task: any of them may be the calling thread's only one
} job;

static void note_overflow(const om_call *call) {
  om_progress *progress = (om_progress *)call->failure;
  if (!progress->watches || !(om_range_flags() & FE_OVERFLOW)) return;
  progress->overflowed = true;
  om_watch_range();
}

static void run_task(void *context, int64_t index) {
  const job *job = context;
  om_call call = *job->call;
  if (job->looks ? om_should_stop(&call) : om_failed(&call)) return;
  call.scratch = NULL;
  if (((om_progress *)call.failure)->watches) om_watch_range();
  job->task(&call, job->context, index);
  note_overflow(&call);
  om_release(&call);
}

void om_parallel(om_call *call, int64_t tasks, om_task *task, void *context) {
  job job = {call, task, context, tasks > 1};
  note_overflow(call);
  om_pool_run(tasks, run_task, &job);
}

void om_run_whole(om_call *call, const om_kernel *kernel, const om_block *block) {
  om_progress *progress = (om_progress *)call->failure;
  if ((progress->watches = kernel->wider)) om_watch_range();
  atomic_init(&progress->overflowed, false);
  kernel->run(call, block);
  note_overflow(call);
  progress->watches = false;
  if (progress->overflowed && !om_failed(call)) kernel->wider->run(call, block);
}

int64_t om_task_count(int64_t units, double cycles) {
  double tasks = cycles / OM_GRAIN_CYCLES;
  if (tasks < 3) return 1;                       // a second thread would cost what it saves
  if (tasks > 16) tasks = 16 + (tasks - 16) / 8; // already enough to balance
  int64_t count = tasks < OM_MAX_TASKS ? (int64_t)tasks : OM_MAX_TASKS;
  count -= count % 2; // so that two threads end together
  return count < units ? count : units;
}

const om_runtime om_services = {
    .report = om_fail,
    .scratch = om_scratch,
    .release = om_release,
    .parallel = om_parallel,
    .task_count = om_task_count,
    .copy = om_copy_part,
    .read = om_read,
    .write = om_write,
    .in_memory_order = om_in_memory_order,
};
