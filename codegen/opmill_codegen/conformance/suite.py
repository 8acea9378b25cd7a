"""Puts the entries of a built library to the checks, and finds the smallest call that fails."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np

from opmill_codegen.conformance import builds, values
from opmill_codegen.conformance.agenda import Item, agenda
from opmill_codegen.conformance.checks import CHECKS
from opmill_codegen.conformance.growth import elements
from opmill_codegen.conformance.isolation import TIMEOUT, Note, isolated
from opmill_codegen.conformance.trial import Nonconformity, Subject, Trial
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.samples import Call, Sample, Sampler, TooCostly
from opmill_codegen.samples.call import tensors_of
from opmill_runtime import core

SLOW = 0.001  # a call that takes longer is not made larger
MOST_GROWTH = 16  # nor is one whose result is this many times what its plan suggests
MOST_SHRINKS = 300


@dataclass(frozen=True)
class Failure:
    check: str
    call: Call
    message: str

    def __str__(self) -> str:
        return f"{self.call}: {self.message} [{self.check}]"


@dataclass(frozen=True)
class Verdict:
    calls: int
    computed: int  # those on which the body ran to its end
    compared: int  # elements of gradients that were held against finite differences
    failure: Failure | None


class _Progress(NamedTuple):
    item: int
    check: str
    computed: int
    compared: int
    text: str  # how the call in hand is made, or why it failed
    has_failed: bool = False


def _work(subject: Subject, items: Sequence[Item], note: Note) -> None:
    core.set_num_threads(1)
    np.seterr(all="ignore")
    quick: set[int | None] = {None}
    at, check, computed, compared = 0, "", 0, 0

    def describe(text: str, has_failed: bool = False) -> None:
        note(_Progress(at, check, computed, compared, text[:2000], has_failed))

    for at, item in enumerate(items):
        if item.after not in quick or not item.checks:
            continue
        trial = Trial(subject, item.sample, describe)
        try:
            for check in item.checks:
                CHECKS[check](trial)
        except Nonconformity as error:
            return describe(str(error), has_failed=True)
        computed += item.sample.has_work and not trial.plain.error
        compared += trial.compared
        # Made-up integers may be counts, and then a result grows as the square of its input.
        given = max((result.size for result in trial.plain.results), default=0)
        if trial.seconds < SLOW and given <= MOST_GROWTH * elements(item.sample):
            quick.add(at)
    describe("")


def _examine(subject: Subject, items: Sequence[Item], timeout: float) -> Verdict:
    progress, death = isolated(lambda note: _work(subject, items, note), timeout)
    if progress is None:
        raise RuntimeError(f"the tests of {subject.entry.name} could not start: {death}")
    if not (death or progress.has_failed):
        return Verdict(len(items), progress.computed, progress.compared, None)
    message = ": ".join(filter(None, (progress.text, death)))
    failure = Failure(progress.check, items[progress.item].sample.call, message)
    return Verdict(progress.item + 1, progress.computed, progress.compared, failure)


def _smaller(sampler: Sampler, call: Call) -> list[Sample]:
    candidates = []
    for args in sampler.smaller(call):
        with contextlib.suppress(TooCostly):
            candidates.append(sampler.judge(args))
    return sorted((sample for sample in candidates if sample.plan), key=elements)


def _shrunk(subject: Subject, sampler: Sampler, failure: Failure, timeout: float) -> Failure:
    for _ in range(MOST_SHRINKS):
        items = [Item(sample, (failure.check,)) for sample in _smaller(sampler, failure.call)]
        if failure.check in ("gradients", "tangents"):  # finite differences need float64
            items = [item for item in items if _dtypes(item.sample.call) <= _dtypes(failure.call)]
        smaller = _examine(subject, items, timeout).failure if items else None
        if not smaller:
            break
        failure = smaller
    return failure


def _dtypes(call: Call) -> set[str]:
    return {item.dtype.name for item in tensors_of(call.args)}


class Suite:
    """`package` is the build of `ops` that users get. A second one, whose accessors test their
    indices, is made in `folder` for the entries in `names`.
    """

    def __init__(
        self,
        package: ModuleType,
        schema: Path,
        ops: list[TypedOp],
        names: Collection[str],
        folder: Path,
    ) -> None:
        self._ops = {op.entry.name: op for op in ops}
        self._module = builds.wrappers_of(package.__name__)
        self._checked = builds.checked_build(schema, ops, set(names), folder) if names else None
        self._other_sets = builds.other_instruction_sets(package.__name__)
        # What is ready before a fork need not be made again in each child.
        values.pools()
        builds.import_generated(package.__name__)

    def test(self, name: str, skip: Collection[str] = (), timeout: float = TIMEOUT) -> Verdict:
        """`skip` has names of checks. Tangents rest on gradients, so they are skipped with them."""
        op = self._ops[name]
        skip = {*skip, *filter(op.entry.waives, CHECKS)}
        skip |= {"tangents"} if "gradients" in skip else set()
        checked = getattr(self._checked, name) if self._checked else None
        subject = Subject(op.entry, getattr(self._module, name), checked, self._other_sets)
        sampler = Sampler(op)
        items = [
            item._replace(checks=tuple(check for check in item.checks if check not in skip))
            for item in agenda(op, sampler)
        ]
        verdict = _examine(subject, items, timeout)
        if not verdict.failure:
            return verdict
        return replace(verdict, failure=_shrunk(subject, sampler, verdict.failure, timeout / 10))
