"""The order in which calls are tried, steered by what an op's rules say of the earlier ones.

First comes a grid of small shapes. If the rules accept none, a climb follows the calls that get
furthest through them. Then the corners around the smallest call are tried, where () and (1,) meet,
and each argument of a few accepted calls is varied in turn. After that,
accepted calls are changed at random, with every kind of outcome an equally likely starting point.
"""

from __future__ import annotations

import contextlib
import itertools
import random
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.samples import drafts
from opmill_codegen.samples.binding import Misfit
from opmill_codegen.samples.call import Args, Call, runs_body, tensors_of
from opmill_codegen.samples.meter import Meter, TooCostly, frames
from opmill_codegen.samples.moves import Moves
from opmill_codegen.samples.notation import read_example
from opmill_codegen.samples.space import HIGH_RANK, Space
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import OpError, RuleError
from opmill_runtime.plan import Plan, evaluate

MAX_CLIMB = 4000  # calls tried in search of a first one that is accepted
WIDEN_AFTER = 150
MAX_DESCENT = 60
MAX_EDGES = 32
MAX_CORNERS = 80
MAX_REPEATS = 100  # this many calls in a row that are not new mean that few are left
MAX_COSTLY = 20


class Sample(NamedTuple):
    """A call with its plan, or else with the error that the rules raise."""

    call: Call
    plan: Plan | None
    error: OpError | None

    @property
    def has_work(self) -> bool:
        return self.plan is not None and runs_body(self.plan)


def trail(error: BaseException) -> tuple[int, ...]:
    """The line of the generated function that raised, then those of what it called."""
    return tuple([frame.tb_lineno for frame in frames(error)])


