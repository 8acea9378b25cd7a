// Written by runtime/polynomials/fit.py; do not edit.
// Constants numbered _1, _2, ... sum to the value they name. Polynomials named `narrow`
// are evaluated in double for a float result.
#pragma once

#include "opmill/math/bits.h"

static const float om_ln2_f32 = 0x1.62e43p-1f;
static const float om_ln2_1_f32 = 0x1.62e4p-1f;
static const float om_ln2_2_f32 = 0x1.7f7d1cp-20f;
static const float om_log10_2_1_f32 = 0x1.344p-2f;
static const float om_log10_2_2_f32 = 0x1.3509f8p-18f;
static const float om_log2_e_1_f32 = 0x1.715476p+0f;
static const float om_log2_e_2_f32 = 0x1.4ae0cp-26f;
static const float om_log10_e_1_f32 = 0x1.bcb7b2p-2f;
static const float om_log10_e_2_f32 = -0x1.5b235ep-27f;
static const float om_inverse_pi_f32 = 0x1.45f306p-2f;
static const float om_pi_1_f32 = 0x1.921fb6p+1f;
static const float om_pi_2_f32 = -0x1.777a5cp-24f;
static const float om_pi_3_f32 = -0x1.ee59dap-49f;

// (exp(x) - 1 - x) / x^2, on [-0.347, 0.347].
// Weighted error 0.053 * 2^-24.
OM_MATH float om_poly_exp_f32(float x) {
  float p = 0x1.6a452cp-10f;
  p = om_muladd_f32(p, x, 0x1.1239aap-7f);
  p = om_muladd_f32(p, x, 0x1.5558b8p-5f);
  p = om_muladd_f32(p, x, 0x1.555492p-3f);
  return om_muladd_f32(p, x, 0x1.fffffcp-2f);
}

// (exp(x) - 1 - x) / x^2, on [-0.347, 0.347].
// Weighted error 0.23 * 2^-24.
OM_MATH float om_poly_expm1_f32(float x) {
  float p = 0x1.6b9cdap-10f;
  p = om_muladd_f32(p, x, 0x1.12256cp-7f);
  p = om_muladd_f32(p, x, 0x1.5556f2p-5f);
  p = om_muladd_f32(p, x, 0x1.5554b4p-3f);
  return om_muladd_f32(p, x, 0x1.fffffep-2f);
}

// (2^x - 1) / x, on [-0.5, 0.5].
// Weighted error 0.05 * 2^-24.
OM_MATH float om_poly_exp2_f32(float x) {
  float p = 0x1.417a9cp-13f;
  p = om_muladd_f32(p, x, 0x1.5f0948p-10f);
  p = om_muladd_f32(p, x, 0x1.3b2dd2p-7f);
  p = om_muladd_f32(p, x, 0x1.c6af7ap-5f);
  p = om_muladd_f32(p, x, 0x1.ebfbdcp-3f);
  return om_muladd_f32(p, x, 0x1.62e43p-1f);
}

// (2^x - 1) / x, on [-0.5, 0.5].
// Weighted error 1.6 * 2^-24.
OM_MATH float om_poly_tanh_exp2_f32(float x) {
  float p = 0x1.5bd97ap-10f;
  p = om_muladd_f32(p, x, 0x1.3ce8b2p-7f);
  p = om_muladd_f32(p, x, 0x1.c6b6dap-5f);
  p = om_muladd_f32(p, x, 0x1.ebf9c2p-3f);
  return om_muladd_f32(p, x, 0x1.62e42ap-1f);
}

// (tanh(r) - r) / r^3 at x = r^2, on [0, 0.7656].
// Weighted error 0.19 * 2^-24.
OM_MATH float om_poly_tanh_f32(float x) {
  float p = 0x1.6747e2p-10f;
  p = om_muladd_f32(p, x, -0x1.cae57p-8f);
  p = om_muladd_f32(p, x, 0x1.58543p-6f);
  p = om_muladd_f32(p, x, -0x1.b8697p-5f);
  p = om_muladd_f32(p, x, 0x1.1104aap-3f);
  return om_muladd_f32(p, x, -0x1.555518p-2f);
}

// (sinh(r) - r) / r^3 at x = r^2, on [0, 0.1204].
// Weighted error 0.22 * 2^-24.
OM_MATH float om_poly_sinh_f32(float x) {
  float p = 0x1.1227c4p-7f;
  return om_muladd_f32(p, x, 0x1.5554bp-3f);
}

// (cosh(r) - 1) / r^2 at x = r^2, on [0, 0.1204].
// Weighted error 0.0016 * 2^-24.
OM_MATH float om_poly_cosh_f32(float x) {
  float p = 0x1.6d4f28p-10f;
  p = om_muladd_f32(p, x, 0x1.5554e6p-5f);
  return om_muladd_f32(p, x, 0x1p-1f);
}

// 2 (atanh(s) - s) / s^3 at x = s^2, on [0, 0.1112].
// Weighted error 0.077 * 2^-24.
OM_MATH float om_poly_log1p_unit_f32(float x) {
  float p = 0x1.1f05a6p-2f;
  p = om_muladd_f32(p, x, 0x1.1eb39ep-2f);
  p = om_muladd_f32(p, x, 0x1.99d29ep-2f);
  return om_muladd_f32(p, x, 0x1.5555p-1f);
}

// (log1p(x) - x) / x^2, on [-0.293, 0.4143].
// Weighted error 0.07 * 2^-24.
OM_MATH float om_poly_log_f32(float x) {
  float p = -0x1.384d56p-4f;
  p = om_muladd_f32(p, x, 0x1.086aap-3f);
  p = om_muladd_f32(p, x, -0x1.0f4376p-3f);
  p = om_muladd_f32(p, x, 0x1.226cf2p-3f);
  p = om_muladd_f32(p, x, -0x1.54254p-3f);
  p = om_muladd_f32(p, x, 0x1.99a42p-3f);
  p = om_muladd_f32(p, x, -0x1.000434p-2f);
  p = om_muladd_f32(p, x, 0x1.55555p-2f);
  return om_muladd_f32(p, x, -0x1.fffff8p-2f);
}

// erf(a) / (a sqrt(1 - erf(a)^2)) - 1 at x = a^2, on [0, 16].
// Weighted error 0.24 * 2^-24.
OM_MATH float om_poly_erf_f32(float x) {
  float p = 0x1.1635b8p-26f;
  p = om_muladd_f32(p, x, -0x1.b12ffap-23f);
  p = om_muladd_f32(p, x, 0x1.67f7b6p-19f);
  p = om_muladd_f32(p, x, 0x1.ac96e6p-19f);
  p = om_muladd_f32(p, x, 0x1.43db7cp-13f);
  p = om_muladd_f32(p, x, 0x1.667f76p-10f);
  p = om_muladd_f32(p, x, 0x1.9eec96p-7f);
  p = om_muladd_f32(p, x, 0x1.498a4ep-4f);
  p = om_muladd_f32(p, x, 0x1.5e6fb4p-2f);
  return om_muladd_f32(p, x, 0x1.06eba6p-3f);
}

