// Written by runtime/polynomials/fit_special.py; do not edit.
#pragma once

#include "opmill/math/bits.h"

// Derivative 0 of Ai at x - 1/2, on [-1.5, 1.5].
// Weighted error 0.32 * 2^-53.
OM_MATH double om_poly_airy0_f64(double x) {
  double square = x * x, p = 0x1.760bba1676e01p-47, q = -0x1.0b02df6756f29p-43;
  p = om_muladd_f64(p, square, 0x1.384ec5156e7e1p-43);
  q = om_muladd_f64(q, square, 0x1.946e80b57e6d4p-38);
  p = om_muladd_f64(p, square, -0x1.87d2ff594c124p-35);
  q = om_muladd_f64(q, square, 0x1.522217ac3a92dp-36);
  p = om_muladd_f64(p, square, 0x1.e8b89e65b22d1p-30);
  q = om_muladd_f64(q, square, -0x1.8142d814afaeap-27);
  p = om_muladd_f64(p, square, -0x1.1695a84f24fa2p-30);
  q = om_muladd_f64(q, square, 0x1.905619073f15ap-22);
  p = om_muladd_f64(p, square, -0x1.f1beb0100ea99p-20);
  q = om_muladd_f64(q, square, -0x1.234ec17273732p-20);
  p = om_muladd_f64(p, square, 0x1.984b87033e918p-15);
  q = om_muladd_f64(q, square, -0x1.78b66ff556a69p-13);
  p = om_muladd_f64(p, square, -0x1.892e9787f32b8p-13);
  q = om_muladd_f64(q, square, 0x1.bf0b832f04d15p-9);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.11be31907fae4p-7);
  p = om_muladd_f64(p, x, -0x1.8ae5ac39c191fp-7);
  p = om_muladd_f64(p, x, 0x1.8a6c703871a3cp-4);
  p = om_muladd_f64(p, x, -0x1.e72543cd05e42p-4);
  p = om_muladd_f64(p, x, -0x1.a1f5921e923fp-3);
  return om_muladd_f64(p, x, 0x1.e72543cd05e5dp-2);
}

// Derivative 0 of Ai at x - 1/2, on [-1.5, 1.5].
// Weighted error 2.1e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy0_f64(double x) {
  double square = x * x, p = 0x1.b9afa13914a02p-27, q = 0x1.3339f822dd905p-22;
  p = om_muladd_f64(p, square, -0x1.fe8a7a8fbe421p-20);
  q = om_muladd_f64(q, square, -0x1.b7c6c5ef6bd15p-21);
  p = om_muladd_f64(p, square, 0x1.99048f64ff1e2p-15);
  q = om_muladd_f64(q, square, -0x1.7990660474b64p-13);
  p = om_muladd_f64(p, square, -0x1.895c373d72af8p-13);
  q = om_muladd_f64(q, square, 0x1.bf16320d02ee8p-9);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.11bdd3bd0cff3p-7);
  p = om_muladd_f64(p, x, -0x1.8ae6aba6aab7p-7);
  p = om_muladd_f64(p, x, 0x1.8a6c6d8535dd4p-4);
  p = om_muladd_f64(p, x, -0x1.e7253f540db25p-4);
  p = om_muladd_f64(p, x, -0x1.a1f59207246efp-3);
  return om_muladd_f64(p, x, 0x1.e72543c67ae8dp-2);
}

