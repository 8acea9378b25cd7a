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

// `om_unbind` follows, even if this gives -1 and an exception.
int om_bind_inputs(om_binding *binding, om_call *call, const om_op *op, const om_plan *plan,
                   PyObject *const *args, unsigned in_place);
void om_bind_results(om_binding *binding, const om_plan *plan, PyObject *const *results);

static inline void om_unbind(om_binding *binding) {
  while (binding->lists) Py_DECREF(binding->held[--binding->lists]);
}

static inline PyObject *om_first_tensor(const om_op *op, PyObject *const *args) {
  int a = 0;
  while (!om_is_tensor(op->kinds[a])) a++;
  return args[a];
}
