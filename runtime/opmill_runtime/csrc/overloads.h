// The fast path of an op with overloads.
#pragma once

#include "python.h"

// bind_overloads(choose) gives a function of (args, kwargs) that calls what `choose` picks for
// them.
PyObject *om_bind_overloads(PyObject *module, PyObject *choose);
