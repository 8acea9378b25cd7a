# ---- Sorting and searching

- func: topk(Tensor input, int k, Dim dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
  doc: The k largest or smallest elements along dim, best first. NaN is largest; ties go by position.
  shape: (..., n@dim) -> (..., k@dim), (..., k@dim)
  require: 0 <= k <= n
  scalar_check: scalar(input) and k == 1
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/sort.h
    code: |
      top_positions(call, &input(0), n, largest, &indices(0), k);
      for (int64_t i = 0; i < k && !om_has_failed(call); i++) values(i) = input(indices(i));
  grad: none

- func: nonzero(Tensor input) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    include: kernels/nonzero.h
    count: count_nonzero(call, input, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none
