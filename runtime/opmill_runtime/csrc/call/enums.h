// Printed from kinds.py and actions.py by opmill_codegen.build.tables. Do not edit.
// clang-format off
#pragma once

typedef enum {
  OM_TENSOR = 't',
  OM_COMPARED = 'c',
  OM_ARRAY = 'a',
  OM_MUTATED = 'm',
  OM_LIST = 'l',
  OM_KEYED = 'k',
  OM_PASSED = 'p',
  OM_OUT = 'o',
} om_kind;

typedef enum {
  OM_NOTHING = 0,
  OM_FILL = 1,
  OM_POINTWISE = 2,
  OM_REDUCE = 3,
  OM_BATCH = 4,
  OM_WHOLE = 5,
  OM_VIEW = 6,
  OM_RESHAPED_COPY = 7,
  OM_COMPOSITE = 8,
  OM_PYTHON = 9,
} om_action;
