"""One call with real arrays: making them, running it, and saying how two runs differ."""

from __future__ import annotations

import functools
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from opmill_codegen.c_text import code_of
from opmill_codegen.conformance import memory, values
from opmill_codegen.conformance.growth import elements
from opmill_codegen.conformance.values import Flavour
from opmill_codegen.model import Entry, Kernel, Parameter, Pointwise
from opmill_codegen.printers.wrappers import IN_PLACE, writes_in_place
from opmill_codegen.samples import Sample
from opmill_codegen.samples.call import tensors_of
from opmill_codegen.scope import has_out
from opmill_runtime.core import core
from opmill_runtime.errors import OpError, RuleError
from opmill_runtime.random_state import manual_seed
from opmill_runtime.typing import Array

# How the runtime reports a fault of the kernel, and not of its input.
_KERNEL_FAULTS = ("the kernel used index ", "the kernel gave a size of ", "the kernel wrote ")
_SCRATCH_POISON = 0x7B
_PERTURBATIONS = 32


class Nonconformity(Exception):
    """What a check raises."""


@dataclass(frozen=True)
class Subject:
    """An entry and its builds."""

    entry: Entry
    function: Callable[..., Any]
    checked: Callable[..., Any] | None  # its accessors test their indices
    other_sets: tuple[str, ...]  # instruction sets besides the one in use

    @functools.cached_property
    def has_values(self) -> bool:
        """A kernel with no statements says that its result's values are unspecified."""
        body = self.entry.body
        return not isinstance(body, Kernel) or bool(code_of(body.code.text).strip())


class Outcome(NamedTuple):
    results: list[Array]
    mutated: dict[str, Array]
    error: OpError | None = None


def reseed() -> None:
    manual_seed(0)


