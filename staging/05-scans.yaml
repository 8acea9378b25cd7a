# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    wider: true
    code: |
      A total = out(0) = input(0);
      for (int64_t i = 1; i < n; i++) out(i) = total += input(i);
  grad: none
