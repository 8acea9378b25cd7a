// Calls the overload that Python chose the last time it saw arguments of these types and names.
#include "overloads.h"

#define REMEMBERED 8
#define MOST_MARKS 24

typedef struct {
  PyObject *choose;
  struct {
    PyObject *function, *held; // `held` keeps the marks from being freed, and so reused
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

static PyObject *remember(chooser *self, PyObject *const *marks, Py_ssize_t count,
                          PyObject *function) {
  PyObject *held = PyTuple_New(count);
  if (!held) return Py_DECREF(function), NULL;
  for (Py_ssize_t i = 0; i < count; i++) PyTuple_SetItem(held, i, Py_NewRef(marks[i]));
  __auto_type choice = &self->choices[self->oldest];
  PyObject *old_function = choice->function, *old_held = choice->held;
  self->oldest = (self->oldest + 1) % REMEMBERED;
  choice->function = Py_NewRef(function), choice->held = held, choice->count = count;
  memcpy(choice->marks, marks, count * sizeof *marks);
  Py_XDECREF(old_function);
  Py_XDECREF(old_held);
  return function;
}

static PyObject *find(chooser *self, PyObject *args, PyObject *kwargs) {
  PyObject *marks[MOST_MARKS], *name, *value;
  Py_ssize_t count = 0, at = 0, positional = PyTuple_Size(args);
  if (positional + 2 * PyDict_Size(kwargs) > MOST_MARKS)
    return PyObject_CallFunctionObjArgs(self->choose, args, kwargs, NULL);
  for (; count < positional; count++) marks[count] = mark(PyTuple_GetItem(args, count));
  while (PyDict_Next(kwargs, &at, &name, &value))
    marks[count++] = name, marks[count++] = mark(value);
  for (int c = 0; c < REMEMBERED && self->choices[c].function; c++) {
    Py_ssize_t same = 0;
    if (self->choices[c].count != count) continue;
    while (same < count && self->choices[c].marks[same] == marks[same]) same++;
    if (same == count) return Py_NewRef(self->choices[c].function);
  }
  PyObject *function = PyObject_CallFunctionObjArgs(self->choose, args, kwargs, NULL);
  return function ? remember(self, marks, count, function) : NULL;
}

static PyObject *call(PyObject *capsule, PyObject *const *given, Py_ssize_t count) {
  if (count != 2 || !PyTuple_CheckExact(given[0]) || !PyDict_CheckExact(given[1]))
    return PyErr_Format(PyExc_TypeError, "takes a tuple and a dict");
  PyObject *function = find(PyCapsule_GetPointer(capsule, NULL), given[0], given[1]);
  if (!function) return NULL;
  PyObject *result = PyObject_Call(function, given[0], given[1]);
  Py_DECREF(function);
  return result;
}

// Like an op, a chooser lives as long as the process.
PyObject *om_bind_overloads(PyObject *module, PyObject *choose) {
  (void)module;
  static PyMethodDef method = {"call", (PyCFunction)(void (*)(void))call, METH_FASTCALL, NULL};
  chooser *self = calloc(1, sizeof *self);
  if (!self) return PyErr_NoMemory();
  self->choose = Py_NewRef(choose);
  PyObject *capsule = PyCapsule_New(self, NULL, NULL);
  PyObject *function = capsule ? PyCFunction_New(&method, capsule) : NULL;
  Py_XDECREF(capsule);
  return function;
}
