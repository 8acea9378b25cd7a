// Op libraries are plain shared objects that export one om_kernel for each op and compute type.
#include <dlfcn.h>
#include <stdint.h>

// threadpoolctl knows the runtime among the loaded libraries by this.
__attribute__((visibility("default"))) const char opmill_thread_pool = 0;

void *om_open_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_LOCAL); }
void om_close_library(void *library) { dlclose(library); }
const char *om_library_error(void) { return dlerror(); }
uintptr_t om_find_kernel(void *library, const char *name) {
  return (uintptr_t)dlsym(library, name);
}
