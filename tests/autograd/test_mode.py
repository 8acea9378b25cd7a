"""no_grad and enable_grad, across threads, generators and coroutines."""

import asyncio
import inspect
import threading

import pytest

import opmill as om


def test_recording_is_set_for_each_thread():
    seen = []
    with om.no_grad():
        thread = threading.Thread(target=lambda: seen.append(om.is_grad_enabled()))
        thread.start()
        thread.join()
        seen.append(om.is_grad_enabled())
    assert (*seen, om.is_grad_enabled()) == (True, False, True)


@pytest.mark.parametrize(
    ("inside", "outside"), [(om.no_grad, om.enable_grad), (om.enable_grad, om.no_grad)]
)
def test_a_generator_has_its_setting_only_while_it_runs(inside, outside):
    w, seen = om.tensor([1.0], requires_grad=True), []

    @inside()
    def generate():
        try:
            scale = yield w * 2
            yield w * scale
        except KeyError:
            yield w * 4
        finally:
            seen.append(om.is_grad_enabled())
        return "done"

    assert inspect.isgeneratorfunction(generate)
    with outside():
        items, closed = generate(), generate()
        results = [next(items), items.send(3), items.throw(KeyError())]
        assert om.is_grad_enabled() == outside.recording
        with pytest.raises(StopIteration, match="done"):
            next(items)
        next(closed)
        closed.close()
    assert [(x.item(), x.requires_grad) for x in results] == [
        (n, inside.recording) for n in (2, 3, 4)
    ]
    assert seen == [inside.recording] * 2


def test_a_block_in_a_decorated_generator_lasts_across_yields():
    @om.no_grad()
    def generate():
        with om.enable_grad():
            yield om.is_grad_enabled()
            yield om.is_grad_enabled()
        yield om.is_grad_enabled()

    with om.no_grad():
        seen = [(own, om.is_grad_enabled()) for own in generate()]
    assert seen == [(True, False), (True, False), (False, False)] and om.is_grad_enabled()


def test_coroutines_and_async_generators():
    cleanups, unfinished = [], []

    @om.no_grad()
    async def once():
        await asyncio.sleep(0)
        return om.is_grad_enabled()

    @om.no_grad()
    async def stream():
        try:
            for _ in range(2):
                await asyncio.sleep(0)
                yield om.is_grad_enabled()
        finally:
            await asyncio.sleep(0)
            cleanups.append(om.is_grad_enabled())

    async def main():
        unfinished.append(stream())  # which the loop closes
        await anext(unfinished[0])
        return [(await once(), om.is_grad_enabled())] + [
            (own, om.is_grad_enabled()) async for own in stream()
        ]

    assert inspect.iscoroutinefunction(once) and inspect.isasyncgenfunction(stream)
    assert asyncio.run(main()) == [(False, True)] * 3
    assert cleanups == [False, False]
