"""Puts the entries of a built library to the checks, and finds the smallest call that fails."""

from __future__ import annotations

import importlib
import importlib.util
import pkgutil
import sys
import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np

from opmill_codegen.build.package import build_package
from opmill_codegen.conformance import values
from opmill_codegen.conformance.agenda import Item, agenda
from opmill_codegen.conformance.checks import CHECKS
from opmill_codegen.conformance.growth import elements, has_work, tensors_of
from opmill_codegen.conformance.isolation import Note, isolated
from opmill_codegen.conformance.trial import Nonconformity, Subject, Trial
from opmill_codegen.lower.kernel import ACCESSOR_INDEX
from opmill_codegen.lower.op import LoweredOp
from opmill_codegen.samples import Call, Sample, Sampler, TooCostly
from opmill_codegen.scope import BUILTIN_PACKAGE, OWN
from opmill_codegen.subset import render_some
from opmill_runtime import core, isa

TIMEOUT = 10.0  # seconds of CPU for one call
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
    failure: Failure | None


class _Progress(NamedTuple):
    item: int
    check: str
    computed: int
    text: str  # how the call in hand is made, or why it failed
    has_failed: bool = False


def _work(subject: Subject, items: Sequence[Item], note: Note) -> None:
    core.set_num_threads(1)
    np.seterr(all="ignore")
    quick: set[int | None] = {None}
    at, check, computed = 0, "", 0

    def describe(text: str, has_failed: bool = False) -> None:
        note(_Progress(at, check, computed, text[:2000], has_failed))

    for at, item in enumerate(items):
        if item.after not in quick or not item.checks:
            continue
        trial = Trial(subject, item.sample, describe)
        try:
            for check in item.checks:
                CHECKS[check](trial)
        except Nonconformity as error:
            return describe(str(error), has_failed=True)
        computed += has_work(item.sample) and not trial.plain.error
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
        return Verdict(len(items), progress.computed, None)
    message = ": ".join(filter(None, (progress.text, death)))
    failure = Failure(progress.check, items[progress.item].sample.call, message)
    return Verdict(progress.item + 1, progress.computed, failure)


def _smaller(sampler: Sampler, call: Call) -> list[Sample]:
    candidates = []
    for args in dict.fromkeys(sampler.moves.simpler(call.args)):
        if call._replace(args=args).size < call.size:
            try:
                candidates.append(sampler.judge(args))
            except TooCostly:
                continue
    return sorted((s for s in candidates if s.plan), key=lambda s: (elements(s), s.call.size))


def _shrunk(subject: Subject, sampler: Sampler, failure: Failure, timeout: float) -> Failure:
    for _ in range(MOST_SHRINKS):
        items = [Item(sample, (failure.check,)) for sample in _smaller(sampler, failure.call)]
        if failure.check == "gradients":  # finite differences need float64
            items = [item for item in items if _dtypes(item.sample.call) <= _dtypes(failure.call)]
        smaller = _examine(subject, items, timeout).failure if items else None
        if not smaller:
            break
        failure = smaller
    return failure


def _dtypes(call: Call) -> set[str]:
    return {item.dtype.name for item in tensors_of(call.args)}


def _checked_build(
    schema: Path, ops: list[LoweredOp], names: set[str], folder: Path
) -> ModuleType | None:
    """Nothing, if none of these ops reaches a kernel that has accessors."""
    name = f"checked_{uuid.uuid4().hex}"
    sources = render_some(name, schema, ops, names)
    if not any(ACCESSOR_INDEX in text for text in sources.c.values()):
        return None
    sets = [core.get_instruction_set()]
    build_package(sources, folder / name, instruction_sets=sets, checked=True)
    spec = importlib.util.spec_from_file_location(name, folder / name / "__init__.py")
    assert spec and spec.loader
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return importlib.import_module(f"{name}.{OWN}")


def _has_binary(module: ModuleType, name: str) -> bool:
    library = module.om_library
    if library.build:
        library.build(name)
    return any(Path(str(module.__file__)).parent.glob(isa.binary_name("*", name)))


class Suite:
    """`package` is the build of `ops` that users get. A second one, whose accessors test their
    indices, is made in `folder` for the entries in `names`.
    """

    def __init__(
        self,
        package: ModuleType,
        schema: Path,
        ops: list[LoweredOp],
        names: Collection[str],
        folder: Path,
    ) -> None:
        self._ops = {op.entry.name: op for op in ops}
        self._module = importlib.import_module(f"{package.__name__}.{OWN}")
        self._checked = _checked_build(schema, ops, set(names), folder) if names else None
        modules = [self._module, importlib.import_module(f"{BUILTIN_PACKAGE}.{OWN}")]
        self.other_sets = tuple(
            name
            for name in core.instruction_sets()
            if name != core.get_instruction_set()
            and all(_has_binary(m, name) for m in modules[::-1])
        )
        # What is ready before a fork need not be made again in each child.
        values.pools()
        for parent in (package, importlib.import_module(BUILTIN_PACKAGE)):
            for module in pkgutil.iter_modules(parent.__path__):
                if module.name.isidentifier() and module.name.startswith("_"):  # not `torch`
                    importlib.import_module(f"{parent.__name__}.{module.name}")

    def test(self, name: str, skip: Collection[str] = (), timeout: float = TIMEOUT) -> Verdict:
        """`skip` has names of checks."""
        op = self._ops[name]
        checked = getattr(self._checked, name) if self._checked else None
        subject = Subject(op.entry, getattr(self._module, name), checked, self.other_sets)
        sampler = Sampler(op)
        items = [
            item._replace(checks=tuple(check for check in item.checks if check not in skip))
            for item in agenda(op, sampler)
        ]
        verdict = _examine(subject, items, timeout)
        if not verdict.failure:
            return verdict
        return replace(verdict, failure=_shrunk(subject, sampler, verdict.failure, timeout / 10))
