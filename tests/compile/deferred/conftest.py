import functools

import numpy as np
import pytest

from opmill.deferred import compiled, graphs, steps, trace


@pytest.fixture(autouse=True)
def _defers_everything(request, monkeypatch):
    """However small. No C is compiled, as these tests are of what is deferred and when."""
    if "real_sizes" not in request.fixturenames:
        monkeypatch.setattr(trace, "SMALL", 0)
    if "proofs" not in request.fixturenames:
        monkeypatch.setattr(compiled, "_MOST_PROOFS", 0)
    monkeypatch.setattr(graphs, "Program", functools.partial(graphs.Program, fuse=False))
    yield
    steps.KNOWN.clear()


@pytest.fixture
def real_sizes():
    """Leaves small calls to NumPy, as users have it."""


@pytest.fixture
def proofs():
    """Lets Python be skipped where that can be shown to be safe, as users have it."""


@pytest.fixture
def runs(monkeypatch):
    """Each graph that has run, in order."""
    found, run = [], graphs.Graph.run

    def counted(graph, values):
        found.append(graph)
        return run(graph, values)

    monkeypatch.setattr(graphs.Graph, "run", counted)
    return found


@pytest.fixture
def x():
    return np.linspace(-1, 2, 12).reshape(3, 4).copy()


@pytest.fixture(params=["deferred", "proved", "pure"])
def pure(request, monkeypatch, _defers_everything):
    """Each way in which a function may run. Gives the option for it."""
    if request.param == "proved":
        monkeypatch.setattr(compiled, "_MOST_PROOFS", 8)
    return request.param == "pure"
