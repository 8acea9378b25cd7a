"""Running kernels that may crash or never end, in a process of their own."""

from __future__ import annotations

import faulthandler
import mmap
import os
import pickle
import resource
import signal
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

TIMEOUT = 10.0  # seconds of CPU for one call
_ROOM = 1 << 16

Note = Callable[[Any], None]


class Ending(NamedTuple):
    last_note: Any
    death: str | None  # how the process ended, unless by returning


def _child(work: Callable[[Note], None], board: mmap.mmap, seconds: float) -> None:
    def note(value: Any) -> None:
        data = pickle.dumps(value)
        board[: len(data)] = data
        signal.setitimer(signal.ITIMER_PROF, seconds)  # CPU time, so a busy machine does no harm

    faulthandler.disable()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for number in (signal.SIGPROF, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
    note(None)
    work(note)


def isolated(work: Callable[[Note], None], seconds: float) -> Ending:
    """`work` is given a function to leave notes with, and `seconds` from each to the next."""
    sys.stdout.flush()
    sys.stderr.flush()
    with mmap.mmap(-1, _ROOM) as board:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # the pool survives a fork
            child = os.fork()
        if not child:
            try:
                _child(work, board, seconds)
            except BaseException:
                traceback.print_exc()
                sys.stderr.flush()
                os._exit(1)
            os._exit(0)
        try:
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        except BaseException:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            raise
        last_note = pickle.loads(board[:])
    if code == -signal.SIGPROF:
        return Ending(last_note, f"it did not finish in {seconds:g} s")
    if -code in (signal.SIGILL, signal.SIGTRAP):
        return Ending(last_note, "it crashed on a trap, as at an index outside its own array")
    if code < 0:
        return Ending(last_note, f"it crashed ({signal.strsignal(-code)})")
    return Ending(last_note, f"it ended the process with status {code}" if code else None)
