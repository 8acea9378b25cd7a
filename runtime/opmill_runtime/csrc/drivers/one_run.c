// A small pointwise call as one run of its loop, with nothing left to decide or to walk. Operands
// are contiguous or one value; or they are so few that the plan lists where each element is.
#include "listed.h"
#include "stage.h"
#include "variant.h"

#define MOST_DIRECT 4096

struct om_one_run {
  om_variant variant;
  int64_t n;
  unsigned constant, scattered, direct; // a bit for each operand. The last are read in place.
  int64_t offsets[];                    // n for each scattered operand
};

static bool is_dense(const om_geometry *geometry, int k) {
  int64_t storage[2 * OM_MAX_DIMS];
  const om_tensor operand =
      om_loop_operand(&geometry->loop, k, NULL, geometry->formats[k], storage);
  return om_is_row_major(&operand);
}

static om_one_run outline(const om_geometry *geometry, const om_kernel *kernel) {
  om_one_run run = {.n = om_loop_size(&geometry->loop)};
  run.constant = om_constant_inputs(geometry, geometry->loop.ndim);
  run.variant = om_choose_variant(geometry, kernel, run.constant);
  for (int k = 0; k < geometry->operands; k++) {
    if (run.constant >> k & 1) continue;
    if (!is_dense(geometry, k))
      run.scattered |= 1u << k;
    else if (geometry->formats[k] == run.variant.types[k] && run.n >= kernel->lanes)
      run.direct |= 1u << k;
  }
  return run;
}

size_t om_one_run_bytes(const om_geometry *geometry, const om_kernel *kernel) {
  const om_one_run run = outline(geometry, kernel);
  for (int k = 0; k < geometry->operands; k++) // its buffers hold words
    if (om_most(om_itemsize(geometry->formats[k]), om_itemsize(kernel->types[k])) > 8) return 0;
  const bool is_direct = (run.constant | run.direct) == (1u << geometry->operands) - 1;
  if (run.n > (is_direct ? MOST_DIRECT : OM_MOST_LISTED) ||
      om_task_count(INT64_MAX, run.n * (kernel->cost / 8.0)) > 1)
    return 0;
  return sizeof run + __builtin_popcount(run.scattered) * run.n * sizeof *run.offsets;
}

void om_plan_one_run(om_one_run *run, const om_geometry *geometry, const om_kernel *kernel) {
  *run = outline(geometry, kernel);
  int64_t *offsets = run->offsets;
  for (int k = 0; k < geometry->operands; k++) {
    if (!(run->scattered >> k & 1)) continue;
    om_loop_offsets(&geometry->loop, k, offsets);
    offsets += run->n;
  }
}

static inline void repeat(uint64_t *buffer, const void *element, int64_t itemsize) {
  const uint64_t word = om_repeated(element, itemsize);
  for (int i = 0; i < OM_POINTWISE_LANES / 2; i++) buffer[i] = word;
  if (itemsize == 8)
    for (int i = OM_POINTWISE_LANES / 2; i < OM_POINTWISE_LANES; i++) buffer[i] = word;
}

// Spare lanes repeat the first, so that they fail or take a slow path only if a real one does.
bool om_run_one(om_call *call, const om_run *run) {
  const om_geometry *geometry = run->geometry;
  const om_one_run *plan = geometry->one_run;
  const int64_t n = plan->n, lanes = run->kernel->lanes, *offsets = plan->offsets;
  // The last vector overlaps the one before it, and would read what that one wrote.
  const unsigned spoiled = run->in_place && n % lanes ? run->in_place : 0;
  if (spoiled && n > OM_MOST_LISTED) return false;
  const unsigned direct = plan->direct & ~spoiled;
  _Alignas(64) uint64_t buffers[OM_MAX_OPERANDS][OM_MOST_LISTED];
  om_tile tile;
  tile.rows = 1, tile.n = om_most(n, lanes);
  for (int k = 0; k < geometry->operands; k++) {
    const bool is_constant = plan->constant >> k & 1, is_scattered = plan->scattered >> k & 1;
    om_tile_set(&tile, k, direct >> k & 1 ? run->data[k] : (char *)buffers[k], 0, is_constant - 1);
    if (direct >> k & 1 || k >= geometry->inputs || !run->data[k]) continue;
    const om_dtype type = plan->variant.types[k];
    const om_format format = geometry->formats[k];
    if (is_constant || n < lanes) {
      if (format != (int)type) om_transfer(buffers[k], type, run->data[k], format, NULL, 1, true);
      repeat(buffers[k], format != (int)type ? tile.data[k] : run->data[k], om_itemsize(type));
    }
    if (!is_constant)
      om_transfer(buffers[k], type, run->data[k], format, is_scattered ? offsets : NULL, n, true);
    offsets += is_scattered * n;
  }
  plan->variant.map(call, &tile);
  for (int k = geometry->inputs; k < geometry->operands; k++) {
    if (direct >> k & 1) continue;
    const bool is_scattered = plan->scattered >> k & 1;
    om_transfer(buffers[k], plan->variant.types[k], run->data[k], geometry->formats[k],
                is_scattered ? offsets : NULL, n, false);
    offsets += is_scattered * n;
  }
  return true;
}
