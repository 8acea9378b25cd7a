# Generated from native_functions.yaml by templates/build.py.j2. Do not edit.
"""What names this build's binaries, and the digest of each module that it loads late."""

om_fingerprint = "bd0a38c8c23a"
om_planners: dict[str, str] = {
    '_plans_a': '612a6b0c69af', '_plans_b': 'd92772021369', '_plans_c': '4b7d7a2c0f7c',
    '_plans_d': '5f37067f1918', '_plans_e': '2a03d9578d3e', '_plans_f': 'dfc626d9df4e',
    '_plans_g': 'dc7dcf62332c', '_plans_h': 'da95fff7b4df', '_plans_i': 'e74066de0c36',
    '_plans_k': '708853ec5d5d', '_plans_l': '9178624eaa8e', '_plans_m': 'd8fb8c399f86',
    '_plans_n': 'dcabdcd364e1', '_plans_o': '1cd3b85ca383', '_plans_p': '80ee9ad35d44',
    '_plans_q': '7e52578d7b86', '_plans_r': 'fc92aaaa3078', '_plans_s': '01fde53dbe33',
    '_plans_t': '9eb9764cafdd', '_plans_u': '6231e6fec1f1', '_plans_v': '031163d65dfd',
    '_plans_w': 'ab0dbe6660e9', '_plans_x': '338919dfe879', '_plans_z': 'f3082dc0d185'
}
