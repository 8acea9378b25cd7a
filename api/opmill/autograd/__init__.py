"""Reverse-mode differentiation. `docs/gradients.md` describes what users see.

A call with a Tensor goes from the C call path to `record`, which runs the op on plain arrays and
leaves a `graph.Node` made by a `vjp_rule.VjpRule`. `backward` walks the nodes, newest first, and
`accumulate` hands over what it finds.

Only `functional` knows the class Tensor. The rest is told which class to make, as a `kind`.
"""
