// Counting elements in equal bins, exactly as a search of the rounded edges would.
//
// A vector estimates each bin with one multiplication. An estimate within the rounding error of an
// edge is not trusted, and that element is looked up among the edges. Counts are integers.
#pragma once

#include <float.h>
#include <stdatomic.h>

enum {
  BLOCK = 1024,
  LANES = 32,
  COPIES = 4, // of a small table, so that equal neighbours do not wait on one counter
  SMALL_TABLE = 1024,
  CACHED_TABLE = 1 << 17,
  PAIRS = BLOCK / 2,
  PAIRED_SLOTS = 128,     // the bins, and one slot on each side for what is outside them
  PAIRED_SHARE = 1 << 15, // elements that repay a table of pairs
};

typedef struct {
  om_tensor input;
  int64_t size, tasks, bins;
  int64_t pitch;   // between a table's copies, or 0 if it has none
  T *lows, *highs; // of each task's share
  const T *edges;
  T low, high, scale, doubt;
  double origin, exact_scale;
  double half_ulp, tiny; // of the edges' dtype: at 1, and its least normal number
  int margin;            // the doubt in 2^-16 of a bin, if elements are counted in pairs; or 0
  _Atomic int64_t *counts;
} histogram_job;

static void find_range(om_call *call, void *context, int64_t task) {
  const histogram_job *job = context;
  T buffer[BLOCK], low[LANES], high[LANES];
  int unordered = 0;
  for (int l = 0; l < LANES; l++) low[l] = INFINITY, high[l] = -INFINITY;
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const T *x = om_read(call, &job->input, start, n, OM_T, buffer);
    for (int64_t i = 0; i < n; i++) unordered |= x[i] != x[i];
    if (n < LANES) {
      for (int l = 0; l < LANES; l++) buffer[l] = x[l < n ? l : 0];
      x = buffer;
    }
    for (int64_t next = 0; next < n; next += LANES) {
      const T *part = x + om_most(0, om_least(next, n - LANES));
      OM_LANES for (int l = 0; l < LANES; l++) {
        low[l] = low[l] < part[l] ? low[l] : part[l];
        high[l] = high[l] > part[l] ? high[l] : part[l];
      }
    }
  }
  for (int l = 1; l < LANES; l++) {
    low[0] = low[0] < low[l] ? low[0] : low[l];
    high[0] = high[0] > high[l] ? high[0] : high[l];
  }
  job->lows[task] = unordered ? NAN : low[0];
  job->highs[task] = unordered ? NAN : high[0];
}

static inline void data_range(om_call *call, histogram_job *job, double *min, double *max) {
  job->tasks = om_task_count(call, job->size, job->size * (sizeof(T) / 16.0));
  job->lows = scratch(T, 2 * job->tasks), job->highs = job->lows + job->tasks;
  om_parallel(call, job->tasks, find_range, job);
  *min = INFINITY, *max = -INFINITY;
  for (int64_t task = 0; task < job->tasks; task++)
    *min = minimum(*min, job->lows[task]), *max = maximum(*max, job->highs[task]);
  if (!isfinite(*min) || !isfinite(*max))
    fail(ArgumentError, "the input's range [%g, %g] is not finite; give one", *min, *max);
}

// Where edges are closer than the dtype's numbers, all those up to the midpoint above x round to
// it. This is the last of them, but for rounding.
static inline int64_t likely_bin(const histogram_job *job, T x) {
  const double size = fmax(fabs((double)x), job->tiny);
  uint64_t bits;
  double power;
  memcpy(&bits, &size, sizeof bits), bits &= 0x7ffull << 52, memcpy(&power, &bits, sizeof bits);
  const double estimate = (x - job->origin + power * job->half_ulp) * job->exact_scale;
  return estimate > 0 ? (estimate < job->bins ? (int64_t)estimate : job->bins - 1) : 0;
}

