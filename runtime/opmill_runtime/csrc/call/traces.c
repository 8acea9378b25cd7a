// The short way for a trace's commonest calls: those that it has seen before, and that give one new
// value. It makes the keys that opmill/deferred/inputs.py makes, and changes nothing until it has
// found the step, so that any other call can go to trace.py as it is.
#include "call.h"
#include "deferring.h"

enum { MOST_KEY = 96, MOST_INPUTS = 16, MOST_WAITING = 256 }; // the last is also trace.py's

// The slots that are read here, by class.
enum { TRACE, NODE, REAL, WAITS, IS_SHARED, TARGET, VIEW, KIND, TENSOR, LAZY_SLOTS };
enum {
  INPUTS,
  WAITING,
  WRITTEN,
  IS_DUE,
  IS_PAUSED,
  HAS_DEFERRED,
  ERRORS,
  ENTERED,
  THREAD,
  SMALL,
  TRACE_SLOTS
};
enum { VALUES, READERS, TENSORS, EXPOSED, INPUTS_SLOTS };
enum { ONLY, IS_SCALAR, IN_PLACE, HAS_VIEWS, SIZE, STEP_SLOTS };
enum { LAYOUT, IS_TRACED, NODE_SLOTS };
enum { ELEMENTS, HISTORY, FAMILY, ORIGIN, TENSOR_SLOTS };

static struct {
  PyTypeObject *array, *scalar, *elements, *trace, *inputs, *step, *tensor, *waiting_tensor, *node;
  PyObject *steps, *fixed, *face, *exponents, *dead, *exported, *waiting_class;
  PyObject *recording, *errors, *entered; // each gives a context variable's value
  PyObject *kind, *class_name, *step_method, *write_method;
  Py_ssize_t of_lazy[LAZY_SLOTS], of_trace[TRACE_SLOTS], of_inputs[INPUTS_SLOTS],
      of_step[STEP_SLOTS], of_node[NODE_SLOTS], of_tensor[TENSOR_SLOTS];
} known;

#define SLOT(object, kind, s) (*(PyObject **)((char *)(object) + known.of_##kind[s]))

static void set(PyObject **slot, PyObject *value) {
  PyObject *old = *slot;
  *slot = Py_NewRef(value);
  Py_XDECREF(old);
}

// An input that the call is the first to read. Its node goes to an array, or under a Tensor's key.
typedef struct {
  PyObject *value, *node, *reader, *tensor_key;
} input;

// It holds a reference to each item of `key`, and to each input's `value` and `tensor_key`.
typedef struct {
  PyObject *trace, *inputs, *recording;
  PyObject *key[MOST_KEY];
  input read[MOST_INPUTS];
  int length, count;
  bool has_array, has_tensor, has_waiting;
} search;

// Each function that adds to a search gives false for what it cannot add, perhaps with an
// exception.
static bool add(search *s, PyObject *item) {
  return item && s->length < MOST_KEY && (s->key[s->length++] = Py_NewRef(item));
}

static bool add_new(search *s, PyObject *item) {
  const bool is_added = add(s, item);
  Py_XDECREF(item);
  return is_added;
}

static void restart(search *s, int length) {
  while (s->length > length) Py_DECREF(s->key[--s->length]);
  for (; s->count; s->count--) {
    Py_DECREF(s->read[s->count - 1].value);
    Py_XDECREF(s->read[s->count - 1].tensor_key);
  }
}

// Takes over `value`. `array` has its layout, or is NULL for a number.
static bool add_input(search *s, PyObject *value, PyArrayObject *array, bool is_traced,
                      bool is_guarded) {
  if (!value) return false;
  if (s->count == MOST_INPUTS) return Py_DECREF(value), false;
  const Py_ssize_t position = Py_SIZE(SLOT(s->inputs, inputs, VALUES)) + s->count;
  PyObject *key =
      !array ? Py_BuildValue("(n)", position)
             : Py_BuildValue("nNONOO", position,
                             PyArray_IntTupleFromIntp(PyArray_NDIM(array), PyArray_DIMS(array)),
                             PyArray_DESCR(array),
                             PyArray_IntTupleFromIntp(PyArray_NDIM(array), PyArray_STRIDES(array)),
                             is_traced ? Py_True : Py_False, is_guarded ? Py_True : Py_False);
  PyObject *node = key ? PyDict_GetItemWithError(known.steps, key) : NULL;
  const bool is_added = add(s, node);
  Py_XDECREF(key);
  s->read[s->count++] = (input){value, node, NULL, NULL};
  return is_added;
}

