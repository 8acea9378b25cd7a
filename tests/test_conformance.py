"""The tests that the schema implies, for every built-in entry. `opmill test` runs the same ones."""

import pytest

import opmill_ops
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.conformance.suite import Suite
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Derivative

SCHEMA = BUILTIN_SCHEMA.resolve()
OPS = check_schema(SCHEMA, is_builtin=True, search=False).ops
# autograd/test_linalg_derivatives.py checks the gradients that the decompositions waive.
DIFFERENTIABLE = {
    op.entry.name
    for op in OPS
    if op.entry.grad is not Derivative.NONE and not op.entry.waives("gradients")
}


@pytest.fixture(scope="module")
def suite(request, tmp_path_factory):
    selected = [
        item for item in request.session.items if getattr(item, "module", None) is request.module
    ]
    names = [item.callspec.params["name"] for item in selected]
    return Suite(opmill_ops, SCHEMA, OPS, names, tmp_path_factory.mktemp("checked"))


@pytest.mark.parametrize("name", [op.entry.name for op in OPS])
def test_entry(suite, name):
    verdict = suite.test(name)
    if verdict.failure:
        pytest.fail(str(verdict.failure), pytrace=False)
    assert verdict.computed, "no call got as far as the end of its body; give it an `example`"
    if name in DIFFERENTIABLE:
        assert verdict.compared, "no gradient was held against differences; give it an `example`"
