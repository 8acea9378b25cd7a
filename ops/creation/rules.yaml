# Checks of the arguments that describe a new tensor.

- define: check_sizes(shape, name='size')
  doc: A shape that the caller gave, which may have no negative size.
  require:
    - not shape or min(shape) >= 0: "{name} must not be negative, but got {shape}"
  raises: ShapeError
  expression: shape

- define: holds_integers(dtype, low, high)
  doc: Whether a dtype holds every integer from `low` up to, but without, `high` exactly.
  expression: |
    most = 2 / epsilon(dtype) if is_floating(dtype) else highest(dtype)
    (-most if is_floating(dtype) else lowest(dtype)) <= low and high - 1 <= most
