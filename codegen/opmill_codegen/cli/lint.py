"""`opmill lint`."""

from __future__ import annotations

import argparse
import atexit
import gc
import io
import sys
from pathlib import Path

from opmill_codegen.diagnostics import FORMATS, Diagnostic, render
from opmill_codegen.diagnostics.report import counted
from opmill_codegen.errors import BuildError
from opmill_codegen.lint.check import check_schema
from opmill_codegen.project import DEFAULT_SCHEMA, find_project
from opmill_runtime.machine import usable_cpus


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help=f"default: ./{DEFAULT_SCHEMA}"
    )
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument(
        "--effort", type=_positive, default=1, metavar="N", help="try N times as many calls"
    )


def run(arguments: argparse.Namespace) -> int:
    atexit.register(gc.freeze)  # or Python would spend its last moments collecting the model
    findings: list[Diagnostic] = []
    failed = False
    for path in dict.fromkeys(arguments.files or [find_project().schema]):
        try:
            is_builtin = find_project(path).is_builtin
            checked = check_schema(
                path,
                is_builtin,
                effort=arguments.effort,
                remember=False,
                jobs=usable_cpus(),
                warn=True,
            )
            findings += checked.findings
        except Exception as error:  # the other files are still checked
            print(f"opmill: cannot lint {path}: {_why(error)}", file=sys.stderr)
            failed = True
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if output := render(findings, arguments.format):
        print(output, flush=True)
    if findings and arguments.format == "text":
        summary = f"{counted(len(findings), 'finding')}; `opmill explain CODE` describes a rule"
        print(f"\n{summary}", file=sys.stderr)
    return 2 if failed else int(bool(findings))


def _why(error: Exception) -> str:
    if isinstance(error, OSError | BuildError):
        return str(getattr(error, "strerror", None) or error)
    return f"a fault in opmill itself ({error!r})"
