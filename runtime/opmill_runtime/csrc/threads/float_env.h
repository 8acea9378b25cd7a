// A thread's floating-point environment. Ops run in the default one: rounding to nearest, with
// subnormals, the x87's full precision and no traps.
//
// The sticky flags show an intermediate overflow or underflow at no cost to a loop, and unlike a
// look at the result they do not mistake a NaN or an infinity in the data for one.
#pragma once

#include <fenv.h>
#include <stdbool.h>
#include <stdint.h>

#define OM_RANGE_FLAGS (FE_OVERFLOW | FE_UNDERFLOW)

#if defined(__x86_64__)
// fenv.h would store and load the x87's whole state, which takes as long as a small call. Even its
// flags are slow to read, so they are not kept for the caller; the ABI does not ask for that.
typedef struct {
  uint32_t mxcsr;
  uint16_t x87_control;
} om_env;

// fenv.h numbers the flags as both units do.
enum { OM_MXCSR_FLAGS = 0x3f, OM_DEFAULT_MXCSR = 0x1f80, OM_DEFAULT_X87_CONTROL = 0x37f };

static inline uint32_t om_get_mxcsr(void) {
  uint32_t mxcsr;
  __asm__ volatile("stmxcsr %0" : "=m"(mxcsr) : : "memory");
  return mxcsr;
}

static inline void om_set_mxcsr(uint32_t mxcsr) {
  __asm__ volatile("ldmxcsr %0" : : "m"(mxcsr) : "memory");
}

static inline uint16_t om_get_x87_status(void) {
  uint16_t status;
  __asm__ volatile("fnstsw %0" : "=a"(status) : : "memory");
  return status;
}

// A flag that is left raised would trap once it is unmasked.
static inline void om_set_x87_control(uint16_t control) {
  __asm__ volatile("fnclex\n\tfldcw %0" : : "m"(control) : "memory");
}

// Gives the environment as it was.
static inline om_env om_enter_default_env(void) {
  om_env env = {om_get_mxcsr(), 0};
  __asm__ volatile("fnstcw %0" : "=m"(env.x87_control));
  if (env.mxcsr & OM_RANGE_FLAGS || (env.mxcsr & ~OM_MXCSR_FLAGS) != OM_DEFAULT_MXCSR)
    om_set_mxcsr(OM_DEFAULT_MXCSR | FE_INEXACT);
  if (env.x87_control != OM_DEFAULT_X87_CONTROL) om_set_x87_control(OM_DEFAULT_X87_CONTROL);
  return env;
}

static inline void om_restore_env(om_env env) {
  om_set_mxcsr(env.mxcsr);
  if (env.x87_control != OM_DEFAULT_X87_CONTROL) om_set_x87_control(env.x87_control);
}

// om_range_flags then gives those that have been raised since.
static inline void om_watch_range(void) {
  om_set_mxcsr(OM_DEFAULT_MXCSR | FE_INEXACT); // some CPUs stall to raise that flag again
  if (om_get_x87_status() & OM_RANGE_FLAGS) om_set_x87_control(OM_DEFAULT_X87_CONTROL);
}

static inline int om_range_flags(void) {
  return (om_get_mxcsr() | om_get_x87_status()) & OM_RANGE_FLAGS;
}
#else
typedef fenv_t om_env;

static inline om_env om_enter_default_env(void) {
  om_env env;
  fegetenv(&env);
  fesetenv(FE_DFL_ENV);
  return env;
}

static inline void om_restore_env(om_env env) { fesetenv(&env); }
static inline int om_range_flags(void) { return fetestexcept(OM_RANGE_FLAGS); }

static inline void om_watch_range(void) {
  if (om_range_flags()) feclearexcept(OM_RANGE_FLAGS);
}
#endif
