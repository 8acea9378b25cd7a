// Runs a compiled program. Each array is freed after its last use, so the next can have its buffer.
#include "program.h"

#include <math.h>

#include "../drivers/plane.h"
#include "call.h"
#include "gil.h"
#include "run.h"

#define FEW_REGISTERS 64

typedef enum { DONE, RAISED, OTHER_INPUTS, OP_BY_OP } outcome;

static bool has_layout(PyObject *object, const om_layout *layout) {
  PyArrayObject *array = (PyArrayObject *)object;
  if (!PyArray_CheckExact(object) || PyArray_NDIM(array) != layout->ndim ||
      (PyArray_DESCR(array) != layout->descr &&
       !PyArray_EquivTypes(PyArray_DESCR(array), layout->descr)))
    return false;
  bool has_strides = true, is_empty = false;
  for (int d = 0; d < layout->ndim; d++) {
    if (PyArray_DIM(array, d) != layout->shape[d]) return false;
    has_strides &= layout->shape[d] == 1 || PyArray_STRIDE(array, d) == layout->strides[d];
    is_empty |= !layout->shape[d];
  }
  return has_strides || is_empty;
}

static bool is_planned_for(PyObject *input, const om_layout *layout) {
  if (layout->descr) {
    const int flags = NPY_ARRAY_ALIGNED | (layout->is_written ? NPY_ARRAY_WRITEABLE : 0);
    return PyArray_CHKFLAGS((PyArrayObject *)input, flags);
  }
  int overflow = 0;
  const double number = PyFloat_CheckExact(input) ? PyFloat_AsDouble(input)
                                                  : PyLong_AsLongLongAndOverflow(input, &overflow);
  return !overflow && !isless(number, layout->low) && !isgreater(number, layout->high);
}

static outcome check_inputs(const om_program *program, PyObject *const *inputs) {
  bool is_planned = program->copier == (const void *)om_copy_plane;
  for (Py_ssize_t i = 0; i < program->input_count; i++) {
    const om_layout *layout = &program->inputs[i];
    if (!layout->descr && !layout->type) continue;
    if (layout->descr ? !has_layout(inputs[i], layout) : Py_TYPE(inputs[i]) != layout->type)
      return OTHER_INPUTS;
    is_planned &= is_planned_for(inputs[i], layout);
  }
  return is_planned ? DONE : OP_BY_OP;
}

static PyObject *value_at(const om_program *program, PyObject *const *registers, int64_t at) {
  return at < 0 ? program->constants[~at] : registers[at];
}

static PyObject *tuple_of(const om_program *program, PyObject *const *registers,
                          om_registers list) {
  PyObject *tuple = PyTuple_New(list.count);
  for (int64_t i = 0; tuple && i < list.count; i++)
    PyTuple_SetItem(tuple, i, Py_NewRef(value_at(program, registers, list.items[i])));
  return tuple;
}

static PyObject *new_array(const om_layout *layout) {
  return om_new_array(layout->descr, layout->ndim, layout->shape,
                      layout->is_row_major ? NULL : layout->strides);
}

static outcome run_group(const om_program *program, const om_step *step, PyObject **registers) {
  char *data[OM_MAX_SOURCES];
  om_number numbers[OM_MAX_SOURCES];
  int64_t k = 0;
  for (; k < step->arguments.count; k++) {
    PyObject *input = value_at(program, registers, step->arguments.items[k]);
    data[k] = PyArray_CheckExact(input) ? PyArray_BYTES((PyArrayObject *)input)
                                        : om_tensor_of(input, &numbers[k]).data;
  }
  for (int64_t r = 0; r < step->results.count; r++) {
    PyObject *result = registers[step->results.items[r]] = new_array(&step->layouts[r]);
    if (!result) return RAISED;
    data[k++] = PyArray_BYTES((PyArrayObject *)result);
  }
  om_caller caller;
  om_call call;
  om_begin(&call, &caller.progress, NULL);
  if (step->is_long) om_release_gil(&caller);
  om_run_group(&call, step->group, data);
  if (step->is_long) om_take_gil(&caller);
  om_release(&call);
  const int error = caller.progress.failure.error;
  if (error == OM_MemoryError) PyErr_NoMemory();
  return !error ? DONE : error == OM_INTERRUPTED || error == OM_MemoryError ? RAISED : OP_BY_OP;
}

// A body in Python lays its results out as it likes, and later steps rely on their strides.
static PyObject *laid_out(PyObject *result, const om_layout *layout) {
  if (!layout || (has_layout(result, layout) && is_planned_for(result, layout)))
    return Py_NewRef(result);
  PyObject *copy = new_array(layout);
  if (copy && PyArray_CopyObject((PyArrayObject *)copy, result)) Py_CLEAR(copy);
  return copy;
}

