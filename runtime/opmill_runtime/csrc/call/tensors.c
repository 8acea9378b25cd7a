// A call with Tensors among its arguments. One that records goes to the tape with its plan; any
// other is replayed here on their arrays.
#include "call.h"
#include "deferring.h"

#include <structmember.h>

enum { ARRAY, NODE, FAMILY, ORIGIN, SLOTS }; // as in opmill/autograd/handle.py

static struct {
  PyTypeObject *type;
  PyObject *is_recording, *plan_recording, *record, *adopt, *note_write;
  PyObject *kind; // the name of the attribute that has the class of a Tensor's results
  Py_ssize_t offsets[SLOTS];
  PyObject *last, *last_kind; // the class of Tensors that was met last, and that of its results
} tensors;

enum { STEP, EDGES, SAVED, SHAPE, DTYPE, TIME, NODE_SLOTS }; // as in opmill/autograd/graph.py

static struct {
  PyTypeObject *type;
  PyObject *clock;
  PyObject *plain_rule, *unguarded, *save; // names of attributes
  Py_ssize_t offsets[NODE_SLOTS];
} nodes;

bool om_find_slots(PyTypeObject *type, const char *const *names, int count, Py_ssize_t *offsets) {
  for (int s = 0; s < count; s++) {
    PyObject *descriptor = PyObject_GetAttrString((PyObject *)type, names[s]);
    PyObject *owner = descriptor ? PyObject_GetAttrString(descriptor, "__objclass__") : NULL;
    Py_XDECREF(descriptor);
    if (!owner) return false;
    const PyMemberDef *member = PyType_GetSlot((PyTypeObject *)owner, Py_tp_members);
    Py_DECREF(owner); // a class keeps its bases alive
    while (member && member->name && strcmp(member->name, names[s])) member++;
    if (!member || !member->name || member->type != T_OBJECT_EX)
      return PyErr_Format(PyExc_TypeError, "%s is not a slot", names[s]), false;
    offsets[s] = member->offset;
  }
  return true;
}

// admit_tensors(type, node, clock, is_recording, plan_recording, record, adopt, note_write), as
// opmill/autograd/record.py calls it.
PyObject *om_admit_tensors(PyObject *module, PyObject *args) {
  (void)module;
  static const char *const names[SLOTS] = {"_array", "_node", "_family", "_origin"};
  static const char *const fields[NODE_SLOTS] = {"step",  "edges", "saved",
                                                 "shape", "dtype", "time"};
  PyTypeObject *type;
  if (!PyArg_ParseTuple(args, "O!O!OOOOOO", &PyType_Type, &type, &PyType_Type, &nodes.type,
                        &nodes.clock, &tensors.is_recording, &tensors.plan_recording,
                        &tensors.record, &tensors.adopt, &tensors.note_write))
    return NULL;
  Py_INCREF(args);
  if (!(tensors.kind = PyUnicode_InternFromString("_kind")) ||
      !(nodes.plain_rule = PyUnicode_InternFromString("plain_rule")) ||
      !(nodes.unguarded = PyUnicode_InternFromString("unguarded")) ||
      !(nodes.save = PyUnicode_InternFromString("save")) ||
      !om_find_slots(type, names, SLOTS, tensors.offsets) ||
      !om_find_slots(nodes.type, fields, NODE_SLOTS, nodes.offsets))
    return NULL;
  tensors.type = type;
  Py_RETURN_NONE;
}

static inline PyObject **slot(PyObject *tensor, int s) {
  return (PyObject **)((char *)tensor + tensors.offsets[s]);
}

// One whose slots are not set is refused when it is converted.
static inline bool is_tensor(PyObject *object) {
  return ((PyObject *)Py_TYPE(object) == tensors.last ||
          (object != Py_None && !PyArray_CheckExact(object) &&
           PyObject_TypeCheck(object, tensors.type))) &&
         *slot(object, ARRAY) && *slot(object, NODE);
}

// New references to the arguments, a Tensor's array in its place, and to the nodes of the Tensors.
// A list is unwrapped only if none of its Tensors would be recorded.
typedef struct {
  PyObject *arrays[OM_MAX_ARGUMENTS], *nodes[OM_MAX_ARGUMENTS];
  int count;            // of the nodes
  unsigned long places; // a bit for each argument that has one
  PyObject *kind;       // the class of the results, which outlives the call
  bool is_in_doubt;
} unwrapped;

