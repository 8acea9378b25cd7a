// A compiled function's Python is not entered for a call that is too small to defer, nor for a call
// on plain arrays that an earlier one's graph answers. opmill/deferred/compiled.py has the rest.
#include "deferring.h"

#include "arrays.h"

#include <numpy/arrayscalars.h>
#include <structmember.h>

enum { COUNTED_DEPTH = 4, MOST_DEPTH = 8, FEW_WORDS = 256, MOST_WORDS = 1 << 18 };

static struct {
  PyObject *active;     // gives the active trace, or None
  PyTypeObject *tracer; // the class of every interpreter's values
  PyObject *call_op, *defer, *replay, *shape, *strides, *dtype; // names of attributes
} known;

PyObject *om_offer_to_trace(const om_op *op, PyObject *const *args) {
  PyObject *trace = known.active ? PyObject_CallNoArgs(known.active) : NULL, *result = NULL;
  bool is_plain = !trace || trace == Py_None;
  if (!is_plain) result = om_defer_op(trace, op, args, &is_plain);
  PyObject *given = is_plain || result || PyErr_Occurred() ? NULL : om_tuple(args, op->arguments);
  if (given) result = PyObject_CallMethodObjArgs(trace, known.call_op, op->self, given, NULL);
  Py_XDECREF(given);
  Py_XDECREF(trace);
  return result;
}

// admit_traces(active, tracer), as opmill/deferred/running.py calls it.
static PyObject *admit_traces(PyObject *module, PyObject *args) {
  (void)module;
  if (!PyArg_ParseTuple(args, "OO!", &known.active, &PyType_Type, &known.tracer)) return NULL;
  Py_INCREF(args);
  Py_RETURN_NONE;
}

static bool is_tracer(PyObject *object) {
  return known.tracer && PyObject_TypeCheck(object, known.tracer);
}

// How many elements the arrays in a tree of arguments have. It is only a hint, and never fails.
static double count_elements(PyObject *tree, int depth) {
  if (PyArray_CheckExact(tree))
    return PyArray_MultiplyList(PyArray_DIMS((PyArrayObject *)tree),
                                PyArray_NDIM((PyArrayObject *)tree));
  if (PyFloat_CheckExact(tree) || PyLong_CheckExact(tree) || depth == COUNTED_DEPTH) return 0;
  double count = 0;
  PyObject *item;
  if (PyTuple_Check(tree)) {
    for (Py_ssize_t i = 0; i < Py_SIZE(tree) && i < FEW_WORDS; i++)
      count += count_elements(PyTuple_GetItem(tree, i), depth + 1);
  } else if (PyList_Check(tree)) {
    for (Py_ssize_t i = 0; i < Py_SIZE(tree) && i < FEW_WORDS; i++) {
      count += count_elements(item = Py_NewRef(PyList_GetItem(tree, i)), depth + 1);
      Py_DECREF(item);
    }
  } else if (PyDict_Check(tree)) {
    for (Py_ssize_t at = 0; at < FEW_WORDS && PyDict_Next(tree, &at, NULL, &item);) {
      count += count_elements(Py_NewRef(item), depth + 1);
      Py_DECREF(item);
    }
  } else if (is_tracer(tree)) {
    PyObject *shape = PyObject_GetAttr(tree, known.shape);
    count = 1;
    for (Py_ssize_t d = 0; shape && PyTuple_Check(shape) && d < Py_SIZE(shape); d++)
      count *= PyLong_AsDouble(PyTuple_GetItem(shape, d));
    Py_XDECREF(shape);
    PyErr_Clear();
  }
  return count;
}

static double count_arguments(PyObject *args, PyObject *kwargs) {
  return count_elements(args, 0) + (kwargs ? count_elements(kwargs, 0) : 0);
}

// All that a pure function's graph may depend on, and its `leaves`: its arrays and floats.
typedef struct {
  int64_t *words;
  Py_ssize_t length, room;
  PyObject *leaves;
  int64_t few[FEW_WORDS];
} signature;

typedef enum { ARRAY, FLOAT, INT, TEXT, SAME, SEQUENCE, DICT, OBJECT } mark;

