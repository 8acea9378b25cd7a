# The higher derivatives of `grid_sample`. `orders` says how often each of the grid's coordinates is
# differentiated by.

- define: _are_grid_orders(orders, rank, mode)
  expression: rank in (2, 3) and (mode != 'bicubic' or rank == 2) and len(orders) == rank and min(orders) >= 0

- define: _next_orders(orders)
  doc: The orders after one more derivative, by each coordinate in turn.
  expression: |
    [replace(orders, axis, order + 1) for axis, order in enumerate(orders)]

- func: _grid_derivative(Tensor input, Tensor grid, int[] orders, int rank, GridMode mode, GridPadding padding_mode, bool align_corners) -> Tensor
  doc: A partial derivative of `_grid_sampler` by each point's coordinates.
  example: _grid_derivative([2,2,3,4], [2,1,2,2], (1, 0), 2, bilinear, zeros, False)
  shape: (..., c, *area[rank]), (..., *points[rank], rank) -> (..., c, *points) where space = input.shape[-rank:]
  require: _are_grid_orders(orders, rank, mode)
  scalar_check: false
  empty: 0
  dtype: input in floating
  kernel:
    include: grid_derivatives.h
    strided: input
    split: points
    cost: 10
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, align_corners);
      grid_derivative(&s, orders, (image){&input(0, 0), c, input_stride0, input_stride1}, &grid(0, 0), &out(0, 0),
                      points, points_begin, points_end);
  grad:
    input: _grid_derivative_backward(grad, input, grid, orders, rank, mode, padding_mode, align_corners)
    grid: _grid_slopes(grad, input, grid, orders, rank, mode, padding_mode, align_corners)

- func: _grid_derivative_backward(Tensor grad_output, Tensor like, Tensor grid, int[] orders, int rank, GridMode mode, GridPadding padding_mode, bool align_corners) -> Tensor
  doc: The gradient of `_grid_derivative` for an input of this shape.
  example: _grid_derivative_backward([2,2,1,2], [2,2,3,4], [2,1,2,2], (1, 0), 2, bilinear, zeros, False)
  shape: >
    (..., c, *points[rank]), (..., c, *area[rank]), (..., *points, rank) -> (..., c, *area)
    where space = like.shape[-rank:]
  require: _are_grid_orders(orders, rank, mode)
  scalar_check: false
  empty: 0
  dtype: like in floating
  kernel:
    include: grid_derivatives.h
    cost: 10
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, align_corners);
      grid_derivative_backward(call, &s, orders, &grad_output(0, 0), c, area, &grid(0, 0), points, &out(0, 0));
  grad:
    grad_output: _grid_derivative(grad, grid, orders, rank, mode, padding_mode, align_corners)
    grid: _grid_slopes(grad_output, grad, grid, orders, rank, mode, padding_mode, align_corners)

- func: _grid_slopes(Tensor grad_output, Tensor input, Tensor grid, int[] orders, int rank, GridMode mode, GridPadding padding_mode, bool align_corners) -> Tensor
  doc: The gradient of `_grid_derivative` for the grid.
  example: _grid_slopes([2,2,1,2], [2,2,3,4], [2,1,2,2], (1, 0), 2, bilinear, zeros, False)
  shape: (..., c, *points[rank]), (..., c, *area[rank]), (..., *points, rank) -> (..., *points, rank)
  require: _are_grid_orders(orders, rank, mode)
  scalar_check: false
  empty: 0
  dtype: input in floating
  composite: |
    slopes = [_grid_derivative(input, grid, each, rank, mode, padding_mode, align_corners) for each in _next_orders(orders)]
    stack([sum(_mul_or_zero(slope, grad_output), -rank - 1, dtype=T) for slope in slopes], -1)
  grad: auto
