import gc
import sys

import numpy as np
import pytest

import opmill as om
from opmill_ops import _ops
from opmill_runtime.core import core
from opmill_runtime.op import Op

MEBIBYTE = 1 << 20


@pytest.fixture(autouse=True)
def fresh_cache():
    om.empty_cache()
    yield
    om.set_cache_limit(256 * MEBIBYTE)


def test_a_freed_large_result_is_reused_and_a_live_one_is_not():
    x = np.ones(MEBIBYTE, "f4")
    first = om.neg(x)
    address = first.ctypes.data
    assert first.flags.owndata and om.neg(x).ctypes.data != address
    del first
    assert om.cached_bytes() == 8 * MEBIBYTE and om.neg(x).ctypes.data == address
    assert np._core.multiarray.get_handler_name(np.ones(MEBIBYTE)) == "default_allocator"


def test_the_cache_is_bounded_and_can_be_emptied():
    om.set_cache_limit(10 * MEBIBYTE)
    results = [om.neg(np.ones(MEBIBYTE, "f4")) for _ in range(5)]
    del results
    assert om.cached_bytes() == 8 * MEBIBYTE
    om.empty_cache()
    assert om.cached_bytes() == 0


def test_numpy_can_resize_a_large_result():
    result = om.neg(np.ones(MEBIBYTE, "f4"))
    result.resize(2 * MEBIBYTE, refcheck=False)
    assert result.sum() == -MEBIBYTE


def test_a_result_too_large_for_memory_raises():
    huge = np.broadcast_to(np.float32(1), (2**25, 2**25))
    with pytest.raises(MemoryError):
        om.neg(huge)
    with pytest.raises(om.ShapeError, match="too large"):
        om.add(huge[..., None], np.broadcast_to(np.float32(1), (2**25,)))
    assert om.neg(huge[0, :2]).tolist() == [-1, -1]


def test_more_elements_than_32_bits_count():
    x = np.zeros(2**31 + 70, "i1")  # pages that are only read take no memory
    x[-3] = 5
    assert om.argmax(x) == x.size - 3 and om.nonzero(x).tolist() == [[x.size - 3]]
    assert om.gather(x, 0, np.array([x.size - 3])) == 5
    assert om.neg(x)[-4:].tolist() == [0, -5, 0, 0]


def test_reductions_and_norms_make_no_temporary_like_the_input(python):
    script = """
        import resource, numpy as np, opmill as om
        def peak():
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        for dtype in ("f4", "f2", ">f4"):
            x = np.full((64, 32, 64, 256), 1, dtype)
            out = np.full(x.shape, 1, x.dtype.newbyteorder("="))
            ballast = np.full(max(0, peak() - x.nbytes - out.nbytes), 1, "u1")
            before = peak()
            for view in (x, x.T, x[:, :, ::2]):
                for dim in (None, 0, 3, (0, 2)):
                    om.var(view, dim), om.sum(view, dim), om.amax(view, dim)
                om.histc(view), om.mse_loss(view, view), om.argmax(view)
            om.batch_norm(x, None, None, training=True, out=out)
            print((peak() - before) / x.nbytes)
            del x, view, out, ballast
    """
    assert max(map(float, python(script).split())) < 0.25


def test_a_cycle_too_long_for_the_plan_cache_still_finds_most_of_what_fits(python):
    script = """
        import numpy as np, opmill as om
        from opmill_runtime.core import core
        from opmill_runtime.op import Op
        def resident():
            with open("/proc/self/statm") as file:
                return int(file.read().split()[1]) * 4096
        planned, plan = 0, Op.plan
        def counted(op, args):
            global planned
            planned += 1
            return plan(op, args)
        Op.plan = counted
        x = np.ones((1,) * 62 + (2, 16_000), "f4")  # so many axes that each plan is large
        def cycle():
            for size in range(1, 16_000):
                assert om.unbind(x[..., :size], 62)[1].size == size
                om.reshape(x[..., 0, :size], (1,) * 63 + (size,))
        before = resident()
        cycle()
        first = planned
        cycle()
        print(first, planned - first, core.count_plans(), resident() - before)
    """
    first, again, kept, held = map(int, python(script).split())
    assert first / 2 < kept < first and held < 68 * MEBIBYTE
    assert first - again > 0.9 * kept


def test_a_training_step_is_planned_once_for_each_of_many_sizes(monkeypatch):
    weight = om.tensor(np.ones((2, 3), "f4"), requires_grad=True)
    x = np.ones((1500, 3), "f4")

    def sweep():
        for size in range(1, len(x)):
            weight.grad = None
            om.relu(om.linear(x[:size], weight)).sum().backward()
            assert weight.grad.tolist() == [[size] * 3] * 2

    sweep()
    assert core.count_plans() > 6000
    monkeypatch.setattr(Op, "plan", None)
    monkeypatch.setattr(Op, "rules", None)
    sweep()


