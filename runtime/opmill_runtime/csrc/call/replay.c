// Carries out a plan: binds the arguments, allocates the results and runs the body. No rule is
// applied here.
#include "binding.h"
#include "gil.h"

typedef struct {
  om_caller caller;
  const om_op *op;
  const om_plan *plan;
  PyObject *const *args;
  bool buffers;
  PyObject *results[OM_MAX_OPERANDS];
  om_call call;
  om_binding binding;
} replay;

// The body must touch no Python object.
#define WITHOUT_GIL(replay, body)                                                                  \
  do {                                                                                             \
    if ((replay)->plan->is_long) om_release_gil(&(replay)->caller);                                \
    body;                                                                                          \
    if ((replay)->plan->is_long) om_take_gil(&(replay)->caller);                                   \
  } while (0)

static PyObject *new_result(const om_result *result, int64_t count) {
  const om_tensor *tensor = &result->tensor;
  if (!result->counted || count < 0)
    return om_new_array(result->descr, tensor->ndim, tensor->shape, tensor->strides);
  int64_t shape[OM_MAX_DIMS];
  memcpy(shape, tensor->shape, tensor->ndim * sizeof *shape);
  shape[result->counted - 1] = count;
  return om_new_array(result->descr, tensor->ndim, shape, NULL);
}

// `count` is the size that depends on data, or -1 to allocate its bound.
static int allocate(replay *replay, int64_t count) {
  PyObject *out = replay->buffers ? NULL : om_out_of(replay->op, replay->args);
  for (int r = 0; r < replay->plan->result_count; r++) {
    PyObject *result =
        out ? Py_NewRef(om_out_item(out, r)) : new_result(&replay->plan->results[r], count);
    if (!(replay->results[r] = result)) return -1;
  }
  return 0;
}

static int64_t counted_size(replay *replay) {
  int slot = replay->plan->counted_scalar;
  int64_t count = replay->binding.scalars[slot].i, bound = replay->plan->scalars[slot].i;
  if (count >= 0 && count <= bound) return count;
  om_fail(&replay->call, OM_ShapeError, "the kernel gave a size of %lld, outside 0 to %lld",
          (long long)count, (long long)bound);
  return 0;
}

static int trim(replay *replay) {
  int64_t count = counted_size(replay);
  for (int r = 0; r < replay->plan->result_count; r++) {
    const om_result *bound = &replay->plan->results[r];
    if (!bound->counted || bound->tensor.shape[bound->counted - 1] == count) continue;
    if (bound->counted == 1 && !bound->tensor.strides) {
      if (om_shorten(replay->results[r], count)) return -1;
      continue;
    }
    PyObject *exact = new_result(bound, count);
    if (!exact) return -1;
    om_tensor to = om_tensor_of(exact, NULL), from = om_tensor_of(replay->results[r], NULL);
    from.shape = to.shape;
    om_copy(&replay->call, &to, &from);
    Py_DECREF(replay->results[r]);
    replay->results[r] = exact;
  }
  return 0;
}

// Gives -1 with an exception set, or else 0, though the body may have failed.
static int run_bound(replay *replay) {
  const om_plan *plan = replay->plan;
  om_call *call = &replay->call;
  om_pointers *pointers = &replay->binding.pointers;
  int64_t count = -1;
  if (om_counts_first(plan) && !om_failed(call)) {
    WITHOUT_GIL(replay, om_run_count(call, plan, pointers));
    count = counted_size(replay);
  }
  if (om_failed(call)) return 0;
  if (allocate(replay, count)) return -1;
  om_bind_results(&replay->binding, plan, replay->results);
  WITHOUT_GIL(replay, om_run_plan(call, plan, pointers));
  return plan->counted_scalar < 0 || !plan->kernel || count >= 0 || om_failed(call) ? 0
                                                                                    : trim(replay);
}

