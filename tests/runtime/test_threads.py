import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opmill as om

X = np.random.default_rng(0).standard_normal((701, 503), np.float32)


def work(x=X):
    return [om.var(x), om.var(x, 0), om.exp(x.T), om.softmax(x, 0), om.histc(x), om.nonzero(x > 1)]


def same(results, wanted):
    return all(np.array_equal(a, b) for a, b in zip(results, wanted, strict=True))


def test_results_do_not_depend_on_the_thread_count(threads):
    threads(1)
    wanted = work()
    for count in (2, 3, 16, 2):
        threads(count)
        assert om.get_num_threads() == count and same(work(), wanted)


def test_eight_python_threads_at_once(threads):
    threads(3)
    inputs = [X[: 400 + 10 * i] for i in range(8)] * 6
    wanted = [work(x) for x in inputs[:8]] * 6
    with ThreadPoolExecutor(8) as pool:
        assert all(map(same, pool.map(work, inputs), wanted))


def test_a_long_op_releases_the_gil():
    endless, ticks = np.broadcast_to(X[0], (600_000, 503)), []
    worker = threading.Thread(target=om.var, args=(endless,))
    worker.start()
    while worker.is_alive():
        ticks.append(time.sleep(0.0005))
    assert len(ticks) > 5


def test_the_environment_sets_the_thread_count(python):
    script = "import opmill; print(opmill.get_num_threads())"
    assert python(script, OPMILL_NUM_THREADS="5") == "5"
    with pytest.raises(AssertionError, match="OPMILL_NUM_THREADS must be a positive integer"):
        python(script, OPMILL_NUM_THREADS="many")
    with pytest.raises(om.ArgumentError):
        om.set_num_threads(0)


def test_the_default_thread_count_follows_affinity(python):
    script = """
        import os
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        import opmill
        print(opmill.get_num_threads())
    """
    assert python(script, OPMILL_NUM_THREADS="") == "1"


def test_fork_after_and_during_parallel_work(python):
    script = """
        import os, threading, warnings
        import numpy as np, opmill as om
        warnings.simplefilter("ignore")
        om.set_num_threads(3)
        x = np.ones(1_000_000, np.float32)

        def forks():
            for _ in range(15):
                if not (child := os.fork()):
                    right = om.sum(om.add(x, x)) == 2e6
                    os._exit(0 if right and len(os.listdir("/proc/self/task")) == 3 else 1)
                assert os.waitpid(child, 0)[1] == 0

        def busy():
            while running:
                om.exp(x)

        om.exp(x)
        forks()
        running = True
        threading.Thread(target=busy, daemon=True).start()
        forks()
        running = False
        print("done")
    """
    assert python(script) == "done"


def test_an_idle_pool_uses_no_cpu(python):
    script = """
        import time, numpy as np, opmill as om
        om.exp(np.ones(1_000_000))
        time.sleep(0.3)
        before = time.process_time()
        time.sleep(0.3)
        print(time.process_time() - before)
    """
    assert float(python(script, OPMILL_NUM_THREADS="4")) < 0.01


@pytest.mark.parametrize("count", ["1", "3"])
def test_ctrl_c_stops_a_long_op(python, count):
    script = """
        import os, signal, threading, numpy as np, opmill as om
        hours = np.broadcast_to(np.ones(1000, np.float32), (10**11, 1000))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            om.var(hours)
        except KeyboardInterrupt:
            print(om.sum(hours[:1000]))
    """
    assert float(python(script, OPMILL_NUM_THREADS=count)) == 1e6


def test_a_long_op_can_trim_a_result_whose_size_depends_on_data(python):
    script = """
        import numpy as np, opmill as om
        x = np.random.default_rng(0).standard_normal(10**7, np.float32)
        print(np.array_equal(om.unique(x), np.unique(x)))
    """
    assert python(script) == "True"


def test_a_failed_allocation_does_not_disturb_another_thread():
    huge, x = np.broadcast_to(np.float32(1), (2**25, 2**25)), np.ones(40_000, np.float32)

    def fail():
        for _ in range(20_000):
            with pytest.raises(MemoryError):
                om.neg(huge)

    with ThreadPoolExecutor(1) as pool:
        failing = pool.submit(fail)
        while not failing.done():
            assert om.neg(x)[-1] == -1
        failing.result()
