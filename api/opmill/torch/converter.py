"""`convert`: from what `torch.export` gives to a package that runs without PyTorch."""

from __future__ import annotations

import os
import re
import shutil
import sys
import warnings
from pathlib import Path
from typing import Any, Final

import torch
from torch.export.graph_signature import InputKind
from torch.fx import Node

from opmill.safetensors import save_file
from opmill.torch import custom_ops, folders, matching, precision
from opmill.torch.comparison import compare, to_array
from opmill.torch.interface import Interface
from opmill.torch.layout import Layout
from opmill.torch.preparation import prepared
from opmill.torch.source import ConversionError, show
from opmill.torch.translation import Translation, translate
from opmill_runtime.errors import ArgumentTypeError, DTypeError

_PACKAGE: Final = '''\
"""A model that `opmill convert` wrote from a PyTorch export. Its layers are in modules.py."""

{imports}
# What the file holds besides the weights that training would change.
BUFFERS = [{buffers}]
# A tied weight is stored once. These are its other names.
TIED = {{{tied}}}

state = converted.State(Path(__file__).with_name("weights.safetensors"), BUFFERS, TIED)
weights, buffers = state.weights, state.buffers


{forward}
'''
_MODULES: Final = '''\
"""A function for each of the model's modules. `self` holds that module's weights."""

{imports}

{functions}
'''


def convert(
    exported_program: torch.export.ExportedProgram,
    folder: str | os.PathLike[str],
    *,
    check: bool = False,
    weights: str | None = None,
    group_size: int | None = None,
) -> float | None:
    """Writes the program as a package whose `forward` takes and gives NumPy arrays.

    With `check`, the package must first agree with PyTorch on the export's example inputs. The
    result is then the largest difference as a share of its output's scale, or NaN for a model that
    draws random numbers. After any error, the folder is as it was.

    `weights` stores the model's matrices as "float16", "bfloat16" or "int8", the last with a scale
    for each row or for each `group_size` of its elements. The difference includes what that loses.
    """
    if not isinstance(exported_program, torch.export.ExportedProgram):
        kind = type(exported_program).__name__
        raise ArgumentTypeError(f"convert takes what torch.export.export gives, not {kind}")
    precision.check_options(weights, group_size)
    destination = Path(folder).resolve()
    folders.check_replaceable(destination)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", FutureWarning)  # about PyTorch's own use of itself
        program, real_names = prepared(exported_program)
        translation = translate(program)
    with folders.replacing(destination) as package:
        tensors = _Tensors(translation.program, real_names)
        rounded: precision.Rounded = {}
        if weights:
            translation, rounded = precision.reduced(translation, tensors, weights, group_size)
        _write(exported_program, translation, tensors, real_names, package)
        if check:
            return compare(translation.program, exported_program.example_inputs, package, rounded)
    return None


class _Tensors:
    """A program's weights, buffers and constants. Names for the same memory share the first."""

    def __init__(self, program: torch.export.ExportedProgram, real_names: dict[str, str]) -> None:
        self.arrays: dict[str, Any] = {}
        self.stored: dict[str, str] = {}
        first: dict[tuple[Any, ...], str] = {}
        weights, targets = set(), {}
        placeholders = program.graph.find_nodes(op="placeholder")
        values = program.state_dict | program.constants
        for node, spec in zip(placeholders, program.graph_signature.input_specs, strict=True):
            if spec.kind == InputKind.USER_INPUT:
                continue
            name, tensor = real_names.get(spec.target, spec.target), values.get(spec.target)
            if not torch.is_tensor(tensor) or tensor.layout != torch.strided or tensor.is_meta:
                raise ConversionError(f"{name or node.name!r} is not a dense tensor with values")
            memory = (tensor.data_ptr() or name, tensor.dtype, tensor.shape, tensor.stride())
            stored = self.stored[name] = first.setdefault((*memory, tensor.is_conj()), name)
            targets[node] = stored
            if stored == name:
                try:
                    self.arrays[name] = to_array(tensor)
                except DTypeError as error:
                    raise ConversionError(str(error)) from None
            if spec.kind == InputKind.PARAMETER and (
                tensor.is_floating_point() or tensor.is_complex()
            ):
                weights.add(stored)
        self.buffers = [name for name in self.arrays if name not in weights]
        aliases: dict[str, list[str]] = {}
        for name, stored in self.stored.items():
            aliases.setdefault(stored, []).append(name)
        self.names: dict[Node, list[str]] = {node: aliases[name] for node, name in targets.items()}


def _libraries(translation: Translation, package: Path) -> dict[str, str]:
    """The import of each library of the user's own ops. One from `om.load` has no name to be
    imported by, so it is copied into the package."""
    imports = {}
    for node in (statement.node for statement in translation.statements):
        for op in matching.registered(node):
            name, module = custom_ops.namespace(op), op.library.module
            if name == "opmill" or name in imports:
                continue
            if op.library.build:
                ignored = shutil.ignore_patterns("__pycache__", "_c")
                shutil.copytree(sys.modules[module].__path__[0], package / name, ignore=ignored)
                imports[name] = f"from . import {name}"
            else:
                imports[name] = f"import {module}" + f" as {name}" * (module != name)
    return imports


def _imports(source: str, *groups: dict[str, str]) -> str:
    """Those of the imports that the source uses."""
    blocks = [
        "".join(f"{line}\n" for name, line in group.items() if re.search(rf"\b{name}[.(]", source))
        for group in groups
    ]
    return "\n".join(filter(None, blocks))


def _listed(items: list[str]) -> str:
    return "".join(f"\n    {item}," for item in items) + "\n" * bool(items)


def _write(
    original: torch.export.ExportedProgram,
    translation: Translation,
    tensors: _Tensors,
    real_names: dict[str, str],
    package: Path,
) -> None:
    try:
        save_file(tensors.arrays, package / "weights.safetensors")
    except DTypeError as error:
        raise ConversionError(str(error)) from None
    interface = Interface(original, translation.program)
    libraries = _libraries(translation, package)
    layout = Layout(translation, interface.inputs, tensors.names, list(libraries))
    stored = tensors.stored | {new: tensors.stored[name] for new, name in real_names.items()}
    forward = interface.source(layout.root, stored, tensors.buffers)
    functions = "\n\n\n".join(layout.functions)
    standard = {"collections": "import collections", "math": "import math"}
    standard["Path"] = "from pathlib import Path"
    ours = {"om": "import opmill as om", "converted": "from opmill import converted"}
    tied = [f"{show(a)}: {show(b)}" for a, b in tensors.stored.items() if a != b]
    sources = {
        "__init__.py": _PACKAGE.format(
            imports=_imports(
                f"Path( converted. {forward}", standard, ours, {"modules": "from . import modules"}
            ),
            buffers=_listed([show(name) for name in tensors.buffers]),
            tied=_listed(tied),
            forward=forward,
        ),
        "modules.py": _MODULES.format(
            imports=_imports(functions, standard, ours, libraries), functions=functions
        ),
    }
    for name, source in sources.items():
        (package / name).write_text(source, encoding="utf-8")
