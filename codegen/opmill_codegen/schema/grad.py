"""`grad`: a word, one formula, or a mapping from tensors to formulas."""

from opmill_codegen.diagnostics import closest
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, counted
from opmill_codegen.model import Derivative, Formula, Signature
from opmill_codegen.schema.counts import check_value_count
from opmill_codegen.schema.expression import read_function
from opmill_codegen.schema.nodes import MappingNode, Node, as_code
from opmill_codegen.schema.references import check_reference, read_names
from opmill_codegen.schema.text import Text
from opmill_codegen.schema.whitelist import Context

_WORDS = {derivative.value: derivative for derivative in Derivative}
_SYNONYMS = {"true": "auto", "yes": "auto", "false": "none", "no": "none", "null": "none"}


def read_grad(
    node: Node, signature: Signature | None, report: Report
) -> Derivative | tuple[Formula, ...]:
    if not isinstance(node, MappingNode):
        text = as_code(node, "`grad`").strip()
        return _WORDS.get(text.value) or (_lone_formula(text, signature, report),)
    if not node.pairs:
        raise Fault(node.span, rules.BAD_VALUE, "`grad` has no formulas", "write `grad: none`")
    seen: set[str] = set()
    formulas = [report.attempt(_formula, *pair, signature, seen, report) for pair in node.pairs]
    return tuple(filter(None, formulas))


def _lone_formula(text: Text, signature: Signature | None, report: Report) -> Formula:
    word = text.value
    meant = closest(_SYNONYMS.get(word.lower(), word), _WORDS) if word.isalpha() else None
    if meant and not (signature and any(p.name == word for p in signature.parameters)):
        message = "`grad` must be `auto`, `none` or formulas"
        raise Fault(text.span, rules.BAD_VALUE, message, f"did you mean `{meant}`?")
    program = read_function(text, report, Context.FORMULA)
    targets = tuple(tensor.name for tensor in signature.tensors) if signature else ()
    if signature and len(targets) != 1:
        message = f"`grad` is one formula, but the op has {counted(len(targets), 'tensor')}"
        help = "write a mapping, with a line `NAME: formula` for each tensor"
        raise Fault(text.span, rules.WRONG_COUNT, message, help)
    return _counted(Formula(targets, program, text.span), signature, report)


def _formula(
    key: Text, value: Node, signature: Signature | None, seen: set[str], report: Report
) -> Formula:
    targets = read_names(key, "a key of `grad`")
    for target in targets:
        if signature:
            tensors = [tensor.name for tensor in signature.tensors]
            check_reference(target.value, target.span, tensors, "a tensor parameter", report)
        if target.value in seen:
            report.add(target.span, rules.REPEATED_NAME, f"`{target.value}` has two formulas")
        seen.add(target.value)
    program = read_function(as_code(value, "a formula"), report, Context.FORMULA)
    return _counted(Formula(tuple(t.value for t in targets), program, key.span), signature, report)


def _counted(formula: Formula, signature: Signature | None, report: Report) -> Formula:
    # The gradient of one `Tensor[]` is itself a sequence.
    if signature and not any(
        p.type.is_list and (p.name,) == formula.targets for p in signature.tensors
    ):
        check_value_count(formula.program, len(formula.targets), report, is_c=False)
    return formula
