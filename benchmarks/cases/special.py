"""Special functions and orthogonal polynomials."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# By their arguments: x is any real, p is positive, u is in (0, 1) and i is a small integer.
SPECIAL = {
    "x": """airy_ai bessel_j0 bessel_j1 erfcx i0 i0e i1 i1e log_ndtr ndtr spherical_bessel_j0""",
    "p": """bessel_y0 bessel_y1 entr modified_bessel_k0 modified_bessel_k1
        scaled_modified_bessel_k0 scaled_modified_bessel_k1""",
    "u": "ndtri",
    "x, p": "xlog1py",
    "p, q": "gammainc gammaincc zeta",
    "p, 3": "multigammaln",
    "1, p": "polygamma",
    "3, p": "polygamma",
    "u, 10": """chebyshev_polynomial_t chebyshev_polynomial_u shifted_chebyshev_polynomial_v
        hermite_polynomial_h laguerre_polynomial_l legendre_polynomial_p""",
}
IN_NUMPY = ("float_power(p, x)", "frexp(x)", "ldexp(x, i)", "logaddexp2(x, p)")


def _inputs(size: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, 1, 1)
    u, v = rng.uniform(0.01, 0.99, (2, *shape)).astype(np.float32)
    x = 4 * normal(rng, shape)
    return {"x": x, "u": u, "p": 1 + 9 * u, "q": 10 * v, "i": (20 * v).astype(np.int32)}


def cases() -> Iterator[Case]:
    for size, (arguments, names) in product(SIZES, SPECIAL.items()):
        for call in [f"{name}({arguments})" for name in names.split()]:
            yield Case("special", call, size, partial(_inputs, size), f"lib.special.{call}")
    for size, call in product(SIZES, IN_NUMPY):
        yield Case("special", call, size, partial(_inputs, size), f"lib.{call}", f"np.{call}")
