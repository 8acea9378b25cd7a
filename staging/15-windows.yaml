# ---- Pooling, resampling and padding

- func: avg_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
  doc: The mean of each window along the last axis. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: _average(input, sizes, window, count_include_pad)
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
  composite: _adaptive_average(input, sizes)
  grad: auto

- func: avg_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last two axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override != 0
  dtype: input in int64 | floating
  composite: _average(input, sizes, window, count_include_pad, divisor_override)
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
  composite: _adaptive_average(input, sizes)
  grad: auto

- func: avg_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last three axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override != 0
  dtype: input in int64 | floating
  composite: _average(input, sizes, window, count_include_pad, divisor_override)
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
  composite: _adaptive_average(input, sizes)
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
    last = is_channels_last(input, rank), method = interpolation(mode, rank, align_corners, antialias),
    factors = trailing(None if recompute_scale_factor or size else (scale_factor * rank)[:rank], 0)
  require:
    - not (recompute_scale_factor and size): recompute_scale_factor needs scale_factor, not size
    - is_floating(T) or mode != 'area'
  scalar_check: false
  empty: skip
  dtype: input in uint8 | floating
  composite: |
    given = _to_volume(input, rank, last)
    (_adaptive_average(input, sizes) if mode == 'area' else _from_volume(
        _remap(given, trailing(sizes), method, (), *factors) if mode in ('nearest', 'nearest-exact')
        else _resample(given, trailing(sizes), method, (), *factors, align_corners == true) if is_floating(T)
        else _to_pixels(_resample(given * 1.0, trailing(sizes), method, (), *factors, align_corners == true)),
        input.shape[:2], rank, last))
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
  shape: padded where padded = bordered(input, pad, mode), rank = len(pad) // 2, last = is_channels_last(input, rank)
  require:
    - mode == 'constant' or not value: only mode 'constant' takes a value
    - fits(value, T)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  composite: |
    (_pad_with(input, pad, value or 0) if mode == 'constant' else _from_volume(
        _remap(_to_volume(input, rank, last), trailing(padded[-rank:]), mode, borders(pad)),
        padded[:-rank], rank, last))
  grad: auto

- func: _pad_with(Tensor input, int[] widths, Tensor value) -> Tensor
  doc: The constant mode of `pad`.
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
    sizes = (1, kernel_size[0] * places[0], kernel_size[1] * places[1])
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    patches = _remap(_to_volume(input, 2, false), sizes, 'patches', window)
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

# The kernels below see a volume: (planes, depth, height, width, channels). An input whose channels
# are last in memory keeps them last, and any other has one channel and a plane for each of its own.
- func: _to_volume(Tensor(a) input, int rank, bool last) -> Tensor(a)
  doc: The input as a volume. Its last `rank` axes are spatial.
  shape: volume(input.shape, rank, last)
  require: 0 < rank <= min(3, input.ndim - last) and (input.ndim <= rank + 2 or not last)
  scalar_check: false
  empty: skip
  dtype: input
  view: volume_strides(input, rank, last)
  grad: _from_volume(grad, input.shape[:-rank], rank, last)

- func: _from_volume(Tensor(a) input, int[] leading, int rank, bool last) -> Tensor(a)
  doc: Undoes `_to_volume`.
  shape: shape where shape = (*leading, *input.shape[4 - rank:4])
  require: 0 < rank <= 3 and min((0, *leading)) == 0 and (len(leading) in (1, 2) or not last) and input.shape == volume(shape, rank, last)
  scalar_check: false
  empty: skip
  dtype: input
  view: (*leading_strides(input, leading, last), *input.strides[4 - rank:4])
  grad: _to_volume(grad, rank, last)

- func: _average(Tensor input, int[] sizes, int[] window, bool padded, int? divisor=None) -> Tensor
  doc: Average pooling of any rank.
  shape: (*input.shape[:-rank], *sizes) where rank = len(sizes), last = is_channels_last(input, rank)
  require:
    - 0 < len(sizes) <= min(3, input.ndim) and min(sizes) >= 0 and 0 not in input.shape[-len(sizes):]
    - is_window(window)
    - divisor is None or abs(divisor) < 2 ** 31
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: |
    means = _resample(_to_volume(input, rank, last), trailing(sizes), 'average' if padded else 'inside', window,
                      *((1, 1, divisor) if divisor else ()))
    _from_volume(means, input.shape[:-rank], rank, last)
  grad: auto

- func: _adaptive_average(Tensor input, int[] sizes) -> Tensor
  doc: Adaptive average pooling of any rank.
  shape: (*input.shape[:-rank], *sizes) where rank = len(sizes), last = is_channels_last(input, rank)
  require:
    - 0 < len(sizes) <= min(3, input.ndim) and min(sizes) >= 0 and 0 not in input.shape[-len(sizes):]
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: |
    (mean(input, range(-rank, 0), true) if prod(sizes) == 1 else _from_volume(
        _resample(_to_volume(input, rank, last), trailing(sizes), 'adaptive', ()), input.shape[:-rank], rank, last))
  grad: auto

- func: _largest(Tensor input, int[] sizes, int[] window) -> Tensor
  doc: Max pooling of any rank; adaptive if there is no window.
  shape: (*input.shape[:-rank], *sizes) where rank = len(sizes), last = is_channels_last(input, rank)
  require:
    - 0 < len(sizes) <= min(3, input.ndim) and min(sizes) >= 0 and 0 not in input.shape[-len(sizes):]
    - is_window(window)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _from_volume(_max_volume(_to_volume(input, rank, last), trailing(sizes), window), input.shape[:-rank], rank, last)
  grad: auto

