# Shapes for the statistics family.

- define: _shape_3d(shape)
  doc: A shape with at least three axes. A vector lies along the second, and a matrix along the first two.
  expression: shape if len(shape) > 2 else (*atleast_nd(shape, 2), 1)

- define: _column_shape(shape)
  expression: shape if len(shape) > 1 else (prod(shape), 1)

- define: _joined_shapes(tensors, shapes, axis)
  doc: The shape of tensors laid end to end along an axis, once they have these shapes.
  require:
    - not wrong: "{tensors[wrong[0]]} counts as shape {shapes[wrong[0]]}, which must match {shapes[0]} on every axis but {axis}"
  raises: ShapeError
  expression: |
    wrong = [at for at, own in enumerate(shapes) if without(own, axis) != without(shapes[0], axis)]
    replace(shapes[0], axis, sum([own[axis] for own in shapes]))

- define: _equal_pieces(tensor, least, axis, cuts, is_count)
  doc: The shapes that `tensor_split` gives, where a count of pieces must divide the axis.
  require:
    - tensor.ndim >= least: "{tensor} has shape {tensor.shape}, but needs at least {least} dims"
    - not is_count or cuts[0] >= 1 and tensor.shape[axis] % cuts[0] == 0:
        "axis {axis} of {tensor} of shape {tensor.shape} does not divide into {cuts[0]} equal pieces"
  raises: ShapeError
  expression: |
    [replace(tensor.shape, axis, n) for _, n in sliced_pieces(tensor.shape[axis], cuts, is_count)]

- define: _binomial(n, r)
  require:
    - k < 63: "there are too many ways to choose {r} of {n}"
  raises: ShapeError
  expression: |
    k = min(r, n - r)
    0 if k < 0 else prod(range(n - k + 1, n + 1)) // prod(range(1, k + 1))

- define: _triangle_size(rows, columns, offset)
  doc: How many elements of a matrix are on or below a diagonal.
  expression: |
    first, full = min(max(-offset, 0), rows), min(max(columns - offset, 0), rows)
    (full - first) * (first + full + 2 * offset + 1) // 2 + (rows - full) * columns

- define: _sample_points_shape(y, x, dim)
  doc: The shape in which the points `x` line up with the samples `y`.
  require:
    - 0 < x.ndim <= y.ndim: "{x} has shape {x.shape}, but must have at least one dim, and no more than {y}"
    - shape[dim] == y.shape[dim]: "{x} of shape {x.shape} must have a point for each of the {y.shape[dim]} samples along dim {dim}"
  raises: ShapeError
  expression: |
    shape = replace((1,) * max(y.ndim, 1), dim, x.size) if x.ndim == 1 else atleast_nd(x.shape, y.ndim)
    shape

- define: _trapezoid_area(left, right, width)
  expression: (0.5 * left + 0.5 * right) * width

- define: _gradient_axes(input, dim, edge_order)
  require:
    - edge_order in (1, 2): "edge_order is {edge_order}, but must be 1 or 2"
  expression: _axes_longer_than(input, range(input.ndim) if dim is None else wrap_dims(dim, input.ndim, 'dim'), edge_order)

- define: _axes_longer_than(input, axes, size)
  require:
    - all([input.ndim > 0 and input.shape[d] > size for d in axes]):
        "{input} has shape {input.shape}, but needs more than {size} samples along each dim"
  raises: ShapeError
  expression: axes

- define: _covariance_shape(input)
  require:
    - input.ndim <= 2: "{input} has shape {input.shape}, but may have at most two dims"
  raises: ShapeError
  expression: () if input.ndim < 2 or input.shape[0] == 1 else (input.shape[0],) * 2

- define: _histogramdd_shapes(input, weight, counts)
  doc: The shape of a histogram of points, and then that of each axis's edges.
  require:
    - input.ndim >= 2: "{input} has shape {input.shape}, but needs an axis of points and a last one of coordinates"
    - 0 < len(counts) == input.shape[-1]: "bins is for {len(counts)} axes, but the points have {input.shape[-1]} coordinates"
    - min(counts) > 0: "the numbers of bins are {counts}, but each must be positive"
  expression: |
    points = check_shape(input.shape[:-1], weight)
    [counts, *[(n + 1,) for n in counts]]
