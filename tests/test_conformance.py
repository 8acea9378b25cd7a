"""The tests that the schema implies, for every built-in entry. `opmill test` runs the same ones."""

import pytest

import opmill_ops
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.conformance.suite import Suite
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Derivative

SCHEMA = BUILTIN_SCHEMA.resolve()
OPS = check_schema(SCHEMA, is_builtin=True, search=False).ops
DIFFERENTIABLE = {op.entry.name for op in OPS if op.entry.grad is not Derivative.NONE}

# Checks that do not apply to an op, by its definition.
NOT_APPLICABLE = {
    # padding_idx and scale_grad_by_freq make it no derivative. `_rows` has the plain one.
    "embedding": ("gradients",),
    # As in PyTorch, a sample is a constant, and a variance below eps has the gradient at eps.
    "_sample_normal": ("gradients",),
    "normal__tensors": ("gradients",),
    "_clamp_variance": ("gradients",),
    "gaussian_nll_loss": ("gradients",),
    # A hard sample has the gradient of the soft one.
    "_straight_through": ("gradients",),
    "gumbel_softmax": ("gradients",),
}
# autograd/test_linalg_derivatives.py holds these to differences, along the steps that they are for.
NOT_APPLICABLE |= dict.fromkeys(
    [
        # The input is taken as Hermitian, so no element can be stepped alone.
        *("linalg_cholesky", "linalg_cholesky_ex", "linalg_eigh", "linalg_eigvalsh", "_eigh"),
        "linalg_pinv__rcond",
        # The phases of vectors, the basis of a null space, and the rank are taken as fixed.
        *("linalg_eig", "linalg_svd", "_svd", "linalg_pinv__tolerances"),
        # Their arguments must be the parts of one decomposition, or their results are constants.
        *("_slope_unknown", "_spectral_block", "_solve_blocks", "_values_backward"),
        *("_vectors_backward", "_matched_to", "_matrix_scale"),
    ],
    ("gradients",),
)


@pytest.fixture(scope="module")
def suite(request, tmp_path_factory):
    selected = [
        item for item in request.session.items if getattr(item, "module", None) is request.module
    ]
    names = [item.callspec.params["name"] for item in selected]
    return Suite(opmill_ops, SCHEMA, OPS, names, tmp_path_factory.mktemp("checked"))


@pytest.mark.parametrize("name", [op.entry.name for op in OPS])
def test_entry(suite, name):
    verdict = suite.test(name, NOT_APPLICABLE.get(name, ()))
    if verdict.failure:
        pytest.fail(str(verdict.failure), pytrace=False)
    assert verdict.computed, "no call got as far as the end of its body; give it an `example`"
    if name in DIFFERENTIABLE and "gradients" not in NOT_APPLICABLE.get(name, ()):
        assert verdict.compared, "no gradient was held against differences; give it an `example`"