// a^(0.25) exp(2/3 a^1.5) times that at a, for x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 0.59 * 2^-53.
OM_MATH double om_poly_airy0_far_f64(double x) {
  double square = x * x, p = -0x1.1a5aa603a559ap-28, q = -0x1.2b8d5da622397p-28;
  p = om_muladd_f64(p, square, 0x1.605faca451badp-25);
  q = om_muladd_f64(q, square, 0x1.7d2713ae36abcp-26);
  p = om_muladd_f64(p, square, -0x1.8ebd681255d4bp-23);
  q = om_muladd_f64(q, square, -0x1.1c9a3b3f0d621p-27);
  p = om_muladd_f64(p, square, 0x1.04171a76447f7p-21);
  q = om_muladd_f64(q, square, -0x1.fb99c3a3c1a75p-23);
  p = om_muladd_f64(p, square, -0x1.7bac933f71439p-21);
  q = om_muladd_f64(q, square, 0x1.ecad01c8676aap-21);
  p = om_muladd_f64(p, square, 0x1.4700ddeeeab2ap-23);
  q = om_muladd_f64(q, square, -0x1.aa8ee856feeebp-20);
  p = om_muladd_f64(p, square, 0x1.004d6ea7d2301p-19);
  q = om_muladd_f64(q, square, 0x1.a9047eb9922f1p-22);
  p = om_muladd_f64(p, square, -0x1.3842b6431cf8ep-18);
  q = om_muladd_f64(q, square, 0x1.7557fefc56377p-18);
  p = om_muladd_f64(p, square, 0x1.9facdf5bb8bf8p-19);
  q = om_muladd_f64(q, square, -0x1.1f231c9d66cfdp-16);
  p = om_muladd_f64(p, square, 0x1.ea476270072bdp-17);
  q = om_muladd_f64(q, square, 0x1.9f4751439f77fp-16);
  p = om_muladd_f64(p, square, -0x1.23387ca07f708p-14);
  q = om_muladd_f64(q, square, 0x1.f9e94ee5472cbp-17);
  p = om_muladd_f64(p, square, 0x1.87239725a22cap-13);
  q = om_muladd_f64(q, square, -0x1.04a7d554e0688p-12);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.b70d8ead0c8b3p-12);
  p = om_muladd_f64(p, x, 0x1.855451dd21146p-10);
  p = om_muladd_f64(p, x, 0x1.2041adccd3b58p-12);
  p = om_muladd_f64(p, x, -0x1.d77c390576cb1p-8);
  p = om_muladd_f64(p, x, -0x1.300a6b6877a6p-7);
  return om_muladd_f64(p, x, 0x1.1d6c7bb15b7dfp-2);
}

// a^(0.25) exp(2/3 a^1.5) times that at a, for x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 2.3e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy0_far_f64(double x) {
  double square = x * x, p = -0x1.7b00e7c45e905p-19, q = 0x1.604b3a77a9ac8p-17;
  p = om_muladd_f64(p, square, 0x1.0681c5046724bp-17);
  q = om_muladd_f64(q, square, -0x1.007deed13647ap-14);
  p = om_muladd_f64(p, square, 0x1.b35e985a89df3p-16);
  q = om_muladd_f64(q, square, 0x1.7baf72c97741ap-13);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.089e7f52bd765p-12);
  p = om_muladd_f64(p, x, -0x1.b55a07515cdccp-12);
  p = om_muladd_f64(p, x, 0x1.857fddd0ccaep-10);
  p = om_muladd_f64(p, x, 0x1.200bd8da4a8e2p-12);
  p = om_muladd_f64(p, x, -0x1.d77cf1b672fc7p-8);
  p = om_muladd_f64(p, x, -0x1.300a5c7e62d1p-7);
  return om_muladd_f64(p, x, 0x1.1d6c7bb9917a6p-2);
}

