"""A user's schema gets complex numbers by naming them."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om
from opmill_codegen.conformance.gradients import against_differences
from opmill_codegen.lint.check import check_schema

PAIRS = np.random.default_rng(0).uniform(-1.4, 1.4, (3, 2, 2))
Z = PAIRS.view(complex)[..., 0]


@pytest.fixture(scope="module")
def ops():
    return om.load(Path(__file__).with_name("complex.yaml"))


def test_values(ops):
    z, w, gain = Z[0], Z[1], Z[2].real
    turned = z * w.conj() + 2j
    whole, size = ops.mixed(z, w, gain, 2j)
    assert_allclose(whole, np.tanh(gain) * np.where(z.real > 0, turned, turned**2), strict=True)
    assert_allclose(size, abs(turned) * gain, strict=True)
    assert ops.mixed(z.real, w.real, gain).whole.dtype == np.float64
    assert_allclose(ops.phasor(gain), np.exp(2j * gain) + 1, strict=True)
    assert_allclose(ops.spread(Z, 0), (Z * Z).sum(0).conj() / abs(Z).max(0) + Z.prod(0))


@pytest.mark.parametrize("is_complex", [True, False])
@pytest.mark.parametrize("name", ["mixed", "phasor", "spread"])
def test_three_orders_of_gradient(ops, name, is_complex):
    def function(pairs):
        z = om.view_as_complex(om.contiguous(pairs)) if is_complex else pairs[..., 0]
        if name == "mixed":
            result = om.mul(*ops.mixed(z[0], z[1], om.real(z[2]), 0.5))
        else:
            result = ops.phasor(om.real(z)) if name == "phasor" else ops.spread(z, 0)
        return om.abs(result + 0.3).sum()

    assert_allclose(om.jacfwd(function)(PAIRS), om.grad(function)(PAIRS), 1e-10, 1e-13)
    for _ in range(3):
        assert against_differences(function, PAIRS) is None
        function = om.grad(lambda x, inner=function: om.sin(0.1 * inner(x)).sum())


@pytest.mark.parametrize(
    ("body", "results", "message"),
    [
        ("floor(input)", "T", "`floor` has no meaning for complex numbers"),
        ("input if input > 0 else 0", "T", "this has no meaning for complex numbers"),
        ("input % 2", "T", "this has no meaning for complex numbers"),
        ("complex(input, 1)", "T", "`complex` has no meaning for complex numbers"),
        ("float32(input)", "T", "float32 would lose its imaginary part"),
        ("input", "to_real(T)", "the body gives a complex number, but its result is float"),
    ],
)
def test_what_has_no_complex_meaning_is_a_finding(tmp_path, body, results, message):
    path = tmp_path / "lib.yaml"
    path.write_text(
        "- func: op(Tensor input) -> Tensor\n  shape: input.shape\n  scalar_check: scalar(input)\n"
        f"  empty: skip\n  dtype: input in complex -> {results}\n  pointwise: {body}\n"
    )
    (finding,) = check_schema(path, False, search=False).findings
    assert message in finding.message
