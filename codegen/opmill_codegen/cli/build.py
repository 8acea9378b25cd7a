"""`opmill build`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

from opmill_codegen import pipeline
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.cli.options import add_only_option, add_project_options, project_of
from opmill_codegen.errors import BuildError
from opmill_codegen.project import Project, default_schema, find_project
from opmill_runtime import isa

_ARCHIVES = {
    "wheel": "write a wheel, which installs with no compiler, into DIR (default: dist)",
    "sdist": "write a project's source archive instead",
    "editable": "build in place, and write a wheel that points there, as `pip install -e` needs",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_project_options(parser)
    add_only_option(parser, "build these ops and what they need; with no schema, the built-in ones")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument(
        "--isa",
        nargs="+",
        choices=isa.FLAGS,
        help="build for these instruction sets alone, and not for all of this architecture's",
    )
    for kind, help in _ARCHIVES.items():
        kinds.add_argument(f"--{kind}", dest="archive", action="store_const", const=kind, help=help)
    parser.add_argument(
        "--standalone",
        action=argparse.BooleanOptionalAction,
        help="make the wheel one that runs without opmill; default: as pyproject.toml says",
    )


def _project(arguments: argparse.Namespace) -> Project:
    if arguments.only and not arguments.schema and not default_schema().exists():
        name = arguments.name or BUILTIN_SCHEMA.stem
        return Project(BUILTIN_SCHEMA, name, arguments.output or Path())
    project = project_of(arguments)
    if arguments.only and project.is_builtin and not arguments.output:
        # Part of opmill must not take the place of the whole.
        return replace(project, output=project.schema.parent / "build")
    return project


def _archive(arguments: argparse.Namespace) -> Path:
    from opmill_codegen import wheel

    project, folder = _project(arguments), arguments.output or Path("dist")
    if arguments.standalone is not None:
        project = replace(project, standalone=arguments.standalone)
    if arguments.archive != "wheel" and (arguments.only or not project.root):
        raise BuildError(f"--{arguments.archive} needs a whole project, as `opmill new` makes")
    if arguments.archive == "editable":  # -o is for the wheel, not the package
        project = find_project(project.schema, project.name)
    return wheel.build_archive(project, arguments.archive, folder, arguments.only)


def run(arguments: argparse.Namespace) -> int:
    if arguments.standalone and arguments.archive != "wheel":
        raise BuildError("--standalone is a kind of wheel; give --wheel too")
    if arguments.archive:
        print(f"built {_archive(arguments)}")
        return 0
    project = _project(arguments)
    pipeline.build(project, only=arguments.only, instruction_sets=arguments.isa)
    print(f"built {project.package}")
    return 0
