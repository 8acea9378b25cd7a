// Lists of the places at which something holds. A vector loop writes a flag of 0 or 1 for each
// place; 64 flags then become one word, whose set bits are visited with no test of the others.
#pragma once

enum { FLAGS = 64 };

OM_MATH uint64_t flag_bits(const uint8_t flags[FLAGS]) {
  uint64_t bits = 0;
  for (int start = 0; start < FLAGS; start += 8) {
    uint64_t eight;
    memcpy(&eight, flags + start, 8);
    bits |= eight * 0x0102040810204080 >> 56 << start;
  }
  return bits;
}

// Drops the bits past the `left` places that remain.
OM_MATH uint64_t first_bits(uint64_t bits, int64_t left) {
  return left < FLAGS ? bits & ((1ull << left) - 1) : bits;
}

OM_MATH int take_lowest(uint64_t *bits) {
  const int lowest = __builtin_ctzll(*bits);
  *bits &= *bits - 1;
  return lowest;
}
