# One entry for each feature of the language. The reader's tests expect no findings here.

- func: clip(Tensor input, Scalar? min=None, Enum[hard|soft] mode=hard) -> Tensor
  doc: Écrête les valeurs, à gauche.
  shape: input.shape  # an ordinary comment
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    low = -inf if min is None else min
    maximum(input, low) if mode == 'hard' else low + log1p(exp(input - low))
  grad: auto

- func: logsumexp(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: -inf
  dtype: input in floating
  reduce:
    each: |
      top = max(input)
      total = sum(exp(input - top))
    combine: |
      top = maximum(a.top, b.top)
      total = a.total * exp(a.top - top) + b.total * exp(b.top - top)
    finish: top + log(total)
  grad: grad * exp(input - out)

- func: peak_mass(Tensor input, Dims dim=[0,1]) -> (Tensor peak, Tensor mass)
  shape: reduce(dim, false)
  scalar_check: fully_reduced
  empty: error; 0
  dtype: input in floating -> T, float64
  reduce:
    like: logsumexp
    finish: top, total

- func: gather(Tensor input, Dim dim, Tensor index) -> Tensor
  shape: (..., n@dim), (..., m@dim) -> (..., m@dim) within index
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int64 | int32 as int64
  require:
    - input.ndim == index.ndim: the ranks differ
    - n > 0 or m == 0
  kernel:
    code: |
      #pragma GCC unroll 4
      for (int64_t i = 0; i < m; i++) out(i) = input(index(i));
    strided: input, index
    split: m
    moves: true
  grad:
    input: scatter_add(zeros_like(input), dim, index, grad)

- func: nonzero(Tensor input) -> Tensor
  shape: (m, rank) where m <= input.size, rank = max(input.ndim, 0)
  scalar_check: false
  empty: skip
  dtype: input -> int64
  kernel:
    count: m = 0;
    code: (void)m;

- func: tail(Tensor(a) input) -> Tensor(a)
  shape: (input.shape[0] - 1, *input.shape[1:])
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: input.strides[0]

- func: doubles(Tensor[] tensors, *, ScalarType? dtype=None) -> Tensor[]
  shape: "[t.shape for t in tensors]"
  scalar_check: false
  empty: run
  dtype: promote(*tensors) if dtype is None else dtype in numeric
  composite: |
    check(tensors)
    [t * 2 for t in tensors]