// The class of the results of a class of Tensors; NULL, with no exception, if it names none.
static PyObject *kind_of(PyTypeObject *type) {
  if ((PyObject *)type == tensors.last) return tensors.last_kind;
  PyObject *kind = PyObject_GetAttr((PyObject *)type, tensors.kind);
  if (!kind) return PyErr_Clear(), NULL;
  const bool is_base = PyType_Check(kind) && PyType_IsSubtype(type, (PyTypeObject *)kind) &&
                       PyType_IsSubtype((PyTypeObject *)kind, tensors.type);
  Py_DECREF(kind); // a class keeps its bases alive
  if (!is_base) return NULL;
  PyObject *old = tensors.last;
  tensors.last = Py_NewRef((PyObject *)type), tensors.last_kind = kind;
  Py_XDECREF(old);
  return kind;
}

// -1 with an exception, or whether calls go on the tape.
static int is_recording(void) {
  PyObject *setting = PyObject_CallNoArgs(tensors.is_recording);
  Py_XDECREF(setting);
  return setting ? setting != Py_False : -1;
}

// Tensors that disagree about the class of their results are left to Python.
static PyObject *array_of(PyObject *tensor, unwrapped *call) {
  PyObject *array = Py_NewRef(*slot(tensor, ARRAY)), *kind = kind_of(Py_TYPE(tensor));
  call->is_in_doubt |= !kind || (call->kind && call->kind != kind);
  call->kind = kind;
  return array;
}

