# What only the further losses need. Each gives its terms in `dtype`, for `_total_loss` to add up.

- func: _total_loss(Tensor terms, int divisor, ScalarType dtype) -> Tensor
  doc: The sum over a divisor, as dtype.
  shape: reduce(None, false)
  require: is_floating(dtype)
  scalar_check: true
  empty: 0 if divisor else nan
  dtype: terms in float32 | float64 -> dtype
  reduce:
    each: terms
    combine: a + b
    finish: total / divisor
  linear: terms
  grad: expand(astype(grad, T) / divisor, terms.shape)

# As in PyTorch's `clamp_min`, the gradient passes at 0.
- define: _hinge(excess)
  expression: 0 if excess < 0 else excess

- func: _margin_ranking(Tensor input1, Tensor input2, Tensor target, float margin, ScalarType dtype) -> Tensor
  shape: broadcast(input1, input2, target)
  scalar_check: scalar(input1, input2, target)
  empty: skip
  dtype: dtype in floating
  pointwise: _hinge(margin - target * (input1 - input2))
  grad: auto

- func: _hinge_embedding(Tensor input, Tensor target, float margin, ScalarType dtype) -> Tensor
  shape: broadcast(input, target)
  scalar_check: scalar(input, target)
  empty: skip
  dtype: dtype in floating
  pointwise: (0 if target == 1 else _hinge(margin - input)) + (0 if target == -1 else input)
  grad: auto

- func: _soft_margin(Tensor input, Tensor target, ScalarType dtype) -> Tensor
  shape: broadcast(input, target)
  scalar_check: scalar(input, target)
  empty: skip
  dtype: dtype in floating
  pointwise: log1p_exp(-target * input)
  grad: auto

- func: _multilabel_soft_margin(Tensor input, Tensor target, Tensor? weight, Dim dim) -> Tensor
  doc: The mean along dim of the terms of `binary_cross_entropy_with_logits`.
  shape: reduce(dim, false)
  scalar_check: fully_reduced
  empty: nan
  dtype: same(input, target) in float32 | float64
  reduce:
    # A weighted term may overflow where the mean does not, so a shrunken sum is kept beside it.
    each: |
      total = sum(_logit_term(input, target, weight, None))
      large = sum(0 if weight is None else _logit_term(input, target, weight * 5.421010862427522e-20, None))
    combine: |
      total = a.total + b.total
      large = a.large + b.large
    finish: total / count if isfinite(total) or abs(large) < 1 else large / count / 5.421010862427522e-20
  grad:
    input: _binary_cross_entropy_with_logits_backward(input, target, weight, None, kept(grad), 1 / count)
    target: _mul_or_zero(-input, _mul_or_zero(kept(grad) / count, 1 if weight is None else weight))
    weight: _mul_or_zero(binary_cross_entropy_with_logits(*broadcast_tensors(input, target), reduction='none'), kept(grad) / count)

- func: _double_distance(Tensor x1, Tensor x2, float eps, Dim dim) -> Tensor
  doc: "`_pairwise_distance` as float64, so that two of them can be subtracted even if neither fits T."
  shape: reduce(dim, false)
  scalar_check: fully_reduced
  empty: 0
  dtype: same(x1, x2) in float32 | float64 -> float64
  reduce:
    like: _pairwise_distance
    finish: sqrt(total)
  grad:
    x1, x2: |
      length, shrink = _scaled_pairwise_distance(x1, x2, eps, dim)
      slope = _pairwise_distance_backward(x1, x2, eps, shrink, length, astype(kept(grad), T))
      slope, -slope

- func: _smoothed_cosine(Tensor x1, Tensor x2, Dim dim, ScalarType dtype) -> Tensor
  doc: The cosine along dim, with 1e-12 added to each squared norm.
  shape: reduce(dim, false)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype in float32 | float64
  reduce:
    like: cosine_similarity
    finish: both / sqrt(first + 1e-12) / sqrt(second + 1e-12)
  grad: auto

- func: _cosine_embedding(Tensor cosine, Tensor target, float margin, ScalarType dtype) -> Tensor
  shape: broadcast(cosine, target)
  scalar_check: scalar(cosine, target)
  empty: skip
  require: is_floating(dtype)
  dtype: cosine in float32 | float64 -> dtype; target in all as T
  pointwise: 1 - cosine if target == 1 else _hinge(cosine - margin) if target == -1 else 0
  grad: auto

- func: _poisson_nll(Tensor input, Tensor target, bool log_input, float eps, ScalarType dtype) -> Tensor
  shape: broadcast(input, target)
  scalar_check: scalar(input, target)
  empty: skip
  dtype: dtype in floating
  pointwise: widening(exp(input) - mul_no_nan(input, target)) if log_input else input - mul_no_nan(log(input + eps), target)
  grad: auto

- func: _add_stirling(Tensor terms, Tensor target, ScalarType dtype) -> Tensor
  doc: Adds Stirling's approximation of log(target!), where the target is above 1.
  shape: broadcast(terms, target)
  require: is_floating(dtype)
  scalar_check: scalar(terms, target)
  empty: skip
  dtype: terms in float32 | float64 -> dtype; target in all as T
  pointwise: terms + ((target + 0.5) * log(max(target, 1)) - target + 0.9189385332046728 if target > 1 else 0)
  grad: auto

