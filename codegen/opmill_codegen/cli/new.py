"""`opmill new`."""

from __future__ import annotations

import argparse
from pathlib import Path

from opmill_codegen.scaffold import create_project


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=Path, help="the folder to make, which names the library")


def run(arguments: argparse.Namespace) -> int:
    name = create_project(arguments.name)
    print(f"created {arguments.name}; its ops go in {arguments.name / name}.yaml")
    return 0
