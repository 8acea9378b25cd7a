// Carries out a plan: allocates the results and runs the body. No rule is applied here.
#include <stdatomic.h>
#include <unistd.h>

#include "../drivers/plane.h"
#include "../threads/pool.h"
#include "arrays.h"
#include "plan.h"

typedef struct {
  om_progress progress;
  PyThreadState *thread; // while the GIL is released
  const om_op *op;
  const om_plan *plan;
  PyObject *const *args;
  bool buffers;
  PyObject *results[OM_MAX_OPERANDS];
  om_call call;
  om_scalar scalars[OM_MAX_SCALARS];
  om_number numbers[OM_MAX_OPERANDS];
} replay;

// Before 3.14, Python ends a daemon thread that asks for the GIL during its exit. Workers are still
// reading this thread's stack, so it stops them and waits for the process to end.
static void hang(void *progress) {
  ((om_progress *)progress)->failure.error = OM_INTERRUPTED;
  for (;;) pause();
}

static bool is_interrupted(om_progress *progress) {
  replay *self = (replay *)progress;
  pthread_cleanup_push(hang, progress);
  PyEval_RestoreThread(self->thread);
  pthread_cleanup_pop(false);
  bool raised = PyErr_CheckSignals();
  self->thread = PyEval_SaveThread();
  return raised;
}

static void release_gil(replay *replay) {
  replay->progress.is_interrupted = is_interrupted;
  replay->progress.thread = pthread_self();
  replay->progress.next_look = 0;
  replay->thread = PyEval_SaveThread();
}

static void take_gil(replay *replay) {
  om_publish_stores();
  PyEval_RestoreThread(replay->thread);
  replay->progress.is_interrupted = NULL; // later work on this call must not take it again
}