// The modulus of airy0 at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 0.15 * 2^-53.
OM_MATH double om_poly_airy0_modulus_f64(double x) {
  double square = x * x, p = 0x1.ca45ec6f311f6p-31, q = -0x1.6b457664949bcp-33;
  p = om_muladd_f64(p, square, -0x1.cbc8a677b6ae3p-28);
  q = om_muladd_f64(q, square, 0x1.def09299429bfp-29);
  p = om_muladd_f64(p, square, 0x1.776f38ae79487p-26);
  q = om_muladd_f64(q, square, -0x1.560c6d6f7e0c9p-26);
  p = om_muladd_f64(p, square, -0x1.09c4aea8b9c67p-25);
  q = om_muladd_f64(q, square, 0x1.aa6c20e31cdf7p-25);
  p = om_muladd_f64(p, square, -0x1.bce0b64e3244p-28);
  q = om_muladd_f64(q, square, -0x1.310f691a9c978p-25);
  p = om_muladd_f64(p, square, 0x1.39adbd6073132p-24);
  q = om_muladd_f64(q, square, -0x1.e85df6188fb32p-24);
  p = om_muladd_f64(p, square, 0x1.6b7473cb4c741p-25);
  q = om_muladd_f64(q, square, 0x1.146dad40c2326p-22);
  p = om_muladd_f64(p, square, -0x1.503058fa08a35p-21);
  q = om_muladd_f64(q, square, 0x1.cb76ea5e3aebap-22);
  p = om_muladd_f64(p, square, 0x1.3a88b8914bae8p-20);
  q = om_muladd_f64(q, square, -0x1.e94a3d35cafb3p-19);
  p = om_muladd_f64(p, square, 0x1.44945e7336717p-19);
  q = om_muladd_f64(q, square, 0x1.52e44ee11e687p-17);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.c4051096a097bp-16);
  p = om_muladd_f64(p, x, -0x1.c628a496634a7p-17);
  p = om_muladd_f64(p, x, 0x1.b013036743e28p-13);
  p = om_muladd_f64(p, x, -0x1.ec7939763fc09p-13);
  p = om_muladd_f64(p, x, -0x1.afd88f451c7edp-10);
  p = om_muladd_f64(p, x, -0x1.ecad6d08857dfp-10);
  return om_muladd_f64(p, x, 0x1.208788c3f9828p-1);
}

// The modulus of airy0 at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 1.2e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy0_modulus_f64(double x) {
  double p = -0x1.04a8a6ce0475bp-19;
  p = om_muladd_f64(p, x, 0x1.c413bc50b38c5p-19);
  p = om_muladd_f64(p, x, 0x1.1628060e2495ap-17);
  p = om_muladd_f64(p, x, -0x1.ca4e636c4bedcp-16);
  p = om_muladd_f64(p, x, -0x1.aaaf2c8153d7p-17);
  p = om_muladd_f64(p, x, 0x1.b038bb7102178p-13);
  p = om_muladd_f64(p, x, -0x1.ecca2a969713bp-13);
  p = om_muladd_f64(p, x, -0x1.afd8ebf4aa78fp-10);
  p = om_muladd_f64(p, x, -0x1.ecace794accd5p-10);
  return om_muladd_f64(p, x, 0x1.208788c4b3d8ap-1);
}

// The phase of airy0, over its leading power, at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 0.3 * 2^-53.
OM_MATH double om_poly_airy0_phase_f64(double x) {
  double square = x * x, p = 0x1.751868ed4a1cap-27, q = -0x1.4b3bbf9d1723cp-27;
  p = om_muladd_f64(p, square, -0x1.77275875782ccp-24);
  q = om_muladd_f64(q, square, 0x1.11321abdd5719p-23);
  p = om_muladd_f64(p, square, 0x1.c2f28029eb11dp-23);
  q = om_muladd_f64(q, square, -0x1.185721191380cp-21);
  p = om_muladd_f64(p, square, 0x1.842a67efba275p-25);
  q = om_muladd_f64(q, square, 0x1.bb929b914954ap-21);
  p = om_muladd_f64(p, square, -0x1.1e8f609afb6c9p-20);
  q = om_muladd_f64(q, square, 0x1.988a58c648ae8p-22);
  p = om_muladd_f64(p, square, 0x1.52c6ec01cd762p-20);
  q = om_muladd_f64(q, square, -0x1.d0443bf2baaep-19);
  p = om_muladd_f64(p, square, 0x1.e533bf9722c41p-19);
  q = om_muladd_f64(q, square, 0x1.49e507598d9fcp-19);
  p = om_muladd_f64(p, square, -0x1.e7f248c6d243p-17);
  q = om_muladd_f64(q, square, 0x1.3b4fea1d5ae1dp-16);
  p = om_muladd_f64(p, square, 0x1.8ac9e4c3aaa17p-17);
  q = om_muladd_f64(q, square, -0x1.4f6b240502a9bp-14);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.56daa59bb2c31p-14);
  p = om_muladd_f64(p, x, 0x1.a92d2647151e7p-13);
  p = om_muladd_f64(p, x, -0x1.64a0427c241cap-11);
  p = om_muladd_f64(p, x, -0x1.5a2c50c1eff89p-14);
  p = om_muladd_f64(p, x, 0x1.df0a6e99f6696p-9);
  p = om_muladd_f64(p, x, 0x1.345fd8f68711ep-8);
  return om_muladd_f64(p, x, -0x1.a3ad0bc18e9cap-4);
}

