"""The parent of the packages that `load` builds, so that any process can unpickle their ops."""

from opmill_runtime.machine import libraries_directory

__path__ = [str(libraries_directory())]
