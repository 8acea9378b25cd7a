// Written by runtime/polynomials/fit_special.py; do not edit.
#pragma once

#include "opmill/math/bits.h"

static const double om_j0_zero_1_f64 = 0x1.33d152e971b4p+1;
static const double om_j0_zero_2_f64 = -0x1.0f539d7da258ep-53;
static const double om_j1_zero_1_f64 = 0x1.ea75575af6f09p+1;
static const double om_j1_zero_2_f64 = -0x1.60155a9d1b256p-53;

// J0(a) / (a^0 (a^2 - zero^2)) at x = a^2 - 8, on [-8, 8].
// Weighted error 0.35 * 2^-53.
OM_MATH double om_poly_j0_f64(double x) {
  double p = -0x1.301625094780ap-73;
  p = om_muladd_f64(p, x, 0x1.1e3e8616e8ed7p-64);
  p = om_muladd_f64(p, x, -0x1.b72f643408de1p-56);
  p = om_muladd_f64(p, x, 0x1.0fff1af41e9bdp-47);
  p = om_muladd_f64(p, x, -0x1.08c62108d12f6p-39);
  p = om_muladd_f64(p, x, 0x1.87a4ac44cdfb5p-32);
  p = om_muladd_f64(p, x, -0x1.a4b2380cd6fffp-25);
  p = om_muladd_f64(p, x, 0x1.33fa04134ef1ep-18);
  p = om_muladd_f64(p, x, -0x1.17057235d9bfdp-12);
  p = om_muladd_f64(p, x, 0x1.08d902d0bf62p-7);
  return om_muladd_f64(p, x, -0x1.6b2948e843e2bp-4);
}

// J0(a) / (a^0 (a^2 - zero^2)) at x = a^2 - 8, on [-8, 8].
// Weighted error 2.6e+07 * 2^-53.
OM_MATH double om_poly_narrow_j0_f64(double x) {
  double p = -0x1.061dda7bd767bp-39;
  p = om_muladd_f64(p, x, 0x1.888b29fae5acep-32);
  p = om_muladd_f64(p, x, -0x1.a4b689a8b0a43p-25);
  p = om_muladd_f64(p, x, 0x1.33f99682e5da6p-18);
  p = om_muladd_f64(p, x, -0x1.17056eee331eap-12);
  p = om_muladd_f64(p, x, 0x1.08d90334f1ac9p-7);
  return om_muladd_f64(p, x, -0x1.6b2948f3b8883p-4);
}

// The regular part of Y0(a) / a^0 at x = a^2 - 8, on [-8, 8].
// Weighted error 0.94 * 2^-53.
OM_MATH double om_poly_y0_f64(double x) {
  double square = x * x, p = 0x1.3024ee44b1b9cp-72, q = -0x1.12b6417226cd3p-63;
  p = om_muladd_f64(p, square, 0x1.9681752267785p-55);
  q = om_muladd_f64(q, square, -0x1.e2dff0e98745ep-47);
  p = om_muladd_f64(p, square, 0x1.bf17260199d8cp-39);
  q = om_muladd_f64(q, square, -0x1.36d3e48a3cf54p-31);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.343e1fcd27e9cp-24);
  p = om_muladd_f64(p, x, -0x1.9408055c41ee2p-18);
  p = om_muladd_f64(p, x, 0x1.3403132dcde11p-12);
  p = om_muladd_f64(p, x, -0x1.9d62c655f0479p-8);
  p = om_muladd_f64(p, x, 0x1.a1331a69b9ad2p-8);
  return om_muladd_f64(p, x, 0x1.1de47f3d61dbbp-1);
}

// The regular part of Y0(a) / a^0 at x = a^2 - 8, on [-8, 8].
// Weighted error 3.2e+07 * 2^-53.
OM_MATH double om_poly_narrow_y0_f64(double x) {
  double p = 0x1.c0155b84b3ebep-39;
  p = om_muladd_f64(p, x, -0x1.37c5848928dc1p-31);
  p = om_muladd_f64(p, x, 0x1.343db3bf0499ep-24);
  p = om_muladd_f64(p, x, -0x1.9406d7409aaefp-18);
  p = om_muladd_f64(p, x, 0x1.340313b9a5981p-12);
  p = om_muladd_f64(p, x, -0x1.9d62ca1ccd254p-8);
  p = om_muladd_f64(p, x, 0x1.a1331a36df91ep-8);
  return om_muladd_f64(p, x, 0x1.1de47f4c7d8dap-1);
}

