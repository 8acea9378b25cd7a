"""Lays statements out as one function for each module. Modules that do the same share one."""

from __future__ import annotations

import builtins
import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from opmill.torch.source import Code, Scope, call, identifier, indented, show, variables
from opmill.torch.translation import Statement, Translation, name_of


class _Call(NamedTuple):
    """One call of a module. `key` tells it from other calls of the same module."""

    key: str
    path: str
    kind: str


@dataclass(frozen=True)
class _Line:
    targets: Sequence[Node]
    value: Code


def _calls(node: Node) -> list[_Call]:
    stack = node.meta.get("nn_module_stack") or {}
    return [_Call(key, path, str(kind).rpartition(".")[2]) for key, (path, kind) in stack.items()]


def _snake_case(name: str) -> str:
    return re.sub(
        r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?=[A-Z]{2})|(?<=[A-Z\d])(?=[A-Z][a-z])", "_", name
    ).lower()


def _is_input_size(node: Node) -> bool:
    return name_of(node) == "sym_size" and node.args[0].op == "placeholder"


class Layout:
    """`stored` has every name of each weight and buffer. `root` names the outermost function."""

    def __init__(
        self,
        translation: Translation,
        inputs: dict[Node, str],
        stored: dict[Node, list[str]],
        imports: Sequence[str],
    ) -> None:
        statements = sorted(translation.statements, key=lambda s: not _is_input_size(s.node))
        self._stored = stored
        self._hints = {s.node: name_of(s.node).strip("_") for s in statements} | inputs
        self._paths = self._place(statements)
        self._position = {s.node: at for at, s in enumerate(statements)}
        self._last_use = {v: at for at, s in enumerate(statements) for v in variables(s.value)}
        self._last_use |= dict.fromkeys(variables(translation.results), len(statements))
        self._taken = set(imports)
        self._names: dict[str, str] = {}
        self.functions: list[str] = []
        kinds = (c.kind for s in statements for c in _calls(s.node)[:1] if not c.path)
        root = _Call("", "", next(kinds, "Model"))
        lines = self._lines(statements, 0)
        self.root = self._define(root, [Scope(""), *inputs], lines, translation.results)

    def _place(self, statements: list[Statement]) -> dict[Node, list[_Call]]:
        """The export puts sizes and assertions anywhere, so they go where their neighbours are."""
        paths: dict[Node, list[_Call]] = {}
        waiting: list[Node] = []
        before: list[_Call] = []
        for node in (statement.node for statement in statements):
            if _is_input_size(node):
                paths[node] = []
                self._hints[node] = f"{self._hints.get(node.args[0], 'x')}_size{node.args[1]}"
            elif isinstance(node.meta.get("val"), (torch.Tensor, list, tuple)):
                here = paths[node] = [call for call in _calls(node) if call.path]
                shared = [a for a, b in zip(before, here, strict=False) if a == b]
                paths |= dict.fromkeys(waiting, shared)
                waiting, before = [], here
            else:
                waiting.append(node)
                self._hints[node] = "size" if node.users else ""
        return paths | {node: [] for node in waiting}

    def _lines(self, statements: list[Statement], depth: int) -> list[_Line]:
        lines = []
        for calls, run in itertools.groupby(
            statements, lambda statement: self._paths[statement.node][depth : depth + 1]
        ):
            group = list(run)
            if calls and len(group) > 1:
                lines.append(self._call(calls[0], group, depth + 1))
            else:
                lines += [_Line([s.node] * (s.node in self._last_use), s.value) for s in group]
            if calls and len(lines[-1].targets) == 1:
                name = calls[0].path.rpartition(".")[2]
                self._hints[lines[-1].targets[0]] = "hidden" if name.isdigit() else name
        return lines

    def _call(self, module: _Call, statements: list[Statement], depth: int) -> _Line:
        inner = {statement.node for statement in statements}
        end = self._position[statements[-1].node]
        results = [s.node for s in statements if self._last_use.get(s.node, 0) > end]
        used = dict.fromkeys(v for statement in statements for v in variables(statement.value))
        parameters = [Scope(module.path)] * any(v in self._stored for v in used)
        parameters += [v for v in used if v not in inner and v not in self._stored]
        name = self._define(module, parameters, self._lines(statements, depth), results)
        return _Line(results, call(name, *parameters))

    def _define(
        self, module: _Call, parameters: list[Any], lines: list[_Line], results: Sequence[Any]
    ) -> str:
        key = module.kind + "\n".join(self._text(module, parameters, lines, results, lambda _: "x"))
        if key not in self._names:
            name = self._names[key] = self._fresh(_snake_case(module.kind), self._taken)
            self._taken.add(name)
            head, *body = self._text(module, parameters, lines, results, self._hints.__getitem__)
            head = indented(f"def {name}({head}):", 0)
            self.functions.append("\n".join([head, *map(indented, body)]))
        return self._names[key]

    @staticmethod
    def _fresh(hint: str, taken: set[str]) -> str:
        return identifier(hint + "_" * hasattr(builtins, hint), taken)

    def _text(
        self,
        module: _Call,
        parameters: list[Any],
        lines: list[_Line],
        results: Sequence[Any],
        hint: Callable[[Node], str],
    ) -> list[str]:
        """The parameters, then the body. Reusing the name of a dead value frees its memory."""
        prefix = f"{module.path}." if module.path else ""
        names: dict[Node, str] = {}
        taken = set(self._taken) if hint == self._hints.__getitem__ else set()
        last = {v: at for at, line in enumerate(lines) for v in variables(line.value)}
        last |= dict.fromkeys(variables(results), len(lines))

        def bind(node: Node) -> str:
            names[node] = self._fresh(hint(node), taken)
            taken.add(names[node])
            return names[node]

        def name(value: Any) -> str:
            if value in names:
                return names[value]
            if value == Scope(module.path):
                return "self"
            is_scope = isinstance(value, Scope)
            paths = [value.path] if is_scope else self._stored[value]
            own = [path.removeprefix(prefix) for path in paths if path.startswith(prefix)]
            owner, path = "self" if own else "self.root", show((own or paths)[0])
            return f"{owner}.child({path})" if is_scope else f"{owner}[{path}]"

        text = [", ".join("self" if isinstance(p, Scope) else bind(p) for p in parameters)]
        for at, line in enumerate(lines):
            value = show(line.value, name)
            if at == len(lines) - 1 and results and list(line.targets) == list(results):
                return [*text, f"return {value}"]
            taken -= {names[v] for v in variables(line.value) if v in names and last[v] == at}
            targets = ", ".join(map(bind, line.targets))
            text.append(f"{targets} = {value}" if targets else value)
        return [*text, f"return {', '.join(show(result, name) for result in results)}".strip()]
