"""What an installed opmill must do: compute, differentiate, lint, and build a user's schema."""

import subprocess
import sys
from pathlib import Path

import numpy as np

import opmill as om
import opmill_ops

SCHEMA = Path(__file__).parents[2] / "examples" / "my_ops.yaml"

for package in (om, opmill_ops):
    assert Path(package.__file__).is_relative_to(sys.prefix)
    assert Path(package.__file__).with_name("py.typed").exists()
x = np.random.default_rng(0).standard_normal((300, 700), np.float32)
np.testing.assert_allclose(om.var(x, 0), x.astype("f8").var(0, ddof=1), rtol=1e-6)
np.testing.assert_allclose(om.grad(lambda a: om.sum(om.sin(a)))(x), np.cos(x), atol=1e-6)
np.testing.assert_allclose(om.load(SCHEMA).rms(x, 1), np.sqrt((x * x).mean(1)), rtol=1e-5)
subprocess.run([Path(sys.executable).with_name("opmill"), "lint", SCHEMA], check=True)
print(f"Python {sys.version.split()[0]}, NumPy {np.__version__}: works")
