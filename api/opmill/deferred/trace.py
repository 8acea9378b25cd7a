"""One call of a compiled function: decides what to put off, and gives the values that wait."""

from __future__ import annotations

import contextvars
import functools
import weakref
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.handle import Handle
from opmill.autograd.mode import RECORDING
from opmill.deferred import steps, updating
from opmill.deferred.active import CALLER
from opmill.deferred.arrays import EXPONENTS, Array, Deferred, Scalar
from opmill.deferred.inputs import Inputs, operands, outlined
from opmill.deferred.lazy import View, new_lazy
from opmill.deferred.pending import Event, Pending
from opmill.deferred.steps import FIXED, KNOWN, OPERAND, SCALAR, VIEW, Step
from opmill.deferred.symbols import Node, Unsupported
from opmill.deferred.tensors import WAITING, Elements, new_tensor, waiting_class
from opmill.deferred.updating import SHARED, is_writable
from opmill.faces.tensor import TensorFace
from opmill_runtime import kinds
from opmill_runtime.core import core
from opmill_runtime.op import Args, Op
from opmill_runtime.stack import ENTERED

# With nothing pending, a call on fewer elements is quicker made than noted.
SMALL = 1 << 15
MOST_WAITING: Final = 256  # values, dead or alive, which bounds a graph's size
_MOST_HELD: Final = 64 << 20  # bytes of inputs that only pending ops keep alive
_FEW: Final = 16  # values that are cheaper to compute twice than to store

_ref: Final = weakref.ref


def _error_state() -> Any:
    """The context variable that `np.errstate` sets."""
    context = contextvars.Context()
    context.run(np.errstate(all="ignore").__enter__)
    (variable,) = context
    return variable


ERROR_STATE: Final = _error_state().get


def raises_errors() -> bool:
    """Whether NumPy is to do more than warn of a floating-point error, which ops cannot."""
    return not {"ignore", "warn"}.issuperset(np.geterr().values())


