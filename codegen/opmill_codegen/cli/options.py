"""The options that say which library a command works on."""

from __future__ import annotations

import argparse
from pathlib import Path

from opmill_codegen.project import DEFAULT_SCHEMA, Project, find_project


def add_project_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("schema", nargs="?", type=Path, help=f"default: ./{DEFAULT_SCHEMA}")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="the folder to put the package in"
    )
    parser.add_argument("--name", help="the package's name; default: the schema file's stem")


def project_of(arguments: argparse.Namespace) -> Project:
    return find_project(arguments.schema, arguments.name, arguments.output)
