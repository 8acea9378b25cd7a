"""`opmill test`."""

from __future__ import annotations

import argparse
import contextlib
import tempfile
import textwrap
from pathlib import Path

from opmill_codegen import pipeline
from opmill_codegen.cli.options import add_only_option, add_schema_argument, names
from opmill_codegen.conformance.isolation import TIMEOUT
from opmill_codegen.diagnostics import render
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.errors import BuildError
from opmill_codegen.lint.kernel_code import check_kernel_code
from opmill_codegen.project import find_project
from opmill_codegen.schema.testing import WAIVABLE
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
        from opmill_codegen.conformance.suite import Suite
        from opmill_runtime.loading import load
    except ImportError as error:  # opmill itself is not built yet
        raise BuildError(str(error)) from None

    if unknown := [check for check in arguments.skip if check not in WAIVABLE]:
        raise BuildError(f"there is no check `{unknown[0]}`; the checks are {', '.join(WAIVABLE)}")
    project = find_project(arguments.schema)
    ops = pipeline.checked_ops(project)
    chosen = named(project.schema, ops, arguments.only) if arguments.only else ops
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        package = load(project.schema)
        suite = Suite(package, project.schema, ops, [op.entry.name for op in chosen], Path(folder))
        for op in chosen:
            signature, report = op.entry.signature, Report(project.schema)
            check_kernel_code(op.interface, report)
            warnings = [x for x in report.in_file_order() if x.rule.name not in arguments.skip]
            verdict = suite.test(op.entry.name, arguments.skip, arguments.timeout)
            if warnings or verdict.failure:
                failures += 1
                place = f"{signature.span.path or project.schema}:{signature.span.line}"
                reasons = [f"{place}: {verdict.failure}"] if verdict.failure else []
                reasons += [render(warnings)] if warnings else []
                print(f"FAILED  {signature.full_name}")
                print(textwrap.indent("\n".join(reasons), "  "))
                continue
            caveat = "" if verdict.computed else ", but its body finished on none of them"
            print(f"ok      {signature.full_name}: {verdict.calls} calls{caveat}")
            for waiver in op.entry.waivers:
                tensors = f"({', '.join(waiver.tensors)})" if waiver.tensors else ""
                print(f"  waived {waiver.check}{tensors}: {waiver.reason}")
    if failures:
        print("If an op is right, declare its `domain`, or `waive` the check and give the reason.")
    print(f"{len(chosen) - failures} passed, {failures} failed")
    return int(bool(failures))
