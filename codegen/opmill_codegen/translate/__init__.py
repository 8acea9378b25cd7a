"""A schema's expressions as Python source and as typed C."""
