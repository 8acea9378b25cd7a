"""Forked children and spawned generators have streams of their own, which a seed repeats."""

import json
import textwrap

import pytest

import opmill as om

FORKING = """
import json, os, warnings
import opmill as om
warnings.simplefilter("ignore")

def draw():
    return om.randint(2**62, (1,)).item()

def forked(work=draw):
    reader, writer = os.pipe()
    if not os.fork():
        try:
            os.write(writer, json.dumps(work()).encode())
        finally:
            os._exit(0)
    os.close(writer)
    os.wait()
    return json.loads(os.read(reader, 4096))

def family():
    return [*forked(lambda: [forked(), forked(), draw()]), forked(), draw(), forked(), draw()]
"""


@pytest.fixture
def run(python):
    return lambda script: json.loads(python(FORKING + textwrap.dedent(script)))


def test_unseeded_forks_draw_different_numbers(run):
    draws = run("print([forked(), forked(), draw(), forked(), forked(), forked(), *family()])")
    assert len(set(draws)) == len(draws)


def test_seeded_forks_differ_repeat_and_leave_the_parent_alone(run):
    script = "print([om.manual_seed(seed) and family() for seed in (0, 0, 1)])"
    first, again, other = found = run(script)
    assert first == again and len({*first, *other}) == 2 * len(first)
    assert run(script) == found
    om.manual_seed(0)
    assert [first[4], first[6]] == [om.randint(2**62, (1,)).item() for _ in range(2)]


def test_a_saved_state_repeats_the_children_too(run):
    script = """
        bits = om.manual_seed(0).bit_generator
        forked(), draw()
        saved, first = bits.state, family()
        bits.state = saved
        print([first, family()])
    """
    first, again = run(script)
    assert first == again


def test_a_child_can_seed_and_spawn(run):
    script = """
        generator = om.manual_seed(0)
        spawn = lambda: generator.spawn(1)[0].random()
        seeded = lambda: om.manual_seed(5) is generator and draw()
        print([[forked(spawn), forked(spawn), spawn()], [forked(seeded), seeded()]])
    """
    spawned, (child, parent) = found = run(script)
    assert len(set(spawned)) == 3 and child == parent and run(script) == found


def test_the_seeded_generator_spawns_reproducibly(python):
    script = "import opmill as om; print(om.manual_seed(0).spawn(1)[0].random())"
    first, again, other = (om.manual_seed(seed).spawn(1)[0].random() for seed in (0, 0, 1))
    assert float(python(script)) == first == again != other
