"""PyTorch's forms of the switch for recording. Each also decorates, with or without brackets."""

from __future__ import annotations

from typing import Any

from opmill.autograd.mode import RECORDING, _Setting


class _Bare(_Setting):
    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        return cls()(args[0]) if args and callable(args[0]) else super().__new__(cls)


class no_grad(_Bare):
    """Records nothing."""

    recording = False


class enable_grad(_Bare):
    """Records again inside `no_grad`."""

    recording = True


class inference_mode(_Bare):
    """As `no_grad`, if `mode` is true. The Tensors made in it are ordinary ones."""

    def __init__(self, mode: bool = True) -> None:
        self.recording = not mode


class set_grad_enabled(_Setting):
    """Takes effect at once. In a `with` or as a decorator, it holds only there."""

    def __init__(self, mode: bool) -> None:
        self.recording = bool(mode)
        self._before = [RECORDING.get()]
        RECORDING.set(self.recording)

    def _undo(self) -> None:
        if self._before:
            RECORDING.set(self._before.pop())

    def __enter__(self) -> None:
        self._undo()
        super().__enter__()

    def __call__(self, function: Any) -> Any:
        self._undo()
        return super().__call__(function)