// The phase of airy0, over its leading power, at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 1.7e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy0_phase_f64(double x) {
  double p = 0x1.ef51fde7fe309p-18;
  p = om_muladd_f64(p, x, -0x1.bf04774089df9p-15);
  p = om_muladd_f64(p, x, 0x1.2f9aa1bee81a1p-14);
  p = om_muladd_f64(p, x, 0x1.91acb4a1df5d4p-13);
  p = om_muladd_f64(p, x, -0x1.61a87865a7b49p-11);
  p = om_muladd_f64(p, x, -0x1.540aa564cf82p-14);
  p = om_muladd_f64(p, x, 0x1.deef8ab150bfap-9);
  p = om_muladd_f64(p, x, 0x1.345f4c4e3e2efp-8);
  return om_muladd_f64(p, x, -0x1.a3ad07ad42e61p-4);
}

// Derivative 1 of Ai at x - 1/2, on [-1.5, 1.5].
// Weighted error 0.18 * 2^-53.
OM_MATH double om_poly_airy1_f64(double x) {
  double square = x * x, p = -0x1.af25deb5c798bp-48, q = 0x1.0c02467f28b5ap-46;
  p = om_muladd_f64(p, square, 0x1.44eabe56b9386p-42);
  q = om_muladd_f64(q, square, -0x1.63396b85f04d6p-39);
  p = om_muladd_f64(p, square, 0x1.40ae285f866bbp-39);
  q = om_muladd_f64(q, square, 0x1.c9d97642da29bp-34);
  p = om_muladd_f64(p, square, -0x1.9fc2503b91d02p-31);
  q = om_muladd_f64(q, square, 0x1.507e2d404848ap-32);
  p = om_muladd_f64(p, square, 0x1.ca2566e3d7e33p-26);
  q = om_muladd_f64(q, square, -0x1.51196a1947196p-23);
  p = om_muladd_f64(p, square, -0x1.c4a26ca2d2d25p-27);
  q = om_muladd_f64(q, square, 0x1.2c408c93996e1p-18);
  p = om_muladd_f64(p, square, -0x1.56331a7961cf8p-16);
  q = om_muladd_f64(q, square, -0x1.6c2270dc96ffp-17);
  p = om_muladd_f64(p, square, 0x1.cb54f7ed00902p-12);
  q = om_muladd_f64(q, square, -0x1.78b66ff50f9c4p-10);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.5808c49779f15p-10);
  p = om_muladd_f64(p, x, 0x1.4f48a2633e4e5p-6);
  p = om_muladd_f64(p, x, -0x1.562dbdf49f2f3p-5);
  p = om_muladd_f64(p, x, -0x1.8ae5ac39c1089p-5);
  p = om_muladd_f64(p, x, 0x1.27d1542a553a7p-2);
  p = om_muladd_f64(p, x, -0x1.e72543cd05e5dp-3);
  return om_muladd_f64(p, x, -0x1.a1f5921e923fp-3);
}