// (d - 1 - a) / a at x = (a - 2) / (a + 2), for the divisor d of erfc, on [-1, 0.6694].
// Weighted error 0.041 * 2^-24.
OM_MATH float om_poly_erfc_f32(float x) {
  float p = 0x1.2ae454p-12f;
  p = om_muladd_f32(p, x, 0x1.703036p-11f);
  p = om_muladd_f32(p, x, -0x1.539c04p-11f);
  p = om_muladd_f32(p, x, -0x1.a7aaaap-9f);
  p = om_muladd_f32(p, x, 0x1.1e1a36p-11f);
  p = om_muladd_f32(p, x, 0x1.76206ep-7f);
  p = om_muladd_f32(p, x, 0x1.77de7ep-10f);
  p = om_muladd_f32(p, x, -0x1.784e5cp-5f);
  p = om_muladd_f32(p, x, -0x1.241b76p-7f);
  p = om_muladd_f32(p, x, 0x1.6fbcbap-2f);
  return om_muladd_f32(p, x, 0x1.d4bb82p-2f);
}

// (d - 1 - a) / a at x = (a - 0) / (a + 4), for the divisor d of normal_cdf, on [0, 0.7814].
// Weighted error 0.71 * 2^-24.
OM_MATH float om_poly_normal_cdf_f32(float x) {
  float p = 0x1.214f7ap-2f;
  p = om_muladd_f32(p, x, -0x1.da7684p-1f);
  p = om_muladd_f32(p, x, 0x1.fa1d16p-1f);
  p = om_muladd_f32(p, x, -0x1.515fbap-3f);
  p = om_muladd_f32(p, x, -0x1.8df0bep-3f);
  p = om_muladd_f32(p, x, -0x1.e89d02p-3f);
  p = om_muladd_f32(p, x, 0x1.4d22c2p-3f);
  p = om_muladd_f32(p, x, 0x1.17d152p-1f);
  return om_muladd_f32(p, x, -0x1.9def56p-3f);
}

// erfinv(y) / y at x = -log(1 - y^2) - 2, on [-2, 2].
// Weighted error 0.67 * 2^-24.
OM_MATH float om_poly_erfinv_centre_f32(float x) {
  float p = 0x1.64d3c8p-24f;
  p = om_muladd_f32(p, x, 0x1.f02216p-23f);
  p = om_muladd_f32(p, x, -0x1.505f14p-18f);
  p = om_muladd_f32(p, x, 0x1.04a4a4p-17f);
  p = om_muladd_f32(p, x, 0x1.c5af26p-13f);
  p = om_muladd_f32(p, x, -0x1.bb9e3cp-10f);
  p = om_muladd_f32(p, x, -0x1.020444p-9f);
  p = om_muladd_f32(p, x, 0x1.ff8668p-3f);
  return om_muladd_f32(p, x, 0x1.60912ep+0f);
}

// erfinv(y) / y - s at x = s - 3, s^2 = -log(1 - y^2), on [-1, 1].
// Weighted error 0.28 * 2^-24.
OM_MATH float om_poly_erfinv_tail_f32(float x) {
  float p = 0x1.f41fap-14f;
  p = om_muladd_f32(p, x, -0x1.53f89ap-12f);
  p = om_muladd_f32(p, x, -0x1.ab8828p-15f);
  p = om_muladd_f32(p, x, 0x1.89baaap-10f);
  p = om_muladd_f32(p, x, -0x1.d8acdap-9f);
  p = om_muladd_f32(p, x, 0x1.744d6p-8f);
  p = om_muladd_f32(p, x, -0x1.f45578p-8f);
  p = om_muladd_f32(p, x, 0x1.3586cap-7f);
  p = om_muladd_f32(p, x, 0x1.b707bep-10f);
  return om_muladd_f32(p, x, -0x1.561044p-3f);
}

// (asin(r) - r) / r^3 at x = r^2, on [0, 0.25].
// Weighted error 0.081 * 2^-24.
OM_MATH float om_poly_asin_f32(float x) {
  float p = 0x1.595c6p-5f;
  p = om_muladd_f32(p, x, 0x1.8c3e5p-6f);
  p = om_muladd_f32(p, x, 0x1.747bb8p-5f);
  p = om_muladd_f32(p, x, 0x1.330204p-4f);
  return om_muladd_f32(p, x, 0x1.5555c8p-3f);
}

// (atan(r) - r) / r^3 at x = r^2, on [0, 1].
// Weighted error 0.28 * 2^-24.
OM_MATH float om_poly_atan_f32(float x) {
  float p = 0x1.7ec704p-9f;
  p = om_muladd_f32(p, x, -0x1.0c262ap-6f);
  p = om_muladd_f32(p, x, 0x1.61f8bcp-5f);
  p = om_muladd_f32(p, x, -0x1.355464p-4f);
  p = om_muladd_f32(p, x, 0x1.b4dffep-4f);
  p = om_muladd_f32(p, x, -0x1.230ab2p-3f);
  p = om_muladd_f32(p, x, 0x1.9978eep-3f);
  return om_muladd_f32(p, x, -0x1.5554dcp-2f);
}

// (sin(r) - r) / r^3 at x = r^2, on [0, 0.6241].
// Weighted error 0.07 * 2^-24.
OM_MATH float om_poly_sin_f32(float x) {
  float p = -0x1.991bf4p-13f;
  p = om_muladd_f32(p, x, 0x1.1106c6p-7f);
  return om_muladd_f32(p, x, -0x1.555544p-3f);
}

// (cos(r) - 1) / r^2 at x = r^2, on [0, 0.6241].
// Weighted error 0.0022 * 2^-24.
OM_MATH float om_poly_cos_f32(float x) {
  float p = 0x1.99e336p-16f;
  p = om_muladd_f32(p, x, -0x1.6c0c1ep-10f);
  p = om_muladd_f32(p, x, 0x1.55554ap-5f);
  return om_muladd_f32(p, x, -0x1p-1f);
}

// (sinc(r) - 1) / r^2 at x = r^2, on [0, 0.25].
// Weighted error 0.11 * 2^-24.
OM_MATH float om_poly_sinc_f32(float x) {
  float p = 0x1.94efbcp-6f;
  p = om_muladd_f32(p, x, -0x1.86070ap-3f);
  p = om_muladd_f32(p, x, 0x1.9f9938p-1f);
  return om_muladd_f32(p, x, -0x1.a51a5ap+0f);
}

