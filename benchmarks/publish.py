"""Saves a whole run, and rewrites the tables and the chart in docs/ from those saved.

Run as a script, it only rewrites them.
"""

from __future__ import annotations

import re
import statistics
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import instruction_sets
import tables
from case import SIZES
from chart import draw
from row import HEADLINE_TARGET, TARGETS, Row, load, save

ROOT = Path(__file__).parents[1]
SAVED = ROOT / "build" / "bench"
DOCS = ROOT / "docs"
WORST = 12

Runs = dict[str, list[Row]]  # by instruction set, the widest last


def _mean(ratios: Iterable[float]) -> str:
    values = list(ratios)
    return f"{statistics.geometric_mean(values):.1f}" if values else ""


def _by_size(rows: list[Row]) -> list[str]:
    return [_mean(ratios) for ratios in tables.by_size(rows).values()]


def _means(runs: Runs) -> str:
    lines = []
    for name, rows in runs.items():
        own = tables.targeted(rows)
        means = [f"{statistics.geometric_mean(x):.2f}" for x in tables.by_size(own).values()]
        large = [row for row in own if row.without_reuse]
        fresh = statistics.geometric_mean(row.ratio_without_reuse for row in large)
        gain = statistics.geometric_mean(row.ratio for row in large) / fresh
        low = sum(row.is_low for row in own)
        lines.append(
            [f"`{name}`", f"{len(own):,}", *means, f"{fresh:.2f}", f"{gain:.2f}x", str(low)]
        )
    head = ["set", "cases", *SIZES, "large, no reuse", "gain from reuse", "under the floor"]
    return tables.table(head, [*lines, ["target", "", *map(str, TARGETS.values()), "", "", "0"]])


def _families(runs: Runs) -> str:
    groups = {name: tables.by_group(rows) for name, rows in runs.items()}
    head = [
        "family",
        "cases",
        *[f"`{name}`: {', '.join(SIZES)}" for name in runs],
        "under the floor",
    ]
    lines = [
        [
            family,
            str(len(rows)),
            *[", ".join(x or "-" for x in _by_size(run[family])) for run in groups.values()],
            ", ".join(str(sum(row.is_low for row in run[family])) for run in groups.values()),
        ]
        for family, rows in [*groups.values()][-1].items()
    ]
    return tables.table(head, lines)


def _headline(runs: Runs) -> str:
    lines = []
    for op in ("var", "std", "histc", "batch_norm"):
        for name, rows in runs.items():
            own = [row for row in rows if (row.family, row.group) == ("headline", op)]
            lines.append([f"`{op}`", f"`{name}`", *_by_size(own), _mean(row.ratio for row in own)])
    target = ["target", "", "", "", "", f"{HEADLINE_TARGET:g}"]
    return tables.table(["op", "set", *SIZES, "all"], [*lines, target])


def _worst(runs: Runs) -> str:
    """Those furthest under their floors, with any set."""
    named = [{row.title: row for row in tables.targeted(rows)} for rows in runs.values()]
    low = [row for run in named for row in run.values() if row.is_low]
    titles = dict.fromkeys(row.title for row in sorted(low, key=lambda row: row.share_of_floor))
    lines = [
        [title, *[f"{run[title].confirmed:.2f}" if title in run else "" for run in named]]
        for title in [*titles][:WORST]
    ]
    return tables.table(["case", *[f"`{name}`" for name in runs]], lines)


def _times(family: str, runs: Runs) -> str:
    return tables.times([row for row in [*runs.values()][-1] if row.family == family])


TABLES: dict[str, Callable[[Runs], str]] = {
    "means": _means,
    "families": _families,
    "headline": _headline,
    "worst": _worst,
    "compilers": partial(_times, "compilers"),
    "backward": partial(_times, "backward"),
}


def rewrite() -> None:
    """A table follows its comment, `<!-- table: NAME -->`. The chart is of the widest set."""
    paths = {name: SAVED / f"{name}.json" for name in instruction_sets.NAMES}
    runs = {name: load(path) for name, path in paths.items() if path.exists()}
    if not runs:
        raise SystemExit(f"no run is saved in {SAVED}")
    marked = re.compile(rf"(<!-- table: ({'|'.join(TABLES)}) -->\n)(?:\n(?:\|.*\n)+)?")
    for page in (DOCS / "performance.md", DOCS / "gradients.md"):
        page.write_text(marked.sub(lambda at: f"{at[1]}{TABLES[at[2]](runs)}\n", page.read_text()))
    groups = tables.by_group([*runs.values()][-1])
    draw({name: tables.by_size(rows) for name, rows in groups.items()}, DOCS / "speed.png")


def publish(instruction_set: str, rows: list[Row]) -> None:
    save(rows, SAVED / f"{instruction_set}.json")
    rewrite()


if __name__ == "__main__":
    rewrite()
