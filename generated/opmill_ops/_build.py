# Generated from native_functions.yaml by templates/build.py.j2. Do not edit.
"""What names this build's binaries, and the digest of each module that it loads late."""

om_fingerprint = "aca86e473afd"
om_planners: dict[str, str] = {
    '_plans_a': '2533deb3e0e6', '_plans_b': 'd92772021369', '_plans_c': '51eaae723635',
    '_plans_d': '62eec01152c6', '_plans_e': '2a03d9578d3e', '_plans_f': 'dfc626d9df4e',
    '_plans_g': 'dc7dcf62332c', '_plans_h': 'da95fff7b4df', '_plans_i': 'e74066de0c36',
    '_plans_k': '708853ec5d5d', '_plans_l': '22eb5dfd1883', '_plans_m': 'ff53359fdd6e',
    '_plans_n': 'dcabdcd364e1', '_plans_o': '1cd3b85ca383', '_plans_p': '9af4525f0346',
    '_plans_q': '232f52038f27', '_plans_r': 'd6449de53634', '_plans_s': '8de80402ff1c',
    '_plans_t': '9eb9764cafdd', '_plans_u': '6231e6fec1f1', '_plans_v': '031163d65dfd',
    '_plans_w': 'ab0dbe6660e9', '_plans_x': '338919dfe879', '_plans_z': 'f3082dc0d185'
}