static const double om_ln2_f64 = 0x1.62e42fefa39efp-1;
static const double om_ln2_1_f64 = 0x1.62e42fefa4p-1;
static const double om_ln2_2_f64 = -0x1.8432a1b0e2634p-43;
static const double om_log10_2_1_f64 = 0x1.34413509f8p-2;
static const double om_log10_2_2_f64 = -0x1.80433b83b532ap-44;
static const double om_log2_e_1_f64 = 0x1.71547652b82fep+0;
static const double om_log2_e_2_f64 = 0x1.777d0ffda0d24p-56;
static const double om_log10_e_1_f64 = 0x1.bcb7b1526e50ep-2;
static const double om_log10_e_2_f64 = 0x1.95355baaafad3p-57;
static const double om_inverse_pi_f64 = 0x1.45f306dc9c883p-2;
static const double om_pi_1_f64 = 0x1.921fb54442d18p+1;
static const double om_pi_2_f64 = 0x1.1a62633145c07p-53;
static const double om_pi_3_f64 = -0x1.f1976b7ed8fbcp-109;
static const double om_half_pi_1_f64 = 0x1.921fb544p+0;
static const double om_half_pi_2_f64 = 0x1.0b4611a6p-34;
static const double om_half_pi_3_f64 = 0x1.3198a2ep-69;
static const double om_half_pi_4_f64 = 0x1.b839a252049c1p-104;
static const double om_two_thirds_1_f64 = 0x1.5555555555555p-1;
static const double om_two_thirds_2_f64 = 0x1.5555555555555p-55;
static const double om_digamma_root_1_f64 = 0x1.762d86356be3fp+0;
static const double om_digamma_root_2_f64 = 0x1.b86a722197829p-54;
static const double om_stirling_constant_f64 = 0x1.acfe390c97d69p-2;

// (exp(x) - 1 - x) / x^2, on [-0.347, 0.347].
// Weighted error 0.034 * 2^-53.
OM_MATH double om_poly_exp_f64(double x) {
  double p = 0x1.ad92ca104e545p-26;
  p = om_muladd_f64(p, x, 0x1.28adf01090c2dp-22);
  p = om_muladd_f64(p, x, 0x1.71df173e9fd9cp-19);
  p = om_muladd_f64(p, x, 0x1.a019997b454dap-16);
  p = om_muladd_f64(p, x, 0x1.a01a0131fb693p-13);
  p = om_muladd_f64(p, x, 0x1.6c16c18467dd9p-10);
  p = om_muladd_f64(p, x, 0x1.1111111125ebap-7);
  p = om_muladd_f64(p, x, 0x1.5555555550706p-5);
  p = om_muladd_f64(p, x, 0x1.5555555555504p-3);
  return om_muladd_f64(p, x, 0x1.000000000000ap-1);
}

// (exp(x) - 1 - x) / x^2, on [-0.347, 0.347].
// Weighted error 0.17 * 2^-53.
OM_MATH double om_poly_expm1_f64(double x) {
  double p = 0x1.ae8fa0e6af062p-26;
  p = om_muladd_f64(p, x, 0x1.28a1f4d5cb92dp-22);
  p = om_muladd_f64(p, x, 0x1.71de6d7b72243p-19);
  p = om_muladd_f64(p, x, 0x1.a019a756444bcp-16);
  p = om_muladd_f64(p, x, 0x1.a01a018365dc2p-13);
  p = om_muladd_f64(p, x, 0x1.6c16c17eebde9p-10);
  p = om_muladd_f64(p, x, 0x1.1111111115aa4p-7);
  p = om_muladd_f64(p, x, 0x1.5555555552207p-5);
  p = om_muladd_f64(p, x, 0x1.555555555554bp-3);
  return om_muladd_f64(p, x, 0x1.0000000000005p-1);
}

// (2^x - 1) / x, on [-0.5, 0.5].
// Weighted error 0.037 * 2^-53.
OM_MATH double om_poly_exp2_f64(double x) {
  double p = 0x1.e80e3fb958c7ap-32;
  p = om_muladd_f64(p, x, 0x1.e611a5150e41dp-28);
  p = om_muladd_f64(p, x, 0x1.b5260e039098fp-24);
  p = om_muladd_f64(p, x, 0x1.62bfcddba67b3p-20);
  p = om_muladd_f64(p, x, 0x1.ffcbfbf8a096dp-17);
  p = om_muladd_f64(p, x, 0x1.4309130c02312p-13);
  p = om_muladd_f64(p, x, 0x1.5d87fe78b3beap-10);
  p = om_muladd_f64(p, x, 0x1.3b2ab6fba11f1p-7);
  p = om_muladd_f64(p, x, 0x1.c6b08d704a0d4p-5);
  p = om_muladd_f64(p, x, 0x1.ebfbdff82c59cp-3);
  return om_muladd_f64(p, x, 0x1.62e42fefa39efp-1);
}

// (2^x - 1) / x, on [-0.5, 0.5].
// Weighted error 2 * 2^-53.
OM_MATH double om_poly_tanh_exp2_f64(double x) {
  double p = 0x1.e3a88e044257bp-28;
  p = om_muladd_f64(p, x, 0x1.b671af7041c08p-24);
  p = om_muladd_f64(p, x, 0x1.62c147ef5b9f8p-20);
  p = om_muladd_f64(p, x, 0x1.ffcb58ce7d42ap-17);
  p = om_muladd_f64(p, x, 0x1.4309126bdfd72p-13);
  p = om_muladd_f64(p, x, 0x1.5d87fe9b8d2a7p-10);
  p = om_muladd_f64(p, x, 0x1.3b2ab6fbd6dcp-7);
  p = om_muladd_f64(p, x, 0x1.c6b08d703e18ep-5);
  p = om_muladd_f64(p, x, 0x1.ebfbdff82c431p-3);
  return om_muladd_f64(p, x, 0x1.62e42fefa3a12p-1);
}

// (tanh(r) - r) / r^3 at x = r^2, on [0, 0.7656].
// Weighted error 0.041 * 2^-53.
OM_MATH double om_poly_tanh_f64(double x) {
  double square = x * x, p = 0x1.5c2874204c2e4p-22, q = -0x1.645b1414c8237p-19;
  p = om_muladd_f64(p, square, 0x1.7bfb9fe1c7473p-17);
  q = om_muladd_f64(q, square, -0x1.2799f68da06a5p-15);
  p = om_muladd_f64(p, square, 0x1.8b9aacb3a2cb2p-14);
  q = om_muladd_f64(q, square, -0x1.f2ec809144c67p-13);
  p = om_muladd_f64(p, square, 0x1.351f7ca22cb01p-11);
  q = om_muladd_f64(q, square, -0x1.7d9c509411e22p-10);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.d6d33047d30dep-9);
  p = om_muladd_f64(p, x, -0x1.226e307c47689p-7);
  p = om_muladd_f64(p, x, 0x1.664f485156319p-6);
  p = om_muladd_f64(p, x, -0x1.ba1ba1b8f2298p-5);
  p = om_muladd_f64(p, x, 0x1.111111110f4b7p-3);
  return om_muladd_f64(p, x, -0x1.5555555555537p-2);
}

