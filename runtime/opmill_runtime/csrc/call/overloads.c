// Calls the overload that Python chose the last time it saw arguments of these types and names.
#include "function.h"

#define REMEMBERED 8
#define MOST_MARKS 24

typedef struct {
  PyObject *choose;
  struct {
    om_function *function;
    PyObject *held; // keeps the marks from being freed, and so reused
    Py_ssize_t count;
    PyObject *marks[MOST_MARKS];
  } choices[REMEMBERED];
  int oldest;
} chooser;

// All that a choice may depend on: an argument's type, or the value of a bool.
static PyObject *mark(PyObject *value) {
  return PyBool_Check(value) || Py_TYPE(value) == &PyBoolArrType_Type ? value
                                                                      : (PyObject *)Py_TYPE(value);
}

static om_function *recall(const chooser *self, PyObject *const *marks, Py_ssize_t count) {
  for (int c = 0; c < REMEMBERED && self->choices[c].function; c++) {
    Py_ssize_t same = 0;
    if (self->choices[c].count != count) continue;
    while (same < count && self->choices[c].marks[same] == marks[same]) same++;
    if (same == count) return self->choices[c].function;
  }
  return NULL;
}

// Takes over `both`, which is what om_spell_out gave. Gives NULL with no exception for a choice
// that depends on more than the marks, which Python shows by giving something other than an op.
static om_function *choose(chooser *self, PyObject *const *marks, Py_ssize_t count,
                           PyObject *both) {
  PyObject *function = both ? PyObject_CallObject(self->choose, both) : NULL;
  Py_XDECREF(both);
  if (!function) return NULL;
  const bool is_ours = om_is_function(function);
  Py_DECREF(function);
  PyObject *held = is_ours ? om_tuple(marks, count) : NULL;
  if (!held) return NULL;
  __auto_type choice = &self->choices[self->oldest];
  PyObject *old_held = choice->held;
  self->oldest = (self->oldest + 1) % REMEMBERED;
  choice->function = (om_function *)function, choice->held = held, choice->count = count;
  memcpy(choice->marks, marks, count * sizeof *marks);
  Py_XDECREF(old_held);
  return (om_function *)function;
}

static PyObject *call(om_function *self, PyObject *const *args, size_t flagged_count,
                      PyObject *keywords) {
  const Py_ssize_t named = keywords ? Py_SIZE(keywords) : 0;
  const Py_ssize_t values = om_positional(flagged_count) + named, count = values + named;
  if (count > MOST_MARKS) return om_call_wrapper(self, args, flagged_count, keywords);
  PyObject *marks[MOST_MARKS];
  for (Py_ssize_t i = 0; i < count; i++)
    marks[i] = i < values ? mark(args[i]) : PyTuple_GetItem(keywords, i - values);
  chooser *chooser = (void *)self->state;
  om_function *chosen = recall(chooser, marks, count);
  if (!chosen) chosen = choose(chooser, marks, count, om_spell_out(args, flagged_count, keywords));
  if (chosen) return chosen->call(chosen, args, flagged_count, keywords);
  return PyErr_Occurred() ? NULL : om_call_wrapper(self, args, flagged_count, keywords);
}

// bind_overloads(wrapper, choose), where choose(args, kwargs) gives an op's function.
PyObject *om_bind_overloads(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *wrapper, *choose;
  if (!PyArg_ParseTuple(args, "OO", &wrapper, &choose)) return NULL;
  om_function *function = om_function_new(wrapper, call, sizeof(chooser));
  if (function) ((chooser *)function->state)->choose = Py_NewRef(choose);
  return (PyObject *)function;
}
