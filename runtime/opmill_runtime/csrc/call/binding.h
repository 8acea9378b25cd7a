// From a call's Python arguments to the pointers and scalars that its plan runs on.
#pragma once

#include "arrays.h"
#include "run.h"

// It points into itself, into the arguments and into the call's scratch, so lasts no longer.
typedef struct {
  om_pointers pointers;
  om_scalar scalars[OM_MAX_SCALARS];
  om_number numbers[OM_MAX_OPERANDS];
  om_tensor singles[OM_MAX_OPERANDS];
  int inputs, lists;
  PyObject *held[OM_MAX_OPERANDS]; // a list's arrays, whatever happens to it while the GIL is free
} om_binding;

// Gives the data of a driver's operand that is None or a Python number.
char *om_bind_number(om_number *storage, const om_plan *plan, om_kind kind, PyObject *object);

// For a plan with no driver, whose body is given whole tensors.
void om_describe(om_binding *binding, int k, PyObject *object);
int om_describe_inputs(om_binding *binding, om_call *call, const om_op *op, const om_plan *plan,
                       PyObject *const *args);

// `om_unbind` follows, even if this gives -1 and an exception.
static inline int om_bind_inputs(om_binding *binding, om_call *call, const om_op *op,
                                 const om_plan *plan, PyObject *const *args, unsigned in_place) {
  binding->inputs = binding->lists = 0;
  for (int s = 0; s < plan->scalar_count; s++) binding->scalars[s] = plan->scalars[s];
  for (int p = 0; plan->kernel && p < op->passed_count; p++)
    om_read_scalar(&binding->scalars[op->passed[p].scalar], args[op->passed[p].argument]);
  if (!om_has_driver(plan)) return om_describe_inputs(binding, call, op, plan, args);
  om_run *run = &binding->pointers.run;
  run->geometry = plan->geometry, run->kernel = plan->kernel, run->in_place = in_place;
  const int inputs = binding->inputs = op->tensor_count;
  for (int k = 0; k < inputs; k++) {
    const int a = op->tensors[k];
    run->data[k] = PyArray_CheckExact(args[a])
                       ? PyArray_BYTES((PyArrayObject *)args[a])
                       : om_bind_number(&binding->numbers[k], plan, op->kinds[a], args[a]);
  }
  return 0;
}

static inline void om_bind_results(om_binding *binding, const om_plan *plan,
                                   PyObject *const *results) {
  for (int r = 0, k = binding->inputs; r < plan->result_count; r++, k++) {
    if (om_has_driver(plan))
      binding->pointers.run.data[k] = PyArray_BYTES((PyArrayObject *)results[r]);
    else
      om_describe(binding, k, results[r]);
  }
}

static inline void om_unbind(om_binding *binding) {
  while (binding->lists) Py_DECREF(binding->held[--binding->lists]);
}

static inline PyObject *om_first_tensor(const om_op *op, PyObject *const *args) {
  return args[op->tensors[0]];
}
