# Generated from native_functions.yaml by templates/alias.py.j2. Do not edit.
"""The same ops as in `opmill` itself."""

from .. import *  # noqa: F403