static inline bool is_list(PyObject *object) {
  return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

// The list itself, if it cannot be unwrapped.
static PyObject *arrays_of(PyObject *list, unwrapped *call) {
  PyObject *arrays = PySequence_List(list);
  bool has_node = false;
  for (Py_ssize_t i = 0; arrays && i < PyList_Size(arrays); i++) {
    PyObject *item = PyList_GetItem(arrays, i);
    if (!is_tensor(item)) continue;
    has_node |= *slot(item, NODE) != Py_None;
    PyList_SetItem(arrays, i, array_of(item, call));
  }
  PyObject *tuple = arrays && !(has_node && is_recording()) ? PyList_AsTuple(arrays) : NULL;
  Py_XDECREF(arrays);
  if (tuple) return tuple;
  PyErr_Clear();
  return call->is_in_doubt = true, Py_NewRef(list);
}

static void unwrap(const om_op *op, PyObject *const *args, unwrapped *call) {
  call->count = 0, call->places = 0, call->kind = NULL, call->is_in_doubt = false;
  for (int a = 0; a < op->arguments; a++) {
    if (op->kinds[a] == OM_LIST && is_list(args[a])) {
      call->arrays[a] = arrays_of(args[a], call);
    } else if (op->kinds[a] == OM_KEYED || op->kinds[a] == OM_PASSED || !is_tensor(args[a])) {
      call->arrays[a] = Py_NewRef(args[a]);
    } else {
      if (*slot(args[a], NODE) != Py_None)
        call->nodes[call->count++] = Py_NewRef(*slot(args[a], NODE)), call->places |= 1ul << a;
      call->arrays[a] = array_of(args[a], call);
    }
  }
}

static PyObject *wrap(PyObject *kind, PyObject *array) {
  PyObject *tensor = PyType_GenericAlloc((PyTypeObject *)kind, 0);
  for (int s = 0; tensor && s < SLOTS; s++)
    *slot(tensor, s) = Py_NewRef(s == ARRAY ? array : Py_None);
  return tensor;
}

// Whether nothing else shows a result's memory, so that its Tensor has no relatives.
static bool is_fresh(PyObject *result) {
  return Py_REFCNT(result) == 1 && PyArray_CheckExact(result) &&
         !PyArray_BASE((PyArrayObject *)result);
}

// The Tensor that a call's results are views of, if there is one.
static PyObject *viewed(const om_op *op, const om_plan *plan, PyObject *const *args) {
  PyObject *first = plan->action == OM_VIEW ? args[op->tensors[0]] : NULL;
  return first && is_tensor(first) ? first : NULL;
}

static PyObject *wrap_result(PyObject *kind, PyObject *array, PyObject *relative) {
  PyObject *tensor = wrap(kind, array);
  if (tensor && relative && !om_relate(tensor, relative)) Py_CLEAR(tensor);
  return tensor;
}

// subscript_of(base, array, origin) gives the Tensor for a view that NumPy made, with no node.
PyObject *om_subscript_of(PyObject *module, PyObject *const *args, Py_ssize_t count) {
  (void)module;
  PyObject *kind =
      count == 3 && tensors.type && is_tensor(args[0]) ? kind_of(Py_TYPE(args[0])) : NULL;
  if (!kind) return PyErr_Format(PyExc_TypeError, "expected a Tensor, an array and an origin");
  PyObject *tensor = wrap_result(kind, args[1], args[0]);
  if (tensor) {
    Py_DECREF(*slot(tensor, ORIGIN));
    *slot(tensor, ORIGIN) = Py_NewRef(args[2]);
  }
  return tensor;
}

static PyObject *adopt(const om_op *op, const om_plan *plan, PyObject *kind, PyObject *const *args,
                       PyObject *result) {
  if (is_fresh(result)) return wrap(kind, result);
  PyObject *const base = viewed(op, plan, args);
  if (base && op->tuple_type == Py_None) return wrap_result(kind, result, base);
  PyObject *items[OM_MAX_OPERANDS];
  Py_ssize_t count = op->tuple_type == Py_None ? 0 : PyTuple_Size(result), done = 0;
  for (; count <= OM_MAX_OPERANDS && done < count; done++) {
    PyObject *item = PyTuple_GetItem(result, done);
    if (!(base || is_fresh(item)) || !(items[done] = wrap_result(kind, item, base))) break;
  }
  PyObject *adopted = NULL, *given = NULL;
  if (count && done == count)
    adopted = om_pack(op, items, count);
  else if (!PyErr_Occurred() && (given = om_arguments_tuple(op, args)))
    adopted = PyObject_CallFunctionObjArgs(tensors.adopt, op->self, kind, given, result, NULL);
  Py_XDECREF(given);
  while (done) Py_DECREF(items[--done]);
  return adopted;
}

// A new reference to the tape's note for these recording inputs, which is made if there is none.
static PyObject *recording_of(const om_op *op, om_plan *plan, PyObject *answer,
                              const unwrapped *call, unsigned long places) {
  PyObject *notes = om_plan_notes(plan), *key = notes ? PyLong_FromUnsignedLong(places) : NULL;
  if (!key) return NULL;
  PyObject *recording = Py_XNewRef(PyDict_GetItemWithError(notes, key));
  if (!recording && !PyErr_Occurred()) {
    PyObject *arrays = om_arguments_tuple(op, call->arrays);
    if (arrays)
      recording = PyObject_CallFunctionObjArgs(tensors.plan_recording, op->self,
                                               answer ? answer : Py_None, arrays, key, NULL);
    Py_XDECREF(arrays);
    if (recording && PyDict_SetItem(notes, key, recording)) Py_CLEAR(recording);
  }
  Py_DECREF(key);
  return recording;
}

// Whether what is saved can stay as it is: a number, or an array that only Tensors can write to.
static bool needs_no_guard(PyObject *value, PyObject *given) {
  if (!PyArray_CheckExact(value)) return !PyList_Check(value) && !PyTuple_Check(value);
  return value != given && PyArray_ISWRITEABLE((PyArrayObject *)value);
}

// What a node holds for its rule. That is asked whenever there is more to do than to pick.
static PyObject *saved_by(PyObject *rule, const om_op *op, PyObject *const *args,
                          PyObject *const *arrays, PyObject *made) {
  PyObject *places = PyObject_GetAttr(rule, nodes.unguarded);
  if (!places) return NULL;
  PyObject *items[OM_MAX_ARGUMENTS + 1];
  Py_ssize_t count = places == Py_None ? -1 : PyTuple_Size(places), done = 0;
  for (; done < count; done++) {
    const long at = PyLong_AsLong(PyTuple_GetItem(places, done));
    items[done] = at < op->arguments ? arrays[at] : made;
    if (!needs_no_guard(items[done], at < op->arguments ? args[at] : NULL)) break;
  }
  Py_DECREF(places);
  if (done == count) return om_tuple(items, count);
  PyObject *given = om_arguments_tuple(op, args);
  PyObject *plain = given ? om_arguments_tuple(op, arrays) : NULL;
  PyObject *saved =
      plain ? PyObject_CallMethodObjArgs(rule, nodes.save, given, plain, made, NULL) : NULL;
  Py_XDECREF(plain);
  Py_XDECREF(given);
  return saved;
}

static PyObject *shape_of(PyArrayObject *array) {
  return PyArray_IntTupleFromIntp(PyArray_NDIM(array), PyArray_DIMS(array));
}

// The Tensor for the one new array or view of a call, with its node.
static PyObject *record_plain(PyObject *rule, const om_op *op, om_plan *plan, PyObject *const *args,
                              const unwrapped *call) {
  PyObject *made = om_replay(op, plan, call->arrays, 0);
  if (!made) return NULL;
  PyArrayObject *array = (PyArrayObject *)made;
  PyObject *values[NODE_SLOTS] = {[STEP] = Py_NewRef(rule),
                                  [DTYPE] = Py_NewRef((PyObject *)PyArray_DESCR(array))};
  PyObject *node = NULL, *tensor = NULL;
  if ((values[SAVED] = saved_by(rule, op, args, call->arrays, made)) &&
      (values[EDGES] = om_tuple(call->nodes, call->count)) && (values[SHAPE] = shape_of(array)) &&
      (values[TIME] = PyIter_Next(nodes.clock)))
    node = PyType_GenericAlloc(nodes.type, 0);
  for (int s = 0; s < NODE_SLOTS; s++) {
    if (node)
      *(PyObject **)((char *)node + nodes.offsets[s]) = values[s];
    else
      Py_XDECREF(values[s]);
  }
  if (node && (tensor = wrap_result(call->kind, made, viewed(op, plan, args)))) {
    Py_DECREF(*slot(tensor, NODE));
    *slot(tensor, NODE) = Py_NewRef(node);
  }
  Py_XDECREF(node);
  Py_DECREF(made);
  return tensor;
}

static PyObject *record_in_python(PyObject *recording, const om_op *op, om_plan *plan,
                                  PyObject *const *args, const unwrapped *call) {
  PyObject *arrays = om_arguments_tuple(op, call->arrays);
  PyObject *given = arrays ? om_arguments_tuple(op, args) : NULL;
  PyObject *edges = given ? om_tuple(call->nodes, call->count) : NULL;
  // The tape decides for itself how to run a composite, or an op that writes.
  PyObject *made = !edges ? NULL
                   : op->writes || plan->action == OM_COMPOSITE
                       ? Py_NewRef(Py_None)
                       : om_replay(op, plan, call->arrays, 0);
  PyObject *result = made
                         ? PyObject_CallFunctionObjArgs(tensors.record, op->self, call->kind,
                                                        recording, given, arrays, edges, made, NULL)
                         : NULL;
  Py_XDECREF(made);
  Py_XDECREF(edges);
  Py_XDECREF(given);
  Py_XDECREF(arrays);
  return result;
}

static PyObject *record(const om_op *op, om_plan *plan, PyObject *answer, PyObject *const *args,
                        const unwrapped *call, unsigned long places) {
  PyObject *recording = recording_of(op, plan, answer, call, places);
  PyObject *rule = recording ? PyObject_GetAttr(recording, nodes.plain_rule) : NULL;
  PyObject *result = !rule             ? NULL
                     : rule == Py_None ? record_in_python(recording, op, plan, args, call)
                                       : record_plain(rule, op, plan, args, call);
  Py_XDECREF(rule);
  Py_XDECREF(recording);
  // A new note is counted now, since its first call completes it.
  if (result && PyDict_Size(plan->notes) > plan->cached_notes) om_cache_recount(plan);
  return result;
}

static int is_recorded(const unwrapped *call) { return call->count ? is_recording() : false; }

// For an `out` that is one Tensor, of an op that writes to nothing else.
static PyObject *write_out(const om_op *op, PyObject *const *args, const unwrapped *call) {
  const int records = is_recorded(call), at = op->arguments - 1;
  if (records) return records < 0 ? NULL : om_interpret(op, args);
  PyObject *result = om_call_op(op, call->arrays);
  if (!result) return NULL;
  Py_DECREF(result);
  PyObject *none = PyObject_CallFunctionObjArgs(tensors.note_write, call->arrays[at], NULL);
  Py_XDECREF(none);
  return none ? Py_NewRef(args[at]) : NULL;
}

static PyObject *run(const om_op *op, om_plan *plan, PyObject *answer, PyObject *const *args,
                     const unwrapped *call) {
  const int records = is_recorded(call);
  if (records < 0) return NULL;
  if (records || op->writes)
    return record(op, plan, answer, args, call, records ? call->places : 0);
  PyObject *result = om_replay(op, plan, call->arrays, 0);
  PyObject *adopted = result ? adopt(op, plan, call->kind, args, result) : NULL;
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
  if (!call.kind || call.is_in_doubt || !om_key_build(&key, op, call.arrays)) {
    result = om_interpret(op, args);
  } else if (om_out_of(op, args)) {
    result = write_out(op, args, &call);
  } else if ((plan = om_find_plan(op, call.arrays, &key, &answer))) {
    result = run(op, plan, answer, args, &call);
    Py_XDECREF(answer);
    om_plan_release(plan);
  }
  for (int n = 0; n < call.count; n++) Py_DECREF(call.nodes[n]);
  for (int a = 0; a < op->arguments; a++) Py_DECREF(call.arrays[a]);
  return result;
}

static bool can_unwrap(const om_op *op, PyObject *const *args) {
  PyObject *out = om_out_of(op, args);
  if (out) return is_tensor(out) && !op->writes && op->tuple_type == Py_None;
  for (int k = 0; k < op->tensor_count; k++) {
    PyObject *arg = args[op->tensors[k]];
    if (op->kinds[op->tensors[k]] == OM_LIST && is_list(arg) && Py_SIZE(arg))
      arg = om_out_item(arg, 0);
    if (is_tensor(arg)) return true;
  }
  return false;
}

PyObject *om_call_with_tensors(const om_op *op, PyObject *const *args) {
  PyObject *deferred = om_offer_to_trace(op, args);
  if (deferred || PyErr_Occurred()) return deferred;
  return tensors.type && can_unwrap(op, args) ? call_unwrapped(op, args) : om_interpret(op, args);
}
