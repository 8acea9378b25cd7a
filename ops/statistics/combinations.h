// Choices of r of n elements, in lexicographic order of their positions.
#pragma once

// Fills `rows` rows. Each position is at least `gap` past the one before it.
static inline void combinations(om_call *call, const T *restrict x, int64_t n, int64_t r,
                                int64_t gap, int64_t rows, T *restrict out) {
  int64_t *at = scratch(int64_t, r);
  T *chosen = scratch(T, r);
  at[0] = 0;
  for (int64_t moved = 0; rows > 0; at[moved]++) {
    for (int64_t k = moved; k < r; k++) at[k] = at[moved] + (k - moved) * gap, chosen[k] = x[at[k]];
    // The last position runs to the end while the others stay.
    const int64_t run = n - at[r - 1];
    const T *lasts = x + at[r - 1];
    for (int64_t k = 0; k + 1 < r; k++)
      for (int64_t i = 0; i < run; i++) out[i * r + k] = chosen[k];
    for (int64_t i = 0; i < run; i++) out[i * r + r - 1] = lasts[i];
    out += run * r, rows -= run;
    for (moved = om_most(r - 2, 0); moved > 0 && at[moved] + (r - 1 - moved) * gap == n - 1;)
      moved--;
  }
}
