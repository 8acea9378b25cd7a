"""Finds costs that outgrow the job: `python benchmarks/scaling.py [FILTER] [--elements N]`.

Each call runs forward and backward, in float32 and float16, at the usual size and ten times it.
"""

from __future__ import annotations

import argparse
import gc
import itertools
import re
import sys
import time
import timeit
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

import opmill as om
import scaling_cases
from case import USUAL, Case, medium_size
from memory import can_measure, map_large_blocks, peak_megabytes
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.schema import read_schema
from worker import all_cases

FACTOR = 10
MOST_GROWTH = 4.0  # in time for each unit of work; leaving a cache accounts for up to about 3
SLACK_MEGABYTES = 1.0  # plans, buffers and whole pages
LEAST_SECONDS = 0.002  # a shorter time says nothing of growth
FORMS = tuple(itertools.product(("float32", "float16"), ("forward", "backward")))
# These time something other than a built-in op, or have one size only.
LEFT_OUT = ("backward", "compilers", "user ops")
RUNNING_STATISTICS = ("mean", "var")  # which batch_norm writes to, so they have no gradient
# What an algorithm must hold beyond its operands, in bytes for each of the case's n elements.
WORKING_SETS = {
    "lib.histc(v, n)": 8,  # an int64 count for each bin: a float16 stops counting at 2048
    # A double for each pixel's gradient, to which any number of points may add, in any order.
    "F.grid_sample(image, grid[:, :2, :2], 'bicubic')": 8,
}


@dataclass(frozen=True)
class Cost:
    operands: float  # megabytes of inputs and results, and of their cotangents going backward
    working_set: float  # megabytes; see WORKING_SETS
    peak: float  # megabytes, results included
    seconds: float

    def __str__(self) -> str:
        return f"{self.operands:11.1f} {self.peak:7.1f} {self.seconds * 1e3:9.2f}"


def ops_called(case: Case) -> set[str]:
    """By their own names, and with whatever comes before, which may be a namespace."""
    return {*re.findall(r"(\w+)\(", case.call), *re.findall(r"(\w+\.\w+)\(", case.call)}


def chosen_cases(elements: int) -> dict[str, Case]:
    """The medium cases. One that the schema gives is taken only if its op has no other."""
    with medium_size(elements):
        every = [*all_cases().values(), *scaling_cases.cases()]
    chosen: dict[str, Case] = {}
    covered: set[str] = set()
    for case in sorted(every, key=lambda case: case.family == "derived"):
        is_new = case.family != "derived" or not ops_called(case) <= covered
        is_plain = case.interface != "backward" or case.family == "derived"
        if case.size == "medium" and case.family not in LEFT_OUT and is_new and is_plain:
            chosen[case.name.removesuffix(" medium")] = case
            covered |= ops_called(case)
    return chosen


def ops_left_out(cases: dict[str, Case]) -> list[str]:
    names = {entry.signature.public_name for entry in read_schema(BUILTIN_SCHEMA)[0].entries}
    called = set().union(*map(ops_called, cases.values()))
    return sorted(name for name in names - called if not name.startswith("_"))


def _arrays(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple)):
        return [array for item in value for array in _arrays(item)]
    return [value] if isinstance(value, (np.ndarray, om.Tensor)) else []


def _megabytes(value: Any) -> float:
    plain = [x.detach().numpy() if isinstance(x, om.Tensor) else x for x in _arrays(value)]
    return float(sum(array.nbytes for array in plain) / 2**20)


def _as_dtype(value: Any, dtype: str) -> Any:
    if isinstance(value, list):
        return [_as_dtype(item, dtype) for item in value]
    is_single = isinstance(value, np.ndarray) and value.dtype == np.float32
    return om.astype(value, dtype) if is_single and dtype != "float32" else value