// Each function below gives false for what has no signature, perhaps with an exception.
static bool reserve(signature *s, Py_ssize_t count) {
  if (s->length + count <= s->room) return true;
  const Py_ssize_t room = 2 * (s->length + count);
  int64_t *words = room < MOST_WORDS ? PyMem_Malloc(room * sizeof *words) : NULL;
  if (!words) return false;
  memcpy(words, s->words, s->length * sizeof *words);
  if (s->words != s->few) PyMem_Free(s->words);
  s->words = words, s->room = room;
  return true;
}

static bool add_pair(signature *s, mark mark, int64_t word) {
  if (!reserve(s, 2)) return false;
  s->words[s->length++] = mark, s->words[s->length++] = word;
  return true;
}

static bool add_array(signature *s, PyArrayObject *array) {
  const int ndim = PyArray_NDIM(array);
  if (!PyArray_ISNOTSWAPPED(array) || !reserve(s, 1 + 2 * ndim)) return false;
  s->words[s->length++] = ARRAY | ndim << 8 | (int64_t)PyArray_TYPE(array) << 16;
  for (int d = 0; d < ndim; d++) {
    s->words[s->length++] = PyArray_DIM(array, d);
    s->words[s->length++] = PyArray_STRIDE(array, d);
  }
  return !PyList_Append(s->leaves, (PyObject *)array);
}

static bool add(signature *s, PyObject *x, int depth);

static bool add_attribute(signature *s, PyObject *x, PyObject *name) {
  PyObject *value = PyObject_GetAttr(x, name);
  const bool is_added = value && add(s, value, MOST_DEPTH - 2);
  Py_XDECREF(value);
  return is_added;
}

static bool add_text(signature *s, PyObject *x) {
  Py_ssize_t size;
  const char *text = PyUnicode_AsUTF8AndSize(x, &size);
  if (!text || !add_pair(s, TEXT, size) || !reserve(s, size / 8 + 1)) return false;
  s->words[s->length + size / 8] = 0;
  memcpy(s->words + s->length, text, size);
  s->length += size / 8 + 1;
  return true;
}

static bool add_items(signature *s, PyObject *x, int depth) {
  PyObject *items = PySequence_Tuple(x); // reading an attribute could change a list
  bool is_added = items && add_pair(s, SEQUENCE, Py_SIZE(items));
  for (Py_ssize_t i = 0; is_added && i < Py_SIZE(items); i++)
    is_added = add(s, PyTuple_GetItem(items, i), depth + 1);
  Py_XDECREF(items);
  return is_added;
}

static bool add_entries(signature *s, PyObject *dict, int depth) {
  bool is_added = add_pair(s, DICT, PyDict_Size(dict));
  PyObject *key, *value;
  for (Py_ssize_t at = 0; is_added && PyDict_Next(dict, &at, &key, &value);) {
    Py_INCREF(value);
    is_added = (PyUnicode_CheckExact(key) || PyLong_CheckExact(key)) && add(s, key, depth) &&
               add(s, value, depth + 1);
    Py_DECREF(value);
  }
  return is_added;
}

// What is known by its address. pure.py keeps those objects alive, and the classes that are named.
static bool is_known_by_address(PyObject *x) {
  return x == Py_None || x == Py_Ellipsis || PyBool_Check(x) || PyType_Check(x) ||
         PyArray_DescrCheck(x) || PyModule_Check(x) ||
         (PyCallable_Check(x) && !PyType_HasFeature(Py_TYPE(x), Py_TPFLAGS_HEAPTYPE)) ||
         PyType_HasFeature(Py_TYPE(x), Py_TPFLAGS_METHOD_DESCRIPTOR);
}

