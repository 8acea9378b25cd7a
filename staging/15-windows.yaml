# ---- Pooling, resampling and padding

- func: avg_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
  doc: The mean of each window along the last axis. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: _resample(input, sizes, 'average' if count_include_pad else 'inside', window)
  grad: auto

- func: max_pool1d.values(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last axis.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _largest(input, sizes, window)
  grad: auto

- func: max_pool1d.indices(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _largest_at(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool1d(Tensor input, int?[1] output_size) -> Tensor
  doc: The means of windows that divide the last axis into these sizes. None keeps a size.
  shape: (*input.shape[:-1], *sizes) where sizes = adapted(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-1,), true) if sizes == (1,) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last two axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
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
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _largest(input, sizes, window)
  grad: auto

- func: max_pool2d.indices(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _largest_at(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool2d(Tensor input, int?[2] output_size) -> Tensor
  doc: The means of windows that divide the last two axes into these sizes. None keeps a size.
  shape: (*input.shape[:-2], *sizes) where sizes = adapted(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-2, -1), true) if sizes == (1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last three axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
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
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _largest(input, sizes, window)
  grad: auto

- func: max_pool3d.indices(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _largest_at(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool3d(Tensor input, int?[3] output_size) -> Tensor
  doc: The means of windows that divide the last three axes into these sizes. None keeps a size.
  shape: (*input.shape[:-3], *sizes) where sizes = adapted(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-3, -2, -1), true) if sizes == (1, 1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: adaptive_max_pool2d.values(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last two axes into these sizes.
  shape: (*input.shape[:-2], *sizes) where sizes = adapted(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _largest(input, sizes, ())
  grad: auto

- func: adaptive_max_pool2d.indices(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-2], *sizes) where sizes = adapted(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _largest_at(input, sizes, ())
  grad: auto

- func: interpolate(Tensor input, int[]? size=None, float[]? scale_factor=None, Enum[nearest|nearest-exact|area|linear|bilinear|trilinear|bicubic|lanczos] mode=nearest, bool? align_corners=None, bool? recompute_scale_factor=None, bool antialias=False) -> Tensor
  doc: |
    Resizes the axes after the batch and the channels, to a size or by a factor. align_corners puts
    the centres of the first and last elements on those of the input. antialias widens the filter
    when shrinking.
  shape: >
    (*input.shape[:2], *sizes) where sizes = resized(input, size, scale_factor), rank = len(sizes),
    method = interpolation(mode, rank, align_corners, antialias),
    factors = trailing(None if recompute_scale_factor or size or mode == 'area' else (scale_factor * rank)[:rank], 0)
  require:
    - not (recompute_scale_factor and size): recompute_scale_factor needs scale_factor, not size
    - is_floating(T) or mode != 'area'
  scalar_check: false
  empty: skip
  dtype: input in uint8 | floating
  composite: |
    (_remap(input, None, sizes, method, (), *factors) if mode in ('nearest', 'nearest-exact')
     else _resample(input, sizes, method, (), *factors, align_corners == true) if T != uint8
     else _to_pixels(_resample(input * 1.0, sizes, method, (), *factors, align_corners == true)))
  grad: auto

- func: _to_pixels(Tensor input) -> Tensor
  doc: The nearest uint8. A tie goes up, even if rounding errors left it just short.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32 -> uint8
  pointwise: int32(minimum(maximum(input, 0), 255) + 0.5005)
  grad: none

- func: pad(Tensor input, int[] pad, Enum[constant|reflect|replicate|circular] mode=constant, Scalar? value=None) -> Tensor
  doc: |
    Adds elements before and after some last axes, or removes them for a negative count. pad has a
    pair for each axis, the very last first. They hold value (by default 0), a mirror image, the edge,
    or the other end.
  shape: >
    padded where padded = bordered(input, pad, mode), sizes = padded[len(padded) - len(pad) // 2:], window = borders(pad),
    is_volume = 0 < len(sizes) <= 3 and input.size > 0 and all([abs(n) < 2 ** 31 for n in pad])
  require:
    - mode == 'constant' or not value: only mode 'constant' takes a value
    - fits(value, T)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  composite: |
    (_remap(input, value, sizes, mode, window) if is_volume or mode != 'constant'
     else _pad_with(input, pad, value or 0))
  grad: auto

- func: _pad_with(Tensor input, int[] widths, Tensor value) -> Tensor
  doc: The constant mode of `pad`, on any number of axes.
  shape: bordered(input, widths, 'constant')
  require: scalar(value)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  kernel:
    include: kernels/pad.h
    code: pad_with(call, input, widths, widths_count, value, out);
  grad:
    input: _pad_with(grad, [-width for width in widths], 0)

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
    _packed(squares, (*input.shape[:-3], fewer, tall, wide))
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
    _packed(squares, (*input.shape[:-3], more, low, thin))
  grad: auto

- func: unfold(Tensor input, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) -> Tensor
  doc: Each window of an image as a column, of every channel's elements in turn.
  shape: >
    (*input.shape[:-3], input.shape[-3] * prod(kernel_size), prod(places))
    where window = window_of(kernel_size, stride, padding, dilation), places = slid(input, window, pooled=false),
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    patches = _remap(input, None, sizes, 'patches', window)
    parts = reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    _packed(transpose(parts, 2, 3), (*input.shape[:-3], -1, prod(places)))
  grad: auto

- func: _packed(Tensor input, int[] shape) -> Tensor
  doc: A copy of the elements, in row-major order, in a new shape.
  shape: infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: None
  grad: reshape(grad, input.shape)

- func: grid_sample(Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode=bilinear, Enum[zeros|border|reflection] padding_mode=zeros, bool? align_corners=None) -> Tensor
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
  composite: _sample(input, grid, mode, padding_mode, align_corners == true)
  grad: auto

- func: _sample(Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode, Enum[zeros|border|reflection] padding_mode, bool corners) -> Tensor
  doc: The kernel of `grid_sample`.
  shape: (b, c, *area), (b, *points, rank) -> (b, c, *points) where space = input.shape[2:]
  require: input.ndim == rank + 2 and rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: run
  dtype: input in floating
  kernel:
    include: kernels/grid.h
    split: points
    cost: 6
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, corners);
      for (int64_t i = 0; i < b && c && points; i++)
        sample_grid(&s, &input(i, 0, 0), c, area, &grid(i, 0, 0), &out(i, 0, 0), points, points_begin, points_end);
  grad:
    input, grid: _sample_backward(grad, input, grid, mode, padding_mode, corners)

- func: _sample_backward(Tensor seed, Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode, Enum[zeros|border|reflection] padding_mode, bool corners) -> (Tensor of_input, Tensor of_grid)
  doc: The gradients of `_sample`.
  shape: (b, c, *points), (b, c, *area), (b, *points, rank) -> (b, c, *area), (b, *points, rank) where space = input.shape[2:]
  require: input.ndim == rank + 2 and rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: 0
  dtype: input in floating
  kernel:
    include: kernels/grid.h
    split: b
    cost: 20
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, corners);
      for (int64_t i = b_begin; i < b_end; i++, call->runtime->release(call))
        sample_grid_backward(call, &s, &seed(i, 0, 0), &input(i, 0, 0), c, area, &grid(i, 0, 0), points,
                             &of_input(i, 0, 0), &of_grid(i, 0, 0));
  grad: none

- func: _largest(Tensor input, int[] sizes, int[] window) -> Tensor
  doc: Max pooling of the last axes to these sizes; adaptive if there is no window.
  shape: spatial(input, sizes)
  require: is_window(window) and len(window) in (0, 4 * len(sizes))
  scalar_check: false
  empty: skip
  dtype: input in numeric
  kernel:
    include: kernels/max_pool.h
    layout: input
    code: max_pool(call, input, out, NULL, sizes_count, window, window_count);
  grad: _largest_backward(grad, input, len(sizes), window)

- func: _largest_at(Tensor input, int[] sizes, int[] window) -> (Tensor values, Tensor indices)
  doc: The same, with positions.
  shape: spatial(input, sizes)
  require: is_window(window) and len(window) in (0, 4 * len(sizes))
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/max_pool.h
    layout: input
    code: max_pool(call, input, values, indices, sizes_count, window, window_count);
  grad: _largest_backward(grad_values, input, len(sizes), window)

- func: _largest_backward(Tensor seed, Tensor input, int rank, int[] window) -> Tensor
  doc: Adds each element of seed where its window's maximum is.
  example: _largest_backward([2,2], [2,4], 1, (2, 2, 0, 1))
  shape: input.shape where sizes = seed.shape[-rank:], leading = seed.shape[:-rank]
  require:
    - rank > 0 and is_window(window) and len(window) in (0, 4 * rank)
    - len(sizes) == rank and seed.shape == spatial(input, sizes)
  scalar_check: false
  empty: 0
  dtype: same(seed, input) in floating
  kernel:
    include: kernels/max_pool.h
    layout: input
    code: max_pool_backward(call, seed, input, out, rank, window, window_count);
  grad:
    seed: |
      at = reshape(_largest_at(input, sizes, window)[1], (*leading, -1))
      reshape(gather(reshape(grad, (*leading, -1)), -1, at), seed.shape)
    input: None

- func: _resample(Tensor input, int[] sizes, Enum[nearest|nearest_exact|constant|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0, bool corners=False, bool adjoint=False) -> Tensor
  doc: |
    Weighted sums along the last axes, as kernels/taps.h gives them, or the adjoint of that. The
    factors are an interpolation's scales, or an average's divisors.
  shape: spatial(input, sizes)
  require: len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  kernel:
    include: kernels/resample.h
    layout: input
    code: |
      resample(call, input, out, sizes_count, mode, window, window_count,
               (double[]){by_depth, by_height, by_width}, corners, adjoint);
  grad: _resample(grad, input.shape[-len(sizes):], mode, window, by_depth, by_height, by_width, corners, not adjoint)

- func: _remap(Tensor input, Tensor? value, int[] sizes, Enum[nearest|nearest_exact|constant|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0) -> Tensor
  doc: "`_resample` for the modes that only copy, in any dtype. What has no source gets value, or 0."
  shape: spatial(input, sizes)
  require:
    - mode in ('nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches')
    - len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
    - scalar(value)
  scalar_check: false
  empty: skip
  dtype: input
  example: _remap([1], [], (1,), 'nearest', (), 1.0, 1.0, 1.0)
  kernel:
    include: kernels/remap.h
    layout: input
    moves: true
    code: |
      remap(call, input, value, out, sizes_count, mode, window, window_count,
            (double[]){by_depth, by_height, by_width});
  grad:
    input: _resample(grad, input.shape[-len(sizes):], mode, window, by_depth, by_height, by_width, false, true)
