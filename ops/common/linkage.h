// Functions of which a library holds one copy for each T, however many kernels include them.
#pragma once

#define QUOTED(text) #text
#define LINKED_NAME(name, type) "om_once_" QUOTED(name) "_" QUOTED(type)

// Starts a definition. The linker takes one of the weak copies, and drops the others' sections.
// So no other function in the library that is defined in this way may have the same name.
// Where an earlier kernel with the same `include` has them, they are not even compiled.
#if defined(__ELF__) && defined(OM_REPEATED_INCLUDE)
#define LINKED_ONCE(type, name, ...)                                                               \
  type name(__VA_ARGS__) __asm__(LINKED_NAME(name, OM_TYPE))                                       \
      __attribute__((visibility("hidden")));                                                       \
  static inline __attribute__((unused)) type name##_unused(__VA_ARGS__)
#elif defined(__ELF__)
#define LINKED_ONCE(type, name, ...)                                                               \
  type name(__VA_ARGS__) __asm__(LINKED_NAME(name, OM_TYPE))                                       \
      __attribute__((weak, section(".text." LINKED_NAME(name, OM_TYPE))));                         \
  type name(__VA_ARGS__)
#else
#define LINKED_ONCE(type, name, ...) static __attribute__((noinline, unused)) type name(__VA_ARGS__)
#endif
