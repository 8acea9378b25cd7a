"""Calls on NaN, infinities and extreme numbers, and on elements in another order."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from opmill_codegen.conformance import memory, values
from opmill_codegen.conformance.trial import Trial
from opmill_codegen.conformance.values import Special
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.model import Kernel, Pointwise, Reduce
from opmill_runtime.actions import REDUCE
from opmill_runtime.typing import Array


def _inputs_with(trial: Trial, special: Special) -> Iterator[tuple[str, list[Array]]]:
    """In each tensor alone, since the op may refuse them in another, and then in all."""
    plain = trial.inputs()
    # An integer may be a count of results, and a huge one then only asks for memory.
    places = [k for k, x in enumerate(plain) if not (trial.is_counted and x.dtype.kind in "iu")]
    turn = sum([item.size for item in trial.tensors])
    for chosen in dict.fromkeys([*[(k,) for k in places], tuple(places)]):
        inputs = trial.inputs()
        for k in chosen:
            inputs[k] = values.with_special(inputs[k], special, turn + k)
        if any([inputs[k].tobytes() != plain[k].tobytes() for k in chosen]):
            names = ", ".join(dict.fromkeys([trial.parameters[k].name for k in chosen]))
            yield f"with {special.value} in {names}", trial.confined(inputs)


def special_values(trial: Trial) -> None:
    """Whatever the values, the body ends, stays inside its memory, and writes its results."""
    body = trial.entry.body
    if not isinstance(body, Kernel | Pointwise | Reduce):
        return
    for how, inputs in (each for special in Special for each in _inputs_with(trial, special)):
        if not isinstance(body, Kernel):
            trial.run(how, inputs)
            continue
        if trial.subject.checked:
            trial.run(how, [x.copy() for x in inputs], function=trial.subject.checked)
        first, second = (
            trial.run(how, [memory.fenced(x, at_end) for x in inputs], soil=byte)
            for at_end, byte in zip((True, False), memory.POISONS, strict=True)
        )
        trial.expect(f"{how}, an element is left unwritten", first, second, exact=False)


def order(trial: Trial) -> None:
    """A reduction does not depend on the order of its elements, unless it asks for positions."""
    body, plan = trial.entry.body, trial.sample.plan
    if not (isinstance(body, Reduce) and plan and plan.action == REDUCE):
        return
    if body.each and any([called_name(node) == "first" for node in body.each.nodes]):
        return
    over, mask = plan.detail
    generator = np.random.default_rng(0)
    reduced = {axis - len(over): n for axis, n in enumerate(over) if mask >> axis & 1}
    reversals = {axis: np.arange(n)[::-1] for axis, n in reduced.items()}
    shuffles = {axis: generator.permutation(n) for axis, n in reduced.items()}
    variations = [("", trial.inputs())]
    for special in (Special.NAN, Special.INFINITE):
        variations += [(f", and {how}", inputs) for how, inputs in _inputs_with(trial, special)][:1]
    for more, inputs in variations:
        expected = trial.run("", inputs)
        for orders in (reversals, shuffles):
            how = f"`combine` must be associative and commutative, but in another order{more}"
            outcome = trial.run(how, [_reordered(x, orders) for x in inputs])
            trial.expect_unless_ill_conditioned(how, inputs, expected, outcome)


def _reordered(array: Array, orders: dict[int, Array]) -> Array:
    """Axes count from the last, as they do when tensors are broadcast together."""
    for axis, positions in orders.items():
        if -axis <= array.ndim and array.shape[axis] > 1:
            array = array.take(positions, axis)
    return array
