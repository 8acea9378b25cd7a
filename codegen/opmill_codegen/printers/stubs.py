"""The typed forms of each function: one for plain arrays, and one for each place of a Tensor.

A single form that took either would also match plain arrays, and a type checker then gives up on
any array whose dtype is `Any`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opmill_codegen.model import Entry, Parameter
from opmill_codegen.printers.layout import Code, applied, lay_out, row
from opmill_codegen.printers.wrappers import (
    ARRAYS,
    GENERATOR,
    annotation,
    takes_generator,
    tuple_type,
)
from opmill_codegen.scope import has_out

_EITHER = {"read": "_Any", "written": "_Target", "list": "Sequence[_Any]"}
_TENSOR = {"read": "Tensor", "written": "Tensor", "list": "Sequence[Tensor]"}


def _declaration(parameter: Parameter, types: dict[str, str], has_default: bool) -> str:
    type_ = replace(parameter.type, optional=False) if types is _TENSOR else parameter.type
    text = annotation(type_, types)
    default = " = ..." * (has_default and parameter.default is not None)
    return f"{'*' * parameter.type.is_variadic}{parameter.name}: {text}{default}"


def _form(entry: Entry, draws: bool, chosen: int | None = None, by_keyword: bool = False) -> Code:
    """`chosen` is the position of the parameter that must be given a Tensor."""
    positional: list[str] = []
    keywords: list[str] = []
    for at, parameter in enumerate(entry.signature.parameters):
        types = ARRAYS if chosen is None else _TENSOR if at == chosen else _EITHER
        is_keyword = parameter.keyword_only or (by_keyword and at >= (chosen or 0))
        is_required = chosen is not None and (at == chosen or (at < chosen and not by_keyword))
        (keywords if is_keyword else positional).append(
            _declaration(parameter, types, not is_required)
        )
    result, several = "Array" if chosen is None else "Tensor", tuple_type(entry)
    if has_out(entry):
        target = "Array" if chosen is None else "_Target"
        keywords.append(f"out: {f'Sequence[{target}]' if several else target} | None = ...")
    keywords += [f"{GENERATOR} = ..."] * takes_generator(entry, draws)
    star = ["*"] * bool(keywords and not any(text[0] == "*" for text in positional))
    if several or entry.signature.results[0].type.is_list:
        result = f"{several}[{result}]" if several else f"tuple[{result}, ...]"
    head = applied(f"def {entry.signature.name}", [*positional, *star, *keywords])
    return row(head, f" -> {result}:")


def _forms(entry: Entry, draws: bool) -> Iterator[Code]:
    yield _form(entry, draws)
    parameters = entry.signature.parameters
    for at, parameter in enumerate(parameters):
        if not parameter.type.is_tensor:
            continue
        if not parameter.keyword_only:
            yield _form(entry, draws, at)
        if parameter.keyword_only or any(p.default is not None for p in parameters[:at]):
            yield _form(entry, draws, at, by_keyword=True)


def stub_heads(entries: list[Entry], random: set[str]) -> list[list[str]]:
    """The `def` lines of each function. `random` names the entries that draw."""
    functions: dict[str, list[str]] = {}
    for entry in entries:
        if not entry.signature.name.startswith("_"):
            forms = functions.setdefault(entry.signature.name, [])
            forms += map(lay_out, _forms(entry, entry.name in random))
    return list(functions.values())