class Trial:
    """`note` is told how each run differs from the plain one, before it is made."""

    def __init__(self, subject: Subject, sample: Sample, note: Callable[[str], None]) -> None:
        self.subject, self.sample, self.note = subject, sample, note
        self.entry = subject.entry
        self.compared = 0  # elements of gradients that agreed with finite differences
        self.tensors = tensors_of(sample.call.args)
        self.parameters: list[Parameter] = []  # one for each of the tensors
        sample.call.bind(lambda parameter, _: self.parameters.append(parameter))
        names = [parameter.name for parameter in self.entry.signature.parameters]
        self.is_in_place = (
            writes_in_place(self.entry) and sample.call.args[names.index(IN_PLACE)] is True
        )
        self.takes_out = has_out(self.entry) and not self.is_in_place
        self.is_mutated = [
            parameter.type.is_mutated or (self.is_in_place and not k)
            for k, parameter in enumerate(self.parameters)
        ]
        self.seconds = 0.0  # of the fastest run

    def made_up(self, flavour: Flavour) -> list[Array]:
        shortest = min([size for item in self.tensors for size in item.shape], default=1)
        arrays = self.confined(
            [values.make_up(item, flavour, k, shortest) for k, item in enumerate(self.tensors)]
        )
        if flavour is Flavour.RISING and self.entry.domain:
            return [np.sort(array, axis=None).reshape(array.shape) for array in arrays]
        return arrays

    def confined(self, arrays: Sequence[Array]) -> list[Array]:
        """Within the entry's `domain`."""
        pairs = zip(arrays, self.parameters, strict=True)
        return [values.confined(x, self.entry.interval_of(p.name)) for x, p in pairs]

    @functools.cached_property
    def _first_accepted(self) -> tuple[list[Array], Outcome]:
        for flavour in Flavour:
            inputs = self.made_up(flavour)
            if self.subject.checked:  # says what is wrong, where the other would only crash
                self.run("", _copies(inputs), function=self.subject.checked)
            how = "" if flavour is Flavour.SIGNED else f"on values that are {flavour.value}"
            outcome = self.run(how, _copies(inputs))
            if not (outcome.error and self.sample.plan and self.tensors):
                break
        return inputs, outcome

    def inputs(self) -> list[Array]:
        """New contiguous arrays of the first values that the op takes, if it takes any."""
        return _copies(self._first_accepted[0])

    @property
    def plain(self) -> Outcome:
        return self._first_accepted[1]

    def bind(self, arrays: Sequence[Array]) -> tuple[list[Any], dict[str, Any]]:
        remaining = iter(arrays)
        return self.sample.call.bind(lambda *_: next(remaining))

    def run(
        self,
        how: str,
        arrays: Sequence[Array],
        *,
        out: Sequence[Array] | None = None,
        function: Callable[..., Any] | None = None,
        soil: int | None = None,
    ) -> Outcome:
        """An error is an outcome if an op may raise it for its inputs' values."""
        args, kwargs = self.bind(arrays)
        if out is not None:
            kwargs["out"] = out[0] if len(out) == 1 else tuple(out)
        self.note(how)
        reseed()
        core.lib.om_poison_scratch(soil or _SCRATCH_POISON)
        if soil is not None:
            memory.soil(self._result_bytes(), soil)
        start = time.thread_time()
        try:
            given = (function or self.subject.function)(*args, **kwargs)
        except OpError as error:
            if isinstance(error, RuleError) or str(error.args[0]).startswith(_KERNEL_FAULTS):
                raise Nonconformity(_joined(how, str(error.args[0]))) from None
            return Outcome([], {}, error)
        except Exception as error:
            raise Nonconformity(_joined(how, f"raised {error!r}")) from error
        seconds = time.thread_time() - start
        self.seconds = min(self.seconds or seconds, seconds)
        mutated = {self.parameters[k].name: x for k, x in enumerate(arrays) if self.is_mutated[k]}
        return Outcome(list(given) if isinstance(given, tuple) else [given], mutated)

    @property
    def is_counted(self) -> bool:
        """Whether a result's size depends on the inputs' values."""
        return bool(self.sample.plan and any([at for _, _, at in self.sample.plan.results]))

    def _result_bytes(self) -> list[int]:
        """A result whose size depends on data may first be made as large as its bound."""
        most, planned = elements(self.sample), self.sample.plan.results if self.sample.plan else ()
        sizes = [min(math.prod(shape), most) * dtype.itemsize for shape, dtype, _ in planned]
        return sizes + [n for result in self.plain.results if (n := result.nbytes) not in sizes]

    def result_name(self, at: int) -> str:
        signature = self.entry.signature
        return f"out[{at}]" if signature.results[0].type.is_list else signature.result_names[at]

    def expect(self, how: str, expected: Outcome, found: Outcome, exact: bool) -> None:
        if expected.error or found.error:
            if type(expected.error) is not type(found.error):
                said = [f"raised {o.error!r}" if o.error else "ran" for o in (found, expected)]
                raise Nonconformity(_joined(how, f"it {said[0]}, but otherwise it {said[1]}"))
            return
        if len(expected.results) != len(found.results):
            counts = f"it gives {len(found.results)} results, not {len(expected.results)}"
            raise Nonconformity(_joined(how, counts))
        names = map(self.result_name, range(len(found.results)))
        pairs = [
            *zip(names, expected.results, found.results, strict=True),
            *((name, array, found.mutated[name]) for name, array in expected.mutated.items()),
        ]
        plan = self.sample.plan
        rounding = "float32" if plan and plan.element.compute in ("f32", "c64") else ""
        for name, a, b in pairs if self.subject.has_values else ():
            if message := values.difference(name, a, b, exact, rounding):
                raise Nonconformity(_joined(how, message))

    def expect_unless_ill_conditioned(
        self, how: str, inputs: Sequence[Array], expected: Outcome, found: Outcome
    ) -> None:
        try:
            self.expect(how, expected, found, exact=False)
        except Nonconformity:
            if not self._is_ill_conditioned(inputs, expected):
                raise

    def _is_ill_conditioned(self, inputs: Sequence[Array], expected: Outcome) -> bool:
        """Whether rounding alone decides the results, as it does for a nearly singular matrix.

        It does if they grow until they overflow, or if they already disagree when the inputs
        change in their last bits. A `pointwise` body is never excused.
        """
        if isinstance(self.entry.body, Pointwise) or expected.error:
            return False
        if any(map(values.has_overflowed, expected.results)):
            return True
        generator, how = np.random.default_rng(0), "with the inputs' last bits changed"
        for _ in range(_PERTURBATIONS):
            outcome = self.run(how, [values.perturbed(x.copy(), generator) for x in inputs])
            try:
                self.expect(how, expected, outcome, exact=False)
            except Nonconformity:
                return True
        return False

    def agree(self, how: str, arrays: Sequence[Array], exact: bool, **options: Any) -> Outcome:
        """Runs it, and holds the outcome against the plain one."""
        plain = self.plain
        outcome = self.run(how, arrays, **options)
        self.expect(how, plain, outcome, exact)
        return outcome


def _copies(arrays: Sequence[Array]) -> list[Array]:
    return [array.copy() for array in arrays]


def _joined(how: str, message: str) -> str:
    return f"{how}: {message}" if how else message
