"""Why a call on Dask arrays was refused."""

from opmill_runtime.errors import ArgumentTypeError


def refuse_chunks() -> ArgumentTypeError:
    return ArgumentTypeError(
        "this cannot be done chunk by chunk, and a whole Dask array is never loaded unasked; call "
        ".compute() on it if it fits in memory"
    )
