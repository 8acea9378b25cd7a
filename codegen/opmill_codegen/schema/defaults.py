"""A parameter's default, checked against its type."""

import math
import re
from collections.abc import Callable

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, quote
from opmill_codegen.model import Default, Parameter, Type
from opmill_codegen.schema.names import DTYPES

_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")
_FLOAT = re.compile(r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|inf)|nan")
_BOOLS = {"True": True, "true": True, "False": False, "false": False}
_WANTED = {
    "Tensor": "a tensor's only default is `None`, as in `Tensor? weight=None`",
    "int": "give an integer that fits in 64 bits",
    "Dim": "give an integer",
    "Dims": "give `None`, an integer, or a list such as `[0,1]`",
    "float": "give a number",
    "Scalar": "give a number, `True` or `False`",
    "str": "give text in quotes",
    "bool": "give `True` or `False`",
}


def default_value(parameter: Parameter) -> Default:
    """For a parameter whose type opmill can build."""
    text, type_ = parameter.default, parameter.type
    if text is None or (text == "None" and (type_.optional or type_.base == "Dims")):
        return None
    value = _convert(text, type_)
    if value is None:
        message = f"{quote(text)} is not a value of type {quote(str(type_))}"
        span = parameter.default_span or parameter.span
        raise Fault(span, rules.BAD_DEFAULT, message, _help(text, type_))
    return value


def _convert(text: str, type_: Type) -> Default:
    """None if the text is not of this type."""
    if type_.base == "Dims" or (type_.base == "int" and type_.is_list):
        return _list(text, type_.length, _integer) if text[0] in "[(" else _integer(text)
    if type_.is_list:
        return _list(text, type_.length, _finite) if type_.base == "float" else None
    is_quoted = text[0] == text[-1] and text[0] in "'\""
    match type_.base:
        case "str":
            return text[1:-1] if is_quoted else None
        case "int" | "Dim":
            return _integer(text)
        case "float":
            return _float(text)
        case "bool":
            return _BOOLS.get(text)
        case "Scalar":
            values = (_BOOLS.get(text), _integer(text), _float(text))
            return next((value for value in values if value is not None), None)
        case "Enum" | "ScalarType":
            word = text[1:-1] if is_quoted else text
            return word if word in (type_.choices or DTYPES) else None
    return None


def _integer(text: str) -> int | None:
    return int(text) if _INTEGER.fullmatch(text) and -(2**63) <= int(text) < 2**63 else None


def _float(text: str) -> float | None:
    return float(text) if _FLOAT.fullmatch(text) else None


def _finite(text: str) -> float | None:
    return float(text) if _FLOAT.fullmatch(text) and math.isfinite(float(text)) else None


def _list(text: str, length: int | None, convert: Callable[[str], float | None]) -> Default:
    if text[0] + text[-1] not in ("[]", "()"):
        return None
    inside = text[1:-1].strip()
    items = inside.removesuffix(",").split(",") if inside else []
    values = [value for item in items if (value := convert(item.strip())) is not None]
    # As in ATen, `[]` suits any length: it stands for "not given".
    if len(values) < len(items) or (items and length not in (None, len(items))):
        return None
    return tuple(values)


def _help(text: str, type_: Type) -> str:
    if text == "None":
        return f"write the type as `{type_}?` to admit `None`"
    if type_.base in ("Enum", "ScalarType"):
        words = type_.choices or DTYPES
        return did_you_mean(text.strip("'\""), words) or f"give one of {', '.join(words)}"
    if type_.base == "int" and type_.is_list:
        return f"give an integer, or a list of {type_.length or 'them'} in brackets"
    if type_.base == "float" and type_.is_list:
        return f"give a list of {type_.length or 'some'} finite numbers in brackets"
    return _WANTED[type_.base]
