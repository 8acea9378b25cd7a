#include "plane.h"
#include "cast.h"
#include "loop.h"
#include "move.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#define BUFFER_BYTES 8192

#define JOINED(name, isa) om_##name##_##isa
#define NAME(name, isa) JOINED(name, isa)

static om_plane part(const om_plane *plane, int64_t row, int64_t column) {
  char *data = plane->data + row * plane->pitch + column * plane->step;
  return (om_plane){data, plane->format, plane->step, plane->pitch};
}

static om_plane dense(void *data, om_format format, int64_t n) {
  return (om_plane){data, format, om_itemsize(format), n * om_itemsize(format)};
}

static bool is_dense(const om_plane *plane, int64_t rows, int64_t n) {
  return !(plane->format & OM_SWAPPED) && om_is_contiguous(plane, rows, n);
}

// Gathers, swaps, casts, swaps and scatters what fits in its buffers, skipping what it can.
static void convert(const om_plane *to, const om_plane *from, int64_t rows, int64_t n) {
  _Alignas(64) char gathered[BUFFER_BYTES], converted[BUFFER_BYTES];
  const om_dtype source_type = from->format & OM_DTYPE_MASK,
                 target_type = to->format & OM_DTYPE_MASK;
  om_plane source = *from, target = *to;
  if (!is_dense(from, rows, n)) {
    source = dense(gathered, from->format, n);
    move(&source, from, rows, n);
    if (from->format & OM_SWAPPED) swap_bytes(gathered, source_type, rows * n);
  }
  if (!is_dense(to, rows, n)) target = dense(converted, to->format, n);
  if (source_type == target_type)
    memcpy(target.data, source.data, rows * n * source.step);
  else
    cast(target.data, target_type, source.data, source_type, rows * n);
  if (target.data != converted) return;
  if (to->format & OM_SWAPPED) swap_bytes(converted, target_type, rows * n);
  move(to, &target, rows, n);
}

om_plane_copier NAME(copy_plane, OM_ISA);
void NAME(copy_plane, OM_ISA)(const om_plane *to, const om_plane *from, int64_t rows, int64_t n) {
  bool is_truth = from->format == OM_TRUTH && to->format == OM_BOOL;
  if (is_truth || !((to->format ^ from->format) & ~OM_UNALIGNED)) return move(to, from, rows, n);
  const bool is_wide = om_most(om_itemsize(to->format), om_itemsize(from->format)) > 8;
  const int64_t block = BUFFER_BYTES / (is_wide ? OM_MAX_ITEMSIZE : 8);
  if (rows == 1 && n <= block) return convert(to, from, 1, n);
  bool runs = is_dense(to, 1, n) && is_dense(from, 1, n) && n >= 64;
  int64_t width = om_least(n, runs || rows == 1 ? block : om_most(32, block / rows));
  int64_t height = runs ? 1 : rows * width <= block ? rows : block / width;
  for (int64_t r = 0; r < rows; r += height)
    for (int64_t i = 0; i < n; i += width) {
      om_plane target = part(to, r, i), source = part(from, r, i);
      convert(&target, &source, om_least(height, rows - r), om_least(width, n - i));
    }
}

// Only whole cache lines are streamed: part of one would have to be read all the same. Wider stores
// leave the core more room for the loads that follow.
om_streamer NAME(stream, OM_ISA);
void NAME(stream, OM_ISA)(char *to, const char *from, int64_t bytes) {
  int64_t at = 0;
#ifdef __SSE2__
  if ((at = om_least(bytes, -(uintptr_t)to & 63))) memcpy(to, from, at);
  for (const int64_t end = at + ((bytes - at) & -64); at < end;) {
#if defined(__AVX512F__)
    _mm512_stream_si512((void *)(to + at), _mm512_loadu_si512(from + at)), at += 64;
#elif defined(__AVX2__)
    _mm256_stream_si256((void *)(to + at), _mm256_loadu_si256((const void *)(from + at))), at += 32;
#else
    _mm_stream_si128((void *)(to + at), _mm_loadu_si128((const void *)(from + at))), at += 16;
#endif
  }
#endif
  if (at < bytes) memcpy(to + at, from + at, bytes - at);
}
