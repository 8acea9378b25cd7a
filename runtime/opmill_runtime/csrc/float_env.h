// A thread's floating-point environment. Ops run in the default one: rounding to nearest, with
// subnormals, the x87's full precision and no traps.
//
// The sticky flags show an intermediate overflow or underflow at no cost to a loop, and unlike a
// look at the result they do not mistake a NaN or an infinity in the data for one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(__x86_64__)
// fenv.h would store and load the x87's whole state, which takes as long as a small call.
typedef struct {
  uint32_t mxcsr;
  uint16_t x87_control, x87_status;
} om_env;

enum { OM_X86_RANGE_FLAGS = 0x18, OM_X86_OTHER_FLAGS = 0x27, OM_X86_FLAGS = 0x3f };
enum { OM_DEFAULT_MXCSR = 0x1f80, OM_DEFAULT_X87_CONTROL = 0x37f };

static inline om_env om_get_env(void) {
  om_env env;
  __asm__ volatile("stmxcsr %0\n\tfnstcw %1\n\tfnstsw %2"
                   : "=m"(env.mxcsr), "=m"(env.x87_control), "=a"(env.x87_status)
                   :
                   : "memory");
  return env;
}

static inline void om_change_env(om_env from, om_env to) {
  if (from.mxcsr != to.mxcsr) __asm__ volatile("ldmxcsr %0" : : "m"(to.mxcsr) : "memory");
  if (from.x87_control == to.x87_control && !((from.x87_status ^ to.x87_status) & OM_X86_FLAGS))
    return;
  struct {
    uint32_t control, status, rest[5];
  } x87;
  __asm__ volatile("fnstenv %0" : "=m"(x87));
  x87.control = to.x87_control;
  x87.status = (x87.status & ~OM_X86_FLAGS) | (to.x87_status & OM_X86_FLAGS);
  __asm__ volatile("fldenv %0" : : "m"(x87) : "memory");
}

static inline void om_set_env(om_env env) { om_change_env(om_get_env(), env); }

// Also lowers the flags for overflow and underflow. Gives the environment as it was.
static inline om_env om_enter_default_env(void) {
  const om_env env = om_get_env();
  om_change_env(env, (om_env){OM_DEFAULT_MXCSR | (env.mxcsr & OM_X86_OTHER_FLAGS),
                              OM_DEFAULT_X87_CONTROL, env.x87_status & OM_X86_OTHER_FLAGS});
  return env;
}

static inline bool om_left_range(void) {
  const om_env env = om_get_env();
  return (env.mxcsr | env.x87_status) & OM_X86_RANGE_FLAGS;
}
#else
#include <fenv.h>

typedef fenv_t om_env;

static inline om_env om_get_env(void) {
  om_env env;
  fegetenv(&env);
  return env;
}

static inline void om_set_env(om_env env) { fesetenv(&env); }

static inline om_env om_enter_default_env(void) {
  const om_env env = om_get_env();
  fesetenv(FE_DFL_ENV);
  return env;
}

static inline bool om_left_range(void) { return fetestexcept(FE_OVERFLOW | FE_UNDERFLOW); }
#endif

// om_left_range then says whether anything has overflowed or underflowed since.
static inline void om_watch_range(void) { om_enter_default_env(); }
