// QR factors of small matrices, by Householder reflections. Each column is scaled on its own, and
// its backward error is a few roundings of its length.
#pragma once

#include "small_batch.h"
#include "small_householder.h"

// The workspace holds A, Q, R, and each column's tau and scale. Q may have no columns.
INLINE void qr_group(vector *w, int64_t m, int64_t n, int64_t q_columns, int64_t r_rows) {
  const matrix a = row_major(w, m, n), q = row_major(w + m * n, m, q_columns);
  const matrix r = row_major(q.data + m * q_columns, r_rows, n);
  vector *taus = r.data + r_rows * n, *scales = taus + n;
  const lane_mask spoilt = is_not_finite(a);
  for (int64_t j = 0; j < n; j++) scales[j] = normalise(column_of(a, j));
  for (int64_t k = 0; k < om_least(m, n); k++) taus[k] = reduce_column(corner(a, k, k));
  for (int64_t i = 0; i < r_rows; i++)
    for (int64_t j = 0; j < n; j++)
      AT(r, i, j) = j < i ? (vector){0} : nan_where(spoilt, AT(a, i, j) * scales[j]);
  if (!q_columns) return;
  set_identity(q);
  multiply_reflectors(a, taus, om_least(m, n), q);
  finish(q, splat(1), spoilt);
}

LINKED_ONCE(void, qr_groups, const batch_job *job, vector *work, int64_t groups) {
  const int64_t m = job->parts[0].rows, columns = job->parts[0].columns;
  const int64_t q_columns = job->parts[1].columns, r_rows = job->parts[2].rows;
  if (m == columns && q_columns)
    EACH_GROUP(m, true, qr_group(w, n, n, n, n));
  else
    EACH_GROUP(columns, false, qr_group(w, m, n, q_columns, r_rows));
}

// `q` may be NULL.
INLINE void small_qr(om_call *call, const om_tensor *a, const om_tensor *q, const om_tensor *r) {
  const int64_t m = a->shape[a->ndim - 2], n = a->shape[a->ndim - 1];
  if (!m) return; // the results are empty, however long the batch
  batch_job job = {qr_groups, m * n * (2 * om_least(m, n) + 10),
                   .parts = {{a, NULL, m, n, 2},
                             {NULL, q, m, q ? q->shape[q->ndim - 1] : 0, 2},
                             {NULL, r, r->shape[r->ndim - 2], n, 2},
                             {NULL, NULL, 2, n, 0}}};
  run_small_batch(call, &job, r, 2);
}
