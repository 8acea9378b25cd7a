// The function behind every op: find the call's plan, see whether its arrays overlap, replay it.
#define OM_IMPORTS_NUMPY
#include "arrays.h"
#include "memory.h"
#include "overloads.h"
#include "plan.h"
#include "pool.h"

// Whether `target` meets an input other than argument `skip`. A pointwise op may write exactly over
// an input, which is then marked in `in_place`.
static bool meets_input(const om_op *op, PyObject *const *args, PyObject *target, int skip,
                        unsigned *in_place) {
  for (int a = 0, k = -1; a < op->arguments; a++) {
    if (!om_is_tensor(op->kinds[a]) || (k++, a == skip) || args[a] == Py_None) continue;
    if (op->kinds[a] == OM_LIST) {
      for (Py_ssize_t i = 0; i < Py_SIZE(args[a]); i++)
        if (om_may_overlap(target, om_out_item(args[a], i))) return true;
    } else if (PyArray_CheckExact(args[a]) && om_may_overlap(target, args[a])) {
      if (!in_place || !om_same_elements(target, args[a])) return true;
      *in_place |= 1u << k;
    }
  }
  return false;
}

static bool overlaps(const om_op *op, const om_plan *plan, PyObject *const *args,
                     unsigned *in_place) {
  for (int a = 0; op->mutates && a < op->arguments; a++)
    if (op->kinds[a] == OM_MUTATED && args[a] != Py_None && meets_input(op, args, args[a], a, NULL))
      return true;
  PyObject *out = om_out_of(op, args);
  for (Py_ssize_t r = 0; out && r < plan->result_count; r++) {
    PyObject *target = om_out_item(out, r);
    if (meets_input(op, args, target, -1, plan->action == OM_POINTWISE ? in_place : NULL))
      return true;
    for (Py_ssize_t other = 0; other < r; other++)
      if (om_may_overlap(target, om_out_item(out, other))) return true;
  }
  return false;
}

static PyObject *ask_python(const om_op *op, const char *method, PyObject *const *args) {
  return PyObject_CallMethod(op->self, method, "(N)", om_arguments_tuple(op, args));
}

// Another thread can run while the planner does, and could change a list or an array's shape.
static om_plan *plan_call(const om_op *op, PyObject *const *args, const om_key *key) {
  om_plan *plan = om_plan_new(op, args);
  if (!plan) return NULL;
  om_key after;
  if (!om_key_build(&after, op, args) || after.hash != key->hash || after.length != key->length)
    PyErr_SetString(PyExc_RuntimeError, "an argument changed during the call");
  else if (!om_cache_store(key, plan))
    return plan;
  om_plan_release(plan);
  return NULL;
}

static om_plan *find_plan(const om_op *op, PyObject *const *args, const om_key *key) {
  om_plan *plan = om_cache_find(key);
  return plan ? plan : plan_call(op, args, key);
}

// The dict in which Python keeps what it works out about a plan, or None if `args` need converting.
static PyObject *notes_of(const om_op *op, PyObject *const *args) {
  om_key key;
  if (!om_key_build(&key, op, args)) Py_RETURN_NONE;
  om_plan *plan = find_plan(op, args, &key);
  if (!plan) return NULL;
  PyObject *notes = Py_NewRef(PyTuple_GetItem(plan->owned, PyTuple_Size(plan->owned) - 1));
  om_plan_release(plan);
  return notes;
}

static struct {
  PyTypeObject *type;
  PyObject *record, *array, *node; // the last two are the names of its attributes
} tensors;

