// Reads what fusion/program.py and fusion/tiling.py describe. This only changes its form.
#include "../drivers/plane.h"
#include "call.h"
#include "program.h"

#define LONG_CYCLES 4096

static void *allocate(om_program *program, Py_ssize_t count, size_t size) {
  void **block = calloc(1, 2 * sizeof *block + count * size);
  if (!block) return PyErr_NoMemory();
  *block = program->blocks, program->blocks = block;
  return block + 2;
}

void om_program_free(om_program *program) {
  for (void **block; (block = program->blocks); free(block)) program->blocks = *block;
  free(program);
}

static bool read_integers(PyObject *tuple, int64_t *items, Py_ssize_t room) {
  const Py_ssize_t count = PyTuple_Size(tuple);
  if (count > room) return PyErr_Format(PyExc_ValueError, "too many integers");
  for (Py_ssize_t i = 0; i < count; i++) items[i] = PyLong_AsLongLong(PyTuple_GetItem(tuple, i));
  return !PyErr_Occurred();
}

// Reads each item of a tuple into new memory, which it gives.
typedef bool item_reader(om_program *, PyObject *item, void *to, void *context);
static void *read_each(om_program *program, PyObject *tuple, size_t size, item_reader *read,
                       void *context) {
  const Py_ssize_t count = PyTuple_Size(tuple);
  char *items = count < 0 ? NULL : allocate(program, count, size);
  for (Py_ssize_t i = 0; items && i < count; i++)
    if (!read(program, PyTuple_GetItem(tuple, i), items + i * size, context)) return NULL;
  return items;
}

static bool read_registers(om_program *program, PyObject *tuple, om_registers *to) {
  to->count = PyTuple_Size(tuple);
  return to->count >= 0 && (to->items = allocate(program, to->count, sizeof(int64_t))) &&
         read_integers(tuple, to->items, to->count);
}

static bool read_layout(om_program *program, PyObject *item, void *to, void *context) {
  (void)context;
  om_layout *layout = to;
  if (item == Py_None) return true;
  if (PyType_Check(PyTuple_GetItem(item, 0)))
    return PyArg_ParseTuple(item, "Odd", &layout->type, &layout->low, &layout->high);
  PyObject *sizes, *steps;
  int is_written;
  om_registers shape, strides;
  if (!PyArg_ParseTuple(item, "OOOp", &layout->descr, &sizes, &steps, &is_written) ||
      !read_registers(program, sizes, &shape) || !read_registers(program, steps, &strides))
    return false;
  layout->ndim = (int)shape.count, layout->shape = shape.items, layout->strides = strides.items;
  layout->is_written = is_written, layout->is_row_major = true;
  int64_t stride = PyDataType_ELSIZE(layout->descr);
  for (int d = layout->ndim - 1; d >= 0; stride *= layout->shape[d--])
    layout->is_row_major &= layout->strides[d] == stride;
  return true;
}

// Each axis is its size, and then a stride for each operand.
static bool read_loop(om_program *program, PyObject *axes, int operands, om_loop *loop) {
  *loop = (om_loop){NULL, (int)PyTuple_Size(axes), operands};
  if (!(loop->axis = allocate(program, loop->ndim + 2, sizeof(om_axis)))) return false;
  for (int d = 0; d < loop->ndim; d++)
    if (!read_integers(PyTuple_GetItem(axes, d), (int64_t *)&loop->axis[d], 1 + OM_MAX_STRIDES))
      return false;
  return true;
}

static bool read_place(PyObject *item, om_place *place) {
  return read_integers(item, (int64_t *)place, sizeof *place / sizeof(int64_t));
}

// What a stage's forms have in common.
typedef struct {
  om_geometry geometry;
  const om_group_stage *stage;
  const om_kernel *partial;
} stage_outline;