// Derivative 1 of Ai at x - 1/2, on [-1.5, 1.5].
// Weighted error 2e+06 * 2^-53.
OM_MATH double om_poly_narrow_airy1_f64(double x) {
  double square = x * x, p = 0x1.51ca327a76c1dp-26, q = -0x1.430ab75cd728cp-23;
  p = om_muladd_f64(p, square, 0x1.d7904d2eec535p-27);
  q = om_muladd_f64(q, square, 0x1.2a80b5a43b331p-18);
  p = om_muladd_f64(p, square, -0x1.571c4285eebe3p-16);
  q = om_muladd_f64(q, square, -0x1.6a88b16c099bap-17);
  p = om_muladd_f64(p, square, 0x1.cb656277f26c5p-12);
  q = om_muladd_f64(q, square, -0x1.78b9769bd0372p-10);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.580b4c216cbf1p-10);
  p = om_muladd_f64(p, x, 0x1.4f48b9736653ep-6);
  p = om_muladd_f64(p, x, -0x1.562db7c7efe47p-5);
  p = om_muladd_f64(p, x, -0x1.8ae5ae9e07ff4p-5);
  p = om_muladd_f64(p, x, 0x1.27d1541326aep-2);
  p = om_muladd_f64(p, x, -0x1.e72543c3f0b11p-3);
  return om_muladd_f64(p, x, -0x1.a1f5921dab467p-3);
}

// a^(-0.25) exp(2/3 a^1.5) times that at a, for x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 0.23 * 2^-53.
OM_MATH double om_poly_airy1_far_f64(double x) {
  double square = x * x, p = -0x1.3caff6590be91p-28, q = -0x1.44d790006306dp-29;
  p = om_muladd_f64(p, square, 0x1.830abfba1394dp-25);
  q = om_muladd_f64(q, square, 0x1.f32c2a7a8114fp-28);
  p = om_muladd_f64(p, square, -0x1.ade7a1ee65899p-23);
  q = om_muladd_f64(q, square, 0x1.736be2d4331cep-25);
  p = om_muladd_f64(p, square, 0x1.136f6ba8919fap-21);
  q = om_muladd_f64(q, square, -0x1.735fe98e467c5p-22);
  p = om_muladd_f64(p, square, -0x1.886f93632c489p-21);
  q = om_muladd_f64(q, square, 0x1.20186992f9d91p-20);
  p = om_muladd_f64(p, square, 0x1.f5eca05f26d08p-24);
  q = om_muladd_f64(q, square, -0x1.cb4800e3e2a3p-20);
  p = om_muladd_f64(p, square, 0x1.1402e1bfc4824p-19);
  q = om_muladd_f64(q, square, 0x1.43825603217ddp-22);
  p = om_muladd_f64(p, square, -0x1.42cf1b83b60e3p-18);
  q = om_muladd_f64(q, square, 0x1.9b93aabde106bp-18);
  p = om_muladd_f64(p, square, 0x1.67f7cac3bd877p-19);
  q = om_muladd_f64(q, square, -0x1.3026b3c0e427dp-16);
  p = om_muladd_f64(p, square, 0x1.200d7f598859ep-16);
  q = om_muladd_f64(q, square, 0x1.99496a0527babp-16);
  p = om_muladd_f64(p, square, -0x1.43b9cebd464b7p-14);
  q = om_muladd_f64(q, square, 0x1.bab5be13309fap-16);
  p = om_muladd_f64(p, square, 0x1.a61f28d4a3677p-13);
  q = om_muladd_f64(q, square, -0x1.47c38801ec0ep-12);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.bf24886baf377p-12);
  p = om_muladd_f64(p, x, 0x1.f7749de1eb23p-10);
  p = om_muladd_f64(p, x, -0x1.46d9265785512p-12);
  p = om_muladd_f64(p, x, -0x1.6275d7979df1fp-7);
  p = om_muladd_f64(p, x, -0x1.b54055e5e1a8ep-7);
  return om_muladd_f64(p, x, -0x1.25bfda59321e1p-2);
}

