#include "key.h"

#include <math.h>

enum {
  NONE = 1,
  BOOL,
  INT,
  UNSIGNED,
  FLOAT,
  COMPLEX,
  ARRAY,
  SEQUENCE,
  OBJECT,
  REPEAT,
  WIDE = 0x80
};

static PyObject *dtype_class;

void om_key_admit(PyObject *type) { dtype_class = Py_NewRef(type); }

bool om_is_dtype(PyObject *object) { return (PyObject *)Py_TYPE(object) == dtype_class; }

static inline void add(om_key *key, int64_t word) {
  if (key->length < OM_KEY_WORDS) key->words[key->length] = word;
  key->length++;
}

// With its tag, in one word if it fits.
static inline void add_tagged(om_key *key, int tag, int64_t value) {
  const int64_t shifted = (uint64_t)value << 8;
  if (shifted >> 8 == value) return add(key, tag | shifted);
  add(key, tag | WIDE);
  add(key, value);
}

static inline bool add_array(om_key *key, PyObject *object, int flags) {
  if (!PyArray_CheckExact(object)) return false;
  PyArrayObject *array = (PyArrayObject *)object;
  int64_t ndim = PyArray_NDIM(array), type = (uint16_t)PyArray_TYPE(array);
  if (type == NPY_OBJECT) return false; // it may hold tracers
  int64_t state = (PyArray_FLAGS(array) & flags) | PyArray_ISNOTSWAPPED(array);
  const npy_intp *const sizes = PyArray_DIMS(array), *const strides = PyArray_STRIDES(array);
  int64_t *const start = key->words + (key->length < OM_KEY_WORDS ? key->length : OM_KEY_WORDS);
  int64_t *word = start;
  *word++ = ARRAY | ndim << 8 | type << 16 | state << 32;
  for (int d = 0; d < ndim; d++) { // in one word if it fits, which is then not negative
    const int64_t size = sizes[d], stride = strides[d];
    if (__builtin_expect(size <= INT32_MAX && stride == (int32_t)stride, true))
      *word++ = size << 32 | (uint32_t)stride;
    else
      *word++ = ~size, *word++ = stride;
  }
  key->length += word - start;
  return true;
}

static inline bool add_input(om_key *key, PyObject *object) {
  return add_array(key, object, NPY_ARRAY_ALIGNED);
}

static bool add_output(om_key *key, PyObject *object) {
  return add_array(key, object, NPY_ARRAY_ALIGNED | NPY_ARRAY_WRITEABLE);
}

typedef enum { TYPE, MAGNITUDE, VALUE } detail;

// What `fits` and `compare` can tell from a number: its sign, its binary exponent, how many
// floating dtypes it overflows, and whether it truncates to a power of two, as a lowest integer is.
static int64_t magnitude_of(double number) {
  if (!isfinite(number) || !number) return number ? INT64_MIN : INT64_MAX;
  const double size = fabs(number);
  const int overflows =
      (size >= 0x1.ffdfffp15) + (size >= 0x1.feffffp127) + (size >= 0x1.ffffffp127);
  const bool is_power = size <= 0x1p63 && !((uint64_t)size & ((uint64_t)size - 1));
  return 16 * ilogb(number) + 4 * overflows + 2 * is_power + (number < 0);
}

static inline void add_float(om_key *key, int tag, double number, detail detail) {
  int64_t value = 0;
  if (detail == VALUE) memcpy(&value, &number, sizeof value);
  if (detail == MAGNITUDE) value = magnitude_of(number);
  add_tagged(key, tag, value);
}

// An int from 2^63 up, which is a uint64 if it is anything.
static bool add_unsigned(om_key *key, PyObject *object, detail detail) {
  const uint64_t value = PyLong_AsUnsignedLongLong(object);
  if (PyErr_Occurred()) return PyErr_Clear(), false;
  add_tagged(key, UNSIGNED, detail == VALUE ? value : 0);
  return true;
}

static inline bool add_number(om_key *key, PyObject *object, detail detail) {
  if (PyLong_CheckExact(object)) {
    int overflow;
    int64_t value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (overflow) return add_unsigned(key, object, detail);
    if (detail == MAGNITUDE) // only float16 overflows, from 65520
      value = 4 * __builtin_clrsbll(value) + 2 * (value >= 65520 || value <= -65520) + (value < 0);
    add_tagged(key, INT, detail == TYPE ? 0 : value);
  } else if (PyFloat_CheckExact(object)) {
    add_float(key, FLOAT, detail == TYPE ? 0 : PyFloat_AsDouble(object), detail);
  } else if (PyBool_Check(object)) {
    add_tagged(key, BOOL, detail != TYPE && object == Py_True);
  } else if (PyComplex_CheckExact(object)) {
    add_float(key, COMPLEX, PyComplex_RealAsDouble(object), detail);
    add_float(key, COMPLEX, PyComplex_ImagAsDouble(object), detail);
  } else {
    return false;
  }
  return true;
}

