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
  dtype: dtype or float32 in floating | complex
  composite: _sample(random_key(), size, T, 'uniform')
  grad: none

- func: randn(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers from the standard normal distribution. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating | complex
  composite: _sample(random_key(), size, T, 'normal')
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
  composite: _randint(random_key(), 0, high - 1, size, T)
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
  composite: _randint(random_key(), low, high - 1, size, T)
  grad: none

- func: rand_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: "`rand` in the input's shape, and by default its dtype."
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating | complex; input in all | complex
  composite: _sample(random_key(), input.shape, T, 'uniform')
  grad: none

- func: randn_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: "`randn` in the input's shape, and by default its dtype."
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating | complex; input in all | complex
  composite: _sample(random_key(), input.shape, T, 'normal')
  grad: none

- func: randint_like.below(Tensor input, int high, *, ScalarType? dtype=None) -> Tensor
  doc: Random integers from 0 up to but without high, in the input's shape, and by default its dtype.
  shape: input.shape where last = _last_integer(T, 0, high)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in bool | numeric; input in all | complex
  composite: _randint(random_key(), 0, last, input.shape, T)
  grad: none

- func: randint_like.between(Tensor input, int low, int high, *, ScalarType? dtype=None) -> Tensor
  doc: The same, from low.
  shape: input.shape where last = _last_integer(T, low, high)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in bool | numeric; input in all | complex
  composite: _randint(random_key(), low, last, input.shape, T)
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

- func: uniform(Tensor self, float from_=0.0, float to=1.0) -> Tensor
  doc: Random numbers in the tensor's shape and dtype, uniform from `from_` up to but without `to`.
  shape: _check_interval(self.shape, to_real(T), from_, to)
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating | complex
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'uniform', from_, to)
  grad: auto

- func: cauchy(Tensor self, float median=0.0, float sigma=1.0) -> Tensor
  doc: Finite random numbers from a Cauchy distribution, in the tensor's shape and dtype.
  shape: _check_location_scale(self.shape, T, median, sigma, 'median', 'sigma')
  require: sigma > 0
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'cauchy', median, sigma)
  grad: auto

- func: exponential(Tensor self, float lambd=1.0) -> Tensor
  doc: Positive, finite random numbers from the exponential distribution of rate lambd, in the tensor's shape and dtype.
  shape: self.shape
  require: lambd > 0
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'exponential', lambd)
  grad: auto

- func: geometric(Tensor self, float p) -> Tensor
  doc: |
    How many trials it takes for one to succeed, if each does with probability p, in the tensor's
    shape and dtype. A count that is too large for the dtype gives its highest value.
  shape: self.shape
  require: 0 < p < 1
  scalar_check: scalar(self)
  empty: skip
  dtype: self in numeric
  example: geometric([2,3], 0.5)
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'geometric', p)
  grad: auto

- func: log_normal(Tensor self, float mean=1.0, float std=2.0) -> Tensor
  doc: Positive, finite random numbers whose logarithms are normal with this mean and std, in the tensor's shape and dtype.
  shape: _check_location_scale(self.shape, T, mean, std)
  require: std > 0
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'log_normal', mean, std)
  grad: auto

- func: normal.tensors(Tensor mean, Tensor? std=None) -> Tensor
  doc: |
    A normal random number for each mean and std, which broadcast. std is 1 by default. Their
    gradients are 0: write `mean + std * randn_like(mean)` to differentiate a sample.
  shape: broadcast(mean, std)
  require:
    - can_fill(T, mean) and (std is None or can_fill(T, std)): a number is out of the range of the dtype
  scalar_check: scalar(mean, std)
  empty: skip
  dtype: promote(mean, std) in floating
  composite: _sample_normal(random_key(), mean, 1.0 if std is None else std)
  grad: auto

