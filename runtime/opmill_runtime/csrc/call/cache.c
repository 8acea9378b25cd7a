// A set-associative table: a new plan displaces the least recently used of its set. The plans
// other than the newest are kept under a limit in bytes, by dropping large ones.
#include "plan.h"

#define SET_BITS 10
#define SETS (1 << SET_BITS)
#define WAYS 4
#define MOST_BYTES (32 << 20)
#define MOST_NOTES 64

static om_plan *sets[SETS][WAYS];
static size_t total_bytes, total_plans;

static om_plan **set_of(uint64_t hash) { return sets[hash >> (64 - SET_BITS)]; }

// Releasing can run Python code, which may use the cache, so it comes last.
static void evict(om_plan **set, int way) {
  om_plan *plan = set[way];
  for (; way + 1 < WAYS; way++) set[way] = set[way + 1];
  set[way] = NULL;
  total_bytes -= plan->cached_bytes, total_plans--;
  om_plan_release(plan);
}

// Goes round the sets, taking from each its least recently used plan of at least average size.
// `newest` is spared however large it is, so that repeating one call never plans it again.
static void shrink(const om_plan *newest) {
  static unsigned hand;
  while (total_bytes > MOST_BYTES + newest->cached_bytes) {
    const size_t average = (total_bytes - newest->cached_bytes) / total_plans;
    om_plan **set = sets[hand++ % SETS];
    int way = WAYS - 1;
    while (way >= 0 && (!set[way] || set[way] == newest || set[way]->cached_bytes < average)) way--;
    if (way >= 0) evict(set, way);
  }
}

static void count_bytes(om_plan *plan) {
  total_bytes -= plan->cached_bytes;
  total_bytes += plan->cached_bytes = om_plan_bytes(plan);
}

static om_plan *promote(om_plan **set, int way, om_plan *plan) {
  for (; way > 0; way--) set[way] = set[way - 1];
  plan->references++;
  return set[0] = plan;
}

om_plan *om_cache_find(const om_key *key) {
  om_plan **set = set_of(key->hash);
  for (int way = 0; way < WAYS && set[way]; way++) {
    om_plan *plan = set[way];
    if (plan->hash != key->hash || plan->key_length != key->length) continue;
    int64_t i = 0;
    while (i < key->length && plan->key[i] == key->words[i]) i++;
    if (i == key->length) return promote(set, way, plan);
  }
  return NULL;
}

int om_cache_store(const om_key *key, om_plan *plan) {
  if (key->length > OM_KEY_WORDS) return 0;
  size_t bytes = key->length * sizeof *key->words;
  if (!(plan->key = om_plan_allocate(plan, bytes))) return -1;
  memcpy(plan->key, key->words, bytes);
  plan->hash = key->hash, plan->key_length = key->length;
  om_plan **set = set_of(key->hash);
  while (set[WAYS - 1]) evict(set, WAYS - 1);
  promote(set, WAYS - 1, plan);
  total_plans++, plan->cached_notes = 1;
  count_bytes(plan);
  shrink(plan);
  return 0;
}

void om_cache_recount(const om_plan *plan, Py_ssize_t notes) {
  om_plan **set = set_of(plan->hash);
  for (int way = 0; way < WAYS; way++) {
    if (set[way] != plan) continue;
    if (notes > MOST_NOTES) return evict(set, way);
    set[way]->cached_notes = notes;
    count_bytes(set[way]);
    return shrink(plan);
  }
}

void om_cache_clear(void) {
  for (int s = 0; s < SETS; s++)
    for (int way = WAYS - 1; way >= 0; way--)
      if (sets[s][way]) evict(sets[s], way);
}

Py_ssize_t om_cache_size(void) { return total_plans; }