- func: _largest_at(Tensor input, int[] sizes, int[] window) -> (Tensor values, Tensor indices)
  doc: The same, with positions.
  shape: (*input.shape[:-rank], *sizes) where rank = len(sizes), last = is_channels_last(input, rank)
  require:
    - 0 < len(sizes) <= min(3, input.ndim) and min(sizes) >= 0 and 0 not in input.shape[-len(sizes):]
    - is_window(window)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: |
    best, at = _max_volume_at(_to_volume(input, rank, last), trailing(sizes), window)
    _from_volume(best, input.shape[:-rank], rank, last), _from_volume(at, input.shape[:-rank], rank, last)
  grad: auto

- func: _max_volume(Tensor input, int[3] sizes, int[] window) -> Tensor
  doc: Max pooling of a volume.
  shape: (p, d, h, w, c) -> (p, deep, high, wide, c) where deep = sizes[0], high = sizes[1], wide = sizes[2]
  require:
    - min(sizes) >= 0 and min(d, h, w) > 0
    - is_window(window)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  kernel:
    include: kernels/max_pool.h
    code: |
      max_pool(call, &input(0, 0, 0, 0, 0), (int64_t[]){p, d, h, w, c}, &out(0, 0, 0, 0, 0), NULL,
               (int64_t[]){p, deep, high, wide, c}, window, window_count);
  grad: _unpool(grad, _max_volume_at(input, sizes, window)[1], (d, h, w))

- func: _max_volume_at(Tensor input, int[3] sizes, int[] window) -> (Tensor values, Tensor indices)
  doc: The same, with positions.
  shape: (p, d, h, w, c) -> (p, deep, high, wide, c), (p, deep, high, wide, c) where deep = sizes[0], high = sizes[1], wide = sizes[2]
  require:
    - min(sizes) >= 0 and min(d, h, w) > 0
    - is_window(window)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/max_pool.h
    code: |
      max_pool(call, &input(0, 0, 0, 0, 0), (int64_t[]){p, d, h, w, c}, &values(0, 0, 0, 0, 0),
               &indices(0, 0, 0, 0, 0), (int64_t[]){p, deep, high, wide, c}, window, window_count);
  grad: _unpool(grad_values, indices, (d, h, w))

- func: _unpool(Tensor input, Tensor at, int[3] sizes) -> Tensor
  doc: Adds each element of a volume to its position in another.
  shape: (p, *few, c), (p, *few, c) -> (p, *sizes, c) where many = prod(sizes)
  require: min(sizes) > 0
  scalar_check: false
  empty: 0
  dtype: input in floating; at in int64
  kernel:
    include: kernels/index.h
    split: p
    cost: 1
    code: |
      memset(&out(p_begin, 0, 0), 0, (p_end - p_begin) * many * c * sizeof(T));
      for (int64_t i = p_begin; i < p_end; i++)
        for (int64_t j = 0; j < few; j++)
          for (int64_t k = 0; k < c; k++) {
            if (!is_position(call, at(i, j, k), many)) return;
            out(i, at(i, j, k), k) += input(i, j, k);
          }
  grad:
    input: reshape(gather(reshape(grad, (p, many, c)), 1, reshape(at, (p, few, c))), input.shape)

- func: _resample(Tensor input, int[3] sizes, Enum[nearest|nearest_exact|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0, bool corners=False, bool adjoint=False) -> Tensor
  doc: |
    Weighted sums of a volume's elements, as kernels/taps.h gives them, or the adjoint of that. The
    factors are an interpolation's scales, or an average's divisors.
  shape: (p, d, h, w, c) -> (p, deep, high, wide, c) where deep = sizes[0], high = sizes[1], wide = sizes[2]
  require:
    - min(sizes) >= 0 and min(d, h, w) > 0
    - len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  kernel:
    include: kernels/resample.h
    code: |
      resample(call, &input(0, 0, 0, 0, 0), (int64_t[]){p, d, h, w, c}, &out(0, 0, 0, 0, 0),
               (int64_t[]){p, deep, high, wide, c}, mode, window, window_count,
               (double[]){by_depth, by_height, by_width}, corners, adjoint);
  grad: _resample(grad, (d, h, w), mode, window, by_depth, by_height, by_width, corners, not adjoint)

- func: _remap(Tensor input, int[3] sizes, Enum[nearest|nearest_exact|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0) -> Tensor
  doc: "`_resample` for the modes that only copy, in any dtype."
  shape: (p, d, h, w, c) -> (p, deep, high, wide, c) where deep = sizes[0], high = sizes[1], wide = sizes[2]
  require:
    - min(sizes) >= 0 and min(d, h, w) > 0
    - mode in ('nearest', 'nearest_exact', 'reflect', 'replicate', 'circular', 'patches')
    - len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: kernels/remap.h
    moves: true
    code: |
      remap(call, &input(0, 0, 0, 0, 0), (int64_t[]){p, d, h, w, c}, &out(0, 0, 0, 0, 0),
            (int64_t[]){p, deep, high, wide, c}, mode, window, window_count,
            (double[]){by_depth, by_height, by_width});
  grad: _resample(grad, (d, h, w), mode, window, by_depth, by_height, by_width, false, true)
