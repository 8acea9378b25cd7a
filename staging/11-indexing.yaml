# ---- Indexing

- func: gather(Tensor input, Dim dim, Tensor index) -> Tensor
  doc: For each element of index, the element of input at that position along dim.
  shape: (..., n@dim), (..., k@dim) -> (..., k@dim) within index
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64 as int64
  kernel:
    include: kernels/index.h
    moves: true
    strided: input, index, out
    split: k
    code: |
      for (int64_t i = k_begin; i < k_end; i++) {
        if (!is_position(call, index(i), n)) return;
        out(i) = input(index(i));
      }
  grad: none

- func: index_select(Tensor input, Dim dim, Tensor index) -> Tensor
  doc: The slices of input at the given positions along dim.
  shape: (*outer, n@dim, *inner), (k?) -> (*outer, k@dim, *inner)
  require:
    - input.ndim or k == 1: a 0-dim input takes exactly one index
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64 as int64
  kernel:
    include: kernels/index.h
    moves: true
    strided: input
    split: k
    code: |
      for (int64_t i = k_begin; i < k_end; i++)
        if (!is_position(call, index(i), n)) return;
      for (int64_t o = 0; o < outer && inner; o++)
        for (int64_t i = k_begin; i < k_end; i++)
          copy_run(&out(o, i, 0), &input(o, index(i), 0), inner, input_stride2);
  grad: none

- func: masked_fill(Tensor input, Tensor mask, Tensor value) -> Tensor
  doc: A copy with value wherever mask is true. The input and the mask are broadcast together.
  shape: broadcast(input, mask, value)
  require:
    - scalar(value): value must be a number or 0-dim
  scalar_check: scalar(input, mask)
  empty: skip
  dtype: input; mask in bool
  pointwise: value if mask else input
  grad:
    input: masked_fill(grad, mask, 0)
    value: sum(masked_fill(grad, ~mask, 0))
