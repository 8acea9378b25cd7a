"""A call that was given a Tensor: runs the op on plain arrays, and puts it on the tape."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

import numpy as np

from opmill.autograd import guards
from opmill.autograd.graph import CLOCK, Node, Part
from opmill.autograd.handle import Handle, Kind, owner, read_only, wrap
from opmill.autograd.mode import RECORDING
from opmill.autograd.vjp_rule import Place, VjpRule, rule_for
from opmill_runtime import actions, conversion, kinds
from opmill_runtime import plan as plans
from opmill_runtime.core import core
from opmill_runtime.dispatch import TAPE_LEVEL, Interpreter, Tracer
from opmill_runtime.dtypes import FLOATING
from opmill_runtime.errors import GradientError, OpError

if TYPE_CHECKING:
    from opmill_runtime.op import Args, Op


def record(
    op: Op,
    kind: Kind,
    recording: RecordingPlan,
    args: Args,
    arrays: Args,
    edges: tuple[Node, ...],
    result: Any = None,
) -> Any:
    """`edges` are the nodes of the inputs that record. `result` is given if the op has been run."""
    if result is None:
        if recording.follows:
            return _follow(op, kind, recording.plan, args)
        result = _call_writing(op, args, arrays) if op.mutates else op.call(*arrays)
    rule = recording.rule
    if rule is None:
        return adopt(op, kind, args, result)
    if recording.kept is not None:
        edges = tuple([edges[at] for at in recording.kept])
    if op.results is not None:
        return _record_several(op, kind, recording, rule, args, arrays, edges, result)
    relative = None
    if recording.may_alias:
        result, relative = _related(result, args)
    saved = () if rule.saves_nothing else rule.save(args, arrays, result)
    return wrap(kind, result, Node(rule, edges, saved, result.shape, result.dtype), relative)


def adopt(op: Op, kind: Kind, args: Args, result: Any) -> Any:
    """The results of a call that is not recorded, as Tensors."""
    if op.results is None:
        return _as_tensor(kind, result, args)
    return op.pack(tuple([_as_tensor(kind, item, args) for item in result]))


def _call_writing(op: Op, args: Args, arrays: Args) -> Any:
    """A composite writes to its arguments only on the calls that reach an op that does."""
    before = core.count_writes()
    try:
        return op.call(*arrays)
    finally:
        if core.count_writes() != before:
            for tensor in _tensors([args[at] for at in op.written]):
                guards.note_write(tensor._array)


class RecordingPlan:
    """How the calls with one plan, and one set of recording inputs, go on the tape."""

    __slots__ = ("follows", "kept", "may_alias", "plain_rule", "plan", "rule")

    plan: plans.Plan  # kept only if it `follows`

    def __init__(self, op: Op, plan: plans.Plan | None, arrays: Args, places: Any) -> None:
        """`places` says which inputs record, as a bit each or as a tuple."""
        plan = plan or op.rules(arrays)
        self.may_alias = plan.action in (actions.VIEW, actions.COMPOSITE)
        self.rule: VjpRule | None = None
        # The rule, if each call makes one array, with an edge to every input that records. That is
        # a new array, or a view of the only tensor.
        self.plain_rule: VjpRule | None = None
        self.kept: list[int] | None = None  # of the edges, if not all
        self.follows = False
        if not places:
            return
        gradient = op.gradient
        self.follows = plan.action == actions.COMPOSITE and gradient.follows
        if self.follows:
            self.plan = plan
            return
        if isinstance(places, int):
            places = [(at, None) for at in range(len(arrays)) if places >> at & 1]
        kept = [k for k, (at, _) in enumerate(places) if op.parameters[at] not in gradient.ignored]
        for at, _ in places if op.written and not gradient.follows else ():
            name = op.parameters[at]
            if at in op.written and not any([name in f.targets for f in gradient.formulas]):
                raise op.blame(
                    GradientError(f"{name} is written to, so it cannot require a gradient")
                )
        if kept and any([dtype.kind >= FLOATING for _, dtype, _ in plan.results]):
            self.rule = rule_for(op, plan, arrays, tuple([places[k] for k in kept]))
            self.kept = kept if len(kept) < len(places) else None
            tensors = sum([type(array) is np.ndarray for array in arrays])
            is_lone_view = plan.action == actions.VIEW and tensors == 1
            is_plain = is_lone_view or not (self.may_alias or op.mutates)
            if self.kept is None and op.results is None and is_plain:
                self.plain_rule = self.rule


def _record_several(
    op: Op,
    kind: Kind,
    recording: RecordingPlan,
    rule: VjpRule,
    args: Args,
    arrays: Args,
    edges: tuple[Node, ...],
    results: Any,
) -> Any:
    related = [_related(x, args) if recording.may_alias else (x, None) for x in results]
    results = [array for array, _ in related]
    nodes = part_nodes(rule, edges, rule.save(args, arrays, results), results)
    tensors = [
        wrap(kind, array, node, relative)
        for node, (array, relative) in zip(nodes, related, strict=True)
    ]
    return op.pack(tuple(tensors))


def part_nodes(
    rule: VjpRule, edges: tuple[Node, ...], saved: Any, results: Any
) -> list[Node | None]:
    """For each of a call's several results, its node, or None if it is of integers."""
    shapes: Any = tuple([result.shape for result in results])
    call = Node(rule, edges, saved, shapes, tuple([result.dtype for result in results]))
    return [
        Part(call, r, result.shape, result.dtype) if rule.floats[r] else None
        for r, result in enumerate(results)
    ]


