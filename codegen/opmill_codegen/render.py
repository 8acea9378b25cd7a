"""Lays out lowered ops as the Python and C files of a package."""

from __future__ import annotations

import functools
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from opmill_codegen.lower.dispatcher import dispatchers
from opmill_codegen.lower.elements import lower_loops
from opmill_codegen.lower.kernel import KernelFile
from opmill_codegen.lower.methods import methods
from opmill_codegen.lower.op import LoweredOp
from opmill_codegen.lower.pointwise import PointwiseFile
from opmill_codegen.lower.reduce import ReduceFile
from opmill_codegen.lower.source import Function
from opmill_codegen.lower.stub import stub_heads
from opmill_codegen.lower.wrapper import wrapper
from opmill_codegen.scope import BUILTIN, BUILTIN_PACKAGE, OWN
from opmill_codegen.translate.python import IMPORTS
from opmill_codegen.units import Unit, without_line_marks
from opmill_runtime import version
from opmill_runtime.api import PUBLIC_NAMES

C_FOLDER = "_c"
_STRING = re.compile(r"""(['"])(?:\\.|(?!\1)[^\\])*\1""")

_FUNCTION_IMPORTS = (
    {"_math": "import math as _math", "Any": "from typing import Any"},
    {
        BUILTIN: f"import {BUILTIN_PACKAGE} as {BUILTIN}",
        **{
            alias: "from {} import {} as {}".format(*module.split("."), alias)
            for alias, module in IMPORTS.items()
            if "." in module
        },
        **{
            f"om_{name}": f"from opmill_runtime.autograd.declared import {name} as om_{name}"
            for name in ("Formula", "Gradient")
        },
        "om_derived": "from opmill_runtime.autograd import derived as om_derived",
    },
    {OWN: f"from . import {OWN}"},
)
_TYPES = ("Array", "ArrayLike", "Arrays", "DTypeLike", "Floats", "Int", "Ints", "Scalar")
_WRAPPER_IMPORTS: tuple[dict[str, tuple[str, ...]], ...] = (
    {
        "builtins": ("tuple as om_list",),
        "collections.abc": ("Callable", "Sequence"),
        "typing": ("Any", "Literal", "NamedTuple"),
    },
    {
        "opmill_runtime.arguments": ("gathered as om_gathered",),
        "opmill_runtime.autograd.writing": ("in_place as om_in_place",),
        "opmill_runtime.functions": ("calling as om_calling", "choosing as om_choosing"),
        "opmill_runtime.library": ("Library as om_Library",),
        "opmill_runtime.overloads": ("chooser as om_chooser",),
        "opmill_runtime.typing": _TYPES,
    },
)
# The built-in package's other modules, each of which gives something a second name.
_ALIASES = {
    "nn/__init__.py": ("For code ported from PyTorch.", "from . import functional as functional"),
    "nn/functional.py": ("The same ops as in `opmill` itself.", "from .. import *  # noqa: F403"),
    "torch.py": (
        "Ops as PyTorch custom ops. This needs PyTorch.",
        "from opmill_runtime.bridges.pytorch import register as register",
    ),
}


@dataclass(frozen=True)
class Sources:
    python: dict[str, str]  # by file name
    c: dict[str, str]
    units: tuple[Unit, ...]  # with paths relative to the package
    fingerprint: str


def c_string(text: object) -> str:
    """A C string literal with the same bytes."""
    data = str(text).encode(errors="surrogateescape")
    return (
        '"'
        + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\?' else f"\\{b:03o}" for b in data)
        + '"'
    )


@functools.cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["c_string"] = c_string
    environment.globals["zip"] = zip
    return environment


def _indent(text: str) -> str:
    """By braces, which is enough for C that holds none of a user's text."""
    lines, depth = [], 0
    for line in text.split("\n"):
        depth -= line.startswith("}")
        lines.append("  " * depth + line if line else "")
        depth += line.endswith("{")
    return "\n".join(lines)


def _resume_lines(text: str, path: str) -> str:
    lines = enumerate(text.split("\n"), 2)
    return "\n".join(
        f'#line {at} "{path}"' if line == "#line RESUME" else line for at, line in lines
    )


def _c_files(op: LoweredOp) -> list[tuple[str, str, list[Unit]]]:
    if op.c_file:
        return [_render_c(op.c_file, op.entry.name, op.entry.signature.result_names)]
    every = filter(None, [op.loops, *(each.loops for each in op.derived.loops)])
    return [_render_c(lower_loops(loops), loops.name, tuple(loops.results)) for loops in every]


def _render_c(
    file: KernelFile | PointwiseFile | ReduceFile, name: str, results: Sequence[str]
) -> tuple[str, str, list[Unit]]:
    path = f"{C_FOLDER}/{name}.c"
    text = templates().get_template(file.template).render(name=name, file=file, results=results)
    if not isinstance(file, KernelFile):
        return path, _indent(text), [Unit(Path(path))]
    units = [Unit(Path(path), defines, file.body.include) for defines in file.instances]
    return path, _resume_lines(text, path), units


