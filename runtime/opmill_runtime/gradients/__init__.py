"""What generated code needs to declare its gradients. The tape that runs them is `opmill`'s.

`declared` and `shapes` need no NumPy, so that the generator and the linter can use them.
"""
