"""Functions whose gradients are written in Python, and which no transform looks inside."""