// The body must touch no Python object.
#define WITHOUT_GIL(replay, body)                                                                  \
  do {                                                                                             \
    if ((replay)->plan->is_long) release_gil(replay);                                              \
    body;                                                                                          \
    if ((replay)->plan->is_long) take_gil(replay);                                                 \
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
  int64_t count = replay->scalars[slot].i, bound = replay->plan->scalars[slot].i;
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

static void bind_scalars(replay *replay) {
  const om_op *op = replay->op;
  int s = 0;
  for (int a = 0; a < op->arguments; a++) {
    if (op->kinds[a] == OM_PASSED) om_read_scalar(&replay->scalars[s++], replay->args[a]);
    if (op->kinds[a] == OM_KEYED) replay->scalars[s] = replay->plan->scalars[s], s++;
  }
  for (; s < replay->plan->scalar_count; s++) replay->scalars[s] = replay->plan->scalars[s];
}

// A number meets a half-precision array in a comparison as that array's dtype would hold it.
static void round_number(om_number *number, om_format format, om_dtype dtype) {
  uint16_t half;
  om_plane wide = {(char *)number, format, 8, 0}, narrow = {(char *)&half, dtype, 2, 0};
  om_copy_plane(&narrow, &wide, 1, 1);
  om_copy_plane(&wide, &narrow, 1, 1);
}

static void drive(om_call *call, om_action action, const om_run *run) {
  if (action == OM_POINTWISE) om_run_pointwise(call, run);
  if (action == OM_REDUCE) om_run_reduce(call, run);
  if (action == OM_BATCH) om_run_batch(call, run);
}

static int run_driver(replay *replay, unsigned in_place) {
  const om_op *op = replay->op;
  const om_plan *plan = replay->plan;
  om_dtype element = plan->geometry.element;
  if (allocate(replay, -1)) return -1;
  om_run run;
  run.geometry = &plan->geometry, run.kernel = plan->kernel, run.in_place = in_place;
  int k = 0;
  for (int a = 0; a < op->arguments; a++) {
    if (!om_is_tensor(op->kinds[a])) continue;
    PyObject *object = replay->args[a];
    if (PyArray_CheckExact(object)) {
      run.data[k++] = PyArray_BYTES((PyArrayObject *)object);
      continue;
    }
    om_tensor number = om_tensor_of(object, &replay->numbers[k]);
    if (op->kinds[a] == OM_COMPARED && number.format == OM_FLOAT64 &&
        (element == OM_FLOAT16 || element == OM_BFLOAT16) &&
        plan->results[0].tensor.format == OM_BOOL)
      round_number(&replay->numbers[k], number.format, element);
    run.data[k++] = number.data;
  }
  for (int r = 0; r < plan->result_count; r++)
    run.data[k++] = PyArray_BYTES((PyArrayObject *)replay->results[r]);
  WITHOUT_GIL(replay, drive(&replay->call, plan->action, &run));
  return plan->counted_scalar < 0 || om_failed(&replay->call) ? 0 : trim(replay);
}

// `held` keeps a list's arrays alive while the GIL is released, whatever happens to the list.
static int describe_inputs(replay *replay, om_tensor *singles, om_tensors *operands,
                           PyObject **held) {
  for (int a = 0, k = 0; a < replay->op->arguments; a++) {
    PyObject *object = replay->args[a];
    if (!om_is_tensor(replay->op->kinds[a])) continue;
    if (replay->op->kinds[a] == OM_LIST && object != Py_None) {
      if (!(held[k] = PySequence_Tuple(object))) return -1;
      Py_ssize_t count = PyTuple_Size(held[k]);
      om_tensor *items = om_scratch(&replay->call, count, sizeof *items);
      for (Py_ssize_t i = 0; items && i < count; i++)
        items[i] = om_tensor_of(PyTuple_GetItem(held[k], i), NULL);
      operands[k] = (om_tensors){items, count};
    } else {
      singles[k] = om_tensor_of(object, &replay->numbers[k]);
      operands[k] = object == Py_None ? (om_tensors){NULL, 0} : (om_tensors){&singles[k], 1};
    }
    k++;
  }
  return 0;
}

static int run_described(replay *replay, PyObject **held) {
  const om_plan *plan = replay->plan;
  om_call *call = &replay->call;
  om_tensor singles[OM_MAX_OPERANDS];
  om_tensors operands[OM_MAX_OPERANDS];
  om_block block;
  block.tensors = operands;
  if (describe_inputs(replay, singles, operands, held)) return -1;
  int64_t count = -1;
  if (plan->kernel->count && !om_failed(call)) {
    WITHOUT_GIL(replay, plan->kernel->count(call, &block));
    count = counted_size(replay);
  }
  if (om_failed(call)) return 0;
  if (allocate(replay, count)) return -1;
  for (int r = 0, k = plan->geometry.inputs; r < plan->result_count; r++, k++) {
    singles[k] = om_tensor_of(replay->results[r], NULL);
    operands[k] = (om_tensors){&singles[k], 1};
  }
  WITHOUT_GIL(replay, om_run_whole(call, plan->kernel, &block));
  return plan->counted_scalar < 0 || count >= 0 || om_failed(call) ? 0 : trim(replay);
}

static int run_whole(replay *replay) {
  PyObject *held[OM_MAX_OPERANDS] = {0};
  int status = run_described(replay, held);
  for (int k = 0; k < replay->plan->geometry.inputs; k++) Py_XDECREF(held[k]);
  return status;
}

static int fill(replay *replay) {
  if (allocate(replay, -1)) return -1;
  for (int r = 0; r < replay->plan->result_count; r++) {
    om_tensor value = om_tensor_of(PyTuple_GetItem(replay->plan->detail, r), replay->numbers);
    om_tensor result = om_tensor_of(replay->results[r], NULL);
    if (value.data) WITHOUT_GIL(replay, om_copy(&replay->call, &result, &value));
  }
  return 0;
}

static PyObject *first_tensor(const om_op *op, PyObject *const *args) {
  int a = 0;
  while (!om_is_tensor(op->kinds[a])) a++;
  return args[a];
}

static int copy_reshaped(replay *replay) {
  if (allocate(replay, -1)) return -1;
  om_tensor from = om_tensor_of(first_tensor(replay->op, replay->args), NULL);
  om_tensor to = om_tensor_of(replay->results[0], NULL);
  int64_t strides[OM_MAX_DIMS];
  to = om_row_major(to.data, to.format, &from, strides);
  WITHOUT_GIL(replay, om_copy(&replay->call, &to, &from));
  return 0;
}

static int run_body(replay *replay, unsigned in_place) {
  switch (replay->plan->action) {
  case OM_NOTHING:
    return allocate(replay, -1);
  case OM_FILL:
    return fill(replay);
  case OM_RESHAPED_COPY:
    return copy_reshaped(replay);
  case OM_WHOLE:
    return bind_scalars(replay), run_whole(replay);
  default:
    return bind_scalars(replay), run_driver(replay, in_place);
  }
}

// Once begun, this is not interrupted, so `out` is never left half written.
static void deliver(replay *replay, PyObject *targets) {
  for (int r = 0; r < replay->plan->result_count; r++) {
    PyObject *result = replay->results[r];
    replay->results[r] = PyTuple_CheckExact(targets) ? PyTuple_GetItem(targets, r) : targets;
    om_tensor to = om_tensor_of(Py_NewRef(replay->results[r]), NULL);
    om_tensor from = om_tensor_of(result, NULL);
    WITHOUT_GIL(replay,
                (replay->progress.is_interrupted = NULL, om_copy(&replay->call, &to, &from)));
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
  return om_new_view(base, view->ndim, view->shape, plan->strides, plan->offsets[r]);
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
  if (plan->action == OM_COMPOSITE) return om_compose(op, plan, args);
  if (plan->action == OM_VIEW) {
    PyObject *base = first_tensor(op, args);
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
  replay.call = (om_call){&om_services, replay.scalars, &replay.progress.failure, NULL, NULL};
  atomic_init(&replay.progress.failure.error, OM_NO_ERROR);
  replay.progress.is_interrupted = NULL, replay.progress.watches = false;
  for (int r = 0; r < plan->result_count; r++) replay.results[r] = NULL;
  int status =
      run_body(&replay, buffers ? 0 : in_place) || replay.progress.failure.error == OM_INTERRUPTED;
  om_release(&replay.call);
  if (buffers && !status && !om_failed(&replay.call)) deliver(&replay, targets);
  Py_XDECREF(targets);
  PyObject *packed = NULL;
  if (!status && om_failed(&replay.call))
    packed = PyObject_CallMethod(op->self, "fail", "iy", (int)replay.progress.failure.error,
                                 replay.progress.failure.message);
  else if (!status)
    packed = om_pack(op, replay.results, plan->result_count);
  for (int r = 0; r < plan->result_count; r++) Py_XDECREF(replay.results[r]);
  return packed;
}
