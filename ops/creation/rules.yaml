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

- define: _last_integer(dtype, low, high)
  doc: The last integer below `high`, or by default the last of those that a dtype holds without a gap.
  require:
    - low <= last: "there is no integer from {low} up to {last + 1}"
    - holds_integers(dtype, low, last + 1): "{dtype} must hold every integer from {low} to {last}"
  raises: ArgumentError
  expression: |
    most = int(2 / epsilon(dtype)) if is_floating(dtype) else int(min(highest(dtype), 2 ** 63 - 1))
    last = most if high is None else high - 1
    last

- define: _highest_double(dtype)
  doc: The highest value of a dtype that a double holds too.
  expression: float(highest(dtype) if is_floating(dtype) else highest(dtype) - highest(dtype) // 2 ** 53)

- define: _rounded(number, dtype)
  doc: The nearest value of a floating dtype narrower than float64, by Veltkamp's splitting.
  expression: |
    split, unit = number * (2.0 ** 52 * epsilon(dtype) + 1), smallest(dtype)
    floor(number / unit + 0.5) * unit if abs(number) < unit / epsilon(dtype) else split - (split - number)

- define: _check_interval(shape, dtype, low, high)
  doc: Gives `shape`, if an interval is one point or a floating dtype has a value in it, short of its top.
  require:
    - is_valid: "the interval from {low} to {high} must be in order, and finite in {dtype}"
    - is_held: "{dtype} has no value from {low} up to {high}"
  raises: ArgumentError
  expression: |
    is_valid = -highest(dtype) <= low <= high <= highest(dtype)
    is_held = not is_valid or low == high or dtype == float64 or _rounded(low, dtype) == low or low <= _rounded(low / 2 + high / 2, dtype) < high
    shape

- define: _check_location_scale(shape, dtype, location, scale, location_name='mean', scale_name='std')
  doc: Gives `shape`, if a distribution's two parameters fit the dtype.
  require:
    - abs(location) <= highest(to_real(dtype)): "{location_name} is {location}, but must be finite in {dtype}"
    - 0 <= scale <= highest(to_real(dtype)): "{scale_name} is {scale}, but must be 0 or more, and finite in {dtype}"
  raises: ArgumentError
  expression: shape

- define: _channel_mask_shape(input, leading)
  doc: One element for each position on some leading axes.
  expression: input.shape[:leading] + (1,) * (input.ndim - leading)

- define: _alpha_dropout_terms(p)
  doc: |
    The scale and shift of a kept element, and the value of a dropped one. That is where `selu`
    saturates, under the affine map that restores a mean of 0 and a variance of 1.
  expression: |
    saturation = 1.7580993408473766
    scale = 1 / sqrt((saturation * saturation * p + 1) * (1 - p)) if 0 <= p < 1 else 0.0
    (scale, saturation * scale * p, saturation * scale * (p - 1))
