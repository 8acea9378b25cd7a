// The taps of an axis, or of its adjoint, as a sparse matrix in compressed rows.
//
// The matrix of a long axis or a wide window would be many times the size of the data, so it is
// made for one section of the axis at a time.
#pragma once

#include "taps.h"

enum { SECTION_TAPS = 1 << 15 };

typedef struct {
  int64_t begin, count; // the section's positions
  int64_t *start;       // of each position's taps, and then their end
  int64_t *index;
  T *weight;
  int64_t low, high;              // the positions that the section reads
  int64_t each;                   // how many taps every position has, or 0 if they differ
  int64_t zeros_begin, zeros_end; // the positions that may have a weight of 0
  int64_t capacity;
} tap_table;

// Whether each position reads at or after what the one before it does.
static inline bool is_monotonic(const axis_map *map) {
  if (map->mode == mode_average || map->mode == mode_inside) return map->window.stride > 0;
  return map->mode != mode_reflect && map->mode != mode_circular && map->mode != mode_patches;
}

// Whether it keeps the whole axis, and each border is a mirrored or wrapped copy of a part of that.
static inline bool has_copied_borders(const axis_map *map) {
  const int64_t before = map->window.padding, after = map->out - map->in - before;
  return (map->mode == mode_reflect || (map->mode == mode_circular && map->window.stride >= 0)) &&
         om_least(before, after) >= 0 &&
         om_most(before, after) < map->in + (map->mode == mode_circular);
}

// `elements` is the size of the result.
static inline int64_t section_length(const axis_map *map, bool adjoint, int64_t elements) {
  const int64_t most = om_most(1, most_taps(map)), positions = adjoint ? map->in : map->out;
  const double all = (double)map->out * most;
  if (all <= SECTION_TAPS) return positions;
  // Such a section reads from end to end, so there are only as many as the memory calls for.
  if (adjoint && has_copied_borders(map)) return om_most(SECTION_TAPS / 2, elements / 8);
  if (!is_monotonic(map)) return positions;
  // Each section of an adjoint works out the whole of every filter that reaches it.
  const int64_t least = adjoint && radius_of(map->mode) ? most : 1;
  return om_most(least, SECTION_TAPS / fmax(all / positions, 1.0));
}

// A range of the result's positions, outside which none reads from `low` up to `high`.
static inline void find_readers(axis_map own, int64_t low, int64_t high, int64_t *begin,
                                int64_t *end) {
  const axis_map *map = &own;
  *begin = 0, *end = map->out;
  if (high - low == map->in) return;
  const bool slides = map->mode == mode_average || map->mode == mode_inside;
  const bool pads = map->mode == mode_constant || map->mode == mode_replicate;
  const double step = slides ? map->window.stride : pads ? 1 : fmax(map->scale, 1e-30);
  const double shift = slides || pads ? map->window.padding : 0;
  const double before = slides ? map->window.kernel : most_taps(map), after = slides ? 0 : before;
  if (low > 0) *begin = fmin(fmax((low + shift - before) / step - 1, 0.0), (double)map->out);
  if (high < map->in)
    *end = fmin(fmax((high + shift + after) / step + 1, (double)*begin), (double)map->out);
}

typedef struct {
  int64_t begin, end;
} range;

// The same as three ranges, in order: in the border before, inside, and in the border after.
static inline void find_copies(const axis_map *map, int64_t low, int64_t high, range copies[3]) {
  const int64_t first = map->window.padding, end = first + map->in, n = high - low;
  const bool mirrors = map->mode == mode_reflect;
  const int64_t before = mirrors ? first - high + 1 : first - map->in + low;
  const int64_t after = mirrors ? end + map->in - 1 - high : end + low;
  copies[0] = (range){om_most(before, 0), om_least(before + n, first)};
  copies[1] = (range){first + low, first + high};
  copies[2] = (range){om_most(after, end), om_least(after + n, map->out)};
}

static inline void reserve(om_call *call, tap_table *table, int64_t taps) {
  const int64_t needed = table->count + 2 + 2 * taps;
  if (needed > table->capacity) {
    table->capacity = om_most(needed, 2 * table->capacity);
    table->start = scratch(int64_t, table->capacity);
  }
  table->index = table->start + table->count + 2;
  table->weight = (T *)(table->index + taps);
}

OM_MATH void list_taps(om_call *call, const axis_map *map, tap_table *table) {
  const int64_t begin = table->begin, count = table->count;
  reserve(call, table, count * most_taps(map));
  if (om_has_failed(call)) return;
  int64_t *const start = table->start, *const index = table->index, at = start[0] = 0;
  T *const weight = table->weight;
  for (int64_t o = 0; o < count; o++)
    start[o + 1] = at += taps_at(map, begin + o, 0, map->in, index + at, weight + at);
  const bool is_part = count < map->out && at;
  table->low = is_part ? index[0] : 0, table->high = is_part ? index[at - 1] + 1 : map->in;
}

