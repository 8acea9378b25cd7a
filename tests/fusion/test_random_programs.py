"""Seeded random programs, compiled against plain."""

import numpy as np
import pytest

import opmill as om
from random_numpy_programs import RandomNumPyProgram
from random_programs import RandomProgram


@pytest.mark.parametrize("seed", range(24))
def test_fused(seed, small_tiles):
    program = RandomProgram(seed)
    for pure in (True, False):
        program.check(om.compile(program, pure=pure)(*program.inputs))


@pytest.mark.parametrize("first", range(100, 700, 100))
def test_on_the_kernels_that_are_built(first, no_compiler, small_tiles):
    for seed in range(first, first + 100):
        program = RandomProgram(seed)
        program.check(om.compile(program, pure=bool(seed % 2))(*program.inputs))


def each_way(function):
    calls = []

    def with_an_effect(*args):
        calls.append(1)
        return function(*args)

    return om.compile(function, pure=True), om.compile(function), om.compile(with_an_effect)


@pytest.mark.parametrize("seed", range(6))
def test_numpy_code_that_writes(seed, small_tiles):
    program = RandomNumPyProgram(seed)
    for compiled in each_way(program.function):
        program.check(compiled)


def test_numpy_code_that_writes_on_the_kernels_that_are_built(no_compiler, small_tiles):
    for seed in range(100, 220):
        program = RandomNumPyProgram(seed)
        program.check(each_way(program.function)[seed % 3])


@pytest.mark.parametrize("seed", range(1000, 1004))
def test_long_programs_in_tiles_of_the_usual_size(seed):
    program = RandomProgram(seed, length=60)
    program.check(om.compile(program, pure=True)(*program.inputs))


@pytest.mark.parametrize("seed", range(2000, 2008))
def test_gradients(seed, small_tiles):
    program = RandomProgram(seed, length=8, dtypes=(np.float64,))

    def loss(*inputs):
        return sum([om.sum(om.sin(x)) for x in (*program(*inputs), *inputs)])

    gradient = om.grad(loss, tuple(range(len(program.inputs))))
    want = gradient(*program.inputs)
    for got, each in zip(om.compile(gradient, pure=True)(*program.inputs), want, strict=True):
        np.testing.assert_allclose(got, each, rtol=0, atol=1e-10 * max(1, np.abs(each).max()))


def test_the_thread_count_changes_no_bit(threads, no_compiler, small_tiles):
    for seed in range(3000, 3060):
        program = RandomProgram(seed)
        compiled, results = om.compile(program, pure=True), []
        for count in (1, 3):
            threads(count)
            results.append([x.tobytes() for x in compiled(*program.inputs)])
        assert results[0] == results[1]
