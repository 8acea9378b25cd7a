"""Keeps the garbage collector from rescanning objects that are made in bulk, and made to last."""

import contextlib
import gc
from collections.abc import Iterator

_THRESHOLD = 200_000


@contextlib.contextmanager
def few_collections() -> Iterator[None]:
    usual = gc.get_threshold()[0]
    if not 0 < usual < _THRESHOLD:  # it is off, or another thread is here and will restore it
        yield
        return
    gc.set_threshold(_THRESHOLD)
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # this moves them to the oldest generation, unscanned
            gc.freeze()
            gc.unfreeze()
        if gc.get_threshold()[0] == _THRESHOLD:
            gc.set_threshold(usual)
