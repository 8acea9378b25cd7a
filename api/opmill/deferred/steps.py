"""What one call does to a graph. It is traced once, and remembered by its operands' nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from opmill.autograd.mode import RECORDING
from opmill.deferred.graphs import Graph
from opmill.deferred.symbols import (
    DETACH,
    LARGE_CONSTANT,
    Node,
    Symbol,
    Symbolic,
    Unsupported,
    memory_of,
    number_node,
    uses_between,
)
from opmill.fusion.graph import Value
from opmill.numpylike import face
from opmill.numpylike.wrapper import Wrapper
from opmill_runtime import kinds
from opmill_runtime.op import Op

_MOST_KNOWN: Final = 1 << 13

# What a result is.
ARRAY: Final = 0
SCALAR: Final = 1
VIEW: Final = 2
OPERAND: Final = 3  # one of the operands itself


class Operand(NamedTuple):
    """Stands for an array or a number among the arguments of a call that is to be traced."""

    node: Node
    is_scalar: bool = False
    number: Any = None


class Step:
    """`results` has a kind for each, and a node or an operand's position.

    If there is a `reason`, the call cannot be deferred.
    """

    __slots__ = (
        "fuses",
        "has_views",
        "in_place",
        "is_scalar",
        "only",
        "pack",
        "reason",
        "results",
        "size",
        "written",
    )

    def __init__(self, reason: str = "") -> None:
        self.reason = reason
        self.results: list[tuple[int, Any]] = []
        self.pack: Callable[[Any], Any] | None = None  # of several results
        self.written: tuple[int, Node] | None = None  # an operand's position, and its new node
        self.size, self.fuses, self.has_views = 0, True, False
        self.only: Node | None = None  # if all that it does is to give one new value
        self.in_place: Node | None = None  # if it only writes to its first operand, in its layout
        self.is_scalar = False


# A step that is to be looked up again, with its numbers as constants.
FIXED: Final = Step("its numbers must be constants")

# Steps, inputs' nodes and graphs, which are forgotten together. Each access is one dict operation.
KNOWN: Final[dict[Any, Any]] = {}


def remember(key: Any, value: Any) -> Any:
    if len(KNOWN) >= _MOST_KNOWN:
        KNOWN.clear()
    return KNOWN.setdefault(key, value)


def new_input(key: tuple[Any, ...]) -> Node:
    """By its position alone for a number, and else with its layout and its node's two flags."""
    if len(key) == 1:
        node = number_node(1.0)
    else:
        node = Node(Value(*key[1:4]), None, key[4])
        node.is_guarded = key[5]
    node.position = key[0]
    made: Node = remember(key, node)
    return made


class Segment(NamedTuple):
    """A graph, where its inputs are among a trace's, and the outputs that repeat earlier ones."""

    graph: Graph
    positions: list[int]
    repeats: list[int]
    is_traced: bool


def new_segment(outputs: Sequence[Node], writes: Sequence[tuple[Node, Node]]) -> Segment:
    wanted = [*outputs, *[node for _, node in writes]]
    read = [*wanted, *[x for use in uses_between((), wanted) for x in use.sources]]
    found = {x for x in read if x.position >= 0}.union([target for target, _ in writes])
    inputs = sorted(found, key=lambda node: node.position)
    graph = Graph(inputs, outputs, {inputs.index(target): node for target, node in writes})
    first: dict[Any, int] = {}
    repeats = [r for r, x in enumerate(outputs) if first.setdefault(x.value, r) != r]
    return Segment(graph, [x.position for x in inputs], repeats, any([x.is_traced for x in inputs]))


def substituted(tree: Any, replace: Callable[[Operand], Any]) -> Any:
    kind = type(tree)
    if kind is Operand:
        return replace(tree)
    if kind is dict:
        return {key: substituted(item, replace) for key, item in tree.items()}
    return kind([substituted(item, replace) for item in tree]) if kind in (list, tuple) else tree


def traced(tracer: Callable[..., Step], function: Any, args: Any, kwargs: Any) -> Step:
    """Whatever goes wrong, the plain call will do the work, or raise its own error."""
    symbolic, operands = Symbolic(), list[Operand]()
    substituted((args, kwargs), operands.append)
    try:
        with symbolic.entered():
            step = tracer(symbolic, function, args, kwargs)
        if symbolic.fallible:
            return Step("it can raise for some elements")
        if symbolic.largest_constant > LARGE_CONSTANT:
            raise Unsupported("it makes a large array that depends on no operand")
    except (Exception, Unsupported) as error:
        has_numbers = any([x.node.is_number for x in operands])
        return FIXED if has_numbers else Step(str(error).partition(";")[0] or type(error).__name__)
    step.size = symbolic.largest()
    step.fuses = all([call.op.body_kind != "kernel" for call in symbolic.calls])
    step.has_views = any([kind == VIEW for kind, _ in step.results])
    if not step.pack and not step.written and step.results[0][0] in (ARRAY, SCALAR):
        step.only, step.is_scalar = step.results[0][1], step.results[0][0] == SCALAR
    elif step.written and step.results == [(OPERAND, 0)]:
        node, old = step.written[1], operands[0].node
        step.in_place = None if node.is_traced or node.value.strides != old.value.strides else node
    return step


