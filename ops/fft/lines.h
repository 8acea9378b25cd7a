// Moves up to LANES lines of an array into the lanes of vectors, and back.
#pragma once

#include "complex_vector.h"

// A line is a run of real numbers: its elements, or their parts in turn.
typedef struct {
  T *start[LANES]; // those past `count` repeat the first
  int count;
  int parts;      // of an element
  int64_t stride; // between the elements of a line, in T
  bool adjacent;  // whether the lines' elements lie side by side
} lines;

enum { PREFETCHED_ELEMENTS = 12 };

OM_MATH int64_t offset_in_line(const lines *of, int64_t i) {
  return of->parts == 2 ? (i >> 1) * of->stride + (i & 1) : i * of->stride;
}

// Complex lines, `step` elements apart.
OM_MATH lines evenly_spaced(T *first, int64_t count, int64_t step, int64_t stride) {
  lines made = {.count = count < LANES ? count : LANES, 2, 2 * stride, step == 1};
  for (int l = 0; l < LANES; l++) made.start[l] = first + 2 * step * (l < count ? l : 0);
  return made;
}

OM_MATH void prefetch_pairs(const T *line, int64_t ahead) {
  const uintptr_t address = (uintptr_t)line + ahead * sizeof(T);
  __builtin_prefetch((const void *)address);
  __builtin_prefetch((const void *)(address + sizeof(complex_vector) - 1));
}

OM_MATH void gather_as(const lines *restrict from, int64_t numbers, const int32_t *place,
                       vector sign, vector *x, bool paired) {
  const bool is_full = from->count == LANES;
  int64_t i = 0;
  if (from->count > 1 && from->stride == from->parts) {
    for (; i + NARROW <= numbers; i += NARROW) {
      vector v[NARROW];
      UNROLL(4)
      for (int l = 0; l < NARROW; l++)
        v[l] = load_halves(from->start[l] + i, from->start[(l + NARROW) % LANES] + i);
      transpose_narrow(v);
      UNROLL(4) for (int j = 0; j < NARROW; j += 1 + paired) {
        vector *point = x + 2 * place[(i >> paired) + (j >> paired)];
        point[0] = v[j];
        if (paired) point[1] = v[j + 1] * sign;
      }
    }
  } else if (is_full && from->adjacent && from->parts == 2) {
    for (; i < numbers; i += 2) {
      const T *elements = from->start[0] + (i >> 1) * from->stride;
      const complex_vector z = load_pairs(elements);
      vector *point = x + 2 * place[i >> 1];
      prefetch_pairs(elements, PREFETCHED_ELEMENTS * from->stride);
      point[0] = z.re, point[1] = z.im * sign;
    }
  }
  for (; i < numbers; i++) {
    const int64_t offset = offset_in_line(from, i);
    vector *number = x + 2 * place[i >> paired] + (i & paired);
    const T factor = (i & paired) ? sign[0] : 1;
    if (is_full && from->adjacent && from->parts == 1) {
      *number = load(from->start[0] + offset) * factor;
      continue;
    }
    *number = splat(0);
#pragma GCC unroll 1
    for (int l = 0; l < from->count; l++) ((T *)number)[l] = from->start[l][offset] * factor;
  }
}

// Loads the first `numbers` of each line as points that go at `place`. If `paired`, two make a
// point, whose imaginary part is multiplied by `sign`; otherwise each is a real part.
__attribute__((noinline)) static void gather(const lines *restrict from, int64_t numbers,
                                             bool paired, T sign, const int32_t *place,
                                             complex_vector *x) {
  if (paired)
    gather_as(from, numbers, place, splat(sign), &x->re, true);
  else
    gather_as(from, numbers, place, splat(sign), &x->re, false);
}

// Stores `numbers` in each line. If `paired` they are both parts of each point, times a factor for
// each; otherwise only the real parts.
__attribute__((noinline)) static void scatter(const lines *restrict to, int64_t numbers,
                                              bool paired, const T factors[2],
                                              const complex_vector *points) {
  const vector *x = &points->re, even = splat(factors[0]), odd = splat(factors[paired]);
  const int64_t step = paired ? 1 : 2;
  const bool is_full = to->count == LANES;
  int64_t i = 0;
  if (to->count > 1 && to->stride == to->parts) {
    for (; i + NARROW <= numbers; i += NARROW) {
      vector v[NARROW];
      UNROLL(4)
      for (int j = 0; j < NARROW; j++) v[j] = scaled(x[(i + j) * step], j & 1 ? odd : even);
      transpose_narrow(v);
      // The first line comes last, over whatever idle lanes have put there.
      UNROLL(4)
      for (int l = NARROW - 1; l >= 0; l--)
        store_halves(to->start[l] + i, to->start[(l + NARROW) % LANES] + i, v[l]);
    }
  } else if (is_full && to->adjacent && to->parts == 2) {
    for (; i < numbers; i += 2) {
      T *elements = to->start[0] + (i >> 1) * to->stride;
      prefetch_pairs(elements, PREFETCHED_ELEMENTS * to->stride);
      store_pairs(elements, (complex_vector){scaled(x[i], even), scaled(x[i + 1], odd)});
    }
  }
  for (; i < numbers; i++) {
    const int64_t offset = offset_in_line(to, i);
    const vector number = scaled(x[i * step], i & 1 ? odd : even);
    if (is_full && to->adjacent && to->parts == 1) {
      store(to->start[0] + offset, number);
      continue;
    }
#pragma GCC unroll 1
    for (int l = 0; l < to->count; l++) to->start[l][offset] = number[l];
  }
}
