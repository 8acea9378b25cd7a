"""Shares the search among forked processes, which only rule out the entries that have no fault."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence

LEAST_SHARED = 64  # entries, below which forking costs more than it saves
_CHUNK = 8

_test: Callable[[str], bool]  # in a worker, which inherits it unpickled


def _start(test: Callable[[str], bool]) -> None:
    global _test
    _test = test


def _run(name: str) -> bool:
    with contextlib.suppress(Exception):  # the parent meets it again, and reports it
        return _test(name)
    return False


def passing(test: Callable[[str], bool], names: Sequence[str], jobs: int) -> set[str]:
    import multiprocessing  # these take longer to import than a small schema does to lint
    from concurrent.futures import ProcessPoolExecutor

    workers = min(jobs, len(names) // _CHUNK)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (test,)) as pool:
        verdicts = pool.map(_run, names, chunksize=_CHUNK)
        return {name for name, passes in zip(names, verdicts, strict=True) if passes}
