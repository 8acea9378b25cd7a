"""`func`: a signature, held to the types and names that opmill can build."""

import keyword
from collections.abc import Mapping
from dataclasses import replace

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Parameter, Signature, Span, Type
from opmill_codegen.schema.defaults import default_value
from opmill_codegen.schema.names import ACCUMULATOR, check_name
from opmill_codegen.schema.signature import scan_signature
from opmill_codegen.schema.text import Text

_BASES = ("Tensor", "int", "float", "bool", "Scalar", "Dim", "Dims", "Enum", "ScalarType", "str")
# ATen's other types, each with what to write here.
_ATEN_ONLY = {
    "SymInt": "use `int`",
    "SymBool": "use `bool`",
    "SymFloat": "use `float`",
    "Dimname": "use `Dim`",
    "DimVector": "use `int[]`",
    "Generator": "remove it: an op that calls `random_key()` gets `generator=`",
    **dict.fromkeys(
        ("Device", "DeviceIndex", "Layout", "MemoryFormat", "QScheme", "Storage", "Stream"),
        "remove it: ops work on strided arrays in main memory",
    ),
}
_SYNONYMS = {"double": "float", "long": "int", "int64_t": "int", "ndarray": "Tensor"}


TYPE_NAMES = (*_BASES, *_ATEN_ONLY)

Enums = Mapping[str, tuple[str, ...]]  # the choices that each of a schema's `enum` items names


def read_func(text: Text, report: Report, enums: Enums) -> Signature:
    signature = scan_signature(text.without_comments())
    signature = replace(
        signature, parameters=tuple(_chosen(p, enums) for p in signature.parameters)
    )
    _check_names(signature, report)
    _check_order(signature, report)
    _check_results(signature, report)
    parameters = [report.attempt(_parameter, p, signature) or p for p in signature.parameters]
    return replace(signature, parameters=tuple(parameters))


def _chosen(parameter: Parameter, enums: Enums) -> Parameter:
    if choices := enums.get(parameter.type.base):
        return replace(parameter, type=replace(parameter.type, base="Enum", choices=choices))
    return parameter


def _parameter(parameter: Parameter, signature: Signature) -> Parameter:
    type_, span = parameter.type, parameter.type_span or parameter.span
    if fault := _unknown_type(type_, span):
        raise fault
    help = _why_unsupported(type_)
    if type_.is_dim and not signature.tensors:
        help = f"`{type_.base}` picks axes of the first tensor, and there is none; use `int`"
    positional = [p for p in signature.parameters if not p.keyword_only]
    if type_.is_variadic and (parameter not in positional[-1:] or parameter.default is not None):
        help = "`...` is for the last positional parameter, with no default"
    if help:
        message = f"opmill cannot build a parameter of type {quote(str(type_))}"
        raise Fault(span, rules.UNSUPPORTED_SIGNATURE, message, help)
    return replace(parameter, default_value=default_value(parameter))


def _unknown_type(type_: Type, span: Span) -> Fault | None:
    if type_.base in TYPE_NAMES:
        return None
    help = did_you_mean(_SYNONYMS.get(type_.base, type_.base), _BASES)
    help = help or f"the types are {', '.join(_BASES)}"
    return Fault(span, rules.UNKNOWN_TYPE, f"unknown type {quote(type_.base)}", help)


def _why_unsupported(type_: Type) -> str | None:
    if type_.base in _ATEN_ONLY:
        return _ATEN_ONLY[type_.base]
    if type_.optional_items and type_.base != "int":
        return "only the items of an `int` list can be `None`"
    if type_.is_list and type_.base not in ("int", "float", "Tensor"):
        return "use `Dims`" if type_.base == "Dim" else "lists hold `int`, `float` or `Tensor`"
    if type_.is_nested and (type_.base != "int" or type_.optional_items):
        return "only lists of `int` can be nested"
    if type_.is_variadic and type_.optional:
        return "remove the `?`"
    if type_.length == 0 or (type_.length and type_.is_tensor):
        return "remove the length"
    if type_.alias and ((type_.is_list and type_.is_mutated) or not type_.is_tensor):
        return "only tensors can be viewed, and only a single one written to"
    if type_.alias and not type_.alias.rstrip("!").isalnum():
        return "write `Tensor(a)` or `Tensor(a!)`"
    return None


