// Runs a kernel over a batch of small matrices, LANES items to a group.
//
// Some groups at a time are transposed into a workspace, where each element is a vector, worked on
// there and transposed back. Spare lanes repeat the last item, so they cost no extra iterations.
#pragma once

#include <stdatomic.h>
#include <stdio.h>

#include "../common/staging.h"
#include "refusal.h"
#include "small_lanes.h"

enum {
  MOST_PARTS = 5,
  PIECE = 16 / sizeof(T),              // the elements that are transposed together
  LOCAL_VECTORS = 8192 / VECTOR_BYTES, // a workspace of up to this size is on the stack
};

// One matrix of each group's workspace. It is read from `input` and written to `result`, where
// those are given. An input has `ndim` axes after its batch.
typedef struct {
  const om_tensor *input, *result;
  int64_t rows, columns;
  int ndim;
} part;

typedef struct batch_job batch_job;
// Works on `groups` workspaces, in each of which the parts follow each other.
typedef void batch_kernel(const batch_job *job, vector *work, int64_t groups);

struct batch_job {
  batch_kernel *kernel;
  double cycles; // for a group, roughly
  part parts[MOST_PARTS];
  bool upper;
  // If `has_info`, the workspace ends with LAPACK's `info`. It goes to `info` if that is given.
  bool has_info;
  const om_tensor *info;

  int batch_ndim;
  const int64_t *batch_shape;
  int64_t items, pitch, tasks;
  _Atomic int64_t failure; // the least item * (LONGEST_SIDE + 1) + info, where info is not 0
};

#ifdef __clang__
#define SHUFFLED(mask_type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLED(mask_type, a, b, ...) __builtin_shuffle(a, b, (mask_type){__VA_ARGS__})
#endif

typedef float floats __attribute__((vector_size(VECTOR_BYTES)));
typedef double doubles __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t float_order __attribute__((vector_size(VECTOR_BYTES)));
typedef int64_t double_order __attribute__((vector_size(VECTOR_BYTES)));
typedef double piece __attribute__((vector_size(16), aligned(sizeof(T))));

#if VECTOR_BYTES == 32
#define EACH_HALF(first, second) first, second
#else
#define EACH_HALF(first, second) first
#endif
#define LIST(...) __VA_ARGS__

// Within each 16 bytes, interleaves the elements of two vectors: the first halves go to `a`.
INLINE void interleave_floats(vector *a, vector *b) {
  enum { N = VECTOR_BYTES / 4 };
  const floats x = (floats)*a, y = (floats)*b;
  *a = (vector)SHUFFLED(float_order, x, y, EACH_HALF(LIST(0, N, 1, N + 1), LIST(4, 12, 5, 13)));
  *b = (vector)SHUFFLED(float_order, x, y, EACH_HALF(LIST(2, N + 2, 3, N + 3), LIST(6, 14, 7, 15)));
}

INLINE void interleave_doubles(vector *a, vector *b) {
  enum { N = VECTOR_BYTES / 8 };
  const doubles x = (doubles)*a, y = (doubles)*b;
  *a = (vector)SHUFFLED(double_order, x, y, EACH_HALF(LIST(0, N), LIST(2, 6)));
  *b = (vector)SHUFFLED(double_order, x, y, EACH_HALF(LIST(1, N + 1), LIST(3, 7)));
}

// Transposes the square of PIECE by PIECE elements in each 16 bytes of PIECE vectors.
INLINE void transpose_pieces(vector v[4]) {
  if (PIECE == 2) return interleave_doubles(v, v + 1);
  interleave_floats(v, v + 2), interleave_floats(v + 1, v + 3);
  interleave_floats(v, v + 1), interleave_floats(v + 2, v + 3);
}

// A piece of item `l`, and then of item `l + PIECE` if a vector holds two.
INLINE vector load_pieces(char *const *items, int l, int64_t at) {
  const piece low = *(const piece *)((const T *)items[l] + at);
#if VECTOR_BYTES == 32
  const piece high = *(const piece *)((const T *)items[l + PIECE] + at);
  return (vector)(doubles){low[0], low[1], high[0], high[1]};
#else
  return (vector)low;
#endif
}

INLINE void store_pieces(char *const *items, int l, int64_t at, vector value) {
  const doubles pairs = (doubles)value;
  *(piece *)((T *)items[l] + at) = (piece){pairs[0], pairs[1]};
#if VECTOR_BYTES == 32
  *(piece *)((T *)items[l + PIECE] + at) = (piece){pairs[2], pairs[3]};
#endif
}

