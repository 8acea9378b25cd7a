"""`forward`: its parameters, its checks and the structure of its results."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from typing import Any, Final

import torch
from torch.export.graph_signature import InputKind, OutputKind
from torch.fx import Node

from opmill.torch import guards
from opmill.torch.source import WIDTH, Code, ConversionError, call, code, identifier, indented, show

_GLOBALS: Final = ("state", "results")


def keys_of(spec: Any) -> list[Any] | None:
    """The keys of a dict, or the fields of a class that stands for one; None for a sequence."""
    context = spec.context
    if spec.type in (list, tuple, collections.deque, collections.namedtuple):
        return None
    if spec.type is collections.defaultdict:
        return list(context[1])
    if isinstance(context, list) and context and isinstance(context[0], list):
        context = context[0]  # a dataclass, which lists its fields that are None apart
    return context if isinstance(context, list) and len(context) == spec.num_children else None


def built(spec: Any, leaves: Iterator[Any]) -> Any:
    """The structure in plain containers."""
    if spec.is_leaf():
        return next(leaves)
    items = [built(child, leaves) for child in spec.children()]
    if (keys := keys_of(spec)) is not None:
        return dict(zip(keys, items, strict=True))
    return items if spec.type is list else tuple(items)


class Interface:
    def __init__(
        self, original: torch.export.ExportedProgram, program: torch.export.ExportedProgram
    ) -> None:
        self._program = program
        args, kwargs = program.call_spec.in_spec.children()
        known = original.module_call_graph[0].signature.forward_arg_names or []
        given = [known[at] if at < len(known) else f"args_{at}" for at in range(args.num_children)]
        placeholders = program.graph.find_nodes(op="placeholder")
        specs = zip(placeholders, program.graph_signature.input_specs, strict=True)
        self._leaves = iter([(n, s.arg) for n, s in specs if s.kind == InputKind.USER_INPUT])
        self.parameters: list[str] = []
        self.inputs: dict[Node, str] = {}  # as expressions over the parameters
        self._checks: list[Code] = []
        self._paths: dict[guards.Path, str] = {}
        self._tuples: dict[tuple[str, ...], str] = {}
        for name, spec in zip(
            [*given, *kwargs.context], [*args.children(), *kwargs.children()], strict=True
        ):
            self.parameters.append(identifier(name, [*_GLOBALS, *self.parameters]))
            # Guards know an item of `*args` or `**kwargs` through the name of the whole.
            stem, _, number = name.rpartition("_")
            paths = [
                (name,),
                ("kwargs", name),
                *([(stem, int(number))] if number.isdigit() else []),
            ]
            self._visit(spec, self.parameters[-1], paths)
        conditions = [*guards.from_ranges(program, self.inputs)]
        conditions += guards.from_guards(original, self._paths)
        self._conditions = {frozenset(c.split(" == ")): c for c in conditions}.values()

    def _visit(self, spec: Any, text: str, paths: list[guards.Path]) -> None:
        if spec.is_leaf():
            node, argument = next(self._leaves)
            value = node.meta.get("val")
            self.inputs[node] = text
            self._paths |= dict.fromkeys([*paths, ("flat_args", len(self.inputs) - 1)], text)
            if isinstance(value, torch.Tensor):
                shape = [size if isinstance(size, int) else None for size in value.shape]
                self._check("array", text, value.dtype, shape)
            elif hasattr(argument, "value"):
                self._check("constant", text, argument.value)
            return
        if (keys := keys_of(spec)) is None:
            self._check("length", text, spec.num_children)
        else:
            self._check("keys", text, keys)
        fields = getattr(spec.context, "_fields", None)
        for at, child in enumerate(spec.children()):
            key = at if keys is None else keys[at]
            inner = [(*path, k) for path in paths for k in (key, *([fields[at]] if fields else []))]
            self._visit(child, f"{text}[{show(key)}]", inner)

    def _check(self, kind: str, text: str, *expected: Any) -> None:
        self._checks.append(call(f"converted.check_{kind}", text, _raw(text), *expected))

    def _structure(self, spec: Any, leaves: Iterator[Code]) -> Code:
        if spec.is_leaf():
            return next(leaves)
        items = [self._structure(child, leaves) for child in spec.children()]
        if (keys := keys_of(spec)) is not None:
            pairs = [code("{}: {}", *pair) for pair in zip(keys, items, strict=True)]
            return code("{{" + ", ".join(["{}"] * len(pairs)) + "}}", *pairs)
        if fields := getattr(spec.context, "_fields", None):
            name = identifier("Result", [*self.parameters, *self._tuples.values()])
            return call(self._tuples.setdefault(fields, name), *items)
        if spec.type is list:
            return code(f"[{', '.join(['{}'] * len(items))}]", *items)
        return code("{}", items)

    def source(self, root: str, stored: dict[str, str], buffers: Sequence[str]) -> str:
        """`stored` gives the name in the file for each name of a weight or a buffer."""
        specs = self._program.graph_signature.output_specs
        option = identifier("weights", self.parameters)
        arguments = ", ".join([f"modules.{root}", option, *self.inputs.values()])
        lines = [*map(show, self._checks), *map(_requirement, self._conditions)]
        lines.append(f"results = state.run({arguments})")
        returned = []
        for at, spec in enumerate(specs):
            result = f"results[{at}]" if len(specs) > 1 else "results"
            if spec.kind == OutputKind.USER_OUTPUT:
                returned.append(code(result))
            elif spec.kind == OutputKind.USER_INPUT_MUTATION:
                target = next(t for node, t in self.inputs.items() if node.name == spec.target)
                lines.append(f"{target}[...] = {result}")
            elif stored.get(spec.target) in buffers:
                lines.append(f"state.update({show(stored[spec.target])}, {result})")
            else:
                raise ConversionError(f"the model changes {spec.target!r}, which is not a buffer")
        structure = self._structure(self._program.call_spec.out_spec, iter(returned))
        head = f"def forward({', '.join([*self.parameters, '*', f'{option}=None'])}):"
        summary = (
            f'"""Runs the model. Arrays in `{option}` stand in for those of the same names."""'
        )
        body = map(indented, [summary, *lines, f"return {show(structure)}"])
        tuples = [
            f"{name} = collections.namedtuple({show(name)}, {show(fields)}, rename=True)\n\n\n"
            for fields, name in self._tuples.items()
        ]
        return "".join(tuples) + "\n".join([indented(head, 0), *body])


def _requirement(condition: str) -> str:
    gap = " " if 2 * len(condition) < WIDTH - 12 else "\n        "
    return f"converted.require({condition},{gap}{show(condition)})"


def _raw(source: str) -> Code:
    """Source that has already been written."""
    return code(source.replace("{", "{{").replace("}", "}}"))
