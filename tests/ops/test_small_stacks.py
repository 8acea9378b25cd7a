"""A thread may have only 128 KiB of stack, as those of musl do."""

import pytest


@pytest.mark.resources
def test_windows_norms_and_losses_fit_a_small_stack(python):
    script = """
        import itertools, threading
        import numpy as np, opmill as om

        def calls(dtype):
            x = np.random.default_rng(0).random((6, 24, 40, 40)).astype(dtype)
            last = x.transpose(0, 2, 3, 1).copy().transpose(0, 3, 1, 2)
            grid, labels = x[:, 0, :, :, None].repeat(2, 3), np.zeros((6, 40, 40), int)
            ops = [
                lambda x: om.batch_norm(x, None, None, training=True),
                lambda x: om.group_norm(x, 4),
                lambda x: om.layer_norm(x, 40),
                *(lambda x, d=d: om.softmax(x, d) for d in (0, 1, 3)),
                lambda x: om.log_softmax(x[..., :3], 3),
                lambda x: om.cross_entropy(x, labels, label_smoothing=0.1),
                lambda x: om.binary_cross_entropy(x, x),
                lambda x: om.grid_sample(x, grid, "bicubic"),
                lambda x: om.interpolate(x, 50, mode="bicubic"),
                lambda x: om.max_pool2d(x, 3),
                lambda x: om.cumsum(x, 1),
                lambda x: om.logcumsumexp(x, 1),
                lambda x: om.var(x, 1),
            ]
            return itertools.product(ops, (x, last, last[:, :, ::-1]))

        def run():
            for op, x in itertools.chain(*map(calls, ("float16", "float32", "float64"))):
                result, pullback = om.vjp(op, x)
                pullback(result)
            print("done")

        om.set_num_threads(1)
        threading.stack_size(128 * 1024)
        threading.Thread(target=run).start()
    """
    assert python(script) == "done"
