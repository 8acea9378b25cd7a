// Reading and writing the rows of a matrix as T. One that is stored otherwise, as half-precision
// weights are, is converted a row at a time, so a lookup costs only the rows that it names.
#pragma once

#include "../common/staging.h"
#include "index.h"

typedef struct {
  const om_tensor *tensor;
  int64_t rows, width;
  T *data;             // NULL if each row must be converted
  int64_t pitch, step; // in elements
} table;

static inline table table_of(const om_tensor *tensor) {
  table made = {tensor, tensor->shape[0], tensor->shape[1], NULL, 0, 1};
  if (tensor->format != OM_T) return made;
  made.data = (T *)tensor->data, made.pitch = tensor->strides[0] / (int64_t)sizeof(T);
  made.step = made.width > 1 ? tensor->strides[1] / (int64_t)sizeof(T) : 1;
  return made;
}

// Converts the whole table if it is small beside the number of reads. Check om_has_failed after.
static inline void expect_reads(om_call *call, table *of, int64_t reads) {
  if (of->data || om_size(of->tensor) / 32 > reads) return;
  int64_t strides[2];
  of->data = (T *)stage(call, of->tensor, OM_T, STAGE_INPUT, strides).data, of->pitch = of->width;
}

static inline void convert_row(om_call *call, const table *of, int64_t row, T *buffer,
                               bool reading) {
  const om_tensor *whole = of->tensor;
  const om_tensor ours = {(char *)buffer, OM_T, 1, &of->width, &(int64_t){sizeof(T)}};
  const om_tensor theirs = {whole->data + row * whole->strides[0], whole->format, 1, &of->width,
                            whole->strides + 1};
  om_copy(call, reading ? &ours : &theirs, reading ? &theirs : &ours);
}

// Where to write a row, whose elements are `step` apart, before `commit_row`.
static inline T *row_for(const table *of, int64_t row, T *buffer) {
  return of->data ? of->data + row * of->pitch : buffer;
}

static inline T *read_row(om_call *call, const table *of, int64_t row, T *buffer) {
  if (!of->data) convert_row(call, of, row, buffer, true);
  return row_for(of, row, buffer);
}

static inline void commit_row(om_call *call, const table *of, int64_t row, T *buffer) {
  if (!of->data) convert_row(call, of, row, buffer, false);
}

// All of a tensor's elements as `type`. NULL if it is absent, or if the call has failed.
static inline const void *read_all(om_call *call, const om_tensor *tensor, om_dtype type) {
  if (!tensor) return NULL;
  const int64_t size = om_size(tensor);
  void *buffer = (call->runtime->scratch)(call, size, om_itemsize(type));
  return buffer && size ? om_read(call, tensor, 0, size, type, buffer) : buffer;
}

// The row that `padding_idx` names, or -1.
static inline int64_t padding_row(bool is_given, int64_t padding_idx, int64_t rows) {
  return !is_given ? -1 : padding_idx < 0 ? padding_idx + rows : padding_idx;
}

static inline void take_row(A *restrict total, const T *restrict row, int64_t step, int64_t width,
                            A scale, bool is_first) {
  if (is_first)
    for (int64_t j = 0; j < width; j++) total[j] = scale * row[j * step];
  else if (step == 1)
    for (int64_t j = 0; j < width; j++) total[j] += scale * row[j];
  else
    for (int64_t j = 0; j < width; j++) total[j] += scale * row[j * step];
}
