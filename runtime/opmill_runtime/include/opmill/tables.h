// Printed from kinds.py, dtypes.py and errors.py by opmill_codegen.build.tables. Do not edit.
// clang-format off
#pragma once

#define OM_MAX_ARGUMENTS 32
#define OM_MAX_DIMS 64
#define OM_MAX_OPERANDS 16
#define OM_MAX_SCALARS 64
#define OM_MAX_CORE_AXES 8
#define OM_MAX_ACCUMULATORS 6
#define OM_MAX_DTYPES 32
#define OM_MAX_ITEMSIZE 16

// In an OM_BOOL, any non-zero byte is true.
typedef enum {
  OM_BOOL,
  OM_UINT8,
  OM_UINT16,
  OM_UINT32,
  OM_UINT64,
  OM_INT8,
  OM_INT16,
  OM_INT32,
  OM_INT64,
  OM_FLOAT16,
  OM_BFLOAT16,
  OM_FLOAT32,
  OM_FLOAT64,
  OM_COMPLEX64,
  OM_COMPLEX128,
  OM_TRUTH = OM_MAX_DTYPES, // a bool that is exactly 0 or 1
  OM_ELEMENT, // in a kernel's types: whichever dtype the call's T is
  OM_ABSENT, // an optional tensor that was not given
} om_dtype;

// With its size.
#define OM_EACH_DTYPE(X) \
  X(BOOL, 1) \
  X(UINT8, 1) \
  X(UINT16, 2) \
  X(UINT32, 4) \
  X(UINT64, 8) \
  X(INT8, 1) \
  X(INT16, 2) \
  X(INT32, 4) \
  X(INT64, 8) \
  X(FLOAT16, 2) \
  X(BFLOAT16, 2) \
  X(FLOAT32, 4) \
  X(FLOAT64, 8) \
  X(COMPLEX64, 8) \
  X(COMPLEX128, 16)

// Those that NumPy has without another package, with its number for each.
#define OM_EACH_NUMPY_DTYPE(X) \
  X(BOOL, NPY_BOOL) \
  X(UINT8, NPY_UINT8) \
  X(UINT16, NPY_UINT16) \
  X(UINT32, NPY_UINT32) \
  X(UINT64, NPY_UINT64) \
  X(INT8, NPY_INT8) \
  X(INT16, NPY_INT16) \
  X(INT32, NPY_INT32) \
  X(INT64, NPY_INT64) \
  X(FLOAT16, NPY_FLOAT16) \
  X(FLOAT32, NPY_FLOAT32) \
  X(FLOAT64, NPY_FLOAT64) \
  X(COMPLEX64, NPY_COMPLEX64) \
  X(COMPLEX128, NPY_COMPLEX128)

// With its C type.
#define OM_EACH_INTEGER(X) \
  X(UINT8, uint8_t) \
  X(UINT16, uint16_t) \
  X(UINT32, uint32_t) \
  X(UINT64, uint64_t) \
  X(INT8, int8_t) \
  X(INT16, int16_t) \
  X(INT32, int32_t) \
  X(INT64, int64_t)

// Those that have a C type, with it.
#define OM_EACH_REAL(X) \
  X(FLOAT32, float) \
  X(FLOAT64, double)

// With its C type.
#define OM_EACH_COMPLEX(X) \
  X(COMPLEX64, float _Complex) \
  X(COMPLEX128, double _Complex)

typedef enum {
  OM_NO_ERROR,
  OM_ArgumentError,
  OM_ShapeError,
  OM_BoundsError,
  OM_DivisionError,
  OM_MemoryError,
  OM_LinAlgError,
} om_error;
