# What a rewritten graph calls for a rotary position embedding.

- func: _rotary(Tensor input, Tensor cosines, Tensor sines, int half) -> Tensor
  doc: input * cosines + cat((-input[..., half:], input[..., :half]), -1) * sines.
  shape: (..., n), (..., n), (..., n) -> (..., n)
  require: 0 <= half <= n
  scalar_check: false
  empty: skip
  dtype: same(input, cosines, sines) in float32
  example: _rotary([3,4], [4], [4], 2)
  kernel:
    cost: 0.3
    code: |
      const T *restrict x = &input(0), *restrict c = &cosines(0), *restrict s = &sines(0);
      T *restrict y = &out(0);
      const int64_t rest = n - half;
      for (int64_t i = 0; i < rest; i++) y[i] = x[i] * c[i] - x[i + half] * s[i];
      for (int64_t i = rest; i < n; i++) y[i] = x[i] * c[i] + x[i - rest] * s[i];