static bool add_array(search *s, PyObject *x) {
  s->has_array = true;
  if (SLOT(x, lazy, TRACE) != s->trace) return false;
  if (SLOT(x, lazy, NODE) != Py_None) return add(s, SLOT(x, lazy, NODE));
  for (int i = 0; i < s->count; i++)
    if (s->read[i].reader == x) return add(s, s->read[i].node);
  PyObject *real = SLOT(x, lazy, REAL);
  return PyArray_CheckExact(real) && SLOT(s->inputs, inputs, EXPOSED) == Py_None &&
         add_input(s, Py_NewRef(real), (PyArrayObject *)real, false, false) &&
         (s->read[s->count - 1].reader = x);
}

static PyObject *new_tensor(PyTypeObject *type, PyObject *elements, PyObject *history) {
  PyObject *tensor = PyType_GenericAlloc(type, 0);
  if (!tensor) return NULL;
  SLOT(tensor, tensor, ELEMENTS) = Py_NewRef(elements);
  SLOT(tensor, tensor, HISTORY) = Py_XNewRef(history);
  SLOT(tensor, tensor, FAMILY) = Py_NewRef(Py_None);
  SLOT(tensor, tensor, ORIGIN) = Py_NewRef(Py_None);
  return tensor;
}

static bool add_real_tensor(search *s, PyObject *array, PyObject *history) {
  PyObject *key = history == Py_None
                      ? PyLong_FromVoidPtr(array)
                      : Py_BuildValue("NN", PyLong_FromVoidPtr(array), PyLong_FromVoidPtr(history));
  if (!key) return false;
  PyObject *node = PyDict_GetItem(SLOT(s->inputs, inputs, TENSORS), key);
  for (int i = 0; !node && i < s->count; i++)
    if (s->read[i].tensor_key && PyObject_RichCompareBool(s->read[i].tensor_key, key, Py_EQ) > 0)
      node = s->read[i].node;
  bool is_added;
  if (node)
    is_added = add(s, node);
  else if (history != Py_None)
    is_added =
        add_input(s, new_tensor(known.tensor, array, history), (PyArrayObject *)array, true, false);
  else
    is_added = PyArray_ISWRITEABLE((PyArrayObject *)array) &&
               add_input(s, Py_NewRef(array), (PyArrayObject *)array, false, true);
  if (is_added && !node) s->read[s->count - 1].tensor_key = Py_NewRef(key);
  Py_DECREF(key);
  return is_added;
}

static bool gives_tensors(PyObject *x) {
  if (Py_IS_TYPE(x, known.tensor) || Py_IS_TYPE(x, known.waiting_tensor)) return true;
  PyObject *kind = PyObject_TypeCheck(x, known.tensor) ? PyObject_GetAttr(x, known.kind) : NULL;
  Py_XDECREF(kind);
  return kind == (PyObject *)known.tensor;
}

static bool add_tensor(search *s, PyObject *x) {
  s->has_tensor = true;
  PyObject *elements = SLOT(x, tensor, ELEMENTS), *history = SLOT(x, tensor, HISTORY);
  if (s->recording != Py_True) history = Py_None;
  if (!elements || !Py_IS_TYPE(elements, known.elements))
    return elements && history && PyArray_CheckExact(elements) &&
           add_real_tensor(s, elements, history);
  s->has_waiting = true;
  return SLOT(elements, lazy, TRACE) == s->trace &&
         (SLOT(elements, lazy, TARGET) == Py_None || history == Py_None) &&
         add(s, SLOT(elements, lazy, NODE));
}

