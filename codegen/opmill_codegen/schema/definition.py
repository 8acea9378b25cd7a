"""`define` and `enum`: an expression or a set of choices, named so that it is written once."""

import ast
from functools import partial

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Definition, Expression
from opmill_codegen.schema import keys
from opmill_codegen.schema.expression import read_expression, read_function
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.names import NAME, check_name
from opmill_codegen.schema.nodes import Node, as_text, as_word
from opmill_codegen.schema.require import read_require
from opmill_codegen.schema.scanner import Scanner
from opmill_codegen.schema.signature import scan_choices
from opmill_codegen.schema.text import Text
from opmill_codegen.schema.whitelist import Context

_ERRORS = ("ArgumentError", "ShapeError", "DTypeError", "DimError", "BoundsError")
_HEAD = "write a name and its parameters, as in `huber(gap, delta=1)`"

_Head = tuple[Text, tuple[str, ...], tuple[Expression, ...], bool]


def read_definition(node: Node, report: Report) -> Definition | None:
    """The named expression, if it has no faults."""
    before = report.count
    fields = Fields(node, keys.DEFINITION, report)
    head = fields.read_code("define", _head)
    doc = fields.read("doc", as_text)
    require = (
        fields.read("require", lambda value, _: read_require(value, report, formats=True)) or ()
    )
    raises = fields.read("raises", _error)
    # What else it may not hold depends on where it is called, and is checked there.
    program = fields.read_code(
        "expression", partial(read_function, context=Context.FORMULA, has_loops=True)
    )
    if not (head and program) or report.count > before:
        return None
    name, parameters, defaults, gathers = head
    text = doc.value.strip() if doc else ""
    return Definition(
        name.value, parameters, defaults, gathers, text, require, raises, program, name.span
    )


def _head(text: Text, report: Report) -> _Head:
    scanner = Scanner(text.on_one_line(), rules.SIGNATURE_SYNTAX)
    name = scanner.expect(NAME, "a name", _HEAD)
    check_name(name.value, name.span, report, is_op=True)
    scanner.expect(r"\(", "`(`", _HEAD)
    inside = scanner.expect(r".*(?=\)\s*\Z)", "parameters and `)`", _HEAD)
    parameters: list[str] = []
    defaults: list[Expression] = []
    gathers = False
    for piece in inside.split(",") if inside.value.strip() else ():
        scanner = Scanner(piece, rules.SIGNATURE_SYNTAX)
        if gathers:
            raise scanner.unexpected("`)` after a parameter with `*`")
        gathers = bool(scanner.accept(r"\*"))
        parameter = scanner.expect(NAME, "a parameter's name", _HEAD)
        check_name(parameter.value, parameter.span, report)
        if parameter.value in parameters:
            message = f"`{parameter.value}` appears twice in the signature"
            report.add(parameter.span, rules.REPEATED_NAME, message)
        parameters.append(parameter.value)
        if not gathers and scanner.accept("="):
            defaults.append(_default(scanner.expect(".+", "a default value"), report))
        elif defaults:
            message = f"`{parameter.value}` has no default, but follows a parameter which has"
            report.add(parameter.span, rules.BAD_DEFAULT, message)
        scanner.expect(r"\Z", "`,` or `)`", _HEAD)
    return name, tuple(parameters), tuple(defaults), gathers


def _default(text: Text, report: Report) -> Expression:
    default = read_expression(text, report)
    if any(isinstance(node, ast.Call) for node in ast.walk(default.node)):
        raise Fault(default.span, rules.BAD_DEFAULT, "a default is a constant, and calls nothing")
    return default


def _error(node: Node, what: str) -> str:
    word = as_word(node, what)
    if word.value not in _ERRORS:
        help = did_you_mean(word.value, _ERRORS) or f"choose from {', '.join(_ERRORS)}"
        raise Fault(word.span, rules.BAD_VALUE, f"unknown error {quote(word.value)}", help)
    return word.value


def read_enum(node: Node, report: Report) -> tuple[Text, tuple[str, ...]] | None:
    """The name of a set of choices, and the choices."""
    return Fields(node, keys.ENUM, report).read_code("enum", _enum)


def _enum(text: Text, report: Report) -> tuple[Text, tuple[str, ...]]:
    scanner = Scanner(text.without_comments(), rules.SIGNATURE_SYNTAX)
    name = scanner.expect(r"[A-Z][A-Za-z0-9_]*", "a name that starts with a capital")
    choices = scan_choices(scanner)
    scanner.expect(r"\Z", "the end of the choices")
    return name, choices