// a^(-0.25) exp(2/3 a^1.5) times that at a, for x = 2 / sqrt(a) - 1, on [-1, 1].
// Weighted error 2.5e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy1_far_f64(double x) {
  double square = x * x, p = -0x1.65bd241a23b56p-19, q = 0x1.876ae91abde94p-17;
  p = om_muladd_f64(p, square, 0x1.9675007fd9cf8p-18);
  q = om_muladd_f64(q, square, -0x1.1a57f27a9921ep-14);
  p = om_muladd_f64(p, square, 0x1.40e3b9a52798dp-15);
  q = om_muladd_f64(q, square, 0x1.98daef9d1b213p-13);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.4c21fb3bfb7adp-12);
  p = om_muladd_f64(p, x, -0x1.bd33ee637218cp-12);
  p = om_muladd_f64(p, x, 0x1.f7a5246fcda16p-10);
  p = om_muladd_f64(p, x, -0x1.4715bd97507bbp-12);
  p = om_muladd_f64(p, x, -0x1.62763f93b2214p-7);
  p = om_muladd_f64(p, x, -0x1.b54045574cce5p-7);
  return om_muladd_f64(p, x, -0x1.25bfda4fdef99p-2);
}

// The modulus of airy1 at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 0.48 * 2^-53.
OM_MATH double om_poly_airy1_modulus_f64(double x) {
  double square = x * x, p = -0x1.6c2ae79198871p-30, q = -0x1.9d8eda364d65dp-35;
  p = om_muladd_f64(p, square, 0x1.5888154a7381fp-27);
  q = om_muladd_f64(q, square, -0x1.40d19fedf50a5p-29);
  p = om_muladd_f64(p, square, -0x1.1024a1ac9a325p-25);
  q = om_muladd_f64(q, square, 0x1.28701b2caed28p-26);
  p = om_muladd_f64(p, square, 0x1.931a0f4617d9ep-25);
  q = om_muladd_f64(q, square, -0x1.862bce6786a35p-25);
  p = om_muladd_f64(p, square, -0x1.2860aebdd1752p-27);
  q = om_muladd_f64(q, square, 0x1.d1b80c91c7b74p-26);
  p = om_muladd_f64(p, square, -0x1.08a50087b1b7fp-24);
  q = om_muladd_f64(q, square, 0x1.16d7d59e3eb38p-23);
  p = om_muladd_f64(p, square, -0x1.26b12c12e846fp-24);
  q = om_muladd_f64(q, square, -0x1.1415d430ad9f8p-22);
  p = om_muladd_f64(p, square, 0x1.71a7b6fbcbe38p-21);
  q = om_muladd_f64(q, square, -0x1.2bd30d49f6dccp-21);
  p = om_muladd_f64(p, square, -0x1.31e8d04dcf31bp-20);
  q = om_muladd_f64(q, square, 0x1.15a22e390cda2p-18);
  p = om_muladd_f64(p, square, -0x1.d71bbe7b270ap-19);
  q = om_muladd_f64(q, square, -0x1.64e3152279f6cp-17);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, 0x1.1cd27636fd8e3p-15);
  p = om_muladd_f64(p, x, 0x1.20a7a9cad15f4p-17);
  p = om_muladd_f64(p, x, -0x1.19b2e3243bb96p-12);
  p = om_muladd_f64(p, x, 0x1.9d35a983c2b0ap-12);
  p = om_muladd_f64(p, x, 0x1.371414f413a4bp-9);
  p = om_muladd_f64(p, x, 0x1.5cfd29c3bab81p-9);
  return om_muladd_f64(p, x, 0x1.2156801af190bp-1);
}

