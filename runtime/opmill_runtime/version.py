"""Which opmill this is, and which built libraries it can run."""

from __future__ import annotations

import functools
import os
import re
import zlib
from typing import Final

VERSION: Final = "0.1.0"
__version__: Final = VERSION


@functools.cache
def interface() -> str:
    """What a built library and the runtime must share: the release series, and the C structs."""
    declarations = b""
    for header in ("tables.h", "abi.h"):
        with open(os.path.join(os.path.dirname(__file__), "include", "opmill", header), "rb") as f:
            declarations += re.sub(rb"//.*|\s", b"", f.read())
    return f"{VERSION.rpartition('.')[0]}+{zlib.crc32(declarations):08x}"


def require(package: str, built_for: str) -> None:
    """Called by a generated package before it touches the runtime."""
    if built_for != interface():
        raise ImportError(
            f"{package} was built for opmill {built_for}, but opmill {interface()} is installed; "
            f"build {package} again, or install the opmill that it was built with",
            name=package,
        )
