#include "loop.h"

#define SHORT_AXIS 32

// Positive if `a` belongs outside `b`, negative if inside, 0 if no operand moves along both.
static int compare(const om_axis *a, const om_axis *b, int operands) {
  for (int k = 0; k < operands; k++) {
    int64_t x = om_magnitude(a->stride[k]), y = om_magnitude(b->stride[k]);
    if (x && y && x != y) return x > y ? 1 : -1;
  }
  return 0;
}

void om_loop_sort(om_loop *loop, int *order) {
  for (int d = 1; d < loop->ndim; d++) {
    int place = d;
    for (int e = d - 1; e >= 0; e--) {
      int side = compare(&loop->axis[e], &loop->axis[d], loop->operands);
      if (side < 0) break;
      if (side > 0) place = e;
    }
    if (place == d) continue;
    om_axis moved = loop->axis[d];
    int label = order ? order[d] : 0;
    for (int e = d; e > place; e--) {
      loop->axis[e] = loop->axis[e - 1];
      if (order) order[e] = order[e - 1];
    }
    loop->axis[place] = moved;
    if (order) order[place] = label;
  }
}

static bool continues(const om_axis *inner, const om_axis *outer, int operands) {
  for (int k = 0; k < operands; k++)
    if (inner->stride[k] * inner->size != outer->stride[k]) return false;
  return true;
}

void om_loop_coalesce(om_loop *loop) {
  int kept = 0;
  for (int d = 0; d < loop->ndim; d++) {
    const om_axis *axis = &loop->axis[d];
    if (axis->size == 1) continue;
    if (kept && continues(&loop->axis[kept - 1], axis, loop->operands))
      loop->axis[kept - 1].size *= axis->size;
    else if (kept++ != d)
      loop->axis[kept - 1] = *axis;
  }
  while (kept < 2) loop->axis[kept++] = (om_axis){.size = 1};
  loop->ndim = kept;
}

int64_t om_loop_size(const om_loop *loop) {
  int64_t size = 1;
  for (int d = 0; d < loop->ndim; d++) size *= loop->axis[d].size;
  return size;
}

om_tensor om_loop_operand(const om_loop *loop, int k, char *data, om_format format,
                          int64_t storage[2 * OM_MAX_DIMS]) {
  int64_t *shape = storage, *strides = storage + OM_MAX_DIMS;
  for (int d = 0, back = loop->ndim - 1; back >= 0; d++, back--)
    shape[back] = loop->axis[d].size, strides[back] = loop->axis[d].stride[k];
  return (om_tensor){data, format, loop->ndim, shape, strides};
}

void om_loop_offsets(const om_loop *loop, int k, int64_t *offsets) {
  offsets[0] = 0;
  for (int64_t d = 0, done = 1; d < loop->ndim; done *= loop->axis[d++].size)
    for (int64_t i = done; i < done * loop->axis[d].size; i++)
      offsets[i] = offsets[i - done] + loop->axis[d].stride[k];
}

void om_loop_make_dense(om_loop *loop, int k, int64_t itemsize) {
  for (int64_t d = 0, stride = itemsize; d < loop->ndim; stride *= loop->axis[d++].size)
    loop->axis[d].stride[k] = stride;
}

int om_loop_partner(const om_loop *loop, int skip, bool *crossed) {
  const om_axis *axes = loop->axis;
  int partner = skip == 0;
  *crossed = false;
  for (int k = 0; k < loop->operands && !*crossed; k++) {
    int64_t least = om_magnitude(axes[skip].stride[k]);
    for (int d = 0; d < loop->ndim; d++) {
      int64_t stride = om_magnitude(axes[d].stride[k]);
      if (stride && stride < least) least = stride, partner = d, *crossed = true;
    }
  }
  if (axes[skip].size * axes[partner].size < 64)
    for (int d = 0; d < loop->ndim; d++)
      if (d != skip && axes[d].size > axes[partner].size) partner = d;
  return partner;
}

void om_walk_keep_lines(om_walk *walk, om_axis *axes) {
  om_loop *loop = &walk->loop;
  if (loop->ndim < 3 || walk->cut[0].pieces == 1 || loop->axis[walk->cut[1].axis].size > SHORT_AXIS)
    return;
  const om_axis inner = loop->axis[0];
  for (int d = 1; d < loop->ndim; d++) axes[d - 1] = loop->axis[d];
  axes[loop->ndim - 1] = inner, loop->axis = axes;
  walk->cut[0].axis = loop->ndim - 1, walk->cut[1].axis--;
}
