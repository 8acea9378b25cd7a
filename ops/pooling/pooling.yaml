# What only the pooling family needs.

- enum: GridMode[bilinear|nearest|bicubic]
- enum: GridPadding[zeros|border|reflection]
- enum: Resampling[nearest|nearest_exact|constant|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos]

- func: _round_to_uint8(Tensor input) -> Tensor
  doc: The nearest uint8. A tie goes up, even if rounding errors left it just short.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32 -> uint8
  pointwise: int32(minimum(maximum(input, 0), 255) + 0.5005)
  grad: none

- func: _constant_pad_nd(Tensor input, int[] widths, Tensor value) -> Tensor
  doc: The constant mode of `pad`, on any number of axes.
  shape: padded where padded = padded_shape(input, widths, 'constant'), sizes = padded[len(padded) - len(widths) // 2:]
  require: scalar(value)
  scalar_check: scalar(input)
  empty: run
  dtype: input in all | complex
  kernel:
    axes: (..., *space[len(sizes)]), () -> (..., *sizes)
    include: pad.h
    code: constant_pad(call, input, widths, widths_count, value, out);
  linear: input, value
  grad:
    input: _constant_pad_nd(grad, [-width for width in widths], 0)

- func: _reshape_copy(Tensor input, int[] shape) -> Tensor
  doc: A copy of the elements, in row-major order, in a new shape.
  shape: infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: None
  grad: reshape(grad, input.shape)

- func: _grid_sampler(Tensor input, Tensor grid, int rank, GridMode mode, GridPadding padding_mode, bool align_corners) -> Tensor
  doc: The kernel of `grid_sample`, on this many spatial axes.
  example: _grid_sampler([2,2,3,4], [2,1,2,2], 2, bilinear, zeros, False)
  shape: (..., c, *area[rank]), (..., *points[rank], rank) -> (..., c, *points) where space = input.shape[-rank:]
  require: rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: run
  dtype: input in floating
  kernel:
    include: grid.h
    strided: input
    split: points
    cost: 6
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, align_corners);
      if (c && points)
        grid_sample(call, &s, (image){&input(0, 0), c, input_stride0, input_stride1}, &grid(0, 0), &out(0, 0),
                    points, points_begin, points_end);
  grad:
    input, grid: _grid_sampler_backward(grad, input, grid, rank, mode, padding_mode, align_corners)

- func: _grid_sampler_backward(Tensor grad_output, Tensor input, Tensor grid, int rank, GridMode mode, GridPadding padding_mode, bool align_corners) -> (Tensor grad_input, Tensor grad_grid)
  doc: The gradients of `_grid_sampler`.
  example: _grid_sampler_backward([2,2,1,2], [2,2,3,4], [2,1,2,2], 2, bilinear, zeros, False)
  shape: >
    (..., c, *points[rank]), (..., c, *area[rank]), (..., *points, rank) -> (..., c, *area), (..., *points, rank)
    where space = input.shape[-rank:]
  require: rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: 0
  dtype: input in floating
  kernel:
    include: grid.h
    cost: 20
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, align_corners);
      grid_sample_backward(call, &s, &grad_output(0, 0), &input(0, 0), c, area, &grid(0, 0), points,
                           &grad_input(0, 0), &grad_grid(0, 0));
  grad:
    grad_output: |
      parts = [] if grad_grad_grid is None else [
          _mul_or_zero(unsqueeze(along, -rank - 1), _grid_derivative(input, grid, orders, rank, mode, padding_mode, align_corners))
          for along, orders in zip(unbind(grad_grad_grid, -1), _next_orders((0,) * rank))]
      sampled = [] if grad_grad_input is None else [_grid_sampler(grad_grad_input, grid, rank, mode, padding_mode, align_corners)]
      sum(stack(broadcast_tensors([*parts, *sampled])), 0)
    input: |
      None if grad_grad_grid is None else sum(stack([
          _grid_derivative_backward(_mul_or_zero(unsqueeze(along, -rank - 1), grad_output), input, grid, orders, rank, mode, padding_mode, align_corners)
          for along, orders in zip(unbind(grad_grad_grid, -1), _next_orders((0,) * rank))]), 0)
    grid: |
      parts = [] if grad_grad_grid is None else [
          _grid_slopes(_mul_or_zero(unsqueeze(along, -rank - 1), grad_output), input, grid, orders, rank, mode, padding_mode, align_corners)
          for along, orders in zip(unbind(grad_grad_grid, -1), _next_orders((0,) * rank))]
      sampled = [] if grad_grad_input is None else [_grid_slopes(grad_output, grad_grad_input, grid, (0,) * rank, rank, mode, padding_mode, align_corners)]
      sum(stack([*parts, *sampled]), 0)

- define: _max_pool_dtype(dtype)
  doc: The kernel is large, so these two are converted to a signed dtype that holds them, as halves are.
  expression: int32 if dtype == uint16 else int64 if dtype == uint32 else dtype

