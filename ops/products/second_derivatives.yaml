# The higher derivatives of distances. With r = (x1[i, k] - x2[j, k]) / distances[i, j], each is a
# sum of weights[i, j] * left[i, k] * right[j, k] * |r| ** exponent, with r's sign if `odd`. The
# derivative of such a sum is another, and a distance of 0 adds nothing to any.

- func: _distance_pair_sums(Tensor x1, Tensor x2, Tensor distances, Tensor left, Tensor right, float exponent, bool odd) -> Tensor
  doc: The sum over k, without weights.
  shape: (..., m, d), (..., n, d), (..., m, n), (..., m, d), (..., n, d) -> (..., m, n)
  scalar_check: false
  empty: 0
  dtype: promote(x1.dtype, float32) in float32 | float64
  example: _distance_pair_sums([2,3], [4,3], [2,4], [2,3], [4,3], 1.0, True)
  kernel:
    include: distance_powers.h
    split: m
    cost: 40
    code: |
      for (int64_t i = m_begin; i < m_end; i++)
        for (int64_t j = 0; j < n; j++) {
          A total = 0;
          for (int64_t k = 0; k < d && distances(i, j) != 0; k++)
            total += (A)left(i, k) * right(j, k) * ratio_power(x1(i, k) - x2(j, k), distances(i, j), exponent, odd);
          out(i, j) = total;
        }
  grad:
    x1, x2, distances: _distance_sums_backward(x1, x2, distances, grad, left, right, exponent, odd)
    left: _distance_row_sums(x1, x2, distances, grad, right, exponent, odd)
    right: _distance_row_sums(x2, x1, transpose(distances, -1, -2), transpose(grad, -1, -2), -left if odd else left, exponent, odd)

- func: _distance_row_sums(Tensor x1, Tensor x2, Tensor distances, Tensor weights, Tensor right, float exponent, bool odd) -> Tensor
  doc: The sum over j, without left.
  shape: (..., m, d), (..., n, d), (..., m, n), (..., m, n), (..., n, d) -> (..., m, d)
  scalar_check: false
  empty: 0
  dtype: promote(x1.dtype, float32) in float32 | float64
  example: _distance_row_sums([2,3], [4,3], [2,4], [2,4], [4,3], 1.0, True)
  kernel:
    include: distance_powers.h
    split: m
    cost: 40
    code: |
      A *totals = scratch(A, d);
      for (int64_t i = m_begin; i < m_end; i++) {
        for (int64_t k = 0; k < d; k++) totals[k] = 0;
        for (int64_t j = 0; j < n; j++)
          for (int64_t k = 0; k < d && distances(i, j) != 0; k++)
            totals[k] += (A)weights(i, j) * right(j, k) * ratio_power(x1(i, k) - x2(j, k), distances(i, j), exponent, odd);
        for (int64_t k = 0; k < d; k++) out(i, k) = totals[k];
      }
  grad:
    x1, x2, distances: _distance_sums_backward(x1, x2, distances, weights, grad, right, exponent, odd)
    weights: _distance_pair_sums(x1, x2, distances, grad, right, exponent, odd)
    right: _distance_row_sums(x2, x1, transpose(distances, -1, -2), transpose(weights, -1, -2), -grad if odd else grad, exponent, odd)

- func: _distance_sums_backward(Tensor x1, Tensor x2, Tensor distances, Tensor weights, Tensor left, Tensor right, float exponent, bool odd) -> (Tensor grad_x1, Tensor grad_x2, Tensor grad_distances)
  doc: The gradients of the sum over i, j and k. An exponent of 0 or infinity makes a step, which has no slope.
  shape: >
    (..., m, d), (..., n, d), (..., m, n), (..., m, n), (..., m, d), (..., n, d) -> (..., m, d), (..., n, d), (..., m, n)
    where batch = broadcast(x1.shape[:-2], x2.shape[:-2], distances.shape[:-2], weights.shape[:-2], left.shape[:-2], right.shape[:-2])
  scalar_check: false
  empty: 0
  dtype: promote(x1.dtype, float32) in float32 | float64
  example: _distance_sums_backward([2,3], [4,3], [2,4], [2,4], [2,3], [4,3], 1.0, True)
  composite: |
    shares = _div_no_nan(astype(weights, T), distances) * exponent
    u, v = astype(left, T), astype(right, T)
    ((zeros((*batch, m, d), dtype=T), zeros((*batch, n, d), dtype=T), zeros((*batch, m, n), dtype=T)) if exponent in (0, inf)
     else (u * _distance_row_sums(x1, x2, distances, shares, v, exponent - 1, not odd),
           v * _distance_row_sums(astype(x2, T), x1, transpose(distances, -1, -2), transpose(shares, -1, -2), -u if odd else u, exponent - 1, not odd),
           -shares * _distance_pair_sums(x1, x2, distances, u, v, exponent, odd)))
  grad: auto

- func: _pair_positions(int rows) -> Tensor
  doc: Where `pdist` puts each pair of rows, in either order. A row with itself comes after them all.
  shape: (rows, rows)
  require: 0 <= rows < 2 ** 30
  scalar_check: false
  empty: run
  dtype: int64
  kernel: |
    int64_t *places = (int64_t *)out->data, next = 0;
    for (int64_t i = 0; i < rows; i++) {
      places[i * rows + i] = rows * (rows - 1) / 2;
      for (int64_t j = i + 1; j < rows; j++) places[i * rows + j] = places[j * rows + i] = next++;
    }
  grad: none
