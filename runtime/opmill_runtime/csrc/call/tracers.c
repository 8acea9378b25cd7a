// A call that C cannot replay. With nothing to convert, as most calls on tracers have, it goes
// straight to the innermost interpreter among its arguments.
#include "call.h"

static struct {
  PyTypeObject *type;
  PyObject *interpreter, *level, *process, *draws; // names of attributes
} tracers;

// admit_tracers(type), as op.py calls it.
PyObject *om_admit_tracers(PyObject *module, PyObject *type) {
  (void)module;
  if (!PyType_Check(type)) return PyErr_Format(PyExc_TypeError, "expected a class");
  if (!(tracers.interpreter = PyUnicode_InternFromString("_interpreter")) ||
      !(tracers.level = PyUnicode_InternFromString("level")) ||
      !(tracers.process = PyUnicode_InternFromString("process")) ||
      !(tracers.draws = PyUnicode_InternFromString("draws")))
    return NULL;
  tracers.type = (PyTypeObject *)Py_NewRef(type);
  Py_RETURN_NONE;
}

typedef struct {
  PyObject *interpreter; // a new reference, or NULL if no tracer has been met
  Py_ssize_t level;
} innermost;

static bool is_number(PyObject *object) {
  return PyFloat_CheckExact(object) || PyLong_CheckExact(object) || PyBool_Check(object) ||
         PyComplex_CheckExact(object);
}

// Each function below says whether conversion would leave an argument as it is. False may come with
// an exception.
static bool is_ready_array(PyObject *object, innermost *found) {
  if (PyArray_CheckExact(object)) return !PyDataType_REFCHK(PyArray_DESCR((PyArrayObject *)object));
  if (!PyObject_TypeCheck(object, tracers.type)) return false;
  PyObject *own = PyObject_GetAttr(object, tracers.interpreter);
  if (!own) return false;
  if (own == found->interpreter) return Py_DECREF(own), true;
  PyObject *number = PyObject_GetAttr(own, tracers.level);
  const Py_ssize_t level = number ? PyLong_AsSsize_t(number) : -1;
  Py_XDECREF(number);
  if (level > found->level) {
    PyObject *outer = found->interpreter;
    *found = (innermost){own, level};
    own = outer;
  }
  Py_XDECREF(own);
  return level >= 0;
}

static bool is_ready_list(PyObject *object, innermost *found) {
  if (!PyList_CheckExact(object) && !PyTuple_CheckExact(object)) return false;
  PyObject *items = PySequence_Tuple(object); // reading an attribute could change a list
  bool is_ready = items;
  for (Py_ssize_t i = 0; is_ready && i < PyTuple_Size(items); i++)
    is_ready = is_ready_array(PyTuple_GetItem(items, i), found);
  Py_XDECREF(items);
  return is_ready;
}

static bool is_ready_value(PyObject *object) {
  if (!PyTuple_CheckExact(object))
    return is_number(object) || PyUnicode_CheckExact(object) || om_is_dtype(object);
  for (Py_ssize_t i = 0; i < PyTuple_Size(object); i++)
    if (!PyLong_CheckExact(PyTuple_GetItem(object, i))) return false;
  return true;
}

static bool is_ready(om_kind kind, PyObject *object, innermost *found) {
  if (object == Py_None) return true;
  switch (kind) {
  case OM_TENSOR:
  case OM_COMPARED:
    return is_number(object) || is_ready_array(object, found);
  case OM_ARRAY:
    return is_ready_array(object, found);
  case OM_LIST:
    return is_ready_list(object, found);
  case OM_PASSED:
    return is_number(object);
  case OM_KEYED:
    return is_ready_value(object);
  default:
    return false;
  }
}

// A random op has a hidden argument, its key, so Python chooses its interpreter.
static bool may_draw(const om_op *op) {
  PyObject *draws = PyObject_GetAttr(op->self, tracers.draws);
  Py_XDECREF(draws);
  return draws != Py_False;
}

PyObject *om_interpret(const om_op *op, PyObject *const *args) {
  innermost found = {NULL, -1};
  int ready = 0;
  while (ready < op->arguments && is_ready(op->kinds[ready], args[ready], &found)) ready++;
  PyObject *result = NULL;
  if (ready == op->arguments && found.interpreter && !may_draw(op)) {
    PyObject *given = om_arguments_tuple(op, args);
    if (given)
      result =
          PyObject_CallMethodObjArgs(found.interpreter, tracers.process, op->self, given, NULL);
    Py_XDECREF(given);
  } else if (!PyErr_Occurred()) {
    result = om_ask_python(op, "convert", args);
  }
  Py_XDECREF(found.interpreter);
  return result;
}
