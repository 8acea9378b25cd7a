# The recipes of docs/cookbook.md. Each is a plain loop over one item.

- func: rolling_mean(Tensor input, int window, Dim dim=-1) -> Tensor
  doc: The mean of each run of `window` elements along an axis.
  shape: (..., n@dim) -> (..., m@dim) where m = n - window + 1
  require: 1 <= window <= n
  scalar_check: scalar(input)
  empty: error
  dtype: input in floating
  kernel: |
    const A share = 1.0 / window;
    A total = 0;
    for (int64_t i = 0; i < window; i++) total += input(i);
    out(0) = total * share;
    for (int64_t i = 1; i < m; i++) {
      total += (A)input(i + window - 1) - input(i - 1);
      out(i) = total * share;
    }

- func: rolling_median(Tensor input, int window, Dim dim=-1) -> Tensor
  doc: The lower median of each run of `window` elements along an axis. A NaN counts as infinity.
  shape: (..., n@dim) -> (..., m@dim) where m = n - window + 1
  require: 1 <= window <= n
  scalar_check: scalar(input)
  empty: error
  dtype: input in floating
  kernel: |
    T *sorted = scratch(T, window);
    for (int64_t i = 0; i < window; i++) sorted[i] = INFINITY;
    for (int64_t i = 0; i < n; i++) {
      const T leaving = i < window ? INFINITY : fmin(input(i - window), INFINITY);
      const T entering = fmin(input(i), INFINITY);
      int64_t at = 0;
      for (int64_t j = 0; j < window; j++) at += sorted[j] < leaving;
      for (; at > 0 && sorted[at - 1] > entering; at--) sorted[at] = sorted[at - 1];
      for (; at + 1 < window && sorted[at + 1] < entering; at++) sorted[at] = sorted[at + 1];
      sorted[at] = entering;
      if (i >= window - 1) out(i - window + 1) = sorted[(window - 1) / 2];
    }

- func: group_mean(Tensor values, Tensor labels, int groups) -> Tensor
  doc: The mean of the values that have each label. It is NaN for a label that none has.
  shape: (..., n), (n) -> (..., groups)
  require: groups >= 0
  scalar_check: false
  empty: run
  dtype: values in floating; labels in int64
  kernel: |
    A *totals = scratch(A, groups);
    int64_t *counts = scratch(int64_t, groups);
    for (int64_t g = 0; g < groups; g++) totals[g] = counts[g] = 0;
    for (int64_t i = 0; i < n; i++) {
      const int64_t g = labels(i);
      if (g < 0 || g >= groups) fail(BoundsError, "there is no group %lld", (long long)g);
      totals[g] += values(i);
      counts[g]++;
    }
    for (int64_t g = 0; g < groups; g++) out(g) = totals[g] / counts[g];

- func: sosfilt(Tensor input, Tensor sections, Dim dim=-1) -> Tensor
  doc: An IIR filter, as second-order sections in rows of (b0, b1, b2, 1, a1, a2).
  shape: (..., n@dim), (count, 6) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: run
  dtype: promote(input, sections) in floating
  kernel: |
    T *first = scratch(T, count), *second = scratch(T, count);
    for (int64_t s = 0; s < count; s++) first[s] = second[s] = 0;
    for (int64_t i = 0; i < n; i++) {
      T x = input(i);
      for (int64_t s = 0; s < count; s++) {
        const T y = sections(s, 0) * x + first[s];
        first[s] = sections(s, 1) * x + second[s] - sections(s, 4) * y;
        second[s] = sections(s, 2) * x - sections(s, 5) * y;
        x = y;
      }
      out(i) = x;
    }

- func: csr_matvec(Tensor starts, Tensor columns, Tensor values, Tensor x) -> Tensor
  doc: A sparse matrix in compressed rows, times a vector.
  shape: (edges), (stored), (stored), (..., k) -> (..., n) where n = edges - 1
  require: edges >= 1
  scalar_check: false
  empty: run
  dtype: same(values, x) in floating; starts in int32; columns in int32
  kernel:
    split: n
    code: |
      for (int64_t i = n_begin; i < n_end; i++) {
        const int64_t begin = starts(i), end = starts(i + 1);
        if (begin < 0 || end > stored) fail(BoundsError, "row %lld is out of range", (long long)i);
        T total = 0;
        for (int64_t at = begin; at < end; at++) {
          const int64_t j = columns(at);
          if (j < 0 || j >= k) fail(BoundsError, "there is no column %lld", (long long)j);
          total += values(at) * x(j);
        }
        out(i) = total;
      }

- func: mandelbrot(Tensor real, Tensor imag, int limit=100) -> Tensor
  doc: How many steps each point takes to escape, up to `limit`.
  shape: (...), (...) -> (...)
  scalar_check: scalar(real, imag)
  empty: skip
  dtype: promote(real, imag) in floating -> int64
  kernel:
    cost: 50
    code: |
      T x = 0, y = 0;
      int64_t steps = 0;
      for (; steps < limit && x * x + y * y <= 4; steps++) {
        const T next = x * x - y * y + real();
        y = 2 * x * y + imag();
        x = next;
      }
      out() = steps;

- func: selective_scan(Tensor input, Tensor step, Tensor decay, Tensor into, Tensor onto) -> Tensor
  doc: The recurrence of a Mamba layer, with a channel as each item of the batch.
  shape: (..., n), (..., n), (..., size), (n, size), (n, size) -> (..., n)
  scalar_check: false
  empty: run
  dtype: same(input, step, decay, into, onto) in floating
  kernel:
    cost: 20
    code: |
      T *state = scratch(T, size);
      for (int64_t s = 0; s < size; s++) state[s] = 0;
      for (int64_t i = 0; i < n; i++) {
        T total = 0;
        for (int64_t s = 0; s < size; s++) {
          state[s] = exp(step(i) * decay(s)) * state[s] + step(i) * input(i) * into(i, s);
          total += state[s] * onto(i, s);
        }
        out(i) = total;
      }

- func: cosine(Tensor a, Tensor b) -> Tensor
  doc: The cosine of the angle between vectors.
  shape: (..., n), (..., n) -> (...)
  scalar_check: a.ndim == 1 and b.ndim == 1
  empty: nan
  dtype: promote(a, b) in floating
  kernel:
    sums: ab, aa, bb
    code: |
      T ab = 0, aa = 0, bb = 0;
      for (int64_t i = 0; i < n; i++) {
        ab += a(i) * b(i);
        aa += a(i) * a(i);
        bb += b(i) * b(i);
      }
      out() = ab / (sqrt(aa) * sqrt(bb));

- func: int8_matvec(Tensor x, Tensor weight, Tensor scale) -> Tensor
  doc: A matrix of int8 weights, with a scale for each row, times a vector.
  shape: (..., k), (n, k), (n) -> (..., n)
  scalar_check: false
  empty: 0
  dtype: same(x, scale) in floating; weight in int8
  kernel:
    split: n
    sums: total
    code: |
      for (int64_t i = n_begin; i < n_end; i++) {
        T total = 0;
        for (int64_t j = 0; j < k; j++) total += weight(i, j) * x(j);
        out(i) = total * scale(i);
      }
