# What only the linear algebra needs.

- import: rules.yaml
- import: small.yaml
- import: factorisations.yaml
- import: spectral_gradients.yaml

- func: _adjoint(Tensor(a) matrix) -> Tensor(a)
  doc: The conjugate transpose.
  shape: (..., m, n) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: matrix in numeric | complex
  composite: conj(transpose(matrix, -2, -1)) if is_complex(T) else transpose(matrix, -2, -1)
  grad: auto

# ---- Systems and determinants

- func: _solve(Tensor A, Tensor B, bool is_vector) -> Tensor
  shape: solution_shape(A, B, true, is_vector) where small = square_side(A) >= 0 and is_small(A) and (is_vector or B.shape[-1] <= 64)
  require: B.ndim > 0
  scalar_check: false
  empty: skip
  dtype: same(A, B) in float32 | float64 | complex
  composite: |
    ((_small_solve_vector(A, B) if is_vector else _small_solve(A, B)) if small
     else _solve_ex(A, B, is_vector, true)[0])
  grad:
    A, B: _solve_backward(A, out, grad, is_vector)

- func: _solve_ex(Tensor A, Tensor B, bool is_vector, bool check) -> (Tensor result, Tensor info)
  shape: >
    sizes; A.shape[:-2]
    where sizes = solution_shape(A, B, true, is_vector),
    small = square_side(A) > 0 and is_small(A) and not check and
    (sizes[:-1] == A.shape[:-2] if is_vector else sizes[:-2] == A.shape[:-2] and sizes[-1] <= 64)
  require: B.ndim > 0
  scalar_check: false; A.ndim == 2
  empty: run
  dtype: same(A, B) in float32 | float64 | complex -> T, int32
  composite: |
    ((_small_solve_vector_ex(A, B) if is_vector else _small_solve_ex(A, B)) if small
     else _solve_by_lu(A, unsqueeze(B, -1) if is_vector else B, is_vector, check))
  grad:
    A, B: _solve_backward(A, result, grad_result, is_vector)

- func: _solve_by_lu(Tensor A, Tensor B, bool squeezes, bool check) -> (Tensor result, Tensor info)
  shape: sizes[:-1] if squeezes else sizes; A.shape[:-2] where sizes = solution_shape(A, B)
  require:
    - square_side(A) >= 0
    - not squeezes or sizes[-1] == 1
  scalar_check: false; A.ndim == 2
  empty: run
  dtype: same(A, B) in float32 | float64 | complex -> T, int32
  composite: |
    factors, pivots, info = _lu(A, true, check)
    solved = _substitute(factors, _substitute(factors, B, pivots, false, true, false), None, true, false, false)
    squeeze(solved, -1) if squeezes else solved, info

- func: _solve_backward(Tensor A, Tensor solution, Tensor cotangent, bool is_vector) -> (Tensor of_matrix, Tensor of_sides)
  shape: (*solution.shape[:-1 if is_vector else -2], n, n); solution.shape where n = square_side(A)
  require:
    - solution.ndim > 0 and solution_shape(A, solution, true, is_vector) == solution.shape == cotangent.shape
  scalar_check: false
  empty: run
  dtype: same(A, solution, cotangent) in float32 | float64 | complex
  example: _solve_backward(f64[2,2], f64[2,3], f64[2,3], False)
  composite: |
    of_sides = _solve_ex(_adjoint(A), cotangent, is_vector, false)[0]
    first, second = [unsqueeze(x, -1) if is_vector else x for x in (of_sides, solution)]
    -first @ _adjoint(second), of_sides
  grad: auto

- func: _solve_right_triangular(Tensor triangle, Tensor sides, bool upper) -> Tensor
  doc: sides @ inv(triangle), for gradients.
  shape: (..., n, n), (..., k, n) -> (..., k, n)
  scalar_check: false
  empty: skip
  dtype: same(triangle, sides) in float32 | float64 | complex
  composite: linalg.solve_triangular(triangle, sides, upper=upper, left=false)
  grad: auto

