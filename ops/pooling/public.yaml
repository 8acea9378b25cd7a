# ---- Pooling, resampling and padding

- func: avg_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
  doc: The mean of each window along the last axis. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: _resample(input, sizes, 'average' if count_include_pad else 'inside', window)
  grad: auto

- func: max_pool1d.values(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last axis.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool1d.indices(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool1d(Tensor input, int?[1] output_size) -> Tensor
  doc: The means of windows that divide the last axis into these sizes. None keeps a size.
  shape: (*input.shape[:-1], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-1,), true) if sizes == (1,) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last two axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override is None or 0 < abs(divisor_override) < 2 ** 31
  dtype: input in int64 | floating
  composite: |
    _resample(input, sizes, 'average' if count_include_pad else 'inside', window,
              *((1, 1, divisor_override) if divisor_override else ()))
  grad: auto

- func: max_pool2d.values(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last two axes.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool2d.indices(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool2d(Tensor input, int?[2] output_size) -> Tensor
  doc: The means of windows that divide the last two axes into these sizes. None keeps a size.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-2, -1), true) if sizes == (1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last three axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override is None or 0 < abs(divisor_override) < 2 ** 31
  dtype: input in int64 | floating
  composite: |
    _resample(input, sizes, 'average' if count_include_pad else 'inside', window,
              *((1, 1, divisor_override) if divisor_override else ()))
  grad: auto

- func: max_pool3d.values(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last three axes.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool3d.indices(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool3d(Tensor input, int?[3] output_size) -> Tensor
  doc: The means of windows that divide the last three axes into these sizes. None keeps a size.
  shape: (*input.shape[:-3], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-3, -2, -1), true) if sizes == (1, 1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: adaptive_max_pool2d.values(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last two axes into these sizes.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _max_pool(input, sizes, ())
  grad: auto

- func: adaptive_max_pool2d.indices(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _max_pool_with_indices(input, sizes, ())
  grad: auto

- func: interpolate(Tensor input, int[]? size=None, float[]? scale_factor=None, Enum[nearest|nearest-exact|area|linear|bilinear|trilinear|bicubic|lanczos] mode=nearest, bool? align_corners=None, bool? recompute_scale_factor=None, bool antialias=False) -> Tensor
  doc: |
    Resizes the axes after the batch and the channels, to a size or by a factor. align_corners puts
    the centres of the first and last elements on those of the input. antialias widens the filter
    when shrinking.
  shape: >
    (*input.shape[:2], *sizes) where sizes = interpolated_shape(input, size, scale_factor), rank = len(sizes),
    method = interpolation_method(mode, rank, align_corners, antialias),
    factors = expand_to_3d(None if recompute_scale_factor or size or mode == 'area' else (scale_factor * rank)[:rank], 0)
  require:
    - not (recompute_scale_factor and size): recompute_scale_factor needs scale_factor, not size
    - is_floating(T) or mode != 'area'
  scalar_check: false
  empty: skip
  dtype: input in uint8 | floating
  composite: |
    (_remap(input, None, sizes, method, (), *factors) if mode in ('nearest', 'nearest-exact')
     else _resample(input, sizes, method, (), *factors, align_corners == true) if T != uint8
     else _round_to_uint8(_resample(input * 1.0, sizes, method, (), *factors, align_corners == true)))
  grad: auto

- func: pad(Tensor input, int[] pad, Enum[constant|reflect|replicate|circular] mode=constant, Scalar? value=None) -> Tensor
  doc: |
    Adds elements before and after some last axes, or removes them for a negative count. pad has a
    pair for each axis, the very last first. They hold value (by default 0), a mirror image, the edge,
    or the other end.
  shape: >
    padded where padded = padded_shape(input, pad, mode), sizes = padded[len(padded) - len(pad) // 2:], window = padding_window(pad),
    is_volume = 0 < len(sizes) <= 3 and input.size > 0 and all([abs(n) < 2 ** 31 for n in pad])
  require:
    - mode == 'constant' or not value: only mode 'constant' takes a value
    - fits(value, T)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  composite: |
    (_remap(input, value, sizes, mode, window) if is_volume or mode != 'constant'
     else _constant_pad_nd(input, pad, value or 0))
  grad: auto

- func: pixel_shuffle(Tensor input, int upscale_factor) -> Tensor
  doc: Spreads each group of upscale_factor ** 2 channels over a square of pixels.
  shape: (..., c, h, w) -> (..., fewer, tall, wide) where r = upscale_factor, fewer = c // (r * r), tall = h * r, wide = w * r
  require:
    - upscale_factor > 0
    - c % (r * r) == 0: the channels must be a multiple of the factor's square
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    squares = permute(reshape(input, (-1, r, r, h, w)), (0, 3, 1, 4, 2))
    _reshape_copy(squares, (*input.shape[:-3], fewer, tall, wide))
  grad: auto

- func: pixel_unshuffle(Tensor input, int downscale_factor) -> Tensor
  doc: Gathers each square of downscale_factor ** 2 pixels into channels.
  shape: (..., c, h, w) -> (..., more, low, thin) where r = downscale_factor, more = c * r * r, low = h // r, thin = w // r
  require:
    - downscale_factor > 0
    - h % r == 0 and w % r == 0: the height and the width must be multiples of the factor
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    squares = permute(reshape(input, (-1, low, r, thin, r)), (0, 2, 4, 1, 3))
    _reshape_copy(squares, (*input.shape[:-3], more, low, thin))
  grad: auto

- func: unfold(Tensor input, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) -> Tensor
  doc: Each window of an image as a column, of every channel's elements in turn.
  shape: >
    (*input.shape[:-3], input.shape[-3] * prod(kernel_size), prod(places))
    where window = pooling_window(kernel_size, stride, padding, dilation), places = pooled_shape(input, window, pooled=false),
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    patches = _remap(input, None, sizes, 'patches', window)
    parts = reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    _reshape_copy(transpose(parts, 2, 3), (*input.shape[:-3], -1, prod(places)))
  grad: auto

- func: grid_sample(Tensor input, Tensor grid, GridMode mode=bilinear, GridPadding padding_mode=zeros, bool? align_corners=None) -> Tensor
  doc: |
    The input's values at the grid's (x, y) or (x, y, z) coordinates, which run from -1 to 1 across
    it. padding_mode says what lies outside.
  shape: (b, c, *area), (b, *points, rank) -> (b, c, *points)
  require:
    - input.ndim == grid.ndim == rank + 2 and rank in (2, 3): the grid needs a coordinate for each of 2 or 3 spatial axes
    - mode != 'bicubic' or rank == 2
    - area > 0 and max(input.shape[2:]) < 2 ** 31
  scalar_check: false
  empty: skip
  dtype: same(input, grid) in floating
  # Vectors run along the channels if those are last, which repays a copy unless the points are few.
  composite: |
    image = movedim(contiguous(movedim(input, 1, -1)), -1, 1) if c >= 8 and 8 * points >= area else input
    _grid_sampler(image, grid, rank, mode, padding_mode, align_corners == true)
  grad: auto
