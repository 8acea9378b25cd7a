"""The methods and operators of Tensor, from the built-in ops' signatures."""

from __future__ import annotations

from opmill_codegen.model import Entry, Pointwise
from opmill_codegen.scope import has_out
from opmill_runtime.operators import METHOD_NAMES, OPERATORS

_UNARY = ("abs", "neg", "pos", "invert")
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")  # Python reflects these itself


def _method(name: str, forms: list[Entry]) -> str | None:
    """The tensor that a method is called on is the op's `input`, or else its first parameter."""
    function = f"_ops.{name}"
    for entry in forms:
        positional = [p for p in entry.signature.parameters if not p.keyword_only]
        if [p.name for p in positional[1:2] if p.type.is_tensor] == ["input"]:
            return f"om_methods.second({function})"
    for entry in forms:
        types = [p.type for p in entry.signature.parameters if not p.keyword_only]
        if types and types[0].is_tensor and not types[0].is_list:
            only = types[1] if len(types) == len(forms) + 1 == 2 else None
            is_list = only and (only.base == "Dims" or (only.base == "int" and only.is_list))
            spreads = only and is_list and not only.is_variadic
            return f"om_methods.spread({function})" if spreads else function
    return None


def methods(entries: list[Entry]) -> dict[str, str]:
    """The source of each attribute of the class."""
    ops: dict[str, list[Entry]] = {}
    for entry in entries:
        if not (entry.name.startswith("_") or entry.signature.namespace):
            ops.setdefault(entry.signature.name, []).append(entry)
    namespaced = {e.signature.name for e in entries if e.signature.namespace}
    found = {name: method for name, forms in ops.items() if (method := _method(name, forms))}
    for name, forms in ops.items():
        is_pointwise = any(isinstance(e.body, Pointwise) and has_out(e) for e in forms)
        is_single = all(len(entry.signature.results) == 1 for entry in forms)
        if found.get(name) == f"_ops.{name}" and is_pointwise and is_single:
            found[f"{name}_"] = f"om_methods.in_place(_ops.{name})"
    for entry in entries:  # ATen's name for the tensor that a method is called on
        if [p.name for p in entry.signature.parameters[:1]] == ["self"]:
            name = entry.signature.name
            found[f"{name.lstrip('_')}_"] = f"om_methods.in_place(_ops.{name})"
    found |= {method: found[name] for method, name in METHOD_NAMES.items() if name in found}
    found |= {method: f"_ops.{name}" for method, name in METHOD_NAMES.items() if name in namespaced}
    for method, name in OPERATORS.items():
        if name not in ops:
            continue
        function = f"_ops.{name}"
        found[f"__{method}__"] = function if method in _UNARY else f"om_methods.binary({function})"
        if method not in (*_UNARY, *_COMPARISONS):
            found[f"__r{method}__"] = f"om_methods.reflected({function})"
            found[f"__i{method}__"] = f"om_methods.in_place({function})"
    return found