// The modulus of bessel0 at x = 8 / a - 1, on [-1, 1].
// Weighted error 0.27 * 2^-53.
OM_MATH double om_poly_bessel0_modulus_f64(double x) {
  double square = x * x, p = 0x1.cabb74da32968p-38, q = 0x1.34a66115ab194p-38;
  p = om_muladd_f64(p, square, -0x1.234a78d93b454p-34);
  q = om_muladd_f64(q, square, 0x1.474acded8378p-34);
  p = om_muladd_f64(p, square, 0x1.8cd131ad9b08ap-34);
  q = om_muladd_f64(q, square, -0x1.de2e3eec03d2dp-32);
  p = om_muladd_f64(p, square, 0x1.2cc43ac6aada9p-30);
  q = om_muladd_f64(q, square, -0x1.cdfc206c074fdp-30);
  p = om_muladd_f64(p, square, -0x1.641ab068f223fp-30);
  q = om_muladd_f64(q, square, 0x1.3ba93fe58a5bap-26);
  p = om_muladd_f64(p, square, -0x1.0c0a6480ec5e6p-24);
  q = om_muladd_f64(q, square, 0x1.377b661f8ae72p-24);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.db1c94ca3f86ap-22);
  p = om_muladd_f64(p, x, -0x1.a094c0a635fcbp-19);
  p = om_muladd_f64(p, x, 0x1.a13c22ad29b07p-18);
  p = om_muladd_f64(p, x, 0x1.e371eeb6f5914p-15);
  p = om_muladd_f64(p, x, -0x1.633091d515243p-11);
  p = om_muladd_f64(p, x, -0x1.8587ca024aa3bp-10);
  return om_muladd_f64(p, x, 0x1.9820a6bd25172p-1);
}

// The modulus of bessel0 at x = 8 / a - 1, on [-1, 1].
// Weighted error 2e+07 * 2^-53.
OM_MATH double om_poly_narrow_bessel0_modulus_f64(double x) {
  double p = 0x1.4569e727466cdp-22;
  p = om_muladd_f64(p, x, -0x1.8ae4281d64e7cp-19);
  p = om_muladd_f64(p, x, 0x1.a7eb6fc369a4bp-18);
  p = om_muladd_f64(p, x, 0x1.e2bab50b9538dp-15);
  p = om_muladd_f64(p, x, -0x1.6333c0635f727p-11);
  p = om_muladd_f64(p, x, -0x1.858710bd453bcp-10);
  return om_muladd_f64(p, x, 0x1.9820a6c532c0cp-1);
}

// The phase of bessel0, over its leading power, at x = 8 / a - 1, on [-1, 1].
// Weighted error 0.076 * 2^-53.
OM_MATH double om_poly_bessel0_phase_f64(double x) {
  double square = x * x, p = -0x1.93bf5e8cb58ccp-34, q = 0x1.511aa2f3f958ap-32;
  p = om_muladd_f64(p, square, -0x1.443895f276bb6p-33);
  q = om_muladd_f64(q, square, -0x1.03f2f922d119cp-30);
  p = om_muladd_f64(p, square, 0x1.9300d77aba9a6p-29);
  q = om_muladd_f64(q, square, -0x1.663b8142d6e92p-28);
  p = om_muladd_f64(p, square, 0x1.be75054ed5938p-29);
  q = om_muladd_f64(q, square, 0x1.56e63726ea0cep-26);
  p = om_muladd_f64(p, square, -0x1.9b0d15212ee9dp-24);
  q = om_muladd_f64(q, square, 0x1.c40476c7c6068p-23);
  p = om_muladd_f64(p, square, -0x1.11e005b9cbf2dp-27);
  q = om_muladd_f64(q, square, -0x1.0af1c81308b5dp-19);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.116270f16d8f1p-17);
  p = om_muladd_f64(p, x, -0x1.9bdf5e9736bfap-18);
  p = om_muladd_f64(p, x, -0x1.07f5f1b72b2bap-13);
  p = om_muladd_f64(p, x, 0x1.97fa20f661226p-11);
  p = om_muladd_f64(p, x, 0x1.e76aad0ea714bp-10);
  return om_muladd_f64(p, x, -0x1.fc058a9844239p-4);
}

// The phase of bessel0, over its leading power, at x = 8 / a - 1, on [-1, 1].
// Weighted error 3.2e+07 * 2^-53.
OM_MATH double om_poly_narrow_bessel0_phase_f64(double x) {
  double p = 0x1.b41d972a7f168p-18;
  p = om_muladd_f64(p, x, -0x1.036dbc6f96bbap-17);
  p = om_muladd_f64(p, x, -0x1.052c9fd79f3ccp-13);
  p = om_muladd_f64(p, x, 0x1.981db95e6cc8fp-11);
  p = om_muladd_f64(p, x, 0x1.e75d89c973296p-10);
  return om_muladd_f64(p, x, -0x1.fc058b5a74976p-4);
}

