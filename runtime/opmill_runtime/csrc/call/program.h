// A compiled program: calls of ops and fusion groups on a row of registers, with no Python between.
#pragma once

#include "../drivers/group.h"
#include "arrays.h"

// What an array must be, or will be. With no `descr` it is a Python number of that type, or
// with no type either, anything.
typedef struct {
  PyArray_Descr *descr;
  PyTypeObject *type;
  int ndim;
  bool is_written, is_row_major;
  int64_t *shape, *strides;
  double low, high; // of a number that the plans hold for
} om_layout;

// Registers are counted from 0. The constant `i` is `~i`.
typedef struct {
  int64_t count, *items;
} om_registers;

// A step with no op, function or group makes a tuple of its arguments.
typedef struct {
  const om_op *op;
  PyObject *function;
  om_group *group;
  bool is_long;
  om_registers arguments, results, freed;
  om_layout *layouts; // of the results, unless they are views
} om_step;

// It borrows its Python objects from the description that it was read from.
typedef struct {
  void *blocks;       // of memory, each linked to the one before
  const void *copier; // tells the instruction set that its kernels are for
  PyObject *owner, **constants;
  Py_ssize_t input_count, step_count, register_count;
  om_layout *inputs;
  om_step *steps;
  om_registers outputs;
} om_program;

om_program *om_program_read(PyObject *description);
void om_program_free(om_program *program);

// bind_program(*description) gives the function that runs it. fusion/program.py has the form.
PyObject *om_bind_program(PyObject *module, PyObject *description);