static void blame(const om_program *program, const om_step *step) {
  PyObject *type, *error, *traceback;
  PyErr_Fetch(&type, &error, &traceback);
  PyErr_NormalizeException(&type, &error, &traceback);
  Py_XDECREF(PyObject_CallMethod(program->owner, "blame", "nO", step - program->steps, error));
  PyErr_Restore(type, error, traceback);
}

static outcome run_op(const om_program *program, const om_step *step, PyObject **registers) {
  PyObject *args[OM_MAX_SOURCES];
  for (int64_t a = 0; a < step->arguments.count; a++)
    args[a] = value_at(program, registers, step->arguments.items[a]);
  PyObject *given = om_call_op(step->op, args);
  if (!given) return blame(program, step), RAISED;
  bool is_whole = step->op->tuple_type == Py_None || PyTuple_Size(given) == step->results.count;
  if (!is_whole) PyErr_SetString(PyExc_ValueError, "an op gave another number of results");
  for (int64_t r = 0; is_whole && r < step->results.count; r++) {
    PyObject *result = step->op->tuple_type == Py_None ? given : PyTuple_GetItem(given, r);
    registers[step->results.items[r]] = laid_out(result, step->layouts ? &step->layouts[r] : NULL);
    is_whole = registers[step->results.items[r]];
  }
  Py_DECREF(given);
  return is_whole ? DONE : RAISED;
}

static outcome run_python(const om_program *program, const om_step *step, PyObject **registers) {
  PyObject *result = tuple_of(program, registers, step->arguments);
  if (result && step->function) {
    PyObject *args = result;
    result = PyObject_CallObject(step->function, args);
    Py_DECREF(args);
  }
  return (registers[*step->results.items] = result) ? DONE : RAISED;
}

static outcome run_steps(const om_program *program, PyObject **registers) {
  for (const om_step *step = program->steps; step < program->steps + program->step_count; step++) {
    const outcome result = step->group ? run_group(program, step, registers)
                           : step->op  ? run_op(program, step, registers)
                                       : run_python(program, step, registers);
    if (result != DONE) return result;
    for (int64_t i = 0; i < step->freed.count; i++) Py_CLEAR(registers[step->freed.items[i]]);
  }
  return DONE;
}

static outcome compute(const om_program *program, PyObject *const *inputs, PyObject **outputs) {
  const Py_ssize_t given = program->input_count, count = program->register_count;
  PyObject *few[FEW_REGISTERS];
  PyObject **registers = count <= FEW_REGISTERS ? few : malloc(count * sizeof *registers);
  if (!registers) return PyErr_NoMemory(), RAISED;
  for (Py_ssize_t i = 0; i < count; i++) registers[i] = i < given ? inputs[i] : NULL;
  const om_env env = om_enter_default_env();
  const outcome result = run_steps(program, registers);
  om_restore_env(env);
  if (result == DONE) *outputs = tuple_of(program, registers, program->outputs);
  for (Py_ssize_t i = given; i < count; i++) Py_XDECREF(registers[i]);
  if (registers != few) free(registers);
  return result;
}

static PyObject *run(PyObject *self, PyObject *const *inputs, Py_ssize_t count) {
  const om_program *program = PyCapsule_GetPointer(PyTuple_GetItem(self, 0), NULL);
  PyObject *outputs = NULL;
  outcome result = count == program->input_count ? check_inputs(program, inputs) : OTHER_INPUTS;
  if (result == DONE) result = compute(program, inputs, &outputs);
  if (result == OTHER_INPUTS) Py_RETURN_NONE;
  if (result != OP_BY_OP) return outputs;
  return PyObject_CallMethod(program->owner, "recover", "(N)", om_tuple(inputs, count));
}

static void destroy(PyObject *capsule) { om_program_free(PyCapsule_GetPointer(capsule, NULL)); }

// The description is held in a tuple, where the garbage collector can follow it.
PyObject *om_bind_program(PyObject *module, PyObject *description) {
  (void)module;
  static PyMethodDef method = {"run", (PyCFunction)(void (*)(void))run, METH_FASTCALL, NULL};
  om_program *program = om_program_read(description);
  if (!program) return NULL;
  PyObject *capsule = PyCapsule_New(program, NULL, destroy);
  if (!capsule) return om_program_free(program), NULL;
  PyObject *self = Py_BuildValue("NO", capsule, description);
  PyObject *function = self ? PyCFunction_New(&method, self) : NULL;
  Py_XDECREF(self);
  return function;
}
