// Moving blocks between dense buffers and arrays of any strides. A block of an array is two tables
// of offsets: element (i, j) is at along[i] + across[j].
#pragma once

#include "../common/gemm_vectors.h"

OM_MATH bool are_adjacent(const int64_t *offsets, int64_t n) {
  int64_t gaps = 0;
  for (int64_t i = 1; i < n; i++) gaps |= offsets[i] - offsets[0] - i;
  return !gaps;
}

static inline int64_t common_divisor(int64_t a, int64_t b) {
  for (int64_t rest; b; b = rest) rest = a % b, a = b;
  return a;
}

static inline void fill_steps(int64_t *offsets, int64_t n, int64_t step) {
  for (int64_t i = 0, at = 0; i < n; i++, at += step) offsets[i] = at;
}

// Fills one vector of each of `n` rows. Lanes past `width` repeat the last column.
OUT_OF_LINE void pack_vectors(T *to, int64_t pitch, const T *from, const int64_t *along, int64_t n,
                              const int64_t *across, int64_t width) {
  if (width >= LANES && are_adjacent(across, LANES)) {
    from += across[0];
    for (int64_t i = 0; i < n; i++) store(to + i * pitch, load(from + along[i]));
    return;
  }
  const T *column[LANES];
  bool repeats = true;
  UNROLLED for (int l = 0; l < LANES; l++) {
    column[l] = from + across[om_least(l, width - 1)];
    repeats &= column[l] == column[0];
  }
  if (repeats) {
    for (int64_t i = 0; i < n; i++) store(to + i * pitch, splat(column[0][along[i]]));
    return;
  }
  for (int64_t i = 0; i < n;) {
    const int64_t at = om_least(i, n - QUAD); // the last strip may overlap the one before
    vector v[4];
    if (at >= 0 && along[at + 1] == along[at] + 1 && along[at + QUAD - 1] == along[at] + QUAD - 1 &&
        along[at + QUAD - 2] == along[at] + QUAD - 2) {
      UNROLLED for (int q = 0; q < QUAD; q++) {
        const T *places[QUADS];
        UNROLLED for (int k = 0; k < QUADS; k++) places[k] = column[k * QUAD + q] + along[at];
        v[q] = load_quads(places);
      }
      transpose_quads(v);
      UNROLLED for (int q = 0; q < QUAD; q++) store(to + (at + q) * pitch, v[q]);
      i = at + QUAD;
    } else {
      vector gathered = {0};
      UNROLLED for (int l = 0; l < LANES; l++) gathered[l] = column[l][along[i]];
      store(to + i++ * pitch, gathered);
    }
  }
}

// Packs a block as panels `panel_step` apart, whose rows are `pitch` apart.
OUT_OF_LINE void pack(T *to, int64_t pitch, int64_t panel_step, const T *from, const int64_t *along,
                      int64_t n, const int64_t *across, int64_t width) {
  const int64_t whole = width >= PANEL && are_adjacent(across, width) ? width / PANEL : 0;
  for (int64_t i = 0; i < n && whole; i++) {
    const T *row = from + along[i] + across[0];
    for (int64_t p = 0; p < whole; p++) {
      store(to + p * panel_step + i * pitch, load(row + p * PANEL));
      store(to + p * panel_step + i * pitch + LANES, load(row + p * PANEL + LANES));
    }
  }
  for (int64_t j = whole * PANEL; j < width; j += LANES)
    pack_vectors(to + j / PANEL * panel_step + j % PANEL, pitch, from, along, n, across + j,
                 width - j);
}

// Writes a row-major buffer, whose pitch is a whole number of vectors, to a block.
OUT_OF_LINE void unpack(T *to, const int64_t *along, int64_t n, const int64_t *across,
                        int64_t width, const T *from, int64_t pitch) {
  const bool one_run = n >= LANES && along[1] == along[0] + 1 && are_adjacent(along, n);
  for (int64_t j = 0; j < width;) {
    if (j + LANES <= width && are_adjacent(across + j, LANES)) {
      const bool both = j + PANEL <= width && are_adjacent(across + j + LANES - 1, LANES + 1);
      T *const start = to + across[j];
      for (int64_t i = 0; i < n; i++) {
        T *row = start + along[i];
        store(row, load(from + i * pitch + j));
        if (both) store(row + LANES, load(from + i * pitch + j + LANES));
      }
      j += both ? PANEL : LANES;
      continue;
    }
    // Columns past the width are written to the last one, before its own values are.
    T *column[QUAD];
    UNROLLED for (int q = 0; q < QUAD; q++) column[q] = to + across[om_least(j + q, width - 1)];
    for (int64_t i = 0; i < n;) {
      const int64_t at = om_least(i, n - LANES);
      if (one_run || (at >= 0 && are_adjacent(along + at, LANES))) {
        const T *strip = from + at * pitch + j;
        const int64_t place = along[at];
        vector v[4];
        UNROLLED for (int q = 0; q < QUAD; q++) {
          const T *places[QUADS];
          UNROLLED for (int k = 0; k < QUADS; k++) places[k] = strip + (k * QUAD + q) * pitch;
          v[q] = load_quads(places);
        }
        transpose_quads(v);
        UNROLLED for (int q = QUAD - 1; q >= 0; q--) store(column[q] + place, v[q]);
        i = at + LANES;
      } else {
        for (const int64_t end = om_least(n, i + LANES); i < end; i++)
          UNROLLED for (int q = QUAD - 1; q >= 0; q--) column[q][along[i]] =
              from[i * pitch + j + q];
      }
    }
    j += QUAD;
  }
}
