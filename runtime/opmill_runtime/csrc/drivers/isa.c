// Which instruction sets this CPU runs. The names are those of isa.py.
#include <string.h>

#include "plane.h"

om_plane_copier om_copy_plane_baseline, om_copy_plane_avx2, om_copy_plane_avx512;
om_plane_copier *om_copy_plane = om_copy_plane_baseline;
om_streamer om_stream_baseline, om_stream_avx2, om_stream_avx512;
om_streamer *om_stream = om_stream_baseline;

#if defined(__x86_64__)
#include <cpuid.h>

static bool has_avx2(void) {
  unsigned a, b, c, d;
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __get_cpuid(1, &a, &b, &c, &d) && c & bit_F16C;
}

// VBMI2 is not used. It tells Ice Lake and Zen 4 from earlier CPUs, whose clocks drop for 512 bits.
static bool has_avx512(void) {
  return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512vbmi2");
}
#endif

typedef struct {
  om_plane_copier *copy_plane; // NULL if this CPU does not run the set
  om_streamer *stream;
} movers;

static movers movers_for(const char *isa) {
#if defined(__x86_64__)
  if (!strcmp(isa, "avx512") && has_avx512())
    return (movers){om_copy_plane_avx512, om_stream_avx512};
  if (!strcmp(isa, "avx2") && has_avx2()) return (movers){om_copy_plane_avx2, om_stream_avx2};
#endif
  return (movers){strcmp(isa, "baseline") ? NULL : om_copy_plane_baseline, om_stream_baseline};
}

bool om_isa_runs(const char *isa) { return movers_for(isa).copy_plane; }

void om_isa_use(const char *isa) {
  const movers chosen = movers_for(isa);
  om_copy_plane = chosen.copy_plane, om_stream = chosen.stream;
}
