// A kernel that can also run with an item of its batch, or a position along one axis, in each lane
// of its vectors. Every lane computes exactly what the kernel's `run` would, but for which NaN.
#pragma once

#include "opmill/abi.h"

// Where items are rows, the kernel's own `run` interleaves this many, so that their chains of
// operations overlap.
#define OM_ROWS_AT_ONCE 4

// A row of `lanes` values for each element of one lane's operand, in row-major order.
typedef struct {
  void *data;
  int64_t pitch; // between rows, in elements
} om_lane_operand;

typedef struct {
  // The block has one item's uniform operands, and the positions. False means that it gave up,
  // where the code would raise or needs much scratch, and that `run` must do the call again.
  bool (*run)(om_call *, const om_block *, const om_lane_operand *);
  // The same for only the first few lanes, if it can.
  bool (*run_some)(om_call *, const om_block *, const om_lane_operand *, int64_t);
  bool is_serial;                // its loops cannot vectorise in any other way
  int operations;                // for each element of its largest operand, roughly
  unsigned in_lanes, uniform;    // a bit for each operand that it reads or writes so
  uint8_t axes[OM_MAX_OPERANDS]; // the pattern's axis that the positions are along
} om_lane_form;

// What a pattern's kernel is the start of, if its `lanes` is not 0. Either form may have no `run`.
typedef struct {
  om_kernel kernel;
  om_lane_form items, positions;
} om_lane_kernel;
