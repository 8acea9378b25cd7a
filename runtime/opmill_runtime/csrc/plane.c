#include "plane.h"
#include "cast.h"
#include "loop.h"
#include "move.h"

#define NAME_FOR(isa) om_copy_plane_##isa
#define NAME(isa) NAME_FOR(isa)

static om_plane part(const om_plane *plane, int64_t row, int64_t column) {
  char *data = plane->data + row * plane->pitch + column * plane->step;
  return (om_plane){data, plane->format, plane->step, plane->pitch};
}

static om_plane dense(void *data, om_format format, int64_t n) {
  return (om_plane){data, format, om_itemsize(format), n * om_itemsize(format)};
}

static bool is_dense(const om_plane *plane, int64_t rows, int64_t n) {
  int64_t size = om_itemsize(plane->format);
  return !(plane->format & OM_SWAPPED) && plane->step == size &&
         (rows == 1 || plane->pitch == n * size);
}

// Gathers, swaps, casts, swaps and scatters at most CAST_BLOCK elements, skipping what it can.
static void convert(const om_plane *to, const om_plane *from, int64_t rows, int64_t n) {
  _Alignas(64) char gathered[8 * CAST_BLOCK], converted[8 * CAST_BLOCK];
  om_plane source = *from, target = *to;
  if (!is_dense(from, rows, n)) {
    source = dense(gathered, from->format, n);
    move(&source, from, rows, n);
    if (from->format & OM_SWAPPED) swap_bytes(gathered, source.step, rows * n);
  }
  if (!is_dense(to, rows, n)) target = dense(converted, to->format, n);
  om_dtype source_type = from->format & OM_DTYPE_MASK, target_type = to->format & OM_DTYPE_MASK;
  if (source_type == target_type)
    memcpy(target.data, source.data, rows * n * source.step);
  else
    cast(target.data, target_type, source.data, source_type, rows * n);
  if (target.data != converted) return;
  if (to->format & OM_SWAPPED) swap_bytes(converted, target.step, rows * n);
  move(to, &target, rows, n);
}

om_plane_copier NAME(OM_ISA);
void NAME(OM_ISA)(const om_plane *to, const om_plane *from, int64_t rows, int64_t n) {
  bool is_truth = from->format == OM_TRUTH && to->format == OM_BOOL;
  if (is_truth || !((to->format ^ from->format) & ~OM_UNALIGNED)) return move(to, from, rows, n);
  if (rows == 1 && n <= CAST_BLOCK) return convert(to, from, 1, n);
  bool runs = is_dense(to, 1, n) && is_dense(from, 1, n) && n >= 64;
  int64_t width = om_least(n, runs || rows == 1 ? CAST_BLOCK : om_most(32, CAST_BLOCK / rows));
  int64_t height = runs ? 1 : rows * width <= CAST_BLOCK ? rows : CAST_BLOCK / width;
  for (int64_t r = 0; r < rows; r += height)
    for (int64_t i = 0; i < n; i += width) {
      om_plane target = part(to, r, i), source = part(from, r, i);
      convert(&target, &source, om_least(height, rows - r), om_least(width, n - i));
    }
}
