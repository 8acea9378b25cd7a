// Lays out a plan's results, and orders and joins the axes that its driver will loop over.
#include "arrays.h"
#include "plan.h"

#define FEW_ITEMS 8
#define FEW_REDUCED 3
#define LONG_ELEMENTS 8192

typedef struct {
  om_draft *draft;
  om_plan *plan;
  om_tensor tensors[OM_MAX_OPERANDS];
  bool has_out;
} layout;

// Dense strides with the axes in `order`, innermost first and counted from the back.
static int lay_out(om_draft *draft, om_tensor *tensor, const int *order) {
  int64_t *strides = om_plan_allocate(draft, tensor->ndim * sizeof *strides);
  if (!(tensor->strides = strides)) return -1;
  int64_t stride = om_itemsize(tensor->format);
  for (int i = 0; i < tensor->ndim; i++) {
    int d = tensor->ndim - 1 - (order ? order[i] : i);
    strides[d] = stride;
    stride *= om_most(1, tensor->shape[d]);
  }
  return 0;
}

static bool is_identity(const int *order, int ndim) {
  for (int i = 0; order && i < ndim; i++)
    if (order[i] != i) return false;
  return true;
}

static int lay_out_results(layout *layout, const int *order) {
  om_plan *plan = layout->plan;
  for (int r = 0; r < plan->result_count && !layout->has_out; r++) {
    if (lay_out(layout->draft, &plan->results[r].tensor, order)) return -1;
    layout->tensors[plan->inputs + r] = plan->results[r].tensor;
    if (is_identity(order, plan->results[r].tensor.ndim))
      plan->results[r].tensor.strides = NULL; // which NumPy allocates sooner
  }
  return 0;
}

static int keep_loop(om_draft *draft, om_loop *kept, om_loop loop) {
  om_loop_coalesce(&loop);
  *kept = loop;
  if (!(kept->axis = om_plan_allocate(draft, loop.ndim * sizeof(om_axis)))) return -1;
  memcpy(kept->axis, loop.axis, loop.ndim * sizeof(om_axis));
  return 0;
}

static void fill_axis(om_axis *axis, int64_t size, const layout *layout, int operands, int back) {
  *axis = (om_axis){.size = size};
  for (int k = 0; k < operands; k++)
    axis->stride[k] = om_broadcast_stride(&layout->tensors[k], back);
}

// A new result follows the memory order of the inputs, so that the loop runs straight through all.
// Where they differ, the first decides, or the one that the detail names.
static int pointwise(layout *layout) {
  om_geometry *geometry = layout->plan->geometry;
  const om_tensor *result = &layout->plan->results[0].tensor;
  om_axis axes[OM_MAX_DIMS];
  int order[OM_MAX_DIMS];
  om_loop loop = {axes, result->ndim, layout->has_out ? geometry->operands : geometry->inputs};
  const long model = layout->draft->detail == Py_None ? 0 : PyLong_AsLong(layout->draft->detail);
  for (int back = 0; back < loop.ndim; back++) {
    fill_axis(&axes[back], result->shape[loop.ndim - 1 - back], layout, loop.operands, back);
    int64_t *const stride = axes[back].stride, first = stride[0];
    stride[0] = stride[model], stride[model] = first;
    order[back] = back;
  }
  om_loop_sort(&loop, order);
  if (lay_out_results(layout, order)) return -1;
  loop.operands = geometry->operands;
  for (int d = 0; d < loop.ndim; d++)
    fill_axis(&axes[d], axes[d].size, layout, loop.operands, order[d]);
  if (keep_loop(layout->draft, &geometry->loop, loop)) return -1;
  const size_t bytes = om_one_run_bytes(geometry, layout->plan->kernel);
  if (!bytes) return 0;
  if (!(geometry->one_run = om_plan_allocate(layout->draft, bytes))) return -1;
  om_plan_one_run(geometry->one_run, geometry, layout->plan->kernel);
  return 0;
}

// Results that are not in their inputs' order would cut the loop into short runs. So where that
// joins axes, and they are much the smaller, they are computed in that order and then copied.
static int keep_outputs(om_draft *draft, om_loop kept) {
  om_geometry *geometry = draft->plan->geometry;
  if (keep_loop(draft, &geometry->loop, kept)) return -1;
  om_loop dense = geometry->loop;
  if (dense.axis[1].size == 1 || om_loop_size(&geometry->reduced) < FEW_REDUCED) return 0;
  dense.axis = memcpy(kept.axis, dense.axis, dense.ndim * sizeof *dense.axis);
  for (int k = geometry->inputs; k < geometry->operands; k++)
    om_loop_make_dense(&dense, k, om_itemsize(geometry->formats[k]));
  om_loop_coalesce(&dense);
  if (dense.axis->size == geometry->loop.axis->size) return 0;
  geometry->delivery = geometry->loop;
  return keep_loop(draft, &geometry->loop, dense);
}

