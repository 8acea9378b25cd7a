// Copying whole tensors, and runs of their elements, through om_copy_plane.
#include <string.h>

#include "../threads/services.h"
#include "loop.h"
#include "plane.h"
#include "stream.h"

#define TILE_BYTES (64 << 10)
#define CROSSED_WIDTH 256
#define CROSSED_BYTES (256 << 10) // of a tile, once there are enough of them for the threads
#define DIRECT_ELEMENTS 1024
#define LONG_ROW 512 // contiguous elements, which gain nothing from tiles

typedef struct {
  om_walk walk;
  const om_tensor *to, *from;
  int64_t tasks;
  bool streams;
} copying;

static void copy_tiles(om_call *call, void *context, int64_t task) {
  (void)call;
  const copying *job = context;
  const om_walk *walk = &job->walk;
  const int64_t *step = walk->loop.axis[walk->cut[0].axis].stride;
  const int64_t *pitch = walk->loop.axis[walk->cut[1].axis].stride;
  int64_t end = om_share(walk->tiles, job->tasks, task + 1);
  for (int64_t tile = om_share(walk->tiles, job->tasks, task); tile < end; tile++) {
    int64_t offset[2] = {0, 0}, length[2];
    om_walk_seek(walk, tile, offset, length);
    om_plane to = {job->to->data + offset[0], job->to->format, step[0], pitch[0]};
    om_plane from = {job->from->data + offset[1], job->from->format, step[1], pitch[1]};
    (job->streams ? om_stream_plane : om_copy_plane)(&to, &from, length[1], length[0]);
  }
}

// The loop over `tensors[0]`, which the others broadcast to, in its memory order.
static om_loop loop_over(const om_tensor *const *tensors, int count, om_axis *axes) {
  om_loop loop = {axes, 0, count};
  for (int back = 1; back <= tensors[0]->ndim; back++) {
    om_axis *axis = &axes[loop.ndim];
    axis->size = tensors[0]->shape[tensors[0]->ndim - back];
    for (int k = 0; k < count; k++) axis->stride[k] = om_broadcast_stride(tensors[k], back - 1);
    loop.ndim += axis->size != 1;
  }
  om_loop_sort(&loop, NULL);
  om_loop_coalesce(&loop);
  return loop;
}

// Whether runs of `width` elements, these steps apart, go past the cache to a result of `bytes`.
static bool streams(const om_tensor *to, const om_tensor *from, int64_t to_step, int64_t from_step,
                    int64_t width, int64_t bytes) {
  const int64_t itemsize = om_itemsize(to->format);
  return bytes >= STREAMED_BYTES && to->format == from->format && to_step == itemsize &&
         from_step == itemsize && width * itemsize >= STREAMED_RUN;
}

// A copy too small to need tiles or threads, and of at most three axes once neighbours are joined.
// Gives false, having done nothing, for any other.
static bool copy_directly(const om_tensor *to, const om_tensor *from, int64_t whole_bytes) {
  struct {
    int64_t size, to, from;
  } axes[3] = {{1, om_itemsize(to->format), om_itemsize(from->format)}, {1, 0, 0}, {1, 0, 0}};
  int last = -1;
  int64_t total = 1;
  for (int d = to->ndim - 1; d >= 0; d--) {
    int64_t size = to->shape[d], to_step = to->strides[d];
    int64_t from_step = om_broadcast_stride(from, to->ndim - 1 - d);
    total *= size;
    if (size == 1) continue;
    if (last >= 0 && to_step == axes[last].to * axes[last].size &&
        from_step == axes[last].from * axes[last].size) {
      axes[last].size *= size;
      continue;
    }
    if (++last == 3) return false;
    axes[last].size = size, axes[last].to = to_step, axes[last].from = from_step;
  }
  const bool has_long_rows = axes[0].size >= LONG_ROW && axes[0].to == om_itemsize(to->format) &&
                             axes[0].from == om_itemsize(from->format);
  if (total > (last && !has_long_rows ? 1 : 16) * DIRECT_ELEMENTS || axes[2].size > 8) return false;
  om_plane target = {to->data, to->format, axes[0].to, axes[1].to};
  om_plane source = {from->data, from->format, axes[0].from, axes[1].from};
  const bool streamed = streams(to, from, target.step, source.step, axes[0].size, whole_bytes);
  for (int64_t i = 0; total && i < axes[2].size; i++) {
    (streamed ? om_stream_plane : om_copy_plane)(&target, &source, axes[1].size, axes[0].size);
    target.data += axes[2].to, source.data += axes[2].from;
  }
  return true;
}