// The last bin whose lower edge is at most x, which is within the edges. It gallops from a guess.
static inline int64_t look_up(const histogram_job *job, T x) {
  const T *edges = job->edges;
  const T estimate = (x - job->low) * job->scale + (T)0.5;
  if (job->doubt < (T)0.5 && estimate >= 1 && estimate < (T)(job->bins - 1)) {
    const int64_t edge = estimate;
    if (edges[edge - 1] <= x && x < edges[edge + 1]) return edge - (x < edges[edge]);
  }
  int64_t low = likely_bin(job, x), high = low + 1;
  for (int64_t step = 1; low && edges[low] > x; step *= 2) high = low, low = om_most(0, low - step);
  for (int64_t step = 1; high < job->bins && edges[high] <= x; step *= 2)
    low = high, high = om_least(job->bins, high + step);
  while (high - low > 1) {
    const int64_t middle = low + (high - low) / 2;
    *(edges[middle] <= x ? &low : &high) = middle;
  }
  return low;
}

// A table has two slots before its bins.
enum { OUTSIDE = -1, DOUBTFUL = -2 };

static inline bool estimate_bins(const histogram_job *job, const T *x, int64_t n, int32_t *bins) {
  const T low = job->low, high = job->high, scale = job->scale, margin = (T)0.5 - job->doubt;
  const T limit = om_least(job->bins, 1 << 22),
          rounder = sizeof(T) == 4 ? om_rounder_f32 : om_rounder_f64;
  int32_t least = 0;
  for (int64_t i = 0; i < n; i++) {
    const T estimate = (x[i] - low) * scale;
    const T bin = (estimate + (T)-0.5 + rounder) - rounder; // floor, wherever it is trusted
    const bool is_sure = (fabs(estimate - bin - (T)0.5) < margin) & (bin < limit);
    const T slot = is_sure ? bin : DOUBTFUL;
    bins[i] = ((x[i] >= low) & (x[i] <= high)) ? slot : OUTSIDE;
    least = bins[i] < least ? bins[i] : least;
  }
  return least == DOUBTFUL;
}

static inline void tally_doubtful(const histogram_job *job, const T *x, int64_t n,
                                  const int32_t *bins, int64_t *table) {
  for (int64_t start = 0; start < n; start += LANES) {
    int found = n - start < LANES;
    if (!found)
      for (int l = 0; l < LANES; l++) found |= bins[start + l] == DOUBTFUL;
    const int64_t end = om_least(start + LANES, n);
    for (int64_t i = start; found && job->bins > CACHED_TABLE && i < end; i++) {
      const int64_t bin = likely_bin(job, x[i]);
      __builtin_prefetch(job->edges + bin), __builtin_prefetch(table + bin);
    }
    for (int64_t i = start; found && i < end; i++)
      if (bins[i] == DOUBTFUL) table[look_up(job, x[i])]++;
  }
}

// Zeroed, or NULL if there is no memory.
static inline int64_t *new_table(om_call *call, const histogram_job *job) {
  const int64_t slots = (COPIES - 1) * job->pitch + job->bins + 2;
  int64_t *table = (call->runtime->scratch)(call, slots, sizeof *table);
  return table ? (int64_t *)memset(table, 0, slots * sizeof *table) + 2 : NULL;
}

// An estimate in fixed point. From 128 up to 256, a float has its slot in the seven bits above the
// last sixteen. Those are under twice the margin if the slot is in doubt.
OM_MATH uint32_t fixed_estimate(const histogram_job *job, T x) {
  const float estimate = (x - job->low) * job->scale + (PAIRED_SLOTS + 1 + job->margin * 0x1p-16f);
  const float least = PAIRED_SLOTS + 0.5f, most = least + (int)job->bins + 1;
  const float above = estimate > least ? estimate : least;
  return om_to_bits_f32(above < most ? above : most);
}

static inline void settle_estimates(const histogram_job *job, const T *x, uint32_t *estimates) {
  const uint32_t doubtful = 2 * job->margin;
  for (int start = 0; start < BLOCK; start += LANES) {
    int found = 0;
    for (int l = 0; l < LANES; l++) found |= (estimates[start + l] & 0xffff) < doubtful;
    for (int i = start; found && i < start + LANES; i++)
      if ((estimates[i] & 0xffff) < doubtful)
        estimates[i] = x[i] >= job->low && x[i] <= job->high ? (look_up(job, x[i]) + 1) << 16 : 0;
  }
}