// Fills `arrays` with new references to the arguments, a Tensor's array in its place, and `nodes`
// with those of the Tensors that record. Gives how many do, and their bits in `places`.
static int unwrap(const om_op *op, PyObject *const *args, PyObject **arrays, PyObject **nodes,
                  unsigned long *places) {
  int count = 0;
  for (int a = 0; a < op->arguments; a++) {
    bool is_tensor = om_is_tensor(op->kinds[a]) && PyObject_TypeCheck(args[a], tensors.type);
    PyObject *node = is_tensor ? PyObject_GetAttr(args[a], tensors.node) : NULL;
    arrays[a] = node ? PyObject_GetAttr(args[a], tensors.array) : NULL;
    if (!arrays[a]) PyErr_Clear(), arrays[a] = Py_NewRef(args[a]); // refused when it is converted
    if (node && node != Py_None)
      nodes[count++] = node, *places |= 1ul << a;
    else
      Py_XDECREF(node);
  }
  return count;
}

// A call that C cannot read. If Tensors are the only reason, it goes straight to the tape.
__attribute__((noinline)) static PyObject *hand_over(const om_op *op, PyObject *const *args) {
  if (!tensors.type || om_out_of(op, args)) return ask_python(op, "convert", args);
  PyObject *arrays[OM_MAX_ARGUMENTS], *nodes[OM_MAX_ARGUMENTS], *result = NULL;
  unsigned long places = 0;
  int count = unwrap(op, args, arrays, nodes, &places);
  PyObject *notes = notes_of(op, arrays), *edges = NULL;
  if (notes == Py_None) {
    result = ask_python(op, "convert", args);
  } else if (notes && (edges = PyTuple_New(count))) {
    for (int n = 0; n < count; n++) PyTuple_SetItem(edges, n, Py_NewRef(nodes[n]));
    result = PyObject_CallFunction(tensors.record, "OONNNk", op->self, notes,
                                   om_arguments_tuple(op, args), om_arguments_tuple(op, arrays),
                                   edges, places);
  }
  Py_XDECREF(notes);
  for (int n = 0; n < count; n++) Py_DECREF(nodes[n]);
  for (int a = 0; a < op->arguments; a++) Py_DECREF(arrays[a]);
  return result;
}

static unsigned long writes; // calls of ops that write to an argument

static inline PyObject *dispatch(PyObject *capsule, PyObject *const *args, Py_ssize_t count,
                                 bool disjoint) {
  const om_op *op = PyCapsule_GetPointer(capsule, NULL);
  if (count != op->arguments) return PyErr_Format(PyExc_TypeError, "wrong number of arguments");
  om_key key;
  if (!om_key_build(&key, op, args)) return hand_over(op, args);
  om_plan *plan = find_plan(op, args, &key);
  if (!plan) return NULL;
  writes += op->mutates;
  unsigned in_place = 0;
  bool has_out = om_out_of(op, args);
  bool detours = (has_out && plan->detours) ||
                 (!disjoint && (has_out || op->mutates) && overlaps(op, plan, args, &in_place));
  PyObject *result = detours ? ask_python(op, "detour", args) : om_replay(op, plan, args, in_place);
  om_plan_release(plan);
  return result;
}

static PyObject *call(PyObject *capsule, PyObject *const *args, Py_ssize_t count) {
  return dispatch(capsule, args, count, false);
}

static PyObject *call_disjoint(PyObject *capsule, PyObject *const *args, Py_ssize_t count) {
  return dispatch(capsule, args, count, true);
}

// bind(op, kinds, tuple_type) gives the op's two call functions. Ops live as long as the process,
// as do the libraries whose kernels they run.
static PyObject *bind(PyObject *module, PyObject *args) {
  (void)module;
  static PyMethodDef checked = {"call", (PyCFunction)(void (*)(void))call, METH_FASTCALL, NULL};
  static PyMethodDef disjoint = {"call_disjoint", (PyCFunction)(void (*)(void))call_disjoint,
                                 METH_FASTCALL, NULL};
  PyObject *self, *tuple_type;
  const char *kinds;
  Py_ssize_t count;
  if (!PyArg_ParseTuple(args, "Os#O", &self, &kinds, &count, &tuple_type)) return NULL;
  if (count > OM_MAX_ARGUMENTS) return PyErr_Format(PyExc_ValueError, "too many parameters");
  om_op *op = malloc(sizeof *op);
  if (!op) return PyErr_NoMemory();
  *op = (om_op){.self = Py_NewRef(self),
                .tuple_type = Py_NewRef(tuple_type),
                .arguments = (int)count,
                .has_out = strchr(kinds, OM_OUT),
                .mutates = strchr(kinds, OM_MUTATED)};
  memcpy(op->kinds, kinds, count);
  PyObject *capsule = PyCapsule_New(op, NULL, NULL);
  if (!capsule) return NULL;
  PyObject *functions =
      Py_BuildValue("NN", PyCFunction_New(&checked, capsule), PyCFunction_New(&disjoint, capsule));
  Py_DECREF(capsule);
  return functions;
}

