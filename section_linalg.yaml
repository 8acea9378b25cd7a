# ---- Linear algebra

- import: ops/linalg/linalg.yaml

- alias:
    - det = linalg::det
    - inverse = linalg::inv
    - slogdet = linalg::slogdet
    - matrix_power = linalg::matrix_power
    - linalg::matrix_exp

- func: linalg::solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
  doc: |
    The X for which A @ X, or X @ A if not `left`, is B. Batches broadcast. B stands for vectors if it
    has one dim, or the shape of A less its last axis. A singular A raises `LinAlgError`.
  shape: solution_shape(A, B, left, is_vector) where is_vector = square_side(A) >= 0 and has_vector_sides(A, B)
  scalar_check: false
  empty: skip
  dtype: same(A, B) in float32 | float64 | complex
  composite: |
    _solve(A, B, is_vector) if left else transpose(_solve(transpose(A, -2, -1), transpose(B, -2, -1), false), -2, -1)
  grad: auto

- func: linalg::solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
  doc: As `solve`, but for a singular matrix `info` counts to a pivot that is 0, and nothing is raised.
  shape: >
    solution_shape(A, B, left, is_vector); A.shape[:-2]
    where is_vector = square_side(A) >= 0 and has_vector_sides(A, B)
  scalar_check: false; A.ndim == 2
  empty: run
  dtype: same(A, B) in float32 | float64 | complex -> T, int32
  composite: |
    matrix, sides = (A, B) if left else (transpose(A, -2, -1), transpose(B, -2, -1))
    result, info = _solve_ex(matrix, sides, is_vector, check_errors)
    result if left else transpose(result, -2, -1), info
  grad: auto

