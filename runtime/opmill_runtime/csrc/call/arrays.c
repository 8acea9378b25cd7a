#include "arrays.h"

#include "../drivers/strides.h"
#include "../memory/memory.h"

static void *handler_malloc(void *context, size_t bytes) {
  (void)context;
  return om_allocate(bytes);
}

static void *handler_calloc(void *context, size_t count, size_t size) {
  size_t bytes;
  void *data = __builtin_mul_overflow(count, size, &bytes) ? NULL : handler_malloc(context, bytes);
  return data ? memset(data, 0, bytes) : NULL;
}

static void *handler_realloc(void *context, void *old, size_t bytes) {
  if (old && om_suits(old, bytes)) return old;
  void *data = handler_malloc(context, bytes);
  if (!data || !old) return data;
  memcpy(data, old, bytes < om_capacity(old) ? bytes : om_capacity(old));
  om_free(old);
  return data;
}

static void handler_free(void *context, void *data, size_t bytes) {
  (void)context, (void)bytes;
  om_free(data);
}

static PyObject *new_array(PyArray_Descr *descr, int ndim, const int64_t *shape,
                           const int64_t *strides, char *data, int flags) {
  Py_INCREF((PyObject *)descr);
  return PyArray_NewFromDescr(&PyArray_Type, descr, ndim, (const npy_intp *)shape,
                              (const npy_intp *)strides, data, flags, NULL);
}

// NumPy's handler is a context variable. Ours is set for good in a context of our own, and entering
// that takes a fifth as long as setting it and setting it back.
static struct {
  PyObject *run, *arguments; // `context.run`, and `allocate` in a tuple
  PyArray_Descr *descr;
  int ndim;
  const int64_t *shape, *strides;
  bool is_entered; // raising MemoryError runs Python code there, and so lets other threads run
} large;

static PyObject *allocate(PyObject *self, PyObject *unused) {
  (void)self, (void)unused;
  return new_array(large.descr, large.ndim, large.shape, large.strides, NULL, 0);
}

static PyObject *set_handler(PyObject *self, PyObject *unused) {
  (void)self, (void)unused;
  static PyDataMem_Handler handler = {
      "opmill", 1, {NULL, handler_malloc, handler_calloc, handler_realloc, handler_free}};
  PyObject *capsule = PyCapsule_New(&handler, "mem_handler", NULL);
  PyObject *previous = capsule ? PyDataMem_SetHandler(capsule) : NULL;
  Py_XDECREF(capsule);
  return previous;
}

int om_arrays_start(void) {
  static PyMethodDef setter = {"set_handler", set_handler, METH_NOARGS, NULL};
  static PyMethodDef allocator = {"allocate", allocate, METH_NOARGS, NULL};
  PyObject *module = PyImport_ImportModule("contextvars");
  PyObject *context = module ? PyObject_CallMethod(module, "Context", NULL) : NULL;
  large.run = context ? PyObject_GetAttrString(context, "run") : NULL;
  PyObject *previous =
      large.run ? PyObject_CallFunction(large.run, "N", PyCFunction_New(&setter, NULL)) : NULL;
  if (previous) large.arguments = Py_BuildValue("(N)", PyCFunction_New(&allocator, NULL));
  Py_XDECREF(previous);
  Py_XDECREF(context);
  Py_XDECREF(module);
  return large.arguments ? 0 : -1;
}

static om_dtype dtype_of(PyArrayObject *array) {
#define CASE(NAME, number)                                                                         \
  case number:                                                                                     \
    return OM_##NAME;
  switch (PyArray_TYPE(array)) {
    OM_EACH_NUMPY_DTYPE(CASE)
  case NPY_LONGLONG:
    return OM_INT64;
  case NPY_ULONGLONG:
    return OM_UINT64;
  default:
    return OM_BFLOAT16; // the only other dtype that planners let through
  }
}

