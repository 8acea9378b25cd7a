// Between ndarrays or Python numbers and the runtime's tensors.
#pragma once

#include "python.h"

#include "opmill/scalar.h"

typedef union {
  int64_t i;
  double f, parts[2];
} om_number;

int om_arrays_start(void);

// `object` is an ndarray of a dtype that a planner accepted, None, or a number, which goes in
// `storage`.
om_tensor om_tensor_of(PyObject *object, om_number *storage);

// `number` is a Python number or None.
static inline void om_read_scalar(om_scalar *scalar, PyObject *number) {
  scalar->items = NULL;
  scalar->given = number != Py_None;
  scalar->imag = 0;
  int overflow = 0;
  if ((scalar->is_float = PyFloat_CheckExact(number))) {
    scalar->i = om_to_unsigned(scalar->f = PyFloat_AsDouble(number));
  } else if ((scalar->is_float = PyComplex_CheckExact(number))) {
    scalar->i = om_to_unsigned(scalar->f = PyComplex_RealAsDouble(number));
    scalar->imag = PyComplex_ImagAsDouble(number);
  } else {
    scalar->f = scalar->i = scalar->given ? PyLong_AsLongLongAndOverflow(number, &overflow) : 0;
  }
  if (overflow)
    scalar->i = PyLong_AsUnsignedLongLongMask(number), scalar->f = PyLong_AsDouble(number);
}

// An uninitialised array, row-major if `strides` is NULL. Large ones come from the buffer cache.
PyObject *om_new_array(PyArray_Descr *descr, int ndim, const int64_t *shape,
                       const int64_t *strides);

// Cuts the first axis of a new row-major array, which nothing else refers to.
int om_shorten(PyObject *array, int64_t length);

PyObject *om_new_view(PyObject *base, PyArray_Descr *descr, int ndim, const int64_t *shape,
                      const int64_t *strides, int64_t offset);

// Whether the address ranges of two arrays meet.
bool om_may_overlap(PyObject *a, PyObject *b);
bool om_same_elements(PyObject *a, PyObject *b);