static bool add_argument(search *s, PyObject *x, bool varies, int depth) {
  PyObject *type = (PyObject *)Py_TYPE(x);
  if (Py_IS_TYPE(x, known.array)) return add_array(s, x);
  if (Py_IS_TYPE(x, known.scalar)) return add_array(s, x) && add(s, type);
  if (PyFloat_CheckExact(x))
    return varies ? add_input(s, Py_NewRef(x), NULL, false, false) && add(s, type)
                  : add(s, type) && add_new(s, PyObject_CallMethod(x, "hex", NULL));
  if (PyLong_CheckExact(x) && varies) {
    int overflow;
    const double number = PyLong_AsLongLongAndOverflow(x, &overflow);
    return !overflow && fabs(number) < 0x1p53 &&
           add_input(s, PyFloat_FromDouble(number), NULL, false, false) && add(s, type);
  }
  if (x == Py_None || PyLong_CheckExact(x) || PyBool_Check(x) || PyUnicode_CheckExact(x) ||
      om_is_dtype(x))
    return add(s, type) && add(s, x);
  if (PyTuple_CheckExact(x)) {
    bool is_added = depth < 2 && add(s, type) && add_new(s, PyLong_FromSsize_t(Py_SIZE(x)));
    for (Py_ssize_t i = 0; is_added && i < Py_SIZE(x); i++)
      is_added = add_argument(s, PyTuple_GetItem(x, i), false, depth + 1);
    return is_added;
  }
  return s->key[0] == known.face && gives_tensors(x) && add_tensor(s, x);
}

static bool gives(PyObject *getter, PyObject *expected) {
  PyObject *value = PyObject_CallNoArgs(getter);
  Py_XDECREF(value);
  return value == expected;
}

// Whether the trace can put off a call with nothing else to do. `s` must be restarted even if not.
static bool begin(search *s, PyObject *trace) {
  s->length = s->count = 0;
  s->has_array = s->has_tensor = s->has_waiting = false;
  if (!known.trace || !Py_IS_TYPE(trace, known.trace)) return false;
  s->trace = trace, s->inputs = SLOT(trace, trace, INPUTS);
  s->recording = gives(known.recording, Py_True) ? Py_True : Py_False;
  return SLOT(trace, trace, IS_PAUSED) == Py_False && SLOT(trace, trace, IS_DUE) == Py_False &&
         Py_SIZE(SLOT(trace, trace, WAITING)) < MOST_WAITING &&
         PyLong_AsUnsignedLong(SLOT(trace, trace, THREAD)) == PyThread_get_thread_ident() &&
         gives(known.errors, SLOT(trace, trace, ERRORS));
}

// A new reference to the step, or NULL. `varies` has a bit for each number that may be an input.
static PyObject *find(search *s, PyObject *const *args, Py_ssize_t count, PyObject *kwargs,
                      uint64_t varies) {
  const int start = s->length;
  bool is_added = count < 64;
  for (Py_ssize_t a = 0; is_added && a < count; a++)
    is_added = add_argument(s, args[a], varies >> a & 1, 0);
  PyObject *name, *value;
  for (Py_ssize_t at = 0; is_added && kwargs != Py_None && PyDict_Next(kwargs, &at, &name, &value);)
    is_added = add(s, (PyObject *)&PyDict_Type) && add(s, name) && add_argument(s, value, false, 0);
  if (is_added && s->key[0] == known.face)
    set(&s->key[start - 1], s->has_tensor ? Py_True : Py_False);
  PyObject *key = is_added ? om_tuple(s->key, s->length) : NULL;
  PyObject *step = key ? Py_XNewRef(PyDict_GetItemWithError(known.steps, key)) : NULL;
  Py_XDECREF(key);
  if (step != known.fixed) return step;
  Py_DECREF(step);
  restart(s, start);
  return varies ? find(s, args, count, kwargs, 0) : NULL;
}

static bool is_small(const search *s, PyObject *step) {
  return !Py_SIZE(SLOT(s->trace, trace, WAITING)) && !Py_SIZE(SLOT(s->trace, trace, WRITTEN)) &&
         PyObject_RichCompareBool(SLOT(step, step, SIZE), SLOT(s->trace, trace, SMALL), Py_LT);
}

// Hands the new inputs to the trace, and a weak reference to what now waits, which it takes over.
static bool commit(search *s, PyObject *reference) {
  bool is_done = reference;
  for (const input *x = s->read; is_done && x < s->read + s->count; x++) {
    is_done = !PyList_Append(SLOT(s->inputs, inputs, VALUES), x->value) &&
              (!x->reader || !PyList_Append(SLOT(s->inputs, inputs, READERS), x->reader)) &&
              (!x->tensor_key ||
               !PyDict_SetItem(SLOT(s->inputs, inputs, TENSORS), x->tensor_key, x->node));
    if (is_done && x->reader) set(&SLOT(x->reader, lazy, NODE), x->node);
  }
  is_done = is_done && !PyList_Append(SLOT(s->trace, trace, WAITING), reference);
  set(&SLOT(s->trace, trace, HAS_DEFERRED), Py_True);
  Py_XDECREF(reference);
  return is_done;
}

