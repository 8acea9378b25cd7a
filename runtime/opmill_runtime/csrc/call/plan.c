// Reads what Op.plan returns. The planner has checked the call; this only changes its form.
#include "plan.h"

#include "arrays.h"

#define BLOCK_BYTES 1024
#define NOTE_BYTES 1024 // for the instances in a note, whose insides C does not see
#define DEEPEST 10

typedef struct block {
  struct block *next;
  size_t used;
  _Alignas(16) char bytes[];
} block;

void *om_plan_allocate(om_plan *plan, size_t bytes) {
  block *last = plan->blocks;
  bytes = om_round_up(bytes, 16);
  if (!last || last->used + bytes > BLOCK_BYTES) {
    if (!(last = malloc(sizeof *last + om_most(bytes, BLOCK_BYTES)))) return PyErr_NoMemory();
    *last = (block){plan->blocks, 0};
    plan->block_bytes += sizeof *last + om_most(bytes, BLOCK_BYTES);
    plan->blocks = last;
  }
  last->used += bytes;
  return memset(last->bytes + last->used - bytes, 0, bytes);
}

int64_t *om_plan_integers(om_plan *plan, PyObject *tuple) {
  Py_ssize_t length = PyTuple_Size(tuple);
  int64_t *items = length < 0 ? NULL : om_plan_allocate(plan, length * sizeof *items);
  for (Py_ssize_t i = 0; items && i < length; i++) {
    items[i] = PyLong_AsLongLong(PyTuple_GetItem(tuple, i));
    if (items[i] == -1 && PyErr_Occurred()) return NULL;
  }
  return items;
}

void om_plan_release(om_plan *plan) {
  if (--plan->references) return;
  for (block *last; (last = plan->blocks); free(last)) plan->blocks = last->next;
  Py_XDECREF(plan->owned);
  free(plan);
}

// About what an object and its items take. One that is shared is counted each time it is met.
static size_t object_bytes(PyObject *object, int depth) {
  enum { NUMBER = 32, CONTAINER = 64 };
  if (PyLong_Check(object) || PyFloat_CheckExact(object)) return NUMBER;
  if (PyUnicode_Check(object)) return CONTAINER + PyUnicode_GetLength(object);
  size_t bytes = CONTAINER;
  if (depth && (PyTuple_Check(object) || PyList_Check(object))) {
    const bool is_tuple = PyTuple_Check(object);
    for (Py_ssize_t i = 0; i < Py_SIZE(object); i++) {
      PyObject *item = is_tuple ? PyTuple_GetItem(object, i) : PyList_GetItem(object, i);
      bytes += sizeof item + object_bytes(item, depth - 1);
    }
  } else if (depth && PyDict_Check(object)) {
    PyObject *key, *value;
    for (Py_ssize_t at = 0; PyDict_Next(object, &at, &key, &value);)
      bytes += NOTE_BYTES + object_bytes(key, depth - 1) + object_bytes(value, depth - 1);
  } else {
    return 0; // a dtype or a function, which the plan does not keep alive alone
  }
  return bytes;
}

size_t om_plan_bytes(const om_plan *plan) {
  return sizeof *plan + plan->block_bytes + object_bytes(plan->owned, DEEPEST);
}

static int read_results(om_plan *plan, PyObject *results) {
  plan->result_count = PyTuple_Size(results);
  if (!(plan->results = om_plan_allocate(plan, plan->result_count * sizeof(om_result)))) return -1;
  for (Py_ssize_t r = 0; r < plan->result_count; r++) {
    om_result *result = &plan->results[r];
    PyObject *shape;
    if (!PyArg_ParseTuple(PyTuple_GetItem(results, r), "OOii", &shape, &result->descr,
                          &result->tensor.format, &result->counted) ||
        !(result->tensor.shape = om_plan_integers(plan, shape)))
      return -1;
    result->tensor.ndim = (int)PyTuple_Size(shape);
  }
  return 0;
}

static int read_scalars(om_plan *plan) {
  plan->scalar_count = (int)PyTuple_Size(plan->values);
  if (!(plan->scalars = om_plan_allocate(plan, plan->scalar_count * sizeof(om_scalar)))) return -1;
  for (int s = 0; s < plan->scalar_count; s++) {
    PyObject *value = PyTuple_GetItem(plan->values, s);
    if (PyTuple_Check(value))
      plan->scalars[s] = (om_scalar){
          .i = PyTuple_Size(value), .items = om_plan_integers(plan, value), .given = true};
    else
      om_read_scalar(&plan->scalars[s], value);
    if (PyErr_Occurred()) return -1;
  }
  return 0;
}

static int read_plan(om_plan *plan, const om_op *op, PyObject *const *args) {
  PyObject *results, *kept;
  unsigned long long kernel;
  int action, element, needs_temporary;
  if (!PyArg_ParseTuple(plan->owned, "iO!iO!KOipIO", &action, &PyTuple_Type, &results, &element,
                        &PyTuple_Type, &plan->values, &kernel, &plan->detail, &plan->counted_scalar,
                        &needs_temporary, &plan->in_place, &kept))
    return -1;
  plan->action = action;
  plan->geometry.element = element;
  plan->kernel = (const om_kernel *)(uintptr_t)kernel;
  plan->needs_temporary = needs_temporary;
  if (plan->kernel && plan->kernel->wider) plan->in_place = 0; // it may read its input again
  plan->buffers = plan->kernel && plan->kernel->fallible && om_out_of(op, args);
  if (read_results(plan, results) || (plan->kernel && read_scalars(plan))) return -1;
  return om_plan_geometry(plan, op, args);
}

om_plan *om_plan_new(const om_op *op, PyObject *const *args) {
  om_plan *plan = calloc(1, sizeof *plan);
  if (!plan) return (om_plan *)PyErr_NoMemory();
  plan->references = 1;
  static PyObject *method; // one string for good, so that Python's cache of lookups finds it
  if (!method) method = PyUnicode_InternFromString("plan");
  PyObject *tuple = method ? om_arguments_tuple(op, args) : NULL;
  plan->owned = tuple ? PyObject_CallMethodObjArgs(op->self, method, tuple, NULL) : NULL;
  Py_XDECREF(tuple);
  if (plan->owned && !read_plan(plan, op, args)) return plan;
  om_plan_release(plan);
  return NULL;
}
