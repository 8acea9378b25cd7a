// Written by runtime/polynomials/fit_special.py; do not edit.
#pragma once

#include "opmill/math/bits.h"

// (d - 1 - a) / a at x = (a - 3) / (a + 3), for the divisor d of erfcx, on [-1, 1].
// Weighted error 0.26 * 2^-53.
OM_MATH double om_poly_erfcx_f64(double x) {
  double square = x * x, p = -0x1.5d012c99e3a96p-28, q = 0x1.e7209c81e0dc2p-27;
  p = om_muladd_f64(p, square, 0x1.4200c4a79d67fp-25);
  q = om_muladd_f64(q, square, -0x1.330987b98e943p-23);
  p = om_muladd_f64(p, square, -0x1.8fdd0f432a19dp-24);
  q = om_muladd_f64(q, square, 0x1.9423d1e29f909p-21);
  p = om_muladd_f64(p, square, -0x1.d25646f889426p-23);
  q = om_muladd_f64(q, square, -0x1.6f3fad1f1010cp-19);
  p = om_muladd_f64(p, square, 0x1.a2b9c19b7cc4fp-19);
  q = om_muladd_f64(q, square, 0x1.e06079e959c86p-18);
  p = om_muladd_f64(p, square, -0x1.1f453d6882237p-16);
  q = om_muladd_f64(q, square, -0x1.54257e8eec216p-17);
  p = om_muladd_f64(p, square, 0x1.17f47be622b83p-14);
  q = om_muladd_f64(q, square, -0x1.853d70982848p-16);
  p = om_muladd_f64(p, square, -0x1.a0a3ef8cc16fdp-13);
  q = om_muladd_f64(q, square, 0x1.06fed3b3a9a4p-12);
  p = om_muladd_f64(p, square, 0x1.a8732949878abp-12);
  q = om_muladd_f64(q, square, -0x1.359ac1b49bd1ap-10);
  p = om_muladd_f64(p, square, -0x1.92d19eb9141d9p-14);
  q = om_muladd_f64(q, square, 0x1.fa4660c9b137dp-9);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.0d05161d6a5f3p-8);
  p = om_muladd_f64(p, x, -0x1.fef6a9d77119dp-8);
  p = om_muladd_f64(p, x, 0x1.9cfbd03c7a02dp-6);
  p = om_muladd_f64(p, x, -0x1.2ec6a76d0ecd9p-7);
  p = om_muladd_f64(p, x, -0x1.985ebc57f2cf6p-4);
  p = om_muladd_f64(p, x, 0x1.583cf0fca2e6ap-2);
  return om_muladd_f64(p, x, 0x1.0ec5b3467141ap-1);
}

// (d - 1 - a) / a at x = (a - 3) / (a + 3), for the divisor d of erfcx, on [-1, 1].
// Weighted error 1.5e+07 * 2^-53.
OM_MATH double om_poly_narrow_erfcx_f64(double x) {
  double square = x * x, p = -0x1.2c7972ae43228p-14, q = 0x1.59c1db6b61d44p-13;
  p = om_muladd_f64(p, square, 0x1.270c981efb024p-12);
  q = om_muladd_f64(q, square, -0x1.1bffbb8e7eea8p-10);
  p = om_muladd_f64(p, square, -0x1.0ad00b71abd55p-15);
  q = om_muladd_f64(q, square, 0x1.f37ff6477be52p-9);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.0e2edc90b02e9p-8);
  p = om_muladd_f64(p, x, -0x1.fe1a9633d19dap-8);
  p = om_muladd_f64(p, x, 0x1.9d05db15c44dbp-6);
  p = om_muladd_f64(p, x, -0x1.2ed277519daa4p-7);
  p = om_muladd_f64(p, x, -0x1.985eddeef3388p-4);
  p = om_muladd_f64(p, x, 0x1.583cf3d61970cp-2);
  return om_muladd_f64(p, x, 0x1.0ec5b3501885ap-1);
}

// ndtri(p) / (2 p - 1) at x = w - 2, where w = -log(4 p (1 - p)), on [-2, 2].
// Weighted error 0.25 * 2^-53.
OM_MATH double om_poly_ndtri_f64(double x) {
  double square = x * x, p = -0x1.952dad32dfc8fp-55, q = 0x1.c3db3855a2e6bp-52;
  p = om_muladd_f64(p, square, 0x1.dc4b7e9f6aa5cp-50);
  q = om_muladd_f64(q, square, -0x1.f5a7d3a280579p-46);
  p = om_muladd_f64(p, square, 0x1.ca9a48478457bp-46);
  q = om_muladd_f64(q, square, 0x1.50d6608f4c338p-40);
  p = om_muladd_f64(p, square, -0x1.af55b33b3a3a1p-38);
  q = om_muladd_f64(q, square, -0x1.08358700cb79cp-35);
  p = om_muladd_f64(p, square, 0x1.c90a3d3cca616p-32);
  q = om_muladd_f64(q, square, -0x1.8e8e2a10ea974p-32);
  p = om_muladd_f64(p, square, -0x1.3952987fd1f24p-26);
  q = om_muladd_f64(q, square, 0x1.a37bc1c531b99p-24);
  p = om_muladd_f64(p, square, 0x1.e14721fb8da31p-22);
  q = om_muladd_f64(q, square, -0x1.ce9e28bc2359fp-18);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.67c4b0682928cp-17);
  p = om_muladd_f64(p, x, 0x1.403765913be5p-12);
  p = om_muladd_f64(p, x, -0x1.39a9bdc7b534bp-9);
  p = om_muladd_f64(p, x, -0x1.6cd293ae800dcp-9);
  p = om_muladd_f64(p, x, 0x1.69b3eab04ee4fp-2);
  return om_muladd_f64(p, x, 0x1.f29aec2be3e76p+0);
}

