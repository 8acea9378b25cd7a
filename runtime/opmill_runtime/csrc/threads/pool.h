// The process's one thread pool.
#pragma once

#include <stdint.h>

// Runs task(context, 0..count-1) and returns when all have finished. The caller works too, and
// works alone if the pool is in use, so this may be called from any thread and from a task.
void om_pool_run(int64_t count, void (*task)(void *context, int64_t index), void *context);

int64_t om_nanoseconds(void);

void om_pool_start(void);
void om_set_threads(int count);
int om_get_threads(void);
int om_max_threads(void);

// Streamed stores are not ordered with others, so this comes before work passes to another thread.
static inline void om_publish_stores(void) {
#ifdef __SSE2__
  __builtin_ia32_sfence();
#endif
}
