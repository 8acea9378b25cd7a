// The strips of columns that a scan down an (n, m) block takes at a time.
#pragma once

enum { WIDEST_STRIP = 1024 };

// Threads' shares are moved to the edges of strips, so that each reads long runs of memory.
static inline int64_t strip_width(int64_t m) {
  return om_least(WIDEST_STRIP, om_round_up(m / 4 + 1, 64));
}

static inline int64_t strip_edge(int64_t at, int64_t m) {
  return at == m || !at ? at : at - at % strip_width(m);
}
