# The higher derivatives of the nuclear norm. A wide matrix is H Q, where Q is its polar factor and
# H is the square root of matrix @ matrix.T.

- func: _solve_sylvester(Tensor matrix, Tensor given) -> Tensor
  doc: The X for which H X + X H is given.
  shape: (..., k, n), (..., k, k) -> (..., k, k)
  require: k <= n
  scalar_check: false
  empty: skip
  dtype: same(matrix, given) in float64
  example: _solve_sylvester(f64[2,3], f64[2,2])
  kernel:
    include: sylvester.h
    cost: 200
    code: solve_sylvester(call, &matrix(0, 0), k, n, &given(0, 0), &out(0, 0));
  grad:
    matrix, given: |
      grad_given, turned = _solve_sylvester(matrix, grad), transpose(out, -1, -2)
      grad_square = _solve_sylvester(matrix, -(matmul(grad_given, turned) + matmul(turned, grad_given)))
      matmul(grad_square + transpose(grad_square, -1, -2), matrix), grad_given

- func: _polar_factor_backward(Tensor matrix, Tensor factor, Tensor cotangent) -> Tensor
  doc: The gradient of a wide matrix's polar factor, whose rows turn among themselves and lean out of their span.
  shape: matrix.shape
  require: matrix.ndim >= 2 and matrix.shape == factor.shape == cotangent.shape and matrix.shape[-2] <= matrix.shape[-1]
  scalar_check: false
  empty: skip
  dtype: same(matrix, factor, cotangent) in float64
  example: _polar_factor_backward(f64[2,3], f64[2,3], f64[2,3])
  composite: |
    within = matmul(cotangent, transpose(factor, -1, -2))
    turn = matmul(_solve_sylvester(matrix, within - transpose(within, -1, -2)), factor)
    (turn if matrix.shape[-2] == matrix.shape[-1]
     else turn + matmul(_solve_sylvester(matrix, 2 * eye(matrix.shape[-2], dtype=T)), cotangent - matmul(within, factor)))
  grad: auto