// The modulus of airy1 at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 1.5e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy1_modulus_f64(double x) {
  double p = 0x1.1a37e6b52edfap-19;
  p = om_muladd_f64(p, x, -0x1.1ce3946da3563p-18);
  p = om_muladd_f64(p, x, -0x1.1c791e2cd27acp-17);
  p = om_muladd_f64(p, x, 0x1.1e3e95f08d40cp-15);
  p = om_muladd_f64(p, x, 0x1.fef0c9d0c639cp-18);
  p = om_muladd_f64(p, x, -0x1.19b27873d1e63p-12);
  p = om_muladd_f64(p, x, 0x1.9d679066d47f3p-12);
  p = om_muladd_f64(p, x, 0x1.3713fbd29ed1cp-9);
  p = om_muladd_f64(p, x, 0x1.5cfcd53bc032p-9);
  return om_muladd_f64(p, x, 0x1.2156801b7595p-1);
}

// The phase of airy1, over its leading power, at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 0.063 * 2^-53.
OM_MATH double om_poly_airy1_phase_f64(double x) {
  double square = x * x, p = 0x1.8b471e5657316p-27, q = -0x1.d0eb2e79ca9a9p-26;
  p = om_muladd_f64(p, square, -0x1.8c3e47aca8d1ap-25);
  q = om_muladd_f64(q, square, 0x1.7209fbd9876e2p-23);
  p = om_muladd_f64(p, square, -0x1.24500c4c7ec4p-26);
  q = om_muladd_f64(q, square, -0x1.a9067e120ad87p-22);
  p = om_muladd_f64(p, square, 0x1.b774ecf0f41c2p-22);
  q = om_muladd_f64(q, square, 0x1.5a0d3fb65052dp-23);
  p = om_muladd_f64(p, square, -0x1.8aa8f2f4c0702p-21);
  q = om_muladd_f64(q, square, 0x1.fda1335a108bep-21);
  p = om_muladd_f64(p, square, -0x1.258cf409fa523p-21);
  q = om_muladd_f64(q, square, -0x1.25dfbd2493ea9p-20);
  p = om_muladd_f64(p, square, 0x1.ede24536e144ap-19);
  q = om_muladd_f64(q, square, -0x1.1eef448b8f0eep-18);
  p = om_muladd_f64(p, square, -0x1.f7f2c680d07b3p-20);
  q = om_muladd_f64(q, square, 0x1.049079b1baedep-16);
  p = om_muladd_f64(p, square, -0x1.7da74d8181d4dp-16);
  q = om_muladd_f64(q, square, -0x1.1a44fab94a4e7p-17);
  p = om_muladd_f64(p, square, 0x1.7c3b298348713p-14);
  q = om_muladd_f64(q, square, -0x1.d80fcb241ee18p-14);
  p = om_muladd_f64(p, x, q);
  p = om_muladd_f64(p, x, -0x1.cd3dc988b340bp-13);
  p = om_muladd_f64(p, x, 0x1.d5d8f485b0ff6p-11);
  p = om_muladd_f64(p, x, -0x1.838acf01a08cfp-15);
  p = om_muladd_f64(p, x, -0x1.49f213183c1fep-8);
  p = om_muladd_f64(p, x, -0x1.9ed42d11c0fdp-8);
  return om_muladd_f64(p, x, 0x1.25ffecbe4ef6fp-3);
}

// The phase of airy1, over its leading power, at -a, for x = 4 / a - 1, on [-1, 1].
// Weighted error 2.1e+07 * 2^-53.
OM_MATH double om_poly_narrow_airy1_phase_f64(double x) {
  double p = -0x1.a1dbddec9e482p-18;
  p = om_muladd_f64(p, x, 0x1.f5b630c148507p-15);
  p = om_muladd_f64(p, x, -0x1.a13d991144a3ep-14);
  p = om_muladd_f64(p, x, -0x1.b30cf2fd29f2fp-13);
  p = om_muladd_f64(p, x, 0x1.d20f92779209p-11);
  p = om_muladd_f64(p, x, -0x1.9048807f1d247p-15);
  p = om_muladd_f64(p, x, -0x1.49e16eb3e401ap-8);
  p = om_muladd_f64(p, x, -0x1.9ed3c188c3923p-8);
  return om_muladd_f64(p, x, 0x1.25ffea441565dp-3);
}
