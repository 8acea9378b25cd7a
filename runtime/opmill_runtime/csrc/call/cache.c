// A hash table of plans, bounded in bytes. The most recent plans are always kept. Once the table is
// nearly full, only a few of them stay on, and these displace others at random: bimodal insertion.
// So a cycle of calls that is too long for the cache still finds most of what fits, where evicting
// the least recently used would find nothing. A hit writes nothing.
#include "plan.h"

#define MOST_BYTES (60 << 20)
#define NEARLY_FULL (MOST_BYTES - MOST_BYTES / 32)
#define HUGE_BYTES (MOST_BYTES / 8)
#define RECENT 2048
#define ADMITTED 8 // one in so many
#define MOST_NOTES 64
#define FIRST_BITS 10

static om_plan *first_buckets[1 << FIRST_BITS], **buckets = first_buckets;
static int bits = FIRST_BITS;
static om_plan *recent[RECENT]; // a ring, in which a plan is at its `turn`
static unsigned turn;
static size_t total_bytes, total_plans;

static om_plan **bucket_of(uint64_t hash) { return &buckets[hash >> (64 - bits)]; }

// Releasing can run Python code, which may use the cache, so it comes last.
static void evict(om_plan *plan) {
  om_plan **link = bucket_of(plan->hash);
  while (*link != plan) link = &(*link)->next;
  *link = plan->next;
  if (recent[plan->turn] == plan) recent[plan->turn] = NULL;
  total_bytes -= plan->cached_bytes, total_plans--;
  plan->cached_bytes = 0;
  om_plan_release(plan);
}

// The order of hashes has nothing to do with age. The newest plan is spared however large it is,
// so that repeating one call never plans it again.
static void shrink(void) {
  static uint64_t hand;
  for (;;) {
    const om_plan *newest = recent[turn];
    if (total_bytes <= MOST_BYTES + (newest ? newest->cached_bytes : 0)) return;
    om_plan *plan = *bucket_of(hand += 1ull << (64 - bits));
    while (plan && plan->next) plan = plan->next;
    if (plan && plan != newest) evict(plan);
  }
}

// Without the memory for more buckets, the chains just grow longer.
static void grow(void) {
  om_plan **old = buckets, **more = calloc((size_t)2 << bits, sizeof *more);
  if (!more) return;
  const size_t count = (size_t)1 << bits++;
  buckets = more;
  for (size_t b = 0; b < count; b++)
    for (om_plan *plan; (plan = old[b]);) {
      om_plan **bucket = bucket_of(plan->hash);
      old[b] = plan->next, plan->next = *bucket, *bucket = plan;
    }
  if (old != first_buckets) free(old);
}

static void count_bytes(om_plan *plan) {
  total_bytes -= plan->cached_bytes;
  total_bytes += plan->cached_bytes = om_plan_bytes(plan) + 2 * sizeof *buckets;
}

om_plan *om_cache_find(const om_key *key) {
  for (om_plan *plan = *bucket_of(key->hash); plan; plan = plan->next) {
    if (plan->hash != key->hash || plan->key_length != key->length) continue;
    unsigned i = 0;
    while (i < plan->key_length && plan->key[i] == key->words[i]) i++;
    if (i == plan->key_length) return plan->references++, plan;
  }
  return NULL;
}

static bool is_admitted(void) {
  static uint64_t state; // not a plain count, which would fall in step with a cycle of calls
  state = state * 6364136223846793005 + 1442695040888963407;
  return total_bytes < NEARLY_FULL || (state >> 32) % ADMITTED == 0;
}

void om_cache_store(om_plan *plan) {
  if (!plan->key_length) return;
  if (recent[turn] && recent[turn]->cached_bytes > HUGE_BYTES) evict(recent[turn]);
  if (total_plans >> bits) grow();
  om_plan **bucket = bucket_of(plan->hash);
  plan->next = *bucket, *bucket = plan;
  plan->references++, total_plans++;
  count_bytes(plan);
  om_plan *leaving = recent[plan->turn = turn = (turn + 1) % RECENT];
  recent[turn] = plan;
  if (leaving && !is_admitted()) evict(leaving);
  shrink();
}

void om_cache_recount(om_plan *plan) {
  if (!plan->cached_bytes) return;
  const Py_ssize_t notes = PyDict_Size(plan->notes);
  if (notes > MOST_NOTES) return evict(plan);
  plan->cached_notes = notes;
  count_bytes(plan);
  shrink();
}

void om_cache_clear(void) {
  while (total_plans)
    for (size_t b = 0; b < (size_t)1 << bits; b++)
      while (b < (size_t)1 << bits && buckets[b]) evict(buckets[b]);
  if (buckets != first_buckets) free(buckets);
  buckets = first_buckets, bits = FIRST_BITS;
}

Py_ssize_t om_cache_size(void) { return total_plans; }
