"""The grammar of `func`. It takes all of ATen's, whether or not opmill can build it."""

from dataclasses import replace
from pathlib import Path

from opmill_codegen.diagnostics import SchemaError
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report
from opmill_codegen.model import Parameter, Result, Signature, Span, Type
from opmill_codegen.schema.names import NAME
from opmill_codegen.schema.scanner import Scanner
from opmill_codegen.schema.text import STRING, Text

_ALIAS = r"[a-z]\w*(?:\|[a-z]\w*)*!?(?: -> (?:\*|[a-z]\w*(?:\|[a-z]\w*)*))?"
_DEFAULT = rf"{STRING}|\[[^\[\]]*\]|\([^()]*\)|[^\s,()\[\]]+"


def parse_signature(text: str) -> Signature:
    """Parse a signature by its grammar alone, or raise SchemaError."""
    report = Report(Path("<signature>"), text.split("\n"))
    signature = report.attempt(scan_signature, Text.standalone(text))
    if signature is None:
        raise SchemaError(report.diagnostics)
    return signature


def scan_signature(text: Text) -> Signature:
    scanner = Scanner(text, rules.SIGNATURE_SYNTAX)
    name = scanner.expect(NAME, "the op's name")
    namespace, identifier = None, name.value
    if scanner.accept("::"):
        namespace = name.value
        identifier += "_" + scanner.expect(NAME, "the op's name").value
    span = scanner.span_from(name)
    overload = scanner.expect(r"\w+", "an overload name").value if scanner.accept(r"\.") else None
    scanner.expect(r"\(", "`(`")
    parameters = _parameters(scanner)
    scanner.expect("->", "`->`", "end the signature with its result, such as `-> Tensor`")
    results = _results(scanner)
    scanner.expect(r"\Z", "the end of the signature", "several results go in parentheses")
    return Signature(identifier, overload, parameters, results, span, namespace)


def _parameters(scanner: Scanner) -> tuple[Parameter, ...]:
    if scanner.accept(r"\)"):
        return ()
    parameters, keyword_only = [], False
    while True:
        if not keyword_only and scanner.accept(r"\*"):
            scanner.expect(",", "`,` and a keyword-only parameter after `*`")
            keyword_only = True
        parameters.append(_parameter(scanner, keyword_only))
        if scanner.expect("[,)]", "`,` or `)`").value == ")":
            return tuple(parameters)


def _parameter(scanner: Scanner, keyword_only: bool) -> Parameter:
    type_, type_span = _type(scanner)
    name = scanner.expect(NAME, "a name", "a parameter is a type and a name: `Tensor input`")
    parameter = Parameter(name.value, type_, None, keyword_only, name.span, type_span=type_span)
    if not scanner.accept("="):
        return parameter
    default = scanner.expect(_DEFAULT, "a default value")
    return replace(parameter, default=default.value, default_span=default.span)


def _results(scanner: Scanner) -> tuple[Result, ...]:
    if not scanner.accept(r"\("):
        return (_result(scanner),)
    if scanner.accept(r"\)"):
        return ()
    results = [_result(scanner)]
    while scanner.expect("[,)]", "`,` or `)`").value == ",":
        results.append(_result(scanner))
    return tuple(results)


def _result(scanner: Scanner) -> Result:
    type_, type_span = _type(scanner)
    name = scanner.accept(NAME)
    if name is None:
        return Result(None, type_, type_span, type_span)
    return Result(name.value, type_, name.span, type_span)


def _type(scanner: Scanner) -> tuple[Type, Span]:
    base = scanner.expect(NAME, "a type")
    type_ = Type(base.value, choices=scan_choices(scanner) if base.value == "Enum" else ())
    if base.value == "bool" and (only := scanner.accept(r"\[(True|False)\]", adjacent=True)):
        type_ = replace(type_, choices=(only.value[1:-1],))
    if scanner.accept(r"\(", adjacent=True):
        type_ = replace(type_, alias=scanner.expect(_ALIAS, "an alias such as `a` or `a!`").value)
        scanner.expect(r"\)", "`)`")
    if opening := scanner.accept(r"\??\[", adjacent=True):
        digits = scanner.accept("[0-9]{1,4}")
        scanner.expect(r"\]", "`]`")
        length = int(digits.value) if digits else None
        type_ = replace(type_, is_list=True, length=length, optional_items="?" in opening.value)
        type_ = replace(type_, is_nested=bool(scanner.accept(r"\[\]", adjacent=True)))
    elif scanner.accept(r"\.\.\.", adjacent=True):
        type_ = replace(type_, is_list=True, is_variadic=True)
    if scanner.accept(r"\?"):
        type_ = replace(type_, optional=True)
    return type_, scanner.span_from(base)


def scan_choices(scanner: Scanner) -> tuple[str, ...]:
    help = "list the choices without quotes: `Enum[mean|sum]`"
    scanner.expect(r"\[", "`[`", help)
    choices: dict[str, None] = {}
    while True:
        choice = scanner.expect(r"[A-Za-z0-9_.+-]+", "a choice", help)
        if choice.value in choices:
            raise Fault(
                choice.span, rules.REPEATED_NAME, f"the choice `{choice.value}` is repeated"
            )
        choices[choice.value] = None
        if scanner.expect(r"[|\]]", "`|` or `]`", help).value == "]":
            return tuple(choices)
