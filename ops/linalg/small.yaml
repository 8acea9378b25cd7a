# Kernels for batches of small matrices, with one item in each lane of a vector. The public entries
# choose them by `is_small` and `is_small_spectral`, and hold their gradients.

- define: is_small(matrix, longest=24)
  doc: Whether a batch of matrices suits the kernels that factorise one in each lane of a vector.
  expression: matrix.dtype in (float32, float64) and max(matrix.shape[-2:]) <= longest

- define: is_small_spectral(matrix)
  doc: As `is_small`, for eigenvalues and singular values.
  expression: is_small(matrix, 28)

- func: _small_solve(Tensor input, Tensor other) -> Tensor
  shape: (..., n, n), (..., n, k) -> (..., n, k)
  require: n <= 64
  scalar_check: false
  empty: skip
  dtype: same(input, other) in float32 | float64
  kernel: {whole: true, include: small_solve.h, code: "small_solve(call, input, other, out, NULL);"}

- func: _small_solve_ex(Tensor input, Tensor other) -> (Tensor result, Tensor info)
  shape: (..., n, n), (..., n, k) -> (..., n, k), (...)
  require: n <= 64
  scalar_check: false; input.ndim == 2 and other.ndim == 2
  empty: run
  dtype: same(input, other) in float32 | float64 -> T, int32
  kernel: {whole: true, include: small_solve.h, code: "small_solve(call, input, other, result, info);"}

- func: _small_solve_vector(Tensor input, Tensor other) -> Tensor
  shape: (..., n, n), (..., n) -> (..., n)
  require: n <= 64
  scalar_check: false
  empty: skip
  dtype: same(input, other) in float32 | float64
  kernel: {whole: true, include: small_solve.h, code: "small_solve_vector(call, input, other, out, NULL);"}

- func: _small_solve_vector_ex(Tensor input, Tensor other) -> (Tensor result, Tensor info)
  shape: (..., n, n), (..., n) -> (..., n), (...)
  require: n <= 64
  scalar_check: false; input.ndim == 2 and other.ndim == 1
  empty: skip; 0
  dtype: same(input, other) in float32 | float64 -> T, int32
  kernel: {whole: true, include: small_solve.h, code: "small_solve_vector(call, input, other, result, info);"}

- func: _small_inv(Tensor input) -> Tensor
  shape: (..., n, n) -> (..., n, n)
  require: n <= 64
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_inv.h, code: "small_inv(call, input, out, NULL);"}

- func: _small_inv_ex(Tensor input) -> (Tensor inverse, Tensor info)
  shape: (..., n, n) -> (..., n, n), (...)
  require: n <= 64
  scalar_check: false; input.ndim == 2
  empty: skip; 0
  dtype: input in float32 | float64 -> T, int32
  kernel: {whole: true, include: small_inv.h, code: "small_inv(call, input, inverse, info);"}

- func: _small_det(Tensor input) -> Tensor
  shape: (..., n, n) -> (...)
  require: n <= 64
  scalar_check: input.ndim == 2
  empty: 1
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_det.h, code: "small_det(call, input, out, NULL, det_groups);"}

- func: _small_slogdet(Tensor input) -> (Tensor sign, Tensor logabsdet)
  shape: (..., n, n) -> (...), (...)
  require: n <= 64
  scalar_check: input.ndim == 2
  empty: 1; 0
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_det.h, code: "small_det(call, input, sign, logabsdet, slogdet_groups);"}

- func: _small_cholesky(Tensor input, bool upper) -> Tensor
  shape: (..., n, n) -> (..., n, n)
  require: n <= 64
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_cholesky.h, code: "small_cholesky(call, input, upper, out, NULL);"}

- func: _small_cholesky_ex(Tensor input, bool upper) -> (Tensor L, Tensor info)
  shape: (..., n, n) -> (..., n, n), (...)
  require: n <= 64
  scalar_check: false; input.ndim == 2
  empty: skip; 0
  dtype: input in float32 | float64 -> T, int32
  kernel: {whole: true, include: small_cholesky.h, code: "small_cholesky(call, input, upper, L, info);"}

- func: _small_qr(Tensor input, bool complete) -> (Tensor Q, Tensor R)
  shape: (..., m, n) -> (..., m, k), (..., k, n) where k = m if complete else min(m, n)
  require: max(m, n) <= 64
  scalar_check: false
  empty: run
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_qr.h, code: "small_qr(call, input, Q, R);"}

- func: _small_qr_r(Tensor input) -> Tensor
  shape: (..., m, n) -> (..., k, n) where k = min(m, n)
  require: max(m, n) <= 64
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_qr.h, code: "small_qr(call, input, NULL, out);"}

- func: _small_eigh(Tensor input, bool upper) -> (Tensor eigenvalues, Tensor eigenvectors)
  shape: (..., n, n) -> (..., n), (..., n, n)
  require: n <= 64
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_eigh.h, code: "small_eigh(call, input, upper, eigenvalues, eigenvectors, eigh_groups);"}

- func: _small_eigvalsh(Tensor input, bool upper) -> Tensor
  shape: (..., n, n) -> (..., n)
  require: n <= 64
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_eigh.h, code: "small_eigh(call, input, upper, out, NULL, eigvalsh_groups);"}

- func: _small_svd(Tensor input, bool full_matrices) -> (Tensor U, Tensor S, Tensor Vh)
  shape: (..., m, n) -> (..., m, p), (..., k), (..., q, n) where k = min(m, n), p = m if full_matrices else k, q = n if full_matrices else k
  require: max(m, n) <= 64
  scalar_check: false
  empty: run
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_svd.h, code: "small_svd(call, input, U, S, Vh, svd_groups);"}

- func: _small_svdvals(Tensor input) -> Tensor
  shape: (..., m, n) -> (..., k) where k = min(m, n)
  require: max(m, n) <= 64
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
  kernel: {whole: true, include: small_svd.h, code: "small_svd(call, input, NULL, out, NULL, svdvals_groups);"}
