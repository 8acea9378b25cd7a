"""The class that joins an interpreter's values with a face."""

from __future__ import annotations

import functools
from typing import Any

from opmill_runtime.dispatch import Tracer


@functools.cache
def faced(values: type[Tracer], face: type) -> type[Any]:
    kind: Any = type(values.__name__, (values, face), {"__slots__": ()})
    kind._kind = kind
    return kind  # type: ignore[no-any-return]


def face_of(args: tuple[Any, ...], default: Any = None) -> type:
    """The face of a call's results: of those among its arguments, the one that takes precedence."""
    face = None
    for arg in args:
        if isinstance(arg, Tracer):
            own = getattr(type(arg), "_face", None)
        elif type(arg) in (list, tuple):
            own = face_of(arg)
        else:
            continue
        if own is not None and (face is None or own._precedence > face._precedence):
            face = own
    found: type = face or default
    return found