// Counters bound the speed, so with few bins there is one for each pair of them, and two elements
// take one increment.
static inline void tally_pairs(const histogram_job *job, const T *x, uint16_t *pairs) {
  _Alignas(64) uint32_t estimates[BLOCK], least = UINT32_MAX;
  OM_LANES for (int i = 0; i < BLOCK; i++) {
    estimates[i] = fixed_estimate(job, x[i]);
    least = estimates[i] << 16 < least ? estimates[i] << 16 : least;
  }
  if ((int)(least >> 16) < 2 * job->margin) settle_estimates(job, x, estimates);
  for (int i = 0; i < PAIRS; i++)
    estimates[i] = (estimates[i] >> 16 & 127) * PAIRED_SLOTS + (estimates[PAIRS + i] >> 16 & 127);
  for (int start = 0; start < PAIRS; start += 16) {
    om_prefetch((uintptr_t)(x + 2 * start) + 2 * BLOCK * sizeof(T), 32 * sizeof(T));
#pragma GCC unroll 16
    for (int i = 0; i < 16; i++) pairs[estimates[start + i]]++;
  }
}

// Counts whole blocks from `start`, no more than the counters can hold, and gives where they end.
static inline int64_t count_pairs(om_call *call, const histogram_job *job, int64_t start,
                                  int64_t end, uint16_t *pairs, T *buffer, int64_t *table) {
  const int64_t slots = job->bins + 2;
  const histogram_job own = *job; // which no store can change
  memset(pairs, 0, slots * PAIRED_SLOTS * sizeof *pairs);
  for (int block = 0; block < UINT16_MAX / PAIRS && start + BLOCK <= end; block++, start += BLOCK)
    tally_pairs(&own, om_read(call, &job->input, start, BLOCK, OM_T, buffer), pairs);
  uint16_t columns[PAIRED_SLOTS] = {0};
  for (int64_t slot = 0; slot < slots; slot++, pairs += PAIRED_SLOTS) {
    uint16_t row = 0;
    for (int i = 0; i < PAIRED_SLOTS; i++) row += pairs[i], columns[i] += pairs[i];
    if (slot <= job->bins) table[slot - 1] += row;
  }
  for (int64_t bin = 0; bin < job->bins; bin++) table[bin] += columns[bin + 1];
  return start;
}

static void count_share(om_call *call, void *context, int64_t task) {
  const histogram_job *job = context;
  const int64_t pitch = job->pitch;
  int64_t *table = job->tasks == 1 ? (int64_t *)job->counts : new_table(call, job);
  if (!table) return;
  T buffer[BLOCK];
  int32_t bins[BLOCK];
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  int64_t start = om_share(job->size, job->tasks, task);
  uint16_t *pairs = job->margin ? scratch(uint16_t, PAIRED_SLOTS *PAIRED_SLOTS) : NULL;
  while (pairs && start + BLOCK <= end)
    start = count_pairs(call, job, start, end, pairs, buffer, table);
  for (; start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const T *x = om_read(call, &job->input, start, n, OM_T, buffer);
    if (estimate_bins(job, x, n, bins)) tally_doubtful(job, x, n, bins, table);
    int64_t i = 0;
    for (; i + COPIES <= n; i += COPIES)
      for (int copy = 0; copy < COPIES; copy++) table[copy * pitch + bins[i + copy]]++;
    for (; i < n; i++) table[bins[i]]++;
  }
  for (int copy = 1; pitch && copy < COPIES; copy++)
    for (int64_t bin = 0; bin < job->bins; bin++) table[bin] += table[copy * pitch + bin];
  for (int64_t bin = 0; job->tasks > 1 && bin < job->bins; bin++)
    if (table[bin]) atomic_fetch_add_explicit(&job->counts[bin], table[bin], memory_order_relaxed);
}