// Reads the arguments (call, args) of the two functions below.
static const om_op *read_call(PyObject *args, PyObject **items) {
  PyObject *function, *tuple;
  if (!PyArg_ParseTuple(args, "O!O!", &PyCFunction_Type, &function, &PyTuple_Type, &tuple))
    return NULL;
  const om_op *op = PyCapsule_GetPointer(PyCFunction_GetSelf(function), NULL);
  for (int a = 0; op && a < op->arguments; a++)
    if (!(items[a] = PyTuple_GetItem(tuple, a))) return NULL;
  return op;
}

// reads(call, args) says whether `call` would take these arguments without converting any.
static PyObject *reads(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *items[OM_MAX_ARGUMENTS];
  const om_op *op = read_call(args, items);
  om_key key;
  return op ? PyBool_FromLong(om_key_build(&key, op, items)) : NULL;
}

static PyObject *notes(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *items[OM_MAX_ARGUMENTS];
  const om_op *op = read_call(args, items);
  return op ? notes_of(op, items) : NULL;
}

// admit_tensors(type, record) says where calls with instances of that type go.
static PyObject *admit_tensors(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *type, *record;
  if (!PyArg_ParseTuple(args, "O!O", &PyType_Type, &type, &record) ||
      !(tensors.array = PyUnicode_InternFromString("_array")) ||
      !(tensors.node = PyUnicode_InternFromString("_node")))
    return NULL;
  tensors.record = Py_NewRef(record);
  tensors.type = (PyTypeObject *)Py_NewRef(type);
  Py_RETURN_NONE;
}

static PyObject *admit(PyObject *module, PyObject *type) {
  (void)module;
  om_key_admit(type);
  Py_RETURN_NONE;
}

static PyObject *forget_plans(PyObject *module, PyObject *unused) {
  (void)module, (void)unused;
  om_cache_clear();
  Py_RETURN_NONE;
}

static PyObject *count_plans(PyObject *module, PyObject *unused) {
  (void)module, (void)unused;
  return PyLong_FromSsize_t(om_cache_size());
}

static PyObject *count_writes(PyObject *module, PyObject *unused) {
  (void)module, (void)unused;
  return PyLong_FromUnsignedLong(writes);
}

// Adds the functions above to `module`. cffi calls this without the GIL.
int om_start(uintptr_t module) {
  static PyMethodDef methods[] = {{"bind", bind, METH_VARARGS, NULL},
                                  {"bind_overloads", om_bind_overloads, METH_O, NULL},
                                  {"reads", reads, METH_VARARGS, NULL},
                                  {"notes", notes, METH_VARARGS, NULL},
                                  {"admit", admit, METH_O, NULL},
                                  {"admit_tensors", admit_tensors, METH_VARARGS, NULL},
                                  {"forget_plans", forget_plans, METH_NOARGS, NULL},
                                  {"count_writes", count_writes, METH_NOARGS, NULL},
                                  {"count_plans", count_plans, METH_NOARGS, NULL},
                                  {0}};
  om_pool_start();
  om_memory_start();
  PyGILState_STATE gil = PyGILState_Ensure();
  int status =
      _import_array() || om_arrays_start() || PyModule_AddFunctions((PyObject *)module, methods);
  if (status) PyErr_Print();
  PyGILState_Release(gil);
  return status;
}