static PyObject *new_lazy(search *s, PyTypeObject *type, PyObject *node) {
  PyObject *lazy = PyType_GenericAlloc(type, 0);
  PyObject *const values[] = {[TRACE] = s->trace, [NODE] = node,          [REAL] = Py_None,
                              [WAITS] = Py_True,  [IS_SHARED] = Py_False, [TARGET] = Py_None,
                              [VIEW] = Py_None};
  for (int at = 0; lazy && at < KIND; at++) SLOT(lazy, lazy, at) = Py_NewRef(values[at]);
  return lazy;
}

static PyObject *waiting_array(search *s, PyObject *step) {
  PyObject *array = new_lazy(s, SLOT(step, step, IS_SCALAR) == Py_True ? known.scalar : known.array,
                             SLOT(step, step, ONLY));
  if (array && !commit(s, PyWeakref_NewRef(array, NULL))) Py_CLEAR(array);
  return array;
}

static PyObject *waiting_tensor(search *s, PyObject *step) {
  PyObject *lazy = new_lazy(s, known.elements, SLOT(step, step, ONLY));
  PyObject *tensor = lazy ? new_tensor(known.waiting_tensor, lazy, NULL) : NULL;
  if (tensor) SLOT(lazy, lazy, KIND) = Py_NewRef((PyObject *)known.tensor);
  if (tensor && !((SLOT(lazy, lazy, TENSOR) = PyWeakref_NewRef(tensor, NULL)) &&
                  commit(s, PyWeakref_NewRef(lazy, NULL))))
    Py_CLEAR(tensor);
  Py_XDECREF(lazy);
  return tensor;
}

// As trace.py's `_is_input`.
static uint64_t varying_numbers(const om_op *op, PyObject *const *args) {
  uint64_t varies = 0;
  for (int a = 0; op->body == Py_None && a < op->arguments; a++) {
    const bool is_float = PyFloat_CheckExact(args[a]);
    if (!is_float && !PyLong_CheckExact(args[a])) continue;
    const char kind = op->kinds[a];
    varies |= (uint64_t)(kind == OM_TENSOR ||
                         (kind == OM_COMPARED && !PySet_Contains(known.exponents, args[a])) ||
                         (kind == OM_PASSED && is_float && PyFloat_AsDouble(args[a]) != 1))
              << a;
  }
  return varies;
}

PyObject *om_defer_op(PyObject *trace, const om_op *op, PyObject *const *args, bool *is_plain) {
  search s;
  PyObject *step = NULL, *result = NULL;
  if (begin(&s, trace) && gives(known.entered, SLOT(trace, trace, ENTERED)) &&
      add(&s, known.face) && add(&s, op->self) && add(&s, s.recording) && add(&s, Py_None))
    step = find(&s, args, op->arguments, Py_None, varying_numbers(op, args));
  if (step && s.has_array != s.has_tensor) {
    const bool gives_one = SLOT(step, step, ONLY) != Py_None;
    if (gives_one && !is_small(&s, step))
      result = s.has_tensor ? waiting_tensor(&s, step) : waiting_array(&s, step);
    else
      *is_plain = s.has_tensor && !s.has_waiting && op->body == Py_None &&
                  (gives_one || SLOT(step, step, HAS_VIEWS) == Py_True);
  }
  Py_XDECREF(step);
  restart(&s, 0);
  return result;
}

// A new reference to the step for (function, args, kwargs, varies), or NULL.
static PyObject *find_numpy_step(search *s, PyObject *trace, PyObject *const *call) {
  PyObject *args[MOST_INPUTS];
  if (!begin(s, trace) || !PyTuple_CheckExact(call[1]) || Py_SIZE(call[1]) > MOST_INPUTS ||
      (call[2] != Py_None && !PyDict_CheckExact(call[2])) || !add(s, call[0]) ||
      !add(s, s->recording))
    return NULL;
  for (Py_ssize_t a = 0; a < Py_SIZE(call[1]); a++) args[a] = PyTuple_GetItem(call[1], a);
  return find(s, args, Py_SIZE(call[1]), call[2], call[3] == Py_True ? UINT64_MAX : 0);
}

