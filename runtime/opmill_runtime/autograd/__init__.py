"""Reverse-mode differentiation. `docs/gradients.md` describes what users see.

A call with a Tensor goes from the C call path to `record`, which runs the op on plain arrays and
leaves a `graph.Node` made by a `recipe.Recipe`. `backward` walks the nodes, newest first, and
`accumulate` hands over what it finds.
`declared` and `shapes` need no NumPy, so that the generator and the linter can use them.
"""
