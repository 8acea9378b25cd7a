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

// bind_signature(wrapper, call, names, positional, gathers, defaults, keyword_defaults, flag), all
// as the wrapper has them: `names` lacks the parameter that gathers. `flag` is a name or None.
PyObject *om_bind_signature(PyObject *module, PyObject *args) {
  (void)module;
  PyObject *wrapper, *op_call, *names, *defaults, *keyword_defaults, *flag;
  signature read = {.flag = -1};
  if (!PyArg_ParseTuple(args, "OO!O!ipO!O!O", &wrapper, &PyCFunction_Type, &op_call, &PyTuple_Type,
                        &names, &read.positional, &read.gathers, &PyTuple_Type, &defaults,
                        &PyDict_Type, &keyword_defaults, &flag) ||
      !(read.op = om_op_of(op_call)))
    return NULL;
  const Py_ssize_t required = read.positional - PyTuple_Size(defaults);
  for (int a = 0, named = 0; a < read.op->arguments; a++) {
    if (read.gathers && a == read.positional) {
      if (!(read.defaults[a] = PyTuple_New(0))) return NULL;
      continue;
    }
    PyObject *name = read.names[a] = Py_XNewRef(PyTuple_GetItem(names, named++));
    if (!name) return NULL;
    if (flag != Py_None && !PyUnicode_Compare(name, flag)) read.flag = a;
    if (a >= read.positional)
      read.defaults[a] = Py_XNewRef(PyDict_GetItem(keyword_defaults, name));
    else if (a >= required)
      read.defaults[a] = Py_XNewRef(PyTuple_GetItem(defaults, a - required));
  }
  om_function *function = om_function_new(wrapper, call, sizeof read);
  if (function) memcpy(function->state, &read, sizeof read);
  return (PyObject *)function;
}
