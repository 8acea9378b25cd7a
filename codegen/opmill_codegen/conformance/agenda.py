"""Which calls of an op are made, and which checks each is put to."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from opmill_codegen.conformance.growth import elements, grown
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.model import Composite, Derivative
from opmill_codegen.samples import Sample, Sampler, TooCostly, samples
from opmill_codegen.samples.call import tensors_of
from opmill_codegen.samples.space import searched_dtypes
from opmill_runtime import dtypes
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import DTypeError
from opmill_runtime.operand import Operand

ACCEPTED, REFUSED = 60, 12
VARIED = 8  # small calls that are put to every check
GROWN = 4
MAPPED = 5
SIZES = (1500, 20_000, 150_000)  # the last is enough for the cheapest op to use threads
GRADIENTS, GRADIENT_ELEMENTS = 14, 64

_LIGHT = ("rules", "bounds")
_THOROUGH = (*_LIGHT, "unwritten", "layouts", "overlap", "split", "instruction-sets", "order")
_SPECIAL = "special-values"
_BY_SIZE = (
    (*_THOROUGH, "threads", _SPECIAL),
    ("rules", "unwritten", "threads"),
    (*_THOROUGH, "threads"),
)


class Item(NamedTuple):
    sample: Sample
    checks: tuple[str, ...]
    after: int | None = None  # a smaller item; if that is slow, this one is left out


@functools.cache
def _is_available(dtype: DType) -> bool:
    """bfloat16 needs an optional package. Asking imports it once, and not after every fork."""
    try:
        return dtype.numpy is not None
    except DTypeError:
        return False


def _usable(sample: Sample) -> bool:
    planned = [dtype for _, dtype, _ in sample.plan.results] if sample.plan else []
    used = {*planned, *(item.dtype for item in tensors_of(sample.call.args))}
    used |= {value for value in sample.call.args if type(value) is DType}
    return all(map(_is_available, used))


def _is_full(sample: Sample) -> bool:
    return all(item.size for item in tensors_of(sample.call.args))


def _traits(sample: Sample) -> set[Any]:
    traits: set[Any] = {tuple(item.ndim for item in tensors_of(sample.call.args))}
    for at, value in enumerate(sample.call.args):
        items = value if type(value) is tuple else (value,)
        if items and type(items[0]) is Operand:
            shapes = [item.shape for item in items]
            traits |= {(at, len(shapes), len(shape)) for shape in shapes}
            traits |= {
                (at, d, min(n, 2)) for shape in shapes for d, n in enumerate(shape) if n != 1
            }
        else:
            traits.add((at, repr(value)))
    return traits


def _varied(candidates: list[Sample], count: int) -> list[Sample]:
    """Each is the one that differs most from those before it."""
    remaining = [(sample, _traits(sample)) for sample in candidates]
    chosen: list[Sample] = []
    seen: set[Any] = set()
    while remaining and len(chosen) < count:
        at = max(range(len(remaining)), key=lambda at: len(remaining[at][1] - seen))
        sample, traits = remaining.pop(at)
        chosen.append(sample)
        seen |= traits
    return chosen


def _retyped(sampler: Sampler, sample: Sample, dtype: DType) -> Iterator[Sample]:
    """With tensors of this dtype, and with it as any argument that is a dtype."""
    parameters = sample.call.signature.parameters
    asked = tuple(
        dtype if parameter.type.base == "ScalarType" else value
        for parameter, value in zip(parameters, sample.call.args, strict=True)
    )
    with contextlib.suppress(TooCostly):
        if tensors_of(sample.call.args):
            yield sampler.retyped(sample.call, dtype)
        if any(parameter.type.base == "ScalarType" for parameter in parameters):
            yield sampler.judge(asked)


def _in_double(sampler: Sampler, sample: Sample, dtype: DType) -> Sample:
    """Both its tensors and any dtype that it asks for: differences need double precision."""
    sample = next(_retyped(sampler, sample, dtype), sample)
    *_, asked = sample, *_retyped(sampler, sample, dtype)
    return asked if asked.plan else sample


def _for_gradients(sampler: Sampler, small: list[Sample], dtype: DType) -> list[Sample]:
    fit = [s for s in small if s.plan and elements(s) <= GRADIENT_ELEMENTS]
    wide = {s.call.args: s for s in (_in_double(sampler, sample, dtype) for sample in fit)}
    accepted = [sample for sample in wide.values() if sample.plan and _usable(sample)]
    empty = [s for s in accepted if not _is_full(s)]
    full = [s for s in accepted if _is_full(s)]
    chosen = [*full[:1], *_varied(full[1:], GRADIENTS - 4), *_varied(empty, 3)]
    # A composite's inner ops may refuse all of those, though its own rules do not.
    examples = set(sampler.examples())
    given = [_in_double(sampler, sample, dtype) for sample in fit if sample.call.args in examples]
    chosen += [sample for sample in given if sample in accepted and sample not in chosen]
    return sorted(chosen, key=lambda sample: sample.call.size)


def _for_vmap(
    sampler: Sampler, working: list[Sample], idle: list[Sample], tried: tuple[DType, ...]
) -> list[Sample]:
    """In double precision where the op takes it, so that gradients can be compared."""
    chosen = [*working[:1], *_varied(working[1:], MAPPED), *_varied(idle, 1)]
    for at, sample in enumerate(chosen):
        wide = next(_retyped(sampler, sample, dtypes.float64), sample)
        chosen[at] = wide if wide.plan and at % 3 < 2 else sample
    if working and dtypes.complex128 in tried:
        chosen += [s for s in [_in_double(sampler, working[-1], dtypes.complex128)] if s.plan]
    return chosen


def _tried_dtypes(op: TypedOp) -> tuple[DType, ...]:
    """A composite is only as good as its ops in a dtype that its author may not have known."""
    is_composite = isinstance(op.entry.body, Composite)
    return tuple([d for d in dtypes.ALL if not is_composite or d in searched_dtypes(op.entry)])


def _add_larger(
    items: list[Item], sampler: Sampler, working: list[Sample], tried: tuple[DType, ...]
) -> None:
    full = [s for s in working if _is_full(s)]
    shaped = [s for s in full if any(item.ndim for item in tensors_of(s.call.args))]
    bases = _varied(shaped or full, GROWN)
    for seed, sample in zip(range(GROWN), itertools.cycle(bases)):
        after = None
        for size, checks in zip(SIZES, _BY_SIZE, strict=True):
            before, sample = sample, grown(sampler, sample, size, seed)
            if sample is before:
                break
            items.append(Item(sample, checks, after))
            after = len(items) - 1
            # Every dtype gets a middling call, and a large one, each from one of the seeds.
            for dtype in tried[seed::GROWN] if size != SIZES[1] else ():
                for other in filter(_usable, _retyped(sampler, sample, dtype)):
                    if other.call.args != sample.call.args and (other.plan or size == SIZES[0]):
                        wanted = checks if size == SIZES[0] else ("threads",)
                        needs = None if size == SIZES[0] else after
                        items.append(Item(other, wanted if other.plan else ("rules",), needs))


def agenda(op: TypedOp, sampler: Sampler) -> list[Item]:
    """Small calls come first, so that the first failure is nearly the smallest."""
    small = list(filter(_usable, samples(op, ACCEPTED, REFUSED)))
    working = [sample for sample in small if sample.has_work and elements(sample)]
    idle = [sample for sample in small if sample.plan and sample not in working]
    varied = _varied(working, VARIED)
    thorough = [*working[:1], *varied, *_varied(idle, 2)]
    items = [Item(s, _THOROUGH if s in thorough else _LIGHT) for s in small]
    items += [Item(sample, (_SPECIAL,)) for sample in varied]
    tried = _tried_dtypes(op)
    if op.entry.grad is not Derivative.NONE:
        doubles = [dtypes.float64, *{dtypes.complex128}.intersection(tried)]
        chosen = {s.call.args: s for d in doubles for s in _for_gradients(sampler, small, d)}
        items += [Item(s, ("gradients", "tangents")) for s in chosen.values()]
    _add_larger(items, sampler, working, tried)
    for sample in (*working[:1], *idle[:1]):
        others = (other for dtype in tried for other in _retyped(sampler, sample, dtype))
        items += [Item(other, _LIGHT) for other in others if _usable(other)]
    # Last, since any other fault of a kernel also shows here, where its cause is not named.
    return items + [Item(sample, ("vmap",)) for sample in _for_vmap(sampler, working, idle, tried)]