// By a counting sort, so that a gradient is gathered, not scattered. Its first pass counts.
OM_MATH void list_adjoint_taps(om_call *call, const axis_map *map, tap_table *table) {
  const int64_t low = table->begin, count = table->count;
  const int64_t most = is_average(map->mode) ? om_least(most_taps(map), count) : most_taps(map);
  range readers[3] = {{0, map->out}};
  const int ranges = count < map->in && has_copied_borders(map) ? 3 : 1;
  if (ranges == 1) find_readers(*map, low, low + count, &readers->begin, &readers->end);
  table->low = readers->begin, table->high = readers->end;
  if (ranges == 3) find_copies(map, low, low + count, readers);
  int64_t spare = ranges == 3 ? 3 * count : (table->high - table->low) * most;
  if (map->mode == mode_adaptive) spare = om_least(spare, count * (map->out / map->in + 2));
  reserve(call, table, spare + most);
  if (om_has_failed(call)) return;
  int64_t *const index = table->index, *const next =
                                           memset(table->start, 0, (count + 2) * sizeof *next);
  T *const weight = table->weight;
  for (int is_counting = 1; is_counting >= 0; is_counting--) {
    for (int r = 0; r < ranges; r++)
      for (int64_t o = readers[r].begin, end = readers[r].end; o < end; o++) {
        const int64_t n = taps_at(map, o, low, low + count, index + spare, weight + spare);
        for (int64_t t = spare; t < spare + n; t++) {
          const int64_t i = index[t] - low;
          if ((uint64_t)i >= (uint64_t)count || weight[t] == 0) continue;
          const int64_t at = next[i + 1 + is_counting]++;
          if (!is_counting) index[at] = o, weight[at] = weight[t];
        }
      }
    for (int64_t i = 2, total = 0; is_counting && i <= count; i++) next[i] = total += next[i];
  }
}

// Where `mode` is a constant, the loops test no mode.
OM_MATH void list_in_mode(om_call *call, axis_map map, int mode, bool adjoint, tap_table *table) {
  map.mode = mode;
  adjoint ? list_adjoint_taps(call, &map, table) : list_taps(call, &map, table);
}

static inline void find_each(tap_table *table) {
  const int64_t *start = table->start, each = start[1];
  int64_t differences = 0;
  for (int64_t o = 1; o < table->count; o++) differences |= start[o + 1] - start[o] - each;
  table->each = differences ? 0 : each;
}

static inline void find_zeros(tap_table *table) {
  int64_t first = 0, end = table->start[table->count];
  while (first < end && table->weight[first] != 0) first++;
  while (first < end && table->weight[end - 1] != 0) end--;
  if (first < end)
    table->zeros_begin = first / table->each, table->zeros_end = om_pieces(end, table->each);
}

static inline void drop_zeros(tap_table *table) {
  int64_t *const start = table->start, *const index = table->index;
  T *const weight = table->weight;
  for (int64_t o = 0, t = 0, kept = 0, count = table->count; o < count; start[++o] = kept)
    for (const int64_t end = start[o + 1]; t < end; t++)
      if (weight[t] != 0) index[kept] = index[t], weight[kept++] = weight[t];
  find_each(table);
}

// The section from `table->begin`. A tap of weight 0 would pass on an infinity or a NaN, so it is
// dropped; but with `keeps_even`, 2 or 4 taps at every position stay so, and the zeros are noted.
static inline void make_section(om_call *call, const axis_map *map, bool adjoint, bool keeps_even,
                                int64_t elements, tap_table *table) {
  const int64_t positions = adjoint ? map->in : map->out;
  table->count = om_least(section_length(map, adjoint, elements), positions - table->begin);
  switch (map->mode) {
  case mode_average:
    list_in_mode(call, *map, mode_average, adjoint, table);
    break;
  case mode_linear:
    list_in_mode(call, *map, mode_linear, adjoint, table);
    break;
  case mode_nearest:
    list_in_mode(call, *map, mode_nearest, adjoint, table);
    break;
  default:
    list_in_mode(call, *map, map->mode, adjoint, table);
  }
  if (om_has_failed(call)) return;
  table->zeros_begin = table->zeros_end = 0;
  find_each(table);
  if (!adjoint && (map->in > 1 || map->out > 1) &&
      (map->mode == mode_linear || map->mode == mode_cubic || radius_of(map->mode)))
    keeps_even && (table->each == 2 || table->each == 4) ? find_zeros(table) : drop_zeros(table);
}