// The detail is the inputs' broadcast shape, and a bit for each reduced axis.
static int reduce(layout *layout) {
  om_plan *plan = layout->plan;
  om_geometry *geometry = plan->geometry;
  PyObject *sizes;
  unsigned long long mask;
  if (!PyArg_ParseTuple(layout->draft->detail, "OK", &sizes, &mask) ||
      lay_out_results(layout, NULL))
    return -1;
  const int64_t *shape = om_plan_integers(layout->draft, sizes);
  if (!shape) return -1;
  int ndim = (int)PyTuple_Size(sizes), inputs = geometry->inputs;
  bool keepdim = plan->results[0].tensor.ndim == ndim;
  om_axis kept_axes[OM_MAX_DIMS], reduced_axes[OM_MAX_DIMS];
  om_loop kept = {kept_axes, 0, geometry->operands}, reduced = {reduced_axes, 0, inputs};
  int64_t position = plan->kernel->positional;
  for (int back = 0; back < ndim; back++) {
    int d = ndim - 1 - back;
    bool is_reduced = mask >> d & 1;
    om_axis *axis = is_reduced ? &reduced_axes[reduced.ndim++] : &kept_axes[kept.ndim++];
    fill_axis(axis, shape[d], layout, inputs, back);
    if (is_reduced) axis->stride[inputs] = position, position *= shape[d];
    for (int k = inputs; k < geometry->operands && !is_reduced; k++)
      axis->stride[k] = om_broadcast_stride(&layout->tensors[k], keepdim ? back : kept.ndim - 1);
  }
  om_loop_sort(&kept, NULL);
  om_loop_sort(&reduced, NULL);
  reduced.operands++;
  if (keep_loop(layout->draft, &geometry->reduced, reduced) || keep_outputs(layout->draft, kept))
    return -1;
  om_loop_make_dense(&geometry->loop, geometry->loop.operands++, 1); // each output's index
  const size_t bytes = om_one_fold_bytes(geometry, plan->kernel);
  if (!bytes) return 0;
  if (!(geometry->one_fold = om_plan_allocate(layout->draft, bytes))) return -1;
  om_plan_one_fold(geometry->one_fold, geometry, plan->kernel);
  return 0;
}

// `groups` lists, for each axis of the pattern, the tensor's axes that it stands for. The tensor is
// left with its other axes: its batch.
static int split_core(om_draft *draft, om_core *core, om_tensor *tensor, PyObject *groups) {
  int64_t *storage = om_plan_allocate(draft, 4 * tensor->ndim * sizeof *storage);
  if (!storage) return -1;
  *core = (om_core){.shape = storage, .strides = storage + tensor->ndim, .size = 1};
  int count = (int)PyTuple_Size(groups), starts[OM_MAX_CORE_AXES + 1] = {0};
  uint64_t taken = 0;
  for (int g = 0; g < count; starts[++g] = core->ndim) {
    PyObject *group = PyTuple_GetItem(groups, g);
    for (Py_ssize_t i = 0; i < PyTuple_Size(group); i++) {
      int d = (int)PyLong_AsLong(PyTuple_GetItem(group, i));
      taken |= 1ull << d;
      if (tensor->shape[d] == 1) continue;
      core->shape[core->ndim] = tensor->shape[d];
      core->strides[core->ndim++] = tensor->strides[d];
    }
  }
  int64_t itemsize = om_itemsize(tensor->format);
  core->contiguous =
      om_is_row_major(&(om_tensor){NULL, tensor->format, core->ndim, core->shape, core->strides});
  core->collapsible = true;
  for (int g = count - 1; g >= 0; g--) {
    int last = starts[g + 1] - 1;
    core->dense_strides[g] = core->size;
    core->sizes[g] = 1;
    core->own_strides[g] = last < starts[g] ? core->size : core->strides[last] / itemsize;
    for (int d = last; d >= starts[g]; core->size *= core->shape[d--]) {
      int64_t stride = core->strides[d];
      core->sizes[g] *= core->shape[d];
      core->collapsible &=
          d == last ? stride % itemsize == 0 : stride == core->strides[d + 1] * core->shape[d + 1];
    }
  }
  int64_t *shape = storage + 2 * tensor->ndim, *strides = storage + 3 * tensor->ndim;
  int ndim = 0;
  for (int d = 0; d < tensor->ndim; d++)
    if (!(taken >> d & 1)) shape[ndim] = tensor->shape[d], strides[ndim++] = tensor->strides[d];
  *tensor = (om_tensor){NULL, tensor->format, ndim, shape, strides};
  return 0;
}