- func: linalg::solve_triangular(Tensor input, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
  doc: |
    As `solve` for matrices B, reading one triangle of the input, and its diagonal unless
    `unitriangular`. A zero on the diagonal gives results that are not finite.
  shape: solution_shape(input, B, left)
  require: square_side(input) >= 0
  scalar_check: false
  empty: skip
  dtype: same(input, B) in float32 | float64 | complex
  composite: |
    (_substitute(input, B, None, upper, unitriangular, false) if left
     else transpose(_substitute(transpose(input, -2, -1), transpose(B, -2, -1), None, not upper, unitriangular, false), -2, -1))
  linear: B
  grad:
    input: |
      of_sides = linalg.solve_triangular(_adjoint(input), grad, upper=not upper, left=left, unitriangular=unitriangular)
      whole = -of_sides @ _adjoint(out) if left else _adjoint(out) @ -of_sides
      triu(whole, int(unitriangular)) if upper else tril(whole, -int(unitriangular))
    B: linalg.solve_triangular(_adjoint(input), grad, upper=not upper, left=left, unitriangular=unitriangular)

- func: linalg::inv(Tensor A) -> Tensor
  doc: The inverse of each matrix. A singular one raises `LinAlgError`.
  shape: (..., n, n) -> (..., n, n) where small = is_small(A)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex
  composite: _small_inv(A) if small else _solve_by_lu(A, eye(n, dtype=T), false, true)[0]
  grad:
    A: -(_adjoint(out) @ grad @ _adjoint(out))

- func: linalg::inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
  doc: As `inv`, but for a singular matrix `info` counts to a pivot that is 0, and nothing is raised.
  shape: (..., n, n) -> (..., n, n), (...) where small = is_small(A) and not check_errors
  scalar_check: false; A.ndim == 2
  empty: 0
  dtype: A in float32 | float64 | complex -> T, int32
  composite: _small_inv_ex(A) if small else _solve_by_lu(A, eye(n, dtype=T), false, check_errors)
  grad:
    A: -(_adjoint(inverse) @ grad_inverse @ _adjoint(inverse))

- func: linalg::det(Tensor A) -> Tensor
  doc: The determinant of each matrix. Its derivatives exist at any rank.
  shape: (..., n, n) -> (...) where small = is_small(A)
  scalar_check: A.ndim == 2
  empty: 1
  dtype: A in float32 | float64 | complex
  composite: _small_det(A) if small else prod(_signed_pivots(A), -1)
  chunks: along((-2, -1)) if A.ndim > 2 else None
  grad:
    A: reshape(grad, (*grad.shape, 1, 1)) * _adjoint(_adjugate(A, ()))

- func: linalg::slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
  doc: The determinant as sign * exp(logabsdet), which is 0 and -inf for a singular matrix.
  shape: (..., n, n) -> (...), (...) where small = is_small(A)
  scalar_check: A.ndim == 2
  empty: 1; 0
  dtype: A in float32 | float64 | complex -> T, to_real(T)
  composite: |
    values = None if small else _signed_pivots(A)
    sizes = None if values is None else abs(values)
    (_small_slogdet(A) if values is None
     else (prod(values / where(sizes == 0, 1, sizes), -1) + 0, sum(log(sizes), -1)))
  chunks: along((-2, -1)) if A.ndim > 2 else None
  grad:
    A: |
      slope = complex(grad_logabsdet, imag(grad_sign * conj(sign))) if is_complex(T) else grad_logabsdet
      reshape(slope, (*slope.shape, 1, 1)) * _adjoint(linalg.inv_ex(A)[0])

- func: logdet(Tensor input) -> Tensor
  doc: The logarithm of each matrix's determinant, which is NaN if that is real and negative.
  shape: (..., n, n) -> (...)
  scalar_check: input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex
  composite: |
    phase, size = linalg.slogdet(input)
    complex(size, angle(phase)) if is_complex(T) else where(phase < 0, nan, size)
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::cholesky(Tensor input, *, bool upper=False) -> Tensor
  doc: |
    The lower triangle L for which L @ L^H is a Hermitian matrix, or L^H if `upper`. Only that triangle
    of the input is read. One that is not positive definite raises `LinAlgError`.
  shape: (..., n, n) -> (..., n, n) where small = is_small(input)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex
  composite: _small_cholesky(input, upper) if small else linalg.cholesky_ex(input, upper=upper, check_errors=true)[0]
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad:
    input: _cholesky_backward(out, grad, upper)

- func: linalg::cholesky_ex(Tensor input, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
  doc: As `cholesky`, but `info` is the order of the first leading minor that is not positive, and nothing is raised.
  shape: (..., n, n) -> (..., n, n), (...) where small = is_small(input) and not check_errors
  scalar_check: false; input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex -> T, int32
  composite: |
    factor, info = (_small_cholesky_ex(input, upper) if small
                    else _cholesky_upper(input if upper else transpose(input, -2, -1), check_errors))
    factor if small or upper else transpose(factor, -2, -1), info
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad:
    input: _cholesky_backward(L, grad_L, upper)

- func: cholesky_solve(Tensor input, Tensor input2, bool upper=False) -> Tensor
  doc: The X for which A @ X is the input, where input2 is A's Cholesky factor.
  shape: (..., n, k), (..., n, n) -> (..., n, k)
  scalar_check: false
  empty: skip
  dtype: same(input, input2) in float32 | float64 | complex
  composite: _solve_cholesky(input2, input, upper)
  grad: auto

- func: cholesky_inverse(Tensor input, bool upper=False) -> Tensor
  doc: The inverse of the matrix whose Cholesky factor is the input.
  shape: (..., n, n) -> (..., n, n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex
  composite: |
    found = _solve_cholesky(input, eye(n, dtype=T), upper)
    found * 0.5 + _adjoint(found) * 0.5
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
  doc: As `lu_factor`, but for a singular matrix `info` counts to the first pivot that is 0, and nothing is raised.
  shape: (..., m, n) -> (..., m, n), (..., k), (...) where k = min(m, n)
  scalar_check: false; false; A.ndim == 2
  empty: 0
  dtype: A in float32 | float64 | complex -> T, int32, int32
  composite: _lu(A, pivot, check_errors)
  grad:
    A: |
      corner, of_corner = [narrow(narrow(x, -2, 0, k), -1, 0, k) for x in (LU, grad_LU)]
      beside, of_beside = [narrow(narrow(x, -2, 0, k), -1, k, n - k) for x in (LU, grad_LU)]
      below, of_below = [narrow(narrow(x, -2, k, m - k), -1, 0, k) for x in (LU, grad_LU)]
      lower, above = _adjoint(tril(corner, -1) + eye(k, dtype=T)), _adjoint(triu(corner))
      within = (tril(lower @ tril(of_corner, -1) - of_beside @ _adjoint(beside), -1)
                + triu(triu(of_corner) @ above - _adjoint(below) @ of_below))
      top = linalg.solve_triangular(lower, cat([_solve_right_triangular(above, within, false), of_beside], -1), upper=true)
      _permute_rows(cat([top, _solve_right_triangular(above, of_below, false)], -2) if m > k else top, pivots, true)

- func: linalg::lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
  doc: |
    The factors of `lu` in one matrix, without L's unit diagonal. Row i was exchanged with row
    pivots[i], counted from 1. A singular matrix raises `LinAlgError`.
  shape: (..., m, n) -> (..., m, n), (..., k) where k = min(m, n)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex -> T, int32
  composite: |
    factors, pivots, _ = linalg.lu_factor_ex(A, pivot=pivot, check_errors=true)
    factors, pivots
  grad: auto

- func: lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
  doc: The results of `linalg.lu` from those of `linalg.lu_factor`. One that is not asked for has shape (0,).
  shape: >
    (*batch, m, m) if unpack_pivots else (0,); (*batch, m, k) if unpack_data else (0,); (*batch, k, n) if unpack_data else (0,)
    where batch = matrix_batch(LU_data), m = LU_data.shape[-2], n = LU_data.shape[-1], k = min(m, n)
  require:
    - not unpack_pivots or check_shape((*batch, k), LU_pivots) is not None
  scalar_check: false
  empty: run
  dtype: LU_data in float32 | float64 | complex; LU_pivots in int32
  example: lu_unpack(f64[3,2], i32[2])
  composite: |
    (_permute_rows(eye(m, dtype=T), LU_pivots, true) if unpack_pivots else zeros(0, dtype=T),
     tril(narrow(LU_data, -1, 0, k), -1) + eye(m, k, dtype=T) if unpack_data else zeros(0, dtype=T),
     triu(narrow(LU_data, -2, 0, k)) if unpack_data else zeros(0, dtype=T))
  grad: auto

- func: linalg::lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
  doc: |
    A = P @ L @ U, for a permutation P, a lower triangle L with a unit diagonal, and an upper triangle U.
    Without `pivot` no rows are exchanged, and P has shape (0,).
  shape: >
    (*batch, m, m) if pivot else (0,); (*batch, m, k); (*batch, k, n)
    where batch = matrix_batch(A), m = A.shape[-2], n = A.shape[-1], k = min(m, n)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex
  composite: |
    factors, pivots, _ = linalg.lu_factor_ex(A, pivot=pivot)
    lu_unpack(factors, pivots, true, pivot)
  grad: auto

- func: linalg::lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
  doc: As `solve` for matrices B, from the results of `lu_factor`. With `adjoint`, the system is that of A^H.
  shape: solution_shape(LU, B, left)
  require:
    - square_side(LU) >= 0 and check_shape(LU.shape[:-1], pivots) is not None
  scalar_check: false
  empty: skip
  dtype: same(LU, B) in float32 | float64 | complex; pivots in int32
  example: linalg.lu_solve(f64[2,2], i32[2], f64[2,3])
  composite: |
    is_plain = left != adjoint
    factors, sides = LU if is_plain else _adjoint(LU), B if left else _adjoint(B)
    half = linalg.solve_triangular(factors, _permute_rows(sides, pivots, false) if is_plain else sides, upper=false, unitriangular=is_plain)
    whole = linalg.solve_triangular(factors, half, upper=true, unitriangular=not is_plain)
    solved = whole if is_plain else _permute_rows(whole, pivots, true)
    solved if left else _adjoint(solved)
  grad: auto

- func: linalg::qr(Tensor A, Enum[reduced|complete|r] mode=reduced) -> (Tensor Q, Tensor R)
  doc: |
    A = Q @ R, where Q has orthonormal columns and R is an upper triangle with a real diagonal of either
    sign. Q has min(m, n) columns, or m if 'complete'. With 'r' it has shape (0,).
  shape: >
    (0,) if mode == 'r' else (*batch, m, rows); (*batch, rows, n)
    where batch = matrix_batch(A), m = A.shape[-2], n = A.shape[-1], k = min(m, n), complete = mode == 'complete',
    rows = m if complete else k, small = is_small(A)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex
  composite: |
    basis, triangle = ((None, _small_qr_r(A)) if small and mode == 'r' else _small_qr(A, complete) if small
                       else _qr(A, complete) if is_complex(T) else _householder(transpose(A, -2, -1), complete, mode != 'r'))
    zeros(0, dtype=T) if mode == 'r' else basis if small or is_complex(T) else transpose(basis, -2, -1), triangle
  chunks: along((-2, -1)) if A.ndim > 2 and mode != 'r' else None
  grad:
    A: |
      basis = linalg.qr(A)[0] if mode == 'r' else narrow(Q, -1, 0, k)
      of_basis = (zeros_like(basis) if mode == 'r' or grad_Q is None
                  else _completed_basis_backward(basis, grad_Q) if rows > k else grad_Q)
      _qr_backward(A, basis, narrow(R, -2, 0, k), of_basis, narrow(grad_R, -2, 0, k))

- func: linalg::eigh(Tensor input, Enum[L|U] UPLO=L) -> (Tensor eigenvalues, Tensor eigenvectors)
  doc: |
    The eigenvalues of Hermitian matrices in rising order, and orthonormal eigenvectors as columns. Only
    the lower or the upper triangle is read.
  shape: (..., n, n) -> (..., n), (..., n, n) where small = is_small_spectral(input), upper = UPLO == 'U'
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_real(T), T
  composite: _eigh(input, upper, small)
  grad: auto

- func: linalg::eigvalsh(Tensor input, Enum[L|U] UPLO=L) -> Tensor
  doc: The eigenvalues that `eigh` gives.
  shape: (..., n, n) -> (..., n) where small = is_small_spectral(input), upper = UPLO == 'U'
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_real(T)
  composite: _small_eigvalsh(input, upper) if small else _eigvalsh(input, upper)
  grad:
    input: |
      values, vectors = linalg.eigh(input, UPLO)
      _values_backward(input, vectors, values, _adjoint(vectors), grad, false)

- func: linalg::eig(Tensor input) -> (Tensor eigenvalues, Tensor eigenvectors)
  doc: The eigenvalues of square matrices in no set order, and eigenvectors of length 1 as columns. Both are complex.
  shape: (..., n, n) -> (..., n), (..., n, n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_complex(T)
  python: ops/linalg/lapack.py:eig
  grad:
    input: _eig_backward(input, eigenvalues, eigenvectors, grad_eigenvalues, grad_eigenvectors)

- func: linalg::eigvals(Tensor input) -> Tensor
  doc: The eigenvalues of square matrices, as complex numbers in no set order.
  shape: (..., n, n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_complex(T)
  python: ops/linalg/lapack.py:eigvals
  grad:
    input: |
      values, vectors = linalg.eig(input)
      _eig_backward(input, values, vectors, _matched_to(values, out, grad), None)

- func: linalg::svd(Tensor A, bool full_matrices=True) -> (Tensor U, Tensor S, Tensor Vh)
  doc: |
    A = U @ diag(S) @ Vh, with the singular values S in falling order. U and Vh are square and unitary, or
    without `full_matrices` have only the vectors that have a value.
  shape: >
    (..., m, n) -> (..., m, p), (..., k), (..., q, n)
    where k = min(m, n), p = m if full_matrices else k, q = n if full_matrices else k, small = is_small_spectral(A)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex -> T, to_real(T), T
  composite: _svd(A, full_matrices, small)
  grad: auto

- func: linalg::svdvals(Tensor A) -> Tensor
  doc: The singular values of each matrix, in falling order.
  shape: (..., m, n) -> (..., k) where k = min(m, n), small = is_small_spectral(A)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex -> to_real(T)
  composite: _small_svdvals(A) if small else _svdvals(A)
  grad:
    A: _singular_values_backward(A, grad)

- func: linalg::pinv.tolerances(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
  doc: |
    The pseudoinverse. A singular value counts as 0 up to atol, or up to rtol times the largest. rtol is
    max(m, n) roundings by default, or 0 beside a positive atol. With `hermitian`, only the lower triangle is read.
  shape: (..., m, n), (...), (...) -> (..., n, m)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex; atol in numeric; rtol in numeric
  composite: |
    parts = linalg.eigh(input) if hermitian else linalg.svd(input, false)
    left, values, right = (parts[1], parts[0], parts[1]) if hermitian else (parts[0], parts[1], _adjoint(parts[2]))
    cutoff = _cutoff(amax(abs(values), -1), atol, rtol, max(m, n) * epsilon(to_real(T)))
    (right * unsqueeze(_reciprocal_above(values, unsqueeze(cutoff, -1)), -2)) @ _adjoint(left)
  chunks: along((-2, -1)) if input.ndim > 2 and scalar(atol, rtol) else None
  grad:
    input: |
      dual, turned = _adjoint(out), _adjoint(grad)
      outside, beyond = turned @ (out @ dual) if m >= n else (turned @ out) @ dual, (dual @ out) @ turned if m < n else dual @ (out @ turned)
      (outside - input @ (out @ outside) + beyond - beyond @ (out @ input) - dual @ (grad @ dual) if m >= n
       else outside - (input @ out) @ outside + beyond - (beyond @ out) @ input - (dual @ grad) @ dual)
    atol: None
    rtol: None

- func: linalg::pinv.rcond(Tensor input, Tensor rcond, bool hermitian=False) -> Tensor
  doc: The same, with rtol by its older name.
  shape: (..., m, n), (...) -> (..., n, m)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex; rcond in numeric
  composite: linalg.pinv(input, rtol=rcond, hermitian=hermitian)
  grad: auto

- func: pinverse(Tensor input, float rcond=1e-15) -> Tensor
  doc: The `linalg.pinv` with an rtol of rcond.
  shape: (..., m, n) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex
  composite: linalg.pinv(input, rtol=rcond)
  grad: auto

- func: linalg::matrix_rank.tolerances(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
  doc: How many singular values `pinv` would keep. A matrix that is not finite raises `LinAlgError`.
  shape: (..., m, n), (...), (...) -> (...)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: input.ndim == 2 and scalar(atol, rtol)
  empty: 0
  dtype: input in float32 | float64 | complex -> int64; atol in numeric; rtol in numeric
  composite: |
    values = linalg.eigvalsh(input) if hermitian else linalg.svdvals(input)
    _count_above(values, _cutoff(amax(abs(values), -1), atol, rtol, max(m, n) * epsilon(to_real(T))))
  chunks: along((-2, -1)) if input.ndim > 2 and scalar(atol, rtol) else None

- func: linalg::matrix_rank.tol(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
  doc: How many singular values are above tol.
  shape: (..., m, n), (...) -> (...)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: input.ndim == 2 and scalar(tol)
  empty: 0
  dtype: input in float32 | float64 | complex -> int64; tol in numeric
  composite: linalg.matrix_rank(input, atol=tol, rtol=0, hermitian=hermitian)

- func: linalg::lstsq(Tensor input, Tensor b, float? rcond=None, *, Enum[gels|gelsy|gelsd|gelss]? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
  doc: |
    The shortest X for which input @ X is closest to b, which may stand for vectors as in `solve`. rcond is
    `pinv`'s rtol. The driver only says which other results are filled in, and the rest have shape (0,): the rank
    unless 'gels', a tall system's squared residuals unless 'gelsy' (the default), and singular values with 'gelsd' or 'gelss'.
  shape: >
    sizes; (*batch, 1 if is_vector else sizes[-1]) if has_residuals else (0,); batch if driver != 'gels' else (0,);
    (*batch, min(m, n)) if has_values else (0,)
    where is_vector = input.ndim >= 2 and has_vector_sides(input, b), sizes = solution_shape(input, b, true, is_vector),
    batch = sizes[:-1 if is_vector else -2], m = input.shape[-2], n = input.shape[-1],
    has_residuals = m > n and driver in ('gels', 'gelsd', 'gelss'), has_values = driver in ('gelsd', 'gelss')
  scalar_check: false; false; batch == () and driver != 'gels'; false
  empty: run
  dtype: same(input, b) in float32 | float64 | complex -> T, to_real(T), int64, to_real(T)
  composite: |
    sides, rounding = unsqueeze(b, -1) if is_vector else b, epsilon(to_real(T))
    solution, rank, values = _least_squares(input, sides, max(m, n) * rounding if rcond is None else rounding if rcond < 0 else rcond)
    gaps = input @ solution - sides if has_residuals else None
    (squeeze(solution, -1) if is_vector else solution,
     zeros(0, dtype=to_real(T)) if gaps is None else sum(real(gaps * conj(gaps)), -2),
     clone(expand(rank, batch)) if driver != 'gels' else zeros(0, dtype=int64),
     clone(expand(values, (*batch, min(m, n)))) if has_values else zeros(0, dtype=to_real(T)))
  grad: auto

- func: linalg::matrix_norm.named(Tensor input, Enum[fro|nuc] ord=fro, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The Frobenius norm of the matrices on dim, or the sum of their singular values.
  shape: sizes where axes = matrix_dims(input, dim), sizes = reduced_shape(input.shape, axes, keepdim)
  require:
    - dtype is None or promote(input.dtype, dtype) == dtype and is_complex(input) == is_complex(dtype): dtype must be of the input's kind, and hold its every value
    - ord == 'fro' or T not in (float16, bfloat16): singular values need float32 or wider
  scalar_check: input.ndim == 2 and not keepdim
  empty: 0
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: |
    (vector_norm(input, 2, axes, keepdim, dtype=dtype) if ord == 'fro'
     else reshape(sum(linalg.svdvals(movedim(astype(input, T), axes, (-2, -1))), -1), sizes))
  grad: auto

- func: linalg::matrix_norm.ord(Tensor input, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: |
    For an ord of 1 the largest sum of magnitudes in a column, for inf that in a row, and for 2 the largest
    singular value. A negative ord gives the smallest instead.
  shape: >
    sizes where axes = matrix_dims(input, dim), sizes = reduced_shape(input.shape, axes, keepdim),
    summed = axes[0] if abs(ord) == 1 else axes[1], compared = axes[1] if abs(ord) == 1 else axes[0]
  require:
    - abs(ord) in (1, 2, inf): ord must be 1, 2 or inf, or minus one of them
    - dtype is None or promote(input.dtype, dtype) == dtype and is_complex(input) == is_complex(dtype): dtype must be of the input's kind, and hold its every value
    - abs(ord) != 2 or T not in (float16, bfloat16): singular values need float32 or wider
  scalar_check: input.ndim == 2 and not keepdim
  empty: error if ord < 0 and (input.shape[compared] == 0 or ord == -2 and input.shape[summed] == 0) else 0
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  example: linalg.matrix_norm(f64[2,3], 2)
  composite: |
    values = (linalg.svdvals(movedim(astype(input, T), axes, (-2, -1))) if abs(ord) == 2
              else vector_norm(input, 1, summed, true, dtype=dtype))
    along = -1 if abs(ord) == 2 else compared
    reshape(amax(values, along) if ord > 0 else amin(values, along), sizes)
  grad: auto

- func: linalg::norm.ord(Tensor input, Scalar? ord=None, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `vector_norm` over one dim, or the `matrix_norm` over two. With no ord it is the 2-norm of their elements, or of all.
  shape: >
    reduced_shape(input.shape, axes, keepdim)
    where axes = range(input.ndim) if dim is None else wrap_dims(dim, input.ndim, 'dim'), is_matrix = ord is not None and len(axes) == 2
  require:
    - 1 <= len(axes) <= 2 or dim is None and ord is None: the norm is taken over one or two dims
    - dtype is None or promote(input.dtype, dtype) == dtype and is_complex(input) == is_complex(dtype): dtype must be of the input's kind, and hold its every value
  scalar_check: input.ndim == 0 or len(axes) == input.ndim and not keepdim
  empty: run
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: |
    (linalg.matrix_norm(input, ord, axes, keepdim, dtype=dtype) if is_matrix
     else vector_norm(input, 2 if ord is None else ord, axes, keepdim, dtype=dtype))
  grad: auto

- func: linalg::norm.named(Tensor input, Enum[fro|nuc] ord, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `matrix_norm` of that name.
  shape: reduced_shape(input.shape, axes, keepdim) where axes = matrix_dims(input, range(input.ndim) if dim is None else dim)
  scalar_check: input.ndim == 2 and not keepdim
  empty: run
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: linalg.matrix_norm(input, ord, axes, keepdim, dtype=dtype)
  grad: auto

- func: linalg::cond.ord(Tensor input, Scalar? p=None) -> Tensor
  doc: The `matrix_norm` of order p, or 2, times that of the inverse. A singular matrix gives inf, or 0 for -2.
  shape: (..., m, n) -> (...) where ord = 2 if p is None else p
  require:
    - abs(ord) in (1, 2, inf): p must be 1, 2 or inf, or minus one of them
    - abs(ord) == 2 or m == n: this p needs square matrices
  scalar_check: input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex -> to_real(T)
  composite: |
    values = linalg.svdvals(input) if abs(ord) == 2 else None
    found, info = linalg.inv_ex(input) if values is None else (None, None)
    (where(info > 0, inf, linalg.matrix_norm(input, ord) * linalg.matrix_norm(found, ord)) if values is None
     else where(select(values, -1, 0) == 0, inf if ord > 0 else 0, select(values, -1, 0 if ord > 0 else -1) / select(values, -1, -1 if ord > 0 else 0)))
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::cond.named(Tensor input, Enum[fro|nuc] p) -> Tensor
  doc: The same for the norm of that name.
  shape: (..., n, n) -> (...)
  scalar_check: input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex -> to_real(T)
  composite: |
    found, info = linalg.inv_ex(input)
    where(info > 0, inf, linalg.matrix_norm(input, p) * linalg.matrix_norm(found, p))
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::matrix_power(Tensor input, int n) -> Tensor
  doc: The product of n copies of each matrix, or of -n copies of its inverse.
  shape: (..., side, side) -> (..., side, side) where count = abs(n), wide = float32 if input.dtype in (float16, bfloat16) else input.dtype
  require:
    - n >= 0 or T in (float32, float64, complex64, complex128): a negative power needs a dtype that has an inverse
  scalar_check: false
  empty: skip
  dtype: input in numeric | complex
  composite: |
    base = linalg.inv(input) if n < 0 else input
    squared = base @ base if 2 <= count <= 4 else base
    (clone(expand(eye(side, dtype=T), input.shape)) if count == 0 else clone(base) if count == 1
     else squared if count == 2 else squared @ (base if count == 3 else squared) if count <= 4
     else astype(_matrix_power(astype(base, wide), count), T))
  grad: auto

- func: matrix_exp(Tensor input) -> Tensor
  doc: The exponential of each matrix, which is the sum of its k-th powers over k!.
  shape: (..., n, n) -> (..., n, n) where is_half = input.dtype in (float16, bfloat16)
  scalar_check: false
  empty: skip
  dtype: input in floating | complex
  composite: astype(_matrix_exp(astype(input, float32)), T) if is_half else _matrix_exp(input)
  grad:
    input: |
      scale = _matrix_scale(grad)
      narrow(narrow(matrix_exp(_bordered(input, grad / scale)), -2, 0, n), -1, n, n) * scale

- func: linalg::tensorinv(Tensor input, int ind=2) -> Tensor
  doc: The inverse of a tensor whose first `ind` axes are its rows, and whose others are as many columns.
  shape: sizes where sizes = (*input.shape[ind:], *input.shape[:ind]), side = prod(input.shape[:ind])
  require:
    - 0 < ind <= input.ndim
    - side == prod(input.shape[ind:]): the axes before ind must have as many elements as the rest
  scalar_check: false
  empty: run
  dtype: input in float32 | float64 | complex
  example: linalg.tensorinv(f64[2,3,6])
  composite: reshape(linalg.inv(reshape(input, (side, side))), sizes)
  grad: auto

- func: linalg::tensorsolve(Tensor input, Tensor other, int[]? dims=None) -> Tensor
  doc: The X for which tensordot(input, X, X.ndim) is `other`, once the input's `dims` have been moved to its end.
  shape: >
    sizes where axes = () if dims is None else wrap_dims(dims, input.ndim, 'dims'),
    order = [d for d in range(input.ndim) if d not in axes] + [d for d in axes if d < input.ndim], sizes = permuted(input.shape, order)[other.ndim:]
  require:
    - prod(sizes) == other.size and input.size == other.size ** 2: the input must have a row for each element of other, and as many columns
  scalar_check: input.ndim <= other.ndim
  empty: run
  dtype: same(input, other) in float32 | float64 | complex
  example: linalg.tensorsolve(f64[2,2,4], f64[2,2])
  composite: reshape(linalg.solve(reshape(permute(input, order), (other.size, other.size)), flatten(other)), sizes)
  grad: auto

- func: linalg::multi_dot(Tensor[] tensors) -> Tensor
  doc: The product of two or more matrices, taken in a cheap order. The first and the last may be vectors.
  shape: sizes where labels = chain_labels(tensors), sizes = labelled_shape(labels, tensors)
  scalar_check: sizes == ()
  empty: 0
  dtype: same(tensors) in numeric | complex
  example: linalg.multi_dot([[2,3], [3,4], [4]])
  composite: _contract(tensors[0], tensors[1], None, labels, sizes, 1, 1, tensors[2:])
  grad: auto

- func: linalg::diagonal(Tensor(a) A, *, int offset=0, Dim dim1=-2, Dim dim2=-1) -> Tensor(a)
  doc: As `diagonal`, but of the last two axes by default.
  shape: diagonal_shape(A.shape, offset, dim1, dim2)
  scalar_check: false
  empty: run
  dtype: A
  composite: diagonal(A, offset, dim1, dim2)
  grad: auto

- func: linalg::vander(Tensor x, *, int? N=None) -> Tensor
  doc: The first N powers of each element, from 0, on a new last axis. By default N is the length of x.
  shape: (*sizes, count) where sizes = atleast_nd(x.shape, 1), count = sizes[-1] if N is None else N
  require:
    - count >= 0: N may not be negative
  scalar_check: false
  empty: skip
  dtype: to_long(x) in int64 | uint64 | floating | complex; x in numeric | complex
  composite: cumprod(where(arange(count) == 0, 1, reshape(astype(x, T), (*sizes, 1))), -1)
  grad: auto

- func: addbmm(Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * the sum of bmm(batch1, batch2) over its batch. A term whose factor is 0 is left out, even if it is NaN.
  shape: expands_to(sizes, input) where sizes = (batch1.shape[1], batch2.shape[2]), are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0] and batch1.shape[2] == batch2.shape[1]
  scalar_check: false
  empty: run
  dtype: same(input, batch1, batch2) in numeric | complex
  composite: |
    labels = (0, 1, 2, -1, 0, 2, 3, -1, 1, 3)
    (_contract(batch1, batch2, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(batch1, batch2, input, labels, sizes, alpha, beta))
  grad: auto

- func: addr(Tensor input, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * outer(vec1, vec2). If beta is 0 the input is left out, even if it is NaN.
  shape: expands_to((*vec1.shape, *vec2.shape), input)
  require:
    - vec1.ndim == vec2.ndim == 1
  scalar_check: false
  empty: skip
  dtype: promote(input, vec1, vec2) in all | complex
  composite: _addr(input, unsqueeze(vec1, 1), vec2, beta, alpha)
  grad: auto

- func: inner(Tensor input, Tensor other) -> Tensor
  doc: Sums of products along the last axis of each, with the other axes of both. A 0-dim tensor just multiplies.
  shape: input.shape + other.shape if is_scaling else input.shape[:-1] + other.shape[:-1] where is_scaling = input.ndim * other.ndim == 0
  require:
    - is_scaling or input.shape[-1] == other.shape[-1]: the last axes differ in length
    - is_scaling or not is_bool(same(input, other)): bools cannot be summed
  scalar_check: input.ndim == other.ndim <= 1
  empty: 0
  dtype: promote(input, other) in all | complex
  composite: input * other if is_scaling else tensordot(input, other, ((-1,), (-1,)))
  grad: auto

- func: vdot(Tensor input, Tensor other) -> Tensor
  doc: The inner product of two vectors, with the first conjugated.
  shape: (n), (n) -> ()
  scalar_check: true
  empty: 0
  dtype: same(input, other) in numeric | complex
  composite: dot(conj(input) if is_complex(T) else input, other)
  grad: auto

- func: kron(Tensor input, Tensor other) -> Tensor
  doc: The Kronecker product, in which each element of the input becomes a block that is `other` times it.
  shape: >
    sizes where rank = max(input.ndim, other.ndim), first = atleast_nd(input.shape, rank), second = atleast_nd(other.shape, rank),
    sizes = [a * b for a, b in zip(first, second)], spread = [size for a in first for size in (a, 1)], packed = [size for b in second for size in (1, b)]
  scalar_check: rank == 0
  empty: skip
  dtype: promote(input, other) in all | complex
  composite: reshape((reshape(input, spread) if input.ndim else input) * (reshape(other, packed) if other.ndim else other), sizes)
  grad: auto