// Moves items of `size` adjacent elements, at least PIECE. The last piece overlaps the one before.
INLINE void move_pieces(char *const *items, int64_t size, vector *work, bool reading) {
  for (int64_t next = 0; next < size; next += PIECE) {
    const int64_t at = om_least(next, size - PIECE);
    vector v[4];
    for (int l = 0; l < PIECE; l++) v[l] = reading ? load_pieces(items, l, at) : work[at + l];
    transpose_pieces(v);
    for (int l = 0; l < PIECE; l++)
      if (reading)
        work[at + l] = v[l];
      else
        store_pieces(items, l, at, v[l]);
  }
}

// Where an item of the broadcast batch starts.
LINKED_ONCE(char *, item_of, const batch_job *job, const om_tensor *input, int core,
            int64_t index) {
  char *item = input->data;
  for (int back = 0; index; index /= job->batch_shape[job->batch_ndim - 1 - back++])
    item +=
        index % job->batch_shape[job->batch_ndim - 1 - back] * stride_from_back(input, core + back);
  return item;
}

// Whether one step leads from each item of the broadcast batch to the next.
INLINE bool has_one_step(const batch_job *job, const om_tensor *input, int core, int64_t *step) {
  int64_t passed = 1;
  *step = 0;
  for (int back = 0; back < job->batch_ndim; back++) {
    const int64_t size = job->batch_shape[job->batch_ndim - 1 - back];
    const int64_t stride = stride_from_back(input, core + back);
    if (passed == 1) *step = stride;
    if (size != 1 && stride != *step * passed) return false;
    passed *= size;
  }
  return true;
}

LINKED_ONCE(void, read_part, const batch_job *job, const part *p, int64_t first, int64_t end,
            vector *work) {
  const om_tensor *input = p->input;
  const int64_t rows = p->rows, columns = p->columns, size = rows * columns, pitch = job->pitch;
  const int64_t row_stride = input->strides[input->ndim - p->ndim];
  const int64_t column_stride = input->strides[input->ndim - 1];
  const bool in_pieces = size >= PIECE && (columns == 1 || column_stride == sizeof(T)) &&
                         (rows == 1 || row_stride == columns * (int64_t)sizeof(T));
  int64_t step;
  const bool is_regular = has_one_step(job, input, p->ndim, &step);
  for (; in_pieces && is_regular && first + LANES <= end; first += LANES, work += pitch) {
    char *items[LANES];
    for (int l = 0; l < LANES; l++) items[l] = input->data + (first + l) * step;
    move_pieces(items, size, work, true);
  }
  for (; first < end; first += LANES, work += pitch) {
    const char *items[LANES];
    for (int l = 0; l < LANES; l++) {
      const int64_t index = om_least(first + l, end - 1);
      items[l] = is_regular ? input->data + index * step : item_of(job, input, p->ndim, index);
    }
    const bool is_alone = first + 1 == end;
    for (int64_t i = 0; i < rows; i++)
      for (int64_t j = 0; j < columns; j++) {
        const int64_t offset = i * row_stride + j * column_stride;
        vector element = splat(*(const T *)(items[0] + offset));
        for (int l = 1; !is_alone && l < LANES; l++) element[l] = *(const T *)(items[l] + offset);
        work[i * columns + j] = element;
      }
  }
}

LINKED_ONCE(void, write_part, const batch_job *job, const part *p, int64_t first, int64_t end,
            vector *work) {
  const int64_t size = p->rows * p->columns, pitch = job->pitch;
  T *result = (T *)p->result->data;
  for (; size == 1 && first + LANES <= end; first += LANES, work += pitch)
    store(result + first, *work);
  for (; size >= PIECE && first + LANES <= end; first += LANES, work += pitch) {
    char *items[LANES];
    for (int l = 0; l < LANES; l++) items[l] = (char *)(result + (first + l) * size);
    move_pieces(items, size, work, false);
  }
  for (; first + LANES <= end; first += LANES, work += pitch)
    for (int64_t e = 0; e < size; e++)
      for (int l = 0; l < LANES; l++) result[(first + l) * size + e] = work[e][l];
  for (int l = 0; first + l < end; l++)
    for (int64_t e = 0; e < size; e++) result[(first + l) * size + e] = work[e][l];
}

INLINE void note_failure(batch_job *job, int64_t item, int64_t info) {
  const int64_t failure = item * (LONGEST_SIDE + 1) + info;
  int64_t known = job->failure;
  while (failure < known && !atomic_compare_exchange_weak(&job->failure, &known, failure)) {
  }
}

