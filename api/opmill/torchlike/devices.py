"""The one device, and the ways to ask for it."""

from __future__ import annotations

from typing import Any, Final

from opmill_runtime.errors import ArgumentError


class device:
    """The CPU. Asking for any other device is an error."""

    __module__ = "opmill.torchlike"
    type = "cpu"
    index = None

    def __init__(self, type: Any, index: int | None = None) -> None:
        check_device(f"{type}:{index}" if index else type)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, device)

    def __hash__(self) -> int:
        return hash(self.type)

    def __str__(self) -> str:
        return self.type

    def __repr__(self) -> str:
        return "device(type='cpu')"

    def __enter__(self) -> device:
        return self

    def __exit__(self, *error: object) -> None:
        pass


def check_device(wanted: Any) -> None:
    if wanted is not None and str(wanted) not in ("cpu", "cpu:0"):
        raise ArgumentError(f"device is {wanted!r}, but opmill runs only on 'cpu'")


CPU: Final = device("cpu")


def get_default_device() -> device:
    return CPU


def set_default_device(device: Any) -> None:
    check_device(device)
