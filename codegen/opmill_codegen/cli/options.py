"""The options that say which library a command works on."""

from __future__ import annotations

import argparse
from pathlib import Path

from opmill_codegen.project import DEFAULT_SCHEMA, Project, find_project


def names(text: str) -> tuple[str, ...]:
    """A list with commas."""
    found = tuple(text.replace(",", " ").split())
    if not found:
        raise argparse.ArgumentTypeError("needs at least one name")
    return found


def add_schema_argument(parser: argparse.ArgumentParser) -> None:
    help = f"default: the one that ./pyproject.toml names, or ./{DEFAULT_SCHEMA}"
    parser.add_argument("schema", nargs="?", type=Path, help=help)


def add_only_option(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument("--only", type=names, action="extend", default=[], metavar="A,B", help=help)


def add_project_options(parser: argparse.ArgumentParser) -> None:
    add_schema_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="the folder to put the package in"
    )
    parser.add_argument("--name", help="the package's name; default: the schema file's stem")


def project_of(arguments: argparse.Namespace) -> Project:
    return find_project(arguments.schema, arguments.name, arguments.output)