static bool add(signature *s, PyObject *x, int depth) {
  if (PyArray_CheckExact(x)) return add_array(s, (PyArrayObject *)x);
  if (PyFloat_CheckExact(x)) return add_pair(s, FLOAT, 0) && !PyList_Append(s->leaves, x);
  if (PyLong_CheckExact(x)) {
    int overflow;
    return add_pair(s, INT, PyLong_AsLongLongAndOverflow(x, &overflow)) && !overflow;
  }
  if (PyUnicode_CheckExact(x)) return add_text(s, x);
  if (is_known_by_address(x)) return add_pair(s, SAME, (intptr_t)x);
  if (depth == MOST_DEPTH || !add_pair(s, OBJECT, (intptr_t)Py_TYPE(x))) return false;
  if (PyTuple_Check(x) || PyList_CheckExact(x)) return add_items(s, x, depth);
  if (PyDict_CheckExact(x)) return add_entries(s, x, depth);
  if (is_tracer(x))
    return add_attribute(s, x, known.shape) && add_attribute(s, x, known.strides) &&
           add_attribute(s, x, known.dtype) && !PyList_Append(s->leaves, x);
  const bool is_integer = PyArray_IsScalar(x, Integer), is_scalar = PyArray_IsScalar(x, Generic);
  PyObject *inner = is_integer  ? PyNumber_Index(x)
                    : is_scalar ? PyArray_FromScalar(x, NULL)
                                : PyObject_GenericGetDict(x, NULL);
  const bool is_added = inner && add(s, inner, depth);
  Py_XDECREF(inner);
  return is_added;
}

// Its bytes, or None if the arguments have none. `leaves` gets a tuple.
static PyObject *signature_of(PyObject *args, PyObject *kwargs, PyObject *values,
                              PyObject **leaves) {
  signature s;
  s.words = s.few, s.length = 0, s.room = FEW_WORDS;
  if (!(s.leaves = PyList_New(0))) return NULL;
  const bool is_added = values != Py_None && add_items(&s, args, 0) &&
                        (!kwargs || !PyDict_Size(kwargs) || add_entries(&s, kwargs, 0)) &&
                        (!Py_SIZE(values) || add_items(&s, values, 0));
  if (!is_added && PyErr_Occurred() && PyErr_ExceptionMatches(PyExc_Exception)) PyErr_Clear();
  PyObject *key = PyErr_Occurred() ? NULL
                  : is_added
                      ? PyBytes_FromStringAndSize((char *)s.words, s.length * sizeof(int64_t))
                      : Py_NewRef(Py_None);
  if (key && !(*leaves = PyList_AsTuple(s.leaves))) Py_CLEAR(key);
  if (s.words != s.few) PyMem_Free(s.words);
  Py_DECREF(s.leaves);
  return key;
}

// Whether the leaves at some positions can be written to, with no effect on any other.
static bool are_apart(PyObject *leaves, PyObject *positions) {
  for (Py_ssize_t w = 0; w < Py_SIZE(positions); w++) {
    const Py_ssize_t at = PyLong_AsSsize_t(PyTuple_GetItem(positions, w));
    PyObject *target = PyTuple_GetItem(leaves, at);
    if (!target || !PyArray_CheckExact(target) || !PyArray_ISWRITEABLE((PyArrayObject *)target))
      return false;
    for (Py_ssize_t i = 0; i < Py_SIZE(leaves); i++) {
      PyObject *other = PyTuple_GetItem(leaves, i);
      if (i != at && PyArray_CheckExact(other) && om_may_overlap(target, other)) return false;
    }
  }
  return true;
}

static PyObject *call_are_apart(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *leaves, *positions;
  if (!PyArg_ParseTuple(args, "O!O!", &PyTuple_Type, &leaves, &PyTuple_Type, &positions))
    return NULL;
  const bool is_apart = are_apart(leaves, positions);
  return PyErr_Occurred() ? NULL : PyBool_FromLong(is_apart);
}

// Whether the leaves have the bits of the floats that a graph holds as constants, by position.
static bool have_floats(PyObject *leaves, PyObject *floats) {
  PyObject *position, *number;
  for (Py_ssize_t at = 0; PyDict_Next(floats, &at, &position, &number);) {
    PyObject *leaf = PyTuple_GetItem(leaves, PyLong_AsSsize_t(position));
    if (!leaf) return false;
    const double given = PyFloat_AsDouble(leaf), held = PyFloat_AsDouble(number);
    if (memcmp(&given, &held, sizeof given)) return false;
  }
  return true;
}

