// Written by runtime/polynomials/fit_special.py; do not edit.
#pragma once

#include "opmill/math/bits.h"

// (I0(a) / (a / 2)^0 - 1) / a^2 at x = a^2, on [0, 64].
// Weighted error 0.011 * 2^-53.
OM_MATH double om_poly_i0_f64(double x) {
  double square = x * x, p = 0x1.1c5de2965c025p-110, q = 0x1.10e573881aaa9p-101;
  p = om_muladd_f64(p, square, 0x1.f27883fe758a3p-92);
  q = om_muladd_f64(q, square, 0x1.40ab9c026b30bp-82);
  p = om_muladd_f64(p, square, 0x1.69e51f227f8b5p-73);
  q = om_muladd_f64(q, square, 0x1.55ff6bd44a6c3p-64);
  p = om_muladd_f64(p, square, 0x1.0b31516537d8cp-55);
  q = om_muladd_f64(q, square, 0x1.522a4171a04e9p-47);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.522a441b65cd7p-39);
  p = om_muladd_f64(p, x, 0x1.02e85c07230bp-31);
  p = om_muladd_f64(p, x, 0x1.23456789bf099p-24);
  p = om_muladd_f64(p, x, 0x1.c71c71c71b3f4p-18);
  p = om_muladd_f64(p, x, 0x1.c71c71c71c7bdp-12);
  p = om_muladd_f64(p, x, 0x1.ffffffffffffcp-7);
  return om_muladd_f64(p, x, 0x1p-2);
}

// (I0(a) / (a / 2)^0 - 1) / a^2 at x = a^2, on [0, 64].
// Weighted error 2.6e+06 * 2^-53.
OM_MATH double om_poly_narrow_i0_f64(double x) {
  double p = 0x1.3f8abd02d66a9p-63;
  p = om_muladd_f64(p, x, 0x1.711d8d936db1fp-56);
  p = om_muladd_f64(p, x, 0x1.6a5f02e827409p-47);
  p = om_muladd_f64(p, x, 0x1.4df579f26433cp-39);
  p = om_muladd_f64(p, x, 0x1.035b902f54379p-31);
  p = om_muladd_f64(p, x, 0x1.23364c6ce67e4p-24);
  p = om_muladd_f64(p, x, 0x1.c71ec70267fbp-18);
  p = om_muladd_f64(p, x, 0x1.c71c3fd6b5deep-12);
  p = om_muladd_f64(p, x, 0x1.000001eb88336p-6);
  return om_muladd_f64(p, x, 0x1.ffffffd05bf81p-3);
}

// (I0(a) / (a / 2)^0 - 1) / a^2 at x = a^2, on [0, 1].
// Weighted error 0.0036 * 2^-53.
OM_MATH double om_poly_i0_unit_f64(double x) {
  double p = 0x1.572a88874a12cp-39;
  p = om_muladd_f64(p, x, 0x1.02e0d8e51905p-31);
  p = om_muladd_f64(p, x, 0x1.234572ee8272fp-24);
  p = om_muladd_f64(p, x, 0x1.c71c71b4eed8cp-18);
  p = om_muladd_f64(p, x, 0x1.c71c71c72aa4dp-12);
  p = om_muladd_f64(p, x, 0x1.fffffffffff7cp-7);
  return om_muladd_f64(p, x, 0x1p-2);
}

// (I0(a) / (a / 2)^0 - 1) / a^2 at x = a^2, on [0, 1].
// Weighted error 1.2e+06 * 2^-53.
OM_MATH double om_poly_narrow_i0_unit_f64(double x) {
  double p = 0x1.d2338ffe9c642p-18;
  p = om_muladd_f64(p, x, 0x1.c6f794592a85ep-12);
  p = om_muladd_f64(p, x, 0x1.00002ff6ad69fp-6);
  return om_muladd_f64(p, x, 0x1.ffffff6630a47p-3);
}

