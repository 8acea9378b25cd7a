"""The functions that a schema's rules may call. `docs/functions.md` lists them."""

from opmill_runtime.rules import (
    chunks,
    convolution,
    creation,
    indexing,
    losses,
    products,
    promotion,
    sequences,
    shapes,
    statistics,
    views,
    windows,
)
from opmill_runtime.rules.chunks import *  # noqa: F403
from opmill_runtime.rules.convolution import *  # noqa: F403
from opmill_runtime.rules.creation import *  # noqa: F403
from opmill_runtime.rules.indexing import *  # noqa: F403
from opmill_runtime.rules.losses import *  # noqa: F403
from opmill_runtime.rules.products import *  # noqa: F403
from opmill_runtime.rules.promotion import *  # noqa: F403
from opmill_runtime.rules.sequences import *  # noqa: F403
from opmill_runtime.rules.shapes import *  # noqa: F403
from opmill_runtime.rules.statistics import *  # noqa: F403
from opmill_runtime.rules.views import *  # noqa: F403
from opmill_runtime.rules.windows import *  # noqa: F403

MODULES = (
    chunks,
    convolution,
    creation,
    indexing,
    losses,
    products,
    promotion,
    sequences,
    shapes,
    statistics,
    views,
    windows,
)
