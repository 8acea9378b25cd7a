"""`opmill stage`, which a project's hatch_build.py runs."""

from __future__ import annotations

import argparse
import json
import typing
from pathlib import Path

from opmill_codegen.project import find_project
from opmill_codegen.wheel import Archive, build_data


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", choices=typing.get_args(Archive))
    parser.add_argument("folder", type=Path, help="for the files, and data.json that lists them")


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.folder.absolute()
    folder.mkdir(parents=True, exist_ok=True)
    data = build_data(find_project(), arguments.archive, folder / "staging")
    (folder / "data.json").write_text(json.dumps(data), encoding="ascii")
    return 0
