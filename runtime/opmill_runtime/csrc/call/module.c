// What the runtime's Python asks of the call path, and the start of both.
#define OM_IMPORTS_NUMPY
#include "../drivers/stream.h"
#include "../drivers/strides.h"
#include "../memory/memory.h"
#include "../threads/pool.h"
#include "arrays.h"
#include "call.h"
#include "deferring.h"
#include "function.h"
#include "program.h"

// Reads the arguments (call, args) of the two functions below.
static const om_op *read_call(PyObject *args, PyObject **items) {
  PyObject *function, *tuple;
  if (!PyArg_ParseTuple(args, "O!O!", &PyCFunction_Type, &function, &PyTuple_Type, &tuple))
    return NULL;
  const om_op *op = om_op_of(function);
  for (int a = 0; op && a < op->arguments; a++)
    if (!(items[a] = PyTuple_GetItem(tuple, a))) return NULL;
  return op;
}

// reads(call, args) says whether `call` would take these arguments without converting any.
static PyObject *reads(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *items[OM_MAX_ARGUMENTS];
  const om_op *op = read_call(args, items);
  om_key key;
  return op ? PyBool_FromLong(om_key_build(&key, op, items)) : NULL;
}

// NULL with no exception if the arguments need converting.
static om_plan *plan_of_call(PyObject *args) {
  PyObject *items[OM_MAX_ARGUMENTS];
  const om_op *op = read_call(args, items);
  if (!op) return NULL;
  om_key key;
  const om_env env = om_enter_default_env();
  om_plan *plan = om_key_build(&key, op, items) ? om_find_plan(op, items, &key, NULL) : NULL;
  om_restore_env(env);
  return plan;
}

// notes(call, args) gives the notes of the call's plan, or None if `args` need converting.
static PyObject *notes(PyObject *module, PyObject *args) {
  (void)module;
  om_plan *plan = plan_of_call(args);
  if (!plan) return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
  PyObject *notes = Py_XNewRef(om_plan_notes(plan));
  om_plan_release(plan);
  return notes;
}

static PyObject *strides_of_result(const om_plan *plan, Py_ssize_t r) {
  const om_tensor *result = &plan->results[r].tensor;
  const int64_t *strides = plan->action == OM_VIEW ? plan->strides : result->strides;
  int64_t dense[OM_MAX_DIMS];
  if (!strides) strides = om_row_major(NULL, result->format, result, dense).strides;
  return PyArray_IntTupleFromIntp(result->ndim, (const npy_intp *)strides);
}

// result_strides(call, args) gives the strides that each result of the call would have.
static PyObject *result_strides(PyObject *module, PyObject *args) {
  (void)module;
  om_plan *plan = plan_of_call(args);
  if (!plan) return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_TypeError, "unconverted call");
  PyObject *all = PyTuple_New(plan->result_count);
  for (Py_ssize_t r = 0; all && r < plan->result_count; r++) {
    PyObject *strides = strides_of_result(plan, r);
    if (!strides || PyTuple_SetItem(all, r, strides)) Py_CLEAR(all);
  }
  om_plan_release(plan);
  return all;
}

static PyObject *admit(PyObject *module, PyObject *type) {
  (void)module;
  om_key_admit(type);
  Py_RETURN_NONE;
}

static PyObject *forget_plans(PyObject *module, PyObject *unused) {
  (void)module, (void)unused;
  om_cache_clear();
  Py_RETURN_NONE;
}

static PyObject *count_plans(PyObject *module, PyObject *unused) {
  (void)module, (void)unused;
  return PyLong_FromSsize_t(om_cache_size());
}

static PyObject *count_writes(PyObject *module, PyObject *unused) {
  (void)module, (void)unused;
  return PyLong_FromUnsignedLong(om_writes);
}

// Adds the functions above to `module`. cffi calls this without the GIL.
int om_start(uintptr_t module) {
  static PyMethodDef methods[] = {
      {"bind", om_bind, METH_VARARGS, NULL},
      {"bind_signature", om_bind_signature, METH_VARARGS, NULL},
      {"bind_overloads", om_bind_overloads, METH_VARARGS, NULL},
      {"bind_program", om_bind_program, METH_VARARGS, NULL},
      {"reads", reads, METH_VARARGS, NULL},
      {"notes", notes, METH_VARARGS, NULL},
      {"result_strides", result_strides, METH_VARARGS, NULL},
      {"admit", admit, METH_O, NULL},
      {"admit_aliases", om_admit_aliases, METH_VARARGS, NULL},
      {"admit_tensors", om_admit_tensors, METH_VARARGS, NULL},
      {"admit_tracers", om_admit_tracers, METH_O, NULL},
      {"subscript_of", (PyCFunction)(void (*)(void))om_subscript_of, METH_FASTCALL, NULL},
      {"forget_plans", forget_plans, METH_NOARGS, NULL},
      {"count_writes", count_writes, METH_NOARGS, NULL},
      {"count_plans", count_plans, METH_NOARGS, NULL},
      {0}};
  om_pool_start();
  om_memory_start();
  PyGILState_STATE gil = PyGILState_Ensure();
  int status = _import_array() || om_arrays_start() || om_plans_start() || om_function_start() ||
               om_deferring_start((PyObject *)module) ||
               PyModule_AddFunctions((PyObject *)module, methods) ||
               PyModule_AddIntMacro((PyObject *)module, OM_MAX_SOURCES) ||
               PyModule_AddIntMacro((PyObject *)module, OM_SWAPPED) ||
               PyModule_AddIntMacro((PyObject *)module, OM_MAX_TILED_AXES) ||
               PyModule_AddIntMacro((PyObject *)module, STREAMED_BYTES);
  if (status) PyErr_Print();
  PyGILState_Release(gil);
  return status;
}
