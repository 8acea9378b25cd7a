// For ThreadSanitizer: several callers share the pool and the buffer cache, with nested jobs, while
// the thread count changes and workers fall asleep.
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "memory/memory.h"
#include "threads/pool.h"

enum { CALLERS = 4, ROUNDS = 3000, MOST_TASKS = 40 };

static void mark(void *context, int64_t index) { ((int64_t *)context)[index] += index + 1; }

static void mark_and_nest(void *context, int64_t index) {
  int64_t inner[2] = {0};
  om_pool_run(2, mark, inner);
  ((int64_t *)context)[index] += index + inner[1] - inner[0];
  om_arena()[0] = 1;
}

static void *call(void *argument) {
  for (int round = 0; round < ROUNDS; round++) {
    const int64_t tasks = 1 + round % MOST_TASKS;
    int64_t *marks = om_allocate(OM_LARGE_BYTES);
    for (int64_t i = 0; i < tasks; i++) marks[i] = 0;
    om_pool_run(tasks, round % 3 ? mark : mark_and_nest, marks);
    for (int64_t i = 0; i < tasks; i++) assert(marks[i] == i + 1);
    om_free(marks);
    if (round % 100 == 0) om_set_threads(1 + round / 100 % 5), usleep(500);
  }
  return argument;
}

int main(void) {
  om_pool_start();
  om_memory_start();
  pthread_t callers[CALLERS];
  for (int c = 0; c < CALLERS; c++) pthread_create(&callers[c], NULL, call, NULL);
  for (int c = 0; c < CALLERS; c++) pthread_join(callers[c], NULL);
  puts("the pool ran clean");
}
