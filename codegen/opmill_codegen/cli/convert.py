"""`opmill convert`. It alone needs PyTorch and the built library, so it imports them as it runs."""

from __future__ import annotations

import argparse
import contextlib
import importlib
import math
import re
import sys
import zipfile
from pathlib import Path

from opmill_codegen.errors import BuildError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, help="a .pt2 file that you trust: it holds pickles")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the package's folder")
    parser.add_argument(
        "--import",
        dest="modules",
        action="append",
        default=[],
        metavar="MODULE",
        help="a module that registers the model's ops, or the classes of its inputs and results",
    )
    parser.add_argument(
        "--no-check", action="store_true", help="do not compare with PyTorch on the example inputs"
    )
    parser.add_argument(
        "--weights",
        choices=("float16", "bfloat16", "int8"),
        help="store the matrices in fewer bits, which makes generating text faster",
    )
    parser.add_argument(
        "--group-size",
        type=int,
        metavar="N",
        help="give each N int8 weights of a row a scale, and not the whole row one",
    )


def _transformers_modules(path: Path) -> list[str]:
    """Those that define the model's results, which PyTorch cannot load until they are imported."""
    with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        graphs = b"".join(archive.read(n) for n in archive.namelist() if n.endswith("/model.json"))
        found = re.findall(rb'type\\": \\"(transformers(?:\.[a-z]\w*)+)\.[A-Z]', graphs)
        return [name.decode() for name in found]
    return []


def run(arguments: argparse.Namespace) -> int:
    weights, group_size = arguments.weights, arguments.group_size
    if group_size is not None and (weights != "int8" or not 0 < group_size < 2**63):
        raise BuildError("--group-size takes a positive number, and needs --weights int8")
    with arguments.model.open("rb") as file:
        try:
            torch, bridge = map(importlib.import_module, ("torch", "opmill.torch"))
            sys.path.append("")
            for module in [*arguments.modules, *_transformers_modules(arguments.model)]:
                importlib.import_module(module)
        except ImportError as error:
            raise BuildError(f"convert needs a module that cannot be imported: {error}") from None
        try:
            program = torch.export.load(file)
        except Exception as error:  # PyTorch has no one class for a file that it cannot read
            raise BuildError(
                f"PyTorch cannot load {arguments.model}: {error}\n"
                "If the model uses classes or ops of another module, name that with --import."
            ) from None
    try:
        difference = bridge.convert(
            program,
            arguments.output,
            check=not arguments.no_check,
            weights=weights,
            group_size=group_size,
        )
    except bridge.ConversionError as error:
        print(f"opmill: {error}", file=sys.stderr)
        return 1
    print(f"wrote {arguments.output}")
    if difference is not None and math.isnan(difference):
        print("the model draws random numbers, so only its shapes and dtypes were checked")
    elif difference is not None:
        how = f" and with {weights} weights" * bool(weights)
        print(
            f"on the example inputs{how}, it is within {difference:.1e} of PyTorch's results' scale"
        )
    return 0