// (sinh(r) - r) / r^3 at x = r^2, on [0, 0.1204].
// Weighted error 0.0024 * 2^-53.
OM_MATH double om_poly_sinh_f64(double x) {
  double p = 0x1.af5fafa2e215dp-26;
  p = om_muladd_f64(p, x, 0x1.71ddf7cf80266p-19);
  p = om_muladd_f64(p, x, 0x1.a01a01b0171e3p-13);
  p = om_muladd_f64(p, x, 0x1.111111110f637p-7);
  return om_muladd_f64(p, x, 0x1.5555555555559p-3);
}

// (cosh(r) - 1) / r^2 at x = r^2, on [0, 0.1204].
// Weighted error 0.032 * 2^-53.
OM_MATH double om_poly_cosh_f64(double x) {
  double p = 0x1.28b20ea0e8b19p-22;
  p = om_muladd_f64(p, x, 0x1.a01994b8646f9p-16);
  p = om_muladd_f64(p, x, 0x1.6c16c186515c6p-10);
  p = om_muladd_f64(p, x, 0x1.555555554fd36p-5);
  return om_muladd_f64(p, x, 0x1.000000000000cp-1);
}

// 2 (atanh(s) - s) / s^3 at x = s^2, on [0, 0.1112].
// Weighted error 0.012 * 2^-53.
OM_MATH double om_poly_log1p_unit_f64(double x) {
  double p = 0x1.5cc4e205bde89p-3;
  p = om_muladd_f64(p, x, 0x1.555d6726de49dp-4);
  p = om_muladd_f64(p, x, 0x1.efebdf24a1475p-4);
  p = om_muladd_f64(p, x, 0x1.1066806879708p-3);
  p = om_muladd_f64(p, x, 0x1.3b1df4dd27633p-3);
  p = om_muladd_f64(p, x, 0x1.745cb2c51fd94p-3);
  p = om_muladd_f64(p, x, 0x1.c71c7425b4c7cp-3);
  p = om_muladd_f64(p, x, 0x1.24924920787e3p-2);
  p = om_muladd_f64(p, x, 0x1.99999999a09f6p-2);
  return om_muladd_f64(p, x, 0x1.5555555555534p-1);
}

// 2 (atanh(s) - s) / s^3 at x = s^2, on [0, 0.02944].
// Weighted error 0.011 * 2^-53.
OM_MATH double om_poly_log_f64(double x) {
  double p = 0x1.2f04252d683a8p-3;
  p = om_muladd_f64(p, x, 0x1.39a1df8eafc31p-3);
  p = om_muladd_f64(p, x, 0x1.74663d39faf3fp-3);
  p = om_muladd_f64(p, x, 0x1.c71c52132c411p-3);
  p = om_muladd_f64(p, x, 0x1.24924941e24fdp-2);
  p = om_muladd_f64(p, x, 0x1.999999997ff1p-2);
  return om_muladd_f64(p, x, 0x1.5555555555592p-1);
}

// (2 (atanh(s) - s) / s^3 - 2/3) / s^2 at x = s^2, on [0, 0.02944].
// Weighted error 0.0001 * 2^-53.
OM_MATH double om_poly_pow_log_f64(double x) {
  double p = 0x1.0e42c7cb6c5cdp-3;
  p = om_muladd_f64(p, x, 0x1.0f7fe747066c3p-3);
  p = om_muladd_f64(p, x, 0x1.3b1eec1d21e0fp-3);
  p = om_muladd_f64(p, x, 0x1.745ce9e32285ep-3);
  p = om_muladd_f64(p, x, 0x1.c71c722d6682p-3);
  p = om_muladd_f64(p, x, 0x1.2492492457d61p-2);
  return om_muladd_f64(p, x, 0x1.9999999999b3p-2);
}

// 2 atanh(s) / (s log 2) at x = s^2, on [0, 0.02944].
// Weighted error 3.8e+04 * 2^-53.
OM_MATH double om_poly_narrow_log2_f64(double x) {
  double p = 0x1.5ce850a8ac8f8p-2;
  p = om_muladd_f64(p, x, 0x1.a58d88ffd1df1p-2);
  p = om_muladd_f64(p, x, 0x1.27777fe8090f7p-1);
  p = om_muladd_f64(p, x, 0x1.ec709d12d0327p-1);
  return om_muladd_f64(p, x, 0x1.71547652bedf2p+1);
}

// (2^x - 1) / x, on [-0.5, 0.5].
// Weighted error 1.8e+07 * 2^-53.
OM_MATH double om_poly_narrow_exp2_f64(double x) {
  double p = 0x1.41fbc08d81ce6p-13;
  p = om_muladd_f64(p, x, 0x1.5f3e5393d3aeep-10);
  p = om_muladd_f64(p, x, 0x1.3b2d4ceb84fecp-7);
  p = om_muladd_f64(p, x, 0x1.c6aee88cdcafdp-5);
  p = om_muladd_f64(p, x, 0x1.ebfbdc3c37f4bp-3);
  return om_muladd_f64(p, x, 0x1.62e430af29171p-1);
}

// erf(a) / a - 1 at x = a^2, on [0, 1].
// Weighted error 0.14 * 2^-53.
OM_MATH double om_poly_erf_f64(double x) {
  double square = x * x, p = -0x1.9f051eee07a74p-31, q = 0x1.d2db50c24d5dap-27;
  p = om_muladd_f64(p, square, -0x1.5b69d6992040dp-23);
  q = om_muladd_f64(q, square, 0x1.b9662c69a9ac2p-20);
  p = om_muladd_f64(p, square, -0x1.f4c7b6313951dp-17);
  q = om_muladd_f64(q, square, 0x1.f9a28fc3d2399p-14);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.c02dae775afd3p-11);
  p = om_muladd_f64(p, x, 0x1.565bcced7d8b3p-8);
  p = om_muladd_f64(p, x, -0x1.b82ce311a1605p-6);
  p = om_muladd_f64(p, x, 0x1.ce2f21a03f75ep-4);
  p = om_muladd_f64(p, x, -0x1.812746b03799cp-2);
  return om_muladd_f64(p, x, 0x1.06eba8214db68p-3);
}

