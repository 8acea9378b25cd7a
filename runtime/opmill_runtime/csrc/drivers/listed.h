// Moving a few elements of up to eight bytes, whose offsets a plan lists.
#pragma once

#include <string.h>

#include "opmill/scalar.h"
#include "plane.h"

#define OM_MOST_LISTED 128

// A word full of copies of an element.
static inline uint64_t om_repeated(const void *element, int64_t itemsize) {
  uint64_t word;
  uint32_t half;
  uint16_t quarter;
  if (itemsize == 8) return memcpy(&word, element, 8), word;
  if (itemsize == 4) return memcpy(&half, element, 4), half * 0x100000001ull;
  if (itemsize == 2) return memcpy(&quarter, element, 2), quarter * 0x1000100010001ull;
  return *(const uint8_t *)element * 0x101010101010101ull;
}

OM_MATH void om_move_sized(char *dense, char *listed, const int64_t *offsets, int64_t n,
                           int64_t size, bool reading) {
#pragma GCC unroll 4
  for (int64_t i = 0; i < n; i++)
    reading ? memcpy(dense + i * size, listed + offsets[i], size)
            : memcpy(listed + offsets[i], dense + i * size, size);
}

OM_MATH void om_move_listed(char *dense, char *listed, const int64_t *offsets, int64_t n,
                            int64_t size, bool reading) {
  if (size == 1) om_move_sized(dense, listed, offsets, n, 1, reading);
  if (size == 2) om_move_sized(dense, listed, offsets, n, 2, reading);
  if (size == 4) om_move_sized(dense, listed, offsets, n, 4, reading);
  if (size == 8) om_move_sized(dense, listed, offsets, n, 8, reading);
}

// Between `n` elements of an operand and a buffer. With no `offsets`, the operand's are adjacent.
OM_MATH void om_transfer(void *buffer, om_dtype type, char *data, om_format format,
                         const int64_t *offsets, int64_t n, bool reading) {
  const int64_t size = om_itemsize(format);
  const bool converts = format != (int)type && !(type == OM_TRUTH && !reading && format == OM_BOOL);
  _Alignas(64) uint64_t room[OM_MOST_LISTED];
  char *const dense = !offsets ? data : converts ? (char *)room : buffer;
  const om_plane ours = {buffer, type, om_itemsize(type), 0}, theirs = {dense, format, size, 0};
  if (!offsets && !converts)
    return (void)(reading ? memcpy(buffer, data, n * size) : memcpy(data, buffer, n * size));
  if (converts && !reading) om_copy_plane(&theirs, &ours, 1, n);
  if (offsets) om_move_listed(dense, data, offsets, n, size, reading);
  if (converts && reading) om_copy_plane(&ours, &theirs, 1, n);
}
