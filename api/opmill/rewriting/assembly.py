"""Steps on registers, in the form that csrc/call/program_read.c reads."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

from opmill.rewriting.steps import Step, Var, variables
from opmill.rewriting.symbols import OtherSizes
from opmill_runtime.core import core


class _Owner:
    """What C turns to. After any error the plain function runs, and raises its own."""

    def blame(self, step: int, error: BaseException) -> None:
        pass

    def recover(self, given: Any) -> NoReturn:
        raise OtherSizes


def assembled(
    inputs: Sequence[Var], steps: Sequence[Step], outputs: Sequence[Var], known: Mapping[Var, Any]
) -> Callable[..., tuple[Any, ...]]:
    """A function from the inputs to the outputs. Each op plans for the sizes that it meets."""
    registers: dict[Any, int] = {var: at for at, var in enumerate(inputs)}
    constants: list[Any] = []
    calls: list[tuple[Any, tuple[int, ...], tuple[int, ...]]] = []

    def add(work: Any, args: Sequence[Any], results: Sequence[Any]) -> None:
        given = tuple(map(register, args))
        calls.append(
            (work, given, tuple([registers.setdefault(x, len(registers)) for x in results]))
        )

    def register(arg: Any) -> int:
        if type(arg) is tuple and any(variables(arg)):
            add(None, arg, [key := object()])
            return registers[key]
        if type(arg) is Var and arg not in known:
            return registers[arg]
        constants.append(known[arg] if type(arg) is Var else arg)
        return -len(constants)

    for step in steps:
        add(step.op.call if step.op else [step.work], step.args, step.results)
    given_out = tuple(map(register, outputs))
    last = {x: at for at, (_, given, made) in enumerate(calls) for x in given + made}
    freed: list[list[int]] = [[] for _ in calls]
    for at in last.keys() - given_out:
        if at >= len(inputs):
            freed[last[at]].append(at)
    described = tuple([(*call, tuple(x), None) for call, x in zip(calls, freed, strict=True)])
    run: Callable[..., tuple[Any, ...]] = core.bind_program(
        _Owner(), (None,) * len(inputs), tuple(constants), len(registers), described, given_out
    )
    return run