// log(erfc(x + 1)), on [0, 5].
// Weighted error 0.3 * 2^-53.
OM_MATH double om_poly_erf_tail_f64(double x) {
  double square = x * x, p = 0x1.2cb5e7a18e20fp-36, q = -0x1.88682aea087adp-32;
  p = om_muladd_f64(p, square, 0x1.b121e9feedacep-29);
  q = om_muladd_f64(q, square, -0x1.d3639eccd961p-27);
  p = om_muladd_f64(p, square, 0x1.e765c9b24f659p-28);
  q = om_muladd_f64(q, square, 0x1.40ff2cac2919p-22);
  p = om_muladd_f64(p, square, -0x1.2f2b329c3250ap-19);
  q = om_muladd_f64(q, square, 0x1.48b695f0a7b03p-17);
  p = om_muladd_f64(p, square, -0x1.c9d436054db77p-16);
  q = om_muladd_f64(q, square, 0x1.b9f4c17d1ac9fp-16);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.f1a747833353dp-13);
  p = om_muladd_f64(p, x, -0x1.033f36a03237ap-9);
  p = om_muladd_f64(p, x, 0x1.48c9d2192a698p-7);
  p = om_muladd_f64(p, x, -0x1.5477f091560d1p-5);
  p = om_muladd_f64(p, x, -0x1.afabc11a316adp-1);
  p = om_muladd_f64(p, x, -0x1.51c9b0006c1ap+1);
  return om_muladd_f64(p, x, -0x1.d97fbf27aa2a2p+0);
}

// (d - 1 - a) / a at x = (a - 3) / (a + 3), for the divisor d of erfc, on [-1, 0.802].
// Weighted error 0.27 * 2^-53.
OM_MATH double om_poly_erfc_f64(double x) {
  double square = x * x, p = -0x1.9454e6f392287p-26, q = -0x1.d1346ffc347fdp-24;
  p = om_muladd_f64(p, square, 0x1.aa2d0aebf7873p-24);
  q = om_muladd_f64(q, square, 0x1.8a9fc97a17c74p-21);
  p = om_muladd_f64(p, square, -0x1.154b3d9985694p-21);
  q = om_muladd_f64(q, square, -0x1.7363a749a6751p-19);
  p = om_muladd_f64(p, square, 0x1.c7d4a7beb3b7dp-19);
  q = om_muladd_f64(q, square, 0x1.e41420ff141b5p-18);
  p = om_muladd_f64(p, square, -0x1.220323f54d9bdp-16);
  q = om_muladd_f64(q, square, -0x1.5582551f1a125p-17);
  p = om_muladd_f64(p, square, 0x1.1838d89017685p-14);
  q = om_muladd_f64(q, square, -0x1.84f38bc797414p-16);
  p = om_muladd_f64(p, square, -0x1.a0acb5949169bp-13);
  q = om_muladd_f64(q, square, 0x1.06fd9f21984f7p-12);
  p = om_muladd_f64(p, square, 0x1.a873e229eecb7p-12);
  q = om_muladd_f64(q, square, -0x1.359ab54ee30bep-10);
  p = om_muladd_f64(p, square, -0x1.92d1e82df26e3p-14);
  q = om_muladd_f64(q, square, 0x1.fa4660339bba2p-9);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.0d05160dd0ce2p-8);
  p = om_muladd_f64(p, x, -0x1.fef6a9d3abc6bp-8);
  p = om_muladd_f64(p, x, 0x1.9cfbd03c6481ap-6);
  p = om_muladd_f64(p, x, -0x1.2ec6a76d191e3p-7);
  p = om_muladd_f64(p, x, -0x1.985ebc57f2cc2p-4);
  p = om_muladd_f64(p, x, 0x1.583cf0fca2e7p-2);
  return om_muladd_f64(p, x, 0x1.0ec5b3467141ap-1);
}

// (d - 1 - a) / a at x = (a - 4) / (a + 4), for the divisor d of normal_cdf, on [-1, 0.8122].
// Weighted error 0.081 * 2^-53.
OM_MATH double om_poly_normal_cdf_f64(double x) {
  double square = x * x, p = -0x1.6246ab598ca2ap-26, q = -0x1.a2f5ef7174bf6p-27;
  p = om_muladd_f64(p, square, 0x1.7fd4040932958p-23);
  q = om_muladd_f64(q, square, 0x1.6928b3bc65aa3p-25);
  p = om_muladd_f64(p, square, -0x1.d977429fb0cfp-21);
  q = om_muladd_f64(q, square, 0x1.ad6164dd54727p-23);
  p = om_muladd_f64(p, square, 0x1.c0fc2a69b8e2cp-19);
  q = om_muladd_f64(q, square, -0x1.597e64b9c169fp-19);
  p = om_muladd_f64(p, square, -0x1.6414a871cd551p-17);
  q = om_muladd_f64(q, square, 0x1.fe4b7333073ccp-17);
  p = om_muladd_f64(p, square, 0x1.d0409887a60bp-16);
  q = om_muladd_f64(q, square, -0x1.1c9275c0defp-14);
  p = om_muladd_f64(p, square, -0x1.a3e849aa272a6p-15);
  q = om_muladd_f64(q, square, 0x1.09c13b5dc6a5dp-12);
  p = om_muladd_f64(p, square, -0x1.46166d567de67p-17);
  q = om_muladd_f64(q, square, -0x1.a5b5e15c3e314p-11);
  p = om_muladd_f64(p, square, 0x1.5668d9ce56d54p-11);
  q = om_muladd_f64(q, square, 0x1.0b6d7896d81bap-9);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.071aeb3ce25a5p-8);
  p = om_muladd_f64(p, x, -0x1.6ee7a7072be18p-9);
  p = om_muladd_f64(p, x, 0x1.20368f8929e17p-6);
  p = om_muladd_f64(p, x, -0x1.9b42171e30e63p-7);
  p = om_muladd_f64(p, x, -0x1.0061f30b83bdbp-4);
  p = om_muladd_f64(p, x, 0x1.eedbd4b9d1aedp-3);
  return om_muladd_f64(p, x, 0x1.2f1e13c3adc4fp-4);
}

// erfinv(y) / y at x = -log(1 - y^2) - 2, on [-2, 2].
// Weighted error 0.47 * 2^-53.
OM_MATH double om_poly_erfinv_centre_f64(double x) {
  double square = x * x, p = -0x1.08a3615be498fp-55, q = 0x1.52898a33d94cep-52;
  p = om_muladd_f64(p, square, 0x1.44bf8e341c794p-50);
  q = om_muladd_f64(q, square, -0x1.6813b7b139e5bp-46);
  p = om_muladd_f64(p, square, 0x1.49c65bb29c332p-46);
  q = om_muladd_f64(q, square, 0x1.dd9d70b374e12p-41);
  p = om_muladd_f64(p, square, -0x1.31155ad246573p-38);
  q = om_muladd_f64(q, square, -0x1.75ce85e91d597p-36);
  p = om_muladd_f64(p, square, 0x1.432dd361c6cfap-32);
  q = om_muladd_f64(q, square, -0x1.19cc3ca2895e4p-32);
  p = om_muladd_f64(p, square, -0x1.bb1af132adcdbp-27);
  q = om_muladd_f64(q, square, 0x1.289e9429ee16ap-24);
  p = om_muladd_f64(p, square, 0x1.54509984dfbd6p-22);
  q = om_muladd_f64(q, square, -0x1.471ec4a9efd86p-18);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.fcca0b2992f43p-18);
  p = om_muladd_f64(p, x, 0x1.c4dab7c56ceb8p-13);
  p = om_muladd_f64(p, x, -0x1.bb9627a1f0b1p-10);
  p = om_muladd_f64(p, x, -0x1.01f7f04aa2badp-9);
  p = om_muladd_f64(p, x, 0x1.ff8666bb1460ep-3);
  return om_muladd_f64(p, x, 0x1.60912d150286bp+0);
}

