"""From an exported graph to a list of statements, decomposing what has no entry."""

from __future__ import annotations

import operator
import os
import re
from dataclasses import dataclass
from typing import Any, Final

import torch
from torch._decomp import decomposition_table
from torch.fx import Node
from torch.utils._pytree import tree_leaves

from opmill.torch import aten, custom_ops, matching
from opmill.torch.source import Code, ConversionError, call, code, substituted, variables

_FRAME: Final = re.compile(r'File "(.*)", line (\d+), in .*(?:\n {4}(.*))?')


@dataclass(frozen=True)
class Statement:
    node: Node
    value: Code


@dataclass(frozen=True)
class Translation:
    """`program` writes nothing in place: what the model changes is among its results."""

    program: torch.export.ExportedProgram
    statements: list[Statement]
    results: tuple[Any, ...]


def translate(program: torch.export.ExportedProgram) -> Translation:
    known = {**decomposition_table, **torch.export.default_decompositions().materialize()}
    chosen: dict[Any, Any] = {}
    missing = [node for node, value in _values(program).items() if value is None]
    is_functional = False
    while True:
        # An op that writes or aliases is replaced by the first pass, whatever the table says.
        further = {
            node.target: known[node.target]
            for node in missing
            if node.target in known
            and node.target not in chosen
            and (is_functional or not _writes_or_aliases(node.target))
        }
        if is_functional and not further:
            raise ConversionError(_report(missing))
        chosen |= further
        program = program.run_decompositions(dict(chosen))
        is_functional, values = True, _values(program)
        if not (missing := [node for node, value in values.items() if value is None]):
            return _assemble(program, values)


def _writes_or_aliases(target: Any) -> bool:
    return any(argument.alias_info for argument in target._schema.arguments)


def _values(program: torch.export.ExportedProgram) -> dict[Node, Any]:
    return {
        node: _value(node)
        for node in program.graph.nodes
        if node.op == "call_function" and name_of(node) not in aten.CHECKED_AT_EXPORT
    }


def name_of(node: Node) -> str:
    return str(getattr(node.target, "__name__", node.target)).partition(".")[0]


def _value(node: Node) -> Any:
    if node.target in aten.SCALAR:
        return code(aten.SCALAR[node.target], *node.args)
    if not isinstance(node.target, torch._ops.OpOverload) or any(
        tensor.dtype not in custom_ops.DTYPES or tensor.layout != torch.strided
        for tensor in tree_leaves([each.meta.get("val") for each in (node, *node.all_input_nodes)])
        if isinstance(tensor, torch.Tensor)
    ):
        return None
    name = name_of(node)
    rule = aten.RULES.get(node.target.__name__) or aten.RULES.get(name)
    if not rule or node.target.namespace != "aten":
        return matching.match(node, aten.RENAMED.get(name, name))
    value = rule(node, *matching.arguments(node).values())
    if isinstance(value, aten.First) and any(u.args[1] != 0 and u.users for u in node.users):
        return None
    return value


def _reaches_caller(node: Node) -> bool:
    """Whether a result of the model is this value or a view of it."""
    return any(
        user.op == "output" or (_is_view(user) and user.args[0] is node and _reaches_caller(user))
        for user in node.users
    )


def _is_view(node: Node) -> bool:
    return getattr(node.target, "is_view", False) or name_of(node) in ("getitem", "_unsafe_view")


def _assemble(program: torch.export.ExportedProgram, values: dict[Node, Any]) -> Translation:
    inlined: dict[Node, Any] = {}
    statements = []
    for node, value in values.items():
        if isinstance(value, aten.Copy):
            value = call("om.clone", value.value) if _reaches_caller(node) else value.value
        elif isinstance(value, aten.First):
            value = value.value
        elif node.target is operator.getitem and isinstance(values.get(node.args[0]), aten.First):
            value = node.args[0]
        value = substituted(value, inlined)
        if isinstance(value, Node) or node.target is operator.getitem:
            inlined[node] = value
        else:
            statements.append(Statement(node, value))
    results = substituted(program.graph.output_node().args[0], inlined)
    needed, kept = set(variables(results)), []
    for statement in reversed(statements):
        if statement.node in needed or name_of(statement.node).startswith("_assert"):
            needed.update(variables(statement.value))
            kept.append(statement)
    return Translation(program, kept[::-1], results)


def _source_line(node: Node) -> str:
    """The innermost line that is the model's own."""
    trace = node.meta.get("stack_trace") or ""
    frames = [frame for frame in _FRAME.findall(trace) if "<eval_with_key>" not in frame[0]]
    own = [frame for frame in frames if f"{os.sep}torch{os.sep}" not in frame[0]]
    if not frames:
        return "at a line that the export did not record"
    file, line, text = (own or frames)[-1]
    return f"{file}:{line}: {text.strip()}"


def _report(nodes: list[Node]) -> str:
    places: dict[str, dict[str, None]] = {}
    for node in nodes:
        places.setdefault(str(node.target), {})[_source_line(node)] = None
    lines = [f"{op}\n" + "\n".join(f"    {at}" for at in found) for op, found in places.items()]
    return "\n  ".join(["opmill has no op for these calls, and PyTorch no decomposition:", *lines])