// sqrt(a) exp(-a) I0(a) at x = 16 / a - 1, on [-1, 1].
// Weighted error 0.57 * 2^-53.
OM_MATH double om_poly_i0_far_f64(double x) {
  double square = x * x, p = 0x1.2f712ec5045dap-34, q = 0x1.cfa96eeb8baa5p-35;
  p = om_muladd_f64(p, square, -0x1.1fcb4229e2a1fp-31);
  q = om_muladd_f64(q, square, -0x1.90765b034bb4ap-32);
  p = om_muladd_f64(p, square, 0x1.fd8db002cfc82p-30);
  q = om_muladd_f64(q, square, 0x1.61fcf8735d9a2p-30);
  p = om_muladd_f64(p, square, -0x1.19aa048b1116bp-28);
  q = om_muladd_f64(q, square, -0x1.cd40b484b9231p-29);
  p = om_muladd_f64(p, square, 0x1.a67cf459af701p-28);
  q = om_muladd_f64(q, square, 0x1.01ab1c324c63ep-27);
  p = om_muladd_f64(p, square, -0x1.4a77af701012bp-28);
  q = om_muladd_f64(q, square, -0x1.cc765ea1e5698p-27);
  p = om_muladd_f64(p, square, -0x1.dc4fb985d616bp-28);
  q = om_muladd_f64(q, square, 0x1.039cf2de74664p-27);
  p = om_muladd_f64(p, square, 0x1.72d19ba45617ap-26);
  q = om_muladd_f64(q, square, 0x1.51cd41f515525p-25);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.7d0a7310aa702p-24);
  p = om_muladd_f64(p, x, 0x1.3f49acb118c5ap-22);
  p = om_muladd_f64(p, x, 0x1.8e513ef028899p-20);
  p = om_muladd_f64(p, x, 0x1.75e5ee6fd0efap-17);
  p = om_muladd_f64(p, x, 0x1.1daa72b5abf2ep-13);
  p = om_muladd_f64(p, x, 0x1.b87969bb93bd5p-9);
  return om_muladd_f64(p, x, 0x1.9bd428ad249a5p-2);
}

// sqrt(a) exp(-a) I0(a) at x = 16 / a - 1, on [-1, 1].
// Weighted error 1.1e+07 * 2^-53.
OM_MATH double om_poly_narrow_i0_far_f64(double x) {
  double p = 0x1.d3e5a9f1b24b6p-24;
  p = om_muladd_f64(p, x, 0x1.84dc97abc24e1p-22);
  p = om_muladd_f64(p, x, 0x1.8c1c59dd30eb1p-20);
  p = om_muladd_f64(p, x, 0x1.74e200e39aeaap-17);
  p = om_muladd_f64(p, x, 0x1.1dab29b467331p-13);
  p = om_muladd_f64(p, x, 0x1.b879885e0fad6p-9);
  return om_muladd_f64(p, x, 0x1.9bd428ac5d4c7p-2);
}

// The regular part of K0(a) / (-a)^0 at x = a^2, on [0, 1].
// Weighted error 0.02 * 2^-53.
OM_MATH double om_poly_k0_f64(double x) {
  double p = 0x1.d1bafe9d8da09p-38;
  p = om_muladd_f64(p, x, 0x1.4c1e94cba9281p-30);
  p = om_muladd_f64(p, x, 0x1.5d6b29df22916p-23);
  p = om_muladd_f64(p, x, 0x1.f474766c9cbb6p-17);
  p = om_muladd_f64(p, x, 0x1.bb90e85e1728ap-11);
  p = om_muladd_f64(p, x, 0x1.9dadb01453f42p-6);
  p = om_muladd_f64(p, x, 0x1.1dadb014541edp-2);
  return om_muladd_f64(p, x, 0x1.dadb014541eb2p-4);
}

// The regular part of K0(a) / (-a)^0 at x = a^2, on [0, 1].
// Weighted error 5.9e+06 * 2^-53.
OM_MATH double om_poly_narrow_k0_f64(double x) {
  double p = 0x1.012338f09714bp-16;
  p = om_muladd_f64(p, x, 0x1.bb6053f17f3b3p-11);
  p = om_muladd_f64(p, x, 0x1.9dae3b349e67p-6);
  p = om_muladd_f64(p, x, 0x1.1dadaefd9ce75p-2);
  return om_muladd_f64(p, x, 0x1.dadb015b9675ep-4);
}