// The result by a shortcut, which pure.py describes. NULL with no exception if it does not apply.
static PyObject *take_shortcut(PyObject *shortcut, PyObject *leaves) {
  enum { RUN, FINISH, WRITTEN, FLOATS };
  if (!have_floats(leaves, PyTuple_GetItem(shortcut, FLOATS)) ||
      !are_apart(leaves, PyTuple_GetItem(shortcut, WRITTEN)))
    return NULL;
  PyObject *results = PyObject_Call(PyTuple_GetItem(shortcut, RUN), leaves, NULL);
  PyObject *finish = PyTuple_GetItem(shortcut, FINISH), *result;
  if (!results || results == Py_None)
    result = NULL;
  else if (finish == Py_None)
    result = Py_NewRef(results);
  else if (finish == Py_False)
    result = Py_XNewRef(PyTuple_GetItem(results, 0));
  else if (finish == Py_True)
    result = PyArray_Return((PyArrayObject *)Py_XNewRef(PyTuple_GetItem(results, 0)));
  else
    result = PyObject_CallFunctionObjArgs(finish, results, leaves, NULL);
  Py_XDECREF(results);
  return result;
}

typedef struct {
  PyObject base;
  PyObject *function;
  PyObject *route;        // a tuple, if calls may be answered by graphs
  double plain_elements;  // calls with no more than this many go straight to the function,
  Py_ssize_t plain_calls; // this many more times
} entry;

// What is in a place, which is a tuple that starts with a holder and a key: an item of a dict, an
// attribute, or for the key None what the holder gives when called. NotImplemented if there is
// none.
static PyObject *read_place(PyObject *place) {
  PyObject *holder = PyTuple_GetItem(place, 0), *key = PyTuple_GetItem(place, 1);
  PyObject *value = PyDict_CheckExact(holder) ? Py_XNewRef(PyDict_GetItem(holder, key))
                    : key == Py_None          ? PyObject_CallNoArgs(holder)
                                              : PyObject_GetAttr(holder, key);
  return value ? value : (PyErr_Clear(), Py_NewRef(Py_NotImplemented));
}

// The variables' values, or None if a guard's place no longer has the object that comes third in
// it.
static PyObject *read_variables(PyObject *guards, PyObject *variables) {
  for (Py_ssize_t g = 0; g < Py_SIZE(guards); g++) {
    PyObject *guard = PyTuple_GetItem(guards, g), *value = read_place(guard);
    Py_DECREF(value);
    if (value != PyTuple_GetItem(guard, 2)) Py_RETURN_NONE;
  }
  PyObject *values = PyTuple_New(Py_SIZE(variables));
  for (Py_ssize_t v = 0; values && v < Py_SIZE(variables); v++)
    PyTuple_SetItem(values, v, read_place(PyTuple_GetItem(variables, v)));
  return values;
}

// `route` is as compiled.py's `Route`.
static PyObject *call_by_route(entry *self, PyObject *route, PyObject *args, PyObject *kwargs) {
  enum { SHORTCUTS, GUARDS, VARIABLES };
  PyObject *values =
      read_variables(PyTuple_GetItem(route, GUARDS), PyTuple_GetItem(route, VARIABLES));
  PyObject *leaves, *key = values ? signature_of(args, kwargs, values, &leaves) : NULL;
  if (!key) return Py_XDECREF(values), NULL;
  PyObject *shortcut = Py_XNewRef(PyDict_GetItemWithError(PyTuple_GetItem(route, SHORTCUTS), key));
  PyObject *result = shortcut ? take_shortcut(shortcut, leaves) : NULL;
  if (!result && !PyErr_Occurred())
    result = PyObject_CallMethodObjArgs(&self->base, known.replay, route, key, leaves, values, args,
                                        kwargs ? kwargs : Py_None, NULL);
  Py_XDECREF(shortcut);
  Py_DECREF(leaves);
  Py_DECREF(key);
  Py_DECREF(values);
  return result;
}

static PyObject *call(entry *self, PyObject *args, PyObject *kwargs) {
  if (!self->function) return PyErr_Format(PyExc_TypeError, "it has no function");
  if (self->plain_calls > 0 && count_arguments(args, kwargs) <= self->plain_elements) {
    self->plain_calls--;
    return PyObject_Call(self->function, args, kwargs);
  }
  PyObject *route = Py_XNewRef(self->route);
  PyObject *result = route && PyTuple_Check(route)
                         ? call_by_route(self, route, args, kwargs)
                         : PyObject_CallMethodObjArgs(&self->base, known.defer, args,
                                                      kwargs ? kwargs : Py_None, NULL);
  Py_XDECREF(route);
  return result;
}

