"""One entry. Each value is read on its own, so that a fault in one hides none in another."""

from functools import partial

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Derivative, DTypeRule, Entry, Phrase, Signature, gets_whole_tensors
from opmill_codegen.schema import keys
from opmill_codegen.schema.body import read_body
from opmill_codegen.schema.body_checks import (
    check_auto_suits,
    check_operand_types,
    check_shape_suits,
    check_signature_suits,
)
from opmill_codegen.schema.counts import check_rule_count
from opmill_codegen.schema.dtype_rule import read_dtype, settle_dtypes
from opmill_codegen.schema.expression import read_expressions, read_function
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.func import Enums, read_func
from opmill_codegen.schema.grad import read_grad
from opmill_codegen.schema.linear import read_linear
from opmill_codegen.schema.nodes import Node, as_code, as_items, as_text
from opmill_codegen.schema.reduction import FindReduce
from opmill_codegen.schema.references import check_reference, read_names
from opmill_codegen.schema.require import read_require
from opmill_codegen.schema.shape_checks import check_shape
from opmill_codegen.schema.shape_rule import read_shape
from opmill_codegen.schema.testing import read_domain, read_waive
from opmill_codegen.schema.text import Text
from opmill_codegen.schema.whitelist import Context


def read_entry(node: Node, find: FindReduce, enums: Enums, report: Report) -> Entry | None:
    """The entry, if it has no faults."""
    before = report.count
    fields = Fields(node, keys.ENTRY, report)
    signature = fields.read_code("func", partial(read_func, enums=enums))
    doc = fields.read("doc", _doc) or ""
    shape = fields.read_code("shape", partial(read_shape, signature=signature))
    scalar_check = fields.read_code("scalar_check", read_expressions)
    empty = fields.read_code("empty", read_expressions)
    dtype = fields.read_code("dtype", read_dtype)
    require = fields.read("require", lambda value, _: read_require(value, report)) or ()
    body = read_body(fields, signature, shape, find, report)
    grad = fields.read("grad", lambda value, _: read_grad(value, signature, report))
    linear = fields.read_code("linear", partial(read_linear, signature=signature)) or ()
    chunks = fields.read_code("chunks", partial(read_function, context=Context.COMPOSITE))
    batch = fields.read_code("batch", partial(read_function, context=Context.COMPOSITE))
    unused = fields.read("unused", read_names) or ()
    examples = fields.read("example", _examples) or ()
    domain = fields.read("domain", lambda value, _: read_domain(value, signature, report)) or ()
    waivers = fields.read("waive", lambda value, _: read_waive(value, signature, report)) or ()

    if signature:
        check_rule_count(scalar_check or (), len(signature.results), "scalar_check", report)
        check_rule_count(empty or (), len(signature.results), "empty", report)
        if shape:
            check_shape(shape, signature, report)
        if dtype:
            _check_dtype(dtype, signature, report)
    kinds = [kind for kind in keys.ENTRY.one_of if kind in fields]
    if len(kinds) == 1:
        # What a generated batch loop needs of the pattern, a kernel with its own loop does not.
        is_whole = kinds[0] == "python" or gets_whole_tensors(body)
        if shape and not is_whole:
            check_shape_suits(kinds[0], shape, report)
        if signature:
            check_signature_suits(kinds[0], signature, None if is_whole else shape, report)
        if shape and dtype and not (is_whole and kinds[0] == "kernel"):
            check_operand_types(kinds[0], shape, dtype, report)
        if grad is Derivative.AUTO:
            check_auto_suits(kinds[0], fields.spans["grad"], report)

    if report.count > before:
        return None
    if not (signature and shape and scalar_check and empty and dtype and body):
        return None  # it is `like` an entry whose faults are already reported
    return Entry(
        signature,
        doc,
        shape,
        scalar_check,
        empty,
        settle_dtypes(dtype, body, grad),
        require,
        body,
        grad or Derivative.NONE,
        fields.spans,
        tuple(Phrase(name.value, name.span) for name in unused),
        tuple(Phrase(call.value.strip(), call.span) for call in examples),
        chunks,
        linear,
        batch,
        domain,
        waivers,
    )


def _examples(node: Node, what: str) -> list[Text]:
    return [as_code(item, what) for item in as_items(node)]


def _doc(node: Node, what: str) -> str:
    return (node if isinstance(node, Text) else as_text(node, what)).value.strip()


def _check_dtype(dtype: DTypeRule, signature: Signature, report: Report) -> None:
    check_rule_count(dtype.results, len(signature.results), "dtype", report)
    tensors = [tensor.name for tensor in signature.tensors]
    seen = set()
    for operand in dtype.operands:
        check_reference(operand.name, operand.span, tensors, "a tensor parameter", report)
        if operand.name in seen:
            report.add(operand.span, rules.REPEATED_NAME, f"`{operand.name}` has two clauses")
        seen.add(operand.name)
