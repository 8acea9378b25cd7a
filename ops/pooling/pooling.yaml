# What only the pooling family needs.

- func: _to_pixels(Tensor input) -> Tensor
  doc: The nearest uint8. A tie goes up, even if rounding errors left it just short.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32 -> uint8
  pointwise: int32(minimum(maximum(input, 0), 255) + 0.5005)
  grad: none

- func: _pad_with(Tensor input, int[] widths, Tensor value) -> Tensor
  doc: The constant mode of `pad`, on any number of axes.
  shape: bordered(input, widths, 'constant')
  require: scalar(value)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  kernel:
    include: pad.h
    code: pad_with(call, input, widths, widths_count, value, out);
  grad:
    input: _pad_with(grad, [-width for width in widths], 0)

- func: _packed(Tensor input, int[] shape) -> Tensor
  doc: A copy of the elements, in row-major order, in a new shape.
  shape: infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: None
  grad: reshape(grad, input.shape)

- func: _sample(Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode, Enum[zeros|border|reflection] padding_mode, bool corners) -> Tensor
  doc: The kernel of `grid_sample`.
  shape: (b, c, *area), (b, *points, rank) -> (b, c, *points) where space = input.shape[2:]
  require: input.ndim == rank + 2 and rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: run
  dtype: input in floating
  kernel:
    include: grid.h
    strided: input
    split: points
    cost: 6
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, corners);
      for (int64_t i = 0; i < b && c && points; i++)
        sample_grid(call, &s, (image){&input(i, 0, 0), c, input_stride1, input_stride2}, &grid(i, 0, 0), &out(i, 0, 0),
                    points, points_begin, points_end);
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
    include: grid.h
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
    include: max_pool.h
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
    include: max_pool.h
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
    include: max_pool.h
    layout: input
    code: max_pool_backward(call, seed, input, out, rank, window, window_count);
  grad:
    seed: |
      at = reshape(_largest_at(input, sizes, window)[1], (*leading, -1))
      reshape(gather(reshape(grad, (*leading, -1)), -1, at), seed.shape)
    input: None

- func: _resample(Tensor input, int[] sizes, Enum[nearest|nearest_exact|constant|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0, bool corners=False, bool adjoint=False) -> Tensor
  doc: |
    Weighted sums along the last axes, as taps.h gives them, or the adjoint of that. The
    factors are an interpolation's scales, or an average's divisors.
  shape: spatial(input, sizes)
  require: len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  kernel:
    include: resample.h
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
    include: remap.h
    layout: input
    moves: true
    code: |
      remap(call, input, value, out, sizes_count, mode, window, window_count,
            (double[]){by_depth, by_height, by_width});
  grad:
    input: _resample(grad, input.shape[-len(sizes):], mode, window, by_depth, by_height, by_width, false, true)
