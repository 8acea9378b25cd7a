"""The linter's speed, and the share of mutants of the built-in entries that it catches.

python benchmarks/lint.py speed
python benchmarks/lint.py mutation [REGEX] [--survivors]
"""

import argparse
import collections
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tqdm import tqdm

from mutants import Mutant, builtin_ops, mutants_of
from opmill_codegen.schema import read_schema

ROOT = Path(__file__).parents[1]
BUILTIN = ROOT / "native_functions.yaml"
SMALL = ROOT / "examples" / "my_ops.yaml"


def seconds(schema: Path, repeats: int) -> float:
    """The best time of the whole process. `opmill lint` remembers nothing between runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        command = [sys.executable, "-m", "opmill_codegen", "lint", schema]
        status = subprocess.run(command, capture_output=True, check=False).returncode
        times.append(time.perf_counter() - start)
        if status:
            print(f"{schema.name} is not clean", file=sys.stderr)
    return min(times)


def speed() -> None:
    small = SMALL.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        runs = [(SMALL, 5), (BUILTIN, 1)]
        for copies, repeats in ((60, 2), (600, 1)):
            path = Path(folder, f"{copies}_copies.yaml")
            renamed = (re.sub(r"(func: \w+)", rf"\g<1>_{n}", small) for n in range(copies))
            path.write_text("".join(renamed), encoding="utf-8")
            runs.append((path, repeats))
        print("| schema | entries | seconds |\n|---|---|---|")
        for path, repeats in runs:
            count = len(read_schema(path)[0].entries)
            print(f"| {path.name} | {count} | {seconds(path, repeats):.2f} |", flush=True)


def kind_of(mutant: Mutant) -> str:
    if mutant.key == "shape":
        return "`shape`, " + ("when it is 0-dim" if mutant.changes_zero_dim else "otherwise")
    if mutant.key == "empty":
        return "`empty`, to " + ("`skip`" if mutant.text == "skip" else "another value")
    return "`scalar_check`"


def mutation(pattern: str, show_survivors: bool) -> int:
    ops = builtin_ops()
    names = [name for name in ops if re.search(pattern, name)]
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    missed = 0
    for name in tqdm(names, unit="entry", disable=None):
        for mutant in mutants_of(name, ops):
            fate = "caught" if mutant.is_caught else "survived" if mutant.witness else "same"
            for kind in (kind_of(mutant), "all"):
                counts[kind][fate] += 1
            must_be_caught = fate == "survived" and mutant.changes_zero_dim
            missed += must_be_caught
            if must_be_caught or (fate == "survived" and show_survivors):
                tqdm.write(f"{mutant.key}: {mutant.text}  differs on {mutant.witness}")
    print(f"{len(names)} entries\n")
    print(
        "| what is changed | caught | survived | share caught | no effect |\n|---|---|---|---|---|"
    )
    for kind, count in sorted(counts.items()):
        share = count["caught"] / max(count["caught"] + count["survived"], 1)
        print(
            f"| {kind} | {count['caught']} | {count['survived']} | {share:.1%} | {count['same']} |"
        )
    return int(missed > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("speed", "mutation"))
    parser.add_argument("pattern", nargs="?", default="", help="only the entries that match")
    parser.add_argument("--survivors", action="store_true", help="list every mutant that survives")
    arguments = parser.parse_args()
    if arguments.what == "mutation":
        return mutation(arguments.pattern, arguments.survivors)
    speed()
    return 0


if __name__ == "__main__":
    sys.exit(main())
