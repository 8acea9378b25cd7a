import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import hypothesis
import numpy as np
import pytest

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--dtypes",
        type=lambda names: names.split(","),
        help="for tests/parity: only these dtypes, with commas between them",
    )


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if "peak_megabytes" in item.fixturenames:
            item.add_marker("resources")


@pytest.fixture
def threads():
    """Sets the number of threads for one test."""
    import opmill as om

    before = om.get_num_threads()
    yield om.set_num_threads
    om.set_num_threads(before)


@pytest.fixture
def instruction_set():
    """Sets the instruction set for one test."""
    import opmill as om

    before = om.get_instruction_set()
    yield om.set_instruction_set
    om.set_instruction_set(before)


@pytest.fixture
def peak_megabytes():
    """Calls a function, and gives how far that raised the process's peak memory."""
    import memory  # of benchmarks/
    import opmill as om
    from opmill_codegen.conformance import builds

    if not memory.can_measure():
        pytest.skip("the peak can be reset only through Linux's /proc")
    # What loads at first use would be charged to whichever test came first.
    builds.import_generated("opmill_ops")
    om.vjp(om.sum, np.ones(1))[1](np.ones(()))
    return memory.peak_megabytes


@pytest.fixture(scope="session")
def python():
    """Runs a script in a new interpreter, and gives what it printed."""

    def run(script, cwd=None, **environment):
        command = [sys.executable, "-c", textwrap.dedent(script)]
        done = subprocess.run(
            command,
            cwd=cwd,
            env=os.environ | environment,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run


@pytest.fixture
def run_samples(python):
    """Runs the Python blocks of a page of docs/ as one script, then the lines in `after`."""

    def run(page, *after):
        root = Path(__file__).parents[1]
        text = (root / "docs" / page).read_text(encoding="utf-8")
        return python("\n".join([*re.findall(r"(?s)```python\n(.*?)```", text), *after]), cwd=root)

    return run