// step(trace, function, args, kwargs, varies) is `trace.step(function, args, kwargs, varies)`.
static PyObject *step(PyObject *module, PyObject *const *args, Py_ssize_t count) {
  (void)module;
  if (count != 5) return PyErr_Format(PyExc_TypeError, "wrong number of arguments");
  search s;
  PyObject *found = find_numpy_step(&s, args[0], args + 1), *result = NULL;
  if (found && SLOT(found, step, ONLY) != Py_None && !is_small(&s, found))
    result = waiting_array(&s, found);
  Py_XDECREF(found);
  restart(&s, 0);
  if (result || PyErr_Occurred()) return result;
  return PyObject_CallMethodObjArgs(args[0], known.step_method, args[1], args[2], args[3], args[4],
                                    NULL);
}

// write(trace, target, function, args, kwargs, varies) is `trace.write(...)` for an operator.
static PyObject *write_in_place(PyObject *module, PyObject *const *args, Py_ssize_t count) {
  (void)module;
  if (count != 6) return PyErr_Format(PyExc_TypeError, "wrong number of arguments");
  search s;
  PyObject *found = find_numpy_step(&s, args[0], args + 2), *target = args[1], *result = NULL;
  if (found && SLOT(found, step, IN_PLACE) != Py_None && Py_IS_TYPE(target, known.array) &&
      SLOT(target, lazy, WAITS) == Py_True && SLOT(target, lazy, IS_SHARED) == Py_False &&
      commit(&s, Py_NewRef(known.dead))) {
    set(&SLOT(target, lazy, NODE), SLOT(found, step, IN_PLACE));
    result = Py_NewRef(target);
  }
  Py_XDECREF(found);
  restart(&s, 0);
  if (result || PyErr_Occurred()) return result;
  return PyObject_CallMethodObjArgs(args[0], known.write_method, target, args[2], args[3], args[4],
                                    args[5], NULL);
}

// The node of a Tensor's array, if the trace has read that and nothing else can show it; else NULL.
static PyObject *private_input(search *s, PyObject *tensor, PyArrayObject *array) {
  if (SLOT(tensor, tensor, FAMILY) != Py_None || PyArray_BASE(array) || !PyArray_ISCARRAY(array))
    return NULL;
  PyObject *key = PyLong_FromVoidPtr(array);
  PyObject *node = key && !PyDict_GetItem(known.exported, key)
                       ? PyDict_GetItem(SLOT(s->inputs, inputs, TENSORS), key)
                       : NULL;
  Py_XDECREF(key);
  return node;
}

// As tensors.py's `await_write`. Gives the state that the Tensor then holds, or NULL.
static PyObject *start_waiting(search *s, PyObject *tensor, PyObject *target) {
  PyObject *lazy = new_lazy(s, known.elements, target), *kind = (PyObject *)Py_TYPE(tensor);
  PyObject *waiting =
      lazy ? PyObject_CallFunctionObjArgs(known.waiting_class, kind, Py_True, NULL) : NULL;
  const bool is_done = waiting && (SLOT(lazy, lazy, KIND) = Py_NewRef(kind)) &&
                       (SLOT(lazy, lazy, TENSOR) = PyWeakref_NewRef(tensor, NULL)) &&
                       !PyObject_SetAttr(tensor, known.class_name, waiting);
  if (is_done) {
    set(&SLOT(lazy, lazy, REAL), SLOT(tensor, tensor, ELEMENTS));
    set(&SLOT(lazy, lazy, TARGET), target);
    set(&SLOT(tensor, tensor, ELEMENTS), lazy);
  }
  Py_XDECREF(waiting);
  Py_XDECREF(lazy);
  return is_done && !PyList_Append(SLOT(s->trace, trace, WRITTEN), lazy) ? lazy : NULL;
}

static bool waits_alone(search *s, PyObject *lazy) {
  return Py_IS_TYPE(lazy, known.elements) && SLOT(lazy, lazy, TRACE) == s->trace &&
         SLOT(lazy, lazy, IS_SHARED) == Py_False;
}

