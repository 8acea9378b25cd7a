"""The graphs of a pure function, by the signatures of its arguments, and how a call replays one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

from opmill.autograd.mode import RECORDING
from opmill.deferred import capture
from opmill.deferred.capture import Captured
from opmill.deferred.harmless import is_data
from opmill.deferred.proof import Proof
from opmill.deferred.replaying import Replay
from opmill.deferred.symbols import Unsupported
from opmill_runtime.core import core

_MOST_GRAPHS: Final = 256
# A graph costs as much as a hundred calls. After each batch of graphs, a call must come twice as
# often to get one, so that arguments such as a step's number do not get one each.
_BATCH: Final = 16
_MOST_DOUBLINGS: Final = 7
_MOST_BYTES: Final = 64 << 20  # of the constants in a function's graphs
_MOST_LEAVES: Final = 256
_MOST_FAILURES: Final = 4


class Graphs:
    """`shortcuts` has, for deferring.c, what `Replay.shortcut` gave for each signature."""

    def __init__(self, function: Callable[..., Any], proof: Proof | None) -> None:
        """With no `proof`, the user has promised that the function is pure."""
        self._make = proof.copy if proof else lambda values: _traceable(function)
        self._is_promised = proof is None
        self.shortcuts: dict[bytes, Any] = {}
        self._constant_floats: dict[Any, list[int]] = {}
        self._known: dict[Any, tuple[Replay | str, list[Any]]] = {}
        self._seen: dict[Any, int] = {}  # how often each call that has no graph has come
        self._made = self._bytes = 0
        self._failures = 0  # since the last success

    @property
    def is_futile(self) -> bool:
        """Whether to stop trying, where it was not the user's wish."""
        return not self._is_promised and not self.shortcuts and self._failures >= _MOST_FAILURES

    def find(self, key: bytes | None, leaves: Sequence[Any], given: Any) -> Replay | str:
        """The graph for the arguments and variables that are `given`, or why they have none."""
        mode = key, RECORDING.get()
        places = self._constant_floats.get(mode)
        full = _with_floats(mode, leaves, places) if places else (mode,)
        if (found := self._known.get(full)) is None:
            found = self._capture(full, leaves, given)
        if isinstance(replay := found[0], str):
            self._failures += 1
            return replay
        self._failures = 0
        if key and replay.is_plain:
            self.shortcuts[key] = (*replay.shortcut(), found)
        return replay

    def _capture(self, full: Any, leaves: Sequence[Any], given: Any) -> tuple[Any, list[Any]]:
        mode = full[0]
        if mode[0] is None or not (self._is_promised or is_data(given)):
            return "it takes or reads more than arrays, numbers and containers of them", []
        if len(leaves) > _MOST_LEAVES and not self._is_promised:
            return "it takes or reads very many values", []
        if (sights := self._seen.pop(full, 0) + 1) < 1 << min(
            self._made // _BATCH, _MOST_DOUBLINGS
        ):
            if len(self._seen) >= 4 * _MOST_GRAPHS:
                self._seen.clear()
            self._seen[full] = sights
            return "its arguments differ from call to call", []
        self._made += 1
        captured, held = capture.capture(self._make, leaves, given, self._is_promised)
        size = captured.constant_bytes if isinstance(captured, Captured) else 0
        if size > _MOST_BYTES and not self._is_promised:
            captured, size = "it makes a large array that depends on no argument", 0
        if len(self._known) >= _MOST_GRAPHS or (size and self._bytes + size > _MOST_BYTES):
            for table in (self.shortcuts, self._known, self._constant_floats, self._seen):
                table.clear()
            self._bytes = 0
        places = self._constant_floats.get(mode, [])
        if isinstance(captured, Captured):
            places = self._constant_floats[mode] = sorted({*places, *captured.floats})
        self._bytes += size
        replay = captured if isinstance(captured, str) else Replay(captured, leaves)
        found = self._known[_with_floats(mode, leaves, places)] = replay, held
        return found


def _traceable(function: Any) -> Any:
    """The copy that a proof makes, if there is one, since more of NumPy works on symbols there."""
    try:
        proof = Proof(function)
    except (Unsupported, RecursionError):
        return function
    return proof.copy(core.signature((), proof.variables, (), {})[2])


def _with_floats(mode: Any, leaves: Sequence[Any], places: Sequence[int]) -> Any:
    return mode, *[(at, leaves[at].hex()) for at in places]
