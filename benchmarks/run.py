"""Times opmill beside PyTorch and NumPy: `python benchmarks/run.py [FILTER] [--seed N]`."""

from __future__ import annotations

import argparse
import json
import multiprocessing
import re
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import worker
from case import SIZES, Case

PEERS = ("torch", "numpy")
SETTLE_SECONDS = 0.01  # for the last library's threads to stop spinning


@dataclass(frozen=True)
class Row:
    group: str
    label: str
    size: str
    seconds: dict[str, float]

    @property
    def ratio(self) -> float:
        """How many times faster than the faster peer."""
        return min(self.seconds[p] for p in PEERS if p in self.seconds) / self.seconds["opmill"]

    def __str__(self) -> str:
        times = "".join(f"{library:>7} {s * 1e6:<10.2f}" for library, s in self.seconds.items())
        return f"{f'{self.group} {self.label} {self.size}':<52}{self.ratio:>7.2f}x {times}"


class Workers:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.pipes: dict[str, Any] = {}

    def time(self, library: str, case: Case) -> tuple[float, Any]:
        if library not in self.pipes:
            context = multiprocessing.get_context("spawn")
            self.pipes[library], theirs = context.Pipe()
            context.Process(
                target=worker.serve, args=(library, self.seed, theirs), daemon=True
            ).start()
            theirs.close()
        time.sleep(SETTLE_SECONDS)
        self.pipes[library].send(case.name)
        seconds, sample = self.pipes[library].recv()
        return seconds, sample


def measure(workers: Workers, case: Case) -> Row:
    libraries = [name for name in ("opmill", *PEERS, *case.others) if worker.expression(case, name)]
    timed = {library: workers.time(library, case) for library in libraries}
    ours, theirs = timed["opmill"][1], timed["torch"][1]
    scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=0)
    if ours.shape != theirs.shape or not np.allclose(ours, theirs, 1e-2, 1e-3 * scale, True):
        sys.exit(f"{case.name}: opmill gives {ours[:4]}, PyTorch gives {theirs[:4]}")
    return Row(case.group, case.label, case.size, {name: t[0] for name, t in timed.items()})


def summarise(rows: list[Row]) -> None:
    groups = defaultdict(list)
    for row in rows:
        groups[row.group].append(row)
    print(f"\n| group | cases | {' | '.join(SIZES)} | all | worst |\n|{'---|' * (len(SIZES) + 4)}")
    for name, group in (*groups.items(), ("all", rows)):
        classes = [
            [row.ratio for row in group if size in (row.size, None)] for size in (*SIZES, None)
        ]
        means = [f"{statistics.geometric_mean(ratios):.1f}" if ratios else "" for ratios in classes]
        worst = min(group, key=lambda row: row.ratio)
        cells = [name, str(len(group)), *means, f"{worst.ratio:.2f} ({worst.label}, {worst.size})"]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for case names")
    parser.add_argument("--seed", type=int, default=0, help="of the shapes and the data")
    parser.add_argument("--json", type=Path, help="a file to write the times to")
    arguments = parser.parse_args()
    cases = [case for name, case in worker.all_cases().items() if re.search(arguments.filter, name)]
    if not cases:
        sys.exit(f"no case matches {arguments.filter!r}")
    print("Times are in microseconds; the ratio is to the faster of PyTorch and NumPy.")
    workers, rows = Workers(arguments.seed), []
    for case in cases:
        rows.append(measure(workers, case))
        print(rows[-1], flush=True)
    for pipe in workers.pipes.values():
        pipe.send(None)
    summarise(rows)
    if arguments.json:
        arguments.json.write_text(json.dumps([asdict(row) for row in rows], indent=1))


if __name__ == "__main__":
    main()