- func: _permute_rows(Tensor matrix, Tensor pivots, bool inverts) -> Tensor
  doc: Exchanges rows as the pivots say, or undoes that.
  shape: (..., m, n), (..., k) -> (..., m, n) where rank = max(matrix.ndim, pivots.ndim + 1)
  require: k <= m
  scalar_check: false
  empty: run
  dtype: matrix in float32 | float64 | complex; pivots in int32
  composite: |
    order = unsqueeze(_row_order(pivots, m, inverts), -1)
    take_along_dim(reshape(matrix, atleast_nd(matrix.shape, rank)), reshape(order, atleast_nd(order.shape, rank)), -2)
  grad: auto

- func: _signed_pivots(Tensor A) -> Tensor
  doc: The diagonal of U, negated where rows were exchanged, so that its product is the determinant.
  shape: (..., n, n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex
  composite: |
    factors, pivots, _ = _lu(A, true, false)
    values = diagonal(factors, 0, -2, -1)
    where(pivots == arange(1, n + 1, dtype=int32), values, -values)

- func: _adjugate(Tensor matrix, Tensor[] directions) -> Tensor
  doc: The adjugate, differentiated once along each of the directions.
  shape: (..., n, n), (..., n, n) -> (..., n, n)
  require: all([direction.shape == matrix.shape for direction in directions])
  scalar_check: false
  empty: skip
  dtype: same(matrix, directions) in float32 | float64 | complex
  example:
    - _adjugate(f64[3,3], [])
    - _adjugate(f64[3,3], [f64[3,3]])
  composite: |
    (_adjugate_derivative(matrix, directions) if len(directions)
     else _adjugate_from_inverse(matrix, linalg.det(matrix), linalg.inv_ex(matrix)[0]))
  grad:
    matrix: _adjoint(_adjugate(matrix, (*directions, _adjoint(grad))))
    directions: |
      [_adjoint(_adjugate(matrix, replace(directions, at, _adjoint(grad)))) for at in range(len(directions))]

- func: _adjugate_derivative(Tensor matrix, Tensor[] directions) -> Tensor
  shape: (..., n, n), (..., n, n) -> (..., n, n)
  require: all([direction.shape == matrix.shape for direction in directions])
  scalar_check: false
  empty: skip
  dtype: same(matrix, directions) in float32 | float64 | complex
  python: adjugate.py:derivative

- func: _adjugate_from_inverse(Tensor matrix, Tensor det, Tensor inverse) -> Tensor
  shape: (..., n, n), (...), (..., n, n) -> (..., n, n)
  require: matrix.shape == inverse.shape and det.shape == matrix.shape[:-2]
  scalar_check: false
  empty: skip
  dtype: same(matrix, det, inverse) in float32 | float64 | complex
  example: _adjugate_from_inverse(f64[2,2], f64[], f64[2,2])
  python: adjugate.py:from_inverse

# ---- Factorisations

- func: _cholesky_backward(Tensor factor, Tensor cotangent, bool upper) -> Tensor
  shape: (..., n, n), (..., n, n) -> (..., n, n)
  scalar_check: false
  empty: skip
  dtype: same(factor, cotangent) in float32 | float64 | complex
  composite: |
    lower, slope = (_adjoint(factor), _adjoint(cotangent)) if upper else (factor, cotangent)
    within = tril(_adjoint(lower) @ slope)
    halves = (within + _adjoint(tril(within, -1))) * 0.5
    _solve_right_triangular(lower, linalg.solve_triangular(_adjoint(lower), halves, upper=true), false)
  grad: auto

- func: _solve_cholesky(Tensor factor, Tensor sides, bool upper) -> Tensor
  shape: (..., n, n), (..., n, k) -> (..., n, k)
  scalar_check: false
  empty: skip
  dtype: same(factor, sides) in float32 | float64 | complex
  composite: |
    lower, above = (_adjoint(factor), factor) if upper else (factor, _adjoint(factor))
    _substitute(above, _substitute(lower, sides, None, false, false, true), None, true, false, false)
  grad:
    factor, sides: |
      of_sides = _solve_cholesky(factor, grad, upper)
      half = -of_sides @ _adjoint(out)
      whole = half + _adjoint(half)
      triu(triu(factor) @ whole) if upper else tril(whole @ tril(factor)), of_sides

- func: _qr(Tensor matrix, bool complete) -> (Tensor Q, Tensor R)
  shape: (..., m, n) -> (..., m, k), (..., k, n) where k = m if complete else min(m, n)
  scalar_check: false
  empty: run
  dtype: matrix in complex
  python: lapack.py:qr

- func: _qr_backward(Tensor matrix, Tensor Q, Tensor R, Tensor of_Q, Tensor of_R) -> Tensor
  doc: Of the reduced factorisation. A wide matrix is a square one, and columns that only R depends on.
  shape: (..., m, n), (..., m, k), (..., k, n), (..., m, k), (..., k, n) -> (..., m, n)
  require:
    - k == min(m, n) and all([x.shape[:-2] == matrix.shape[:-2] for x in (Q, R, of_Q, of_R)])
  scalar_check: false
  empty: skip
  dtype: same(matrix, Q, R, of_Q, of_R) in float32 | float64 | complex
  example: _qr_backward(f64[3,2], f64[3,2], f64[2,2], f64[3,2], f64[2,2])
  composite: |
    square, of_square = narrow(R, -1, 0, k), narrow(of_R, -1, 0, k)
    of_rest = narrow(of_R, -1, k, n - k)
    of_basis = of_Q + narrow(matrix, -1, k, n - k) @ _adjoint(of_rest) if n > k else of_Q
    within = of_square @ _adjoint(square) - _adjoint(Q) @ of_basis
    hermitian = triu(within, 1) + _adjoint(triu(within, 1)) + diag_embed(real(diagonal(within, 0, -2, -1)))
    first = _solve_right_triangular(_adjoint(square), of_basis + Q @ hermitian, false)
    cat([first, Q @ of_rest], -1) if n > k else first
  grad: auto

- func: _completed_basis_backward(Tensor basis, Tensor cotangent) -> Tensor
  doc: |
    From the gradient of a complete Q to that of its first columns. If those are I + D, then the
    reflections that make them multiply to I + D inv(D[:k]^H) D^H.
  shape: (..., m, k), (..., m, m) -> (..., m, k)
  require: k <= m and basis.shape[:-2] == cotangent.shape[:-2]
  scalar_check: false
  empty: skip
  dtype: same(basis, cotangent) in float32 | float64 | complex
  composite: |
    moved, of_rest = basis - eye(m, k, dtype=T), narrow(cotangent, -1, k, m - k)
    top = narrow(moved, -2, 0, k)
    weights = _solve_ex(_adjoint(top), _adjoint(narrow(moved, -2, k, m - k)), false, false)[0]
    below = _adjoint(_solve_ex(top, _adjoint(moved) @ of_rest, false, false)[0])
    narrow(cotangent, -1, 0, k) + of_rest @ _adjoint(weights) + cat([-weights @ below, below], -2)
  grad: auto

# ---- Eigenvalues and singular values

- func: _lapack_eigh(Tensor matrix, bool upper) -> (Tensor eigenvalues, Tensor eigenvectors)
  shape: (..., n, n) -> (..., n), (..., n, n)
  scalar_check: false
  empty: skip
  dtype: matrix in float32 | float64 | complex -> to_real(T), T
  python: lapack.py:eigh

- func: _eigh(Tensor input, bool upper, bool small) -> (Tensor eigenvalues, Tensor eigenvectors)
  doc: By the kernel for small matrices, or else by LAPACK, whose vectors may have other signs.
  shape: (..., n, n) -> (..., n), (..., n, n)
  require: not small or is_small_spectral(input)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_real(T), T
  composite: _small_eigh(input, upper) if small else _lapack_eigh(input, upper)
  grad:
    input: |
      dual = _adjoint(eigenvectors)
      by_values = 0 if grad_eigenvalues is None else _values_backward(input, eigenvectors, eigenvalues, dual, grad_eigenvalues, false)
      (by_values if grad_eigenvectors is None
       else by_values + _vectors_backward(input, eigenvectors, eigenvalues, dual, grad_eigenvectors, false))
  waive:
    gradients: a Hermitian input has no element that can be stepped alone

- func: _eigvalsh(Tensor matrix, bool upper) -> Tensor
  shape: (..., n, n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: matrix in float32 | float64 | complex -> to_real(T)
  python: lapack.py:eigvalsh

- func: _lapack_svd(Tensor matrix, bool full_matrices) -> (Tensor U, Tensor S, Tensor Vh)
  shape: >
    (..., m, n) -> (..., m, p), (..., k), (..., q, n)
    where k = min(m, n), p = m if full_matrices else k, q = n if full_matrices else k
  scalar_check: false
  empty: run
  dtype: matrix in float32 | float64 | complex -> T, to_real(T), T
  python: lapack.py:svd

- func: _svd(Tensor A, bool full_matrices, bool small) -> (Tensor U, Tensor S, Tensor Vh)
  doc: By the kernel for small matrices, or else by LAPACK, whose vectors may have other signs.
  shape: >
    (..., m, n) -> (..., m, p), (..., k), (..., q, n)
    where k = min(m, n), p = m if full_matrices else k, q = n if full_matrices else k
  require: not small or is_small_spectral(A)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex -> T, to_real(T), T
  composite: _small_svd(A, full_matrices) if small else _lapack_svd(A, full_matrices)
  grad:
    A: |
      left, right = narrow(U, -1, 0, k), narrow(Vh, -2, 0, k)
      by_values = 0 if grad_S is None else _values_backward(A, left, S, right, grad_S, true)
      by_both = by_values if grad_U is None else by_values + _vectors_backward(A, U, S, right, grad_U, true)
      (by_both if grad_Vh is None
       else by_both + _adjoint(_vectors_backward(_adjoint(A), _adjoint(Vh), S, _adjoint(left), _adjoint(grad_Vh), true)))
  waive:
    gradients: the phases of vectors, the basis of a null space and the rank are taken as fixed

- func: _svdvals(Tensor matrix) -> Tensor
  shape: (..., m, n) -> (..., k) where k = min(m, n)
  scalar_check: false
  empty: skip
  dtype: matrix in float32 | float64 | complex -> to_real(T)
  python: lapack.py:svdvals

- func: _cutoff(Tensor largest, Tensor? atol, Tensor? rtol, float usual) -> Tensor
  doc: The singular value at or below which one counts as 0. It stays finite if the largest has overflowed.
  shape: broadcast(largest, atol, rtol) where top = 3.4028234663852886e38 if largest.dtype == float32 else 1.7976931348623157e308
  scalar_check: scalar(largest, atol, rtol)
  empty: skip
  dtype: float64; largest in floating as T; atol in numeric as T; rtol in numeric as T
  pointwise: |
    absolute = 0 if atol is None else atol
    maximum(absolute, minimum(largest, top) * (rtol if rtol is not None else 0 if absolute > 0 else usual))

- func: _count_above(Tensor values, Tensor cutoff) -> Tensor
  shape: (..., k), (...) -> (...)
  scalar_check: values.ndim == 1 and cutoff.ndim == 0
  empty: 0
  dtype: float64 -> int64; values in floating as T; cutoff in floating as T
  kernel:
    rewrite: false
    code: |
      out() = 0;
      for (int64_t i = 0; i < k; i++) {
        if (values(i) != values(i)) fail(LinAlgError, "a matrix that is not finite has no rank");
        out() += fabs(values(i)) > cutoff();
      }

- func: _reciprocal_above(Tensor values, Tensor cutoff) -> Tensor
  shape: broadcast(values, cutoff)
  scalar_check: scalar(values, cutoff)
  empty: skip
  dtype: values in float32 | float64; cutoff in floating as float64
  pointwise: 0 if abs(values) <= cutoff else 1 / values
  grad:
    values: -grad * out * out
    cutoff: None

- func: _least_squares(Tensor matrix, Tensor sides, float rtol) -> (Tensor solution, Tensor rank, Tensor values)
  doc: The shortest of the solutions with the least residual. A tall matrix is first made square by QR.
  shape: solution_shape(matrix, sides); matrix.shape[:-2]; (*matrix.shape[:-2], min(matrix.shape[-2:]))
  scalar_check: false; matrix.ndim == 2; false
  empty: 0
  dtype: same(matrix, sides) in float32 | float64 | complex -> T, int64, to_real(T)
  composite: |
    basis, core = linalg.qr(matrix) if matrix.shape[-2] > max(32, matrix.shape[-1]) else (None, matrix)
    left, values, right = linalg.svd(core, false)
    cutoff = _cutoff(select(values, -1, 0), None, None, rtol)
    along = _adjoint(left) @ (sides if basis is None else _adjoint(basis) @ sides)
    scaled = along * unsqueeze(_reciprocal_above(values, unsqueeze(cutoff, -1)), -1)
    _adjoint(right) @ scaled, _count_above(values, cutoff), values
  grad:
    matrix, sides: |
      inverse = linalg.pinv(matrix, rtol=rtol)
      of_sides = _adjoint(inverse) @ grad_solution
      by_residual = (sides - matrix @ solution) @ _adjoint(inverse @ of_sides)
      by_null_space = (_adjoint(inverse) @ solution) @ _adjoint(grad_solution - inverse @ (matrix @ grad_solution))
      whole = sum_to_size(by_residual + by_null_space - of_sides @ _adjoint(solution), matrix.shape)
      whole if grad_values is None else whole + _singular_values_backward(matrix, grad_values), of_sides

# ---- Functions of matrices

- func: _matrix_power(Tensor matrix, int power) -> Tensor
  shape: (..., n, n) -> (..., n, n)
  require: power >= 0
  scalar_check: false
  empty: skip
  dtype: matrix in integer | float32 | float64 | complex
  python: lapack.py:matrix_power
  grad:
    matrix: narrow(narrow(_matrix_power(_bordered(matrix, grad), power), -2, 0, n), -1, n, n)

- func: _bordered(Tensor matrix, Tensor corner) -> Tensor
  doc: "[[A^H, G], [0, A^H]]. A power series of it has the gradient for the cotangent G in G's place."
  shape: (..., n, n), (..., n, n) -> (..., side, side) where side = 2 * n
  require: matrix.shape == corner.shape
  scalar_check: false
  empty: skip
  dtype: same(matrix, corner) in floating | complex
  composite: cat([cat([_adjoint(matrix), corner], -1), cat([zeros_like(matrix), _adjoint(matrix)], -1)], -2)
  grad: auto

- func: _matrix_scale(Tensor matrix) -> Tensor
  doc: Each matrix's largest magnitude, or 1 if that is 0, as a constant.
  shape: (..., m, n) -> (..., 1, 1)
  scalar_check: false
  empty: 1
  dtype: matrix in floating | complex -> to_real(T)
  composite: |
    largest = amax(abs(matrix), (-2, -1), true)
    where(largest == 0, 1, largest)
  grad:
    matrix: None
  waive:
    gradients: its arguments must be the parts of one decomposition, or its results are constants

- func: _addr(Tensor input, Tensor column, Tensor row, Scalar beta, Scalar alpha) -> Tensor
  shape: broadcast(input, column, row)
  scalar_check: scalar(input, column, row)
  empty: skip
  dtype: promote(input, column, row) in all | complex
  pointwise: alpha * column * row if beta == 0 else beta * input + alpha * column * row
  grad: auto
