// Whether a number that only a kernel can see, as a 0-dim array's, is within a dtype's range.
#pragma once

// Whether truncating `number` gives a value of the dtype. Infinities and NaN fit any float. Half
// types are reached by way of float32, which rounds a number just short of their limits up to them.
static inline bool holds(om_dtype dtype, double number) {
  switch (dtype = om_part_format(dtype)) {
  case OM_UINT8:
  case OM_UINT16:
  case OM_UINT32:
  case OM_UINT64:
    return number > -1 && number < 2 * (double)((uint64_t)1 << (8 * om_itemsize(dtype) - 1));
  case OM_INT8:
  case OM_INT16:
  case OM_INT32: {
    const double limit = (int64_t)1 << (8 * om_itemsize(dtype) - 1);
    return number > -limit - 1 && number < limit;
  }
  case OM_INT64:
    return number >= -0x1p63 && number < 0x1p63;
  default: {
    const double limit = dtype == OM_FLOAT16    ? 0x1.ffdfffp15
                         : dtype == OM_BFLOAT16 ? 0x1.feffffp127
                         : dtype == OM_FLOAT32  ? 0x1.ffffffp127
                                                : INFINITY;
    return !isfinite(number) || om_abs_f64(number) < limit;
  }
  }
}

static inline double number_in(const om_call *call, const om_tensor *value) {
  double buffer;
  if (value->format == OM_FLOAT64) return *(const double *)value->data;
  if (value->format == OM_INT64) return (double)*(const int64_t *)value->data;
  return *(const double *)om_read(call, value, 0, 1, OM_FLOAT64, &buffer);
}

static inline double imaginary_in(const om_call *call, const om_tensor *value) {
  double parts[2];
  return ((const double *)om_read(call, value, 0, 1, OM_COMPLEX128, parts))[1];
}

// Raises, and gives false, if a 0-dim `value` is out of the range of the dtype of `out`.
static inline bool check_fits(om_call *call, const om_tensor *value, const om_tensor *out,
                              const char *name) {
  const om_dtype dtype = out->format & OM_DTYPE_MASK;
  if (!value || value->ndim || dtype == (value->format & OM_DTYPE_MASK)) return true;
  double number = number_in(call, value);
  if (om_is_integer(value->format) && om_itemsize(dtype) == 8 && om_is_integer(dtype)) {
    int64_t buffer; // near 2^63 a double is too coarse to tell
    const bool has_top_bit = *(const int64_t *)om_read(call, value, 0, 1, OM_INT64, &buffer) < 0;
    if (!has_top_bit || om_is_unsigned(value->format) == om_is_unsigned(dtype)) return true;
  } else if (holds(dtype, number)) {
    if (!om_is_complex(value->format)) return true;
    if (holds(dtype, number = imaginary_in(call, value))) return true;
  }
  om_raise(ArgumentError, "%s is %.17g, but must be in the range of the result's dtype", name,
           number);
  return false;
}