// The detail is the batch's shape, each operand's groups, and the size of the split axis.
static int batch(layout *layout) {
  om_plan *plan = layout->plan;
  om_geometry *geometry = plan->geometry;
  PyObject *sizes, *groups;
  long long split;
  if (!PyArg_ParseTuple(layout->draft->detail, "OOL", &sizes, &groups, &split) ||
      lay_out_results(layout, NULL))
    return -1;
  geometry->split = split;
  const int64_t *shape = om_plan_integers(layout->draft, sizes);
  if (!shape ||
      !(geometry->cores = om_plan_allocate(layout->draft, geometry->operands * sizeof(om_core))))
    return -1;
  for (int k = 0; k < geometry->operands; k++) {
    if (geometry->formats[k] == OM_ABSENT) continue;
    if (split_core(layout->draft, &geometry->cores[k], &layout->tensors[k],
                   PyTuple_GetItem(groups, k)))
      return -1;
    plan->is_long |= geometry->cores[k].size >= LONG_ELEMENTS / 16;
  }
  om_axis axes[OM_MAX_DIMS];
  om_loop loop = {axes, (int)PyTuple_Size(sizes), geometry->operands};
  for (int back = 0; back < loop.ndim; back++)
    fill_axis(&axes[back], shape[loop.ndim - 1 - back], layout, loop.operands, back);
  om_loop_sort(&loop, NULL);
  om_loop_coalesce(&loop);
  for (int d = 1; d < loop.ndim; d++) // items are staged along the first axis, so it must be long
    if (axes[0].size < FEW_ITEMS && axes[d].size > 4 * axes[0].size) {
      const om_axis first = axes[0];
      axes[0] = axes[d], axes[d] = first;
    }
  return keep_loop(layout->draft, &geometry->loop, loop);
}

// The detail, if there is one, is the input whose order in memory the first result takes.
static int whole(layout *layout) {
  om_plan *plan = layout->plan;
  om_tensor *result = &plan->results[0].tensor;
  if (layout->draft->detail == Py_None || layout->has_out) return 0;
  const om_tensor *model = &layout->tensors[PyLong_AsLong(layout->draft->detail)];
  if (model->ndim != result->ndim) return 0;
  om_axis axes[OM_MAX_DIMS];
  int order[OM_MAX_DIMS];
  om_loop loop = {axes, model->ndim, 1};
  for (int back = 0; back < loop.ndim; back++)
    axes[back].stride[0] = om_broadcast_stride(model, back), order[back] = back;
  om_loop_sort(&loop, order);
  return is_identity(order, loop.ndim) ? 0 : lay_out(layout->draft, result, order);
}

static int view(om_draft *draft) {
  om_plan *plan = draft->plan;
  PyObject *strides, *offsets;
  if (!PyArg_ParseTuple(draft->detail, "OO", &strides, &offsets)) return -1;
  plan->strides = om_plan_integers(draft, strides);
  return plan->strides && (plan->offsets = om_plan_integers(draft, offsets)) ? 0 : -1;
}

static bool is_long(const om_tensor *tensor) {
  return om_element_count(tensor->ndim, tensor->shape) >= LONG_ELEMENTS;
}

// Converting an integer to another of its size changes no bit, so it is read as that one.
static void relabel(om_format *format, om_dtype type) {
  if (om_is_integer(*format) && om_is_integer(type) && om_itemsize(*format) == om_itemsize(type))
    *format = (*format & ~OM_DTYPE_MASK) | type;
}

int om_plan_geometry(om_draft *draft, const om_op *op, PyObject *const *args) {
  om_plan *plan = draft->plan;
  if (plan->action == OM_VIEW) return view(draft);
  if (om_runs_python(plan) || plan->action == OM_NOTHING) return 0;
  om_geometry unused = {0}, *geometry = &unused;
  if (om_has_driver(plan) && !(geometry = plan->geometry = om_plan_allocate(draft, sizeof unused)))
    return -1;
  geometry->element = draft->element;
  PyObject *out = plan->needs_temporary || plan->buffers ? NULL : om_out_of(op, args);
  layout layout = {.draft = draft, .plan = plan, .has_out = out};
  om_number number;
  int k = 0;
  for (int a = 0; a < op->arguments; a++) {
    if (!om_is_tensor(op->kinds[a])) continue;
    geometry->written |= (op->kinds[a] == OM_MUTATED) << k;
    layout.tensors[k++] = om_tensor_of(op->kinds[a] == OM_LIST ? Py_None : args[a], &number);
  }
  plan->inputs = geometry->inputs = k;
  for (int r = 0; r < plan->result_count; r++) {
    plan->is_long |= is_long(&plan->results[r].tensor);
    if (!plan->kernel) continue;
    geometry->written |= 1u << k;
    layout.tensors[k++] = out ? om_tensor_of(om_out_item(out, r), NULL) : plan->results[r].tensor;
  }
  geometry->operands = k;
  for (k = 0; k < geometry->operands; k++) {
    if (om_has_driver(plan)) relabel(&layout.tensors[k].format, plan->kernel->types[k]);
    geometry->formats[k] = layout.tensors[k].format;
    plan->is_long |= is_long(&layout.tensors[k]);
  }
  if (plan->action == OM_POINTWISE) return pointwise(&layout);
  if (plan->action == OM_REDUCE) return reduce(&layout);
  if (plan->action == OM_WHOLE) return whole(&layout);
  return plan->action == OM_BATCH ? batch(&layout) : 0;
}
