"""The public function of an op with overloads, which calls the one that fits."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass

from opmill_codegen.frontend.interface import Interface
from opmill_codegen.model import Type
from opmill_codegen.printers.layout import applied, lay_out, tupled
from opmill_codegen.printers.wrappers import docstring

LETTERS = {
    **{"Tensor": "t", "int": "i", "Dim": "i", "Dims": "il?", "float": "n", "Scalar": "n"},
    **{"bool": "b", "Enum": "s", "str": "s", "ScalarType": "d"},
}


@dataclass(frozen=True)
class Dispatcher:
    name: str
    binding: str
    docstring: str


def overload_kind(type_: Type) -> str:
    """Letters for the Python types that select a parameter; overloads.py reads them."""
    letters = LETTERS[type_.base]
    if type_.base == "bool" and type_.choices:
        letters = str(int(type_.choices[0] == "True"))
    elif type_.is_list:
        letters = "l" if type_.is_tensor and not type_.is_variadic else f"{letters}l"
    return letters + "?" * type_.optional


def dispatchers(interfaces: list[Interface]) -> list[Dispatcher]:
    groups: dict[str, list[Interface]] = {}
    for interface in interfaces:
        if interface.entry.signature.overload:
            groups.setdefault(interface.entry.signature.name, []).append(interface)
    return [_dispatcher(name, group) for name, group in groups.items()]


def _dispatcher(name: str, group: list[Interface]) -> Dispatcher:
    forms, docs = [], []
    for interface in group:
        entry = interface.entry
        kinds = " ".join(overload_kind(p.type) for p in entry.signature.parameters)
        text = entry.signature.as_called
        forms.append(tupled([entry.name, repr(kinds), repr(text)]))
        docs.append(f"{text}\n{textwrap.indent(entry.doc, '    ')}")
    public_name = group[0].entry.signature.public_name
    binding = lay_out(applied(f"om_{name}_choose = om_chooser", [repr(public_name), *forms]))
    summary = "Takes whichever of these forms fits its arguments first."
    return Dispatcher(name, binding, docstring("\n\n".join([summary, *docs])))