- func: normal.sized(float mean, float std, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of numbers from one normal distribution. The dtype is float32 unless it is given.
  shape: _check_location_scale(check_sizes(size), T, mean, std)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating | complex
  composite: _sample(random_key(), size, T, 'normal', mean, std)
  grad: none

- func: bernoulli(Tensor input, float? p=None) -> Tensor
  doc: For each element, 1 with that probability and otherwise 0. If p is given, it is the probability of them all.
  shape: input.shape
  require:
    - p is None or 0 <= p <= 1
    - p is not None or is_floating(T): probabilities must be floating
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | numeric
  composite: _sample_bernoulli(random_key(), input if p is None else p, input.shape, T)
  grad: auto

- func: multinomial(Tensor input, int num_samples, bool replacement=False) -> Tensor
  doc: |
    Classes drawn from each row of weights, which need not sum to 1. A class of weight 0 is never
    drawn, so a row with too few others is refused.
  shape: (*input.shape[:-1], num_samples)
  require:
    - 1 <= input.ndim <= 2 and input.shape[-1] > 0: input must be a row of classes, or a matrix of such rows
    - num_samples > 0
    - replacement or num_samples <= input.shape[-1]: without replacement there cannot be more samples than classes
  scalar_check: false
  empty: skip
  dtype: input in floating -> int64
  composite: _multinomial(random_key(), input, num_samples, replacement)
  grad: none

- func: gumbel_softmax(Tensor logits, float tau=1.0, bool hard=False, float eps=1e-10, Dim dim=-1) -> Tensor
  doc: |
    The softmax along dim of (logits + Gumbel noise) / tau. With hard, the result is one-hot at the
    largest, and has the gradient of that softmax. eps has no effect, as in PyTorch.
  unused: eps
  shape: logits.shape where wide = opmath_dtype(T)
  require: tau > 0
  scalar_check: scalar(logits)
  empty: skip
  dtype: logits in floating
  composite: |
    scores = _gumbel_scores(logits, _sample(random_key(), logits.shape, wide, 'gumbel'), tau)
    soft = softmax(scores, dim)
    result = _straight_through(soft, scatter(zeros(logits.shape, dtype=wide), dim, argmax(scores, dim, true), 1)) if hard else soft
    result if T == wide else astype(result, T)
  grad: auto

- func: rrelu(Tensor input, float lower=0.125, float upper=0.3333333333333333, bool training=False, bool inplace=False) -> Tensor
  doc: "`leaky_relu` with a slope between lower and upper: in training a random one for each element, and otherwise their mean."
  shape: _check_interval(input.shape, opmath_dtype(T), lower, upper) where wide = opmath_dtype(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: |
    (_rrelu(input, _sample(random_key(), input.shape, wide, 'uniform', lower, upper), input) if training
     else leaky_relu(input, lower / 2 + upper / 2))
  grad: auto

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
  dtype: input
  composite: _dropout(input, random_key(), p) if training and p else input
  grad: auto

- func: dropout2d(Tensor input, float p=0.5, bool training=True, bool inplace=False) -> Tensor
  doc: |
    `dropout` of whole channels, which lie along axis 1.
  shape: input.shape where mask = _channel_mask_shape(input, 2)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
    - input.ndim >= 2 or not (training and 0 < p < 1 and input.size): training needs a batch axis and a channel axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), 1 / (1 - p) if p < 1 else 0.0, 0.0, 0.0)
     if training and p else input)
  grad: auto

- func: dropout3d(Tensor input, float p=0.5, bool training=True, bool inplace=False) -> Tensor
  doc: |
    `dropout` of whole channels, which lie along axis 1 of an input with 5 dims, and otherwise along axis 0.
  shape: input.shape where mask = _channel_mask_shape(input, 2 if input.ndim == 5 else 1)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
    - input.ndim >= 1 or not (training and 0 < p < 1): training needs a channel axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), 1 / (1 - p) if p < 1 else 0.0, 0.0, 0.0)
     if training and p else input)
  grad: auto

- func: alpha_dropout(Tensor input, float p=0.5, bool training=False, bool inplace=False) -> Tensor
  doc: |
    A dropout for `selu` networks, which keeps a mean of 0 and a variance of 1. A dropped element
    takes the value at which `selu` saturates, and all are then scaled and shifted.
  shape: input.shape where mask = input.shape, terms = _alpha_dropout_terms(p)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), *terms)
     if training and p else input)
  grad: auto

- func: feature_alpha_dropout(Tensor input, float p=0.5, bool training=False, bool inplace=False) -> Tensor
  doc: |
    `alpha_dropout` of whole channels, which lie along axis 1.
  shape: input.shape where mask = _channel_mask_shape(input, 2), terms = _alpha_dropout_terms(p)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
    - input.ndim >= 2 or not (training and 0 < p < 1 and input.size): training needs a batch axis and a channel axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), *terms)
     if training and p else input)
  grad: auto
