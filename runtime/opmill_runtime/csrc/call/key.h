// Everything about a call's arguments that its plan may depend on, as a row of words.
#pragma once

#include "python.h"

#define OM_KEY_WORDS 2048

typedef struct {
  // Past OM_KEY_WORDS the words are lost, and the plan is not kept. Its type is not the words', so
  // that the compiler need not load it again after each is stored.
  unsigned long long length;
  uint64_t hash;
  int64_t words[OM_KEY_WORDS + 1 + 2 * OM_MAX_DIMS]; // with room for one array too many
} om_key;

// False if an argument is of a type that Python must convert first.
bool om_key_build(om_key *key, const om_op *op, PyObject *const *args);

// Instances of this type are immutable and few, so their identity is their value.
void om_key_admit(PyObject *type);
bool om_is_dtype(PyObject *object);

// A plan holds a reference to such an argument, so that no other can take its address.
bool om_is_keyed_by_identity(PyObject *object);
