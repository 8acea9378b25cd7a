"""More whole functions, which `om.compile` has not been tuned on."""

import numpy as np  # noqa: F401
