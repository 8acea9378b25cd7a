"""`opmill test`."""

from __future__ import annotations

import argparse
import contextlib
import tempfile
from pathlib import Path

from opmill_codegen import pipeline
from opmill_codegen.cli.options import add_only_option, add_schema_argument, names
from opmill_codegen.conformance.isolation import TIMEOUT
from opmill_codegen.errors import BuildError
from opmill_codegen.project import find_project
from opmill_codegen.subset import named


def configure(parser: argparse.ArgumentParser) -> None:
    add_schema_argument(parser)
    add_only_option(parser, "test these ops alone")
    parser.add_argument(
        "--skip", type=names, action="extend", default=[], metavar="CHECKS", help="leave these out"
    )
    parser.add_argument(
        "--timeout", type=_seconds, default=TIMEOUT, metavar="SECONDS", help="of CPU, for one call"
    )


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0.01 <= float(text) <= 1e6:
            return float(text)
    raise argparse.ArgumentTypeError(f"needs from 0.01 to a million seconds, not {text}")


def run(arguments: argparse.Namespace) -> int:
    try:
        from opmill_codegen.conformance.checks import CHECKS
        from opmill_codegen.conformance.suite import Suite
        from opmill_runtime.loading import load
    except ImportError as error:  # opmill itself is not built yet
        raise BuildError(str(error)) from None

    if unknown := [check for check in arguments.skip if check not in CHECKS]:
        raise BuildError(f"there is no check `{unknown[0]}`; the checks are {', '.join(CHECKS)}")
    project = find_project(arguments.schema)
    ops = pipeline.checked_ops(project)
    chosen = named(project.schema, ops, arguments.only) if arguments.only else ops
    entries, failures = [op.entry for op in chosen], 0
    with tempfile.TemporaryDirectory() as folder:
        package = load(project.schema)
        suite = Suite(package, project.schema, ops, [e.name for e in entries], Path(folder))
        for entry in entries:
            verdict = suite.test(entry.name, arguments.skip, arguments.timeout)
            label = entry.signature.full_name
            if verdict.failure:
                failures += 1
                place = f"{project.schema}:{entry.signature.span.line}"
                print(f"FAILED  {label}\n  {place}: {verdict.failure}")
            else:
                caveat = "" if verdict.computed else ", but its body finished on none of them"
                print(f"ok      {label}: {verdict.calls} calls{caveat}")
    print(f"{len(entries) - failures} passed, {failures} failed")
    return int(bool(failures))
