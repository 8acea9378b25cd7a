"""How generated Python uses its arguments, which decides what the tape must save."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

from opmill_codegen.translate.python import names_assigned

# These see no more of a tensor than its shape, strides and dtype.
_DESCRIBING = ("describe", "len")


@dataclass
class Reads:
    """The names that some lines read before they assign them."""

    names: dict[str, None] = field(default_factory=dict)
    whole: set[str] = field(default_factory=set)  # whose elements may be read
    inspected: set[str] = field(default_factory=set)  # whose attributes are
    tested: set[str] = field(default_factory=set)  # against None

    def _visit(self, node: ast.AST, sources: dict[str, str | None], use: set[str] | None) -> None:
        """`sources` gives, for each local, the list that it is an item of."""
        match node:
            case ast.Name(ctx=ast.Load()):
                if name := sources.get(node.id, node.id):
                    self.names[name] = None
                    (self.whole if use is None else use).add(name)
            case ast.Attribute():
                self._visit(node.value, sources, self.inspected)
            case ast.Subscript():
                self._visit(node.value, sources, use)
                self._visit(node.slice, sources, None)
            case ast.Compare(ops=[ast.Is() | ast.IsNot()]):
                self._visit(node.left, sources, self.tested)
            case ast.Call(func=ast.Attribute(value=ast.Name(id="_args" | "_rules"), attr=name)) if (
                name in _DESCRIBING
            ):
                self._visit(node.args[-1], sources, set())
            case ast.ListComp():
                sources = dict(sources)
                for loop in node.generators:
                    sources |= self._items(loop.target, loop.iter, sources)
                    for condition in loop.ifs:
                        self._visit(condition, sources, None)
                self._visit(node.elt, sources, None)
            case _:
                for child in ast.iter_child_nodes(node):
                    self._visit(child, sources, None)

    def _items(
        self, target: ast.expr, items: ast.expr, sources: dict[str, str | None]
    ) -> dict[str, str | None]:
        match target, items:
            case ast.Name(id=item), ast.Name(id=name):
                self._visit(items, sources, set())
                return {item: sources.get(name, name)}
            case ast.Name(), ast.Subscript(value=whole, slice=ast.Slice() as part):
                self._visit(part, sources, None)
                return self._items(target, whole, sources)
            case ast.Tuple(elts=parts), ast.Call(
                func=ast.Attribute(attr="zip" | "enumerate" as how), args=lists
            ) if len(parts) == len(lists) + (how == "enumerate"):
                found = dict.fromkeys(names_assigned(target))
                for pair in zip(parts[how == "enumerate" :], lists, strict=True):
                    found |= self._items(*pair, sources)
                return found
        self._visit(items, sources, None)
        return dict.fromkeys(names_assigned(target))


def reads_of(lines: Iterable[str]) -> Reads:
    reads = Reads()
    assigned: dict[str, str | None] = {}
    for statement in ast.parse("\n".join(lines)).body:
        reads._visit(statement, assigned, None)
        if isinstance(statement, ast.Assign):
            assigned |= dict.fromkeys(names_assigned(statement.targets[0]))
    return reads
