// Each thread starts on its own share of the tasks, which keeps repeated calls in one core's cache,
// then claims what is left of the others'. The caller waits only for workers that have entered.
#include "pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <time.h>

#include "float_env.h"

#define MAX_THREADS 256
#define SPIN_NANOSECONDS 100000 // about the cost of sleeping and being woken
#define STACK_BYTES (4 << 20)
#define SIGNAL_STACK_BYTES (128 << 10)

// The gate is one word, so that a worker enters a job only while that job is open.
enum { OPEN = 1, WORKER = 2, GENERATION = 1 << 16 };

static struct {
  _Alignas(64) _Atomic uint64_t gate;
  void (*task)(void *, int64_t);
  void *context;
  int threads;
  _Alignas(64) atomic_bool taken;
  _Atomic int wanted, sleepers, cpu;
  int workers;
  pthread_mutex_t lock;
  pthread_cond_t wake;
  struct {
    _Alignas(64) _Atomic int64_t next;
    int64_t end;
  } shares[MAX_THREADS];
} pool;

static void relax(unsigned spins) {
  if (spins % 64 == 63) sched_yield(); // the thread that we wait for may need this core
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("yield");
#endif
}

int64_t om_nanoseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000 + time.tv_nsec;
}

static void work(int thread) {
  for (int k = 0; k < pool.threads; k++) {
    int share = (thread + k) % pool.threads;
    for (int64_t i; (i = atomic_fetch_add(&pool.shares[share].next, 1)) < pool.shares[share].end;)
      pool.task(pool.context, i);
  }
}

static uint64_t await_job(int thread, uint64_t seen) {
  int64_t deadline = thread < pool.wanted ? om_nanoseconds() + SPIN_NANOSECONDS : 0;
  for (unsigned spins = 0; pool.gate / GENERATION == seen; spins++) {
    if (spins % 16 == 0 && om_nanoseconds() > deadline) {
      pthread_mutex_lock(&pool.lock);
      pool.sleepers++;
      while (pool.gate / GENERATION == seen) pthread_cond_wait(&pool.wake, &pool.lock);
      pool.sleepers--;
      pthread_mutex_unlock(&pool.lock);
    }
    relax(spins);
  }
  return pool.gate;
}

// Linux often wakes a worker on its waker's core, and takes 100 ms or more to move either one.
static void leave_callers_core(void) {
#ifdef __linux__
  cpu_set_t allowed, others;
  int cpu = pool.cpu;
  if (cpu < 0 || sched_getcpu() != cpu || sched_getaffinity(0, sizeof allowed, &allowed)) return;
  others = allowed;
  CPU_CLR(cpu, &others);
  if (!sched_setaffinity(0, sizeof others, &others)) sched_setaffinity(0, sizeof allowed, &allowed);
#endif
}

static void *worker(void *argument) {
  int thread = (int)(intptr_t)argument;
  char signal_stack[SIGNAL_STACK_BYTES]; // on which faulthandler can report a stack overflow
  sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
  om_enter_default_env();
  for (uint64_t seen = 0;;) {
    uint64_t gate = await_job(thread, seen);
    leave_callers_core();
    if (gate & OPEN && thread < pool.wanted) {
      if (!atomic_compare_exchange_weak(&pool.gate, &gate, gate + WORKER)) continue;
      work(thread);
      om_publish_stores();
      pool.gate -= WORKER;
    }
    seen = gate / GENERATION;
  }
  return NULL;
}

// If the system refuses a thread, the threads that exist claim its share.
static void spawn_workers(int threads) {
  // Signals are for Python's threads. But a fault that is blocked ends the process unreported.
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
  sigset_t blocked, previous;
  sigfillset(&blocked);
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) sigdelset(&blocked, faults[i]);
  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  for (pthread_t id; pool.workers + 1 < threads; pool.workers++)
    if (pthread_create(&id, &attributes, worker, (void *)(intptr_t)(pool.workers + 1))) break;
  pthread_attr_destroy(&attributes);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

void om_pool_run(int64_t count, void (*task)(void *, int64_t), void *context) {
  int threads = count < pool.wanted ? (int)count : pool.wanted;
  if (threads < 2 || atomic_exchange(&pool.taken, true)) {
    for (int64_t i = 0; i < count; i++) task(context, i);
    return;
  }
  if (pool.workers + 1 < threads) spawn_workers(threads);
  pool.task = task;
  pool.context = context;
  pool.threads = threads;
  for (int t = 0; t < threads; t++) {
    atomic_store_explicit(&pool.shares[t].next, count * t / threads, memory_order_relaxed);
    pool.shares[t].end = count * (t + 1) / threads;
  }
#ifdef __linux__
  pool.cpu = sched_getcpu();
#endif
  om_publish_stores();
  pool.gate += GENERATION + OPEN;
  if (pool.sleepers) {
    pthread_mutex_lock(&pool.lock);
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_broadcast(&pool.wake);
  }
  work(0);
  pool.gate -= OPEN;
  for (unsigned spins = 0; pool.gate % GENERATION; spins++) relax(spins);
  pool.taken = false;
}

// A forked child has none of the workers, whatever they were doing.
static void reset(void) {
  pool.gate = 0;
  pool.taken = false;
  pool.sleepers = pool.workers = 0;
  pthread_mutex_init(&pool.lock, NULL);
  pthread_cond_init(&pool.wake, NULL);
}

void om_pool_start(void) {
  reset();
  pool.wanted = 1;
  pthread_atfork(NULL, NULL, reset);
}

void om_set_threads(int count) { pool.wanted = count; }
int om_get_threads(void) { return pool.wanted; }
int om_max_threads(void) { return MAX_THREADS; }
