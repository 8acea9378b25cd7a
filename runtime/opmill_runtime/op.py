"""One op at run time: what the C call path asks of Python when it cannot just replay a plan."""

from __future__ import annotations

import contextlib
import functools
import importlib
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, NoReturn

import numpy as np

from opmill_runtime import (
    actions,
    arguments,
    conversion,
    dispatch,
    dtypes,
    keys,
    kinds,
    outputs,
    torch_tensors,
)
from opmill_runtime import plan as plans
from opmill_runtime.core import core
from opmill_runtime.errors import OpError
from opmill_runtime.kernel_errors import KERNEL_ERRORS
from opmill_runtime.keys import Keys
from opmill_runtime.python_body import Named, PythonBody
from opmill_runtime.typing import Array

if TYPE_CHECKING:
    from opmill_runtime.gradients.declared import Gradient
    from opmill_runtime.library import Library

Args = tuple[Any, ...]
BodyKind = Literal["pointwise", "reduce", "kernel", "view", "composite", "python"]
# What interpreters work out about a plan. `Op.notes` puts the plan itself first under None.
Notes = dict[Any, Any]

core.admit_tracers(dispatch.Tracer)


class Op:
    """`call` takes every argument by position, `out` last. `kinds` has a letter for each.

    A planner may be given as "module.name", and is then loaded by the first call that needs it.

    Interpreters work from what is declared here, from `gradient`, and from a call's `plan_of`.
    """

    call: Callable[..., Any]
    planner: plans.Planner

    def __init__(
        self,
        library: Library,
        planner: plans.Planner | str,
        parameters: str,
        kinds_: str,
        body_kind: BodyKind,
        results: type | None = None,
        body: Callable[..., Any] | None = None,
        written: str = "",
        chunks: Callable[..., Any] | None = None,
        draws: bool = False,
        aliases: bool = False,
        dims: str = "",
        lone: str = "",
        batch: Callable[..., Any] | None = None,
        batch_values: Callable[..., dict[str, Any]] | None = None,
        function: tuple[Any, ...] | None = None,
    ) -> None:
        self.library = library
        if isinstance(planner, str):
            self._planners, _, self.name = planner.partition(".")
            self.planner = self._plan_first
        else:
            self.name, self.planner = planner.__name__, planner
        self.public_name = library.public_name(self.name)
        self.body_kind = body_kind
        self.aliases = aliases  # whether a result may be a view of an argument
        self.body = body  # of a composite
        self.chunks = chunks
        self.batch, self.batch_values = batch, batch_values  # the program, and what rules give it
        self.draws = draws  # whether it takes numbers from the random stream
        self.parameters = names = parameters.split()
        self.dims = list(map(names.index, dims.split())) if dims else []  # those that name axes
        self.lone = lone.split()  # the lists for which one number means something else
        self.kinds = kinds_
        self.results = results  # a named tuple, `tuple` for a list of any length, or None for one
        self.has_out = kinds_.endswith(kinds.OUT)
        self._has_targets = kinds.MUTATED in kinds_
        self.mutates = self._has_targets or bool(written)
        self.written: list[int] = []
        if self.mutates:  # a composite's inner ops check what it writes, so its kinds do not say
            targets = [at for at, kind in enumerate(kinds_) if kind == kinds.MUTATED]
            self.written = sorted({*targets, *map(names.index, written.split())})
        self._tensors = _tensor_positions(kinds_)
        self._without_cores = (False,) * (body_kind in ("kernel", "python"))  # its last argument
        if function:
            body = PythonBody(Named(*function), library.module, self.parameters[:-1], kinds_[:-1])
        self.call, self._call_disjoint = core.bind(self, kinds_, results, body, self.mutates)

    def __reduce__(self) -> tuple[Any, ...]:
        return _find, (self.library.module, self.name)

    def _plan_first(self, *args: Any) -> plans.Plan:
        return self.load_planner()(*args)

    def load_planner(self) -> plans.Planner:
        if self.planner == self._plan_first:
            self.planner = self.library.planner(self._planners, self.name)
        return self.planner

    @functools.cached_property
    def gradient(self) -> Gradient:
        return self.library.gradient(self.name)

    def map_tensors(self, function: Callable[[Any], Any], args: Args) -> Args:
        """The arguments, with a function applied to each tensor that is given, in lists too."""
        return tuple(
            [
                arg
                if arg is None or kind in (kinds.KEYED, kinds.PASSED)
                else tuple(map(function, arg))
                if type(arg) in (list, tuple)
                else function(arg)
                for kind, arg in zip(self.kinds, args, strict=True)
            ]
        )

    def notes(self, args: Args) -> Notes:
        """Those of the cached plan for a call, with each tracer taken for a row-major array."""
        made = list(args)
        try:
            for at in self._tensors:
                arg = args[at]
                if isinstance(arg, dispatch.Tracer):
                    made[at] = np.empty(arg.shape, arg.dtype)
                elif type(arg) in (list, tuple):
                    made[at] = tuple(map(_blank, arg))
        except MemoryError:  # as for a vast broadcast
            return {None: (self.rules(args),)}
        blanks = tuple(made)
        notes: Notes | None = core.notes(self.call, blanks)
        if notes is None and Keys in map(type, args):
            return self.notes(tuple([0 if type(arg) is Keys else arg for arg in args]))
        if notes is None:
            self.refuse(blanks)
        if None not in notes:
            notes[None] = (self.rules(blanks),)
            core.notes(self.call, blanks)  # which counts its bytes
        return notes

    def plan_of(self, args: Args) -> plans.Plan:
        """As `rules`, but from the cache."""
        plan: plans.Plan = self.notes(args)[None][0]
        return plan

    def follow(self, plan: plans.Plan, args: Args) -> Any:
        """Runs a composite's body on an interpreter's values, as compose.c does on ndarrays."""
        assert self.body is not None
        if not self.draws:
            return self.body(plan.values, *args)
        with keys.interpreted():
            return self.body(plan.values, *args)

    def check_body(self, plan: plans.Plan, results: Sequence[Any]) -> None:
        """Holds what `follow` gave to what the plan declared."""
        if len(results) == len(plan.results):
            for at, (shape, dtype, _) in enumerate(plan.results):
                result = results[at]
                if getattr(result, "dtype", None) is not dtype.numpy or result.shape != shape:
                    break
            else:
                return
        plans.check_body(plan.results, arguments.tensors("the body's result", results))

    def rules(self, args: Args) -> plans.Plan:
        """Checks a call's arguments, `out` aside, and says what will answer it."""
        return plans.evaluate(self.public_name, self.planner, args[:-1] if self.has_out else args)

    def plan(self, args: Args) -> tuple[plans.Plan, int, bool]:
        """For plan.c: the plan without its `cores`, its kernel, and if `out` needs a temporary."""
        inputs = args[:-1] if self.has_out else args
        plan = plans.evaluate(self.public_name, self.planner, inputs + self._without_cores)
        has_targets = self._has_targets or (self.has_out and args[-1] is not None)
        needs_temporary = has_targets and not self._check_targets(args, plan)
        return plan, self.library.kernel(plan.kernel) if plan.kernel else 0, needs_temporary

    def _check_targets(self, args: Args, plan: plans.Plan) -> bool:
        """Whether the body can write straight to `out`."""
        try:
            for name, array in self._mutated(args).items():
                outputs.check_target(name, array)
            outs = self._outs(args)
            exact = not outs or outputs.check_outs(outs, plan.results)
        except OpError as error:
            raise self.blame(error) from None
        if plan.action in (actions.WHOLE, actions.RESHAPED_COPY):
            has_layout = plan.detail is not None  # so the first result may have any strides
            return exact and all(
                array.flags.c_contiguous for array in [*outs.values()][has_layout:]
            )
        return exact

    def _mutated(self, args: Args) -> dict[str, Array]:
        described = zip(self.parameters, self.kinds, args, strict=True)
        return {n: arg for n, kind, arg in described if kind == kinds.MUTATED and arg is not None}

    def _outs(self, args: Args) -> dict[str, Array]:
        if not self.has_out or args[-1] is None:
            return {}
        return outputs.name_outs(args[-1], getattr(self.results, "_fields", ()))

    def convert(self, args: Args) -> Any:
        """Calls again with the types that C reads, or hands the call to an interpreter."""
        for arg in args:
            if type(arg) in dispatch.WRAPPERS:
                return arg._interpreter.process(self, args)
        converted = self._converted(args)
        if not torch_tensors.are_among(args):
            return self._call_converted(converted)
        out = args[-1] if self.has_out else None
        if out is None and not self.mutates:
            result = self._call_converted(converted)
        else:
            with self.noting_writes(args, converted):
                result = self._call_converted(converted)
        if out is not None and torch_tensors.are_among((out,)):
            return self.pack(tuple(out)) if self.results else out
        for item in result if self.results else (result,):
            torch_tensors.pin(dispatch.elements(item))
        return result

    def _call_converted(self, args: Args) -> Any:
        if core.reads(self.call, args):
            return self.call(*args)
        interpreter = dispatch.innermost(args)
        if interpreter is None:
            self.refuse(args)
        if not self.draws:
            return interpreter.process(self, args)
        with keys.interpreted():
            return dispatch.drawing(interpreter).process(self, args)

    @contextlib.contextmanager
    def noting_writes(self, given: Args, converted: Args) -> Iterator[None]:
        """Tells PyTorch which of the tensors `given` a call within the block wrote to."""
        before, has_run = core.count_writes(), True
        try:
            yield
        except OpError:
            has_run = self._accepts(converted)  # a kernel may fail when it has written a part
            raise
        finally:
            if core.count_writes() != before:  # a composite writes only on some calls
                torch_tensors.note_writes([given[at] for at in self.written])
            if has_run and self.has_out:
                torch_tensors.note_writes(given[-1:])

    def _accepts(self, args: Args) -> bool:
        try:
            self.plan(tuple(map(dispatch.elements, args)))
        except OpError:
            return False
        return True

    def _converted(self, args: Args) -> Args:
        try:
            converted = tuple(
                [
                    None if arg is None else self._convert(kind, name, arg)
                    for name, kind, arg in zip(self.parameters, self.kinds, args, strict=True)
                ]
            )
            if self.results is tuple and kinds.LIST in self.kinds:
                converted = self._listed_floats_kept(args, converted)
            return self._numbers_as_arrays(converted) if kinds.ARRAY in self.kinds else converted
        except OpError as error:
            self.blame(error)
            raise

    def _convert(self, kind: str, name: str, value: Any) -> Any:
        if kind in (kinds.TENSOR, kinds.COMPARED, kinds.ARRAY):
            return conversion.to_tensor(name, value, keeps_foreign=True)
        if kind == kinds.LIST:  # with a list of results, each input gives its own its dtype
            return conversion.to_arrays(name, value, promotes=self.results is not tuple)
        if kind in (kinds.MUTATED, kinds.OUT):
            return conversion.to_target(name, value)
        return conversion.to_value(value, name)

    def _numbers_as_arrays(self, args: Args) -> Args:
        """Where only an array will do. A float stays a double if the op computes in float64."""
        numbers = [
            at
            for at, kind in enumerate(self.kinds)
            if kind == kinds.ARRAY and type(args[at]) in dtypes.OF_NUMBER
        ]
        if not numbers:
            return args

        def arrays(dtype: dtypes.DType | None) -> Args:
            made = list(args)
            for at in numbers:
                made[at] = conversion.array_of_number(self.parameters[at], args[at], dtype)
            return tuple(made)

        is_view = not self.has_out and self.body is None
        has_float = any([type(args[at]) is float for at in numbers])
        if not is_view and has_float and self._takes_doubles(args, lambda: arrays(dtypes.float64)):
            return arrays(dtypes.float64)
        return arrays(None)

    def _listed_floats_kept(self, given: Args, converted: Args) -> Args:
        """The same for the floats in a list that does not promote to one dtype."""
        doubles = list(converted)
        for at, items in enumerate(given):
            is_list = self.kinds[at] == kinds.LIST and isinstance(items, (list, tuple))
            if is_list and float in map(type, items):
                doubles[at] = [
                    conversion.array_of_number(self.parameters[at], item, dtypes.float64)
                    if type(item) is float
                    else array
                    for item, array in zip(items, converted[at], strict=True)
                ]
        differs = any(map(operator.is_not, doubles, converted))
        is_taken = differs and self._takes_doubles(converted, lambda: tuple(doubles))
        return tuple(doubles) if is_taken else converted

    def _takes_doubles(self, args: Args, doubles: Callable[[], Args]) -> bool:
        """Whether the op computes in float64, and gives the same results' types with `doubles`."""
        with contextlib.suppress(OpError):  # the call itself reports it
            plan = self.rules(args)
            is_double = plan.element in (dtypes.float64, dtypes.complex128)
            return is_double and self.rules(doubles()).results == plan.results
        return False

    def refuse(self, args: Args) -> NoReturn:
        """For arguments that C cannot read even when converted."""
        try:
            self.plan(args)  # names the argument, in all but the oddest cases
            arguments.refuse("each array", "a NumPy array", args)
        except OpError as error:
            self.blame(error)
            raise

    def call_buffered(self, args: Args) -> Any:
        """Computes into new arrays and copies to `out`, as if every input were read first."""
        mutated, outs = self._mutated(args), self._outs(args)
        try:
            outputs.check_disjoint(mutated | outs)
            inputs = [
                arg if kind in (kinds.MUTATED, kinds.OUT) else _apart(arg, mutated)
                for kind, arg in zip(self.kinds, args, strict=True)
            ]
            if not outs:
                return self._call_disjoint(*inputs)
            return self._deliver(outs, self._call_disjoint(*inputs[:-1], None))
        except OpError as error:
            self.blame(error)
            raise

    def settle(self, given: Any, args: Args) -> Any:
        """Takes what a body in Python gave, when that is not simply the result."""
        several = self.results is not None and isinstance(given, (tuple, list))
        try:
            described = arguments.tensors("the body's result", given if several else (given,))
            plans.check_body(self.rules(args).results, described)
        except OpError as error:
            self.blame(error)
            raise
        if outs := self._outs(args):
            return self._deliver(outs, given)
        if several:
            return self.pack(tuple(map(keys.shown, given)))
        if isinstance(given, dispatch.Tracer):
            return keys.shown(given)
        return conversion.to_array("result", given)

    def _deliver(self, outs: dict[str, Array], given: Any) -> Any:
        outputs.deliver(outs, tuple(given) if self.results else (given,))
        return self.pack(tuple(outs.values())) if self.results else outs["out"]

    def pack(self, results: Args) -> Args:
        return tuple.__new__(self.results or tuple, results)

    def blame(self, error: BaseException) -> BaseException:
        if isinstance(error, OpError):
            error.op = self.public_name
        return error

    def fail(self, kind: int, message: bytes) -> NoReturn:
        raise self.blame(KERNEL_ERRORS[kind](message.decode(errors="replace")))


@functools.cache
def _tensor_positions(kinds_: str) -> list[int]:
    return [at for at, kind in enumerate(kinds_) if kind not in (kinds.KEYED, kinds.PASSED)]


def _find(package: str, name: str) -> Op:
    op: Op = importlib.import_module(f"{package}._ops").om_library.ops[name]
    return op


def _blank(value: Any) -> Any:
    """Planning reads no element, so the memory is never touched."""
    return np.empty(value.shape, value.dtype) if isinstance(value, dispatch.Tracer) else value


def _apart(value: Any, mutated: dict[str, Array]) -> Any:
    """An input that does not share memory with any mutated argument."""
    if isinstance(value, (list, tuple)):
        return [_apart(item, mutated) for item in value]
    if type(value) is np.ndarray and any(np.may_share_memory(value, m) for m in mutated.values()):
        return value.copy()
    return value