// A total's stage writes accumulators, densely, in place of its results.
static bool to_accumulators(om_program *program, om_stage_form *form, PyObject *kept,
                            const om_kernel *partial) {
  om_geometry *geometry = &form->geometry;
  const int inputs = geometry->inputs;
  if (!read_loop(program, kept, geometry->operands - inputs, &form->results)) return false;
  for (om_axis *axis = form->results.axis; axis < form->results.axis + form->results.ndim; axis++)
    memmove(axis->stride, axis->stride + inputs, form->results.operands * sizeof(int64_t));
  geometry->loop.operands = geometry->operands = inputs + partial->accumulators;
  for (int k = inputs; k < geometry->operands; k++)
    om_loop_make_dense(&geometry->loop, k, om_itemsize(geometry->formats[k] = partial->types[k]));
  return true;
}

static bool read_form(om_program *program, PyObject *item, void *to, void *context) {
  const stage_outline *outline = context;
  const om_kernel *kernel = outline->stage->kernel;
  om_stage_form *form = to;
  om_geometry *geometry = &form->geometry;
  *geometry = outline->geometry;
  PyObject *kept, *reduced, *places;
  if (!PyArg_ParseTuple(item, "OOO", &kept, &reduced, &places) ||
      !read_loop(program, kept, geometry->operands, &geometry->loop))
    return false;
  for (int k = 0; k < geometry->operands; k++)
    if (!read_place(PyTuple_GetItem(places, k), &form->places[k])) return false;
  if (outline->partial && !to_accumulators(program, form, kept, outline->partial)) return false;
  om_loop_coalesce(&geometry->loop);
  if (kernel->map) {
    const size_t bytes = om_one_run_bytes(geometry, kernel);
    if (bytes && !(geometry->one_run = allocate(program, bytes, 1))) return false;
    if (bytes) om_plan_one_run(geometry->one_run, geometry, kernel);
    return true;
  }
  if (!read_loop(program, reduced, geometry->inputs + 1, &geometry->reduced)) return false;
  om_loop_coalesce(&geometry->reduced);
  om_loop_make_dense(&geometry->loop, geometry->loop.operands++, 1); // each output's index
  return true;
}

static bool read_scalar(om_program *program, PyObject *item, void *to, void *context) {
  (void)program, (void)context;
  om_read_scalar(to, item);
  return !PyErr_Occurred();
}

static bool read_loaded(om_program *program, PyObject *item, void *to, void *context) {
  (void)program, (void)context;
  om_loaded_scalar *loaded = to;
  PyObject *place;
  return PyArg_ParseTuple(item, "iiO", &loaded->scalar, &loaded->format, &place) &&
         read_place(place, &loaded->place);
}

static bool read_total(om_program *program, PyObject *item, om_group *group, om_group_stage *stage,
                       stage_outline *outline) {
  om_total *total = stage->total = allocate(program, 1, sizeof *total);
  PyObject *partial, *block_step, *position_step;
  long long blocks, outputs;
  if (!total ||
      !PyArg_ParseTuple(item, "OLLOO", &partial, &blocks, &outputs, &block_step, &position_step) ||
      !read_integers(block_step, total->block_step, OM_MAX_TILED_AXES) ||
      !read_integers(position_step, total->position_step, OM_MAX_TILED_AXES))
    return false;
  const om_geometry *geometry = &outline->geometry;
  total->blocks = blocks, total->results = geometry->operands - geometry->inputs;
  memcpy(total->formats, geometry->formats + geometry->inputs, total->results * sizeof(om_format));
  om_plan_total(group, total, outline->partial = PyLong_AsVoidPtr(partial), outputs);
  return true;
}

