"""Measures what opmill costs to install, import and rebuild: `python benchmarks/budgets.py`.

It installs a copy of the checkout into a temporary folder, with an empty cache. `--warm` uses the
usual cache instead, and leaves out the time of the install. The status is 1 if a budget is passed.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
SOURCE_ROOTS = ("api", "codegen", "runtime", "generated")
NOT_SOURCE = (".*", "*.so", "*.egg-info", "__pycache__", "_c")
PROCESSES, REBUILDS = 15, 3
EDITED = re.compile(r"(- func: hardswish\(.*?pointwise: .*? / )[\d.]+", re.DOTALL)

IMPORT = """
import time, numpy as np
x = np.ones(3)
start = time.perf_counter()
import opmill as om
om.add(x, x)
print(time.perf_counter() - start)
"""
COMPILED = """
import time, numpy as np, opmill as om
def layer_norm(x, w, b):
    mean = x.mean(axis=-1, keepdims=True)
    var = ((x - mean) ** 2).mean(axis=-1, keepdims=True)
    return (x - mean) / np.sqrt(var + 1e-5) * w + b
x, w = np.ones((500, 400), np.float32), np.ones(400, np.float32)
start = time.perf_counter()
om.compile(layer_norm)(x, w, w)
print(time.perf_counter() - start)
"""


class Figure(NamedTuple):
    what: str
    value: float
    budget: float
    unit: str


def python(*arguments: str | Path, folder: Path, path: list[Path]) -> str:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path))}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def seconds_of(*arguments: str | Path, folder: Path, path: list[Path]) -> float:
    start = time.perf_counter()
    python(*arguments, folder=folder, path=path)
    return time.perf_counter() - start


def milliseconds_printed(script: str, site: Path) -> float:
    """The median over new processes, after one that fills the caches."""
    runs = [python("-c", script, folder=site, path=[site]) for _ in range(1 + PROCESSES)]
    return 1e3 * statistics.median(map(float, runs[1:]))


def rebuilds(copy: Path) -> Iterator[float]:
    """Each follows an edit to one body, which no cache can have seen."""
    command, path = ("-m", "opmill_codegen", "build"), [copy / root for root in SOURCE_ROOTS]
    python(*command, folder=copy, path=path)
    (schema,) = [file for file in copy.glob("*.yaml") if EDITED.search(file.read_text())]
    for _ in range(REBUILDS):
        schema.write_text(EDITED.sub(rf"\g<1>{6 + random.random()}", schema.read_text(), 1))
        yield seconds_of(*command, folder=copy, path=path)


def figures(folder: Path, is_warm: bool) -> Iterator[Figure]:
    copy, site = folder / "checkout", folder / "site"

    def left_out(parent: str, names: list[str]) -> set[str]:
        output = {"build", "dist"} if Path(parent) == ROOT else set()
        return shutil.ignore_patterns(*NOT_SOURCE)(parent, names) | output

    shutil.copytree(ROOT, copy, symlinks=True, ignore=left_out)
    if not is_warm:
        os.environ["OPMILL_CACHE_DIR"] = str(folder / "cache")
    pip = ("-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target", site)
    seconds = seconds_of(*pip, copy, folder=folder, path=[])
    if not is_warm:
        yield Figure("a cold install", seconds, 360, "s")
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    yield Figure("installed, with bytecode", size / 1e6, 40, "MB")
    yield Figure("import and a first call", milliseconds_printed(IMPORT, site), 40, "ms")
    yield Figure("a compiled first call, cached", milliseconds_printed(COMPILED, site), 50, "ms")
    yield Figure("a rebuild of one op", statistics.median(rebuilds(copy)), 5, "s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--warm", action="store_true", help="use the usual cache")
    is_warm, is_over = parser.parse_args().warm, False
    with tempfile.TemporaryDirectory() as folder:
        for what, value, budget, unit in figures(Path(folder), is_warm):
            is_over |= value >= budget
            verdict = "OVER" if value >= budget else "under"
            print(f"{what:<32}{value:7.1f} {unit:<3}{verdict} {budget}", flush=True)
    return int(is_over)


if __name__ == "__main__":
    sys.exit(main())