// signature(guards, variables, args, kwargs) gives the key, the leaves and the variables' values.
static PyObject *call_signature(PyObject *module, PyObject *all) {
  (void)module;
  PyObject *guards, *variables, *args, *kwargs, *leaves;
  if (!PyArg_ParseTuple(all, "O!O!O!O!", &PyTuple_Type, &guards, &PyTuple_Type, &variables,
                        &PyTuple_Type, &args, &PyDict_Type, &kwargs))
    return NULL;
  PyObject *values = read_variables(guards, variables);
  PyObject *key = values ? signature_of(args, kwargs, values, &leaves) : NULL;
  return key ? Py_BuildValue("NNN", key, leaves, values) : (Py_XDECREF(values), NULL);
}

static PyObject *call_count_elements(PyObject *module, PyObject *both) {
  (void)module;
  PyObject *args, *kwargs;
  if (!PyArg_ParseTuple(both, "OO", &args, &kwargs)) return NULL;
  return PyFloat_FromDouble(count_arguments(args, kwargs));
}

static int traverse(entry *self, visitproc visit, void *arg) {
  Py_VISIT(Py_TYPE(&self->base));
  Py_VISIT(self->function);
  Py_VISIT(self->route);
  return 0;
}

static int clear(entry *self) {
  Py_CLEAR(self->function);
  Py_CLEAR(self->route);
  return 0;
}

static void release(entry *self) {
  PyTypeObject *type = Py_TYPE(&self->base);
  PyObject_GC_UnTrack(self);
  clear(self);
  PyObject_GC_Del(self);
  Py_DECREF(type);
}

// Entry(function)
static int start_entry(entry *self, PyObject *args, PyObject *kwargs) {
  (void)kwargs;
  PyObject *function;
  if (!PyArg_ParseTuple(args, "O", &function)) return -1;
  if (self->function) return PyErr_Format(PyExc_TypeError, "it has a function already"), -1;
  self->function = Py_NewRef(function);
  return 0;
}

int om_deferring_start(PyObject *module) {
  static PyMemberDef members[] = {
      {"_function", T_OBJECT_EX, offsetof(entry, function), READONLY, NULL},
      {"_route", T_OBJECT, offsetof(entry, route), 0, NULL},
      {"_plain_elements", T_DOUBLE, offsetof(entry, plain_elements), 0, NULL},
      {"_plain_calls", T_PYSSIZET, offsetof(entry, plain_calls), 0, NULL},
      {0}};
  static PyType_Slot slots[] = {{Py_tp_call, call},        {Py_tp_new, PyType_GenericNew},
                                {Py_tp_init, start_entry}, {Py_tp_traverse, traverse},
                                {Py_tp_clear, clear},      {Py_tp_dealloc, release},
                                {Py_tp_members, members},  {0}};
  static PyType_Spec spec = {"opmill_runtime.Entry", sizeof(entry), 0,
                             Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, slots};
  static PyMethodDef methods[] = {{"admit_traces", admit_traces, METH_VARARGS, NULL},
                                  {"are_apart", call_are_apart, METH_VARARGS, NULL},
                                  {"signature", call_signature, METH_VARARGS, NULL},
                                  {"count_elements", call_count_elements, METH_VARARGS, NULL},
                                  {0}};
  PyObject *type = PyType_FromSpec(&spec);
  const bool is_ready = type && (known.call_op = PyUnicode_InternFromString("call_op")) &&
                        (known.defer = PyUnicode_InternFromString("_defer")) &&
                        (known.replay = PyUnicode_InternFromString("_replay")) &&
                        (known.shape = PyUnicode_InternFromString("shape")) &&
                        (known.strides = PyUnicode_InternFromString("strides")) &&
                        (known.dtype = PyUnicode_InternFromString("dtype")) &&
                        !PyModule_AddObjectRef(module, "Entry", type) &&
                        !PyModule_AddFunctions(module, methods) && !om_traces_start(module);
  Py_XDECREF(type);
  return is_ready ? 0 : -1;
}
