// A set-associative table: a new plan displaces the least recently used of its set.
#include "plan.h"

#define SET_BITS 10
#define WAYS 4

static om_plan *sets[1 << SET_BITS][WAYS];

static om_plan **set_of(const om_key *key) { return sets[key->hash >> (64 - SET_BITS)]; }

static om_plan *promote(om_plan **set, int way, om_plan *plan) {
  for (; way > 0; way--) set[way] = set[way - 1];
  plan->references++;
  return set[0] = plan;
}

om_plan *om_cache_find(const om_key *key) {
  om_plan **set = set_of(key);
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
  om_plan **set = set_of(key), *displaced = set[WAYS - 1];
  promote(set, WAYS - 1, plan);
  if (displaced) om_plan_release(displaced);
  return 0;
}

void om_cache_clear(void) {
  for (int s = 0; s < 1 << SET_BITS; s++)
    for (int way = WAYS - 1; way >= 0; way--) {
      om_plan *plan = sets[s][way];
      sets[s][way] = NULL; // first, as releasing can run Python code
      if (plan) om_plan_release(plan);
    }
}

Py_ssize_t om_cache_size(void) {
  Py_ssize_t size = 0;
  for (int s = 0; s < 1 << SET_BITS; s++)
    for (int way = 0; way < WAYS; way++) size += sets[s][way] != NULL;
  return size;
}