class Trace(Pending):
    """`nest` compiles the function of a transform that this one's function calls."""

    __slots__ = ("entered", "error_state", "has_deferred", "has_traced", "nest", "small")

    def __init__(self, nest: Callable[..., Any], events: list[Event] | None) -> None:
        Pending.__init__(self, events)
        self.nest, self.entered, self.has_deferred = nest, ENTERED.get(), False
        self.small, self.has_traced = SMALL, False
        self.error_state = None  # the last that was seen to raise nothing

    # Finding a step

    def _find(
        self, tracer: Any, key: list[Any], function: Any, args: Any, kwargs: Any, varies: Any
    ) -> Step:
        """`varies` says of each argument whether, as a number, it is an input."""
        inputs = self.inputs
        count, start = len(inputs.values), len(key)
        if len(args) > len(varies):
            return Step("it has very many arguments")
        try:
            for x, may_vary in zip(args, varies, strict=False):
                inputs.describe(self, x, key, may_vary)
            if kwargs:
                for name, x in kwargs.items():
                    key += dict, name
                    inputs.describe(self, x, key, False)
        except Unsupported as error:
            return Step(str(error))
        step: Step | None = KNOWN.get(found := tuple(key))
        if step is None:
            places = (at for at, item in enumerate(key) if type(item) is Node)
            shown = [outlined(x, key, places, v) for x, v in zip(args, varies, strict=False)]
            named = {name: outlined(x, key, places, False) for name, x in (kwargs or {}).items()}
            self.has_traced = True
            step = steps.remember(found, steps.traced(tracer, function, tuple(shown), named))
        if step is FIXED:
            inputs.forget(count)
            return self._find(tracer, key[:start], function, args, kwargs, _NEVER)
        return step

    def _refusal(self) -> str | None:
        """Why nothing can be put off just now, if so."""
        self.note_thread()
        if self.is_paused:
            return ""
        if self.is_due:
            self.flush(SHARED)
        elif len(self.waiting) >= MOST_WAITING or self.inputs.held > _MOST_HELD:
            self.flush("many ops are pending")
        if (state := ERROR_STATE(None)) is not self.error_state:
            if raises_errors():
                return "np.errstate asks for errors"
            self.error_state = state
        return None

    def _is_small(self, step: Step) -> bool:
        return step.size < SMALL and not self.waiting and not self.written

    def _pays(self, step: Step, args: Any) -> bool:
        return not self._is_small(step) and not (step.has_views and self._views_real(args))

    def _secure(self, step: Step) -> None:
        """Arrays from outside are copied, unless a kernel reads them, which fuses with nothing.

        The tape may save them, and then needs a copy in any case.
        """
        inputs = self.inputs
        is_saved = any([kind != OPERAND and node.is_traced for kind, node in step.results])
        if step.fuses or is_saved or all([inputs.values[at].size < SMALL for at in inputs.outside]):
            inputs.copy_outside()
        else:
            self.flush("a kernel reads a large array that is no argument")

    def _results(self, step: Step, make: Any, function: Any, args: Any, kwargs: Any) -> Any:
        """`make` gives, for a result's kind and node, what the function sees and its state."""
        given, view = [], None
        if step.has_views:
            view = View(function, _frozen(args), _frozen(kwargs or {}), RECORDING.get())
            for x in operands(args):
                if isinstance(x, Deferred) or type(x) in WAITING:
                    (x._lazy if type(x) in WAITING else x)._is_shared = True
        for r, (kind, node) in enumerate(step.results):
            if kind == OPERAND:
                given.append([*operands((args, [*(kwargs or {}).values()]))][node])
                continue
            result, lazy = make(kind, node)
            if kind == VIEW:
                lazy._view, lazy._is_shared = (view, r if step.pack else None), True
            self.waiting.append(_ref(lazy))
            given.append(result)
        self.has_deferred = True
        if self.inputs.outside:
            self._secure(step)
        return step.pack(given) if step.pack else given[0] if given else None

    def _new_array(self, kind: int, node: Node) -> tuple[Any, Any]:
        array = new_lazy(Scalar if kind == SCALAR else Array, self, node)
        return array, array

    def _views_real(self, args: Any) -> bool:
        """Whether a view is of memory that exists, or of some that this trace does not watch."""
        first = next(operands(args), None)
        if type(first) in WAITING:
            return False
        if not isinstance(first, Deferred) or first._trace is not self:
            return True
        return (not first._waits and type(first._real) is np.ndarray) or bool(self.inputs.outside)

    # NumPy's calls

    def step(self, function: Any, args: Any, kwargs: Any, varies: bool) -> Any:
        """A call that is not known to write."""
        with self.lock:
            may_write = True
            if (reason := self._refusal()) is None:
                count, key = len(self.inputs.values), [function, RECORDING.get()]
                step = self._find(
                    steps.by_numpy, key, function, args, kwargs, _ALWAYS if varies else _NEVER
                )
                reason = step.reason or ("it writes" if step.written else "")
                may_write = bool(reason)
                if not reason and self._pays(step, args):
                    return self._results(step, self._new_array, function, args, kwargs)
                self.inputs.forget(count)
        return self.eager(function, args, kwargs, reason, may_write)

    def write(self, target: Any, function: Any, args: Any, kwargs: Any, varies: bool) -> Any:
        """A call that writes the whole of `target`, and gives that or nothing."""
        with self.lock:
            is_own = type(target) is Array and target._trace is self
            if (reason := self._refusal()) is None:
                if is_own and target._waits and target._is_shared:
                    self.flush(SHARED)
                real = target._real if is_own else target
                reason = "it writes to an array that is read-only, or a transform's"
                if real is None or is_writable(real):
                    count, key = len(self.inputs.values), [function, RECORDING.get()]
                    step = self._find(
                        steps.by_numpy, key, function, args, kwargs, _ALWAYS if varies else _NEVER
                    )
                    reason = step.reason
                    if step.written and not self._is_small(step):
                        if self._defer_write(step, target, real, count, key, args, kwargs):
                            return target if step.results else None
                        reason = "it changes an array's layout, or writes a transform's value"
                    self.inputs.forget(count)
        return self.eager(function, args, kwargs, reason)

    def _defer_write(
        self, step: Step, target: Any, real: Any, count: int, key: Any, args: Any, kwargs: Any
    ) -> bool:
        assert step.written is not None
        node, inputs = step.written[1], self.inputs
        is_laid_alike = node.value.strides == target.strides
        if node.is_traced if real is not None else not is_laid_alike:
            return False
        self.has_deferred = True
        if real is None:
            target._node = node
            self.waiting.append(_DEAD)  # which counts towards the bound
        elif target is real or inputs.is_exposed(real):
            # Nothing pending reads this memory, but anything may read it as soon as this returns.
            place = [x for x in key if type(x) is Node and not x.is_number][step.written[0]]
            if len(self.waiting) < _FEW:
                self.run([], [(place, node)], "a write to an array that is no argument")
                inputs.forget(count)
            else:
                lazy = new_lazy(Array, self, node, real)
                lazy._target = place
                self.written.append(lazy)
                self.flush("a write to an array that is no argument")
            return True
        else:
            if not target._waits:
                target._target, target._waits = target._node, True
                self.written.append(target)
                self.is_due = target._is_shared or self._overlaps_another(real)
            self.is_due |= not is_laid_alike
            target._node = node
            self.waiting.append(_DEAD)
        if inputs.outside:
            self._secure(step)
        return True

    def _overlaps_another(self, array: Any) -> bool:
        for other in self.arguments:
            may_share = other is not array and (other.base is not None or array.base is not None)
            if may_share and np.may_share_memory(other, array):
                return True
        return False

    # opmill's ops

    def call_op(self, op: Op, args: Args) -> Any:
        """What C asks, for a call that has an argument other than a plain array."""
        if op.mutates or (op.has_out and args[-1] is not None):
            return self.eager(op.call, args, None, f"{op.name}: it writes to an argument")
        if op.draws:
            return self.eager(op.call, args, None, f"{op.name}: it draws random numbers", False)
        varies = _NEVER if op.body else [_is_input(*x) for x in zip(op.kinds, args, strict=True)]
        return self._op_step(op, op.call, args, varies)

    def view_of(self, function: Callable[..., Any], args: Args) -> Any:
        return self._op_step(function, function, args, _NEVER)

    def _op_step(self, op: Any, function: Any, args: Args, varies: Any) -> Any:
        with self.lock:
            reason = self._refusal() if ENTERED.get() is self.entered else ""
            like, has_array = self._scan(args)
            if reason is None and (like is not None or has_array):
                is_on_tape = isinstance(like, Handle)
                count = len(self.inputs.values)
                key = [TensorFace, op, RECORDING.get(), is_on_tape]
                tracer = steps.on_tape if is_on_tape else steps.by_op
                step = self._find(tracer, key, op, args, None, varies)
                reason = step.reason
                if like is not None and has_array and self._mixes(args, step):
                    reason = "it takes a Tensor and a transform's array"
                if not reason and self._pays(step, args):
                    make = (
                        self._new_array if like is None else lambda _, x: new_tensor(self, like, x)
                    )
                    return self._results(step, make, function, args, None)
                self.inputs.forget(count)
                reason = reason and f"{getattr(op, 'name', 'a subscript')}: {reason}"
        return self.eager(function, args, None, reason or "", False)

    def _scan(self, args: Any) -> tuple[Any, bool]:
        """The Tensor that the results are to be like, and whether there is a deferred array."""
        like, has_array = None, False
        for x in args:
            kind = type(x)
            if x is None or kind is float or kind is int:
                continue
            if kind is list or kind is tuple:
                x, has_inner = self._scan(x)
                has_array, kind = has_array or has_inner, type(x)
            if kind is Array or kind is Scalar:
                has_array = True
            elif issubclass(kind, TensorFace):
                if kind in WAITING:
                    lazy = x._lazy
                    if lazy._trace is not self:
                        lazy._trace.flush("another compiled function reads it")
                    elif lazy._target is not None and x._node is not None and RECORDING.get():
                        self.flush("a Tensor that was written to is recorded")
                if like is None or _rank(x) > _rank(like):
                    like = x
        return like, has_array

    def _mixes(self, args: Args, step: Step) -> bool:
        arrays = [x for x in operands(args) if isinstance(x, Deferred)]
        return step.has_views or any([x._node and x._node.is_traced for x in arrays])

    update = updating.update

    # Transforms

    def call_outside(self, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        if self.is_closed:
            return self.eager(function, args, kwargs, "")
        self.flush("a transform, or a pass over the tape")
        was_paused, self.is_paused, token = self.is_paused, True, CALLER.set(self)
        try:
            return self.eager(function, args, kwargs, "")
        finally:
            self.is_paused = was_paused
            CALLER.reset(token)

    def nested(self, function: Callable[..., Any]) -> Any:
        return self.nest(function, _ref(self))


_ALWAYS: Final = (True,) * 64
_NEVER: Final = (False,) * 64
_DEAD: Final[Any] = _ref(set())


core.admit_steps(
    (Array, Scalar, Elements, Trace, Inputs, Step, Tensor, waiting_class(Tensor, False), Node),
    (
        KNOWN,
        FIXED,
        TensorFace,
        EXPONENTS,
        _DEAD,
        guards.EXPORTED,
        waiting_class,
        RECORDING.get,
        functools.partial(ERROR_STATE, None),
        ENTERED.get,
    ),
)


def _is_input(kind: str, x: Any) -> bool:
    """Whether an op's number may change between calls. Some values let a loop do less."""
    if kind == kinds.TENSOR:
        return True
    if kind == kinds.COMPARED:
        return type(x) in (int, float) and x not in EXPONENTS
    return kind == kinds.PASSED and type(x) is float and x != 1


def _rank(tensor: Any) -> tuple[int, int]:
    return tensor._interpreter.level, tensor._precedence


def _frozen(tree: Any) -> Any:
    """A list among a call's arguments may change before the call is made again."""
    if type(tree) is dict:
        return {key: _frozen(item) for key, item in tree.items()}
    return type(tree)(map(_frozen, tree)) if type(tree) in (list, tuple) else tree
