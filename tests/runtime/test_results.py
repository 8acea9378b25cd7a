"""Several results come as a class that acts as a named tuple does."""

import collections
import copy
import pickle

import numpy as np
import pytest

import opmill as om


@pytest.fixture
def result():
    return om.max(np.array([[1.0, 3.0]]), 1)


def test_it_has_the_methods_of_a_named_tuple(result):
    kind, model = type(result), collections.namedtuple("max", "values indices")
    assert set(dir(model)) <= set(dir(kind))
    assert kind.__bases__ == (tuple,) and not hasattr(result, "__dict__")
    made = kind(1, indices=2)
    assert (made.values, made.indices) == made == kind._make(iter([1, 2]))
    assert repr(made) == repr(model(1, 2))
    assert made._asdict() == {"values": 1, "indices": 2}
    assert made._replace(values=3) == (3, 2) and type(made._replace()) is kind


@pytest.mark.parametrize("args", [(), (1,), (1, 2, 3)])
def test_it_needs_each_field_once(result, args):
    with pytest.raises(TypeError):
        type(result)(*args)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_it_pickles_and_copies(result, protocol):
    for again in (pickle.loads(pickle.dumps(result, protocol)), copy.deepcopy(result)):
        assert type(again) is type(result)
        assert (again.values[0], again.indices[0]) == (3, 1)
