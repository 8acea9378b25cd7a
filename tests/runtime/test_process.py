"""Ops among a process's other business: floating-point modes, signals, crashes, exit and stacks."""

import platform
import signal
import subprocess
import sys
import textwrap

import pytest

from opmill_codegen.build.toolchain import Toolchain

MODES = """
#include <fenv.h>
#include <stdint.h>
void upward(void) { fesetround(FE_UPWARD); }
void toward_zero(void) { fesetround(FE_TOWARDZERO); }
void raised(void) {
  static volatile float huge = 1e30f, tiny = 1e-30f, result;
  result = huge * huge, result = tiny * tiny;
}
void trapping(void) { feclearexcept(FE_ALL_EXCEPT), feenableexcept(FE_OVERFLOW | FE_UNDERFLOW); }
void reset(void) { fesetenv(FE_DFL_ENV); }
#ifdef __x86_64__
void flushing(void) { __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); }
void short_x87(void) { __asm__ volatile("fldcw %0" : : "m"((uint16_t){0x7f})); }
uint64_t state(void) {
  uint16_t x87;
  __asm__ volatile("fnstcw %0" : "=m"(x87));
  return (__builtin_ia32_stmxcsr() | FE_INEXACT) << 16 | x87;
}
#else
void flushing(void) { __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 24); }
void short_x87(void) {}
uint64_t state(void) { return __builtin_aarch64_get_fpcr() | fetestexcept(FE_OVERFLOW); }
#endif
"""


def run(script, cwd=None):
    command = [sys.executable, "-c", textwrap.dedent(script)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120)


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="uses feenableexcept")
def test_results_ignore_the_floating_point_state_and_leave_it_alone(python, tmp_path):
    (tmp_path / "modes.c").write_text(MODES)
    flags = ["-D_GNU_SOURCE", "-shared", "-fPIC", "modes.c", "-o", "modes.so", "-lm"]
    subprocess.run([*Toolchain.find().command, *flags], cwd=tmp_path, check=True)
    script = """
        import ctypes, numpy as np, opmill as om
        modes = ctypes.CDLL("./modes.so")
        modes.state.restype = ctypes.c_uint64
        x = np.random.default_rng(0).standard_normal(200_000)
        small, subnormal, huge = np.full(x.size, 1e-30, "f4"), x * 1e-310, x * 1e200
        def work():
            return [result.tobytes() for result in (
                om.mul(small, 1e-10), om.mul(small[:3], 1e-10), om.add(subnormal, subnormal),
                om.exp(x), om.sum(x), om.vector_norm(huge), om.mul(huge, huge),
                om.gt(small, 1e-310), om.add(x[:3], 2**53 + 1), om.linspace(0, 1, 7),
                om.cumsum(x, 0), om.softmax(x, 0), om.exp(om.tensor(x)).numpy(),
            )]
        om.set_num_threads(1)
        wanted = work()
        names = "flushing upward toward_zero short_x87 raised trapping reset".split()
        for count, name in enumerate(names, 2):
            om.empty_cache()
            om.set_num_threads(count)  # so that a worker starts in each state
            getattr(modes, name)()
            before, got, after = modes.state(), work(), modes.state()
            modes.reset()
            assert got == wanted and after == before, name
            assert work() == wanted, f"after {name}"
    """
    python(script, cwd=tmp_path)


def test_a_signal_handler_does_not_lose_an_overflow(python):
    """A ufunc clears the flags. The op must outlast a few of its looks at signals."""
    script = """
        import signal, numpy as np, opmill as om
        om.set_num_threads(1)
        column, calls = np.zeros((3000, 1), "f4"), []
        column[::200] = 1e30
        signal.signal(signal.SIGALRM, lambda *_: calls.append(np.ones(3) * 2))
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
        while len(calls) < 8:
            x = np.broadcast_to(column, (len(column), 10**6))
            np.testing.assert_allclose(om.vector_norm(x), 15**0.5 * 1e33, rtol=1e-6)
            column[1:] = 0
            assert om.vector_norm(x) == np.float32(1e33)
            column[::200] = 1e30
        signal.setitimer(signal.ITIMER_REAL, 0)
    """
    python(script)


def test_exit_while_a_daemon_thread_is_in_an_op(python):
    script = """
        import sys, threading, time, numpy as np, opmill as om
        class SlowToEnd:
            def __del__(self, sleep=time.sleep):
                sleep(0.4)
        sys.slow_to_end = SlowToEnd()
        om.set_num_threads(2)
        long = np.broadcast_to(np.ones(3000, "f4"), (10**7, 3000))
        threading.stack_size(64 << 20)  # too large for glibc to keep once the thread has ended
        threading.Thread(target=om.var, args=(long,), daemon=True).start()
        time.sleep(0.2)
    """
    python(script)


def test_faulthandler_reports_a_crash_on_a_worker(tmp_path):
    (tmp_path / "ops.yaml").write_text("""
- func: crash(Tensor input) -> Tensor
  doc: Reads a bad index on any thread but the process's first.
  shape: (..., n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: input in float32
  kernel: |
    extern int gettid(void), getpid(void);
    for (int64_t i = 0; i < n; i++) out(i) = input(gettid() != getpid() ? i + (1LL << 44) : i);
  grad: none
""")
    script = """
        import faulthandler, resource, numpy as np, opmill as om
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        faulthandler.enable()
        crash = om.load("ops.yaml").crash
        om.set_num_threads(2)
        for _ in range(1000):
            crash(np.ones((1000, 1000), "f4"))
    """
    done = run(script, tmp_path)
    assert done.returncode == -signal.SIGSEGV and "Segmentation fault" in done.stderr, done.stderr


def test_the_drivers_run_on_a_small_stack(python):
    """128 KiB is musl's default for a thread."""
    script = """
        import threading, numpy as np, opmill as om
        def work():
            for dtype in (">f2", "f4", ">f8"):
                for size in (3, 70):
                    x = np.ones((size, 30, size), dtype)
                    x[0, 0, 0] = np.finfo(x.dtype).max
                    x[1] = np.finfo(x.dtype).tiny
                    for view in (x, x.T, x[:, ::-2]):
                        om.add(view, view.astype("f8")), om.neg(view, out=view)
                        om.cat([view, view])
                        om.reshape(view, (-1,)), om.mse_loss(view, view[::-1]), om.nonzero(view)
                        for dim in range(3):
                            om.vector_norm(view, 2, dim), om.var(view, dim), om.argmax(view, dim)
                            om.cumprod(view, dim), om.softmax(view, dim), om.sort(view, dim)
                    leaf = om.tensor(x.astype("f8"), requires_grad=True)
                    om.mse_loss(om.vector_norm(leaf, 2, 1), om.var(leaf, 1)).backward()
            print("done")
        om.set_num_threads(1)
        threading.stack_size(128 << 10)
        threading.Thread(target=work).start()
    """
    assert python(script) == "done"
