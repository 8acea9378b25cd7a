"""NumPy's face for traced values: inside a transform, an ndarray still acts as one.

`table` maps NumPy's functions to bodies made of ops, which work on any interpreter's values.
`face` has the values that a function sees, and `overrides` leads NumPy from those to the table.
"""
