"""A kernel's C as a syntax tree, and the faster forms that are printed from it."""
