"""The C function that stands for a wrapper takes and refuses just what the wrapper does."""

import copy
import functools
import inspect
import pydoc
import typing
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opmill as om
from opmill_runtime.core import core

X = np.arange(-3, 3, dtype=np.float32).reshape(2, 3)
NOT_INTERNED = "".join(["keep", "dim"])

CALLS = [
    (om.sum, (X,), {}),
    (om.sum, (X, 1, True), {}),
    (om.sum, (), {"keepdim": True, "input": X, "dim": 0}),
    (om.sum, (X, 0), {NOT_INTERNED: True}),
    (om.add, (X, X), {"alpha": 2}),
    (om.zeros, (), {}),
    (om.zeros, (2, 3), {"dtype": "int8"}),
    (om.zeros, ([2, 3],), {}),
    (om.zeros, (2,), {}),
    (om.einsum, ("ij,kj", X, X), {}),
    (om.einsum, ("ij,kj", [X, X]), {}),
    (om.relu, (X, False), {}),
    (om.relu, (X,), {"inplace": np.False_}),
    (om.max, (X,), {}),
    (om.max, (X, 1), {}),
    (om.max, (X, -X), {}),
    (om.max, (X,), {"dim": 0, "keepdim": True}),
    (om.max, (X,), {"other": -X}),
]
MISTAKES = [
    (om.sum, (), {}, "missing 1 required positional argument: 'input'"),
    (om.sum, (X, 0, True, None), {}, "takes from 1 to 3 positional arguments"),
    (om.sum, (X, 0), {"dim": 0}, "multiple values for argument 'dim'"),
    (om.sum, (X,), {"axis": 0}, "unexpected keyword argument 'axis'"),
    (om.zeros, (), {"size": (2,)}, "unexpected keyword argument 'size'"),
    (om.max, (X, "a"), {}, "needs one of"),
    (om.max, (X,) * 30, {}, "needs one of"),
]


@pytest.mark.parametrize(("function", "args", "kwargs"), CALLS)
def test_a_call_gives_what_the_wrapper_gives(function, args, kwargs):
    expected = function.__wrapped__(*args, **kwargs)
    for call in (function, function, function.__call__):
        assert_array_equal(call(*args, **kwargs), expected, strict=True)


@pytest.mark.parametrize(("function", "args", "kwargs", "words"), MISTAKES)
def test_a_mistake_gets_the_wrappers_error(function, args, kwargs, words):
    with pytest.raises(TypeError, match=words):
        function(*args, **kwargs)


def test_a_flag_that_is_set_reaches_the_wrapper():
    x = X.copy()
    assert om.relu(x, inplace=True) is x
    assert_array_equal(x, np.maximum(X, 0))


def test_tools_for_functions_take_an_op():
    assert inspect.isroutine(om.var) and copy.deepcopy(om.var) is weakref.ref(om.var)() is om.var
    assert "correction" in typing.get_type_hints(om.var)
    assert "input: 'ArrayLike'" in pydoc.render_doc(om.var, renderer=pydoc.plaintext)
    assert inspect.getsource(om.var).count("def var(") == 1
    assert functools.wraps(om.var)(lambda: 0).__name__ == "var"
    method = om.tensor(X).sum
    assert method().item() == X.sum() and "input" not in inspect.signature(method).parameters


def test_an_overload_takes_an_array_for_a_number_if_none_takes_it_as_a_tensor():
    x = np.arange(6.0).reshape(2, 3)
    for _ in range(2):  # the second time, a choice may have been remembered
        assert om.median(x, np.array(1)).values.tolist() == [1, 4]
        assert om.max(x, om.tensor(0), np.array(True)).values.shape == (1, 3)
        assert om.max(x, np.array(1)).tolist() == [[1, 1, 2], [3, 4, 5]]
        assert om.randint(np.array(1), np.array([2])).tolist() == [0, 0]
        assert len(om.unique(x, return_counts=np.array(True))) == 2
        assert om.unique(x, return_counts=np.array(False)).shape == (6,)
        for wrong in (np.array(1.0), np.array([1])):
            with pytest.raises(om.ArgumentError, match="needs one of"):
                om.median(x, wrong)


def test_writes_are_counted_for_each_thread():
    weight, before = np.ones((2, 2)), core.count_writes()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(om.embedding, np.array([0]), weight, max_norm=1.0).result()
        assert pool.submit(core.count_writes).result() > 0
    assert core.count_writes() == before and weight[0, 0] < 1
