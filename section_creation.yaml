# ---- Creation and random numbers

- func: empty(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: A new array whose values are unspecified. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in all | complex
  kernel: // The values are left as they are.
  grad: none

- func: empty_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: A new array of the input's shape, and by default its dtype, whose values are unspecified.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
  kernel:
    axes: (...) -> (...)
    layout: input
    code: // The values are left as they are.
  grad: none

- func: zeros(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of zeros. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in all | complex
  kernel:
    include: ops/common/fill.h
    code: fill_words(call, out, 0);
  grad: none

- func: zeros_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Zeros in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
  kernel:
    axes: (...) -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_words(call, out, 0);
  grad: none

- func: ones(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of ones. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in all | complex
  kernel:
    include: ops/common/fill.h
    code: fill_with(call, out, one());
  grad: none

- func: ones_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Ones in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
  kernel:
    axes: (...) -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_with(call, out, one());
  grad: none

- func: full(int[] size, Tensor fill_value, *, ScalarType? dtype=None) -> Tensor
  doc: An array of one value, which must fit the dtype. That is the value's own unless it is given.
  shape: check_sizes(size)
  require:
    - scalar(fill_value): fill_value must be a number or a 0-dim array
  scalar_check: size == ()
  empty: skip
  dtype: dtype or fill_value in all | complex
  kernel:
    axes: () -> (*size)
    include: ops/common/fill.h
    code: fill_checked(call, out, fill_value, "fill_value");
  linear: fill_value
  grad:
    fill_value: sum(grad)

- func: full_like(Tensor input, Tensor fill_value, *, ScalarType? dtype=None) -> Tensor
  doc: One value in the input's shape, and by default its dtype, which the value must fit.
  shape: input.shape
  require:
    - scalar(fill_value): fill_value must be a number or a 0-dim array
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
  kernel:
    axes: (...), () -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_checked(call, out, fill_value, "fill_value");
  linear: fill_value
  grad:
    input: 0
    fill_value: sum(grad)

- func: fill(Tensor input, Tensor value) -> Tensor
  doc: A new array like the input, in which every element is the value.
  shape: input.shape
  require:
    - scalar(value): value must be a number or a 0-dim array
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  kernel:
    axes: (...), () -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_checked(call, out, value, "value");
  linear: value
  grad:
    input: 0
    value: sum(grad)

- func: eye(int n, int? m=None, *, ScalarType? dtype=None) -> Tensor
  doc: A matrix of n rows and m columns (n by default), with ones on its diagonal and zeros elsewhere.
  shape: check_sizes((n, n if m is None else m), 'n and m')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in all | complex
  kernel:
    include: ops/common/fill.h
    code: fill_identity(call, out);
  grad: none

- func: arange(Scalar? start=None, Scalar? end=None, Scalar step=1, *, ScalarType? dtype=None) -> Tensor
  doc: |
    start, start + step and so on, stopping short of end. One number alone is the end, and the start
    is then 0. The dtype is int64 if all three are integers, and otherwise float32. For an integer
    dtype, start and step must be whole numbers.
  shape: >
    -> (n) where origin = 0 if end is None else start or 0,
    n = range_length(origin, start if end is None else end, step, T), stride = step if n > 1 else 0
  scalar_check: false
  empty: skip
  dtype: dtype or to_long(start, end, step) in numeric
  kernel:
    split: n
    cost: 0.3
    code: |
      if (OM_IS_FLOATING && isinf((double)stride * n_end)) { // the distance overflows, not the values
        for (int64_t i = n_begin; i < n_end; i++) out(i) = 2 * (origin / 2 + stride / 2 * i);
        return;
      }
      for (int64_t at = n_begin; at < n_end; at += 1 << 30) {
        const int count = om_least(n_end - at, 1 << 30); // an int converts to a float in vectors
        for (int i = 0; i < count; i++) out(at + i) = origin + stride * ((A)at + i);
      }
  grad: none

- func: linspace(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None) -> Tensor
  doc: |
    Evenly spaced values from start to end, both included, which must fit the dtype. That is float32
    unless it is given. For an integer dtype the two ends are truncated first, and then each value.
  shape: check_sizes((steps,), 'steps')
  require:
    - scalar(start, end): start and end must be numbers or 0-dim arrays
  scalar_check: false
  empty: skip
  dtype: dtype or (complex64 if is_complex(start) or is_complex(end) else float32) in numeric | complex
  kernel:
    axes: (), () -> (steps)
    include: ops/creation/spacing.h
    code: linspace(call, start, end, out);
  grad: none

- func: logspace(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None) -> Tensor
  doc: |
    base to the power of each of `linspace(start, end, steps)`. For an integer dtype each power is
    truncated, and must fit.
  shape: check_sizes((steps,), 'steps')
  require:
    - scalar(start, end): start and end must be numbers or 0-dim arrays
  scalar_check: false
  empty: skip
  dtype: dtype or (complex64 if is_complex(start) or is_complex(end) else float32) in numeric | complex
  kernel:
    axes: (), () -> (steps)
    include: ops/creation/spacing.h
    code: logspace(call, start, end, base, out);
  grad: none

- func: one_hot(Tensor tensor, int num_classes=-1) -> Tensor
  doc: |
    For each class number, a row of zeros with a 1 at that place, as int64. By default the rows are
    just long enough for the largest.
  shape: (*tensor.shape, classes) where classes <= (num_classes if num_classes > 0 else 2 ** 59 // max(tensor.size, 1))
  require:
    - num_classes > 0 or num_classes == -1
    - num_classes > 0 or tensor.size: an empty tensor does not show how many classes there are
  scalar_check: false
  empty: run
  dtype: tensor in integer -> int64
  kernel:
    axes:
      - (...) -> (..., num_classes) if num_classes > 0
      - (*n) -> (*n, k)
    include: ops/creation/one_hot.h
    count: |
      classes = num_classes > 0 ? num_classes : count_classes(call, tensor);
    code: mark_classes(call, tensor, out);
  grad: none

- func: meshgrid(Tensor(a)... tensors, *, Enum[ij|xy]? indexing=None) -> Tensor(a)[]
  doc: |
    Views of 1-D arrays, each spread over the grid that they span together. Array k runs along axis
    k; with indexing='xy' the first two change places.
  shape: >
    [grid for _ in tensors]
    where axes = swap(range(len(tensors)), 0, int(indexing == 'xy' and len(tensors) > 1)),
    grid = [tensors[k].size for k in axes]
  require:
    - all([part.ndim < 2 for part in tensors]): each array must have at most one dim
  scalar_check: false
  empty: run
  dtype: same(tensors)
  composite: |
    [_grid_axis(part, grid, axis) for part, axis in zip(tensors, axes)]
  grad: auto

- func: rand(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers, uniform from 0 up to but without 1. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating
  composite: _random(random_key(), size, T, false)
  grad: none

- func: randn(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers from the standard normal distribution. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating
  composite: _random(random_key(), size, T, true)
  grad: none

- func: randint.below(int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: Random integers from 0 up to but without high. The dtype is int64 unless it is given.
  shape: check_sizes(size)
  require:
    - high > 0
    - holds_integers(T, 0, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64 in bool | numeric
  composite: _randint(random_key(), 0, high, size, T)
  grad: none

- func: randint.between(int low, int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: The same, from low.
  shape: check_sizes(size)
  require:
    - low < high
    - holds_integers(T, low, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64 in bool | numeric
  composite: _randint(random_key(), low, high, size, T)
  grad: none

- func: randperm(int n, *, ScalarType? dtype=None) -> Tensor
  doc: The integers below n in a random order. The dtype is int64 unless it is given.
  shape: check_sizes((n,), 'n')
  require:
    - holds_integers(T, 0, n): the dtype must hold every integer below n
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in numeric
  composite: _randperm(random_key(), n, T)
  grad: none

- func: dropout(Tensor input, float p=0.5, bool training=True, bool inplace=False) -> Tensor
  doc: |
    In training, zeroes each element with probability p and divides the others by 1 - p. Otherwise,
    or if p is 0, gives the input itself.
  shape: input.shape
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | numeric
  composite: _dropout(input, random_key(), p) if training and p else input
  grad: auto
