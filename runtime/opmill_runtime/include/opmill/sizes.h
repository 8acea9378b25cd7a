// Arithmetic on sizes and shares of work.
#pragma once

#include <stdint.h>

static inline int64_t om_least(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t om_most(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t om_magnitude(int64_t a) { return a < 0 ? -a : a; }
static inline int64_t om_pieces(int64_t size, int64_t piece) {
  return size <= piece ? 1 : (size - 1) / piece + 1;
}
static inline int64_t om_round_up(int64_t size, int64_t power_of_two) {
  return (size + power_of_two - 1) & -power_of_two;
}

// Task `index` of `tasks` covers units from om_share(..., index) up to om_share(..., index + 1).
static inline int64_t om_share(int64_t units, int64_t tasks, int64_t index) {
  return tasks == 1 ? units * index : (int64_t)((__int128)units * index / tasks);
}
