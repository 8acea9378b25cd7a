"""A planner's last statement: which body answers the call, and with what."""

from __future__ import annotations

import functools
from typing import Any

from opmill_codegen.frontend.interface import GIVEN, Interface, is_untyped
from opmill_codegen.frontend.patterns import CORES, MATCH, RESULTS
from opmill_codegen.frontend.planner import ELEMENT, REDUCTION, Rules, first_of, item
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.frontend.steps import WITH_CORES, Planner, Step
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, const, node, var
from opmill_codegen.ir.rules import Statement
from opmill_codegen.model import Composite, Entry, Kernel, Python, Reduce, View


def planner(rules: Rules, interface: Interface) -> Planner:
    entry = rules.entry
    step = Step("shape", entry.shape.span)
    if isinstance(entry.body, View):
        step = Step("view", entry.body.strides.span, "", tuple(rules.view[1:]))
    lines = [*rules.lines, (step, Statement("return", _answer(rules, interface)))]
    steps, statements = zip(*lines, strict=True)
    parameters = tuple([parameter.name for parameter in entry.signature.parameters])
    has_cores = isinstance(entry.body, Kernel | Python)
    return Planner(entry.name, parameters, statements, steps, has_cores)


def _answer(rules: Rules, interface: Interface) -> Node:
    entry, slots = rules.entry, interface.slots
    if isinstance(entry.body, View):
        base, parts = first_of(entry.signature.tensors[0]), [part for _, part in rules.view]
        if entry.signature.results[0].type.is_list:
            return ir.call("_plan.views", base, RESULTS, *parts)
        return ir.call("_plan.view", base, item(RESULTS, 0), *parts)
    if isinstance(entry.body, Composite):
        return _plan("COMPOSITE", [*map(_plain, slots), ELEMENT], **_in_place(entry, entry.body))
    if isinstance(entry.body, Python):
        return _plan("PYTHON", [*map(_plain, slots), ELEMENT], **_cores(entry))
    action, detail, options = _action(entry)
    if counted := [at for at, slot in enumerate(slots) if slot.is_counted]:
        options["counted"] = counted[0]
    return _plan(
        action, [_for_c(entry, slot) for slot in slots], _symbol(interface), *detail, **options
    )


def _in_place(entry: Entry, body: Composite | Kernel) -> dict[str, Any]:
    names = [tensor.name for tensor in entry.signature.tensors]
    return {"in_place": 1 << names.index(body.in_place)} if body.in_place else {}


def _cores(entry: Entry) -> dict[str, Any]:
    return {"cores": ir.select(WITH_CORES, CORES, None)} if entry.patterns else {}


def _plan(action: str, *args: Any, **options: Any) -> Node:
    return ir.call(
        "_plan.Plan", ir.global_(f"om_actions.{action}"), RESULTS, ELEMENT, *args, **options
    )


def _action(entry: Entry) -> tuple[str, list[Any], dict[str, Any]]:
    """What runs a compiled body, the detail that geometry.c reads for it, and other fields."""
    body = entry.body
    if isinstance(body, Reduce):
        return "REDUCE", [[ir.attribute(REDUCTION, name) for name in ("over", "mask")]], {}
    if not isinstance(body, Kernel):
        return "POINTWISE", [], {}
    options = _cores(entry)
    if not body.whole:
        groups = [ir.star(ir.attribute(MATCH, "groups"))]
        split = var(body.split, types.INT) if body.split else 1
        return "BATCH", [[ir.attribute(MATCH, "batch"), groups, split]], options
    names = [tensor.name for tensor in entry.signature.tensors]
    options |= _in_place(entry, body)
    return "WHOLE", [names.index(body.layout)] if body.layout else [], options


def _symbol(interface: Interface) -> Node:
    """The name of the compiled function for this call's dtype and switches."""
    body = interface.entry.body
    parts: list[Any] = [interface.prefix, ir.attribute(ELEMENT, "compute")]
    if isinstance(body, Kernel) and is_untyped(body):
        parts[1] = "any"
    elif isinstance(body, Kernel) and body.moves:
        parts[1:] = ["x", ir.attribute(ELEMENT, "itemsize")]
    parts += ["_", _variant(interface)] if interface.switches else []
    return node("format", types.STR, *map(ir.lift, parts))


def _variant(interface: Interface) -> Node:
    """The number of the loop for this call's switches."""
    terms, weight = [], 1
    for switch in reversed(interface.switches):
        value = var(switch.name, types.OBJECT)
        if GIVEN in switch.options:
            terms.append(ir.select(ir.test("is", value, None), weight, 0))
        else:
            index = ir.method(ir.lift(switch.options), "index", value)
            terms.append(index if weight == 1 else node("mul", types.INT, const(weight), index))
        weight *= len(switch.options)
    return functools.reduce(lambda a, b: node("add", types.INT, a, b), reversed(terms))


def _plain(slot: Slot) -> Node:
    value = var(slot.name, slot.type)
    return ir.call("_rules.int", value) if slot.is_counted else value


def _for_c(entry: Entry, slot: Slot) -> Any:
    if slot.kind == "other":
        return None
    value = _plain(slot)
    is_computed = slot.name in [binding.name for binding in entry.shape.where]
    if is_computed and slot.kind in ("int", "scalar"):
        return ir.call("_plan.within_int64", slot.name, value, *[ELEMENT] * (slot.kind == "scalar"))
    if slot.kind == "enum":
        number = ir.method(ir.lift(slot.choices), "index", value)
    elif slot.kind == "dtype":
        number = ir.attribute(ir.attribute(value, "dtype"), "code")
    else:
        return value
    return ir.select(ir.test("is", value, None), None, number) if slot.type.optional else number
