// A call with Tensors among its arguments. One that records goes to the tape with its plan; any
// other is replayed here on their arrays.
#include "call.h"

enum { ARRAY, NODE, FAMILY, ORIGIN, SLOTS }; // as in opmill/autograd/handle.py

static struct {
  PyTypeObject *type;
  PyObject *is_recording, *plan_recording, *record, *adopt;
  PyObject *kind;         // the name of the attribute that has the class of a Tensor's results
  PyObject *slots[SLOTS]; // their descriptors
  descrgetfunc get;
  descrsetfunc set;
} tensors;

// admit_tensors(type, is_recording, plan_recording, record, adopt), as opmill/autograd/record.py
// calls it.
PyObject *om_admit_tensors(PyObject *module, PyObject *args) {
  (void)module;
  static const char *const names[SLOTS] = {"_array", "_node", "_family", "_origin"};
  PyObject *type;
  if (!PyArg_ParseTuple(args, "O!OOOO", &PyType_Type, &type, &tensors.is_recording,
                        &tensors.plan_recording, &tensors.record, &tensors.adopt))
    return NULL;
  Py_INCREF(args);
  if (!(tensors.kind = PyUnicode_InternFromString("_kind"))) return NULL;
  for (int s = 0; s < SLOTS; s++)
    if (!(tensors.slots[s] = PyObject_GetAttrString(type, names[s]))) return NULL;
  tensors.get = (descrgetfunc)PyType_GetSlot(Py_TYPE(tensors.slots[0]), Py_tp_descr_get);
  tensors.set = (descrsetfunc)PyType_GetSlot(Py_TYPE(tensors.slots[0]), Py_tp_descr_set);
  tensors.type = (PyTypeObject *)type;
  Py_RETURN_NONE;
}

// New references to the arguments, a Tensor's array in its place, and to the nodes of the Tensors.
typedef struct {
  PyObject *arrays[OM_MAX_ARGUMENTS], *nodes[OM_MAX_ARGUMENTS];
  int count;            // of the nodes
  unsigned long places; // a bit for each argument that has one
  PyObject *kind;       // the class of the results, which outlives the call; NULL if in doubt
} unwrapped;

// The class of the results of a class of Tensors; NULL, with no exception, if it names none.
static PyObject *kind_of(PyTypeObject *type) {
  static PyObject *last, *last_kind;
  if ((PyObject *)type == last) return last_kind;
  PyObject *kind = PyObject_GetAttr((PyObject *)type, tensors.kind);
  if (!kind) return PyErr_Clear(), NULL;
  const bool is_base = PyType_Check(kind) && PyType_IsSubtype(type, (PyTypeObject *)kind);
  Py_DECREF(kind); // a class keeps its bases alive
  if (!is_base) return NULL;
  PyObject *old = last;
  last = Py_NewRef((PyObject *)type), last_kind = kind;
  Py_XDECREF(old);
  return kind;
}

// Tensors that disagree about it are left to Python.
static PyObject *common_kind(const om_op *op, PyObject *const *args, PyObject *const *arrays) {
  PyObject *common = NULL;
  for (int a = 0; a < op->arguments; a++) {
    if (arrays[a] == args[a]) continue;
    PyObject *kind = kind_of(Py_TYPE(args[a]));
    if (!kind || (common && common != kind)) return NULL;
    common = kind;
  }
  return common;
}

static void unwrap(const om_op *op, PyObject *const *args, unwrapped *call) {
  call->count = 0, call->places = 0;
  for (int a = 0; a < op->arguments; a++) {
    PyObject *node = NULL, *array = NULL;
    if (om_is_tensor(op->kinds[a]) && PyObject_TypeCheck(args[a], tensors.type) &&
        !((node = tensors.get(tensors.slots[NODE], args[a], NULL)) &&
          (array = tensors.get(tensors.slots[ARRAY], args[a], NULL))))
      PyErr_Clear(); // it is refused when it is converted
    call->arrays[a] = array ? array : Py_NewRef(args[a]);
    if (node && node != Py_None)
      call->nodes[call->count++] = node, call->places |= 1ul << a;
    else
      Py_XDECREF(node);
  }
  call->kind = common_kind(op, args, call->arrays);
}

static PyObject *wrap(PyObject *kind, PyObject *array) {
  PyObject *tensor = PyType_GenericAlloc((PyTypeObject *)kind, 0);
  for (int s = 0; tensor && s < SLOTS; s++)
    if (tensors.set(tensors.slots[s], tensor, s == ARRAY ? array : Py_None)) Py_CLEAR(tensor);
  return tensor;
}

// Whether nothing else shows a result's memory, so that its Tensor has no relatives.
static bool is_fresh(PyObject *result) {
  return Py_REFCNT(result) == 1 && PyArray_CheckExact(result) &&
         !PyArray_BASE((PyArrayObject *)result);
}

