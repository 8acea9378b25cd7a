"""A planner's last lines: which body answers the call, and with what."""

from __future__ import annotations

from opmill_codegen.lower import kernel
from opmill_codegen.lower.interface import GIVEN, Interface
from opmill_codegen.lower.slots import Slot
from opmill_codegen.lower.source import as_tuple
from opmill_codegen.model import Composite, Entry, Kernel, Reduce, View
from opmill_codegen.translate.python import RuleTranslator


def first_tensor(entry: Entry) -> str:
    first = entry.signature.tensors[0]
    return f"{first.name}[0]" if first.type.is_list else first.name


def answer(interface: Interface, rules: RuleTranslator) -> list[str]:
    entry, slots = interface.entry, interface.slots
    body = entry.body
    if isinstance(body, View):
        parts = ", ".join(rules.source(part.node) for part in (body.strides, body.offset) if part)
        results = "_results" if entry.signature.results[0].type.is_list else "_results[0]"
        function = "views" if entry.signature.results[0].type.is_list else "view"
        return [f"return _plan.{function}({first_tensor(entry)}, {results}, {parts})"]
    if isinstance(body, Composite):
        values = as_tuple([*map(_plain, slots), "T"])
        return [f"return _plan.Plan(_plan.COMPOSITE, _results, T, {values})"]
    suffix = kernel.suffix_source(body) if isinstance(body, Kernel) else "{T.compute}"
    symbol = interface.symbol(suffix, "{_variant:d}")
    action, detail = _action(entry)
    arguments = [as_tuple([*map(_for_c, slots)]), f"{'f' * ('{' in symbol)}{symbol!r}", *detail]
    arguments += [f"counted={at}" for at, slot in enumerate(slots) if slot.is_counted][:1]
    plan = f"return _plan.Plan(_plan.{action}, _results, T, {', '.join(arguments)})"
    return [*_variant(interface), plan]


def _action(entry: Entry) -> tuple[str, list[str]]:
    """What runs a compiled body, and the detail that geometry.c reads for it, if any."""
    body = entry.body
    if isinstance(body, Reduce):
        return "REDUCE", ["(_reduction.over, _reduction.mask)"]
    if not isinstance(body, Kernel):
        return "POINTWISE", []
    if not body.whole:
        return "BATCH", [f"(_match.batch, (*_match.groups,), {body.split or 1})", "cores=_cores"]
    names = [tensor.name for tensor in entry.signature.tensors]
    detail = [str(names.index(body.layout))] if body.layout else []
    detail += ["cores=_cores"] * bool(entry.patterns)
    return "WHOLE", detail + (
        [f"in_place={1 << names.index(body.in_place)}"] if body.in_place else []
    )


def _variant(interface: Interface) -> list[str]:
    """The number of the loop for this call's switches."""
    terms, weight = [], 1
    for switch in reversed(interface.switches):
        if GIVEN in switch.options:
            index = f"({switch.name} is None)"
        else:
            index = f"{switch.options!r}.index({switch.name})"
        terms.append(index if weight == 1 else f"{weight} * {index}")
        weight *= len(switch.options)
    return [f"_variant = {' + '.join(reversed(terms))}"] if terms else []


def _plain(slot: Slot) -> str:
    return f"_rules.int({slot.name})" if slot.is_counted else slot.name


def _for_c(slot: Slot) -> str:
    if slot.kind not in ("enum", "dtype"):
        return "None" if slot.kind == "other" else _plain(slot)
    number = f"{slot.choices!r}.index({slot.name})" if slot.choices else f"{slot.name}.dtype.code"
    return f"None if {slot.name} is None else {number}" if slot.optional else number
