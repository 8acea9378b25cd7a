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
    items = [x for arg in args for x in (arg if type(arg) in (list, tuple) else (arg,))]
    faces = [item._face for item in items if hasattr(type(item), "_face")]
    face: type = max(faces, key=lambda each: each._precedence, default=default)
    return face