// sqrt(a) exp(a) K0(a) at x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 0.11 * 2^-53.
OM_MATH double om_poly_k0_far_f64(double x) {
  double square = x * x, p = 0x1.19862823ae007p-29, q = -0x1.115d0defc19dcp-28;
  p = om_muladd_f64(p, square, -0x1.3319ac8413ab4p-27);
  q = om_muladd_f64(q, square, 0x1.b617cb64dd02fp-26);
  p = om_muladd_f64(p, square, -0x1.7c2b0eebafd0fp-30);
  q = om_muladd_f64(q, square, -0x1.6bc1e9060d288p-25);
  p = om_muladd_f64(p, square, 0x1.918d2c2fcf44fp-25);
  q = om_muladd_f64(q, square, -0x1.a9feb724b71f5p-25);
  p = om_muladd_f64(p, square, 0x1.3c6e1abac2b9dp-24);
  q = om_muladd_f64(q, square, 0x1.38e42d09b234cp-26);
  p = om_muladd_f64(p, square, -0x1.9192ebc1c44c1p-22);
  q = om_muladd_f64(q, square, 0x1.00cb2886092fbp-20);
  p = om_muladd_f64(p, square, -0x1.6600e9e510e7fp-20);
  q = om_muladd_f64(q, square, 0x1.dcd741c2f8f59p-23);
  p = om_muladd_f64(p, square, 0x1.3a4263ceca766p-18);
  q = om_muladd_f64(q, square, -0x1.f0ba4431755a5p-17);
  p = om_muladd_f64(p, square, 0x1.89b937451baefp-16);
  q = om_muladd_f64(q, square, -0x1.ae4730f0aabbap-21);
  p = om_muladd_f64(p, square, -0x1.f07c85904ad7fp-14);
  q = om_muladd_f64(q, square, 0x1.8d6c16754a68fp-12);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.fbb95a53e6a1ap-12);
  p = om_muladd_f64(p, x, -0x1.2894d4270ecadp-10);
  p = om_muladd_f64(p, x, 0x1.0fc234a425873p-7);
  p = om_muladd_f64(p, x, -0x1.364facf4ee9bcp-6);
  p = om_muladd_f64(p, x, -0x1.fd1328181db5dp-5);
  return om_muladd_f64(p, x, 0x1.37f5dd35f91a9p+0);
}

// sqrt(a) exp(a) K0(a) at x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 1.5e+07 * 2^-53.
OM_MATH double om_poly_narrow_k0_far_f64(double x) {
  double p = -0x1.2b955032f98bcp-17;
  p = om_muladd_f64(p, x, 0x1.dcf28b600b082p-16);
  p = om_muladd_f64(p, x, -0x1.40cfe59d5673cp-17);
  p = om_muladd_f64(p, x, -0x1.fa30e9a81f6fap-14);
  p = om_muladd_f64(p, x, 0x1.92ef947c32f03p-12);
  p = om_muladd_f64(p, x, -0x1.fb386188359ebp-12);
  p = om_muladd_f64(p, x, -0x1.28f1294b1109cp-10);
  p = om_muladd_f64(p, x, 0x1.0fc1e11e6dd76p-7);
  p = om_muladd_f64(p, x, -0x1.364f213634486p-6);
  p = om_muladd_f64(p, x, -0x1.fd13279621a32p-5);
  return om_muladd_f64(p, x, 0x1.37f5dd2d6dbf2p+0);
}

// (I1(a) / (a / 2)^1 - 1) / a^2 at x = a^2, on [0, 64].
// Weighted error 0.099 * 2^-53.
OM_MATH double om_poly_i1_f64(double x) {
  double square = x * x, p = 0x1.0d8093c6629d9p-104, q = 0x1.d915308900d7ep-96;
  p = om_muladd_f64(p, square, 0x1.95c57b2dc6abep-86);
  q = om_muladd_f64(q, square, 0x1.e0daac472307p-77);
  p = om_muladd_f64(p, square, 0x1.f19ffd7993fe8p-68);
  q = om_muladd_f64(q, square, 0x1.ab7ed984e1fd3p-59);
  p = om_muladd_f64(p, square, 0x1.2c97820e4e673p-50);
  q = om_muladd_f64(q, square, 0x1.522a40e9f702dp-42);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.27e4fb9f7b316p-34);
  p = om_muladd_f64(p, x, 0x1.845c8a0a29273p-27);
  p = om_muladd_f64(p, x, 0x1.6c16c16c350e8p-20);
  p = om_muladd_f64(p, x, 0x1.c71c71c71aee3p-14);
  p = om_muladd_f64(p, x, 0x1.55555555555edp-8);
  return om_muladd_f64(p, x, 0x1.ffffffffffffbp-4);
}

// (I1(a) / (a / 2)^1 - 1) / a^2 at x = a^2, on [0, 64].
// Weighted error 1.9e+07 * 2^-53.
OM_MATH double om_poly_narrow_i1_f64(double x) {
  double p = 0x1.9494f6e8d9e68p-58;
  p = om_muladd_f64(p, x, 0x1.96caea248d881p-51);
  p = om_muladd_f64(p, x, 0x1.6bb5268a1e21ap-42);
  p = om_muladd_f64(p, x, 0x1.240440d6c9749p-34);
  p = om_muladd_f64(p, x, 0x1.850f6a28e8bc2p-27);
  p = om_muladd_f64(p, x, 0x1.6c040c8efbe5fp-20);
  p = om_muladd_f64(p, x, 0x1.c71e8ed0f8ebcp-14);
  p = om_muladd_f64(p, x, 0x1.555538ffcb6a9p-8);
  return om_muladd_f64(p, x, 0x1.000000f3f34e5p-3);
}

