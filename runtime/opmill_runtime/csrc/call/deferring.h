// What om.compile needs of C: its hook in the call path, and the short ways through its functions.
#pragma once

#include "python.h"

// What the active trace gives for a call that C cannot read. NULL with no exception if there is
// none.
PyObject *om_offer_to_trace(const om_op *op, PyObject *const *args);

// Adds `admit_traces` and the class `Entry` to the module.
int om_deferring_start(PyObject *module);
