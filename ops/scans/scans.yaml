# What only the scans family needs.

- func: _cumsum_backward(Tensor input, Dim dim) -> Tensor
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating | complex
  kernel:
    include: scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS_FROM_THE_END, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  linear: input
  grad:
    input: cumsum(grad, dim)

- func: _logcumsumexp_backward(Tensor cotangent, Tensor input, Dim dim) -> Tensor
  shape: (..., n@dim), (..., n@dim) -> (..., n@dim)
  require: cotangent.shape == input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: log_scan.h
    cost: 8
    code: logcumsumexp_backward(call, &cotangent(0), &input(0), &out(0), n);
  grad:
    # `means` are the running means of grad, weighted by exp(input).
    cotangent, input: |
      tops = cummax(astype(input, float64), dim)[0]
      decay, terms = _logsumexp_backward(_shift(tops, dim, -inf, False), tops, 1), _logsumexp_backward(input, tops, 1)
      means = _div_no_nan(_linear_recurrence(terms * grad, decay, dim, False), _linear_recurrence(terms, decay, dim, False))
      means, grad * out - _logcumsumexp_backward(cotangent * means, input, dim)

# out[i] = terms[i] + factors[i] * out[i - 1], or its transpose, which runs from the end:
# out[i] = terms[i] + factors[i + 1] * out[i + 1]. Nothing is divided, so zeros need no care.
- func: _linear_recurrence(Tensor terms, Tensor factors, Dim dim, bool transposed) -> Tensor
  shape: (..., n@dim), (..., n@dim) -> (..., n@dim)
  require: terms.ndim == factors.ndim
  scalar_check: scalar(terms)
  empty: skip
  dtype: promote(terms, factors) in floating | complex
  kernel: |
    A total = transposed ? (out(n - 1) = terms(n - 1)) : (out(0) = terms(0));
    for (int64_t i = 1; !transposed && i < n; i++) out(i) = total = terms(i) + factors(i) * total;
    for (int64_t i = n - 1; transposed && i--;) out(i) = total = terms(i) + factors(i + 1) * total;
  linear: terms
  grad:
    terms, factors: |
      back = _linear_recurrence(grad, conj(factors), dim, not transposed)
      back, conj(out) * _shift(back, dim, 0, False) if transposed else back * _shift(conj(out), dim, 0, False)

# Each element moved one place on along dim, or one place back, with `fill` in the place left free.
- func: _shift(Tensor input, Dim dim, float fill, bool back) -> Tensor
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating | complex
  kernel: |
    if (n > 1) memcpy(&out(!back, 0), &input(back, 0), (n - 1) * m * sizeof(T));
    for (int64_t j = 0; j < m; j++) out(back ? n - 1 : 0, j) = fill;
  grad:
    input: _shift(grad, dim, 0, not back)

- func: _diff(Tensor input, int times, Dim dim) -> Tensor
  shape: (..., n@dim) -> (..., m@dim) where m = n - times
  require: input.ndim > 0 and 0 <= times <= n
  scalar_check: false
  empty: skip
  dtype: input in all | complex
  kernel: |
    const int64_t tile = min(m, max(4096, 16 * times));
    T nearby[512], *const spare = times > 1 && n > 512 ? scratch(T, tile + times) : nearby;
    for (int64_t start = 0; start < m; start += tile) {
      const int64_t count = min(tile, m - start);
      const T *row = &input(start);
      for (int64_t length = count + times - 1; length > count; length--, row = spare)
        OM_LANES for (int64_t i = 0; i < length; i++) spare[i] = row[i + 1] - row[i];
      for (int64_t i = 0; i < count; i++) out(start + i) = times ? row[i + 1] - row[i] : row[i];
    }
    // What overflowed on the way is taken again, as a sum with binomial weights.
    for (int64_t i = 0; OM_IS_FLOATING && times > 1 && i < m; i++) {
      if (__builtin_isfinite((double)out(i))) continue;
      long double sum = 0, weight = 1;
      for (int64_t k = 0; k <= times; weight *= (k - times) / (k + 1.0L), k++) sum += weight * input(i + times - k);
      if (__builtin_isfinite(sum)) out(i) = sum;
    }
  linear: input
  grad:
    input: |
      margin = zeros(replace(input.shape, dim, times), dtype=input.dtype)
      diff(-grad if times % 2 else grad, times, dim, margin, margin)
