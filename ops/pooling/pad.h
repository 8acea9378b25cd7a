// Padding with a constant: each element of the result is written once, by a copy or by a fill.
#pragma once

static inline void constant_pad(om_call *call, const om_tensor *input, const int64_t *pad,
                                int64_t count, const om_tensor *value, const om_tensor *out) {
  int64_t shape[OM_MAX_DIMS];
  memcpy(shape, out->shape, out->ndim * sizeof *shape);
  om_tensor to = *out, from = *input;
  to.shape = from.shape = shape;
  for (int d = out->ndim - count / 2; d < out->ndim; d++) {
    const int64_t *sides = pad + 2 * (out->ndim - 1 - d);
    const int64_t before = om_most(sides[0], 0), after = om_most(sides[1], 0);
    const int64_t kept = shape[d] - before - after;
    om_tensor border = to;
    if ((shape[d] = before)) om_copy(call, &border, value);
    border.data += (before + kept) * to.strides[d];
    if ((shape[d] = after)) om_copy(call, &border, value);
    shape[d] = kept;
    to.data += before * to.strides[d];
    from.data += (before - sides[0]) * from.strides[d];
  }
  om_copy(call, &to, &from);
}