static int run_body(replay *replay, unsigned in_place) {
  int status = om_bind_inputs(&replay->binding, &replay->call, replay->op, replay->plan,
                              replay->args, in_place) ||
               run_bound(replay);
  om_unbind(&replay->binding);
  return status;
}

// Once begun, this is not interrupted, so `out` is never left half written.
static void deliver(replay *replay, PyObject *targets) {
  for (int r = 0; r < replay->plan->result_count; r++) {
    PyObject *result = replay->results[r];
    replay->results[r] = PyTuple_CheckExact(targets) ? PyTuple_GetItem(targets, r) : targets;
    om_tensor to = om_tensor_of(Py_NewRef(replay->results[r]), NULL);
    om_tensor from = om_tensor_of(result, NULL);
    WITHOUT_GIL(replay, (replay->caller.progress.is_interrupted = NULL,
                         om_copy(&replay->call, &to, &from)));
    Py_DECREF(result);
  }
}

PyObject *om_pack(const om_op *op, PyObject *const *results, Py_ssize_t count) {
  if (op->tuple_type == Py_None) return Py_NewRef(results[0]);
  PyObject *items = om_tuple(results, count);
  if (!items || op->tuple_type == (PyObject *)&PyTuple_Type) return items;
  PyObject *args = om_tuple(&items, 1);
  Py_DECREF(items);
  if (!args) return NULL;
  newfunc new_tuple = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
  PyObject *packed = new_tuple((PyTypeObject *)op->tuple_type, args, NULL);
  Py_DECREF(args);
  return packed;
}

static PyObject *new_view(const om_plan *plan, PyObject *base, Py_ssize_t r) {
  const om_tensor *view = &plan->results[r].tensor;
  return om_new_view(base, plan->results[r].descr, view->ndim, view->shape, plan->strides,
                     plan->offsets[r]);
}

static PyObject *new_views(const om_plan *plan, PyObject *base) {
  PyObject *views = PyTuple_New(plan->result_count);
  for (Py_ssize_t r = 0; views && r < plan->result_count; r++) {
    PyObject *view = new_view(plan, base, r);
    if (!view || PyTuple_SetItem(views, r, view)) Py_CLEAR(views);
  }
  return views;
}

PyObject *om_replay(const om_op *op, const om_plan *plan, PyObject *const *args,
                    unsigned in_place) {
  if (om_runs_python(plan)) return om_compose(op, plan, args);
  if (plan->action == OM_VIEW) {
    PyObject *base = om_first_tensor(op, args);
    return op->tuple_type == Py_None ? new_view(plan, base, 0) : new_views(plan, base);
  }
  // A kernel that works in place checks before it writes, so needs no buffer.
  const bool buffers = plan->buffers && !(in_place & plan->in_place);
  // A list could change while the GIL is released.
  PyObject *targets = buffers ? om_out_of(op, args) : NULL;
  if (targets &&
      !(targets = PyList_CheckExact(targets) ? PyList_AsTuple(targets) : Py_NewRef(targets)))
    return NULL;
  replay replay;
  replay.op = op, replay.plan = plan, replay.args = args, replay.buffers = buffers;
  om_begin(&replay.call, &replay.caller.progress, replay.binding.scalars);
  for (int r = 0; r < plan->result_count; r++) replay.results[r] = NULL;
  int status = run_body(&replay, buffers ? 0 : in_place) ||
               replay.caller.progress.failure.error == OM_INTERRUPTED;
  om_release(&replay.call);
  if (buffers && !status && !om_failed(&replay.call)) deliver(&replay, targets);
  Py_XDECREF(targets);
  PyObject *packed = NULL;
  if (!status && om_failed(&replay.call))
    packed = PyObject_CallMethod(op->self, "fail", "iy", (int)replay.caller.progress.failure.error,
                                 replay.caller.progress.failure.message);
  else if (!status)
    packed = om_pack(op, replay.results, plan->result_count);
  for (int r = 0; r < plan->result_count; r++) Py_XDECREF(replay.results[r]);
  return packed;
}
