#include "binding.h"

#include "../drivers/plane.h"

static void bind_scalars(om_scalar *scalars, const om_op *op, const om_plan *plan,
                         PyObject *const *args) {
  int s = 0;
  for (int a = 0; a < op->arguments; a++) {
    if (op->kinds[a] == OM_PASSED) om_read_scalar(&scalars[s++], args[a]);
    if (op->kinds[a] == OM_KEYED) scalars[s] = plan->scalars[s], s++;
  }
  for (; s < plan->scalar_count; s++) scalars[s] = plan->scalars[s];
}

// A number meets a half-precision array in a comparison as that array's dtype would hold it.
static void round_number(om_number *number, om_format format, om_dtype dtype) {
  uint16_t half;
  om_plane wide = {(char *)number, format, 8, 0}, narrow = {(char *)&half, dtype, 2, 0};
  om_copy_plane(&narrow, &wide, 1, 1);
  om_copy_plane(&wide, &narrow, 1, 1);
}

static void bind_data(om_binding *binding, const om_op *op, const om_plan *plan,
                      PyObject *const *args) {
  const om_dtype element = plan->geometry->element;
  char **data = binding->pointers.run.data;
  int k = 0;
  for (int a = 0; a < op->arguments; a++) {
    if (!om_is_tensor(op->kinds[a])) continue;
    if (PyArray_CheckExact(args[a])) {
      data[k++] = PyArray_BYTES((PyArrayObject *)args[a]);
      continue;
    }
    om_tensor number = om_tensor_of(args[a], &binding->numbers[k]);
    if (op->kinds[a] == OM_COMPARED && number.format == OM_FLOAT64 &&
        (element == OM_FLOAT16 || element == OM_BFLOAT16) &&
        plan->results[0].tensor.format == OM_BOOL)
      round_number(&binding->numbers[k], number.format, element);
    data[k++] = number.data;
  }
  binding->inputs = k;
}

static void describe(om_binding *binding, int k, PyObject *object) {
  om_tensor *single = &binding->singles[k];
  *single = om_tensor_of(object, &binding->numbers[k]);
  binding->pointers.tensors[k] =
      object == Py_None ? (om_tensors){NULL, 0} : (om_tensors){single, 1};
}

static int describe_list(om_binding *binding, om_call *call, int k, PyObject *list) {
  PyObject *held = PySequence_Tuple(list);
  if (!held) return -1;
  binding->held[binding->lists++] = held;
  const Py_ssize_t count = PyTuple_Size(held);
  om_tensor *items = om_scratch(call, count, sizeof *items);
  for (Py_ssize_t i = 0; items && i < count; i++)
    items[i] = om_tensor_of(PyTuple_GetItem(held, i), NULL);
  binding->pointers.tensors[k] = (om_tensors){items, count};
  return 0;
}

int om_bind_inputs(om_binding *binding, om_call *call, const om_op *op, const om_plan *plan,
                   PyObject *const *args, unsigned in_place) {
  om_pointers *pointers = &binding->pointers;
  binding->inputs = binding->lists = 0;
  if (om_has_driver(plan)) {
    pointers->run.geometry = plan->geometry, pointers->run.kernel = plan->kernel;
    pointers->run.in_place = in_place;
    bind_scalars(binding->scalars, op, plan, args);
    bind_data(binding, op, plan, args);
  } else if (plan->action == OM_WHOLE) {
    bind_scalars(binding->scalars, op, plan, args);
    for (int a = 0; a < op->arguments; a++) {
      if (!om_is_tensor(op->kinds[a])) continue;
      if (op->kinds[a] != OM_LIST || args[a] == Py_None)
        describe(binding, binding->inputs++, args[a]);
      else if (describe_list(binding, call, binding->inputs++, args[a]))
        return -1;
    }
  } else if (plan->action == OM_RESHAPED_COPY) {
    describe(binding, binding->inputs++, om_first_tensor(op, args));
  } else if (plan->action == OM_FILL) {
    for (int r = 0; r < plan->result_count; r++)
      pointers->fills[r] = om_tensor_of(PyTuple_GetItem(plan->values, r), &binding->numbers[r]);
  }
  return 0;
}

void om_bind_results(om_binding *binding, const om_plan *plan, PyObject *const *results) {
  for (int r = 0, k = binding->inputs; r < plan->result_count; r++, k++) {
    if (om_has_driver(plan))
      binding->pointers.run.data[k] = PyArray_BYTES((PyArrayObject *)results[r]);
    else
      describe(binding, k, results[r]);
  }
}
