"""Read a schema, lint it, and turn it into Python wrappers and compiled C kernels."""