// ndtri(p) / (2 p - 1) at x = w - 2, where w = -log(4 p (1 - p)), on [-2, 2].
// Weighted error 8.5e+06 * 2^-53.
OM_MATH double om_poly_narrow_ndtri_f64(double x) {
  double p = -0x1.d1eb7b48c708ep-27;
  p = om_muladd_f64(p, x, 0x1.8e2199eeeff7ep-24);
  p = om_muladd_f64(p, x, 0x1.cae01b4b37fafp-22);
  p = om_muladd_f64(p, x, -0x1.cd69988bafb3dp-18);
  p = om_muladd_f64(p, x, 0x1.692d1598ccfaep-17);
  p = om_muladd_f64(p, x, 0x1.4030c13ef735dp-12);
  p = om_muladd_f64(p, x, -0x1.39aaeb7d52369p-9);
  p = om_muladd_f64(p, x, -0x1.6cd2323fcf19p-9);
  p = om_muladd_f64(p, x, 0x1.69b3eb40509a6p-2);
  return om_muladd_f64(p, x, 0x1.f29aec289094ep+0);
}

// The same less s = sqrt(2 w), at x = s - 4.5, on [-1.68, 1.5].
// Weighted error 0.071 * 2^-53.
OM_MATH double om_poly_ndtri_tail_f64(double x) {
  double square = x * x, p = -0x1.5b69d8b49ce29p-45, q = 0x1.06ac6dd84d093p-45;
  p = om_muladd_f64(p, square, 0x1.a748b6b3b77d8p-41);
  q = om_muladd_f64(q, square, -0x1.b2077d0bdd94dp-40);
  p = om_muladd_f64(p, square, -0x1.0f53b95c5f9e6p-38);
  q = om_muladd_f64(q, square, 0x1.6dee6f938b707p-36);
  p = om_muladd_f64(p, square, -0x1.6ae15738d16eap-35);
  q = om_muladd_f64(q, square, -0x1.f89f79ae0777ep-37);
  p = om_muladd_f64(p, square, 0x1.2b1fa1e22b358p-31);
  q = om_muladd_f64(q, square, -0x1.2e32522a96d31p-29);
  p = om_muladd_f64(p, square, 0x1.5fb5c94c9db91p-29);
  q = om_muladd_f64(q, square, 0x1.fc88b54091d92p-27);
  p = om_muladd_f64(p, square, -0x1.67b7d0e1ac007p-24);
  q = om_muladd_f64(q, square, 0x1.4fc1206b4e22ap-23);
  p = om_muladd_f64(p, square, 0x1.1c03d853643e8p-22);
  q = om_muladd_f64(q, square, -0x1.4862b4ef2aaf2p-19);
  p = om_muladd_f64(p, square, 0x1.b1993aaee4c8ep-18);
  q = om_muladd_f64(q, square, -0x1.4eee383ccc2a2p-19);
  p = om_muladd_f64(p, square, -0x1.741ba62eeeba5p-15);
  q = om_muladd_f64(q, square, 0x1.a07be19da8709p-13);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.14d47f54fa8bap-11);
  p = om_muladd_f64(p, x, 0x1.229fa9fb1bf49p-10);
  p = om_muladd_f64(p, x, -0x1.27cb2cc583461p-9);
  p = om_muladd_f64(p, x, 0x1.1fd4e6418c30ap-8);
  p = om_muladd_f64(p, x, 0x1.25232d4a4d4c3p-8);
  return om_muladd_f64(p, x, -0x1.e214439ebaa5p-3);
}

