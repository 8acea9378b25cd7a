"""`opmill generate`."""

from __future__ import annotations

import argparse
import sys

from opmill_codegen import pipeline
from opmill_codegen.build import package
from opmill_codegen.cli.options import add_project_options, project_of


def configure(parser: argparse.ArgumentParser) -> None:
    add_project_options(parser)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if the Python is out of date"
    )


def run(arguments: argparse.Namespace) -> int:
    project = project_of(arguments)
    sources = pipeline.generate(project)
    if not arguments.check:
        package.check_ours(project.package)
        package.write_c(sources, project.package)
        package.write_python(sources, project.package)
        return 0
    stale = package.stale_files(sources, project.package)
    for path in stale:
        print(f"{path} is out of date; run `opmill generate`", file=sys.stderr)
    return int(bool(stale))
