// The function behind every op.
#pragma once

#include "plan.h"

// `args` has a value for each of the op's parameters, `out` last.
PyObject *om_call_op(const om_op *op, PyObject *const *args);

om_plan *om_plan_call(const om_op *op, PyObject *const *args, const om_key *key, PyObject **answer);

// A new reference to the plan for a call with this key, from the cache or else from the planner.
// Only in that case is `answer` set, if it is not NULL, as by om_plan_new.
static inline om_plan *om_find_plan(const om_op *op, PyObject *const *args, const om_key *key,
                                    PyObject **answer) {
  om_plan *plan = om_cache_find(key);
  return plan ? plan : om_plan_call(op, args, key, answer);
}

// Calls a method of the op's Python side with a tuple of the arguments.
PyObject *om_ask_python(const om_op *op, const char *method, PyObject *const *args);

// bind(op, kinds, tuple_type, body, writes) gives the op's two call functions.
PyObject *om_bind(PyObject *module, PyObject *args);
const om_op *om_op_of(PyObject *call);

extern _Thread_local unsigned long
    om_writes; // this thread's calls of ops that write to an argument

// For a call that C cannot read. It goes to Python unless Tensors are the only reason.
PyObject *om_call_with_tensors(const om_op *op, PyObject *const *args);
PyObject *om_admit_tensors(PyObject *module, PyObject *args);
PyObject *om_subscript_of(PyObject *module, PyObject *const *args, Py_ssize_t count);

// Notes that `value` shows the memory of `other`. False with an exception.
bool om_relate(PyObject *value, PyObject *other);
PyObject *om_admit_aliases(PyObject *module, PyObject *args);

// Where the instances of a Python class have the slots with some names. False with an exception.
bool om_find_slots(PyTypeObject *type, const char *const *names, int count, Py_ssize_t *offsets);

// Hands a call to an interpreter, or to Python if an argument needs converting.
PyObject *om_interpret(const om_op *op, PyObject *const *args);
PyObject *om_admit_tracers(PyObject *module, PyObject *type);