def _prepare(
    call: str, inputs: dict[str, Any], direction: str
) -> tuple[Callable[[], Any], float] | None:
    """The run and the megabytes of its operands; None for a backward pass with no gradient."""
    code = compile(call, "<case>", "eval")
    scope = {"lib": om, "F": om, "np": np, **inputs}
    results = eval(code, scope)
    operands = _megabytes([*inputs.values(), results])
    if direction == "forward":
        return lambda: eval(code, scope), operands

    def is_floating(value: Any) -> bool:
        return any(array.dtype.kind == "f" for array in _arrays(value)[:1])

    primals = {name: value for name, value in inputs.items() if is_floating(value)}
    primals = {name: value for name, value in primals.items() if name not in RUNNING_STATISTICS}
    kept = [at for at, result in enumerate(_arrays(results)) if is_floating(result)]
    seeds = [np.ones_like(result) for result in _arrays(results) if is_floating(result)]

    def forward(primals: dict[str, Any]) -> list[Any]:
        results = _arrays(eval(code, scope | primals))
        return [results[at] for at in kept]

    def run() -> Any:
        return om.vjp(forward, primals)[1](seeds)

    return (run, 2 * operands) if primals and kept else None


def measure(case: Case, elements: int) -> Iterator[Cost | None]:
    """The cost of each of FORMS, or None where the op does not have that form."""
    with medium_size(elements):
        made = case.inputs(np.random.default_rng(0))
    call = re.sub(r", out=\w+", "", case.call)
    used = {name: made[name] for name in re.findall(r"\w+", call) if name in made}
    has_singles = any(array.dtype == np.float32 for array in _arrays(list(used.values())))
    for dtype, direction in FORMS:
        inputs = {name: _as_dtype(value, dtype) for name, value in used.items()}
        try:
            wanted = dtype == "float32" or has_singles
            if not (prepared := wanted and _prepare(call, inputs, direction)):
                yield None
                continue
            run, operands = prepared
            peak = peak_megabytes(run)
        except (om.DTypeError, om.GradientError):
            yield None
        except om.OpError as error:
            raise SystemExit(f"{case.name}, {dtype} {direction}: {error}") from error
        else:
            seconds = min(timeit.repeat(run, "", time.process_time, 2, 1))
            yield Cost(operands, WORKING_SETS.get(case.call, 0) * elements / 2**20, peak, seconds)


def findings(usual: Cost, larger: Cost, multiple: float) -> list[str]:
    found = []
    if any(
        cost.peak > multiple * cost.operands + cost.working_set + SLACK_MEGABYTES
        for cost in (usual, larger)
    ):
        found.append("MEMORY")
    work = max(FACTOR, larger.operands / max(usual.operands, 1e-6))
    if larger.seconds > max(LEAST_SECONDS, MOST_GROWTH * work * usual.seconds):
        found.append("GROWTH")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for names")
    parser.add_argument("--elements", type=int, default=USUAL, help="the usual size")
    parser.add_argument("--multiple", type=float, default=3, help="the most memory, over operands")
    parser.add_argument("--all", action="store_true", help="also print what is not flagged")
    options = parser.parse_args()
    if not can_measure():
        parser.error("peak memory is read from Linux's /proc")
    warnings.simplefilter("ignore")
    map_large_blocks()
    om.set_num_threads(1)
    sizes = (options.elements, FACTOR * options.elements)
    usual, larger = map(chosen_cases, sizes)
    missing = ops_left_out(usual)
    gc.freeze()  # each measurement collects garbage first
    print(f"{'':13} {'usual: MB':>11}    peak        ms {'larger: MB':>11}    peak        ms")
    count = flagged = 0
    for name in filter(re.compile(options.filter).search, usual):
        costs = [list(measure(c[name], n)) for c, n in zip((usual, larger), sizes, strict=True)]
        for form, small, large in zip(FORMS, *costs, strict=True):
            if not small or not large:
                continue
            found = findings(small, large, options.multiple)
            count, flagged = count + 1, flagged + bool(found)
            if found or options.all:
                print(f"{' '.join(found):13} {small} {large}  {name}:", *form, flush=True)
    print(f"{flagged} of {count} flagged. Ops with no case: {', '.join(missing) or 'none'}.")
    return int(bool(flagged or missing))


if __name__ == "__main__":
    sys.exit(main())
