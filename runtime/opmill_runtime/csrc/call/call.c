// The function behind every op: find the call's plan, see whether its arrays overlap, replay it.
#include "call.h"

#include "arrays.h"

// Whether `target` overlaps an input other than argument `skip`. It may be exactly an input that
// has a bit in `allowed`, which is then marked in `in_place`.
static bool overlaps_input(const om_op *op, PyObject *const *args, PyObject *target, int skip,
                           unsigned allowed, unsigned *in_place) {
  for (int a = 0, k = -1; a < op->arguments; a++) {
    if (!om_is_tensor(op->kinds[a]) || (k++, a == skip) || args[a] == Py_None) continue;
    if (op->kinds[a] == OM_LIST) {
      for (Py_ssize_t i = 0; i < Py_SIZE(args[a]); i++)
        if (om_may_overlap(target, om_out_item(args[a], i))) return true;
    } else if (PyArray_CheckExact(args[a]) && om_may_overlap(target, args[a])) {
      if (!(allowed >> k & 1) || !om_same_elements(target, args[a])) return true;
      *in_place |= 1u << k;
    }
  }
  return false;
}

static bool overlaps(const om_op *op, const om_plan *plan, PyObject *const *args,
                     unsigned *in_place) {
  for (int a = 0; op->mutates && a < op->arguments; a++)
    if (op->kinds[a] == OM_MUTATED && args[a] != Py_None &&
        overlaps_input(op, args, args[a], a, 0, NULL))
      return true;
  PyObject *out = om_out_of(op, args);
  for (Py_ssize_t r = 0; out && r < plan->result_count; r++) {
    PyObject *target = om_out_item(out, r);
    if (overlaps_input(op, args, target, -1, plan->action == OM_POINTWISE ? ~0u : plan->in_place,
                       in_place))
      return true;
    for (Py_ssize_t other = 0; other < r; other++)
      if (om_may_overlap(target, om_out_item(out, other))) return true;
  }
  return false;
}

// Whether a kernel works in place on an `out` that differs from a new result only in its strides.
static bool takes_any_strides(const om_op *op, const om_plan *plan, PyObject *const *args,
                              unsigned in_place) {
  return in_place & plan->in_place && plan->kernel && plan->kernel->strided >> plan->inputs & 1 &&
         !plan->results[0].counted &&
         om_tensor_of(om_out_of(op, args), NULL).format == plan->results[0].tensor.format;
}

PyObject *om_ask_python(const om_op *op, const char *method, PyObject *const *args) {
  return PyObject_CallMethod(op->self, method, "(N)", om_arguments_tuple(op, args));
}

// Another thread can run while the planner does, and could change a list or an array's shape.
om_plan *om_plan_call(const om_op *op, PyObject *const *args, const om_key *key,
                      PyObject **answer) {
  PyObject *given;
  om_plan *plan = om_plan_new(op, args, key, &given);
  if (!plan) return NULL;
  om_key after;
  const bool is_same =
      om_key_build(&after, op, args) && after.hash == key->hash && after.length == key->length;
  if (is_same && answer)
    *answer = given;
  else
    Py_DECREF(given);
  if (is_same) return om_cache_store(plan), plan;
  om_plan_release(plan);
  PyErr_SetString(PyExc_RuntimeError, "an argument changed during the call");
  return NULL;
}

_Thread_local unsigned long om_writes;

// Not inlined, so that its key has left the stack when the plan runs. Gives NULL with no exception
// if C cannot read the arguments.
__attribute__((noinline)) static om_plan *plan_for(const om_op *op, PyObject *const *args) {
  om_key key;
  return om_key_build(&key, op, args) ? om_find_plan(op, args, &key, NULL) : NULL;
}

static inline PyObject *plan_and_replay(const om_op *op, PyObject *const *args, bool disjoint) {
  om_plan *plan = plan_for(op, args);
  if (!plan) return PyErr_Occurred() ? NULL : om_call_with_tensors(op, args);
  if (op->mutates) om_writes++;
  unsigned in_place = 0;
  bool has_out = om_out_of(op, args);
  bool needs_temporary =
      (!disjoint && (has_out || op->mutates) && overlaps(op, plan, args, &in_place)) ||
      (has_out && plan->needs_temporary && !takes_any_strides(op, plan, args, in_place));
  PyObject *result = needs_temporary ? om_ask_python(op, "call_buffered", args)
                                     : om_replay(op, plan, args, in_place);
  om_plan_release(plan);
  return result;
}

// Rules and composites compute too, so the whole call runs in the default environment.
static inline PyObject *dispatch(const om_op *op, PyObject *const *args, bool disjoint) {
  const om_env env = om_enter_default_env();
  PyObject *result = plan_and_replay(op, args, disjoint);
  om_restore_env(env);
  return result;
}

PyObject *om_call_op(const om_op *op, PyObject *const *args) { return dispatch(op, args, false); }

static PyObject *call_counted(PyObject *capsule, PyObject *const *args, Py_ssize_t count,
                              bool disjoint) {
  const om_op *op = PyCapsule_GetPointer(capsule, NULL);
  if (count != op->arguments) return PyErr_Format(PyExc_TypeError, "wrong number of arguments");
  return dispatch(op, args, disjoint);
}

static PyObject *call(PyObject *capsule, PyObject *const *args, Py_ssize_t count) {
  return call_counted(capsule, args, count, false);
}

static PyObject *call_disjoint(PyObject *capsule, PyObject *const *args, Py_ssize_t count) {
  return call_counted(capsule, args, count, true);
}

// Ops live as long as the process, as do the libraries whose kernels they run.
PyObject *om_bind(PyObject *module, PyObject *args) {
  (void)module;
  static PyMethodDef checked = {"call", (PyCFunction)(void (*)(void))call, METH_FASTCALL, NULL};
  static PyMethodDef disjoint = {"call_disjoint", (PyCFunction)(void (*)(void))call_disjoint,
                                 METH_FASTCALL, NULL};
  PyObject *self, *tuple_type, *body;
  const char *kinds;
  Py_ssize_t count;
  int writes;
  if (!PyArg_ParseTuple(args, "Os#OOp", &self, &kinds, &count, &tuple_type, &body, &writes))
    return NULL;
  if (count > OM_MAX_ARGUMENTS) return PyErr_Format(PyExc_ValueError, "too many parameters");
  om_op *op = malloc(sizeof *op);
  if (!op) return PyErr_NoMemory();
  *op = (om_op){.self = Py_NewRef(self),
                .tuple_type = Py_NewRef(tuple_type),
                .body = Py_NewRef(body),
                .arguments = (int)count,
                .has_out = strchr(kinds, OM_OUT),
                .mutates = strchr(kinds, OM_MUTATED),
                .writes = writes};
  memcpy(op->kinds, kinds, count);
  for (int a = 0; a < count; a++) {
    if (om_is_tensor(kinds[a])) op->tensors[op->tensor_count++] = a;
    if (kinds[a] != OM_PASSED) continue;
    op->passed[op->passed_count].argument = a;
    op->passed[op->passed_count++].scalar = a - op->tensor_count;
  }
  PyObject *capsule = PyCapsule_New(op, NULL, NULL);
  if (!capsule) return NULL;
  PyObject *functions =
      Py_BuildValue("NN", PyCFunction_New(&checked, capsule), PyCFunction_New(&disjoint, capsule));
  Py_DECREF(capsule);
  return functions;
}

const om_op *om_op_of(PyObject *call) {
  return PyCapsule_GetPointer(PyCFunction_GetSelf(call), NULL);
}
