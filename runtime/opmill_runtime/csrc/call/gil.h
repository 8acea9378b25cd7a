// Working without the GIL, while Ctrl-C is still noticed.
#pragma once

#include <unistd.h>

#include "../threads/pool.h"
#include "../threads/services.h"
#include "python.h"

typedef struct {
  om_progress progress;
  PyThreadState *thread; // while the GIL is released
} om_caller;

// Before 3.14, Python ends a daemon thread that asks for the GIL during its exit. Workers are still
// reading this thread's stack, so it stops them and waits for the process to end.
static inline void om_hang(void *progress) {
  ((om_progress *)progress)->failure.error = OM_INTERRUPTED;
  for (;;) pause();
}

static inline bool om_handles_signals(om_progress *progress) {
  om_caller *caller = (om_caller *)progress;
  pthread_cleanup_push(om_hang, progress);
  PyEval_RestoreThread(caller->thread);
  pthread_cleanup_pop(false);
  bool raised = PyErr_CheckSignals();
  caller->thread = PyEval_SaveThread();
  return raised;
}

static inline void om_release_gil(om_caller *caller) {
  caller->progress.is_interrupted = om_handles_signals;
  caller->progress.thread = pthread_self();
  caller->progress.next_look = 0;
  caller->thread = PyEval_SaveThread();
}

static inline void om_take_gil(om_caller *caller) {
  om_publish_stores();
  PyEval_RestoreThread(caller->thread);
  caller->progress.is_interrupted = NULL; // later work on this call must not take it again
}