// erfinv(y) / y - s at x = s - 3, s^2 = -log(1 - y^2), on [-1, 1].
// Weighted error 0.32 * 2^-53.
OM_MATH double om_poly_erfinv_tail_f64(double x) {
  double square = x * x, p = -0x1.b668f70246861p-30, q = -0x1.f808caaf7c46bp-31;
  p = om_muladd_f64(p, square, 0x1.3f52757add8c1p-26);
  q = om_muladd_f64(q, square, -0x1.c7448147cfebcp-27);
  p = om_muladd_f64(p, square, -0x1.49b6118991a08p-24);
  q = om_muladd_f64(q, square, 0x1.8edb71893befap-23);
  p = om_muladd_f64(p, square, -0x1.201075d570866p-24);
  q = om_muladd_f64(q, square, -0x1.63794ecd233a3p-21);
  p = om_muladd_f64(p, square, 0x1.0b545c40762ddp-19);
  q = om_muladd_f64(q, square, -0x1.b88e04302f723p-20);
  p = om_muladd_f64(p, square, -0x1.8ee3f1a75a165p-18);
  q = om_muladd_f64(q, square, 0x1.6feca098d4bfp-16);
  p = om_muladd_f64(p, square, -0x1.7fc4849397615p-16);
  q = om_muladd_f64(q, square, -0x1.85ba6e7d4a145p-15);
  p = om_muladd_f64(p, square, 0x1.af00081ff2aa2p-13);
  q = om_muladd_f64(q, square, -0x1.28e0aff375275p-12);
  p = om_muladd_f64(p, square, -0x1.384314f8f1fdbp-13);
  q = om_muladd_f64(q, square, 0x1.84f3edd44468bp-10);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.d2754fcbaadd1p-9);
  p = om_muladd_f64(p, x, 0x1.7495888d437cdp-8);
  p = om_muladd_f64(p, x, -0x1.f4f1c6f0dec79p-8);
  p = om_muladd_f64(p, x, 0x1.3582c8114fc41p-7);
  p = om_muladd_f64(p, x, 0x1.b729ea708beacp-10);
  return om_muladd_f64(p, x, -0x1.561042991519ep-3);
}

// erfinv(y) / y - s at x = s - 5, s^2 = -log(1 - y^2), on [-1, 1.01].
// Weighted error 0.32 * 2^-53.
OM_MATH double om_poly_erfinv_far_f64(double x) {
  double square = x * x, p = 0x1.8890b20aca96dp-35, q = -0x1.947e41819d3e1p-36;
  p = om_muladd_f64(p, square, -0x1.e9c9ac6a8ceddp-32);
  q = om_muladd_f64(q, square, 0x1.99d9c122b10b5p-30);
  p = om_muladd_f64(p, square, -0x1.db18ce395e0adp-29);
  q = om_muladd_f64(q, square, 0x1.069c78c6ab9b2p-27);
  p = om_muladd_f64(p, square, -0x1.0652e3135cf9fp-26);
  q = om_muladd_f64(q, square, 0x1.f45b78a30e10ap-26);
  p = om_muladd_f64(p, square, -0x1.221e2ac0e9887p-24);
  q = om_muladd_f64(q, square, 0x1.ebcecddd6cfdbp-23);
  p = om_muladd_f64(p, square, -0x1.0a90a14b4df53p-20);
  q = om_muladd_f64(q, square, 0x1.2fbd1d5372f1bp-18);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.4a348f48f53e4p-16);
  p = om_muladd_f64(p, x, 0x1.3ebf4ec940bf3p-14);
  p = om_muladd_f64(p, x, -0x1.c2f36aa36ae45p-13);
  p = om_muladd_f64(p, x, -0x1.22ea5df0db12cp-13);
  p = om_muladd_f64(p, x, 0x1.51868fdd08825p-7);
  return om_muladd_f64(p, x, -0x1.336445ca500a9p-3);
}

// (asin(r) - r) / r^3 at x = r^2, on [0, 0.25].
// Weighted error 0.13 * 2^-53.
OM_MATH double om_poly_asin_f64(double x) {
  double square = x * x, p = 0x1.056d54eacbd7ep-5, q = -0x1.09d2e3c8fb315p-6;
  p = om_muladd_f64(p, square, 0x1.3ff47e6c1a496p-6);
  q = om_muladd_f64(q, square, 0x1.abcf9ada3d359p-8);
  p = om_muladd_f64(p, square, 0x1.8ec2f5a90baf7p-7);
  q = om_muladd_f64(q, square, 0x1.c6fdc2b0eacaep-7);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.1c6be199fd461p-6);
  p = om_muladd_f64(p, x, 0x1.6e89f440dc956p-6);
  p = om_muladd_f64(p, x, 0x1.f1c72c38f41f9p-6);
  p = om_muladd_f64(p, x, 0x1.6db6db427a60cp-5);
  p = om_muladd_f64(p, x, 0x1.333333336e80ep-4);
  return om_muladd_f64(p, x, 0x1.555555555539p-3);
}

// (atan(r) - r) / r^3 at x = r^2, on [0, 1].
// Weighted error 0.042 * 2^-53.
OM_MATH double om_poly_atan_f64(double x) {
  double square = x * x, p = 0x1.bb80c08fb0d2p-17, q = -0x1.3ef0ca37db84bp-13;
  p = om_muladd_f64(p, square, 0x1.b3a88ee19629ap-11);
  q = om_muladd_f64(q, square, -0x1.79fdccd1c94a4p-9);
  p = om_muladd_f64(p, square, 0x1.d77d5488fb2cp-8);
  q = om_muladd_f64(q, square, -0x1.c7642a2cd7bf9p-7);
  p = om_muladd_f64(p, square, 0x1.6824c74a3d79bp-6);
  q = om_muladd_f64(q, square, -0x1.e9e5b849e7208p-6);
  p = om_muladd_f64(p, square, 0x1.2c27a8df3a0bep-5);
  q = om_muladd_f64(q, square, -0x1.59a08a23b1aabp-5);
  p = om_muladd_f64(p, square, 0x1.82d972ab42446p-5);
  q = om_muladd_f64(q, square, -0x1.ae5e02c9d3e73p-5);
  p = om_muladd_f64(p, square, 0x1.e1bb8b658e363p-5);
  q = om_muladd_f64(q, square, -0x1.110e4eaf2971bp-4);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.3b136644f83bcp-4);
  p = om_muladd_f64(p, x, -0x1.745d11a6462f8p-4);
  p = om_muladd_f64(p, x, 0x1.c71c717f479bfp-4);
  p = om_muladd_f64(p, x, -0x1.249249237c9b4p-3);
  p = om_muladd_f64(p, x, 0x1.99999999954c2p-3);
  return om_muladd_f64(p, x, -0x1.5555555555525p-2);
}

