// What Python keeps with a plan, and how much memory that takes.
#include "plan.h"

#define DEEPEST 10
#define NOTE_BYTES 1024
#define FEW_REFERENCES 8

typedef struct {
  size_t bytes;
  int depth;
} tally;

static int add_object(PyObject *object, void *state);

static int add_referent(PyObject *object, void *state) {
  ((tally *)state)->bytes += sizeof object;
  return add_object(object, state);
}

// About what an object and its parts take, each time it is met. What many refer to, such as a dtype
// or a rule that plans share, does not go with this plan, and so is not counted.
static int add_object(PyObject *object, void *state) {
  enum { NUMBER = 32, CONTAINER = 48, TABLE = 160, ENTRY = 16, CLOSURE = 512 };
  tally *total = state;
  if (Py_REFCNT(object) > FEW_REFERENCES) return 0;
  if (PyLong_Check(object) || PyFloat_CheckExact(object)) {
    total->bytes += NUMBER;
  } else if (PyUnicode_Check(object)) {
    total->bytes += CONTAINER + PyUnicode_GetLength(object);
  } else if (PyCallable_Check(object)) {
    total->bytes += CLOSURE;
  } else if (total->depth) {
    traverseproc traverse = (traverseproc)PyType_GetSlot(Py_TYPE(object), Py_tp_traverse);
    total->bytes += CONTAINER + (PyDict_Check(object) ? TABLE + ENTRY * PyDict_Size(object) : 0);
    total->depth--;
    if (traverse) traverse(object, add_referent, total);
    total->depth++;
  }
  return 0;
}

size_t om_plan_bytes(const om_plan *plan) {
  tally total = {plan->bytes + 2 * sizeof(void *), DEEPEST}; // with malloc's header
  PyObject *const held[] = {plan->values, plan->named, plan->notes};
  for (size_t i = 0; i < sizeof held / sizeof *held; i++)
    if (held[i]) add_object(held[i], &total);
  // Whoever asked for the Python plan adds a note next, and may never be back for it to be counted.
  if (plan->notes && PyDict_GetItem(plan->notes, Py_None)) total.bytes += NOTE_BYTES;
  return total.bytes;
}

PyObject *om_plan_notes(om_plan *plan) {
  if (!plan->notes) {
    PyObject *notes = PyDict_New(); // which may collect garbage, and so run any code
    if (!notes) return NULL;
    if (plan->notes)
      Py_DECREF(notes);
    else
      plan->notes = notes;
  }
  if (PyDict_Size(plan->notes) > plan->cached_notes) om_cache_recount(plan);
  return plan->notes;
}
