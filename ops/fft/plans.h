// The tables for one length, and the cache that keeps the latest.
//
// A call takes its plan out of the cache and puts it back, each by one atomic exchange. So there is
// no lock for a fork to leave held, and no plan is freed while in use. Two calls that need the same
// plan at once each get their own.
#pragma once

#include <stdatomic.h>

#include "four_step.h"

typedef struct {
  int64_t key;
  int slot;
  table_memory memory;
  const lane_plan *lanes;    // one of
  const signal_plan *signal; // these two
  const T *unpacking;        // -i exp(-pi i k / n), for 2 n real points that are packed in n
} fft_plan;

enum { CACHED_PLANS = 64, CACHED_BYTES = 64 << 20 };

// `key` and `bytes` stay while the plan is out. Another thread may be about to set them.
static struct {
  _Atomic int64_t key, bytes;
  fft_plan *_Atomic plan;
} plan_cache[CACHED_PLANS];
static _Atomic unsigned plans_cached;

static void set_slot(int slot, fft_plan *plan) {
  if (plan) plan->slot = slot;
  plan_cache[slot].key = plan ? plan->key : 0;
  plan_cache[slot].bytes = plan ? plan->memory.bytes : 0;
  fft_plan *old = atomic_exchange(&plan_cache[slot].plan, plan);
  if (old) free_tables(old->memory);
}

// A new plan displaces the oldest, and as many more as its size needs.
static void return_plan(fft_plan *plan) {
  fft_plan *none = NULL;
  if (plan->slot >= 0 && plan_cache[plan->slot].key == plan->key &&
      atomic_compare_exchange_strong(&plan_cache[plan->slot].plan, &none, plan))
    return;
  int64_t bytes = plan->memory.bytes;
  if (bytes > CACHED_BYTES) return free_tables(plan->memory);
  const unsigned newest = plans_cached++;
  set_slot(newest % CACHED_PLANS, plan);
  for (unsigned age = 1; age < CACHED_PLANS; age++) {
    const int slot = (newest - age) % CACHED_PLANS;
    if ((bytes += plan_cache[slot].bytes) > CACHED_BYTES) set_slot(slot, NULL);
  }
}

static const T *unpacking_table(table_memory *memory, int64_t n) {
  T *table = new_table(memory, n / 2 + 1, 2 * sizeof(T));
  for (int64_t k = 0; table && k <= n / 2; k++) root_of_unity(table + 2 * k, 2 * k + n, 4 * n);
  return table;
}

// For n complex points. Raises, and gives NULL, if it cannot be made.
static fft_plan *take_plan(om_call *call, int64_t n, bool in_lanes, bool packed) {
  const int64_t key = 4 * n + 2 * in_lanes + packed;
  for (int slot = 0; slot < CACHED_PLANS; slot++) {
    fft_plan *plan =
        plan_cache[slot].key == key ? atomic_exchange(&plan_cache[slot].plan, NULL) : 0;
    if (plan && plan->key == key) return plan;
    if (plan) free_tables(plan->memory);
  }
  table_memory memory = {0};
  fft_plan *plan = new_table(&memory, 1, sizeof *plan);
  if (plan) {
    if (in_lanes)
      plan->lanes = new_lane_plan(&memory, n);
    else
      plan->signal = new_signal_plan(call, &memory, n);
    if (packed) plan->unpacking = unpacking_table(&memory, n);
    plan->key = key, plan->slot = -1, plan->memory = memory;
    if ((plan->lanes || plan->signal) && (plan->unpacking || !packed)) return plan;
  }
  free_tables(memory);
  om_raise(MemoryError, "no memory for the tables of a transform of %lld points", (long long)n);
  return NULL;
}
