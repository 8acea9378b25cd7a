"""Shares the search among forked processes, which only rule out the entries that have no fault."""

from __future__ import annotations

import contextlib
import gc
from collections.abc import Callable, Sequence

LEAST_SHARED = 64  # entries, below which forking costs more than it saves


class Workers:
    """Each takes the next name that no other has, and tests it, while their parent goes on."""

    def __init__(self, test: Callable[[str], bool], names: Sequence[str], jobs: int) -> None:
        import multiprocessing  # which takes longer to import than a small schema does to lint

        context = multiprocessing.get_context("fork")
        self._test, self.names = test, names
        self._taken = context.Value("i")
        self._verdicts = context.RawArray("b", len(names))
        count = min(jobs, len(names) // 8 + 1)
        self._processes = [context.Process(target=self._work, daemon=True) for _ in range(count)]
        for process in self._processes:
            process.start()

    def _take(self, count: int) -> int:
        with self._taken.get_lock():
            self._taken.value += count
            return int(self._taken.value) - count

    def _work(self) -> None:
        gc.freeze()  # a collection would copy every page that is shared with the parent
        with contextlib.suppress(KeyboardInterrupt):
            while (at := self._take(1)) < len(self.names):
                with contextlib.suppress(Exception):  # the parent meets it again, and reports it
                    self._verdicts[at] = self._test(self.names[at])

    @property
    def are_busy(self) -> bool:
        return self._take(0) < len(self.names)

    def stop(self) -> Sequence[str]:
        """They finish what they have begun. Gives all the names that they took."""
        return self.names[: self._take(len(self.names))]

    def passed(self) -> set[str]:
        for process in self._processes:
            process.join()
        return {name for name, passes in zip(self.names, self._verdicts, strict=True) if passes}
