"""The `opmill` command. Each subcommand is a module with `configure` and `run`."""

from __future__ import annotations

import argparse
import importlib
import sys
from collections.abc import Sequence

from opmill_runtime.version import VERSION

_COMMANDS = {
    "lint": "find the faults in schemas",
    "explain": "describe a rule, or what a call would do",
    "generate": "write a schema's Python and C",
    "build": "generate and compile a schema",
    "test": "run a schema's derived tests on a bounds-checked build",
    "new": "start a project",
    "schema": "print the JSON Schema that editors check schemas against",
    "stage": "build what a project's hatch_build.py hands to hatchling",
    "convert": "turn a PyTorch export into a package that runs without PyTorch",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Gives 0 on success, 1 for a fault in the input, and 2 if the command could not run."""
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="opmill", description="Tensor ops from a YAML schema.")
    parser.add_argument("--version", action="version", version=f"opmill {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        if name in argv[:1]:  # only this command's imports are paid for
            module = importlib.import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)

    from opmill_codegen.diagnostics import SchemaError
    from opmill_codegen.errors import BuildError, CompileError

    try:
        return int(arguments.run(arguments))
    except (SchemaError, CompileError) as error:
        print(error, file=sys.stderr)
        return 1
    except (BuildError, OSError) as error:
        file = getattr(error, "filename", None)
        reason = f"{file}: {error.strerror}" if file and isinstance(error, OSError) else error
        print(f"opmill: {reason}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
