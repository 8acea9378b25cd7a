"""Sorts a graph's calls into loops, arrays of pieces that need not exist, and all the rest."""

from __future__ import annotations

from typing import Any, Final

from opmill.fusion.accesses import Access, dot, moving, whole
from opmill.fusion.boxes import boxes_of
from opmill.fusion.graph import Call, Value
from opmill.fusion.loops import Loop, View, is_repeated, loop_of
from opmill.fusion.pieces import Piece, pieces_of
from opmill.fusion.simplify import Graph, memory_of
from opmill_ops._ops import om_library
from opmill_runtime.operand import Shape

MOST_PIECES: Final = 32


class Decomposition:
    """`calls` are those that are needed, in order and without the views. Some are `loops`.

    `whole` are the values that must be in memory. One of `pieces` that is not is read where its
    pieces come from. One that is has a copy among the calls for each piece, which has a `target`.
    """

    def __init__(self, graph: Graph, inlines: bool) -> None:
        self.inlines = inlines
        self.loops: dict[Call, Loop] = {}
        self.pieces: dict[Value, list[Piece]] = {}
        self.targets: dict[Call, Access] = {}
        for call in graph.calls:
            if loop := loop_of(call, graph.numbers, inlines):
                operands = {at: self._resolved(view) for at, view in loop.operands.items()}
                self.loops[call] = loop._replace(operands=operands)
            elif (pieces := pieces_of(call)) and len(pieces) <= MOST_PIECES:
                flat = [part for piece in pieces for part in self._flattened(piece)]
                if len(flat) <= MOST_PIECES:
                    self.pieces[call.results[0]] = flat
        self.whole = {memory_of(x) for x in (*graph.outputs, *graph.writes.values())}
        self._read: set[Value] = set()
        self.calls: list[Call] = []
        for call in reversed(graph.calls):
            if not call.is_view and any([x in self.whole or x in self._read for x in call.results]):
                self._require(call)
        self.calls.reverse()

    def _boxes(self, shape: Shape, source: Access) -> list[Piece] | None:
        pieces = self.pieces.get(source.value)
        return boxes_of(shape, source, pieces) if pieces else None

    def _flattened(self, piece: Piece) -> list[Piece]:
        boxes = self._boxes(piece.shape, piece.source)
        moved = [
            x._replace(start=tuple(map(int.__add__, x.start, piece.start))) for x in boxes or ()
        ]
        return moved or [piece]

    def _resolved(self, view: View) -> View:
        """An operand that lies within one piece is a view of that piece's source."""
        value = view.value
        if view.base not in self.pieces:
            return view
        source = Access(view.base, view.offset, moving(value.shape, value.strides))
        boxes = self._boxes(value.shape, source) or ()
        return _as_view(value.shape, boxes[0].source) if len(boxes) == 1 else view

    def _require(self, call: Call) -> None:
        result = call.results[0]
        if call in self.loops:
            self._require_loop(call)
        elif result in self.pieces and result not in self.whole:
            self.whole.update([memory_of(piece.source.value) for piece in self.pieces[result]])
        elif result in self.pieces and self._saves_a_copy(call):
            for copy in reversed(self.copies(result)):
                self._require_loop(copy)
        else:
            self.calls.append(call)
            self.whole.update(map(memory_of, _operands(call)))

    def _require_loop(self, call: Call) -> None:
        self.calls.append(call)
        loop = self.loops[call]
        for view in loop.operands.values():
            self._read.add(view.base)
            is_split = loop.body and not is_repeated(call, view) and call not in self.targets
            if memory_of(view.base) is not view.base or (view.base in self.pieces and not is_split):
                self.whole.add(memory_of(view.base))

    def _saves_a_copy(self, call: Call) -> bool:
        bases = map(memory_of, _operands(call))
        return any([x in self.pieces or (x.call in self.loops and x.shape) for x in bases])

    def copy(self, shape: Shape, source: Access, origin: str = "") -> Call:
        view = _as_view(shape, source)
        call = Call(om_library.ops["clone"], (view.value, None), origin)
        loop = loop_of(call, {}, self.inlines)
        assert loop is not None
        self.loops[call] = loop._replace(operands={0: view}, cost=0)
        return call

    def copies(self, value: Value) -> list[Call]:
        """The calls that put a value together from its pieces."""
        assert value.call is not None
        calls, layout = [], moving(value.shape, value.strides)
        for start, shape, source in self.pieces[value]:
            calls.append(self.copy(shape, source, value.call.origin))
            self.targets[calls[-1]] = Access(value, dot(start, layout), moving(shape, layout))
        return calls


def _operands(call: Call) -> list[Any]:
    return list(call.operands())


def _as_view(shape: Shape, source: Access) -> View:
    base, offset, strides = source
    value = (
        base if (shape, source) == (base.shape, whole(base)) else Value(shape, base.dtype, strides)
    )
    return View(value, base, offset, not base.shape or not shape)
