# Shapes and strides of ops that rearrange axes, cut tensors up or join them.

- define: permuted(items, order)
  doc: The items at the positions in `order`.
  expression: |
    [items[d] for d in order]

- define: inverse_permutation(order)
  doc: The permutation that undoes `order`.
  expression: |
    [d for _, d in sorted(zip(order, range(len(order))))]

- define: movedim_order(ndim, source, destination)
  doc: The permutation that takes each source axis to its destination, with the rest in order.
  require:
    - len(source) == len(destination): "source {source} and destination {destination} differ in length"
  expression: |
    sources, places = wrap_dims(source, ndim, 'source'), wrap_dims(destination, ndim, 'destination')
    axes = range(ndim)
    [d for _, d in sorted(zip(places + without(axes, places), sources + without(axes, sources)))][:ndim]

- define: expanded_shape(tensor, size)
  doc: The shape that `size` asks a tensor to broadcast to, where -1 keeps an axis as it is.
  require:
    - added >= 0 and min((0, *shape)) == 0 and all([own == 1 or n in (own, -1) for n, own in pairs]):
        "cannot broadcast {tensor} of shape {tensor.shape} to {size}"
  raises: ShapeError
  expression: |
    added = len(size) - tensor.ndim
    pairs = zip(size[added:], tensor.shape)
    shape = (*size[:added], *[own if n == -1 else n for n, own in pairs])
    shape

- define: expanded_strides(tensor, shape)
  doc: Strides that show a tensor broadcast to `shape`.
  expression: |
    [tensor.strides[d] if d >= -tensor.ndim and shape[d] == tensor.shape[d] else 0 for d in range(-len(shape), 0)]

- define: narrowed_start(start, length, size)
  doc: Gives `start` counted from 0, with room for `length` positions from there.
  require:
    - 0 <= length <= size - first: "length is {length}, but must be in [0, {size - first}] from {start}"
  raises: ShapeError
  expression: |
    first = _wrap_start(start, size)
    first

- define: _wrap_start(start, size)
  require:
    - -size <= start <= size: "start {start} is out of range for an axis of size {size}"
  raises: BoundsError
  expression: start + size if start < 0 else start

- define: spans(start, length, step, size)
  doc: Whether `length` positions, `step` apart from `start`, are all on an axis of this size.
  expression: 0 <= start < size and 0 <= start + (length - 1) * step < size

- define: net_shifts(tensor, shifts, dims)
  doc: The shift of each axis modulo its size; with no dims, that of the flattened tensor.
  require:
    - len(shifts) == (len(dims) or 1): "shifts is {shifts}, but needs {len(dims) or 1} for dims {dims}"
  expression: _axis_shifts(tensor, shifts, dims) if dims else (shifts[0] % (tensor.size or 1),)

- define: _axis_shifts(tensor, shifts, dims)
  require:
    - tensor.ndim > 0: "dims is {dims}, but {tensor} is 0-dim"
  raises: DimError
  expression: |
    pairs = zip(shifts, [wrap_dim(dim, tensor.ndim, 'dims') for dim in dims])
    [sum([shift for shift, dim in pairs if dim == d]) % (n or 1) for d, n in enumerate(tensor.shape)]

- define: even_lengths(size, count)
  doc: Cuts `size` into `count` pieces that differ by at most 1, the longer first.
  expression: |
    length, longer = size // _piece_count(count), size % count
    (length + 1,) * longer + (length,) * (count - longer)

- define: split_lengths(size, lengths, repeats)
  doc: Lengths that add up to `size`, which are those given, or the one given and then what is left.
  require:
    - repeats or sum(lengths) == size and (not lengths or min(lengths) >= 0):
        "the sizes are {lengths}, but must be at least 0 and total {size}"
  raises: ShapeError
  expression: _repeated_lengths(size, lengths[0]) if repeats else lengths

- define: _repeated_lengths(size, length)
  require:
    - length >= min(size, 1): "the size of a piece is {length}, but must be positive"
  expression: |
    whole, rest = _piece_count(size // (length or 1)), size % (length or 1)
    (length,) * whole + ((rest,) if rest or not whole else ())

- define: _piece_count(count)
  require:
    - count <= 16777216: "{count} pieces are past the limit of 16777216"
  expression: count

- define: sliced_pieces(size, cuts, is_count)
  doc: The start and length of each slice between the cuts, or of a count of even pieces.
  require:
    - not is_count or cuts[0] >= 1: "the number of sections is {cuts[0]}, but must be positive"
  expression: |
    lengths = even_lengths(size, cuts[0]) if is_count else ()
    zip(piece_starts(lengths), lengths) if is_count else [slice_positions(size, a, b) for a, b in zip((0, *cuts), (*cuts, size))]

- define: diagonal_shape(shape, offset, dim1, dim2)
  doc: The other axes, then the length of a diagonal of `dim1` and `dim2`.
  expression: |
    others = without(shape, _diagonal_axes(dim1, dim2))
    (*others, max(0, min(shape[dim1] + min(offset, 0), shape[dim2] - max(offset, 0))))

- define: diag_embed_shape(shape, offset, dim1, dim2)
  doc: The smallest shape, square on `dim1` and `dim2`, whose diagonal has this shape.
  expression: |
    first, second = sorted(_diagonal_axes(dim1, dim2))
    side = shape[-1] + abs(offset)
    insert(insert(shape[:-1], first, side), second, side)

- define: _diagonal_axes(dim1, dim2)
  require:
    - dim1 != dim2: "dim1 and dim2 must differ, but both name axis {dim1}"
  raises: DimError
  expression: (dim1, dim2)

- define: cat_shape(tensors, dim, ndim=0)
  doc: As `joined`, with each tensor given at least `ndim` axes, and those of shape (0,) then ignored.
  require:
    - ndim > 0 or not short_parts: "{short_parts[0]} is 0-dim, so has no axis to be joined along"
  raises: ShapeError
  expression: |
    least = ndim or 1
    short_parts = [part for part in tensors if part.ndim < least]
    parts = [part for part in tensors if part.shape != (0,)] if ndim < 2 else tensors
    _cat_atleast_nd(parts, dim, ndim) if short_parts else joined(parts, wrap_dim(dim, parts[0].ndim)) if parts else (0,)

- define: _cat_atleast_nd(parts, dim, ndim)
  require:
    - not wrong:
        "{parts[wrong[0]]} of shape {shapes[wrong[0]]} must match {parts[0]} of shape {first} on every axis but {axis}"
  raises: ShapeError
  expression: |
    shapes = [atleast_nd(part.shape, ndim) for part in parts]
    first = shapes[0]
    axis = wrap_dim(dim, len(first))
    rank, before, after = len(first), first[:axis], first[axis + 1:]
    wrong = [at for at, own in enumerate(shapes) if len(own) != rank or own[:axis] != before or own[axis + 1:] != after]
    (*before, sum([own[axis] for own in shapes]), *after)

- define: joined_lengths(tensors, dim, ndim)
  doc: How far along `dim` each tensor reaches in a result of `cat_shape` that has elements.
  expression: |
    [atleast_nd(part.shape, ndim)[dim] if part.size else 0 for part in tensors]

- define: stack_shape(tensors, dim)
  doc: The shape of tensors side by side on a new axis. They must all have one shape.
  require:
    - not wrong: "{wrong[0]} has shape {wrong[0].shape}, but {tensors[0]} has {shape}"
  raises: ShapeError
  expression: |
    shape = tensors[0].shape
    wrong = [part for part in tensors if part.shape != shape]
    (*shape[:dim], len(tensors), *shape[dim:])
