#include "memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define HEADER 64 // holds the capacity, then what to give to free()
#define HUGE_PAGE (2 << 20)
#define SLOTS 64

static struct {
  pthread_mutex_t lock;
  void *buffers[SLOTS]; // oldest first
  int count;
  size_t bytes, limit;
} cache = {.lock = PTHREAD_MUTEX_INITIALIZER, .limit = 256 << 20};

static pthread_key_t arena_key;

static void lock(void) { pthread_mutex_lock(&cache.lock); }
static void unlock(void) { pthread_mutex_unlock(&cache.lock); }

size_t om_capacity(const void *data) { return *(const size_t *)((const char *)data - HEADER); }

bool om_suits(const void *data, size_t bytes) {
  return om_capacity(data) >= bytes && om_capacity(data) - bytes <= bytes / 4;
}

static void discard(void *data) { free(((void **)((char *)data - HEADER))[1]); }

static void *take(int slot) {
  void *data = cache.buffers[slot];
  memmove(cache.buffers + slot, cache.buffers + slot + 1, (--cache.count - slot) * sizeof data);
  cache.bytes -= om_capacity(data);
  return data;
}

static void evict_to(size_t bytes) {
  while (cache.bytes > bytes || cache.count == SLOTS) discard(take(0));
}

// The newest buffer that suits: it is the likeliest to be in the CPU's cache.
static void *reuse(size_t bytes) {
  void *data = NULL;
  lock();
  for (int slot = cache.count - 1; slot >= 0 && !data; slot--)
    if (om_suits(cache.buffers[slot], bytes)) data = take(slot);
  unlock();
  return data;
}

// Small blocks are aligned by hand, because malloc is several times quicker than posix_memalign.
static void *fresh(size_t bytes) {
  void *block = NULL;
  if (bytes > PTRDIFF_MAX - 2 * HEADER) return NULL;
  if (bytes < 2 * HUGE_PAGE)
    block = malloc(bytes + 2 * HEADER);
  else if (posix_memalign(&block, HUGE_PAGE, bytes + HEADER))
    return NULL;
#ifdef MADV_HUGEPAGE
  if (bytes >= 2 * HUGE_PAGE) madvise(block, bytes + HEADER, MADV_HUGEPAGE);
#endif
  if (!block) return NULL;
  char *start = (char *)block + (-(uintptr_t)block & (HEADER - 1));
  *(size_t *)start = bytes, ((void **)start)[1] = block;
  return start + HEADER;
}

void *om_allocate(size_t bytes) {
  void *data = bytes >= OM_LARGE_BYTES ? reuse(bytes) : NULL;
  if (data || (data = fresh(bytes))) return data;
  om_empty_cache();
  return fresh(bytes);
}

void om_free(void *data) {
  if (!data) return;
  size_t capacity = om_capacity(data);
  if (capacity >= OM_LARGE_BYTES) {
    lock();
    if (capacity <= cache.limit) {
      evict_to(cache.limit - capacity);
      cache.buffers[cache.count++] = data;
      cache.bytes += capacity;
      data = NULL;
    }
    unlock();
  }
  if (data) discard(data);
}

char *om_arena(void) {
  void *arena = pthread_getspecific(arena_key);
  if (!arena && (arena = fresh(OM_ARENA_BYTES))) pthread_setspecific(arena_key, arena);
  return arena;
}

char *om_set_arena(char *arena) {
  char *previous = pthread_getspecific(arena_key);
  pthread_setspecific(arena_key, arena);
  return previous;
}

void om_memory_start(void) {
  pthread_key_create(&arena_key, om_free);
  pthread_atfork(lock, unlock, unlock);
}

void om_set_cache_limit(size_t bytes) {
  lock();
  evict_to(cache.limit = bytes);
  unlock();
}

// Plans and small buffers are freed among other things, and glibc would keep their pages.
void om_empty_cache(void) {
  lock();
  evict_to(0);
  unlock();
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

size_t om_cached_bytes(void) {
  lock();
  size_t bytes = cache.bytes;
  unlock();
  return bytes;
}
