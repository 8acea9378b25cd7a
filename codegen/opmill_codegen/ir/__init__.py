"""The one typed form of every expression in a schema. It imports nothing of the generator."""
