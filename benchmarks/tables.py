"""A run's results as Markdown tables."""

from __future__ import annotations

import statistics
from collections import defaultdict
from collections.abc import Sequence

from case import SIZES
from row import TARGETS, Row

# Matrix products have no target, and the other two time ops that are not built in, or time twice.
OUTSIDE_TARGETS = ("dense", "user ops", "compilers")


def targeted(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.family not in OUTSIDE_TARGETS]


def by_group(rows: list[Row]) -> dict[str, list[Row]]:
    """By family, or by the groups within it if there is one."""
    is_mixed = len({row.family for row in rows}) > 1
    groups = defaultdict(list)
    for row in rows:
        groups[row.family if is_mixed else row.group].append(row)
    return groups


def by_size(rows: list[Row]) -> dict[str, list[float]]:
    return {size: [row.ratio for row in rows if row.size == size] for size in SIZES}


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (head, *rows)]
    return "\n".join(["", lines[0], "|" + "---|" * len(head), *lines[1:]])


def _summary(name: str, rows: list[Row]) -> list[str]:
    fresh = [row.ratio_without_reuse for row in rows if row.without_reuse]
    classes = [*by_size(rows).values(), fresh, [row.ratio for row in rows]]
    means = [f"{statistics.geometric_mean(ratios):.2f}" if ratios else "" for ratios in classes]
    worst, low = min(rows, key=lambda row: row.confirmed), sum(row.is_low for row in rows)
    last = f"{worst.confirmed:.2f}: {worst.title}"
    return [name, str(len(rows)), *means, str(low), last]


def summary(rows: list[Row]) -> str:
    groups = by_group(rows)
    if 0 < len(targeted(rows)) < len(rows):
        groups["all with a target"] = targeted(rows)
    head = ["group", "cases", *SIZES, "large, no reuse", "all", "under the floor", "worst"]
    lines = [_summary(*group) for group in (*groups.items(), ("all", rows))]
    return table(head, [*lines, ["target", "", *map(str, TARGETS.values()), "", "", "0", ""]])


def times(rows: list[Row]) -> str:
    """Each library's time in microseconds."""
    libraries = list(dict.fromkeys(library for row in rows for library in row.seconds))
    cells = [
        [f"{row.label}, {row.size}"]
        + [f"{row.seconds[name] * 1e6:,.2f}" if name in row.seconds else "" for name in libraries]
        for row in rows
    ]
    return table(["case", *libraries], cells)
