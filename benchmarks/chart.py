"""Draws a run's ratios: a dot for each case, and a bar at each size's geometric mean."""

from __future__ import annotations

import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from case import SIZES

COLOURS = dict(zip(SIZES, ("#e69f00", "#009e73", "#0072b2"), strict=True))
TICKS = (0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)


def draw(ratios: Mapping[str, Mapping[str, Sequence[float]]], path: Path) -> None:
    """`ratios` is by group, then by size."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1 + 0.36 * len(ratios)), layout="constrained")
    axes = figure.subplots()
    for row, sizes in enumerate(ratios.values()):
        axes.axhspan(row - 0.5, row + 0.5, color="#f4f4f4" if row % 2 else "white", zorder=0)
        for at, (size, colour) in enumerate(COLOURS.items()):
            if values := sizes.get(size):
                y = row + (at - 1) * 0.27
                shown = np.clip(values, TICKS[0], TICKS[-1])
                axes.scatter(
                    shown, [y] * len(values), 7, colour, alpha=0.4, linewidths=0, clip_on=False
                )
                axes.scatter(
                    min(statistics.geometric_mean(values), TICKS[-1]),
                    y,
                    70,
                    colour,
                    marker="|",
                    linewidths=3,
                )
    for size, colour in COLOURS.items():
        axes.scatter([], [], 20, colour, label=f"{size}: {SIZES[size]:,} elements")
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set(xscale="log", xlim=(TICKS[0], TICKS[-1]), ylim=(len(ratios) - 0.5, -0.5))
    axes.set_xlabel("times as fast as the faster of PyTorch and NumPy (bars are geometric means)")
    axes.set_xticks(TICKS, [f"{tick}x" for tick in TICKS])
    axes.set_yticks(range(len(ratios)), list(ratios))
    axes.minorticks_off()
    figure.legend(loc="outside upper center", ncols=len(SIZES), frameon=False)
    figure.savefig(path, dpi=110)
