// Searching a sorted sequence for many values. Several bisections go on at once, with no branches,
// so that each hides the others' waits for memory. NaN is the largest value.
#pragma once

enum { SEARCHES = 8, SHORT_SEQUENCE = 12 };

OM_MATH bool is_before(T element, T value, bool right) {
  return right ? element <= value : element < value;
}

OM_MATH void count_before(const T *sequence, int64_t n, const T *values, int64_t count, bool right,
                          int64_t *places) {
  if (n <= SHORT_SEQUENCE) {
    for (int64_t i = 0; i < count; i++) places[i] = 0;
    for (int64_t j = 0; j < n; j++)
      for (int64_t i = 0; i < count; i++) places[i] += is_before(sequence[j], values[i], right);
    return;
  }
  for (int64_t start = 0; start < count; start += SEARCHES) {
    T sought[SEARCHES];
    int64_t at[SEARCHES] = {0};
    for (int s = 0; s < SEARCHES; s++) sought[s] = values[om_least(start + s, count - 1)];
    for (int64_t left = n, half; (half = left / 2); left -= half)
      for (int s = 0; s < SEARCHES; s++)
        at[s] += half & -(int64_t)is_before(sequence[at[s] + half], sought[s], right);
    for (int s = 0; s < om_least(SEARCHES, count - start); s++)
      places[start + s] = at[s] + is_before(sequence[at[s]], sought[s], right);
  }
}

// For each value, how many elements are below it or, if `right`, at most it.
static inline void find_places(const T *sequence, int64_t n, const T *values, int64_t count,
                               bool right, int64_t *restrict places) {
  int64_t numbers = n;
  if (n && sequence[n - 1] != sequence[n - 1])
    for (int64_t low = 0; low < numbers;) {
      const int64_t middle = low + (numbers - low) / 2;
      if (sequence[middle] == sequence[middle])
        low = middle + 1;
      else
        numbers = middle;
    }
  if (right)
    count_before(sequence, numbers, values, count, true, places);
  else
    count_before(sequence, numbers, values, count, false, places);
  for (int64_t i = 0; OM_IS_FLOATING && i < count; i++)
    places[i] = values[i] == values[i] ? places[i] : right ? n : numbers;
}
