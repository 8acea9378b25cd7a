// A planner's answer in the form that C replays. Plans are touched only with the GIL held.
#pragma once

#include "../drivers/drivers.h"
#include "key.h"

typedef struct {
  PyArray_Descr *descr;
  om_tensor tensor; // with no data
  int counted;      // the axis whose size is only a bound, from 1; else 0
} om_result;

typedef struct {
  Py_ssize_t references;
  uint64_t hash;
  int64_t key_length, *key;
  size_t cached_bytes;     // that the cache has it down for
  Py_ssize_t cached_notes; // how many notes it had then

  PyObject *owned; // the Python plan and what its key names by identity; owns what follows
  PyObject *values, *detail;

  om_action action;
  const om_kernel *kernel;
  bool needs_temporary; // `out` cannot be written directly
  bool buffers;         // the kernel may fail part way, so `out` gets a copy of its results
  unsigned in_place;    // a bit for the input that a kernel allows `out` to be
  bool is_long;         // worth releasing the GIL for
  Py_ssize_t result_count;
  om_result *results;
  int scalar_count, counted_scalar;
  om_scalar *scalars;
  const int64_t *strides, *offsets; // of views: the same strides for all, and an offset for each
  om_geometry geometry;
  void *blocks; // the memory behind every pointer above
  size_t block_bytes;
} om_plan;

// Asks the op's planner. NULL, with an exception set, if it refuses the call.
om_plan *om_plan_new(const om_op *op, PyObject *const *args);
void om_plan_release(om_plan *plan);
size_t om_plan_bytes(const om_plan *plan); // with its Python objects

// These give NULL with an exception set on failure. What they give lives as long as the plan.
void *om_plan_allocate(om_plan *plan, size_t bytes);
int64_t *om_plan_integers(om_plan *plan, PyObject *tuple);

int om_plan_geometry(om_plan *plan, const om_op *op, PyObject *const *args);

// Plans by key. The cache is bounded in number and in bytes; finding a plan gives a new reference.
om_plan *om_cache_find(const om_key *key);
int om_cache_store(const om_key *key, om_plan *plan);
void om_cache_recount(const om_plan *plan, Py_ssize_t notes); // after it has gained notes
void om_cache_clear(void);
Py_ssize_t om_cache_size(void);

// `in_place` has a bit for each input that is also a result.
PyObject *om_replay(const om_op *op, const om_plan *plan, PyObject *const *args, unsigned in_place);
PyObject *om_pack(const om_op *op, PyObject *const *results, Py_ssize_t count);
PyObject *om_compose(const om_op *op, const om_plan *plan, PyObject *const *args);

// Where `out` is given, its array for a result.
static inline PyObject *om_out_item(PyObject *out, Py_ssize_t result) {
  if (PyArray_CheckExact(out)) return out;
  return PyList_CheckExact(out) ? PyList_GetItem(out, result) : PyTuple_GetItem(out, result);
}

static inline PyObject *om_out_of(const om_op *op, PyObject *const *args) {
  return op->has_out && args[op->arguments - 1] != Py_None ? args[op->arguments - 1] : NULL;
}

static inline PyObject *om_arguments_tuple(const om_op *op, PyObject *const *args) {
  return om_tuple(args, op->arguments);
}

// The dict in which Python keeps what it works out about a plan.
static inline PyObject *om_plan_notes(const om_plan *plan) {
  PyObject *notes = PyTuple_GetItem(plan->owned, PyTuple_Size(plan->owned) - 1);
  const Py_ssize_t count = PyDict_Size(notes);
  if (count > plan->cached_notes) om_cache_recount(plan, count);
  return notes;
}
