# What the gradient of attention's backward kernel is made of. The two products have each other for
# gradients, so a slot that has no weight reaches no derivative of any order.

- func: _attention_scores(Tensor left, Tensor right) -> Tensor
  doc: The inner product of each row of left with each row of right.
  shape: (..., l, e), (..., s, e) -> (..., l, s)
  scalar_check: false
  empty: run
  dtype: same(left, right) in float32 | float64
  composite: matmul(left, transpose(right, -1, -2))
  grad:
    left: _weighted_rows(grad, right)
    right: _weighted_rows(transpose(grad, -1, -2), left)

- func: _weighted_rows(Tensor weights, Tensor rows) -> Tensor
  doc: weights @ rows, where an element that is not finite gives NaN, unless its weight is 0.
  shape: (..., l, s), (..., s, e) -> (..., l, e)
  scalar_check: false
  empty: run
  dtype: same(weights, rows) in float32 | float64
  composite: |
    finite = isfinite(rows)
    reached = matmul(abs(weights), astype(logical_not(finite), T))
    masked_fill(matmul(weights, where(finite, rows, 0)), reached != 0, nan)
  grad:
    weights: _attention_scores(grad, rows)
    rows: _weighted_rows(transpose(weights, -1, -2), grad)

- func: _attention_weights(Tensor scores, Tensor total, Tensor factor) -> Tensor
  doc: |
    exp(scores - total) * factor, and 0 for a score of -inf. A large total suits only scores that were
    rounded as its own were, so the softmax is then taken afresh.
  shape: scores.shape
  require: scores.ndim > 0 and total.shape == factor.shape == (*scores.shape[:-1], 1)
  scalar_check: false
  empty: skip
  dtype: same(scores, total, factor) in float32 | float64
  example: _attention_weights([2,3], [2,1], [2,1])
  composite: |
    hidden = scores == -inf
    sees_none = all(hidden, -1, true)
    seen = where(sees_none, 0, scores)
    afresh = logical_or(sees_none, abs(total) >= 64)
    mass = exp(where(afresh, 0, logsumexp(seen, -1, true) - total)) * where(afresh, 1, factor)
    where(hidden, 0, softmax(seen, -1) * mass)
  grad: auto
