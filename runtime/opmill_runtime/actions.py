"""What answers a call. A plan names one of these, and the C call path carries it out."""

from typing import Final

NOTHING: Final = 0  # the results have no elements
FILL: Final = 1
POINTWISE: Final = 2
REDUCE: Final = 3
BATCH: Final = 4  # a kernel, once for each item of its pattern's batch
WHOLE: Final = 5  # a kernel with no pattern
VIEW: Final = 6
RESHAPED_COPY: Final = 7
COMPOSITE: Final = 8
PYTHON: Final = 9  # a named function, on whole arrays
