// Each thread starts on its own share of the tasks, which keeps repeated calls in one core's cache,
// then claims what is left of the others'. The caller waits only for tasks that have been claimed.
//
// A hand-off costs what its cache lines take to pass between cores, so few do. Tasks are numbered
// on from one job to the next: nothing needs resetting, and a late worker finds nothing to claim.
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
#define GRACE_NANOSECONDS 1500  // about the cost of moving a short task's data to another core
#define STACK_BYTES (4 << 20)
#define SIGNAL_STACK_BYTES (128 << 10)

typedef struct {
  void (*task)(void *, int64_t);
  void *context;
  int64_t first, count;
  int threads;
} job;

static struct {
  _Alignas(64) _Atomic uint64_t version; // odd while the job that follows is being written
  void (*_Atomic task)(void *, int64_t);
  void *_Atomic context;
  _Atomic int64_t first, count;
  _Atomic int threads, cpu;
  _Alignas(64) _Atomic int64_t finished; // tasks, by workers
  _Alignas(64) _Atomic int wanted, sleepers;
  _Alignas(64) atomic_bool taken;
  int workers;
  pthread_mutex_t lock;
  pthread_cond_t wake;
  struct {
    _Alignas(64) _Atomic int64_t next; // or any number before the share's first
  } shares[MAX_THREADS];
} pool;

static void relax(unsigned spins) {
  if (spins % 256 == 255) sched_yield(); // the thread that we wait for may need this core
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

// Runs what is left of a share, and gives how many tasks that was.
static int64_t work(const job *job, int share) {
  const int64_t begin = job->first + job->count * share / job->threads;
  const int64_t end = job->first + job->count * (share + 1) / job->threads;
  int64_t done = 0;
  for (int64_t next = pool.shares[share].next; next < end;) {
    const int64_t task = next < begin ? begin : next;
    if (!atomic_compare_exchange_weak(&pool.shares[share].next, &next, task + 1)) continue;
    job->task(job->context, task - job->first);
    next = task + 1, done++;
  }
  return done;
}

static bool has_job(uint64_t seen) {
  const uint64_t version = pool.version;
  return version != seen && version % 2 == 0;
}

static bool spin_for_job(uint64_t seen, int64_t nanoseconds) {
  const int64_t deadline = om_nanoseconds() + nanoseconds;
  for (unsigned spins = 0; !has_job(seen); relax(spins++))
    if (spins % 16 == 15 && om_nanoseconds() > deadline) return false;
  return true;
}

// Gives the job's version.
static uint64_t await_job(int thread, uint64_t seen, job *next) {
  for (;;) {
    if (!spin_for_job(seen, thread < pool.wanted ? SPIN_NANOSECONDS : 0)) {
      pthread_mutex_lock(&pool.lock);
      pool.sleepers++;
      while (!has_job(seen)) pthread_cond_wait(&pool.wake, &pool.lock);
      pool.sleepers--;
      pthread_mutex_unlock(&pool.lock);
    }
    const uint64_t version = pool.version;
    *next = (job){pool.task, pool.context, pool.first, pool.count, pool.threads};
    if (version % 2 == 0 && pool.version == version) return version;
  }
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
    job job;
    seen = await_job(thread, seen, &job);
    leave_callers_core();
    for (int k = 0; thread < job.threads && k < job.threads; k++) {
      if (k == 1 && spin_for_job(seen, GRACE_NANOSECONDS)) break;
      const int64_t done = work(&job, (thread + k) % job.threads);
      om_publish_stores();
      if (done) pool.finished += done;
    }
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

// Says whether any worker had to be woken.
static bool announce(const job *job) {
  const uint64_t version = pool.version;
#ifdef __linux__
  const int cpu = sched_getcpu();
#else
  const int cpu = -1;
#endif
  om_publish_stores();
  atomic_store_explicit(&pool.version, version + 1, memory_order_relaxed);
  atomic_store_explicit(&pool.task, job->task, memory_order_release);
  atomic_store_explicit(&pool.context, job->context, memory_order_release);
  atomic_store_explicit(&pool.first, job->first, memory_order_release);
  atomic_store_explicit(&pool.count, job->count, memory_order_release);
  atomic_store_explicit(&pool.threads, job->threads, memory_order_release);
  atomic_store_explicit(&pool.cpu, cpu, memory_order_release);
  pool.version = version + 2;
  if (!pool.sleepers) return false;
  pthread_mutex_lock(&pool.lock);
  pthread_mutex_unlock(&pool.lock);
  pthread_cond_broadcast(&pool.wake);
  return true;
}

void om_pool_run(int64_t count, void (*task)(void *, int64_t), void *context) {
  const int wanted = pool.wanted, threads = count < wanted ? (int)count : wanted;
  if (threads < 2 || atomic_exchange(&pool.taken, true)) {
    for (int64_t i = 0; i < count; i++) task(context, i);
    return;
  }
  if (pool.workers + 1 < threads) spawn_workers(threads);
  const job job = {task, context, pool.first + pool.count, count, threads};
  int64_t awaited = pool.finished + count;
  const bool are_late = announce(&job);
  awaited -= work(&job, 0);
  if (!are_late && pool.finished != awaited) {
    const int64_t deadline = om_nanoseconds() + GRACE_NANOSECONDS;
    for (unsigned spins = 1; pool.finished != awaited; relax(spins++))
      if (spins % 16 == 0 && om_nanoseconds() > deadline) break;
  }
  for (int k = 1; k < threads && pool.finished != awaited; k++) awaited -= work(&job, k);
  for (unsigned spins = 0; pool.finished != awaited; spins++) relax(spins);
  atomic_store_explicit(&pool.taken, false, memory_order_release);
}

// A forked child has none of the workers, whatever they were doing.
static void reset(void) {
  pool.version = 0;
  pool.first = pool.count = pool.finished = 0;
  for (int t = 0; t < MAX_THREADS; t++)
    if (pool.shares[t].next) pool.shares[t].next = 0; // without copying pages that are unused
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
