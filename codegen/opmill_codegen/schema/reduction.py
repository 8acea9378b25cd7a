"""`reduce`: its programs, in the form with one accumulator or with several."""

import ast
from collections.abc import Callable
from functools import partial

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Program, Reduce, Signature
from opmill_codegen.schema import keys
from opmill_codegen.schema.counts import check_value_count
from opmill_codegen.schema.expression import read_function, read_program
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.nodes import Node, as_word
from opmill_codegen.schema.spans import span_of
from opmill_codegen.schema.text import Text
from opmill_codegen.schema.whitelist import Context

# Gives the body of the entry that `like` names, or None if that entry has faults.
FindReduce = Callable[[Text], Reduce | None]

_FORMS = "end both in an expression, or give both as assignments to the same names"


def read_reduce(
    node: Node, signature: Signature | None, find: FindReduce, report: Report
) -> Reduce | None:
    fields = Fields(node, keys.REDUCE, report)
    finish = fields.read_code("finish", partial(read_function, context=Context.ELEMENT))
    if signature and finish:
        check_value_count(finish, len(signature.results), report, is_c=True)
    if signature and len(signature.results) > 1 and "finish" not in fields:
        message = "a reduction with several results needs `finish`"
        report.add(fields.span, rules.MISSING_KEY, message, "give a tuple, with one value for each")
    if "like" not in fields:
        own = read_accumulation(fields, report)
        return own and Reduce(own.each, own.combine, finish, None)
    if "each" in fields:
        fields.conflict("like", "each", "`like` takes `each` and `combine` from the other entry")
    like = fields.read("like", as_word)
    other = report.attempt(find, like) if like else None
    return Reduce(other.each, other.combine, finish, like.value) if like and other else None


def read_accumulation(fields: Fields, report: Report) -> Reduce | None:
    """`each` and `combine` alone, if they are sound."""
    before = report.count
    each = fields.read_code("each", partial(read_program, context=Context.ELEMENT))
    combine = fields.read_code("combine", partial(read_program, context=Context.COMBINE))
    if combine is None or report.count > before:
        return None
    _check_one_form(each, combine, report)
    for program in filter(None, (each, combine)):
        check_value_count(program, 1, report, is_c=True)
    return Reduce(each, combine, None, None) if report.count == before else None


def _check_one_form(each: Program | None, combine: Program, report: Report) -> None:
    if each is not None and each.result is None:
        if combine.result is not None:
            message = "`each` assigns accumulators, but `combine` ends in an expression"
            report.add(span_of(combine.result), rules.MIXED_REDUCE, message, _FORMS)
    elif combine.result is None:
        message = "`combine` assigns accumulators, but `each` does not"
        report.add(combine.span, rules.MIXED_REDUCE, message, _FORMS)
    elif read := next((node for node in combine.nodes if isinstance(node, ast.Attribute)), None):
        message = f"`{ast.unparse(read)}` reads a named accumulator, but `each` assigns none"
        report.add(span_of(read), rules.MIXED_REDUCE, message, _FORMS)
