// Selection by order: NaN is the largest value, and equal values keep their positions' order.
#pragma once

enum { SKIP = 32 };

typedef struct {
  T value;
  int64_t position;
} ranked;

static inline bool is_above(T a, T b) { return (a > b) | ((a != a) & (b == b)); }

static inline bool beats(T a, T b, bool largest) {
  return largest ? is_above(a, b) : is_above(b, a);
}

static inline bool ranks_before(ranked a, ranked b, bool largest) {
  return beats(a.value, b.value, largest) |
         (!beats(b.value, a.value, largest) & (a.position < b.position));
}

// The heap's root is its worst item.
static inline void sift(ranked *heap, int64_t size, int64_t at, ranked item, bool largest) {
  for (int64_t child; (child = 2 * at + 1) < size; at = child) {
    child += child + 1 < size && ranks_before(heap[child], heap[child + 1], largest);
    if (!ranks_before(item, heap[child], largest)) break;
    heap[at] = heap[child];
  }
  heap[at] = item;
}

// A heap of the best k so far. Whole vectors that cannot enter it are passed over.
static inline void top_positions(om_call *call, const T *row, int64_t n, bool largest,
                                 int64_t *positions, int64_t k) {
  ranked *heap = scratch(ranked, k);
  for (int64_t i = k - 1; i >= 0; i--) sift(heap, k, i, (ranked){row[i], i}, largest);
  for (int64_t start = k; start < n; start += SKIP) {
    const T worst = heap[0].value;
    int enters = n - start < SKIP;
    if (!enters)
      for (int l = 0; l < SKIP; l++) enters |= beats(row[start + l], worst, largest);
    for (int64_t i = start; enters && i < om_least(start + SKIP, n); i++)
      if (beats(row[i], heap[0].value, largest)) sift(heap, k, 0, (ranked){row[i], i}, largest);
  }
  for (int64_t size = k; size--;) {
    positions[size] = heap[0].position;
    sift(heap, size, 0, heap[size], largest);
  }
}
