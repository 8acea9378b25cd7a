// The families of opmill/aliases.py. A view joins one on each call that makes it.
#include "call.h"

enum { FAMILY, LINEAGE, VALUE_SLOTS };
enum { MEMBERS, LIMIT, IS_SPLIT, FAMILY_SLOTS };
enum { SPARE = 16 };

static struct {
  PyTypeObject *aliased, *type;
  Py_ssize_t own[VALUE_SLOTS], offsets[FAMILY_SLOTS];
} families;

static inline PyObject **field(PyObject *object, Py_ssize_t offset) {
  return (PyObject **)((char *)object + offset);
}

// Takes over `value`, and gives false if that is NULL.
static bool set(PyObject *object, Py_ssize_t offset, PyObject *value) {
  if (!value) return false;
  PyObject *old = *field(object, offset);
  *field(object, offset) = value;
  Py_XDECREF(old);
  return true;
}

static bool join(PyObject *family, PyObject *member) {
  PyObject *reference = PyWeakref_NewRef(member, NULL);
  const bool has_joined =
      reference && !PyList_Append(*field(family, families.offsets[MEMBERS]), reference);
  Py_XDECREF(reference);
  return has_joined && set(member, families.own[FAMILY], Py_NewRef(family));
}

// Leaves room for as many again as are alive, so that clearing out takes constant time for each.
static bool keep(PyObject *family, PyObject *members) {
  return set(family, families.offsets[MEMBERS], members) &&
         set(family, families.offsets[LIMIT], PyLong_FromSsize_t(2 * PyList_Size(members) + SPARE));
}

static bool clear_out(PyObject *family) {
  PyObject *living = PyList_New(0), *members = Py_NewRef(*field(family, families.offsets[MEMBERS]));
  for (Py_ssize_t i = 0; living && i < PyList_Size(members); i++) {
    PyObject *reference = PyList_GetItem(members, i), *member = PyObject_CallNoArgs(reference);
    if (!member || (member != Py_None && PyList_Append(living, reference))) Py_CLEAR(living);
    Py_XDECREF(member);
  }
  Py_DECREF(members);
  return keep(family, living);
}

bool om_relate(PyObject *value, PyObject *other) {
  PyObject *family = *field(other, families.own[FAMILY]);
  bool is_ready;
  if (family && Py_IS_TYPE(family, families.type)) {
    Py_INCREF(family);
    is_ready = PyList_Size(*field(family, families.offsets[MEMBERS])) <
                   PyLong_AsSsize_t(*field(family, families.offsets[LIMIT])) ||
               clear_out(family);
  } else {
    family = PyType_GenericAlloc(families.type, 0);
    is_ready = family && set(family, families.offsets[IS_SPLIT], Py_NewRef(Py_False)) &&
               keep(family, PyList_New(0)) && join(family, other);
  }
  const bool is_related = is_ready && join(family, value);
  if (is_related && *field(family, families.offsets[IS_SPLIT]) == Py_True) {
    PyObject *lineage = *field(other, families.own[LINEAGE]);
    set(value, families.own[LINEAGE], Py_NewRef(lineage ? lineage : Py_None));
  }
  Py_XDECREF(family);
  return is_related;
}

static bool check_aliased(PyObject *object) {
  return PyObject_TypeCheck(object, families.aliased) ||
         PyErr_Format(PyExc_TypeError, "%R cannot have views", Py_TYPE(object));
}

static PyObject *relate(PyObject *module, PyObject *const *args, Py_ssize_t count) {
  (void)module;
  if (count != 2) return PyErr_Format(PyExc_TypeError, "wrong number of arguments");
  if (!check_aliased(args[0]) || !check_aliased(args[1]) || !om_relate(args[0], args[1]))
    return NULL;
  Py_RETURN_NONE;
}

// admit_aliases(aliased, family) gives the function `relate`.
PyObject *om_admit_aliases(PyObject *module, PyObject *args) {
  static PyMethodDef method = {"relate", (PyCFunction)(void (*)(void))relate, METH_FASTCALL, NULL};
  static const char *const own[VALUE_SLOTS] = {"_family", "_lineage"};
  static const char *const names[FAMILY_SLOTS] = {"members", "limit", "is_split"};
  if (!PyArg_ParseTuple(args, "O!O!", &PyType_Type, &families.aliased, &PyType_Type,
                        &families.type) ||
      !om_find_slots(families.aliased, own, VALUE_SLOTS, families.own) ||
      !om_find_slots(families.type, names, FAMILY_SLOTS, families.offsets))
    return NULL;
  Py_INCREF(args);
  return PyCFunction_New(&method, module);
}
