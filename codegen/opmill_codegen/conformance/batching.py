"""vmap against a loop, which also holds an entry to its `batch`, and a kernel to its `...`."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from opmill_codegen.conformance import values
from opmill_codegen.conformance.trial import Nonconformity, Outcome, Trial, reseed
from opmill_codegen.model import Derivative
from opmill_runtime.errors import GradientError, OpError, RuleError
from opmill_runtime.typing import Array

_DOUBLES = (np.float64, np.complex128)
SIZE = 3


def _opmill() -> Any:
    """Not imported until now, since the generator must run before the built-in ops exist."""
    import opmill

    return opmill


def _choices(count: int) -> Iterator[tuple[int, ...]]:
    """Which tensors are batched: all, each alone, and all but each."""
    everything = tuple(range(count))
    choices = [everything, *[(k,) for k in everything]]
    choices += [everything[:k] + everything[k + 1 :] for k in everything]
    return iter(dict.fromkeys(filter(None, choices)))


def _function(trial: Trial, inputs: list[Array], chosen: tuple[int, ...]) -> Callable[..., Any]:
    """The op, as a function of the chosen tensors that gives a list."""

    def function(*own: Any) -> list[Any]:
        given = dict(zip(chosen, own, strict=True))
        args, kwargs = trial.bind([given.get(k, x) for k, x in enumerate(inputs)])
        result = trial.subject.function(*args, **kwargs)
        return list(result) if isinstance(result, tuple) else [result]

    return function


def _other(array: Array, turn: int) -> Array:
    """Other values that are as valid, where their order does not matter."""
    rolled = np.roll(array, turn)
    return rolled if array.dtype.kind in "biu" else np.asarray(rolled * (1 - turn / 8), array.dtype)


def _items(trial: Trial, chosen: tuple[int, ...]) -> tuple[list[list[Array]], list[Outcome]]:
    """Each item's chosen tensors, and its outcome. One that the op refuses is the first again."""
    items, outcomes = [], []
    for turn in range(SIZE):
        inputs = [_other(x, turn) if k in chosen else x for k, x in enumerate(trial.inputs())]
        inputs = trial.confined(inputs)
        outcome = trial.run("", [x.copy() for x in inputs])
        if outcome.error:
            inputs, outcome = trial.inputs(), trial.plain
        items.append([inputs[k] for k in chosen])
        outcomes.append(outcome)
    return items, outcomes


def _attempt(trial: Trial, how: str, function: Callable[..., Any], *args: Any) -> Any:
    """What the function gives, or the error that it raises if an op may raise that."""
    trial.note(how)
    reseed()
    try:
        return function(*args)
    except OpError as error:
        if isinstance(error, RuleError):
            raise Nonconformity(f"{how}: {error}") from None
        return error
    except Exception as error:
        raise Nonconformity(f"{how}: raised {error!r}") from error


def _expect(trial: Trial, how: str, expected: list[Array], found: Any) -> None:
    outcome = Outcome([], {}, found) if isinstance(found, OpError) else Outcome(found, {})
    trial.expect(how, Outcome(expected, {}), outcome, exact=False)


def vmap(trial: Trial) -> None:
    """vmap gives what a loop does, whichever tensors are batched, and so does its gradient."""
    if not trial.sample.plan or trial.plain.error or trial.is_in_place:
        return
    is_counted = trial.is_counted
    for turn, chosen in enumerate(_choices(len(trial.tensors))):
        names = ", ".join([trial.parameters[k].name for k in chosen])
        items, outcomes = _items(trial, chosen)
        function = _function(trial, trial.inputs(), chosen)
        dim, how = -(turn % 2), f"under vmap of {names}"
        batches = [np.stack(column, dim) for column in zip(*items, strict=True)]
        mapped = _opmill().vmap(function, dim, randomness="same")
        found = _attempt(trial, how, mapped, *batches)
        if isinstance(found, OpError) and (is_counted or any(trial.is_mutated)):
            continue  # it may refuse a write, or a size that depends on data
        try:
            expected = [np.stack(x) for x in zip(*[o.results for o in outcomes], strict=True)]
        except ValueError:
            raise Nonconformity(f"{how}: it ran, but the items' results differ in shape") from None
        _expect(trial, how, expected, found)
        if not turn and not is_counted:
            none = _attempt(trial, f"{how}, with no items", mapped, *[x[:0] for x in batches])
            _expect(trial, f"{how}, with no items", [x[:0] for x in expected], none)
            twice = _opmill().vmap(mapped, randomness="same")
            found = _attempt(trial, f"{how}, twice", twice, *[np.stack([x, x]) for x in batches])
            _expect(trial, f"{how}, twice", [np.stack([x, x]) for x in expected], found)
        if trial.entry.grad is not Derivative.NONE and turn < 3 and not is_counted:
            _check_gradients(trial, how, chosen, items)


def _check_gradients(
    trial: Trial, how: str, chosen: tuple[int, ...], items: list[list[Array]]
) -> None:
    """Those of every double tensor that has one, from inside vmap and from outside it."""
    om, inputs = _opmill(), trial.inputs()
    named = {name for formula in trial.entry.formulas for name in formula.targets}
    wanted = [
        k
        for k, x in enumerate(inputs)
        if x.dtype in _DOUBLES and (not named or trial.parameters[k].name in named)
    ]
    if not wanted or not any([x.dtype in _DOUBLES for x in trial.plain.results]):
        return
    call = _function(trial, inputs, tuple(range(len(inputs))))

    def loss(primals: list[Any], others: list[Any]) -> Any:
        given = dict(zip(wanted, primals, strict=True))
        results = call(*[given.get(k, x) for k, x in enumerate(others)])
        reals = [om.view_as_real(x) if x.dtype.kind == "c" else x for x in results]
        return sum([om.sum(om.sin(x)) for x in reals if x.dtype == np.float64])

    def gradients(loss: Callable[..., Any], *own: Any) -> Any:
        given = dict(zip(chosen, own, strict=True))
        tensors = [given.get(k, x) for k, x in enumerate(inputs)]
        return om.grad(loss)([tensors[k] for k in wanted], tensors)

    def total(primals: list[Any], others: list[Any]) -> Any:
        dims = [0 if k in chosen else None for k in range(len(inputs))]
        mapped = om.vmap(loss, ([dims[k] for k in wanted], dims), randomness="same")
        return om.sum(mapped(primals, others))

    of_item = functools.partial(gradients, loss)
    each = [_attempt(trial, how, of_item, *item) for item in items]
    if any([isinstance(found, GradientError) for found in each]):
        return
    expected = [np.stack(column) for column in zip(*each, strict=True)]
    batches = [np.stack(column) for column in zip(*items, strict=True)]
    inside = _attempt(trial, how, om.vmap(of_item, randomness="same"), *batches)
    outside = _attempt(trial, how, functools.partial(gradients, total), *batches)
    summed = [x if k in chosen else x.sum(0) for k, x in zip(wanted, expected, strict=True)]
    for where, right, found in (("inside", expected, inside), ("outside", summed, outside)):
        if isinstance(found, OpError):
            raise Nonconformity(f"{how}: with the gradient {where}, it raised {found!r}")
        for k, a, b in zip(wanted, right, found, strict=True):
            name = f"the gradient of {trial.parameters[k].name}"
            if message := values.difference(name, np.asarray(a), b, exact=False):
                raise Nonconformity(f"{how}: from {where} it, {message}")
