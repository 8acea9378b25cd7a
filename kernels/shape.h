// Kernels that only rearrange elements, whatever their dtype.
#pragma once

static inline void join_along(om_call *call, const om_tensor *parts, int64_t count, int64_t axis,
                              const om_tensor *out) {
  om_tensor place = *out;
  for (const om_tensor *part = parts; part < parts + count; part++) {
    if (!om_size(part)) continue;
    place.shape = part->shape;
    om_copy(call, &place, part);
    place.data += part->shape[axis] * out->strides[axis];
  }
}