// await_write(trace, tensor, value) is updating.py's `_await` for an optimiser's writes, which are
// not recorded, to arrays that no other Tensor shows. It gives False for any other.
static PyObject *await_write(PyObject *module, PyObject *const *args, Py_ssize_t count) {
  (void)module;
  if (count != 3) return PyErr_Format(PyExc_TypeError, "wrong number of arguments");
  search s;
  PyObject *tensor = args[1], *lazy = NULL, *node = NULL, *old = NULL;
  if (begin(&s, args[0]) && Py_IS_TYPE(args[2], known.waiting_tensor) && gives_tensors(tensor) &&
      waits_alone(&s, SLOT(args[2], tensor, ELEMENTS)) &&
      (s.recording == Py_False || SLOT(tensor, tensor, HISTORY) == Py_None)) {
    node = SLOT(SLOT(args[2], tensor, ELEMENTS), lazy, NODE), lazy = SLOT(tensor, tensor, ELEMENTS);
    if (PyArray_CheckExact(lazy))
      old = private_input(&s, tensor, (PyArrayObject *)lazy);
    else if (waits_alone(&s, lazy) && SLOT(lazy, lazy, TARGET) != Py_None)
      old = SLOT(lazy, lazy, NODE);
  }
  const bool is_done =
      old && SLOT(node, node, IS_TRACED) == Py_False &&
      PyObject_RichCompareBool(SLOT(node, node, LAYOUT), SLOT(old, node, LAYOUT), Py_EQ) > 0 &&
      (!PyArray_CheckExact(lazy) || (lazy = start_waiting(&s, tensor, old)));
  if (is_done) set(&SLOT(lazy, lazy, NODE), node);
  return PyErr_Occurred() ? NULL : PyBool_FromLong(is_done);
}

// admit_steps(classes, objects), as opmill/deferred/trace.py calls it.
static PyObject *admit_steps(PyObject *module, PyObject *args) {
  (void)module;
  static const char *const of_lazy[] = {"_trace",  "_node", "_real", "_waits", "_is_shared",
                                        "_target", "_view", "_kind", "_tensor"};
  static const char *const of_trace[] = {"inputs",    "waiting",      "written",     "is_due",
                                         "is_paused", "has_deferred", "error_state", "entered",
                                         "thread",    "small"};
  static const char *const of_inputs[] = {"values", "readers", "tensors", "exposed"};
  static const char *const of_step[] = {"only", "is_scalar", "in_place", "has_views", "size"};
  static const char *const of_node[] = {"layout", "is_traced"};
  static const char *const of_tensor[] = {"_array", "_node", "_family", "_origin"};
  PyTypeObject *trace;
  if (!PyArg_ParseTuple(args, "(OOOOOOOOO)(OOOOOOOOOO)", &known.array, &known.scalar,
                        &known.elements, &trace, &known.inputs, &known.step, &known.tensor,
                        &known.waiting_tensor, &known.node, &known.steps, &known.fixed, &known.face,
                        &known.exponents, &known.dead, &known.exported, &known.waiting_class,
                        &known.recording, &known.errors, &known.entered))
    return NULL;
  Py_INCREF(args);
  if (!(known.kind = PyUnicode_InternFromString("_kind")) ||
      !(known.class_name = PyUnicode_InternFromString("__class__")) ||
      !(known.step_method = PyUnicode_InternFromString("step")) ||
      !(known.write_method = PyUnicode_InternFromString("write")) ||
      !om_find_slots(known.elements, of_lazy, LAZY_SLOTS, known.of_lazy) ||
      !om_find_slots(trace, of_trace, TRACE_SLOTS, known.of_trace) ||
      !om_find_slots(known.inputs, of_inputs, INPUTS_SLOTS, known.of_inputs) ||
      !om_find_slots(known.step, of_step, STEP_SLOTS, known.of_step) ||
      !om_find_slots(known.node, of_node, NODE_SLOTS, known.of_node) ||
      !om_find_slots(known.tensor, of_tensor, TENSOR_SLOTS, known.of_tensor))
    return NULL;
  known.trace = trace;
  Py_RETURN_NONE;
}

int om_traces_start(PyObject *module) {
  static PyMethodDef methods[] = {
      {"admit_steps", admit_steps, METH_VARARGS, NULL},
      {"await_write", (PyCFunction)(void (*)(void))await_write, METH_FASTCALL, NULL},
      {"step", (PyCFunction)(void (*)(void))step, METH_FASTCALL, NULL},
      {"write", (PyCFunction)(void (*)(void))write_in_place, METH_FASTCALL, NULL},
      {0}};
  return PyModule_AddFunctions(module, methods);
}
