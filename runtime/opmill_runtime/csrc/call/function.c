// The type of an op's public function. It binds, pickles and shows itself as its wrapper would.
#include "function.h"

#include <structmember.h>

// In the stable ABI from Python 3.12, and the same in 3.10 and 3.11.
#define HAS_VECTORCALL (1ul << 11)

static PyTypeObject *function_type;
static PyObject *method_type;

PyObject *om_spell_out(PyObject *const *args, size_t flagged_count, PyObject *keywords) {
  const Py_ssize_t count = om_positional(flagged_count);
  PyObject *tuple = om_tuple(args, count), *dict = tuple ? PyDict_New() : NULL;
  for (Py_ssize_t k = 0; dict && keywords && k < PyTuple_Size(keywords); k++)
    if (PyDict_SetItem(dict, PyTuple_GetItem(keywords, k), args[count + k])) Py_CLEAR(dict);
  return Py_BuildValue("NN", tuple, dict);
}

static PyObject *call(om_function *self, PyObject *args, PyObject *kwargs) {
  return PyObject_Call(self->wrapper, args, kwargs);
}

PyObject *om_call_wrapper(om_function *self, PyObject *const *args, size_t flagged_count,
                          PyObject *keywords) {
  PyObject *both = om_spell_out(args, flagged_count, keywords);
  PyObject *result = both ? call(self, PyTuple_GetItem(both, 0), PyTuple_GetItem(both, 1)) : NULL;
  Py_XDECREF(both);
  return result;
}

static PyObject *as_method(PyObject *self, PyObject *instance, PyObject *owner) {
  (void)owner;
  if (!instance || instance == Py_None) return Py_NewRef(self);
  return PyObject_CallFunctionObjArgs(method_type, self, instance, NULL);
}

static PyObject *show(om_function *self) { return PyObject_Repr(self->wrapper); }

static PyObject *pickle(PyObject *self, PyObject *unused) {
  (void)unused;
  return PyObject_GetAttrString(self, "__qualname__");
}

int om_function_start(void) {
  static PyMemberDef members[] = {
      {"__vectorcalloffset__", T_PYSSIZET, offsetof(om_function, call), READONLY, NULL},
      {"__dictoffset__", T_PYSSIZET, offsetof(om_function, attributes), READONLY, NULL},
      {"__weaklistoffset__", T_PYSSIZET, offsetof(om_function, weak_references), READONLY, NULL},
      {0}};
  static PyGetSetDef properties[] = {{"__dict__", PyObject_GenericGetDict, NULL, NULL, NULL}, {0}};
  static PyMethodDef methods[] = {{"__reduce__", pickle, METH_NOARGS, NULL}, {0}};
  static PyType_Slot slots[] = {{Py_tp_call, call},
                                {Py_tp_descr_get, as_method},
                                {Py_tp_repr, show},
                                {Py_tp_members, members},
                                {Py_tp_getset, properties},
                                {Py_tp_methods, methods},
                                {0}};
  static PyType_Spec spec = {"opmill_runtime.function", sizeof(om_function), 0,
                             Py_TPFLAGS_DEFAULT | HAS_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR |
                                 Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
                             slots};
  PyObject *types = PyImport_ImportModule("types");
  method_type = types ? PyObject_GetAttrString(types, "MethodType") : NULL;
  Py_XDECREF(types);
  return method_type && (function_type = (PyTypeObject *)PyType_FromSpec(&spec)) ? 0 : -1;
}

// What `functools.update_wrapper` does, which would take most of a library's import.
static int take_attributes(PyObject *self, PyObject *wrapper) {
  static const char *const texts[] = {"__module__", "__name__",        "__qualname__",
                                      "__doc__",    "__annotations__", "__wrapped__"};
  enum { COUNT = sizeof texts / sizeof *texts };
  static PyObject *names[COUNT];
  for (int i = 0; i < COUNT; i++) {
    if (!names[i] && !(names[i] = PyUnicode_InternFromString(texts[i]))) return -1;
    PyObject *value = i < COUNT - 1 ? PyObject_GetAttr(wrapper, names[i]) : Py_NewRef(wrapper);
    const int status = value ? PyObject_SetAttr(self, names[i], value) : -1;
    Py_XDECREF(value);
    if (status) return -1;
  }
  return 0;
}

om_function *om_function_new(PyObject *wrapper, om_vectorcall *call, size_t state_bytes) {
  om_function *self = PyObject_Calloc(1, sizeof *self + state_bytes);
  if (!self) return (om_function *)PyErr_NoMemory();
  Py_INCREF(PyObject_Init(&self->base, function_type));
  self->call = call, self->wrapper = Py_NewRef(wrapper);
  return take_attributes(&self->base, wrapper) ? NULL : self;
}

bool om_is_function(PyObject *object) { return Py_TYPE(object) == function_type; }
