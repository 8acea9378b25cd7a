// Puts a call's arguments in the order of its op's parameters, as the op's wrapper does.
#include "call.h"
#include "function.h"

typedef struct {
  const om_op *op;
  int positional; // how many parameters can be given so. If `gathers`, the next takes the rest.
  int gathers;
  int flag; // a parameter that leaves the call to the wrapper unless it is False, or -1
  PyObject *names[OM_MAX_ARGUMENTS], *defaults[OM_MAX_ARGUMENTS]; // NULL where there is none
} signature;

// False for a call that is wrong, or that has a keyword which is not the interned name.
static inline bool arrange(const signature *signature, PyObject *const *args, Py_ssize_t count,
                           PyObject *keywords, PyObject **values) {
  const int parameters = signature->op->arguments;
  if (count > signature->positional && !signature->gathers) return false;
  const int given = count < signature->positional ? (int)count : signature->positional;
  for (int a = 0; a < parameters; a++) values[a] = a < given ? args[a] : signature->defaults[a];
  for (Py_ssize_t k = 0; keywords && k < Py_SIZE(keywords); k++) {
    PyObject *name = PyTuple_GetItem(keywords, k);
    int a = given;
    while (a < parameters && signature->names[a] != name) a++;
    if (a == parameters) return false;
    values[a] = args[count + k];
  }
  for (int a = given; a < parameters; a++)
    if (!values[a]) return false;
  return signature->flag < 0 || values[signature->flag] == Py_False;
}

static PyObject *call(om_function *self, PyObject *const *args, size_t flagged_count,
                      PyObject *keywords) {
  const signature *signature = (const void *)self->state;
  const Py_ssize_t count = om_positional(flagged_count), rest = count - signature->positional;
  PyObject *values[OM_MAX_ARGUMENTS];
  if (!arrange(signature, args, count, keywords, values))
    return om_call_wrapper(self, args, flagged_count, keywords);
  if (rest <= 0) return om_call_op(signature->op, values);
  PyObject *first = args[signature->positional];
  const bool is_list = rest == 1 && (PyTuple_Check(first) || PyList_Check(first));
  PyObject *gathered = is_list ? Py_NewRef(first) : om_tuple(args + signature->positional, rest);
  if (!(values[signature->positional] = gathered)) return NULL;
  PyObject *result = om_call_op(signature->op, values);
  Py_DECREF(gathered);
  return result;
}

// bind_signature(wrapper, call, names, defaults, positional, gathers, flag). The defaults are by
// name, and the parameter that gathers has None for its name.
PyObject *om_bind_signature(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *wrapper, *op_call, *names, *defaults;
  signature read = {0};
  if (!PyArg_ParseTuple(args, "OO!O!O!ipi", &wrapper, &PyCFunction_Type, &op_call, &PyTuple_Type,
                        &names, &PyDict_Type, &defaults, &read.positional, &read.gathers,
                        &read.flag) ||
      !(read.op = om_op_of(op_call)))
    return NULL;
  for (int a = 0; a < read.op->arguments; a++) {
    if (!(read.names[a] = Py_XNewRef(PyTuple_GetItem(names, a)))) return NULL;
    read.defaults[a] = Py_XNewRef(PyDict_GetItem(defaults, read.names[a]));
  }
  om_function *function = om_function_new(wrapper, call, sizeof read);
  if (function) memcpy(function->state, &read, sizeof read);
  return (PyObject *)function;
}
