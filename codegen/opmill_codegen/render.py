"""Lays out lowered ops as the Python and C files of a package."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from opmill_codegen.frontend.loops import Loops
from opmill_codegen.frontend.op import TypedOp, builtin_forms
from opmill_codegen.frontend.steps import WITH_CORES, Planner
from opmill_codegen.ir.elements import Body
from opmill_codegen.ir.rules import Callee, Function, definitions_of
from opmill_codegen.lower.kernel import lower_kernel
from opmill_codegen.lower.memory import remembered
from opmill_codegen.lower.methods import methods
from opmill_codegen.lower.pointwise import lower_pointwise
from opmill_codegen.lower.reduce import lower_reduce
from opmill_codegen.model import Kernel, python_files
from opmill_codegen.passes.effects import draws
from opmill_codegen.printers.bodies import body_row
from opmill_codegen.printers.exports import all_line, exports, import_line
from opmill_codegen.printers.gradients import Table, loop_binding
from opmill_codegen.printers.layout import bracketed, lay_out, row
from opmill_codegen.printers.overloads import dispatchers
from opmill_codegen.printers.python import IMPORTS, Printer
from opmill_codegen.printers.python_bodies import copy_name
from opmill_codegen.printers.stubs import stub_heads
from opmill_codegen.printers.wrappers import planner_module, wrapper
from opmill_codegen.scope import BUILTIN, BUILTIN_PACKAGE, OWN
from opmill_codegen.templating import render_loops, templates
from opmill_codegen.units import Unit, marking_repeats, without_line_marks
from opmill_runtime import version

C_FOLDER = "_c"
_LEAST_REMEMBERED = 32  # loop bodies, below which lowering them all takes no time to speak of
_PLANS, _DECLARED, _DERIVED = "_plans", "om_declared", "om_derived"
# By the names that printed code knows modules by, in the groups that imports are sorted into.
_IMPORTS = (
    {"_math": "import math as _math", "typing": "from typing import Any"},
    {
        BUILTIN: f"from {BUILTIN_PACKAGE} import {OWN} as {BUILTIN}",
        **{
            alias: "from {} import {} as {}".format(*module.split("."), alias)
            for alias, module in IMPORTS.items()
            if "." in module
        },
        _DERIVED: f"from opmill_runtime.gradients import derived as {_DERIVED}",
        _DECLARED: (
            "from opmill_runtime.gradients.declared import Formula as om_Formula\n"
            "from opmill_runtime.gradients.declared import Gradient as om_Gradient"
        ),
    },
    {name: f"from . import {name}" for name in (OWN, _PLANS)},
)


@dataclass(frozen=True)
class Sources:
    python: dict[str, str]  # by file name
    c: dict[str, str]
    units: tuple[Unit, ...]  # with paths relative to the package
    fingerprint: str


def _resume_lines(text: str, path: str) -> str:
    lines = enumerate(text.split("\n"), 2)
    return "\n".join(
        f'#line {at} "{path}"' if line == "#line RESUME" else line for at, line in lines
    )


def _loops_of(op: TypedOp) -> list[Loops]:
    return list(filter(None, [op.loops, *(each.loops for each in op.derived.loops)]))


def _render_loops(loops: Loops) -> str:
    body = loops.body
    file = lower_pointwise(loops, body) if isinstance(body, Body) else lower_reduce(loops, body)
    return render_loops(file, loops.name, tuple(loops.results))


def _render_kernel(op: TypedOp, body: Kernel, included: set[object]) -> tuple[str, str, list[Unit]]:
    file, name = lower_kernel(op.interface, body), op.entry.name
    path, results = f"{C_FOLDER}/{name}.c", op.entry.signature.result_names
    headers = body.dependencies.headers if body.dependencies else ()
    template = templates().get_template(file.template)
    text = template.render(name=name, file=file, results=results, dependencies=headers)
    units = [replace(unit, dependencies=body.dependencies) for unit in file.units(Path(path))]
    units = marking_repeats(units, body.codes, included)
    return path, _resume_lines(text, path), units


def _c_files(ops: list[TypedOp]) -> list[tuple[str, str, list[Unit]]]:
    """The path, the text and the units of each."""
    bodies = [loops for op in ops for loops in _loops_of(op)]
    is_many = len(bodies) >= _LEAST_REMEMBERED
    texts = iter(remembered(bodies, _render_loops) if is_many else map(_render_loops, bodies))
    files, included = [], set[object]()
    for op in ops:
        if isinstance(op.entry.body, Kernel):
            files.append(_render_kernel(op, op.entry.body, included))
        for path in [f"{C_FOLDER}/{loops.name}.c" for loops in _loops_of(op)]:
            files.append((path, next(texts), [Unit(Path(path))]))
    return files


def _render_functions(
    template: str,
    functions: list[Function],
    home: str = _PLANS,
    also: Iterable[str] = (),
    **context: object,
) -> str:
    """`home` is the module of the named expressions. `also` names what the template imports."""
    printer = Printer(home)
    texts = [
        printer.function(f, "_plan.Plan", *[f"{WITH_CORES.value}: bool = True"] * f.is_kernel)
        if isinstance(f, Planner)
        else printer.function(f)
        for f in functions
    ]
    used = printer.modules | set(also) | ({"typing"} if functions else set())
    groups = ([line for name, line in group.items() if name in used] for group in _IMPORTS)
    imports = "\n\n".join("\n".join(group) for group in groups if group)
    return templates().get_template(template).render(context, imports=imports, functions=texts)


def _render_gradients(source: str, ops: list[TypedOp]) -> str:
    bindings = [loop_binding(each) for op in ops for each in op.derived.loops]
    called = dict(sorted(item for op in ops for item in op.derived.ops().items()))
    table = Table()
    rows = list(filter(None, [table.row(op.entry.name, op.gradient) for op in ops]))
    return _render_functions(
        "gradients.py.j2",
        table.functions,
        also=[_DECLARED, *[OWN, _DERIVED] * bool(bindings), *(c.module for c in called.values())],
        source=source,
        bindings=bindings,
        called=called,
        rows=rows,
    )


def _random_ops(ops: list[TypedOp]) -> set[str]:
    own = {
        name: list[Function]() for op in ops for name in (op.entry.name, op.entry.signature.name)
    }
    for op in ops:
        for name in {op.entry.name, op.entry.signature.name}:
            own[name] += filter(None, [op.composite])

    def bodies(callee: Callee) -> Iterable[Function]:
        if callee.module == OWN:
            return own[callee.name]
        return filter(None, [form.composite for form in builtin_forms(callee.name)])

    return {op.entry.name for op in ops if op.composite and draws(op.composite, bodies)}


def _render_bodies(source: str, ops: list[TypedOp]) -> str:
    rows = filter(None, [body_row(loops) for op in ops for loops in _loops_of(op)])
    return templates().get_template("bodies.py.j2").render(source=source, rows=rows)


def _digest(*texts: str) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:12]


def _render_plans(
    source: str, ops: list[TypedOp], is_split: bool
) -> tuple[dict[str, str], dict[str, str]]:
    """The files, and the digest of each module that is left until one of its ops is called."""

    def module(purpose: str, functions: list[Function], home: str) -> str:
        return _render_functions("functions.py.j2", functions, home, source=source, purpose=purpose)

    named = list(definitions_of([function for op in ops for function in op.functions]))
    if not is_split:
        return {
            "_plans.py": module("Each op's rules.", [*named, *(x.planner for x in ops)], "")
        }, {}
    planners: dict[str, list[Function]] = {}
    for op in ops:
        planners.setdefault(planner_module(op.entry.name), []).append(op.planner)
    files, digests = {"_plans.py": module("The named expressions.", named, "")}, {}
    for name, functions in sorted(planners.items()):
        text = module(f"The rules of the ops that begin with `{name[-1]}`.", functions, _PLANS)
        digests[name] = _digest(text)
        files[f"{name}.py"] = f'{text}\n\nom_digest = "{digests[name]}"\n'
    return files, digests


def _render_build(source: str, fingerprint: str, planners: dict[str, str]) -> str:
    """Every edit changes this, so it is not with the wrappers, whose bytecode is slow to make."""
    digests = bracketed("{", [f"{name!r}: {digest!r}" for name, digest in planners.items()], "}")
    table = lay_out(row("om_planners: dict[str, str] = ", digests))
    template = templates().get_template("build.py.j2")
    return template.render(source=source, fingerprint=fingerprint, planners=table)


def _render_wrappers(source: str, ops: list[TypedOp], random: set[str], is_lazy: bool) -> str:
    interfaces = [op.interface for op in ops]
    signatures = [op.entry.signature for op in ops]
    namespaced = {f"{s.name!r}: {s.public_name!r}": None for s in signatures if s.namespace}
    return (
        templates()
        .get_template("ops.py.j2")
        .render(
            source=source,
            namespaced=lay_out(row("om_namespaced = ", bracketed("{", namespaced, "}"))),
            wrappers=[
                wrapper(op.interface, op.entry.name in random, op.batch, is_lazy) for op in ops
            ],
            dispatchers=dispatchers(interfaces),
        )
    )


def _render_stub(source: str, ops: list[TypedOp], random: set[str]) -> str:
    interfaces = [op.interface for op in ops]
    public = [each for each in interfaces if not each.entry.name.startswith("_")]
    several = [wrapper(each) for each in public if len(each.entry.signature.results) > 1]
    template = templates().get_template("ops.pyi.j2")
    return template.render(
        source=source, wrappers=several, functions=stub_heads([op.entry for op in ops], random)
    )


def _render_exports(
    source: str, package: str, ops: list[TypedOp], namespaces: Iterable[str], is_standalone: bool
) -> dict[str, str]:
    """`__init__.py`, and a module for each namespace."""
    modules: dict[str, dict[str, str]] = {name: {} for name in namespaces}
    modules |= exports([op.entry for op in ops])
    purpose = "Checked, vectorised, threaded ops on NumPy arrays"
    return {
        f"{namespace or '__init__'}.py": templates()
        .get_template("init.py.j2")
        .render(
            source=source,
            purpose=f"{purpose}: the namespace `{namespace}`." if namespace else f"{purpose}.",
            runtime=None if namespace or package == BUILTIN_PACKAGE else version.interface(),
            is_standalone=is_standalone,
            namespaces=[] if namespace else sorted(filter(None, modules)),
            imported=import_line(names),
            exported=all_line(names),
        )
        for namespace, names in modules.items()
    }


def render(
    package: str,
    schema: Path,
    ops: list[TypedOp],
    namespaces: Iterable[str] = (),
    is_standalone: bool = False,
) -> Sources:
    """Each of `namespaces` gets a module, even if none of these ops is in it."""
    rendered = _c_files(ops)
    c = {path: text for path, text, _ in rendered}
    source = ascii(schema.name)[1:-1]
    # Any other library is read whole, since it may well be rebuilt while it is in use.
    plans, planners = _render_plans(source, ops, is_split=package == BUILTIN_PACKAGE)
    composites = [function for op in ops for function in (op.composite, op.chunks) if function]
    composites += [function for op in ops if op.batch for function in op.batch.functions]
    purpose = "The bodies of composite ops."
    fingerprint = _digest(*plans.values(), *map(without_line_marks, c.values()))
    random = _random_ops(ops)
    python = {
        **plans,
        "_composites.py": _render_functions(
            "functions.py.j2", composites, source=source, purpose=purpose
        ),
        "_ops.py": _render_wrappers(source, ops, random, is_lazy=bool(planners)),
        "_build.py": _render_build(source, fingerprint, planners),
        "_ops.pyi": _render_stub(source, ops, random),
        "_bodies.py": _render_bodies(source, ops),
        "_gradients.py": _render_gradients(source, ops),
        **_render_exports(source, package, ops, namespaces, is_standalone),
        "py.typed": "",
    }
    for file in python_files([op.entry for op in ops]):
        python[f"{copy_name(file)}.py"] = (
            templates()
            .get_template("copy.py.j2")
            .render(source=ascii(file.path.name)[1:-1], text=file.text.rstrip("\n"))
        )
    if package == BUILTIN_PACKAGE:
        attributes = methods([op.entry for op in ops])
        template = templates().get_template("methods.py.j2")
        python["_methods.py"] = template.render(source=source, methods=attributes)
    return Sources(python, c, tuple(unit for *_, units in rendered for unit in units), fingerprint)
