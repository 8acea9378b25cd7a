"""Times opmill beside PyTorch and NumPy: `python benchmarks/run.py [FILTER] [--isa NAME]`."""

from __future__ import annotations

import argparse
import itertools
import math
import re
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

import instruction_sets
import tables
import worker
from case import Case
from publish import publish
from row import HEADLINE_TARGET, PEERS, Row, save
from worker import Answer, Workers

REPEATS = 3
# What `make bench` gives the same filter to.
OTHER_BENCHMARKS = "functions|training|models|weights|generation|kernels"
# The cases that one library runs before the next has its turn: a second or so, which is too short
# for the machine to drift, and long enough that waiting for a library's threads costs little.
TURN = {"tiny": 32, "medium": 32, "large": 6}


def _turns(cases: list[Case]) -> Iterator[list[Case]]:
    """With those that share inputs side by side, and the large ones last."""
    groups = defaultdict(list)
    for case in cases:
        groups[case.family, case.size].append(case)
    for (_, size), group in sorted(groups.items(), key=lambda item: item[0][1] == "large"):
        group.sort(key=worker.recipe)
        yield from (group[at : at + TURN[size]] for at in range(0, len(group), TURN[size]))


def _outrun(case: Case, medium: Row | None, to_beat: float) -> bool:
    """Whether NumPy need not be timed on a large case: it was far behind on the medium one, and
    would lose even if fifty times the elements took it only twenty times as long."""
    if case.size != "large" or case.family in tables.OUTSIDE_TARGETS or not medium:
        return False
    seconds = medium.seconds.get("numpy", 0)
    return seconds > 2 * medium.seconds["torch"] and 20 * seconds > to_beat


def _ask(
    workers: Workers, cases: list[Case], earlier: dict[str, Row]
) -> dict[str, dict[str, Answer | str]]:
    """Each case's answers, by library."""
    answers: dict[str, dict[str, Answer | str]] = {case.name: {} for case in cases}
    best = dict.fromkeys(answers, math.inf)
    others = dict.fromkeys(name for case in cases for name in case.others)
    for library in ("opmill", *PEERS, *others):
        asked = {case.name: best[case.name] for case in cases if worker.expression(case, library)}
        for case in cases if library == "numpy" else ():
            if _outrun(case, earlier.get(replace(case, size="medium").name), best[case.name]):
                del asked[case.name]
        for name, answer in workers.ask(library, asked).items() if asked else ():
            answers[name][library] = answer
            if library in PEERS and isinstance(answer, Answer):
                best[name] = min(best[name], answer.seconds)
    return answers


def _fault(ours: Answer | str, theirs: Answer) -> str | None:
    if isinstance(ours, str):
        return f"opmill raises {ours}"
    got, want = ours.sample, theirs.sample
    if got.shape == want.shape:
        # Near the end of float32's range, PyTorch's polynomials overflow on the way.
        kept = np.isfinite(want) | ~(np.abs(got) > 1e33)
        scale = np.abs(want[np.isfinite(want)]).max(initial=0)
        if np.allclose(got[kept], want[kept], 1e-2, 2e-3 * scale, True):
            return None
    return f"opmill gives {got[:4]}, PyTorch gives {want[:4]}"


def measure(workers: Workers, cases: list[Case], wrong: list[str]) -> Iterator[tuple[Case, Row]]:
    """Leaves out a case if PyTorch, which checks the result, does not have that form of the op."""
    rows: dict[str, Row] = {}
    for turn in _turns(cases):
        for case, answers in zip(turn, _ask(workers, turn, rows).values(), strict=True):
            timed = {name: each for name, each in answers.items() if isinstance(each, Answer)}
            if "torch" not in timed:
                print(f"{case.name}: left out, as PyTorch raises {answers['torch'][:80]}")
            elif fault := _fault(answers["opmill"], timed["torch"]):
                wrong.append(f"{case.name}: {fault}")
            else:
                seconds = {name: each.seconds for name, each in timed.items()}
                fresh = timed["opmill"].without_reuse
                row = Row(case.family, case.group, case.label, case.size, seconds, fresh)
                yield case, rows.setdefault(case.name, row)


def confirm(workers: Workers, timed: list[tuple[Case, Row]], wrong: list[str]) -> list[Row]:
    """Times the low cases again, in rounds, since one in thousands is always low by chance."""
    low, ratios = [case for case, row in timed if row.is_low], defaultdict(list)
    for case, row in itertools.chain(*(measure(workers, low, wrong) for _ in range(REPEATS))):
        ratios[case.name].append(row.ratio)
    return [
        replace(row, again=statistics.median(ratios[case.name])) if case.name in ratios else row
        for case, row in timed
    ]


def _hold_to(name: str) -> None:
    instruction_sets.hold_to(name)
    used = instruction_sets.in_use()
    print("; ".join(f"{library} runs {text}" for library, text in used.items()))
    if others := instruction_sets.mismatches(name, used):
        sys.exit(f"{', '.join(others)} could not be held to {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for case names")
    parser.add_argument("--seed", type=int, default=0, help="of the shapes and the data")
    parser.add_argument("--isa", choices=instruction_sets.NAMES, help="for every library to use")
    parser.add_argument("--json", type=Path, help="a file to write the times to")
    parser.add_argument("--publish", action="store_true", help="into docs/performance.md")
    arguments = parser.parse_args()
    if arguments.publish and (arguments.filter or not arguments.isa):
        parser.error("--publish takes --isa, and no filter")
    cases = [case for name, case in worker.all_cases().items() if re.search(arguments.filter, name)]
    if not cases:
        is_elsewhere = re.match(OTHER_BENCHMARKS, arguments.filter)
        sys.exit(0 if is_elsewhere else f"no case matches {arguments.filter!r}")
    print("Times are in microseconds; the ratio is to the faster of PyTorch and NumPy.")
    start = time.perf_counter()
    if arguments.isa:
        _hold_to(arguments.isa)
    workers, timed, wrong = Workers(worker.serve, arguments.seed), [], list[str]()
    for case, row in measure(workers, cases, wrong):
        timed.append((case, row))
        print(row, flush=True)
    rows = confirm(workers, timed, wrong)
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
            if family == "headline":
                print(
                    f"The target for each of these but `add` is {HEADLINE_TARGET:g} over all sizes."
                )
    print(f"\nThat took {time.perf_counter() - start:.0f} s.")
    if arguments.json:
        save(rows, arguments.json)
    if arguments.publish:
        publish(arguments.isa, rows)
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
