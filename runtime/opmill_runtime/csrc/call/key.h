// Everything about a call's arguments that its plan may depend on, as a row of words.
#pragma once

#include "python.h"

#define OM_KEY_WORDS 2048

typedef struct {
  int64_t length; // past OM_KEY_WORDS the words are lost, and the plan is not kept
  uint64_t hash;
  int64_t words[OM_KEY_WORDS];
} om_key;

// False if an argument is of a type that Python must convert first.
bool om_key_build(om_key *key, const om_op *op, PyObject *const *args);

// Instances of this type are immutable and few, so their identity is their value.
void om_key_admit(PyObject *type);
