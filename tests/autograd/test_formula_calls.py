"""Whatever a gradient formula calls has a gradient too, in every branch, dtype and mode."""

import ast

import numpy as np
import pytest

import opmill as om
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.ir.node import walk
from opmill_codegen.ir.rules import Statement, holds_tensors
from opmill_codegen.lint.check import check_schema
from opmill_codegen.passes.uses import VALUE, uses_of

OPS = check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
# A formula asks it only for its int64 indices.
INDICES_ONLY = {"_embedding_bag_max"}
# The documented limits: zeta has no gradient for its exponent, and ctc_loss no third derivative.
REFUSED = {
    "om_grad0_zeta -> zeta(input)",
    "om_grad1__ctc_loss_backward -> _ctc_loss_double_backward(log_probs)",
    "om_grad0__ctc_loss_double_backward -> _ctc_loss_double_backward(log_probs)",
    "om_grad1__ctc_loss_double_backward -> _ctc_loss_double_backward(log_probs)",
}


def may_give_floats(entry):
    def is_floating(tree):
        if isinstance(tree, ast.IfExp):
            return is_floating(tree.body) or is_floating(tree.orelse)
        if ast.unparse(tree) == "T":
            return "float" in "".join(entry.dtype.accepted) and is_floating(
                entry.dtype.element.node
            )
        return ast.unparse(tree) not in ("bool", "uint8", "int32", "int64")

    return any(map(is_floating, [each.node for each in entry.dtype.results] or [ast.Name("T")]))


def without_gradient(op):
    """The parameters that may be floating, and would stop a backward pass."""
    if op.gradient.follows or not may_give_floats(op.entry) or op.entry.name in INDICES_ONLY:
        return set()
    covered = {name for formula in op.gradient.formulas for name in formula.targets}
    covered.update(op.gradient.ignored)
    covered.update(x.name for x in op.entry.dtype.operands if "float" not in "".join(x.accepted))
    return {tensor.name for tensor in op.entry.signature.tensors} - covered


def reads_elements(argument):
    uses = uses_of([Statement("return", argument)])
    tensors = [x.value for x in walk(argument) if x.op == "var" and holds_tensors(x.type)]
    return any(uses.get(name, 0) & VALUE for name in tensors)


def parameters_given_tensors(call, entry):
    names, keywords = [p.name for p in entry.signature.parameters], call.value.keywords
    positional = len(call.sources) - len(keywords)
    if any(source.op == "star" for source in call.sources):
        return set(names)
    pairs = [
        *zip(names, call.sources[:positional], strict=False),
        *zip(keywords, call.sources[positional:], strict=True),
    ]
    is_this_form = positional <= len(names) or entry.signature.overload is None
    return {name for name, source in pairs if is_this_form and reads_elements(source)}


def test_every_op_that_a_formula_reaches_has_a_gradient():
    forms = {}
    for op in OPS:
        for name in {op.entry.name, op.entry.signature.name}:
            forms.setdefault(name, []).append(op)
    functions = [formula.function for op in OPS for formula in op.gradient.formulas]
    reached, stops = set(), set()
    for function in functions:
        for call in [each for each in function.nodes if each.op == "op"]:
            for op in forms[call.value.name]:
                names = without_gradient(op) & parameters_given_tensors(call, op.entry)
                stops.update(f"{function.name} -> {op.entry.name}({name})" for name in names)
                if op.gradient.follows and op.entry.name not in reached:
                    functions.append(op.composite)
                reached.add(op.entry.name)
    assert {"_cdist_backward", "_solve_sylvester", "_count_ties"} <= reached
    assert stops == REFUSED, "\n".join(sorted(stops ^ REFUSED))


def test_a_mixed_derivative_of_zeta_is_refused():
    with pytest.raises(om.GradientError, match="zeta: has no gradient for input"):
        om.grad(om.grad(om.zeta, 1))(np.array(2.5), np.array(1.5))


def test_a_third_derivative_of_ctc_loss_is_refused():
    def loss(scale):
        return om.ctc_loss(scale * np.log([[0.25, 0.75], [0.6, 0.4]]), np.array([1]), 2, 1)

    second = om.grad(om.grad(loss))
    assert second(np.array(1.0)) < 0
    with pytest.raises(om.GradientError, match="has no gradient for log_probs"):
        om.grad(second)(np.array(1.0))
