# Gradients of A = U S V^H, as an SVD or as a Hermitian eigendecomposition, where V is U.
#
# Values that are equal to within rounding form a block. Vectors are not turned within a block,
# which is right for any loss that does not tell its values apart. S is then not diagonal near A,
# but block diagonal, and so higher derivatives treat it as a matrix.

- func: _rounding_gap(Tensor values) -> Tensor
  doc: The largest gap that rounding may open between equal values, as a constant.
  shape: (..., k) -> (..., 1)
  scalar_check: false
  empty: 0
  dtype: values in float32 | float64 | complex -> to_real(T)
  composite: amax(abs(values), -1, true) * (4 * (1 + sqrt(k)) * epsilon(to_real(T)))
  grad:
    values: None

- func: _same_block(Tensor values) -> Tensor
  shape: (..., k) -> (..., k, k)
  scalar_check: false
  empty: skip
  dtype: values in float32 | float64 | complex -> bool
  composite: abs(unsqueeze(values, -1) - unsqueeze(values, -2)) <= unsqueeze(_rounding_gap(values), -1)

- func: _slope_unknown(Tensor gradient, Tensor matrix, Tensor is_unknown) -> Tensor
  doc: |
    `gradient` itself. Where its derivative by `matrix` needs more of the loss than a cotangent
    tells, that is NaN rather than a wrong number.
  shape: (..., m, n), (..., m, n), (...) -> (..., m, n)
  require: gradient.shape == matrix.shape and is_unknown.shape == matrix.shape[:-2]
  scalar_check: false
  empty: skip
  dtype: same(gradient, matrix) in float32 | float64 | complex; is_unknown in bool
  example: _slope_unknown(f64[2,3], f64[2,3], bool[])
  composite: clone(gradient)
  grad:
    gradient: grad
    matrix: grad * where(reshape(is_unknown, (*is_unknown.shape, 1, 1)), nan, 0)
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants

- func: _spectral_block(Tensor matrix, Tensor left, Tensor values, Tensor right) -> Tensor
  doc: S, as the blocks of left^H @ matrix @ right^H.
  shape: (..., m, n), (..., m, k), (..., k), (..., k, n) -> (..., k, k)
  require: left.shape[:-2] == right.shape[:-2] == values.shape[:-1] == matrix.shape[:-2]
  scalar_check: false
  empty: 0
  dtype: same(matrix, left, right) in float32 | float64 | complex; values in float32 | float64
  example: _spectral_block(f64[3,2], f64[3,2], f64[2], f64[2,2])
  composite: diag_embed(astype(values, T))
  grad:
    matrix: left @ where(_same_block(values), (grad + _adjoint(grad)) * 0.5, 0) @ right
    left, values, right: None, None, None
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants

- func: _solve_blocks(Tensor block, Tensor given, int before) -> Tensor
  doc: The X for which before * S X + X S is given. It is 0 where the equation leaves it free.
  shape: (..., k, k), (..., m, k) -> (..., m, k)
  require:
    - before == 0 or abs(before) == 1 and m == k
    - block.shape[:-2] == given.shape[:-2]
  scalar_check: false
  empty: skip
  dtype: same(block, given) in float32 | float64 | complex
  composite: |
    values = real(diagonal(block, 0, -2, -1))
    sums = unsqueeze(values, -2) + before * unsqueeze(values, -1) if before else unsqueeze(values, -2)
    given * _reciprocal_above(sums, unsqueeze(_rounding_gap(values), -1))
  grad:
    block, given: |
      of_given = _solve_blocks(block, grad, before)
      after = _adjoint(out) @ of_given
      -(after + before * (of_given @ _adjoint(out)) if before else after), of_given
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants

- func: _values_backward(Tensor matrix, Tensor left, Tensor values, Tensor right, Tensor cotangent, bool is_svd) -> Tensor
  shape: (..., m, n), (..., m, k), (..., k), (..., k, n), (..., k) -> (..., m, n)
  require: left.shape[:-2] == right.shape[:-2] == values.shape[:-1] == cotangent.shape[:-1] == matrix.shape[:-2]
  scalar_check: false
  empty: 0
  dtype: same(matrix, left, right) in float32 | float64 | complex; values in float32 | float64; cotangent in float32 | float64
  example: _values_backward(f64[3,2], f64[3,2], f64[2], f64[2,2], f64[2], True)
  composite: |
    repeated = count_nonzero(_same_block(values), -1) > 1
    kinked = repeated | (values <= _rounding_gap(values)) if is_svd else repeated
    _slope_unknown((left * unsqueeze(astype(cotangent, T), -2)) @ right, matrix, any(kinked & (cotangent != 0), -1))
  grad: auto
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants

- func: _singular_values_backward(Tensor matrix, Tensor cotangent) -> Tensor
  shape: (..., m, n), (..., k) -> (..., m, n)
  require: k == min(m, n) and cotangent.shape[:-1] == matrix.shape[:-2]
  scalar_check: false
  empty: skip
  dtype: matrix in float32 | float64 | complex; cotangent in float32 | float64
  composite: |
    left, values, right = linalg.svd(matrix, false)
    _values_backward(matrix, left, values, right, cotangent, true)
  grad: auto

- func: _vectors_backward(Tensor matrix, Tensor basis, Tensor values, Tensor right, Tensor cotangent, bool is_svd) -> Tensor
  doc: From the cotangent of U, which may have columns beyond those that have a value.
  shape: (..., m, n), (..., m, p), (..., k), (..., k, n), (..., m, p) -> (..., m, n)
  require:
    - basis.shape[:-2] == right.shape[:-2] == values.shape[:-1] == cotangent.shape[:-2] == matrix.shape[:-2]
    - k <= p
  scalar_check: false
  empty: 0
  dtype: same(matrix, basis, right, cotangent) in float32 | float64 | complex; values in float32 | float64
  example: _vectors_backward(f64[3,2], f64[3,2], f64[2], f64[2,2], f64[3,2], True)
  composite: |
    left, of_left = narrow(basis, -1, 0, k), narrow(cotangent, -1, 0, k)
    block, within = _spectral_block(matrix, left, values, right), _adjoint(left) @ of_left
    skew = (within - _adjoint(within)) * 0.5
    together = _solve_blocks(block, skew, -1)
    turn = left @ (together + _solve_blocks(block, skew, 1) if is_svd else together)
    of_span = of_left - narrow(basis, -1, k, p - k) @ (_adjoint(narrow(cotangent, -1, k, p - k)) @ left) if p > k else of_left
    slope = (turn + _solve_blocks(block, of_span - left @ within, 0) if m > k else turn) @ right
    allowed = 1 if m == n and not is_complex(T) else 0
    _slope_unknown(slope, matrix, count_nonzero(values <= _rounding_gap(values), -1) > allowed) if is_svd else slope
  grad: auto
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants

- func: _eig_backward(Tensor matrix, Tensor values, Tensor vectors, Tensor of_values, Tensor? of_vectors) -> Tensor
  shape: (..., n, n), (..., n), (..., n, n), (..., n), (..., n, n) -> (..., n, n)
  require:
    - values.shape == of_values.shape == matrix.shape[:-1] and vectors.shape == matrix.shape
    - of_vectors is None or of_vectors.shape == matrix.shape
    - same(values, vectors, of_values, of_vectors) == to_complex(matrix)
  scalar_check: false
  empty: skip
  dtype: matrix in float32 | float64 | complex; values in complex; vectors in complex; of_values in complex; of_vectors in complex
  example: _eig_backward(f64[2,2], c128[2], c128[2,2], c128[2], c128[2,2])
  composite: |
    dual, same_block = _adjoint(vectors), _same_block(values)
    within = dual @ (zeros_like(vectors) if of_vectors is None else of_vectors)
    unscaled = within - (dual @ vectors) * unsqueeze(real(diagonal(within, 0, -2, -1)), -2)
    gaps = where(same_block, 1, conj(unsqueeze(values, -2) - unsqueeze(values, -1)))
    slope = _solve_ex(dual, (where(same_block, 0, unscaled / gaps) + diag_embed(of_values)) @ dual, false, false)[0]
    _slope_unknown(slope if is_complex(T) else real(slope), matrix, count_nonzero(same_block, (-2, -1)) > n)
  grad: auto

- func: _matched_to(Tensor values, Tensor others, Tensor cotangent) -> Tensor
  doc: |
    The cotangent of `others`, for the same eigenvalues in the order of `values`. LAPACK may find
    them in another order when it is asked for the vectors too. Those of one block share theirs.
  shape: (..., n), (..., n), (..., n) -> (..., n)
  require: values.shape == others.shape == cotangent.shape
  scalar_check: false
  empty: skip
  dtype: same(values, others, cotangent) in complex
  composite: |
    gaps = abs(unsqueeze(values, -1) - unsqueeze(others, -2))
    is_nearest = gaps <= amin(gaps, -1, true) + unsqueeze(_rounding_gap(values), -1)
    sum(where(is_nearest, unsqueeze(cotangent, -2), 0), -1) / count_nonzero(is_nearest, -1)
  grad: auto
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants
