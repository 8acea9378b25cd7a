"""`linear`: groups of tensors, in each of which together the op is linear."""

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Signature
from opmill_codegen.schema.references import check_reference, read_names
from opmill_codegen.schema.text import Text


def read_linear(
    text: Text, report: Report, signature: Signature | None
) -> tuple[tuple[str, ...], ...]:
    groups = [read_names(group, "`linear`") for group in text.on_one_line().split(";")]
    if signature:
        tensors = [tensor.name for tensor in signature.tensors if not tensor.type.is_mutated]
        for name in [name for group in groups for name in group]:
            check_reference(name.value, name.span, tensors, "a tensor that is only read", report)
    return tuple([tuple([name.value for name in group]) for group in groups])