class Sampler:
    """Iterate for distinct samples: the same ones in every run, with the smallest early."""

    def __init__(self, op: TypedOp, meter: Meter | None = None, seed: int = 0) -> None:
        self.entry = op.entry
        self.meter = meter or Meter()
        self._planner = self.meter.load(op.planner)
        self.space = Space(op.entry)
        self._dice = drafts.Dice(random.Random(seed).random)
        self.moves = Moves(self.space, self._dice)
        self.costly: list[tuple[Call, TooCostly]] = []
        self.accepted: list[Sample] = []  # and those on which the rules contradict each other
        self.refused: dict[tuple[int, ...], list[Sample]] = {}  # by `trail`, until one is accepted
        self.is_exploring = False  # once the grid, the climb, the corners and the edges are over
        self._name = op.entry.name
        self._seen: set[Args] = set()
        self._kinds: dict[tuple[Any, ...], list[Args]] = {}
        self._groups: list[list[Args]] = []

    def judge(self, args: Args) -> Sample:
        """What the rules say of any arguments. May raise `TooCostly`."""
        call = Call(self.entry.signature, args)
        self.meter.steps = 0
        try:
            return Sample(call, evaluate(self._name, self._planner, args), None)
        except OpError as error:
            return Sample(call, None, error)

    def retyped(self, call: Call, dtype: DType) -> Sample:
        """The call with another dtype for its tensors, other than indices, masks and the like."""
        sample = self.judge(self.moves.retyped(call.args, dtype))
        if sample.plan:
            return sample
        # `require` may keep a later tensor to other dtypes, as it does a tensor of counts.
        alone = self.judge(self.moves.first_retyped(call.args, dtype))
        return alone if alone.plan else sample

    def examples(self) -> Iterator[Args]:
        """The arguments of the calls that the entry gives."""
        for example in self.entry.examples:
            with contextlib.suppress(Misfit):  # which the linter reports
                yield read_example(example.text, self.entry)

    def smaller(self, call: Call) -> list[Args]:
        """The arguments of the smaller calls that are near this one, smallest first."""
        nearby, limit = dict.fromkeys(self.moves.simpler(call.args)), call.size
        sizes = {args: Call(call.signature, args).size for args in nearby}
        return sorted([args for args, size in sizes.items() if size < limit], key=sizes.__getitem__)

    def __iter__(self) -> Iterator[Sample]:
        repeats = 0
        for args in self._proposals():
            if args in self._seen:
                repeats += 1
                if repeats > MAX_REPEATS * len(args):
                    return
                continue
            self._seen.add(args)
            repeats = 0
            try:
                sample = self.judge(args)
            except TooCostly as error:
                self.costly.append((Call(self.entry.signature, args), error))
                if len(self.costly) == MAX_COSTLY:
                    return
                continue
            self._learn(sample)
            yield sample

    def _learn(self, sample: Sample) -> None:
        call, plan, error = sample
        if error and type(error) is not RuleError:
            if not self.accepted:
                self.refused.setdefault(trail(error), []).append(sample)
            return
        self.accepted.append(sample)
        kind = (
            plan and (plan.action, *[len(result[0]) for result in plan.results[:2]]),
            *[value if type(value) is str else value is None for value in call.args],
        )
        if kind not in self._kinds:
            self._groups.append(self._kinds.setdefault(kind, []))
        self._kinds[kind].append(call.args)

    def _proposals(self) -> Iterator[Args]:
        space, moves = self.space, self.moves
        for shape in drafts.GRID:
            before = len(self.accepted)
            for args in drafts.grid(space, shape):
                yield args
                if len(self.accepted) > before:
                    break
        yield from self.examples()
        if not any(sample.has_work for sample in self.accepted):
            rank = space.rank
            yield from self._climb()
            space.rank = rank
        if not self.accepted:
            return
        if _rank(self.accepted[0].call.args):
            yield from itertools.islice(self._descend(), MAX_DESCENT)
        smallest = self._lowest().args
        yield from itertools.islice(moves.of_corners(smallest), MAX_CORNERS)
        working = [sample.call.args for sample in self.accepted if sample.has_work] or [smallest]
        if min(map(_rank, working)) > 2:
            space.rank = max(space.rank, HIGH_RANK)
        # Where sizes differ, a rule that confuses two axes gives another answer.
        varied = max(working, key=lambda args: (_variety(args), -_rank(args)))
        empty = [s.call.args for s in self.accepted if _rank(s.call.args) > 1 and not s.has_work]
        low = next((args for args in working if _rank(args)), smallest)
        edges = _in_turn([moves.of_constants(low), moves.of_constants(varied)])
        yield from itertools.islice(edges, MAX_EDGES)
        self.is_exploring = True
        sweeps = [
            *(moves.of_ranks(smallest), moves.of_scalars(smallest)),
            *(moves.of_ranks(varied), moves.of_scalars(varied)),
            *(moves.of_empties(varied), moves.of_dtypes(varied)),
            *map(moves.of_scalars, empty[:1]),
        ]
        walk = self._walk()
        for at, args in enumerate(_in_turn(sweeps)):
            yield args
            if at % len(sweeps) == 0:
                yield next(walk)
        yield from walk

    def _lowest(self) -> Call:
        return min((sample.call for sample in self.accepted), key=_height)

    def _climb(self) -> Iterator[Args]:
        dice, space = self._dice, self.space
        space.rank = max(space.rank, HIGH_RANK * (not self.accepted))
        for step in range(MAX_CLIMB):
            if self.accepted and (self.accepted[-1].has_work or step > WIDEN_AFTER):
                return
            if step == WIDEN_AFTER:
                space.widen()
            if self.accepted or not self.refused or dice.random() < 0.3:
                yield drafts.draw(space, dice)
                continue
            place = max(self.refused) if dice.random() < 0.8 else dice.pick(list(self.refused))
            args = self.moves.any(dice.pick(self.refused[place]).call.args)
            yield self.moves.any(args) if dice.random() < 0.3 else args

    def _descend(self) -> Iterator[Args]:
        """Looks for accepted calls of lower rank, by dropping one axis or tensor at a time."""
        lowest = self._lowest()
        while True:
            before, axes = len(self.accepted), lowest.size[0]
            for args in self.moves.of_fewer_axes(lowest.args):
                if Call(lowest.signature, args).size[0] < axes:
                    yield args
                if len(self.accepted) > before:
                    lowest = self.accepted[-1].call
                    break
            else:
                return

    def _walk(self) -> Iterator[Args]:
        dice, move = self._dice, self.moves.any
        fresh = 0.3 if self.space.pattern else 0.1
        while True:
            if dice.random() < fresh:
                yield drafts.draw(self.space, dice)
                continue
            args = move(dice.pick(dice.pick(self._groups)))
            yield move(args) if args in self._seen or dice.random() < 0.2 else args


def _height(call: Call) -> tuple[int, int]:
    """Fewest axes, then sizes nearest to 1."""
    shapes = [item.shape for item in tensors_of(call.args)]
    return len(shapes) + sum(map(len, shapes)), sum([abs(n - 1) for shape in shapes for n in shape])


def _in_turn(sweeps: Iterable[Iterator[Args]]) -> Iterator[Args]:
    return (args for row in itertools.zip_longest(*sweeps) for args in row if args is not None)


def _rank(args: Args) -> int:
    return max([item.ndim for item in tensors_of(args)], default=0)


def _variety(args: Args) -> int:
    return len({size for item in tensors_of(args) for size in item.shape if size > 1})


def samples(op: TypedOp, accepted: int = 100, refused: int = 0, seed: int = 0) -> list[Sample]:
    """Up to so many calls that the op's rules accept, and that they refuse; smallest first."""
    good: list[Sample] = []
    bad: list[Sample] = []
    for sample in itertools.islice(Sampler(op, seed=seed), MAX_CLIMB + 20 * accepted):
        (good if sample.plan else bad).append(sample)
        if len(good) >= accepted:
            break
    # One for each check that refuses, before a second for any.
    by_check: dict[tuple[int, ...], list[Sample]] = {}
    for sample in bad if refused else ():
        by_check.setdefault(trail(sample.error or Exception()), []).append(sample)
    varied = [s for row in itertools.zip_longest(*by_check.values()) for s in row if s]
    return sorted([*good, *varied[:refused]], key=lambda sample: sample.call.size)
