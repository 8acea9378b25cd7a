"""Lets threadpoolctl see and limit the pool."""

from __future__ import annotations

import contextlib
import os

from opmill_runtime import version
from opmill_runtime.core import core, get_num_threads, set_num_threads


def _register() -> None:
    import threadpoolctl

    if not hasattr(threadpoolctl, "register"):  # before 3.2 it knows a fixed set of libraries
        return

    class Controller(threadpoolctl.LibController):  # type: ignore[misc]
        user_api = internal_api = "opmill"
        # A standalone package's runtime has a name of its own.
        filename_prefixes = (os.path.basename(core.__file__).removesuffix(".so"),)
        check_symbols = ("opmill_thread_pool",)

        def get_num_threads(self) -> int:
            return get_num_threads()

        def set_num_threads(self, num_threads: int) -> None:
            set_num_threads(num_threads)

        def get_version(self) -> str:
            return version.VERSION

    threadpoolctl.register(Controller)


with contextlib.suppress(ImportError):  # opmill does not need it
    _register()
