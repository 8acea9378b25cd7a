// Python's and NumPy's C APIs, for the files of the call path. Kernels and drivers see neither.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL om_numpy_api
#ifndef OM_IMPORTS_NUMPY
#define NO_IMPORT_ARRAY
#endif
#include <numpy/arrayobject.h>

#include "enums.h"
#include "opmill/abi.h"

_Static_assert(sizeof(npy_intp) == sizeof(int64_t), "opmill needs a 64-bit platform");
_Static_assert(NPY_MAXDIMS == OM_MAX_DIMS, "loops are sized for NumPy's largest rank");

static inline bool om_is_tensor(char kind) {
  return kind != OM_KEYED && kind != OM_PASSED && kind != OM_OUT;
}

// The C side of op.py's Op.
typedef struct {
  PyObject *self;
  PyObject *tuple_type; // of several results, or None for one
  PyObject *body;       // of a composite
  int arguments;
  bool has_out, mutates;
  bool writes; // it mutates, or is a composite of an op that does
  char kinds[OM_MAX_ARGUMENTS];
  int tensor_count, passed_count;
  uint8_t tensors[OM_MAX_ARGUMENTS]; // the positions of the tensor parameters
  struct {
    uint8_t argument, scalar;
  } passed[OM_MAX_ARGUMENTS]; // the numbers that no plan holds, and where the kernel finds each
} om_op;

static inline PyObject *om_tuple(PyObject *const *items, Py_ssize_t count) {
  PyObject *tuple = PyTuple_New(count);
  for (Py_ssize_t i = 0; tuple && i < count; i++) PyTuple_SetItem(tuple, i, Py_NewRef(items[i]));
  return tuple;
}
