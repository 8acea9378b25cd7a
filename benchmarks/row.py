"""One case's times, and how they stand against its floor."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path

PEERS = ("torch", "numpy")
FLOORS = {"tiny": 1.2, "medium": 0.95, "large": 0.95}  # the least ratio that is aimed for
TARGETS = {"tiny": 4.5, "medium": 3.2, "large": 5.0}  # for the geometric means
HEADLINE_TARGET = 10.0  # for those of var, std, histc and batch_norm, over all sizes


@dataclass(frozen=True)
class Row:
    family: str
    group: str
    label: str
    size: str
    seconds: dict[str, float]
    without_reuse: float | None = None  # opmill's seconds if it keeps no freed buffer
    again: float | None = None  # for one under its floor: the median ratio of later timings

    @property
    def ratio(self) -> float:
        """How many times faster than the faster peer."""
        return min(self.seconds[p] for p in PEERS if p in self.seconds) / self.seconds["opmill"]

    @property
    def ratio_without_reuse(self) -> float:
        return self.ratio * self.seconds["opmill"] / (self.without_reuse or self.seconds["opmill"])

    @property
    def confirmed(self) -> float:
        return self.again or self.ratio

    @property
    def share_of_floor(self) -> float:
        return self.confirmed / FLOORS[self.size]

    @property
    def is_low(self) -> bool:
        return self.share_of_floor < 1

    @property
    def title(self) -> str:
        return f"`{self.group} {self.label}`, {self.size}"

    def __str__(self) -> str:
        times = "".join(f"{library:>7} {s * 1e6:<10.2f}" for library, s in self.seconds.items())
        return f"{f'{self.group} {self.label} {self.size}':<64}{self.ratio:>7.2f}x {times}"


def save(rows: list[Row], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps([asdict(row) for row in rows], indent=1))


def load(path: Path) -> list[Row]:
    return [Row(**fields) for fields in json.loads(path.read_text())]