// Computed in double and rounded to the input's dtype.
static inline void place_edges(om_call *call, histogram_job *job, om_dtype dtype, double min,
                               double max) {
  const int64_t bins = job->bins, count = bins + 1;
  T *edges = scratch(T, count);
  // A range too wide for a double is placed at a smaller scale, which is exact.
  const double unit = isfinite((max - min) * bins) ? 1 : 0x1p64, width = max / unit - min / unit;
  for (int64_t start = 0; start < bins; start += BLOCK)
    for (int i = 0; i < om_least(BLOCK, bins - start); i++)
      edges[start + i] = (min / unit + width * ((double)start + i) / bins) * unit;
  edges[0] = min, edges[bins] = max;
  for (int64_t start = 0; om_itemsize(dtype) == 2 && start < count; start += BLOCK) {
    uint16_t room[BLOCK];
    const int64_t n = om_least(BLOCK, count - start);
    const om_tensor halves = {(char *)room, dtype, 1, &n, (int64_t[]){2}};
    om_write(call, &halves, 0, n, OM_T, edges + start);
    om_read(call, &halves, 0, n, OM_T, edges + start);
  }
  const double largest = sizeof(T) == 4 ? FLT_MAX : DBL_MAX;
  const double epsilon = sizeof(T) == 4 ? FLT_EPSILON : DBL_EPSILON;
  const double spacing = dtype == OM_FLOAT16    ? 0x1p-10
                         : dtype == OM_BFLOAT16 ? 0x1p-7
                                                : 2 * epsilon;
  const double tiny = dtype == OM_FLOAT16 ? 0x1p-14 : sizeof(T) == 4 ? FLT_MIN : DBL_MIN;
  const double scale = bins / unit / width, magnitude = fmax(fmax(fabs(min), fabs(max)), tiny);
  job->edges = edges;
  job->low = fmax(edges[0], -largest), job->high = fmin(edges[bins], largest);
  job->scale = job->exact_scale = scale, job->origin = min, job->tiny = tiny;
  job->half_ulp = om_itemsize(dtype) == 2 ? spacing / 2 : epsilon / 2;
  // In bins: the rounding of an edge and of the first edge, then of the estimate's arithmetic.
  const bool is_linear = job->low == edges[0] && isnormal(job->scale);
  job->doubt = is_linear ? spacing * magnitude * scale + 4 * epsilon * bins : 1;
}

static inline void count_all(om_call *call, histogram_job *job) {
  job->pitch = job->bins <= SMALL_TABLE && job->size >= COPIES * job->bins ? job->bins + 2 : 0;
  if (!(job->counts = (void *)new_table(call, job))) return;
  const bool takes_pairs = job->bins + 2 <= PAIRED_SLOTS && job->size >= 2 * PAIRED_SHARE &&
                           job->doubt < 0.125 && isfinite(job->edges[job->bins] - job->low);
  job->margin = takes_pairs ? (int)(job->doubt * 0x1p16f) + 2 : 0;
  // Each task clears and adds up a table, so it must have many more elements than that has bins.
  const int64_t most = takes_pairs ? job->size / PAIRED_SHARE & -2 : job->size / 64 / job->bins;
  job->tasks = om_task_count(call, om_most(1, most), job->size);
  om_parallel(call, job->tasks, count_share, job);
}

static inline void count_in_equal_bins(om_call *call, const om_tensor *input, int64_t bins,
                                       double min, double max, const om_tensor *out) {
  int64_t storage[2 * OM_MAX_DIMS];
  histogram_job job = {
      .input = om_in_memory_order(call, input, storage), .size = om_size(input), .bins = bins};
  if (min == max) data_range(call, &job, &min, &max);
  if (min == max) min -= 1, max += 1;
  if (!om_has_failed(call)) place_edges(call, &job, input->format & OM_DTYPE_MASK, min, max);
  if (!om_has_failed(call)) count_all(call, &job);
  if (!om_has_failed(call)) om_write(call, out, 0, bins, OM_INT64, (const void *)job.counts);
}