// J1(a) / (a^1 (a^2 - zero^2)) at x = a^2 - 8, on [-8, 8].
// Weighted error 0.4 * 2^-53.
OM_MATH double om_poly_j1_f64(double x) {
  double p = -0x1.7feaa16dd0319p-78;
  p = om_muladd_f64(p, x, 0x1.9f94866a69ca4p-69);
  p = om_muladd_f64(p, x, -0x1.5e882c1a9fbc1p-60);
  p = om_muladd_f64(p, x, 0x1.e224910cf2172p-52);
  p = om_muladd_f64(p, x, -0x1.07cd7f364f256p-43);
  p = om_muladd_f64(p, x, 0x1.bd76179c4570bp-36);
  p = om_muladd_f64(p, x, -0x1.16aa837384635p-28);
  p = om_muladd_f64(p, x, 0x1.e84c1e7be00abp-22);
  p = om_muladd_f64(p, x, -0x1.13333a854ed2ap-15);
  p = om_muladd_f64(p, x, 0x1.5910c675e079ap-10);
  return om_muladd_f64(p, x, -0x1.5aeded077f525p-6);
}

// J1(a) / (a^1 (a^2 - zero^2)) at x = a^2 - 8, on [-8, 8].
// Weighted error 5.9e+06 * 2^-53.
OM_MATH double om_poly_narrow_j1_f64(double x) {
  double p = -0x1.064f95f9878a6p-43;
  p = om_muladd_f64(p, x, 0x1.be45f11d4f5afp-36);
  p = om_muladd_f64(p, x, -0x1.16abc68ebd78dp-28);
  p = om_muladd_f64(p, x, 0x1.e84bb8eea6c2fp-22);
  p = om_muladd_f64(p, x, -0x1.1333398b7b297p-15);
  p = om_muladd_f64(p, x, 0x1.5910c6a6adf1cp-10);
  return om_muladd_f64(p, x, -0x1.5aeded093c988p-6);
}

// The regular part of Y1(a) / a^1 at x = a^2 - 8, on [-8, 8].
// Weighted error 0.086 * 2^-53.
OM_MATH double om_poly_y1_f64(double x) {
  double square = x * x, p = 0x1.a32dc98814826p-77, q = -0x1.9c081b74a612ep-68;
  p = om_muladd_f64(p, square, 0x1.514d33c5421bap-59);
  q = om_muladd_f64(q, square, -0x1.c0736e70a9782p-51);
  p = om_muladd_f64(p, square, 0x1.d7d9ec3fb9869p-43);
  q = om_muladd_f64(q, square, -0x1.7c6b1709d5bbep-35);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.c22abaa9827acp-28);
  p = om_muladd_f64(p, x, -0x1.6fd45fc637ce7p-21);
  p = om_muladd_f64(p, x, 0x1.79eb3dc1c8da1p-15);
  p = om_muladd_f64(p, x, -0x1.9cc7b4993edeap-10);
  p = om_muladd_f64(p, x, 0x1.369daf19b82a4p-6);
  return om_muladd_f64(p, x, 0x1.51dd34f6a80cp-4);
}

// The regular part of Y1(a) / a^1 at x = a^2 - 8, on [-8, 8].
// Weighted error 4.7e+06 * 2^-53.
OM_MATH double om_poly_narrow_y1_f64(double x) {
  double p = 0x1.d4650c7e51e3fp-43;
  p = om_muladd_f64(p, x, -0x1.7d41334469951p-35);
  p = om_muladd_f64(p, x, 0x1.c22ded9257c06p-28);
  p = om_muladd_f64(p, x, -0x1.6fd3e1ee74fa8p-21);
  p = om_muladd_f64(p, x, 0x1.79eb3ab0dd7d7p-15);
  p = om_muladd_f64(p, x, -0x1.9cc7b55279bb2p-10);
  p = om_muladd_f64(p, x, 0x1.369daf24e1cadp-6);
  return om_muladd_f64(p, x, 0x1.51dd34fbcdefcp-4);
}

