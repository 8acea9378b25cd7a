"""What mypy makes of a user's script."""

import re
from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[1]

SCRIPT = """\
import numpy as np

import opmill as om
import opmill.nn.functional as F

x = np.ones((2, 3), np.float32)
om.var(x, dim=1, keepdim=True).shape
om.max(x, 1).indices
om.grad(lambda a: om.sum(F.gelu(a)))(x)
om.sum(om.tensor(x, requires_grad=True)).backward()
om.var(x, dim="rows")  # wrong
om.var(x, axis=1)  # wrong
om.softmax(x)  # wrong
F.gelu(x, approximate="fast")  # wrong
om.add([1, 2], x)  # wrong
om.max(x, 1).positions  # wrong
"""


def test_mypy_finds_each_wrong_call_and_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYPATH", f"{ROOT / 'api'}:{ROOT / 'generated'}:{ROOT / 'runtime'}")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script.py").write_text(SCRIPT)
    report, _, _ = api.run(["--follow-imports=silent", "--no-error-summary", "script.py"])
    found = {int(line) for line in re.findall(r"(?m)^script.py:(\d+): error", report)}
    assert found == {at for at, line in enumerate(SCRIPT.splitlines(), 1) if "wrong" in line}, (
        report
    )
