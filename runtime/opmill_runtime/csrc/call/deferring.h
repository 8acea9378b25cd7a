// What om.compile needs of C: its hook in the call path, and the short ways through its functions.
#pragma once

#include "python.h"

// What the active trace gives for a call that C cannot read. NULL with no exception if there is
// none.
PyObject *om_offer_to_trace(const om_op *op, PyObject *const *args);

// The same, if that needs no Python; else NULL. It sets `is_plain` for a call to be made as it is.
PyObject *om_defer_op(PyObject *trace, const om_op *op, PyObject *const *args, bool *is_plain);

// These add their functions, and the class `Entry`, to the module.
int om_traces_start(PyObject *module);
int om_deferring_start(PyObject *module);
