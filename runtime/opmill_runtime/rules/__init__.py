"""The general functions that a schema's rules may call. `docs/functions.md` lists them."""

from opmill_runtime.rules import chunks, labels, promotion, random, ranges, sequences, shapes
from opmill_runtime.rules.chunks import *  # noqa: F403
from opmill_runtime.rules.labels import *  # noqa: F403
from opmill_runtime.rules.promotion import *  # noqa: F403
from opmill_runtime.rules.random import *  # noqa: F403
from opmill_runtime.rules.ranges import *  # noqa: F403
from opmill_runtime.rules.sequences import *  # noqa: F403
from opmill_runtime.rules.shapes import *  # noqa: F403

MODULES = (shapes, promotion, sequences, chunks, ranges, random, labels)