om_tensor om_tensor_of(PyObject *object, om_number *storage) {
  static const int64_t no_axes[1]; // not NULL, which memcpy may not be given even for no bytes
  if (PyArray_CheckExact(object)) {
    PyArrayObject *array = (PyArrayObject *)object;
    om_format format = dtype_of(array) | (PyArray_ISNOTSWAPPED(array) ? 0 : OM_SWAPPED) |
                       (PyArray_ISALIGNED(array) ? 0 : OM_UNALIGNED);
    const int ndim = PyArray_NDIM(array);
    return (om_tensor){PyArray_BYTES(array), format, ndim,
                       ndim ? (const int64_t *)PyArray_DIMS(array) : no_axes,
                       ndim ? (const int64_t *)PyArray_STRIDES(array) : no_axes};
  }
  if (object == Py_None) return (om_tensor){.format = OM_ABSENT};
  om_scalar value;
  om_read_scalar(&value, object);
  *storage =
      value.is_float ? (om_number){.parts = {value.f, value.imag}} : (om_number){.i = value.i};
  const om_dtype dtype = !value.is_float ? (om_whole(&value) > INT64_MAX ? OM_UINT64 : OM_INT64)
                         : PyComplex_CheckExact(object) ? OM_COMPLEX128
                                                        : OM_FLOAT64;
  return (om_tensor){(char *)storage, dtype, 0, no_axes, no_axes};
}

PyObject *om_new_array(PyArray_Descr *descr, int ndim, const int64_t *shape,
                       const int64_t *strides) {
  const int64_t bytes = PyDataType_ELSIZE(descr) * om_element_count(ndim, shape);
  if (bytes < OM_LARGE_BYTES || large.is_entered)
    return new_array(descr, ndim, shape, strides, NULL, 0);
  large.descr = descr, large.ndim = ndim, large.shape = shape, large.strides = strides;
  large.is_entered = true;
  PyObject *array = PyObject_Call(large.run, large.arguments, NULL);
  large.is_entered = false;
  return array;
}

int om_shorten(PyObject *object, int64_t length) {
  PyArrayObject *array = (PyArrayObject *)object;
  npy_intp shape[OM_MAX_DIMS];
  memcpy(shape, PyArray_DIMS(array), PyArray_NDIM(array) * sizeof *shape);
  shape[0] = length;
  PyObject *none =
      PyArray_Resize(array, &(PyArray_Dims){shape, PyArray_NDIM(array)}, 0, NPY_CORDER);
  Py_XDECREF(none);
  return none ? 0 : -1;
}

PyObject *om_new_view(PyObject *base, PyArray_Descr *descr, int ndim, const int64_t *shape,
                      const int64_t *strides, int64_t offset) {
  PyArrayObject *array = (PyArrayObject *)base;
  PyArray_Descr *swapped = NULL; // a view has its base's byte order
  if (PyDataType_ELSIZE(descr) == PyArray_ITEMSIZE(array))
    descr = PyArray_DESCR(array);
  else if (!PyArray_ISNOTSWAPPED(array) &&
           !(descr = swapped = PyArray_DescrNewByteorder(descr, NPY_SWAP)))
    return NULL;
  PyObject *view = new_array(descr, ndim, shape, strides, PyArray_BYTES(array) + offset,
                             PyArray_FLAGS(array) & NPY_ARRAY_WRITEABLE);
  Py_XDECREF((PyObject *)swapped);
  if (view && PyArray_SetBaseObject((PyArrayObject *)view, Py_NewRef(base))) Py_CLEAR(view);
  return view;
}

static bool extent(PyObject *object, char **low, char **high) {
  PyArrayObject *array = (PyArrayObject *)object;
  *low = PyArray_BYTES(array), *high = *low + PyArray_ITEMSIZE(array);
  for (int d = 0; d < PyArray_NDIM(array); d++) {
    if (!PyArray_DIM(array, d)) return false;
    int64_t reach = (PyArray_DIM(array, d) - 1) * PyArray_STRIDE(array, d);
    *(reach < 0 ? low : high) += reach;
  }
  return true;
}

bool om_may_overlap(PyObject *a, PyObject *b) {
  char *a_low, *a_high, *b_low, *b_high;
  return extent(a, &a_low, &a_high) && extent(b, &b_low, &b_high) && a_low < b_high &&
         b_low < a_high;
}

bool om_same_elements(PyObject *a, PyObject *b) {
  if (a == b) return true;
  om_tensor x = om_tensor_of(a, NULL), y = om_tensor_of(b, NULL);
  if (x.data != y.data || x.format != y.format || x.ndim != y.ndim) return false;
  for (int d = 0; d < x.ndim; d++)
    if (x.shape[d] != y.shape[d] || x.strides[d] != y.strides[d]) return false;
  return true;
}
