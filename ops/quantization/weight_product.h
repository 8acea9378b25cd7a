// out = beta addend + alpha input weights, for weights that are widened only as they are used.
#pragma once

#include "gemv.h"
#include "widening_gemm.h"

// `input` has the depth last, and `out` the outputs. `addend` has as many elements as `out`, or as
// a row of it. Both factors must be 1 unless `choose_gemv` takes the product.
OM_MATH void multiply_weights(om_call *call, const bool is_int8, const weight_matrix *w,
                              const om_tensor *input, const om_tensor *addend, T alpha, T beta,
                              const om_tensor *out) {
  const om_tensor *const given[] = {input, addend, out};
  om_tensor dense[3] = {0};
  int64_t strides[3][OM_MAX_DIMS];
  OM_WHOLE_VECTORS for (int n = 0; n < 3; n++) if (given[n]) dense[n] =
      is_run_of(given[n], OM_T) ? *given[n]
                                : stage(call, given[n], OM_T, n < 2 ? STAGE_INPUT : 0, strides[n]);
  if (om_has_failed(call)) return;
  weight_product job = {
      .weights = *w, .alpha = alpha, .beta = beta, .rows = om_size(out) / w->outputs};
  job.input = (T *)dense[0].data, job.addend = (T *)dense[1].data, job.result = (T *)dense[2].data;
  job.addend_pitch = addend && om_size(addend) > w->outputs ? w->outputs : 0;
  om_task *const loop = choose_gemv(is_int8, w, job.rows);
  if (loop)
    run_gemv(call, &job, loop);
  else
    run_widening_gemm(call, &job);
  unstage(call, out, &dense[2]);
}