- func: _clamp_variance(Tensor var, float eps, ScalarType dtype) -> Tensor
  doc: Refuses a negative variance, and raises a small one to eps. The gradient passes unchanged.
  shape: (*n) -> (*n)
  scalar_check: scalar(var)
  empty: skip
  dtype: dtype in float32 | float64; var in all as T
  kernel:
    split: n
    cost: 0.25
    code: |
      const T least = eps;
      int64_t negative = 0;
      for (int64_t i = n_begin; i < n_end; i++) negative |= var(i) < 0, out(i) = var(i) < least ? least : var(i);
      for (int64_t i = n_begin; negative; i++)
        if (var(i) < 0) fail(ArgumentError, "var holds %g, but cannot be negative", var(i));
  batch: _clamp_variance(var, eps, dtype)
  grad: grad
  waive:
    gradients: as in PyTorch, a variance below eps has the gradient at eps

- func: _gaussian_nll(Tensor input, Tensor target, Tensor var, float constant, ScalarType dtype) -> Tensor
  shape: broadcast(input, target, var)
  require: is_floating(dtype)
  scalar_check: scalar(input, target, var)
  empty: skip
  dtype: var in float32 | float64 -> dtype; input in all as T; target in all as T
  pointwise: |
    gap = input - target
    0.5 * log(var) + 0.5 * gap * (gap / var) + constant
  grad: auto

- func: _multi_margin(Tensor input, Tensor target, float margin, bool is_squared) -> Tensor
  doc: The loss of each row of `multi_margin_loss`, in float32 or more.
  shape: (..., c), (...) -> (...)
  require: target.shape == input.shape[:-1] and c > 0
  example: _multi_margin([2,3], i64[2], 1.0, False)
  scalar_check: input.ndim == 1
  empty: skip
  dtype: input in float32 | float64; target in integer as int64
  kernel:
    include: margins.h
    cost: 1
    code: |
      const int64_t own = target();
      if (own < 0 || own >= c)
        fail(BoundsError, "target holds class %lld, but there are %lld classes", (long long)own, (long long)c);
      const double offset = margin - input(own);
      const T *scores = &input(0);
      out() = (hinge_sum(scores, own, offset, is_squared) + hinge_sum(scores + own + 1, c - own - 1, offset, is_squared)) / c;
  grad:
    input: |
      at = unsqueeze(astype(target, int64), -1)
      others = scatter(_hinge_slopes(input, gather(input, -1, at), unsqueeze(grad / c, -1), margin, is_squared), -1, at, 0)
      scatter(others, -1, at, -sum(others, -1, true))

- func: _hinge_slopes(Tensor input, Tensor own, Tensor cotangent, float margin, bool is_squared) -> Tensor
  doc: The gradient for each score of how far it comes within a margin of `own`, or of the square of that.
  shape: broadcast(input, own, cotangent)
  scalar_check: scalar(input, own, cotangent)
  empty: skip
  dtype: input in float32 | float64
  pointwise: |
    excess = margin - own + input
    0 if excess <= 0 else mul_no_nan(2 * excess, cotangent) if is_squared else cotangent
  grad: auto

- func: _multilabel_margin(Tensor input, Tensor target) -> Tensor
  doc: The loss of each row of `multilabel_margin_loss`.
  shape: (..., c), (..., c) -> (...)
  require: c > 0
  scalar_check: input.ndim == target.ndim == 1
  empty: skip
  dtype: input in float32 | float64; target in integer as int64
  kernel:
    include: margins.h
    cost: 4
    code: |
      const int64_t count = count_labels(call, &target(0), c);
      if (count < 0) return;
      T few[256], *others = c <= 256 ? few : scratch(T, c);
      hide_labels(&input(0), c, &target(0), count, others);
      double total = 0;
      for (int64_t k = 0; k < count; k++)
        total += input(target(k)) == -INFINITY ? INFINITY : hinge_sum(others, c, 1.0 - input(target(k)), false);
      out() = total / c;
  grad:
    input: _multilabel_margin_slopes(input, target) * unsqueeze(grad / c, -1)

- func: _multilabel_margin_slopes(Tensor input, Tensor target) -> Tensor
  doc: For each score, how many labels' margins it is within; for a label's, minus how many scores are within its.
  shape: (..., c), (..., c) -> (..., c)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64; target in integer as int64
  kernel:
    include: margins.h
    cost: 4
    code: |
      const int64_t count = count_labels(call, &target(0), c);
      if (count < 0) return;
      T few[256], *others = c <= 256 ? few : scratch(T, c), *slopes = memset(&out(0), 0, c * sizeof(T));
      hide_labels(&input(0), c, &target(0), count, others);
      for (int64_t k = 0; k < count; k++) {
        const double offset = 1.0 - input(target(k));
        int64_t within = 0;
        OM_LANES for (int64_t j = 0; j < c; j++) {
          const bool is_within = offset + others[j] > 0;
          slopes[j] += om_select_f64(is_within, 1, 0), within += is_within;
        }
        out(target(k)) -= within;
      }
  grad:
    input: 0