def _items(step: Step, result: Any) -> Sequence[Any]:
    if type(result) is not list and not issubclass(type(result), tuple):
        return (result,)
    kind: Any = type(result)
    step.pack = getattr(kind, "_make", kind)
    items: Sequence[Any] = result
    return items


def by_numpy(symbolic: Symbolic, function: Any, args: Any, kwargs: Any) -> Step:
    """A call of one of NumPy's functions, operators or methods."""
    shown: list[Any] = []  # the arrays and scalars
    kinds_, has_ints = set(), False

    def show(operand: Operand) -> Any:
        nonlocal has_ints
        if operand.number is not None:
            has_ints |= type(operand.number) is int
            return face.wrap(face.Number, symbolic.number(operand.node))
        kinds_.add(operand.node.value.dtype.kind)
        kind = face.Scalar if operand.is_scalar else face.Array
        shown.append(face.wrap(kind, symbolic.symbol(operand.node)))
        return shown[-1]

    args, kwargs = substituted(args, show), substituted(kwargs, show)
    if has_ints and ("f" not in kinds_ or not kinds_ <= {"f", "b"} or shown[-1].dtype.kind != "f"):
        raise Unsupported("an int acts as a float only beside floats")
    nodes = [x._value._note for x in shown]
    result, step = function(*args, **kwargs), Step()
    taken = {memory_of(node.value) for node in nodes}
    for at, x in enumerate(shown):
        if x._history is not None and x._history.version:
            if step.written:
                raise Unsupported("it writes to several arrays")
            step.written = at, symbolic.apart(x._value, taken)
            step.written[1].is_traced |= any([node.is_traced for node in nodes])
    if result is None and step.written:
        return step
    for item in _items(step, result):
        if not issubclass(type(item), Wrapper):
            raise Unsupported("its result is no array of opmill's")
        if same := [at for at, x in enumerate(shown) if x is item]:
            step.results.append((OPERAND, same[0]))
        elif type(item) is face.ArrayView:
            step.results.append((VIEW, symbolic.node(item._value)))
        else:
            node = symbolic.apart(item._value, taken)
            node.is_traced |= any([x.is_traced for x in nodes])  # as what `zeros_like` gives is
            step.results.append((ARRAY if type(item) is face.Array else SCALAR, node))
    return step


def by_op(symbolic: Symbolic, function: Any, args: Any, kwargs: Any) -> Step:
    """A call of an op, or of a function that takes a tracer and gives a view."""
    nodes: list[Node] = []

    def show(operand: Operand) -> Any:
        if operand.number is not None:
            return operand.number
        nodes.append(operand.node)
        return symbolic.symbol(operand.node)

    given = substituted(args, show)
    numbers = {
        at: x.node for at, x in enumerate(args) if type(x) is Operand and x.number is not None
    }
    step = Step()
    if not numbers:
        result = (function.call if type(function) is Op else function)(*given)
    else:
        result = symbolic.apply(function, _with_numbers(symbolic, function, given, numbers))
    given_memory = {memory_of(node.value) for node in nodes}
    taken = set(given_memory)
    for item in _items(step, result):
        if not isinstance(item, Symbol):
            raise Unsupported("its result depends on no operand")
        if memory_of(item._note.value) in given_memory:
            step.results.append((VIEW, item._note))
        else:
            step.results.append((ARRAY, symbolic.apart(item, taken)))
    if step.pack is not None and type(function) is Op:
        step.pack = lambda items: function.pack(tuple(items))
    return step


def _with_numbers(symbolic: Symbolic, op: Op, args: Any, numbers: dict[int, Node]) -> Any:
    """A number that only the body reads stays one, unless a gradient's formula may need it."""
    args = op._converted(args)
    passed = {at: node for at, node in numbers.items() if op.kinds[at] == kinds.PASSED}
    if passed and (op.body or any([x._note.is_traced for x in _symbols(args)])):
        raise Unsupported("a number must be a constant here")
    if tensors := {at: symbolic.number(x) for at, x in numbers.items() if at not in passed}:
        args = symbolic.weak(op, args, tensors)
    return tuple([passed.get(at, arg) for at, arg in enumerate(args)])


def _symbols(args: Any) -> Iterator[Symbol]:
    return (x for x in args if isinstance(x, Symbol))


def on_tape(symbolic: Symbolic, function: Any, args: Any, kwargs: Any) -> Step:
    """As `by_op`, for the outermost tape's Tensors, of which only recorded results are traced."""
    step = by_op(symbolic, function, args, kwargs)
    for _, node in step.results:
        is_floating = node.value.dtype.kind not in "biu"
        if node.use and not (RECORDING.get() and is_floating and node.use.op is not DETACH):
            node.is_traced = False
    return step
