// What users call: an op's Python wrapper, with a way around its frame, which is a third of a small
// call. Whatever the short way does not take goes to the wrapper, so errors are Python's own.
#pragma once

#include "python.h"

typedef struct om_function om_function;

// Python's vectorcall protocol: the values of `keywords`, a tuple or NULL, follow the positional.
typedef PyObject *om_vectorcall(om_function *, PyObject *const *args, size_t flagged_count,
                                PyObject *keywords);

struct om_function {
  PyObject base;
  om_vectorcall *call;
  PyObject *attributes, *weak_references;
  PyObject *wrapper;
  _Alignas(void *) char state[]; // of `call`
};

static inline Py_ssize_t om_positional(size_t flagged_count) { return flagged_count << 1 >> 1; }

int om_function_start(void);

// With zeroed state. Like an op, it lives as long as the process.
om_function *om_function_new(PyObject *wrapper, om_vectorcall *call, size_t state_bytes);
bool om_is_function(PyObject *object);

// The arguments as a tuple and a dict, in a tuple.
PyObject *om_spell_out(PyObject *const *args, size_t flagged_count, PyObject *keywords);
om_vectorcall om_call_wrapper;

PyObject *om_bind_signature(PyObject *module, PyObject *args);
PyObject *om_bind_overloads(PyObject *module, PyObject *args);