static bool add_sequence(om_key *key, PyObject *object, bool (*add_item)(om_key *, PyObject *)) {
  bool is_list = PyList_CheckExact(object);
  if (!is_list && !PyTuple_CheckExact(object)) return false;
  Py_ssize_t length = Py_SIZE(object);
  add(key, SEQUENCE | length << 8);
  for (Py_ssize_t i = 0; i < length; i++)
    if (!add_item(key, is_list ? PyList_GetItem(object, i) : PyTuple_GetItem(object, i)))
      return false;
  return true;
}

static bool same_layout(PyArrayObject *a, PyArrayObject *b) {
  if (PyArray_NDIM(a) != PyArray_NDIM(b) || PyArray_DESCR(a) != PyArray_DESCR(b) ||
      (PyArray_FLAGS(a) ^ PyArray_FLAGS(b)) & NPY_ARRAY_ALIGNED)
    return false;
  for (int d = 0; d < PyArray_NDIM(a); d++)
    if (PyArray_DIM(a, d) != PyArray_DIM(b, d) || PyArray_STRIDE(a, d) != PyArray_STRIDE(b, d))
      return false;
  return true;
}

// A run of like arrays is one of them and a count, so that a list of thousands still fits in a key.
static bool add_inputs(om_key *key, PyObject *object) {
  bool is_list = PyList_CheckExact(object);
  if (!is_list && !PyTuple_CheckExact(object)) return false;
  Py_ssize_t length = Py_SIZE(object), repeats = 0;
  add(key, SEQUENCE | length << 8);
  PyObject *previous = NULL;
  for (Py_ssize_t i = 0; i < length; i++) {
    PyObject *item = is_list ? PyList_GetItem(object, i) : PyTuple_GetItem(object, i);
    if (previous && PyArray_CheckExact(item) &&
        same_layout((PyArrayObject *)previous, (PyArrayObject *)item)) {
      repeats++;
      continue;
    }
    if (repeats) add(key, REPEAT | repeats << 8);
    if (!add_input(key, item)) return false;
    previous = item, repeats = 0;
  }
  if (repeats) add(key, REPEAT | repeats << 8);
  return true;
}

static bool add_value(om_key *key, PyObject *object) {
  return object == Py_None ? (add(key, NONE), true) : add_number(key, object, VALUE);
}

static bool add_values(om_key *key, PyObject *object) {
  return add_value(key, object) || add_sequence(key, object, add_value);
}

bool om_is_keyed_by_identity(PyObject *object) {
  return PyUnicode_CheckExact(object) || om_is_dtype(object) || PyType_Check(object) ||
         PyArray_DescrCheck(object);
}

static bool add_identity(om_key *key, PyObject *object) {
  if (!om_is_keyed_by_identity(object)) return false;
  add_tagged(key, OBJECT, (int64_t)object);
  return true;
}

static inline bool add_argument(om_key *key, om_kind kind, PyObject *object) {
  if (object == Py_None) return add(key, NONE), true;
  if ((kind == OM_TENSOR || kind == OM_ARRAY || kind == OM_COMPARED) && PyArray_CheckExact(object))
    return add_input(key, object);
  if (kind == OM_TENSOR || kind == OM_PASSED) return add_number(key, object, TYPE);
  switch (kind) {
  case OM_COMPARED:
    return add_number(key, object, MAGNITUDE);
  case OM_ARRAY:
    return false;
  case OM_MUTATED:
    return add_output(key, object);
  case OM_LIST:
    return add_inputs(key, object);
  case OM_KEYED:
    return add_value(key, object) || add_sequence(key, object, add_values) ||
           add_identity(key, object);
  default:
    return add_output(key, object) || add_sequence(key, object, add_output);
  }
}

bool om_key_build(om_key *key, const om_op *op, PyObject *const *args) {
  key->length = 0;
  add(key, (int64_t)op);
  for (int a = 0; a < op->arguments; a++)
    if (!add_argument(key, op->kinds[a], args[a])) return false;
  uint64_t hash = 0;
  const unsigned length = key->length < OM_KEY_WORDS ? key->length : OM_KEY_WORDS;
  for (unsigned i = 0; i < length; i++)
    hash = (hash << 7 | hash >> 57) + (uint64_t)key->words[i] * 0x9e3779b97f4a7c15;
  key->hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
  return true;
}