def _related(result: Any, args: Args) -> tuple[Any, Handle | None]:
    """A result and the Tensor it is a view of. A view of a plain argument is borrowed."""
    memory = owner(result)
    for arg in args:
        for item in arg if type(arg) in (list, tuple) else (arg,):
            if isinstance(item, Handle):
                if owner(item._array) is memory:
                    return result, item
            elif type(item) is np.ndarray and owner(item) is memory:
                return read_only(result), None
    return result, None


def _follow(op: Op, kind: Kind, plan: plans.Plan, args: Args) -> Any:
    """Runs a composite's body on the Tensors themselves."""
    try:
        result = op.follow(plan, args)
        several = op.results is not None and isinstance(result, (tuple, list))
        results = [_as_tensor(kind, item, args) for item in (result if several else (result,))]
        op.check_body(plan, results)
    except OpError as error:
        op.blame(error)
        raise
    return op.pack(tuple(results)) if several else results[0]


def _as_tensor(kind: Kind, value: Any, args: Args) -> Any:
    if isinstance(value, Handle):
        return value
    if isinstance(value, Tracer):  # the op drew for each item of a vmap
        return value._unwrapped()
    array = value if type(value) is np.ndarray else conversion.to_array("result", value)
    array, relative = _related(array, args)
    return wrap(kind, array, None, relative)


def _tensors(args: Any) -> list[Handle]:
    items = [x for arg in args for x in (arg if isinstance(arg, (list, tuple)) else (arg,))]
    return [item for item in items if isinstance(item, Handle)]


def _record_any(op: Op, args: Args) -> Any:
    """The way to `record` for what C does not sort out: lists, `out`, and other conversions."""
    edges: list[Node] = []
    places: list[Place] = []
    arrays = []
    kind: Any = None
    for at, arg in enumerate(args):
        is_list = isinstance(arg, (list, tuple)) and op.kinds[at] in (kinds.LIST, kinds.OUT)
        if not is_list and not isinstance(arg, Handle):
            arrays.append(arg)
            continue
        items = list(arg) if is_list else [arg]
        for i, item in enumerate(items):
            if not isinstance(item, Handle):
                continue
            items[i] = item._array
            if kind is None or item._precedence > kind._precedence:
                kind = item._kind
            if item._node is not None:
                edges.append(item._node)
                places.append((at, i if is_list else None))
        arrays.append(tuple(items) if is_list else items[0])
    plain = tuple(arrays)
    notes = core.notes(op.call, plain)
    if notes is None:
        op.refuse(plain)
    if not op.has_out or args[-1] is None:
        recorded = tuple(places) if places and RECORDING.get() else 0
        if recorded in notes:
            return record(op, kind, notes[recorded], args, plain, tuple(edges))
        recording = notes[recorded] = RecordingPlan(op, None, plain, recorded)
        result = record(op, kind, recording, args, plain, tuple(edges))
        core.notes(op.call, plain)  # which counts the new note's bytes
        return result
    if edges and RECORDING.get():
        message = "cannot be recorded; leave it out, or make the call under no_grad()"
        raise op.blame(GradientError(message).about("out="))
    _call_writing(op, args, plain)
    for tensor in _tensors(args[-1:]):
        guards.note_write(tensor._array)
    return op.pack(args[-1]) if op.results else args[-1]


class _Tape(Interpreter):
    """The interpreter of Tensors on plain arrays. Most of their calls come by way of tensors.c."""

    level = TAPE_LEVEL

    def __init__(self) -> None:
        core.admit_tensors(
            Handle, Node, CLOCK, RECORDING.get, RecordingPlan, record, adopt, guards.note_write
        )

    def process(self, op: Op, args: Args) -> Any:
        return _record_any(op, args)


TAPE: Final = _Tape()
