"""Compiling: the one driver that `opmill build` and `setup.py` share."""
