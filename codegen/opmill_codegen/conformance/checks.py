"""What is asked of one call. Each check raises `Nonconformity` with what it saw."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np

from opmill_codegen.conformance import memory, values
from opmill_codegen.conformance.batching import vmap
from opmill_codegen.conformance.gradients import check_gradients
from opmill_codegen.conformance.growth import elements
from opmill_codegen.conformance.special import order, special_values
from opmill_codegen.conformance.tangents import tangents
from opmill_codegen.conformance.trial import Nonconformity, Trial, reseed
from opmill_codegen.model import Kernel, Pointwise
from opmill_runtime import core
from opmill_runtime.actions import FILL
from opmill_runtime.errors import RuleError
from opmill_runtime.typing import Array

LARGE = 5000  # elements, past which a check tries fewer variations
THREADS = (2, 5)


def rules(trial: Trial) -> None:
    """The call is refused, or gives what its plan says, and leaves its inputs as they were."""
    plan, refusal, (results, _, error) = trial.sample.plan, trial.sample.error, trial.plain
    if isinstance(refusal, RuleError):
        raise Nonconformity(refusal.args[0])
    if not plan and type(error) is not type(refusal):
        raise Nonconformity(f"its rules raise {refusal!r}, but the call raised {error!r}")
    for at, result in enumerate(results):
        assert plan
        name, (shape, dtype, counted) = trial.result_name(at), plan.results[at]
        if type(result) is not np.ndarray:
            raise Nonconformity(f"{name} is a {type(result).__name__}, not an array")
        axis = counted - 1  # whose size is only a bound
        if counted and result.ndim == len(shape) and result.shape[axis] <= shape[axis]:
            shape = (*shape[:axis], result.shape[axis], *shape[counted:])
        if result.shape != shape or result.dtype != dtype.numpy:
            found = f"{result.dtype} of shape {result.shape}"
            raise Nonconformity(f"{name} is {found}, but its rules say {dtype} of shape {shape}")
        if plan.action == FILL and result.size:
            filled = np.full(shape, plan.detail[at]).astype(dtype.numpy)
            if message := values.difference(name, filled, result, exact=True):
                raise Nonconformity(f"by the empty rule, {message}")
    inputs = trial.inputs()
    refused = trial.run("", inputs).error and not plan
    for k, before in enumerate(trial.inputs()):
        message = values.difference(trial.parameters[k].name, before, inputs[k], exact=True)
        if message and (refused or not trial.is_mutated[k]):
            raise Nonconformity(f"an input was changed: {message}")


def bounds(trial: Trial) -> None:
    """Nothing outside the inputs is read, also when their values are bad indices."""
    # Results start with the same bytes in each run, so that unwritten ones are not blamed on this.
    expected = trial.run("", trial.inputs(), soil=memory.POISONS[0])
    for at_end, side in ((True, "after"), (False, "before")):
        how = f"with unreadable memory just {side} each input"
        fenced = [memory.fenced(x, at_end) for x in trial.inputs()]
        trial.expect(how, expected, trial.run(how, fenced, soil=memory.POISONS[0]), exact=False)
        if any(x.dtype.kind in "iu" for x in trial.inputs()):
            trial.run(how, [memory.fenced(x, at_end) for x in trial.made_up(values.Flavour.SIGNED)])


def unwritten(trial: Trial) -> None:
    """Every element of each result is written, and nothing round it."""
    if trial.plain.error:
        return
    if trial.takes_out:
        _poisoned_outs(trial)
    for byte in memory.POISONS:
        how = "an element is left unwritten, or is computed from memory that was"
        trial.agree(how, trial.inputs(), exact=True, soil=byte)


def _poisoned_outs(trial: Trial) -> None:
    results = trial.plain.results
    layouts = memory.STRIDED[:1] if elements(trial.sample) > LARGE else memory.WRITABLE
    for turn, layout in enumerate((memory.CONTIGUOUS, memory.CONTIGUOUS, *layouts)):
        if turn > 1 and not all(memory.applies(layout, result) for result in results):
            continue
        byte, how = memory.POISONS[turn % 2], f"with a {layout} out="
        canvases = [memory.Canvas(result.shape, result.dtype, layout, byte) for result in results]
        outs = [canvas.array for canvas in canvases]
        outcome = trial.run(how, trial.inputs(), out=outs, soil=byte)
        for at, (out, given) in enumerate(zip(outs, outcome.results, strict=False)):
            if given is not out:
                raise Nonconformity(f"{how}: the result is not the array that was given")
            if trial.subject.has_values and out.size:
                _refuse_poison(trial.result_name(at), results[at], out, byte)
        trial.expect(how, trial.plain, outcome, exact=isinstance(trial.entry.body, Pointwise))
        for at, canvas in enumerate(canvases):
            if not canvas.wipe():
                raise Nonconformity(f"{how}: memory outside {trial.result_name(at)} was written")


def _refuse_poison(name: str, plain: Array, out: Array, byte: int) -> None:
    if out.itemsize < 4:  # so few bytes may be the poison by chance; the comparison will tell
        return
    bits = memory.bits_of(out)
    poison = memory.repeated_byte(byte, bits.itemsize)
    left = (bits == poison) & (memory.bits_of(plain) != poison)
    if left.any():
        raise Nonconformity(
            f"{values.element_name(name, out, int(left.argmax()))} is left unwritten"
        )


def split(trial: Trial) -> None:
    """A kernel's `split` axis can be done in slices, as the checked build always does it."""
    body, checked = trial.entry.body, trial.subject.checked
    if checked and isinstance(body, Kernel) and body.split:
        how = f"with {body.split} done in slices"
        trial.agree(how, trial.inputs(), exact=False, function=checked)


