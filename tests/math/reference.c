// Wide references for the functions that libm lacks. test_math.py checks them against mpmath.
#include <math.h>

static const long double pi = 3.14159265358979323846264338327950288L;

static long double sigmoidl(long double x) { return 1 / (1 + expl(-x)); }

static long double exp_nonpositivel(long double x) { return expl(x); }

static long double log1p_expl(long double x) { return fmaxl(x, 0) + log1pl(expl(-fabsl(x))); }

static long double sincl(long double x) {
  long double n = rintl(x);
  if (x == n) return x == 0;
  return (fmodl(n, 2) ? -1 : 1) * sinl(pi * (x - n)) / (pi * x);
}

// erfc magnifies the rounding of x / sqrt(2) by x^2, so that rounding is put back to first order.
static long double normal_cdfl(long double x) {
  if (!(fabsl(x) < 50)) return erfcl(-x) / 2;
  long double high = (float)sqrtl(0.5L), low = (0.5L - high * high) / (sqrtl(0.5L) + high);
  long double head = (float)x, small = (x - head) * high + x * low;
  long double y = head * high + small, lost = small - (y - head * high);
  return erfcl(-y) / 2 + lost * expl(-y * y) / sqrtl(pi);
}

// Newton's method, on log(erfc) in the tails, where erf is flat.
static long double erfinvl(long double x) {
  long double a = fabsl(x);
  if (!(a < 1)) return a == 1 ? x * INFINITY : NAN;
  long double y = sqrtl(-log1pl(-a * a));
  for (int step = 0; step < 6; step++) {
    long double slope = 2 / sqrtl(pi) * expl(-y * y), tail = erfcl(y);
    y += (a < 0.5L ? a - erfl(y) : logl(tail / (1 - a)) * tail) / slope;
  }
  return copysignl(y, x);
}

// digamma(x) - digamma(root) term by term, which keeps its relative accuracy at the root.
static long double digamma_near_root(long double x) {
  long double high = 0x1.762d86356be3fp+0, low = 9.549995429965697715184e-17L;
  long double root = high + low, d = (x - high) - low;
  long double u = x + 40, v = root + 40, y = 1 / (u * u), z = 1 / (v * v);
  long double series =
      1.0L / 12 - (y + z) / 120 + (y * y + y * z + z * z) / 252 - (y + z) * (y * y + z * z) / 240;
  long double sum = 0.5L / (u * v) + (u + v) * y * z * series;
  for (int k = 39; k >= 0; k--) sum += 1 / ((x + k) * (root + k));
  return log1pl(d / v) + d * sum;
}

// Reflection, then the recurrence up to 40, then the asymptotic series.
static long double digammal(long double x) {
  if (x == 0) return -1 / x;
  if (x < 0) return x == rintl(x) ? NAN : digammal(1 - x) - pi / tanl(pi * (x - rintl(x)));
  if (x > 1 && x < 2) return digamma_near_root(x);
  int steps = x < 40 ? 40 - (int)x : 0;
  long double y = x + steps, z = 1 / (y * y);
  long double series = 1.0L / 120 - z * (1.0L / 252 - z * (1.0L / 240 - z / 132));
  long double sum = logl(y) - 0.5L / y - z * (1.0L / 12 - z * series);
  while (steps--) sum -= 1 / (x + steps);
  return sum;
}