INLINE void write_info(batch_job *job, int64_t first, int64_t end, const vector *info) {
  for (; first < end; first += LANES, info += job->pitch) {
    if (!job->info && !any_lane(*info != 0)) continue;
    for (int l = 0; l < om_least(LANES, end - first); l++)
      if (job->info)
        ((int32_t *)job->info->data)[first + l] = (int32_t)(*info)[l];
      else if ((*info)[l] != 0)
        return note_failure(job, first + l, (int64_t)(*info)[l]);
  }
}

LINKED_ONCE(void, run_groups, om_call *call, void *context, int64_t task) {
  batch_job *job = context;
  _Alignas(VECTOR_BYTES) vector local[LOCAL_VECTORS];
  vector *work = job->pitch > LOCAL_VECTORS ? scratch(vector, job->pitch) : local;
  const int64_t groups = om_pieces(job->items, LANES);
  const int64_t last = om_least(om_share(groups, job->tasks, task + 1) * LANES, job->items);
  const int64_t at_once = LANES * (groups == 1 ? 1 : om_most(LOCAL_VECTORS / job->pitch, 1));
  for (int64_t first = om_share(groups, job->tasks, task) * LANES; first < last; first += at_once) {
    const int64_t end = om_least(first + at_once, last);
    vector *at = work;
    for (const part *p = job->parts; p < job->parts + MOST_PARTS; at += p->rows * p->columns, p++)
      if (p->input) read_part(job, p, first, end, at);
    job->kernel(job, work, om_pieces(end - first, LANES));
    at = work;
    for (const part *p = job->parts; p < job->parts + MOST_PARTS; at += p->rows * p->columns, p++)
      if (p->result) write_part(job, p, first, end, at);
    if (job->has_info) write_info(job, first, end, at);
  }
}

// Runs a job whose batch is that of `result`, which has `core` more axes.
LINKED_ONCE(void, run_small_batch, om_call *call, batch_job *job, const om_tensor *result,
            int core) {
  atomic_init(&job->failure, INT64_MAX);
  job->batch_ndim = result->ndim - core, job->batch_shape = result->shape;
  job->items = 1, job->pitch = job->has_info;
  for (int d = 0; d < job->batch_ndim; d++) job->items *= result->shape[d];
  if (!job->items) return;
  om_tensor converted[2];
  int64_t strides[2][OM_MAX_DIMS];
  for (int k = 0; k < MOST_PARTS; k++) {
    part *p = job->parts + k;
    job->pitch += p->rows * p->columns;
    if (k >= 2 || !p->input || p->input->format == OM_T) continue;
    converted[k] = stage(call, p->input, OM_T, STAGE_INPUT | STAGE_BROADCAST, strides[k]);
    if (!converted[k].data) return;
    p->input = converted + k;
  }
  const int64_t groups = om_pieces(job->items, LANES);
  if (!job->pitch) return;
  job->tasks =
      groups == 1 ? 1 : om_task_count(call, groups, groups * (job->cycles + 4 * job->pitch));
  if (groups == 1)
    run_groups(call, job, 0);
  else
    om_parallel(call, job->tasks, run_groups, job);
}

INLINE bool has_failure(const batch_job *job) { return job->failure != INT64_MAX; }

// Names the first item that failed, by its index in the batch. Its `info` ends the message.
LINKED_ONCE(void, raise_failure, om_call *call, const batch_job *job, const char *fault) {
  char message[100];
  snprintf(message, sizeof message, "%s %d", fault, (int)(job->failure % (LONGEST_SIDE + 1)));
  refuse_item(call, job->batch_ndim, job->batch_shape, job->failure / (LONGEST_SIDE + 1), message);
}

// `step` for each group's workspace `w`. The side `n` is a constant in it if it is 2, 3 or 4 and
// `is_fixed` holds, so that its loops unroll.
#define EACH_GROUP(side, is_fixed, step)                                                           \
  do {                                                                                             \
    const int64_t fixed = (is_fixed) ? (side) : 0, pitch = job->pitch;                             \
    if (fixed == 2) {                                                                              \
      EACH_GROUP_OF_SIDE(2, step)                                                                  \
    } else if (fixed == 3) {                                                                       \
      EACH_GROUP_OF_SIDE(3, step)                                                                  \
    } else if (fixed == 4) {                                                                       \
      EACH_GROUP_OF_SIDE(4, step)                                                                  \
    } else {                                                                                       \
      EACH_GROUP_OF_SIDE(side, step)                                                               \
    }                                                                                              \
  } while (0)
#define EACH_GROUP_OF_SIDE(side, step)                                                             \
  for (vector *w = work; w < work + groups * pitch; w += pitch) {                                  \
    const int64_t n = side;                                                                        \
    step;                                                                                          \
  }