// The modulus of bessel1 at x = 8 / a - 1, on [-1, 1].
// Weighted error 0.3 * 2^-53.
OM_MATH double om_poly_bessel1_modulus_f64(double x) {
  double square = x * x, p = -0x1.2809c01469c8dp-37, q = -0x1.d26d72823b662p-39;
  p = om_muladd_f64(p, square, 0x1.5def5144bfc1p-34);
  q = om_muladd_f64(q, square, -0x1.b29b5013d328cp-34);
  p = om_muladd_f64(p, square, -0x1.7a14a0140c896p-34);
  q = om_muladd_f64(q, square, 0x1.1295a073f5c07p-31);
  p = om_muladd_f64(p, square, -0x1.79d99b06b624bp-30);
  q = om_muladd_f64(q, square, 0x1.4d0e455429746p-29);
  p = om_muladd_f64(p, square, 0x1.34b8a37954cefp-31);
  q = om_muladd_f64(q, square, -0x1.808d7d0f203cap-26);
  p = om_muladd_f64(p, square, 0x1.7d311b0b03f4bp-24);
  q = om_muladd_f64(q, square, -0x1.33cf60acf753ep-23);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.2175ef88df92dp-21);
  p = om_muladd_f64(p, x, 0x1.62020628e36c4p-18);
  p = om_muladd_f64(p, x, -0x1.078c30d1d875cp-16);
  p = om_muladd_f64(p, x, -0x1.e34b22cd13fa2p-14);
  p = om_muladd_f64(p, x, 0x1.189c5a6cabad7p-9);
  p = om_muladd_f64(p, x, 0x1.29544fec0afd4p-8);
  return om_muladd_f64(p, x, 0x1.99b20eefccc12p-1);
}

// The modulus of bessel1 at x = 8 / a - 1, on [-1, 1].
// Weighted error 7.5e+06 * 2^-53.
OM_MATH double om_poly_narrow_bessel1_modulus_f64(double x) {
  double p = -0x1.92462777ae5eep-23;
  p = om_muladd_f64(p, x, -0x1.882de51457103p-22);
  p = om_muladd_f64(p, x, 0x1.6449e67f3cd7p-18);
  p = om_muladd_f64(p, x, -0x1.095895b7365abp-16);
  p = om_muladd_f64(p, x, -0x1.e35669035d973p-14);
  p = om_muladd_f64(p, x, 0x1.189d1071d7ce5p-9);
  p = om_muladd_f64(p, x, 0x1.295453f04b986p-8);
  return om_muladd_f64(p, x, 0x1.99b20eea2f14ap-1);
}

// The phase of bessel1, over its leading power, at x = 8 / a - 1, on [-1, 1].
// Weighted error 0.075 * 2^-53.
OM_MATH double om_poly_bessel1_phase_f64(double x) {
  double square = x * x, p = 0x1.c592b74a3ebcp-34, q = -0x1.8caea019b50dap-32;
  p = om_muladd_f64(p, square, 0x1.00ffa53524dadp-32);
  q = om_muladd_f64(q, square, 0x1.0f47ea4714ff3p-30);
  p = om_muladd_f64(p, square, -0x1.dda8fed19ccf9p-29);
  q = om_muladd_f64(q, square, 0x1.d743992ffb5cdp-28);
  p = om_muladd_f64(p, square, -0x1.9ff9c7eb93d57p-28);
  q = om_muladd_f64(q, square, -0x1.642f0b92ea727p-26);
  p = om_muladd_f64(p, square, 0x1.05783a0e6b7e6p-23);
  q = om_muladd_f64(q, square, -0x1.4fd81939dbdbdp-22);
  p = om_muladd_f64(p, square, 0x1.691685ebc0e78p-23);
  q = om_muladd_f64(q, square, 0x1.61a03c43cef32p-19);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.d665f096a96b1p-17);
  p = om_muladd_f64(p, x, 0x1.5c592d53276e3p-16);
  p = om_muladd_f64(p, x, 0x1.fe3e51e6feaf8p-13);
  p = om_muladd_f64(p, x, -0x1.160b918c777e9p-9);
  p = om_muladd_f64(p, x, -0x1.3b1f1734e7e58p-8);
  return om_muladd_f64(p, x, 0x1.7d75bc47778b3p-2);
}

// The phase of bessel1, over its leading power, at x = 8 / a - 1, on [-1, 1].
// Weighted error 1.9e+06 * 2^-53.
OM_MATH double om_poly_narrow_bessel1_phase_f64(double x) {
  double p = 0x1.2c2c7ff5c1076p-19;
  p = om_muladd_f64(p, x, -0x1.c9b2a63de2a14p-17);
  p = om_muladd_f64(p, x, 0x1.5e5badda91de1p-16);
  p = om_muladd_f64(p, x, 0x1.fdea4510e560cp-13);
  p = om_muladd_f64(p, x, -0x1.160bb0a5b4ddep-9);
  p = om_muladd_f64(p, x, -0x1.3b1ed9d531781p-8);
  return om_muladd_f64(p, x, 0x1.7d75bc41cc3abp-2);
}
