#include "binding.h"

#include "../drivers/plane.h"

// A number meets a half-precision array in a comparison as that array's dtype would hold it.
static void round_number(om_number *number, om_format format, om_dtype dtype) {
  uint16_t half;
  om_plane wide = {(char *)number, format, 8, 0}, narrow = {(char *)&half, dtype, 2, 0};
  om_copy_plane(&narrow, &wide, 1, 1);
  om_copy_plane(&wide, &narrow, 1, 1);
}

char *om_bind_number(om_number *storage, const om_plan *plan, om_kind kind, PyObject *object) {
  const om_dtype element = plan->geometry->element;
  const om_tensor number = om_tensor_of(object, storage);
  if (kind == OM_COMPARED && number.format == OM_FLOAT64 &&
      (element == OM_FLOAT16 || element == OM_BFLOAT16) &&
      plan->results[0].tensor.format == OM_BOOL)
    round_number(storage, number.format, element);
  return number.data;
}

void om_describe(om_binding *binding, int k, PyObject *object) {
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

int om_describe_inputs(om_binding *binding, om_call *call, const om_op *op, const om_plan *plan,
                       PyObject *const *args) {
  om_pointers *pointers = &binding->pointers;
  if (plan->action == OM_WHOLE) {
    for (int k = 0; k < op->tensor_count; k++) {
      const int a = op->tensors[k];
      if (op->kinds[a] != OM_LIST || args[a] == Py_None)
        om_describe(binding, binding->inputs++, args[a]);
      else if (describe_list(binding, call, binding->inputs++, args[a]))
        return -1;
    }
  } else if (plan->action == OM_RESHAPED_COPY) {
    om_describe(binding, binding->inputs++, om_first_tensor(op, args));
  } else if (plan->action == OM_FILL) {
    for (int r = 0; r < plan->result_count; r++)
      pointers->fills[r] = om_tensor_of(PyTuple_GetItem(plan->values, r), &binding->numbers[r]);
  }
  return 0;
}
