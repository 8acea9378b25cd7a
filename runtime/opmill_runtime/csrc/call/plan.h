// A planner's answer in the form that C replays. Plans are touched only with the GIL held.
#pragma once

#include "../drivers/drivers.h"
#include "key.h"

typedef struct {
  PyArray_Descr *descr;
  om_tensor tensor; // with no data
  int counted;      // the axis whose size is only a bound, from 1; else 0
} om_result;

// One block of memory, which ends with all that it points to. A program can have a hundred
// thousand.
typedef struct om_plan {
  struct om_plan *next; // in its bucket of the cache
  uint64_t hash;
  size_t bytes;        // of the block
  size_t cached_bytes; // that the cache has it down for; 0 if it is not there
  int references;
  uint16_t key_length;  // 0 if the key was too long to keep
  uint16_t turn;        // its place among the cache's recent plans
  uint8_t cached_notes; // how many notes it had when its bytes were counted

  uint8_t action;       // an om_action
  uint8_t inputs;       // how many tensor parameters it has
  bool needs_temporary; // `out` cannot be written directly
  bool buffers;         // the kernel may fail part way, so `out` gets a copy of its results
  bool is_long;         // worth releasing the GIL for
  int16_t scalar_count, counted_scalar;
  unsigned in_place; // a bit for the input that a kernel allows `out` to be
  const om_kernel *kernel;
  Py_ssize_t result_count;
  om_result *results;
  union {
    struct {
      om_scalar *scalars;
      om_geometry *geometry; // if it has a driver
    };
    struct {
      const int64_t *strides, *offsets; // of views: the same strides for all, and an offset each
    };
  };

  // Each of these may be NULL.
  PyObject *values; // what a composite's body is given, or what each result is filled with
  PyObject *named;  // what the key names by identity
  PyObject *notes;  // a dict
  int64_t key[];
} om_plan;

int om_plans_start(void);

// Asks the op's planner. NULL, with an exception set, if it refuses the call. `answer` is given a
// new reference to the Python plan, without its core axes.
om_plan *om_plan_new(const om_op *op, PyObject *const *args, const om_key *key, PyObject **answer);
void om_plan_free(om_plan *plan);
size_t om_plan_bytes(const om_plan *plan); // with its Python objects

static inline void om_plan_release(om_plan *plan) {
  if (!--plan->references) om_plan_free(plan);
}

// The dict in which Python keeps what it works out about a plan, borrowed; or NULL and an
// exception.
PyObject *om_plan_notes(om_plan *plan);

// A plan that is being read, in room of which it has used `plan->bytes`. It is moved when it is
// whole, so `relocate` in plan.c must know of every pointer into it.
typedef struct {
  om_plan *plan;
  size_t room;
  om_dtype element;
  PyObject *detail;
} om_draft;

// These give NULL on failure, with no exception if the draft has only run out of room.
void *om_plan_allocate(om_draft *draft, size_t bytes);
int64_t *om_plan_integers(om_draft *draft, PyObject *tuple);

int om_plan_geometry(om_draft *draft, const om_op *op, PyObject *const *args);

// Plans by key. The cache is bounded in bytes; finding a plan gives a new reference.
om_plan *om_cache_find(const om_key *key);
void om_cache_store(om_plan *plan);
void om_cache_recount(om_plan *plan); // after it has gained notes
void om_cache_clear(void);
Py_ssize_t om_cache_size(void);

static inline bool om_runs_python(const om_plan *plan) {
  return plan->action == OM_COMPOSITE || plan->action == OM_PYTHON;
}

static inline bool om_has_driver(const om_plan *plan) {
  return plan->action == OM_POINTWISE || plan->action == OM_REDUCE || plan->action == OM_BATCH;
}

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