def _variations(trial: Trial) -> Iterator[tuple[str, list[Array]]]:
    is_large, names = elements(trial.sample) > LARGE, [p.name for p in trial.parameters]
    for turn, layout in enumerate(memory.STRIDED[:3] if is_large else memory.WRITABLE):
        inputs = trial.inputs()
        places = [k for k, x in enumerate(inputs) if memory.applies(layout, x)]
        if places:
            changed = [
                memory.laid_out(x, layout) if k in places else x for k, x in enumerate(inputs)
            ]
            yield f"with {layout} inputs", changed
        if len(places) > 1 and not is_large:
            inputs, k = trial.inputs(), places[turn % len(places)]
            inputs[k] = memory.laid_out(inputs[k], layout)
            yield f"with a {layout} {names[k]}", inputs
    if is_large:
        return
    inputs = trial.inputs()
    for array, is_mutated in zip(inputs, trial.is_mutated, strict=True):
        array.flags.writeable = is_mutated
    yield "with read-only inputs", inputs
    inputs = trial.inputs()
    if flags := [x.view(np.uint8) for x in inputs if x.dtype == bool]:
        for k, array in enumerate(flags):
            array *= 2 << k % 7
        yield "with bytes other than 1 for true", inputs


def layouts(trial: Trial) -> None:
    """Results depend on the inputs' values, not on how they are stored."""
    plain, exact = trial.plain, isinstance(trial.entry.body, Pointwise)
    may_refuse = trial.entry.signature.results[0].type.alias  # not every layout has such a view
    for how, inputs in _variations(trial):
        outcome = trial.run(how, inputs)
        if not (may_refuse and outcome.error):
            trial.expect(how, plain, outcome, exact)
    for axis in (0, -1):
        how, repeated = f"with inputs broadcast along axis {axis}", trial.inputs()
        for k, x in enumerate(repeated):
            if x.ndim and x.size and not trial.is_mutated[k]:
                repeated[k] = np.broadcast_to(x.take([0], axis), x.shape)
        expected = trial.run("", [x.copy() for x in repeated])
        outcome = trial.run(how, repeated)
        if not (may_refuse and outcome.error):
            trial.expect(how, expected, outcome, exact)


def overlap(trial: Trial) -> None:
    """With `out` on top of an input, the result is as if the input had been read first."""
    results = trial.plain.results
    if trial.plain.error or not trial.takes_out:
        return
    places = [k for k, item in enumerate(trial.tensors) if item.size and not trial.is_mutated[k]]
    for k in dict.fromkeys(places[:1] + places[-1:]):
        name, inputs, outs = trial.parameters[k].name, trial.inputs(), list(map(np.copy, results))
        if (inputs[k].shape, inputs[k].dtype) == (outs[0].shape, outs[0].dtype):
            trial.agree(f"with out={name}", inputs, exact=False, out=[inputs[k], *outs[1:]])
        inputs = trial.inputs()
        inputs[k], outs[0] = memory.overlapping(inputs[k], outs[0])
        trial.agree(f"with out= overlapping {name}", inputs, exact=False, out=outs)


def threads(trial: Trial) -> None:
    """Several threads give what one does, bit for bit."""
    for layout in (memory.CONTIGUOUS, "transposed"):
        if layout != memory.CONTIGUOUS and all(item.ndim < 2 for item in trial.tensors):
            break
        alone = trial.run("", [memory.laid_out(x, layout) for x in trial.inputs()])
        for count in THREADS if layout == memory.CONTIGUOUS else THREADS[:1]:
            how = f"on {count} threads and {layout} inputs"
            inputs = [memory.laid_out(x, layout) for x in trial.inputs()]
            core.set_num_threads(count)
            try:
                trial.expect(how, alone, trial.run(how, inputs), exact=True)
            finally:
                core.set_num_threads(1)


def instruction_sets(trial: Trial) -> None:
    """Each instruction set gives the same results, but for rounding."""
    usual, plain = core.get_instruction_set(), trial.plain
    for name in trial.subject.other_sets:
        how, inputs = f"on the {name} instruction set", trial.inputs()
        core.set_instruction_set(name)
        try:
            outcome = trial.run(how, inputs)
        finally:
            core.set_instruction_set(usual)
        trial.expect_unless_ill_conditioned(how, trial.inputs(), plain, outcome)


def gradients(trial: Trial) -> None:
    """The gradient agrees with finite differences."""
    if trial.plain.error or trial.is_in_place:
        return
    args, kwargs = trial.bind(trial.inputs())
    trial.note("in its gradient")
    found = check_gradients(trial.entry, trial.subject.function, tuple(args), kwargs, reseed)
    if found.fault:
        raise Nonconformity(found.fault)
    trial.compared += len(found.slopes)


CHECKS: dict[str, Callable[[Trial], None]] = {
    check.__name__.replace("_", "-"): check
    for check in (
        rules,
        bounds,
        unwritten,
        layouts,
        overlap,
        split,
        threads,
        instruction_sets,
        special_values,
        order,
        gradients,
        tangents,
        vmap,
    )
}
