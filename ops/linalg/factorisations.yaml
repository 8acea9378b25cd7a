# Blocked kernels for matrices of any size. Each is compiled for real `T` alone, and takes complex
# matrices as pairs. The public entries have the gradients.

- func: _lu(Tensor matrix, bool pivot, bool check) -> (Tensor LU, Tensor pivots, Tensor info)
  doc: As `linalg.lu_factor_ex`. A matrix that is not finite has factors that are all NaN.
  shape: (..., m, n) -> (..., m, n), (..., k), (...) where k = min(m, n)
  scalar_check: false; false; matrix.ndim == 2
  empty: 0
  dtype: to_real(matrix) in float32 | float64 -> matrix.dtype, int32, int32; matrix in floating | complex
  kernel: {whole: true, include: lu.h, code: "lu(call, matrix, pivot, check, LU, pivots, info);"}

- func: _substitute(Tensor triangle, Tensor sides, Tensor? pivots, bool upper, bool unit, bool check) -> Tensor
  doc: The X for which triangle @ X is `sides`, once the pivots have exchanged its rows.
  shape: (..., n, n), (..., n, k), (..., n) -> (..., n, k)
  scalar_check: false
  empty: skip
  dtype: >
    to_real(same(triangle, sides)) in float32 | float64 -> same(triangle, sides);
    triangle in floating | complex; sides in floating | complex; pivots in int32
  kernel:
    whole: true
    include: solve_triangular.h
    code: solve_triangular(call, triangle, sides, pivots, upper, unit, check, out);

- func: _cholesky_upper(Tensor matrix, bool check) -> (Tensor U, Tensor info)
  shape: (..., n, n) -> (..., n, n), (...)
  scalar_check: false; matrix.ndim == 2
  empty: 0
  dtype: to_real(matrix) in float32 | float64 -> matrix.dtype, int32; matrix in floating | complex
  kernel: {whole: true, include: cholesky.h, code: "cholesky(call, matrix, check, U, info);"}

- func: _householder(Tensor columns, bool complete, bool has_basis) -> (Tensor basis, Tensor R)
  doc: The QR factorisation of the transpose of `columns`. The basis is the transpose of Q.
  shape: >
    (..., n, m) -> (..., count, m), (..., rows, n)
    where rows = m if complete else min(m, n), count = rows if has_basis else 0
  scalar_check: false
  empty: run
  dtype: columns in float32 | float64
  kernel: {whole: true, include: qr.h, code: "qr(call, columns, basis, R);"}

- func: _matrix_exp(Tensor matrix) -> Tensor
  shape: (..., n, n) -> (..., n, n)
  scalar_check: false
  empty: skip
  dtype: to_real(matrix) in float32 | float64 -> matrix.dtype; matrix in floating | complex
  kernel: {whole: true, include: matrix_exp.h, code: "matrix_exp(call, matrix, out);"}

- func: _row_order(Tensor pivots, int rows, bool inverts) -> Tensor
  doc: Which row the pivots' exchanges leave at each position, or the position of each row.
  shape: (..., k) -> (..., count) where count = rows
  require: k <= rows
  scalar_check: false
  empty: run
  dtype: pivots in int32 -> int64
  kernel: |
    for (int64_t i = 0; i < count; i++) out(i) = i;
    for (int64_t step = 0; step < k; step++) {
      const int64_t i = inverts ? k - 1 - step : step, other = (int64_t)pivots(i) - 1, own = out(i);
      if (other < 0 || other >= count)
        fail(BoundsError, "a pivot is %d, but must be from 1 to %lld", pivots(i), (long long)count);
      out(i) = out(other), out(other) = own;
    }
