"""Times opmill beside PyTorch and NumPy: `python benchmarks/run.py [FILTER] [--seed N]`."""

from __future__ import annotations

import argparse
import itertools
import json
import re
import statistics
import sys
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

import tables
import worker
from case import Case
from chart import draw
from row import PEERS, Row
from worker import Workers

REPEATS = 3


class WrongResultError(Exception):
    pass


def measure(workers: Workers, case: Case) -> Row | None:
    """None if PyTorch, which checks the result, does not have this form of the op."""
    libraries = [name for name in ("opmill", *PEERS, *case.others) if worker.expression(case, name)]
    answers = {library: workers.ask(library, case.name) for library in libraries}
    if isinstance(answers["torch"], str):
        print(f"{case.name}: left out, as PyTorch raises {answers['torch'][:80]}")
        return None
    if isinstance(answers["opmill"], str):
        raise WrongResultError(f"{case.name}: opmill raises {answers['opmill']}")
    ours, theirs = answers["opmill"][1], answers["torch"][1]
    scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=0)
    if ours.shape != theirs.shape or not np.allclose(ours, theirs, 1e-2, 2e-3 * scale, True):
        raise WrongResultError(f"{case.name}: opmill gives {ours[:4]}, PyTorch gives {theirs[:4]}")
    seconds = {name: answer[0] for name, answer in answers.items() if not isinstance(answer, str)}
    return Row(case.family, case.group, case.label, case.size, seconds)


def confirm(workers: Workers, cases: list[Case], rows: list[Row]) -> list[Row]:
    """Times the low cases again, in rounds, since one in thousands is always low by chance."""
    low = {at: list[float]() for at, row in enumerate(rows) if row.is_low}
    for _, (at, ratios) in itertools.product(range(REPEATS), low.items()):
        ratios.append((measure(workers, cases[at]) or rows[at]).ratio)
    return [
        replace(row, again=statistics.median(low[at])) if at in low else row
        for at, row in enumerate(rows)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for case names")
    parser.add_argument("--seed", type=int, default=0, help="of the shapes and the data")
    parser.add_argument("--json", type=Path, help="a file to write the times to")
    parser.add_argument("--chart", type=Path, help="an image to draw the ratios in")
    arguments = parser.parse_args()
    cases = [case for name, case in worker.all_cases().items() if re.search(arguments.filter, name)]
    if not cases:
        sys.exit(
            0
            if re.match("functions", arguments.filter)
            else f"no case matches {arguments.filter!r}"
        )
    print("Times are in microseconds; the ratio is to the faster of PyTorch and NumPy.")
    workers, timed, rows, wrong = Workers(worker.serve, arguments.seed), [], [], []
    for case in cases:
        try:
            if row := measure(workers, case):
                timed.append(case)
                rows.append(row)
                print(row, flush=True)
        except WrongResultError as error:
            wrong.append(str(error))
    rows = confirm(workers, timed, rows)
    for row in sorted(rows, key=lambda row: row.confirmed):
        if row.is_low:
            print(f"under its floor: {row.confirmed:.2f}x {row.group} {row.label} {row.size}")
    workers.close()
    if rows:
        print(tables.summary(rows))
    for family in ("headline", "compilers"):
        own = [row for row in rows if row.family == family]
        if 0 < len(own) < len(rows):
            print(tables.times(own) if family == "compilers" else tables.summary(own))
    if arguments.json:
        arguments.json.write_text(json.dumps([asdict(row) for row in rows], indent=1))
    if arguments.chart:
        groups = tables.by_group(rows)
        draw({name: tables.by_size(group) for name, group in groups.items()}, arguments.chart)
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