static bool read_stage(om_program *program, PyObject *item, void *to, void *group) {
  om_group_stage *stage = to;
  stage_outline outline = {.stage = stage};
  om_geometry *geometry = &outline.geometry;
  PyObject *kernel, *formats, *scalars, *loaded, *total, *forms;
  int64_t codes[OM_MAX_OPERANDS];
  int element;
  if (!PyArg_ParseTuple(item, "OiiOIIOOOO", &kernel, &element, &geometry->inputs, &formats,
                        &stage->in_place, &geometry->streamed, &scalars, &loaded, &total, &forms) ||
      !read_integers(formats, codes, OM_MAX_OPERANDS))
    return false;
  stage->kernel = PyLong_AsVoidPtr(kernel);
  geometry->element = element, geometry->operands = (int)PyTuple_Size(formats);
  for (int k = 0; k < geometry->operands; k++) {
    geometry->formats[k] = codes[k] < 0 ? OM_ABSENT : codes[k];
    geometry->written |= (unsigned)(k >= geometry->inputs) << k;
  }
  stage->scalar_count = (int)PyTuple_Size(scalars), stage->loaded_count = (int)PyTuple_Size(loaded);
  return (stage->scalars = read_each(program, scalars, sizeof(om_scalar), read_scalar, NULL)) &&
         (stage->loaded = read_each(program, loaded, sizeof *stage->loaded, read_loaded, NULL)) &&
         (total == Py_None || read_total(program, total, group, stage, &outline)) &&
         (stage->forms = read_each(program, forms, sizeof *stage->forms, read_form, &outline));
}

static bool read_group(om_program *program, PyObject *item, om_step *step) {
  om_group *group = step->group = allocate(program, 1, sizeof *group);
  PyObject *pieces, *last_form, *stages;
  long long scratch_bytes, most_tasks;
  double cycles;
  if (!group ||
      !PyArg_ParseTuple(item, "OOLLdO", &pieces, &last_form, &scratch_bytes, &most_tasks, &cycles,
                        &stages) ||
      !read_integers(pieces, group->pieces, OM_MAX_TILED_AXES) ||
      !read_integers(last_form, group->last_form, OM_MAX_TILED_AXES))
    return false;
  group->sources = (int)(step->arguments.count + step->results.count + 1);
  group->ndim = (int)PyTuple_Size(pieces), group->stage_count = (int)PyTuple_Size(stages);
  group->tiles = om_element_count(group->ndim, group->pieces);
  group->tasks = om_task_count(om_least(group->tiles, most_tasks), cycles);
  group->scratch_bytes = group->fresh_at = scratch_bytes;
  step->is_long = cycles >= LONG_CYCLES;
  return (group->stages = read_each(program, stages, sizeof *group->stages, read_stage, group));
}

static bool read_step(om_program *program, PyObject *item, void *to, void *context) {
  (void)context;
  om_step *step = to;
  PyObject *work, *arguments, *results, *freed, *layouts;
  if (!PyArg_ParseTuple(item, "OOOOO", &work, &arguments, &results, &freed, &layouts) ||
      !read_registers(program, arguments, &step->arguments) ||
      !read_registers(program, results, &step->results) ||
      !read_registers(program, freed, &step->freed) ||
      (layouts != Py_None &&
       !(step->layouts = read_each(program, layouts, sizeof(om_layout), read_layout, NULL))))
    return false;
  if (work == Py_None) return true;
  if (PyList_Check(work)) return !!(step->function = PyList_GetItem(work, 0));
  if (step->arguments.count + (PyTuple_Check(work) ? step->results.count : 0) > OM_MAX_SOURCES)
    return PyErr_Format(PyExc_ValueError, "too many operands");
  return PyTuple_Check(work) ? read_group(program, work, step) : !!(step->op = om_op_of(work));
}

static bool read_constant(om_program *program, PyObject *item, void *to, void *context) {
  (void)program, (void)context;
  *(PyObject **)to = item;
  return true;
}

om_program *om_program_read(PyObject *description) {
  om_program *program = calloc(1, sizeof *program);
  if (!program) return (om_program *)PyErr_NoMemory();
  PyObject *inputs, *constants, *steps, *outputs;
  if (PyArg_ParseTuple(description, "OOOnOO", &program->owner, &inputs, &constants,
                       &program->register_count, &steps, &outputs) &&
      (program->inputs = read_each(program, inputs, sizeof(om_layout), read_layout, NULL)) &&
      (program->constants = read_each(program, constants, sizeof constants, read_constant, NULL)) &&
      (program->steps = read_each(program, steps, sizeof(om_step), read_step, NULL)) &&
      read_registers(program, outputs, &program->outputs)) {
    program->input_count = PyTuple_Size(inputs), program->step_count = PyTuple_Size(steps);
    program->copier = (const void *)om_copy_plane;
    return program;
  }
  om_program_free(program);
  return NULL;
}