// (sin(r) - r) / r^3 at x = r^2, on [0, 0.6241].
// Weighted error 0.037 * 2^-53.
OM_MATH double om_poly_sin_f64(double x) {
  double p = 0x1.5d814242b1a23p-33;
  p = om_muladd_f64(p, x, -0x1.ae5e29297291bp-26);
  p = om_muladd_f64(p, x, 0x1.71de3529caf57p-19);
  p = om_muladd_f64(p, x, -0x1.a01a019bb79c1p-13);
  p = om_muladd_f64(p, x, 0x1.111111110f5a6p-7);
  return om_muladd_f64(p, x, -0x1.5555555555547p-3);
}

// (cos(r) - 1) / r^2 at x = r^2, on [0, 0.6241].
// Weighted error 0.00055 * 2^-53.
OM_MATH double om_poly_cos_f64(double x) {
  double p = -0x1.8f9925b2c9e14p-37;
  p = om_muladd_f64(p, x, 0x1.1ee9c21806372p-29);
  p = om_muladd_f64(p, x, -0x1.27e4f7cbcd4efp-22);
  p = om_muladd_f64(p, x, 0x1.a01a019c5abddp-16);
  p = om_muladd_f64(p, x, -0x1.6c16c16c14df7p-10);
  p = om_muladd_f64(p, x, 0x1.555555555554ap-5);
  return om_muladd_f64(p, x, -0x1p-1);
}

// (sinc(r) - 1) / r^2 at x = r^2, on [0, 0.25].
// Weighted error 0.0031 * 2^-53.
OM_MATH double om_poly_sinc_f64(double x) {
  double p = 0x1.0743826f19dafp-22;
  p = om_muladd_f64(p, x, -0x1.d3e6a482fee8fp-18);
  p = om_muladd_f64(p, x, 0x1.3746a186e2112p-13);
  p = om_muladd_f64(p, x, -0x1.33816997c0a81p-9);
  p = om_muladd_f64(p, x, 0x1.ac6805cc89aadp-6);
  p = om_muladd_f64(p, x, -0x1.86a8e4720a1dcp-3);
  p = om_muladd_f64(p, x, 0x1.9f9cb402bc429p-1);
  return om_muladd_f64(p, x, -0x1.a51a6625307d3p+0);
}

// (1 - r cot(r)) / r^2 at x = r^2, on [0, 0.625].
// Weighted error 0.07 * 2^-53.
OM_MATH double om_poly_cot_f64(double x) {
  double p = 0x1.ab3e3a8c4cc04p-29;
  p = om_muladd_f64(p, x, 0x1.69000edc12f9ap-26);
  p = om_muladd_f64(p, x, 0x1.d8cb37cc56e73p-23);
  p = om_muladd_f64(p, x, 0x1.22728172f5de4p-19);
  p = om_muladd_f64(p, x, 0x1.66a96c2454fe4p-16);
  p = om_muladd_f64(p, x, 0x1.bbd776b361f8ap-13);
  p = om_muladd_f64(p, x, 0x1.1566abc3c9429p-9);
  p = om_muladd_f64(p, x, 0x1.6c16c16c11578p-6);
  return om_muladd_f64(p, x, 0x1.555555555556bp-2);
}

// (1 - r cot(r)) / r^2 at x = r^2, on [0, 0.625].
// Weighted error 6.4e+07 * 2^-53.
OM_MATH double om_poly_narrow_cot_f64(double x) {
  double p = 0x1.03f6e35be07f4p-12;
  p = om_muladd_f64(p, x, 0x1.12cf8ee3bbf44p-9);
  p = om_muladd_f64(p, x, 0x1.6c28419e5dd9fp-6);
  return om_muladd_f64(p, x, 0x1.555543101231cp-2);
}

// lgamma(u) / ((u - 1) (u - 2)) at x = (u - 2) / (u + 2), on [-0.455, 0.334].
// Weighted error 0.14 * 2^-53.
OM_MATH double om_poly_lgamma_f64(double x) {
  double square = x * x, p = -0x1.f4a11abbddbf7p-3, q = -0x1.a2df7b08b1c7p-4;
  p = om_muladd_f64(p, square, 0x1.55b16377932d5p-4);
  q = om_muladd_f64(q, square, 0x1.a959197b5cd31p-4);
  p = om_muladd_f64(p, square, -0x1.69a154e7afa3dp-5);
  q = om_muladd_f64(q, square, 0x1.773d0341c8d4bp-9);
  p = om_muladd_f64(p, square, -0x1.b69835f67f2b5p-6);
  q = om_muladd_f64(q, square, 0x1.fe88e9b402f8fp-6);
  p = om_muladd_f64(p, square, -0x1.00f229fb07ea1p-5);
  q = om_muladd_f64(q, square, 0x1.faaceecad60bep-6);
  p = om_muladd_f64(p, square, -0x1.274cef023a69ep-5);
  q = om_muladd_f64(q, square, 0x1.24a503a93ecf2p-5);
  p = om_muladd_f64(p, square, -0x1.595391895a1e2p-5);
  q = om_muladd_f64(q, square, 0x1.551cf27f8be99p-5);
  p = om_muladd_f64(p, square, -0x1.a06e6d61b137ap-5);
  q = om_muladd_f64(q, square, 0x1.990df49ca2bdap-5);
  p = om_muladd_f64(p, square, -0x1.069554c7c96a3p-4);
  q = om_muladd_f64(q, square, 0x1.fe8d4644b152p-5);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.64fe196fc32f1p-4);
  p = om_muladd_f64(p, x, 0x1.53b6dbff58a0ap-4);
  p = om_muladd_f64(p, x, -0x1.1ca03a9319cddp-3);
  p = om_muladd_f64(p, x, 0x1.0265d68d0b32ep-3);
  p = om_muladd_f64(p, x, -0x1.9ae6509ea10ap-2);
  return om_muladd_f64(p, x, 0x1.b0ee6072093cep-2);
}