@pytest.mark.parametrize("bit", [30, 31, 32, 33, 55, 56, 57])
def test_large_sizes_strides_and_arguments_have_plans_of_their_own(bit):
    one = np.ones(1, "u1")
    for number in (1, 2**bit, 2**bit + 1):
        assert om.expand(one, (number,)).shape == (number,)
        assert om.flatten(np.broadcast_to(one, (number, 1))).shape == (number,)
        for stride in (number, -number):
            spread = np.lib.stride_tricks.as_strided(one, (1, 1), (stride, 1))
            assert om.transpose(spread, 0, 1).strides == (1, stride)


def test_large_plans_do_not_pile_up_and_can_be_freed(python):
    script = """
        import gc, numpy as np, opmill as om
        from opmill_runtime.core import core
        def resident():
            with open("/proc/self/statm") as file:
                return int(file.read().split()[1]) * 4096
        rng, x = np.random.default_rng(0), np.zeros((30 * 512, 4), "f4")
        om.split(x, [1, len(x) - 1])
        before = resident()
        for _ in range(600):
            sizes = rng.integers(1, 30, 512).tolist()
            om.split(x[: sum(sizes)], sizes)
        held = resident() - before
        om.empty_cache()
        gc.collect()  # which empties Python's own free lists
        print(held, resident() - before, core.count_plans())
    """
    held, left, plans = map(int, python(script).split())
    assert held < 48 * MEBIBYTE and left < 8 * MEBIBYTE and plans == 0


def test_a_huge_plan_is_kept_only_while_it_is_the_newest():
    core.forget_plans()
    x = np.zeros((150_000, 1), "f4")
    om.neg(x), om.unbind(x)
    assert core.count_plans() == 2
    om.abs(x)
    assert core.count_plans() == 2


def test_what_gradients_note_on_one_plan_is_bounded():
    leaves = [om.tensor([1.0], requires_grad=bool(bit)) for bit in range(2)]
    for pattern in range(1, 300):
        om.cat([leaves[pattern >> bit & 1] for bit in range(9)])
    op = _ops.om_library.ops["cat"]
    assert 1 < len(core.notes(op.call, ([leaves[0].numpy()] * 9, 0, None))) <= 65


def test_arguments_that_no_rule_reads_share_a_plan():
    core.forget_plans()
    x = np.ones(3, "f4")
    assert [om.add(x, step / 2, alpha=step * 1.0)[0] for step in range(3)] == [1, 1.5, 3]
    assert core.count_plans() == 1


def test_calls_leak_no_references():
    x, out, mode = np.ones((4, 3), "f4"), np.ones((4, 3), "f4"), "".join(["fl", "oor"])
    watched = (x, out, mode, x.dtype, type(om.topk(x, 1)))

    def calls():
        om.div(x, 2.5, rounding_mode=mode, out=out), om.cat([x, x]), om.topk(x, np.int64(1))
        om.reshape(x, (-1,)), om.nonzero(x), om.neg(x[::-1], out=x), om.var_mean(x[:0], 0)
        om.batch_norm(x, None, None, training=True, out=out)
        for refused in (lambda: om.add(x, x.T), lambda: om.gather(x, 0, np.array([[9]]))):
            with pytest.raises(om.OpError):
                refused()
        core.forget_plans()

    def counts(repeats):
        for _ in range(repeats):
            calls()
        gc.collect()
        sys._clear_type_cache()  # Python's bounded cache of method names
        return [sys.getrefcount(item) for item in watched], sys.getallocatedblocks()

    (references, blocks), (references_after, blocks_after) = counts(50), counts(500)
    assert references_after == references and blocks_after - blocks < 100


def test_a_million_calls_of_changing_shapes_take_no_more_memory(python):
    script = """
        import contextlib, resource, numpy as np, opmill as om
        x = np.ones((1000, 500), "f4")
        def peak_after(rows):
            for m in rows:
                for n in range(2, 502):
                    part = x[:: m + 1, :n][:3]
                    om.neg(part), om.sum(x[:m, n - 2]), om.cat([part, part])
                    with contextlib.suppress(om.OpError):
                        om.reshape(part, (m + 3, n))
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        warm = peak_after(range(1, 101))
        print(peak_after(range(101, 601)) - warm)
    """
    assert int(python(script)) < 2 * MEBIBYTE