// The same less s = sqrt(2 w), at x = s - 4.5, on [-1.68, 1.5].
// Weighted error 1.1e+07 * 2^-53.
OM_MATH double om_poly_narrow_ndtri_tail_f64(double x) {
  double square = x * x, p = 0x1.e1c56c07ee07cp-23, q = -0x1.e9edc9d01917p-23;
  p = om_muladd_f64(p, square, -0x1.6820402bd1025p-19);
  q = om_muladd_f64(q, square, 0x1.03f92c9f952fdp-17);
  p = om_muladd_f64(p, square, -0x1.0e4eea81f3a1dp-19);
  q = om_muladd_f64(q, square, -0x1.8264e35cc932dp-15);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.9f6c85e7aafecp-13);
  p = om_muladd_f64(p, x, -0x1.143d33fb86c07p-11);
  p = om_muladd_f64(p, x, 0x1.22b021df5ca1fp-10);
  p = om_muladd_f64(p, x, -0x1.27d61680f6bb4p-9);
  p = om_muladd_f64(p, x, 0x1.1fd42c8aab858p-8);
  p = om_muladd_f64(p, x, 0x1.2523a19b36ac7p-8);
  return om_muladd_f64(p, x, -0x1.e214437546872p-3);
}

// The same less s = sqrt(2 w), at x = (sqrt(s) - 4) / (sqrt(s) + 4), on [-0.241, 0.217].
// Weighted error 0.36 * 2^-53.
OM_MATH double om_poly_ndtri_far_f64(double x) {
  double square = x * x, p = -0x1.1f106d2c855e6p+51, q = -0x1.1c365ea8fe00bp+48;
  p = om_muladd_f64(p, square, 0x1.d69705332a12ep+49);
  q = om_muladd_f64(q, square, 0x1.8334eea6bc993p+46);
  p = om_muladd_f64(p, square, -0x1.5b0854e05a4f5p+47);
  q = om_muladd_f64(q, square, -0x1.dd013c3f5373ep+43);
  p = om_muladd_f64(p, square, 0x1.307fe7a815ffap+44);
  q = om_muladd_f64(q, square, 0x1.63e1c998b6774p+40);
  p = om_muladd_f64(p, square, -0x1.638b84a0cc421p+40);
  q = om_muladd_f64(q, square, -0x1.679272b5d1443p+36);
  p = om_muladd_f64(p, square, 0x1.2473d5ea5d963p+36);
  q = om_muladd_f64(q, square, 0x1.03566b9c17995p+32);
  p = om_muladd_f64(p, square, -0x1.5d844b11e2f3ap+31);
  q = om_muladd_f64(q, square, -0x1.11ef7614ca557p+27);
  p = om_muladd_f64(p, square, 0x1.3411113b29672p+26);
  q = om_muladd_f64(q, square, 0x1.abf06cd380f01p+21);
  p = om_muladd_f64(p, square, -0x1.921364f36f5fcp+20);
  q = om_muladd_f64(q, square, -0x1.ed89a00c4d16dp+15);
  p = om_muladd_f64(p, square, 0x1.82908943570c6p+14);
  q = om_muladd_f64(q, square, 0x1.9274a02db7c17p+9);
  p = om_muladd_f64(p, square, -0x1.e8ebd0cd6e459p+7);
  q = om_muladd_f64(q, square, -0x1.94c1ebfe958bap+4);
  p = om_muladd_f64(p, square, 0x1.7a42451e6f4b1p+3);
  q = om_muladd_f64(q, square, -0x1.cdb50fa2e756p+1);
  p = om_muladd_f64(p, square, -0x1.b6a3d0940b3eap-3);
  q = om_muladd_f64(q, square, 0x1.0b99af0367ce5p+1);
  p = om_muladd_f64(p, square, -0x1.4c5d4474e3dfdp+1);
  q = om_muladd_f64(q, square, 0x1.27b6651ae0ae6p+1);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.ad2c8fdedb7aep+0);
  p = om_muladd_f64(p, x, 0x1.ede3396614255p-1);
  p = om_muladd_f64(p, x, -0x1.4ebec625b7a3cp-2);
  p = om_muladd_f64(p, x, -0x1.4dff44063de3ep-3);
  p = om_muladd_f64(p, x, 0x1.50e7362efa37cp-2);
  return om_muladd_f64(p, x, -0x1.27bf84e8f577cp-3);
}

// The same less s = sqrt(2 w), at x = (sqrt(s) - 4) / (sqrt(s) + 4), on [-0.241, 0.217].
// Weighted error 1.8e+07 * 2^-53.
OM_MATH double om_poly_narrow_ndtri_far_f64(double x) {
  double p = 0x1.27e51581a75dcp+1;
  p = om_muladd_f64(p, x, 0x1.72d0bacac2709p+0);
  p = om_muladd_f64(p, x, -0x1.63233e45df488p+1);
  p = om_muladd_f64(p, x, 0x1.2ba75ce0f30a3p+1);
  p = om_muladd_f64(p, x, -0x1.abdf3e552ffcbp+0);
  p = om_muladd_f64(p, x, 0x1.ed97bf9c14878p-1);
  p = om_muladd_f64(p, x, -0x1.4ecdcbc1f20d8p-2);
  p = om_muladd_f64(p, x, -0x1.4dfd50ea25caep-3);
  p = om_muladd_f64(p, x, 0x1.50e74224e0884p-2);
  return om_muladd_f64(p, x, -0x1.27bf856c62bd4p-3);
}
