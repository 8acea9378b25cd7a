// Runs a body that is Python, and holds what it gives to what the plan declared.
#include "arrays.h"
#include "plan.h"

// The body takes the plan's values, then the call's own arguments.
static PyObject *call_body(const om_op *op, const om_plan *plan, PyObject *const *args) {
  PyObject *arguments = PyTuple_New(1 + op->arguments);
  if (!arguments) return NULL;
  PyTuple_SetItem(arguments, 0, Py_NewRef(plan->values));
  for (int a = 0; a < op->arguments; a++) PyTuple_SetItem(arguments, 1 + a, Py_NewRef(args[a]));
  PyObject *given = PyObject_CallObject(op->body, arguments);
  Py_DECREF(arguments);
  return given;
}

static bool matches(PyObject *object, const om_result *result) {
  if (!PyArray_CheckExact(object)) return false;
  om_tensor given = om_tensor_of(object, NULL);
  if ((given.format & OM_DTYPE_MASK) != result->tensor.format || given.ndim != result->tensor.ndim)
    return false;
  for (int d = 0; d < given.ndim; d++) {
    int64_t size = result->tensor.shape[d];
    if (result->counted == d + 1 ? given.shape[d] > size : given.shape[d] != size) return false;
  }
  return true;
}

// Whether `given` can be returned as it is.
static bool is_final(const om_op *op, const om_plan *plan, PyObject *given, PyObject *out) {
  if (op->tuple_type == Py_None) return matches(given, plan->results) && (!out || given == out);
  if (out || !PyTuple_Check(given) || PyTuple_Size(given) != plan->result_count) return false;
  for (Py_ssize_t r = 0; r < plan->result_count; r++)
    if (!matches(PyTuple_GetItem(given, r), &plan->results[r])) return false;
  return true;
}

// An error from an inner op is reported under the name that the user called.
static PyObject *rename_error(const om_op *op) {
  PyObject *type, *error, *traceback;
  PyErr_Fetch(&type, &error, &traceback);
  PyErr_NormalizeException(&type, &error, &traceback);
  Py_XDECREF(PyObject_CallMethod(op->self, "blame", "(O)", error));
  PyErr_Restore(type, error, traceback);
  return NULL;
}

PyObject *om_compose(const om_op *op, const om_plan *plan, PyObject *const *args) {
  PyObject *given = call_body(op, plan, args);
  if (!given) return rename_error(op);
  if (!is_final(op, plan, given, om_out_of(op, args)))
    return PyObject_CallMethod(op->self, "settle", "NN", given, om_arguments_tuple(op, args));
  if (op->tuple_type == Py_None || (PyObject *)Py_TYPE(given) == op->tuple_type) return given;
  if (plan->result_count > OM_MAX_OPERANDS)
    return PyObject_CallMethod(op->self, "pack", "(N)", given);
  PyObject *results[OM_MAX_OPERANDS];
  for (Py_ssize_t r = 0; r < plan->result_count; r++) results[r] = PyTuple_GetItem(given, r);
  PyObject *packed = om_pack(op, results, plan->result_count);
  Py_DECREF(given);
  return packed;
}
