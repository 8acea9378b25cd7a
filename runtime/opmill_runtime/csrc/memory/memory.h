// Buffers for results and scratch space. Large ones are kept for reuse, up to a limit.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// From this size malloc maps fresh pages, and faulting them in costs as much as a simple op.
#define OM_LARGE_BYTES (128 << 10)
#define OM_ARENA_BYTES (512 << 10)

void *om_allocate(size_t bytes); // aligned to 64 bytes; NULL if there is no memory
void om_free(void *data);
size_t om_capacity(const void *data);
bool om_suits(const void *data, size_t bytes); // it holds them, and wastes at most a quarter

// The calling thread's staging space, OM_ARENA_BYTES long; NULL if there is no memory.
char *om_arena(void);
char *om_set_arena(char *arena); // gives the one that it replaces, or NULL

void om_memory_start(void);
void om_set_cache_limit(size_t bytes);
void om_empty_cache(void);
size_t om_cached_bytes(void);
