# What only the creation family needs.

- func: _grid_axis(Tensor(a) input, int[] grid, int axis) -> Tensor(a)
  doc: A view of a 1-D or 0-dim array that runs along one axis of a grid, and repeats along the others.
  shape: check_sizes(grid)
  require:
    - 0 <= axis < len(grid) and input.ndim < 2 and grid[axis] == input.size
  scalar_check: false
  empty: skip
  dtype: input
  view: replace((0,) * len(grid), axis, sum(input.strides))
  grad: reshape(sum_to_size(grad, replace((1,) * len(grid), axis, input.size)), input.shape)

- enum: Distribution[uniform|normal|log_normal|cauchy|exponential|geometric|gumbel]

- func: _sample(int key, int[] size, ScalarType dtype, Distribution kind, float a=0, float b=1) -> Tensor
  doc: The numbers that a key stands for. a and b are the distribution's parameters, in its op's order.
  shape: check_sizes(size) where tiny = float(smallest(to_real(T))), huge = _highest_double(to_real(T))
  require: is_floating(T) or (kind in ('uniform', 'normal') if is_complex(T) else kind == 'geometric')
  scalar_check: size == ()
  empty: skip
  dtype: dtype in numeric | complex
  kernel:
    include: distributions.h
    code: fill_samples(call, out, key, kind, a, b, tiny, huge);
  grad: none

- func: _sample_bernoulli(int key, Tensor p, int[] size, ScalarType dtype) -> Tensor
  doc: The zeros and ones that a key stands for.
  shape: expands_to(check_sizes(size), p)
  scalar_check: size == ()
  empty: skip
  dtype: dtype; p in all
  kernel:
    axes: (*n) -> (*size)
    include: tensor_parameters.h
    code: fill_bernoulli(call, out, key, p);
  grad:
    p: 0

- func: _sample_normal(int key, Tensor mean, Tensor std) -> Tensor
  doc: The normal numbers that a key stands for.
  shape: broadcast(mean, std) where huge = float(highest(T))
  scalar_check: scalar(mean, std)
  empty: skip
  dtype: to_float(mean, std) in floating
  kernel:
    axes: (*m), (*s) -> (*n)
    include: tensor_parameters.h
    code: fill_normal_around(call, out, key, mean, std, huge);
  grad:
    mean: 0
    std: 0
  waive:
    gradients: as in PyTorch, a sample is a constant

- func: _multinomial(int key, Tensor input, int num_samples, bool replacement) -> Tensor
  doc: The classes that a key stands for.
  shape: (*input.shape[:-1], num_samples)
  require: input.ndim > 0 and input.shape[-1] > 0 and num_samples > 0
  example: _multinomial(0, [2,3], 2, False)
  scalar_check: false
  empty: skip
  dtype: input in floating -> int64
  kernel:
    axes: (*n) -> (*m)
    include: multinomial.h
    code: multinomial(call, input, out, key, replacement);
  grad: none

- func: _randint(int key, int low, int last, int[] size, ScalarType dtype) -> Tensor
  doc: The integers from low to last, both included, that a key stands for.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype
  kernel:
    include: random.h
    code: |
      const distribution job = {.key = key, .low = low, .range = (uint64_t)last - low + 1};
      generate(call, out, OM_INT64, make_integers, &job, 6);
  grad: none

- func: _randperm(int key, int n, ScalarType dtype) -> Tensor
  doc: The order that a key stands for.
  shape: check_sizes((n,), 'n')
  scalar_check: false
  empty: skip
  dtype: dtype in numeric
  kernel:
    include: random.h
    code: fill_permutation(call, out, key);
  grad: none

- func: _dropout(Tensor input, int key, float p) -> Tensor
  doc: The input under the mask that a key stands for.
  shape: input.shape
  require: 0 <= p <= 1
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    axes: (*n) -> (*n)
    include: dropout.h
    code: dropout(call, input, out, key, p);
  grad: _dropout(grad, key, p)

- func: _dropout_where(Tensor input, Tensor is_dropped, float scale, float shift, float dropped) -> Tensor
  doc: input * scale + shift, or the value `dropped`.
  shape: expands_to(input.shape, is_dropped)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating; is_dropped in bool
  pointwise: dropped if is_dropped else input * scale + shift
  grad:
    input: _dropout_where(grad, is_dropped, scale, 0.0, 0.0)

- func: _rrelu(Tensor input, Tensor slope, Tensor sign) -> Tensor
  doc: The input, times slope where sign is not positive.
  shape: expands_to(input.shape, slope, sign)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input if sign > 0 else input * slope
  grad:
    input: _rrelu(grad, slope, sign)
    slope: where(sign > 0, 0, grad * input)
    sign: 0

- func: _gumbel_scores(Tensor logits, Tensor noise, float tau) -> Tensor
  shape: expands_to(logits.shape, noise)
  scalar_check: scalar(logits)
  empty: skip
  dtype: noise in float32 | float64; logits in floating as T
  pointwise: (logits + noise) / tau
  grad:
    logits, noise: grad / tau, grad / tau

- func: _straight_through(Tensor soft, Tensor hard) -> Tensor
  doc: The value of hard with the gradient of soft, whose NaNs it keeps.
  shape: check_shape(soft.shape, hard)
  scalar_check: scalar(soft)
  empty: skip
  dtype: soft in floating
  pointwise: soft - soft + hard
  grad:
    soft: grad
    hard: grad
  waive:
    gradients: a hard sample has the gradient of the soft one

# An entry whose first parameter is `self` is an in-place method of Tensor. These three have a
# function of the same name that means something else, or none.

- func: _normal(Tensor self, float mean=0.0, float std=1.0) -> Tensor
  doc: Random numbers from a normal distribution, in the tensor's shape and dtype.
  shape: _check_location_scale(self.shape, T, mean, std)
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating | complex
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'normal', mean, std)
  grad: auto

- func: _bernoulli(Tensor self, Tensor? p=None) -> Tensor
  doc: Ones with probability p, by default a half, and zeros otherwise, in the tensor's shape and dtype.
  shape: expands_to(self.shape, p)
  scalar_check: scalar(self)
  empty: skip
  dtype: self in bool | numeric; p in all
  composite:
    in_place: self
    code: _sample_bernoulli(random_key(), 0.5 if p is None else p, self.shape, T)
  grad: auto

- func: _random.below(Tensor self, int? to=None) -> Tensor
  doc: Random integers from 0 up to but without `to`, or as far as the dtype holds every integer.
  shape: self.shape where last = _last_integer(T, 0, to)
  scalar_check: scalar(self)
  empty: skip
  dtype: self in bool | numeric
  composite:
    in_place: self
    code: _randint(random_key(), 0, last, self.shape, T)
  grad: auto

- func: _random.between(Tensor self, int from_, int? to) -> Tensor
  doc: The same, from `from_`.
  shape: self.shape where last = _last_integer(T, from_, to)
  scalar_check: scalar(self)
  empty: skip
  dtype: self in bool | numeric
  composite:
    in_place: self
    code: _randint(random_key(), from_, last, self.shape, T)
  grad: auto
