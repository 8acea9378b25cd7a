"""What generated op libraries run on: shape and dtype rules, plans, and the C call path.

The rule modules need neither NumPy nor compiled code, so that the linter can evaluate them.
"""