- func: _max_pool(Tensor input, int[] sizes, int[] window) -> Tensor
  doc: Max pooling of the last axes to these sizes; adaptive if there is no window.
  shape: resampled_shape(input, sizes)
  require: is_window(window) and len(window) in (0, 4 * len(sizes))
  scalar_check: false
  empty: skip
  dtype: _max_pool_dtype(input.dtype) in uint8 | uint64 | int8 | int16 | int32 | int64 | floating -> input.dtype
  kernel:
    axes: (..., *space[len(sizes)]) -> (..., *sizes)
    include: max_pool.h
    layout: input
    code: max_pool(call, input, out, NULL, sizes_count, window, window_count);
  grad: _max_pool_backward(grad, input, len(sizes), window)

- func: _max_pool_with_indices(Tensor input, int[] sizes, int[] window) -> (Tensor values, Tensor indices)
  doc: The same, with positions.
  shape: resampled_shape(input, sizes)
  require: is_window(window) and len(window) in (0, 4 * len(sizes))
  scalar_check: false
  empty: skip
  dtype: _max_pool_dtype(input.dtype) in uint8 | uint64 | int8 | int16 | int32 | int64 | floating -> input.dtype, int64
  kernel:
    axes: (..., *space[len(sizes)]) -> (..., *sizes), (..., *sizes)
    include: max_pool.h
    layout: input
    code: max_pool(call, input, values, indices, sizes_count, window, window_count);
  grad: _max_pool_backward(grad_values, input, len(sizes), window)

- func: _max_pool_backward(Tensor grad_output, Tensor input, int rank, int[] window) -> Tensor
  doc: Adds each element of grad_output where its window's maximum is.
  example: _max_pool_backward([2,2], [2,4], 1, (2, 2, 0, 1))
  shape: input.shape where sizes = grad_output.shape[-rank:], leading = grad_output.shape[:-rank]
  require:
    - rank > 0 and is_window(window) and len(window) in (0, 4 * rank)
    - len(sizes) == rank and grad_output.shape == resampled_shape(input, sizes)
  scalar_check: false
  empty: 0
  dtype: same(grad_output, input) in floating
  kernel:
    axes: (..., *sizes), (..., *space[rank]) -> (..., *space)
    include: max_pool.h
    layout: input
    code: max_pool_backward(call, grad_output, input, out, rank, window, window_count);
  linear: grad_output
  grad:
    grad_output: |
      at = reshape(_max_pool_with_indices(input, sizes, window)[1], (*leading, -1))
      reshape(gather(reshape(grad, (*leading, -1)), -1, at), grad_output.shape)
    input: None

- func: _resample(Tensor input, int[] sizes, Resampling mode, int[] window, float factor_d=0, float factor_h=0, float factor_w=0, bool align_corners=False, bool adjoint=False) -> Tensor
  doc: |
    Weighted sums along the last axes, as taps.h gives them, or the adjoint of that. The
    factors are an interpolation's scales, or an average's divisors.
  shape: resampled_shape(input, sizes)
  require: len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, factor_d, factor_h, factor_w)])
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  kernel:
    axes: (..., *space[len(sizes)]) -> (..., *sizes)
    include: resample.h
    layout: input
    code: |
      resample(call, input, out, sizes_count, mode, window, window_count,
               (double[]){factor_d, factor_h, factor_w}, align_corners, adjoint);
  linear: input
  grad: _resample(grad, input.shape[-len(sizes):], mode, window, factor_d, factor_h, factor_w, align_corners, not adjoint)

- func: _remap(Tensor input, Tensor? value, int[] sizes, Resampling mode, int[] window, float factor_d=0, float factor_h=0, float factor_w=0) -> Tensor
  doc: "`_resample` for the modes that only copy, in any dtype. What has no source gets value, or 0."
  shape: resampled_shape(input, sizes)
  require:
    - mode in ('nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches')
    - len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, factor_d, factor_h, factor_w)])
    - scalar(value)
  scalar_check: false
  empty: skip
  dtype: input
  example: _remap([1], [], (1,), 'nearest', (), 1.0, 1.0, 1.0)
  kernel:
    axes: (..., *space[len(sizes)]), () -> (..., *sizes)
    include: remap.h
    layout: input
    moves: true
    code: |
      remap(call, input, value, out, sizes_count, mode, window, window_count,
            (double[]){factor_d, factor_h, factor_w});
  linear: input, value
  grad:
    input: |
      parts = [_resample(part, input.shape[-len(sizes):], mode, window, factor_d, factor_h, factor_w, false, true)
               for part in ((real(grad), imag(grad)) if is_complex(T) else (grad,))]
      complex(parts[0], parts[1]) if is_complex(T) else parts[0]

- import: second_derivatives.yaml