def _check_results(signature: Signature, report: Report) -> None:
    unsupported = rules.UNSUPPORTED_SIGNATURE
    if not signature.results:
        report.add(signature.span, unsupported, "opmill cannot build an op with no results")
    several = len(signature.results) > 1
    aliases = {parameter.type.alias for parameter in signature.parameters}
    for result in signature.results:
        type_, span = result.type, result.type_span or result.span
        if fault := _unknown_type(type_, span):
            report.add_fault(fault)
            continue
        plain = Type("Tensor", type_.alias, is_list=type_.is_list and not several)
        if type_ != plain or type_.is_mutated:
            message = f"opmill cannot build a result of type {quote(str(type_))}"
            help = "a result is `Tensor`, `Tensor(a)`, or a lone `Tensor[]`"
            report.add(span, unsupported, message, help)
        elif type_.alias and type_.alias not in aliases:
            message = f"no parameter has the alias {quote(type_.alias)}"
            report.add(span, rules.BAD_REFERENCE, message, "mark the tensor that it is a view of")
    unnamed = [result for result in signature.results if result.name is None]
    if several and unnamed:
        help = "name each one: `-> (Tensor values, Tensor indices)`"
        report.add(
            unnamed[0].span, unsupported, "opmill cannot build several unnamed results", help
        )


def _check_order(signature: Signature, report: Report) -> None:
    previous = None
    for parameter in signature.parameters:
        if parameter.default is not None:
            previous = parameter
        elif previous and not parameter.keyword_only:
            message = f"`{parameter.name}` has no default, but follows `{previous.name}`, which has"
            help = "give it a default, move it earlier, or put `*` before it"
            report.add(parameter.span, rules.BAD_DEFAULT, message, help)


def check_op_name(namespace: str | None, name: str, span: Span, report: Report) -> None:
    """Only the identifier reaches C, so within a namespace any public Python name will do."""
    identifier, before = f"{namespace}_{name}" if namespace else name, report.count
    if namespace:
        check_name(namespace, span, report, is_op=True)
        if "_" in (namespace[0], name[0]):
            message = "a namespace and its ops are public, so their names cannot start with `_`"
            report.add(span, rules.RESERVED_NAME, message)
        elif keyword.iskeyword(name):
            check_name(name, span, report, is_op=True)
    if report.count == before:
        check_name(identifier, span, report, is_op=True)
        if "__" in identifier:
            report.add(span, rules.RESERVED_NAME, "`__` in a name marks an overload")


def _check_names(signature: Signature, report: Report) -> None:
    check_op_name(signature.namespace, signature.own_name, signature.span, report)
    named = [(parameter.name, parameter.span) for parameter in signature.parameters]
    if signature.overload and (signature.overload[0] == "_" or not signature.overload.isascii()):
        message = "an overload's name is ASCII, and cannot start with `_`"  # `f._a` would be `f_.a`
        report.add(signature.span, rules.RESERVED_NAME, message)
    for name, span in named:
        if name != ACCUMULATOR:  # which depends on the body
            check_name(name, span, report)
    several = len(signature.results) > 1
    for result in signature.results:
        if result.name is None:
            continue
        named.append((result.name, result.span))
        if several and result.name.startswith("_"):
            message = "a field of a named tuple cannot start with `_`"
            report.add(result.span, rules.RESERVED_NAME, message)
        else:
            check_name(result.name, result.span, report, allow_out=True)
    seen = set()
    for name, span in named:
        if name in seen:
            report.add(span, rules.REPEATED_NAME, f"`{name}` appears twice in the signature")
        seen.add(name)