// (I1(a) / (a / 2)^1 - 1) / a^2 at x = a^2, on [0, 1].
// Weighted error 0.00042 * 2^-53.
OM_MATH double om_poly_i1_unit_f64(double x) {
  double p = 0x1.569f967f96226p-42;
  p = om_muladd_f64(p, x, 0x1.27de4244d9c58p-34);
  p = om_muladd_f64(p, x, 0x1.845c944c02fb9p-27);
  p = om_muladd_f64(p, x, 0x1.6c16c163de104p-20);
  p = om_muladd_f64(p, x, 0x1.c71c71c722e99p-14);
  p = om_muladd_f64(p, x, 0x1.5555555555537p-8);
  return om_muladd_f64(p, x, 0x1p-3);
}

// (I1(a) / (a / 2)^1 - 1) / a^2 at x = a^2, on [0, 1].
// Weighted error 2.2e+05 * 2^-53.
OM_MATH double om_poly_narrow_i1_unit_f64(double x) {
  double p = 0x1.73830ad6aa541p-20;
  p = om_muladd_f64(p, x, 0x1.c7039aeee7a6ap-14);
  p = om_muladd_f64(p, x, 0x1.555575f49bedap-8);
  return om_muladd_f64(p, x, 0x1.ffffffcafb7bbp-4);
}

// sqrt(a) exp(-a) I1(a) at x = 16 / a - 1, on [-1, 1].
// Weighted error 0.26 * 2^-53.
OM_MATH double om_poly_i1_far_f64(double x) {
  double square = x * x, p = -0x1.a74c3eadc0a87p-34, q = -0x1.4cb9fd600a4a9p-35;
  p = om_muladd_f64(p, square, 0x1.79936e7c79f48p-31);
  q = om_muladd_f64(q, square, 0x1.3946ec601eaaep-32);
  p = om_muladd_f64(p, square, -0x1.3adcf0d7622d1p-29);
  q = om_muladd_f64(q, square, -0x1.3048cc5b4e895p-30);
  p = om_muladd_f64(p, square, 0x1.4a98b27e85bbcp-28);
  q = om_muladd_f64(q, square, 0x1.b054a9b2c4024p-29);
  p = om_muladd_f64(p, square, -0x1.e07bd39e18ec8p-28);
  q = om_muladd_f64(q, square, -0x1.01517bff4430cp-27);
  p = om_muladd_f64(p, square, 0x1.81033e71f7a65p-28);
  q = om_muladd_f64(q, square, 0x1.e058346774fffp-27);
  p = om_muladd_f64(p, square, 0x1.d5b09b7001304p-28);
  q = om_muladd_f64(q, square, -0x1.21285dbd00cf2p-27);
  p = om_muladd_f64(p, square, -0x1.91d9eaa19b90fp-26);
  q = om_muladd_f64(q, square, -0x1.727da0f763afbp-25);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.ad8b8bc615e83p-24);
  p = om_muladd_f64(p, x, -0x1.7613776f6b345p-22);
  p = om_muladd_f64(p, x, -0x1.ec8e11bb59b39p-20);
  p = om_muladd_f64(p, x, -0x1.f89c2307f2ecdp-17);
  p = om_muladd_f64(p, x, -0x1.cbc54df1e0912p-13);
  p = om_muladd_f64(p, x, -0x1.3f796198ee623p-7);
  return om_muladd_f64(p, x, 0x1.8ebe783a8403p-2);
}

// sqrt(a) exp(-a) I1(a) at x = 16 / a - 1, on [-1, 1].
// Weighted error 1.3e+07 * 2^-53.
OM_MATH double om_poly_narrow_i1_far_f64(double x) {
  double p = -0x1.09bee486631f5p-23;
  p = om_muladd_f64(p, x, -0x1.c37e2781e281bp-22);
  p = om_muladd_f64(p, x, -0x1.e9a59de96e60cp-20);
  p = om_muladd_f64(p, x, -0x1.f778e27a842f6p-17);
  p = om_muladd_f64(p, x, -0x1.cbc663e19ac65p-13);
  p = om_muladd_f64(p, x, -0x1.3f796a37851b3p-7);
  return om_muladd_f64(p, x, 0x1.8ebe783bd3e71p-2);
}

