"""Imports run one way: runtime, generated ops, `opmill`, and never in a circle."""

import ast
import graphlib
import inspect
from pathlib import Path

import pytest

from opmill import transforms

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
    later = ("dask", "torch", "threadpoolctl", "hashlib", "numpy.fft", "opmill_codegen")
    later += ("opmill_ops._gradients", "opmill.numpylike", "opmill.batching", "opmill.forward")
    script = f"""
        import sys, numpy
        before = set(sys.modules)
        import opmill
        opmill.add(numpy.ones(1), 1)
        new = set(sys.modules) - before
        print(new & set({later}), sum(name.startswith("opmill") for name in new) < 100)
    """
    assert python(script) == "set() True"


def test_a_first_call_loads_one_module_of_planners(python):
    script = """
        import numpy, opmill_ops
        loaded = opmill_ops._ops.om_library._planners
        print(list(loaded), opmill_ops.neg(numpy.ones(1)), list(loaded))
    """
    assert python(script) == "[] [-1.] ['_plans_n']"


def test_planners_of_another_build_are_refused(python):
    script = """
        import numpy, opmill_ops
        opmill_ops._ops.om_planners["_plans_n"] = "an earlier build's"
        try:
            opmill_ops.neg(numpy.ones(1))
        except ImportError as error:
            print(error)
    """
    assert python(script) == "opmill_ops has changed since it was imported; restart Python"


@pytest.mark.parametrize("setting", ["gc.set_threshold(500, 5, 6)", "gc.disable()", "gc.freeze()"])
def test_the_import_leaves_the_collector_as_it_was(python, setting):
    script = f"""
        import gc
        {setting}
        def state():
            return gc.isenabled(), gc.get_threshold(), gc.get_freeze_count() > 1000
        before = state()
        import opmill
        print(state() == before)
    """
    assert python(script) == "True"


@pytest.mark.parametrize("order", ["opmill, threadpoolctl", "threadpoolctl, opmill"])
def test_threadpoolctl_finds_the_pool_whichever_comes_first(python, order):
    script = f"""
        import {order}
        pools = [pool["user_api"] for pool in threadpoolctl.threadpool_info()]
        print(pools.count("opmill"), type(threadpoolctl.__loader__).__name__)
    """
    assert python(script) == "1 SourceFileLoader"


@pytest.mark.parametrize("name", transforms._MODULES)
def test_a_transform_has_the_signature_of_what_it_calls(name):
    public = getattr(transforms, name)
    assert inspect.signature(public) == inspect.signature(transforms._engine(name))
    assert public.__doc__


def test_the_linter_runs_without_numpy(python):
    assert python("import sys, opmill_codegen.cli.lint; print('numpy' in sys.modules)") == "False"


def test_an_op_is_a_plain_attribute_of_the_module(python):
    """With a module's `__getattr__`, CPython looks up every `om.name` the slow way."""
    assert python("import opmill; print('__getattr__' in vars(opmill))") == "False"