static PyObject *adopt(const om_op *op, PyObject *kind, PyObject *const *args, PyObject *result) {
  if (is_fresh(result)) return wrap(kind, result);
  PyObject *items[OM_MAX_OPERANDS];
  Py_ssize_t count = op->tuple_type == Py_None ? 0 : PyTuple_Size(result), done = 0;
  for (; count <= OM_MAX_OPERANDS && done < count; done++) {
    PyObject *item = PyTuple_GetItem(result, done);
    if (!is_fresh(item) || !(items[done] = wrap(kind, item))) break;
  }
  PyObject *adopted = NULL;
  if (count && done == count)
    adopted = om_pack(op, items, count);
  else if (!PyErr_Occurred())
    adopted = PyObject_CallFunction(tensors.adopt, "OONO", op->self, kind,
                                    om_arguments_tuple(op, args), result);
  while (done) Py_DECREF(items[--done]);
  return adopted;
}

// A new reference to the tape's note for these recording inputs, which is made if there is none.
static PyObject *recording_of(const om_op *op, om_plan *plan, PyObject *answer, PyObject *arrays,
                              unsigned long places) {
  PyObject *notes = om_plan_notes(plan), *key = notes ? PyLong_FromUnsignedLong(places) : NULL;
  if (!key) return NULL;
  PyObject *recording = Py_XNewRef(PyDict_GetItemWithError(notes, key));
  if (!recording && !PyErr_Occurred()) {
    recording = PyObject_CallFunctionObjArgs(tensors.plan_recording, op->self,
                                             answer ? answer : Py_None, arrays, key, NULL);
    if (recording && PyDict_SetItem(notes, key, recording)) Py_CLEAR(recording);
  }
  Py_DECREF(key);
  return recording;
}

static PyObject *record(const om_op *op, om_plan *plan, PyObject *answer, PyObject *const *args,
                        const unwrapped *call, unsigned long places) {
  PyObject *arrays = om_arguments_tuple(op, call->arrays);
  PyObject *recording = arrays ? recording_of(op, plan, answer, arrays, places) : NULL;
  PyObject *given = recording ? om_arguments_tuple(op, args) : NULL;
  PyObject *edges = given ? om_tuple(call->nodes, call->count) : NULL;
  PyObject *result = edges ? PyObject_CallFunctionObjArgs(tensors.record, op->self, call->kind,
                                                          recording, given, arrays, edges, NULL)
                           : NULL;
  Py_XDECREF(edges);
  Py_XDECREF(given);
  Py_XDECREF(recording);
  Py_XDECREF(arrays);
  // A new note is counted now, since its first call completes it.
  if (result && PyDict_Size(plan->notes) > plan->cached_notes) om_cache_recount(plan);
  return result;
}

static PyObject *run(const om_op *op, om_plan *plan, PyObject *answer, PyObject *const *args,
                     const unwrapped *call) {
  PyObject *setting = call->count ? PyObject_CallNoArgs(tensors.is_recording) : Py_NewRef(Py_False);
  if (!setting) return NULL;
  const bool records = setting != Py_False;
  Py_DECREF(setting);
  if (records || op->writes)
    return record(op, plan, answer, args, call, records ? call->places : 0);
  PyObject *result = om_replay(op, plan, call->arrays, 0);
  PyObject *adopted = result ? adopt(op, call->kind, args, result) : NULL;
  Py_XDECREF(result);
  return adopted;
}

// Not inlined, so that its key is not on the stack of a call that goes round by an interpreter.
__attribute__((noinline)) static PyObject *call_unwrapped(const om_op *op, PyObject *const *args) {
  unwrapped call;
  unwrap(op, args, &call);
  om_key key;
  om_plan *plan;
  PyObject *result = NULL, *answer = NULL;
  if (!call.kind || !om_key_build(&key, op, call.arrays)) {
    result = om_ask_python(op, "convert", args);
  } else if ((plan = om_find_plan(op, call.arrays, &key, &answer))) {
    result = run(op, plan, answer, args, &call);
    Py_XDECREF(answer);
    om_plan_release(plan);
  }
  for (int n = 0; n < call.count; n++) Py_DECREF(call.nodes[n]);
  for (int a = 0; a < op->arguments; a++) Py_DECREF(call.arrays[a]);
  return result;
}

PyObject *om_call_with_tensors(const om_op *op, PyObject *const *args) {
  if (tensors.type && !om_out_of(op, args))
    for (int a = 0; a < op->arguments; a++)
      if (PyObject_TypeCheck(args[a], tensors.type)) return call_unwrapped(op, args);
  return om_ask_python(op, "convert", args);
}