void om_copy_part(om_call *call, const om_tensor *to, const om_tensor *from, int64_t whole_bytes) {
  if (copy_directly(to, from, whole_bytes)) return;
  om_axis axes[OM_MAX_DIMS + 2];
  om_loop loop = loop_over((const om_tensor *[]){to, from}, 2, axes);
  int64_t size = om_loop_size(&loop), itemsize = om_itemsize(to->format);
  if (!size) return;
  bool crossed;
  int partner = om_loop_partner(&loop, 0, &crossed);
  int64_t elements = (axes[0].size < 8 || crossed ? TILE_BYTES / 4 : TILE_BYTES) / itemsize;
  if (crossed && axes[0].size >= 8 && axes[partner].size >= 8)
    elements = om_most(2 * elements, om_least(size / 32, CROSSED_BYTES / itemsize));
  int64_t widest = crossed ? om_most(CROSSED_WIDTH, elements / axes[partner].size) : elements;
  int64_t width = om_least(axes[0].size, widest);
  copying job = {.to = to, .from = from, .tasks = 1};
  job.walk = om_walk_tiles(&loop, om_loop_cut(&loop, 0, width, 1),
                           om_loop_cut(&loop, partner, elements / width, 1));
  bool plain = axes[0].stride[0] == axes[0].stride[1] && axes[0].size >= 8;
  job.streams = streams(to, from, axes[0].stride[0], axes[0].stride[1], width,
                        om_most(whole_bytes, size * itemsize));
  if (crossed) om_walk_keep_lines(&job.walk, axes);
  if (call) job.tasks = om_task_count(job.walk.tiles, size * (itemsize / 16.0 + !plain * 0.5));
  if (job.tasks == 1)
    copy_tiles(call, &job, 0);
  else
    om_parallel(call, job.tasks, copy_tiles, &job);
}

om_tensor om_in_memory_order(const om_tensor *tensor, int64_t storage[2 * OM_MAX_DIMS]) {
  om_axis axes[OM_MAX_DIMS + 2];
  om_loop loop = loop_over(&tensor, 1, axes);
  loop.ndim -= axes[loop.ndim - 1].size == 1;
  return om_loop_operand(&loop, 0, tensor->data, tensor->format, storage);
}

// Moves a row-major run of the tensor to or from a buffer, and gives where the run then is.
static char *transfer(const om_tensor *tensor, int64_t begin, int64_t count, om_dtype type,
                      char *buffer, bool reading) {
  om_axis axes[OM_MAX_DIMS + 2];
  om_loop loop = {axes, tensor->ndim, 1};
  for (int d = 0; d < tensor->ndim; d++) {
    axes[d].size = tensor->shape[tensor->ndim - 1 - d];
    axes[d].stride[0] = tensor->strides[tensor->ndim - 1 - d];
  }
  om_loop_coalesce(&loop);
  int64_t itemsize = om_itemsize(type), width = axes[0].size;
  for (int64_t done = 0; done < count;) {
    int64_t index = begin + done, column = index % width, row = index / width % axes[1].size;
    om_plane strided = {tensor->data, tensor->format, axes[0].stride[0], axes[1].stride[0]};
    for (int d = 0; index; index /= axes[d++].size)
      strided.data += index % axes[d].size * axes[d].stride[0];
    int64_t n = om_least(width - column, count - done);
    int64_t rows = n == width ? om_least((count - done) / width, axes[1].size - row) : 1;
    if (reading && n == count && om_is_direct(&strided, type)) return strided.data;
    om_plane dense = {buffer + done * itemsize, type, itemsize, n * itemsize};
    om_copy_plane(reading ? &dense : &strided, reading ? &strided : &dense, rows, n);
    done += rows * n;
  }
  return buffer;
}

const void *om_read(const om_tensor *tensor, int64_t begin, int64_t count, om_dtype type,
                    void *buffer) {
  if (tensor->format == (int)type && om_is_row_major(tensor))
    return tensor->data + begin * om_itemsize(type);
  return transfer(tensor, begin, count, type, buffer, true);
}

void om_write(const om_tensor *tensor, int64_t begin, int64_t count, om_dtype type,
              const void *buffer) {
  if (tensor->format != (int)type || !om_is_row_major(tensor))
    return (void)transfer(tensor, begin, count, type, (char *)buffer, false);
  const int64_t itemsize = om_itemsize(type), bytes = count * itemsize;
  char *const to = tensor->data + begin * itemsize;
  const int64_t whole = itemsize * om_element_count(tensor->ndim, tensor->shape);
  if (whole < STREAMED_BYTES || bytes < STREAMED_RUN) return (void)memmove(to, buffer, bytes);
  om_stream(to, buffer, bytes);
}
