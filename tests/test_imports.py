"""Imports run one way: runtime, generated ops, `opmill`, and never in a circle."""

import ast
import graphlib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = {"opmill_runtime": "runtime", "opmill_ops": "generated", "opmill": "api"}
LAYERS = list(FOLDERS)
# Where the generator is asked to build something at run time.
BUILDERS = {"opmill_runtime.loading", "opmill.fusion.kernels", "opmill_ops._gradients"}


def modules():
    for package, folder in FOLDERS.items():
        for path in (ROOT / folder / package).rglob("*.py"):
            parts = path.relative_to(ROOT / folder).with_suffix("").parts
            yield ".".join(parts).removesuffix(".__init__"), path


MODULES = dict(modules())


def statements(node):
    """Its imports, those inside functions too, but for those that only a type checker reads."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.Import, ast.ImportFrom)):
            yield child
        elif isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING":
            continue
        elif not isinstance(child, ast.expr):
            yield from statements(child)


def imported(name):
    for statement in statements(ast.parse(MODULES[name].read_bytes())):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
            continue
        base = ".".join(filter(None, [statement.level and name.split(".")[0], statement.module]))
        for alias in statement.names:
            yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in MODULES else base


@pytest.fixture(scope="module")
def graph():
    return {name: set(imported(name)) for name in MODULES}


def test_no_layer_imports_a_higher_one(graph):
    assert {name.split(".")[0] for name in graph} == set(LAYERS)
    for name, others in graph.items():
        higher = LAYERS[LAYERS.index(name.split(".")[0]) + 1 :]
        higher += ["opmill_codegen"] * (name not in BUILDERS)
        assert not [other for other in others if other.split(".")[0] in higher], name


def test_no_import_closes_a_cycle(graph):
    """But that an op's body, and its gradient, call the ops of their own library."""
    own = {name: others for name, others in graph.items() if not name.startswith("opmill_ops")}
    assert set(graphlib.TopologicalSorter(own).static_order()) >= set(own)


def test_checking_a_schema_imports_no_lowering(python):
    script = """
        import importlib, pkgutil, sys
        for name in ("opmill_codegen.frontend", "opmill_codegen.lint"):
            for module in pkgutil.iter_modules(importlib.import_module(name).__path__):
                importlib.import_module(f"{name}.{module.name}")
        later = ("frontend.op", "lower", "render", "printers.c")
        print([name for name in later if f"opmill_codegen.{name}" in sys.modules])
    """
    assert python(script) == "['frontend.op']"


def test_the_ops_run_without_what_stands_above_them(python):
    script = """
        import sys, numpy, opmill_ops
        print(opmill_ops.neg(numpy.ones(1)), "opmill" in sys.modules)
    """
    assert python(script) == "[-1.] False"


def test_importing_opmill_leaves_the_rest_for_later(python):
    later = ("dask", "torch", "opmill_codegen", "opmill_ops._gradients", "opmill.numpylike.face")
    assert python(f"import sys, opmill; print(set({later}) & set(sys.modules))") == "set()"


def test_the_linter_runs_without_numpy(python):
    assert python("import sys, opmill_codegen.cli.lint; print('numpy' in sys.modules)") == "False"


def test_an_op_is_a_plain_attribute_of_the_module(python):
    """With a module's `__getattr__`, CPython looks up every `om.name` the slow way."""
    assert python("import opmill; print('__getattr__' in vars(opmill))") == "False"