def _words(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w.])\w+", _STRING.sub("", text)))


def _imports(functions: list[Function], *others: str) -> str:
    used = _words(" ".join(line for function in functions for line in function.lines))
    used.update(others, *(_words(f"Any {function.returns}") for function in functions))
    groups = ([line for name, line in group.items() if name in used] for group in _FUNCTION_IMPORTS)
    return "\n\n".join("\n".join(group) for group in groups if group)


def _render_gradients(source: str, ops: list[LoweredOp]) -> str:
    functions = [function for op in ops for function in op.gradient.functions]
    bindings = [each.binding for op in ops for each in op.derived.loops]
    called = dict(sorted(item for op in ops for item in op.derived.ops().items()))
    rows = [row for op in ops if (row := op.gradient.row(op.entry.name))]
    used = ["om_Gradient", *["om_Formula"] * bool(functions), *[OWN, "om_derived"] * bool(bindings)]
    used += [reference.partition(".")[0] for reference in called.values()]
    return (
        templates()
        .get_template("gradients.py.j2")
        .render(
            source=source,
            imports=_imports(functions, *used),
            functions=functions,
            bindings=bindings,
            called=called,
            rows=rows,
        )
    )


def _render_functions(source: str, purpose: str, functions: list[Function]) -> str:
    imports = _imports(functions)
    template = templates().get_template("functions.py.j2")
    return template.render(source=source, purpose=purpose, imports=imports, functions=functions)


def _render_wrappers(source: str, fingerprint: str, ops: list[LoweredOp]) -> str:
    interfaces = [op.interface for op in ops]
    context = {
        "source": source,
        "fingerprint": fingerprint,
        "wrappers": [wrapper(interface) for interface in interfaces],
        "dispatchers": dispatchers(interfaces),
    }
    before, after = templates().get_template("ops.py.j2").render(context, imports="\0").split("\0")
    used = _words(re.sub(r'(?s)""".*?"""', "", after))
    groups = []
    for group in _WRAPPER_IMPORTS:
        wanted = {m: [n for n in names if n.split()[-1] in used] for m, names in group.items()}
        groups.append(
            "\n".join(f"from {m} import {', '.join(names)}" for m, names in wanted.items() if names)
        )
    return before + "\n\n".join(filter(None, groups)) + after


def _render_stub(source: str, ops: list[LoweredOp]) -> str:
    interfaces = [op.interface for op in ops]
    several = [wrapper(each) for each in interfaces if len(each.entry.signature.results) > 1]
    template = templates().get_template("ops.pyi.j2")
    return template.render(
        source=source, wrappers=several, functions=stub_heads([op.entry for op in ops])
    )


def _render_init(source: str, package: str, ops: list[LoweredOp]) -> str:
    names = sorted({op.entry.signature.name for op in ops if not op.entry.name.startswith("_")})
    imports: list[tuple[str, Sequence[str]]] = [("._ops", names)]
    if package == BUILTIN_PACKAGE:
        imports = [*PUBLIC_NAMES.items(), *imports, ("._tensor", ("Tensor", "tensor"))]
    imports = [(module, names) for module, names in imports if names]
    return (
        templates()
        .get_template("init.py.j2")
        .render(
            source=source,
            purpose="Checked, vectorised, threaded ops on NumPy arrays.",
            runtime=None if package == BUILTIN_PACKAGE else version.interface(),
            imports=imports,
            exports=sorted(name for _, names in imports for name in names),
        )
    )


def render(package: str, schema: Path, ops: list[LoweredOp]) -> Sources:
    rendered = [file for op in ops for file in _c_files(op)]
    c = {path: text for path, text, _ in rendered}
    source = ascii(schema.name)[1:-1]
    plans = _render_functions(source, "Each op's rules.", [op.planner for op in ops])
    composites = [function for op in ops for function in (op.composite, op.chunks) if function]
    identity = [plans, *map(without_line_marks, c.values())]
    fingerprint = hashlib.sha256("".join(identity).encode()).hexdigest()[:12]
    python = {
        "_plans.py": plans,
        "_composites.py": _render_functions(source, "The bodies of composite ops.", composites),
        "_ops.py": _render_wrappers(source, fingerprint, ops),
        "_ops.pyi": _render_stub(source, ops),
        "_gradients.py": _render_gradients(source, ops),
        "__init__.py": _render_init(source, package, ops),
        "py.typed": "",
    }
    if package == BUILTIN_PACKAGE:
        attributes = methods([op.entry for op in ops])
        template = templates().get_template("tensor.py.j2")
        python["_tensor.py"] = template.render(source=source, methods=attributes)
        for name, (purpose, statement) in _ALIASES.items():
            template = templates().get_template("alias.py.j2")
            python[name] = template.render(source=source, purpose=purpose, statement=statement)
    return Sources(python, c, tuple(unit for *_, units in rendered for unit in units), fingerprint)
