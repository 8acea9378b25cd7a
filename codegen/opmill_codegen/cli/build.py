"""`opmill build`."""

from __future__ import annotations

import argparse

from opmill_codegen import pipeline
from opmill_codegen.cli.options import add_project_options, project_of


def configure(parser: argparse.ArgumentParser) -> None:
    add_project_options(parser)


def run(arguments: argparse.Namespace) -> int:
    project = project_of(arguments)
    pipeline.build(project)
    print(f"built {project.package}")
    return 0