// u digamma(u) / (u - root) at x = (u - 2) / (u + 2), on [-0.455, 0.334].
// Weighted error 0.28 * 2^-53.
OM_MATH double om_poly_digamma_f64(double x) {
  double square = x * x, p = 0x1.cca802cea38d7p-6, q = 0x1.08bce597a7dfap-4;
  p = om_muladd_f64(p, square, 0x1.1408fa87c091dp-4);
  q = om_muladd_f64(q, square, 0x1.c18118f18e13dp-5);
  p = om_muladd_f64(p, square, 0x1.bc420c0bee747p-5);
  q = om_muladd_f64(q, square, 0x1.ef67f87c8461fp-5);
  p = om_muladd_f64(p, square, 0x1.0c0d9f505782p-4);
  q = om_muladd_f64(q, square, 0x1.1db65f7942ee7p-4);
  p = om_muladd_f64(p, square, 0x1.32a703bb8f784p-4);
  q = om_muladd_f64(q, square, 0x1.4b861629efb8p-4);
  p = om_muladd_f64(p, square, 0x1.68cb7ed4865b2p-4);
  q = om_muladd_f64(q, square, 0x1.8ba4143c28c1cp-4);
  p = om_muladd_f64(p, square, 0x1.b62c2eaefcf55p-4);
  q = om_muladd_f64(q, square, 0x1.ea4b0909e1f66p-4);
  p = om_muladd_f64(p, square, 0x1.174c5e5f1e534p-3);
  q = om_muladd_f64(q, square, 0x1.415d92af8c1bap-3);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.84368adddbb18p-3);
  p = om_muladd_f64(p, x, 0x1.cb2227c48906fp-3);
  p = om_muladd_f64(p, x, 0x1.48d6133d0cd16p-2);
  p = om_muladd_f64(p, x, 0x1.7c688d786a502p-2);
  p = om_muladd_f64(p, x, 0x1.0e295ab52c7fap+0);
  return om_muladd_f64(p, x, 0x1.9213d46736ba4p+0);
}

// u (lgamma(u) - (u - 1/2) (log(u) - 1) - stirling_constant) at x = 1 / u^2, on [0, 0.0625].
// Weighted error 0.044 * 2^-53.
OM_MATH double om_poly_stirling_f64(double x) {
  double p = 0x1.3207e76d8cb39p-5;
  p = om_muladd_f64(p, x, -0x1.319c564f169d3p-6);
  p = om_muladd_f64(p, x, 0x1.7fbdb1e92d1p-8);
  p = om_muladd_f64(p, x, -0x1.f1f4b0ced371p-10);
  p = om_muladd_f64(p, x, 0x1.b921ff1821921p-11);
  p = om_muladd_f64(p, x, -0x1.3812f58a53612p-11);
  p = om_muladd_f64(p, x, 0x1.a01a00d1d6543p-11);
  p = om_muladd_f64(p, x, -0x1.6c16c16bf964ap-9);
  return om_muladd_f64(p, x, 0x1.5555555555554p-4);
}

// u^2 (log(u) - 1 / (2 u) - digamma(u)) at x = 1 / u^2, on [0, 0.0625].
// Weighted error 0.039 * 2^-53.
OM_MATH double om_poly_digamma_series_f64(double x) {
  double p = 0x1.dcb686a0878bp-2;
  p = om_muladd_f64(p, x, -0x1.e615eac17ddddp-3);
  p = om_muladd_f64(p, x, 0x1.25e05a7c7df5ep-4);
  p = om_muladd_f64(p, x, -0x1.526ca3ec0baefp-6);
  p = om_muladd_f64(p, x, 0x1.efc8b07a2891dp-8);
  p = om_muladd_f64(p, x, -0x1.110e570ab3203p-8);
  p = om_muladd_f64(p, x, 0x1.04103aeb9cc63p-8);
  p = om_muladd_f64(p, x, -0x1.1111110db231cp-7);
  return om_muladd_f64(p, x, 0x1.55555555552c1p-4);
}

// lgamma(u) / ((u - 1) (u - 2)) at x = (u - 2) / (u + 2), on [-0.455, 0.334].
// Weighted error 9.5e+07 * 2^-53.
OM_MATH double om_poly_narrow_lgamma_f64(double x) {
  double p = 0x1.03da3decea3f4p-3;
  p = om_muladd_f64(p, x, -0x1.d1b70bb2ff78ep-5);
  p = om_muladd_f64(p, x, 0x1.b2ab7e7dc6fe2p-6);
  p = om_muladd_f64(p, x, -0x1.087a0949ce1dbp-4);
  p = om_muladd_f64(p, x, 0x1.0948209334883p-4);
  p = om_muladd_f64(p, x, -0x1.64a40c34a9191p-4);
  p = om_muladd_f64(p, x, 0x1.534567ef3a46ep-4);
  p = om_muladd_f64(p, x, -0x1.1ca1bf686e329p-3);
  p = om_muladd_f64(p, x, 0x1.0266bd6ce283ap-3);
  p = om_muladd_f64(p, x, -0x1.9ae64f519e703p-2);
  return om_muladd_f64(p, x, 0x1.b0ee6025f0b7bp-2);
}

// u digamma(u) / (u - root) at x = (u - 2) / (u + 2), on [-0.455, 0.334].
// Weighted error 8.1e+07 * 2^-53.
OM_MATH double om_poly_narrow_digamma_f64(double x) {
  double p = 0x1.6132f64b17e66p-4;
  p = om_muladd_f64(p, x, 0x1.2d7b896440697p-3);
  p = om_muladd_f64(p, x, 0x1.2c2c39b481268p-3);
  p = om_muladd_f64(p, x, 0x1.3c7d947ef5eeap-3);
  p = om_muladd_f64(p, x, 0x1.820cdc704d6c5p-3);
  p = om_muladd_f64(p, x, 0x1.cb4b1d046c5ddp-3);
  p = om_muladd_f64(p, x, 0x1.48dffabe8c7d8p-2);
  p = om_muladd_f64(p, x, 0x1.7c6853b87d5a1p-2);
  p = om_muladd_f64(p, x, 0x1.0e2954b56ec35p+0);
  return om_muladd_f64(p, x, 0x1.9213d46e61d85p+0);
}

// u (lgamma(u) - (u - 1/2) (log(u) - 1) - stirling_constant) at x = 1 / u^2, on [0, 0.0625].
// Weighted error 8.7e+06 * 2^-53.
OM_MATH double om_poly_narrow_stirling_f64(double x) {
  double p = 0x1.858ed4349686dp-11;
  p = om_muladd_f64(p, x, -0x1.6bf05eb5544c9p-9);
  return om_muladd_f64(p, x, 0x1.5555544b6eeaap-4);
}

// u^2 (log(u) - 1 / (2 u) - digamma(u)) at x = 1 / u^2, on [0, 0.0625].
// Weighted error 4.1e+06 * 2^-53.
OM_MATH double om_poly_narrow_digamma_series_f64(double x) {
  double p = 0x1.cf3a356a4ba1cp-9;
  p = om_muladd_f64(p, x, -0x1.10939df477dabp-7);
  return om_muladd_f64(p, x, 0x1.55552d293e9b8p-4);
}