// The regular part of K1(a) / (-a)^1 at x = a^2, on [0, 1].
// Weighted error 0.25 * 2^-53.
OM_MATH double om_poly_k1_f64(double x) {
  double p = 0x1.2df7652c84058p-41;
  p = om_muladd_f64(p, x, 0x1.8463c2ff36ad7p-34);
  p = om_muladd_f64(p, x, 0x1.e217879d1c245p-27);
  p = om_muladd_f64(p, x, 0x1.a2917b7c76401p-20);
  p = om_muladd_f64(p, x, 0x1.d802af83a871ap-14);
  p = om_muladd_f64(p, x, 0x1.303ae729f901fp-8);
  p = om_muladd_f64(p, x, 0x1.5dadb0145424ep-4);
  return om_muladd_f64(p, x, 0x1.3b5b6028a83d6p-2);
}

// The regular part of K1(a) / (-a)^1 at x = a^2, on [0, 1].
// Weighted error 5e+05 * 2^-53.
OM_MATH double om_poly_narrow_k1_f64(double x) {
  double p = 0x1.ac15924d5e76ep-20;
  p = om_muladd_f64(p, x, 0x1.d7e141e38a017p-14);
  p = om_muladd_f64(p, x, 0x1.303b1703a5067p-8);
  p = om_muladd_f64(p, x, 0x1.5dadafb47e0f3p-4);
  return om_muladd_f64(p, x, 0x1.3b5b602923109p-2);
}

// sqrt(a) exp(a) K1(a) at x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 0.15 * 2^-53.
OM_MATH double om_poly_k1_far_f64(double x) {
  double square = x * x, p = -0x1.467d5ec4f348ap-29, q = 0x1.3dbedeaeb2e09p-28;
  p = om_muladd_f64(p, square, 0x1.5d46f570c2d3dp-27);
  q = om_muladd_f64(q, square, -0x1.eff3344196619p-26);
  p = om_muladd_f64(p, square, 0x1.d1f6b6e9583p-30);
  q = om_muladd_f64(q, square, 0x1.841a6b7a8a37ap-25);
  p = om_muladd_f64(p, square, -0x1.a1a57a4db1048p-25);
  q = om_muladd_f64(q, square, 0x1.00f3f5d600d6fp-24);
  p = om_muladd_f64(p, square, -0x1.b6406f6d361e5p-24);
  q = om_muladd_f64(q, square, 0x1.30b1de5bda569p-27);
  p = om_muladd_f64(p, square, 0x1.b0421a480ed73p-22);
  q = om_muladd_f64(q, square, -0x1.309d44e668f49p-20);
  p = om_muladd_f64(p, square, 0x1.d88fd5085bc91p-20);
  q = om_muladd_f64(q, square, -0x1.9c3570b88aaccp-21);
  p = om_muladd_f64(p, square, -0x1.4d13821b47168p-18);
  q = om_muladd_f64(q, square, 0x1.354faead580cap-16);
  p = om_muladd_f64(p, square, -0x1.1c2c0dde3c32bp-15);
  q = om_muladd_f64(q, square, 0x1.e3990c711b435p-17);
  p = om_muladd_f64(p, square, 0x1.24eea92df60f8p-13);
  q = om_muladd_f64(q, square, -0x1.25d6332c59fbbp-11);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.05bd9fbaf6d1p-10);
  p = om_muladd_f64(p, x, 0x1.0d9e9252eb449p-10);
  p = om_muladd_f64(p, x, -0x1.0c636c6986249p-6);
  p = om_muladd_f64(p, x, 0x1.4c1d7f494a717p-4);
  p = om_muladd_f64(p, x, 0x1.a7520dfb3f9a2p-3);
  return om_muladd_f64(p, x, 0x1.5cf785b4a0203p+0);
}

// sqrt(a) exp(a) K1(a) at x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 2.1e+07 * 2^-53.
OM_MATH double om_poly_narrow_k1_far_f64(double x) {
  double p = 0x1.48d83779cc5cap-17;
  p = om_muladd_f64(p, x, -0x1.3c54b53bedc28p-15);
  p = om_muladd_f64(p, x, 0x1.c634c13594619p-16);
  p = om_muladd_f64(p, x, 0x1.26666f3e59d88p-13);
  p = om_muladd_f64(p, x, -0x1.29e0599ef2075p-11);
  p = om_muladd_f64(p, x, 0x1.05d0005a66d88p-10);
  p = om_muladd_f64(p, x, 0x1.0e292d14b3e0fp-10);
  p = om_muladd_f64(p, x, -0x1.0c63cc7f1a981p-6);
  p = om_muladd_f64(p, x, 0x1.4c1d493e903cep-4);
  p = om_muladd_f64(p, x, 0x1.a7520e9783707p-3);
  return om_muladd_f64(p, x, 0x1.5cf785c24aa6ep+0);
}
