# ---- Shapes and views

- func: reshape(Tensor(a) input, int[] shape) -> Tensor(a)
  doc: The same elements in a new shape, one size of which may be -1. A view where one exists.
  shape: sizes where sizes = infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: flatten(Tensor(a) input, Dim start_dim=0, Dim end_dim=-1) -> Tensor(a)
  doc: The axes from start_dim to end_dim, both included, as one. A view where one exists.
  shape: >
    sizes where sizes =
    (*input.shape[:start_dim], prod(input.shape[start_dim:end_dim + 1]), *input.shape[end_dim + 1:])
  require:
    - start_dim <= end_dim: start_dim cannot come after end_dim
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: unflatten(Tensor(a) input, Dim dim, int[] sizes) -> Tensor(a)
  doc: A view with dim split into axes of these sizes, one of which may be -1.
  shape: whole where whole = replace(input.shape, dim, *infer_size(sizes, input.shape[dim]))
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
    - len(sizes) > 0: sizes cannot be empty
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, whole)
  grad:
    input: reshape(grad, input.shape)

- func: contiguous(Tensor(a) input) -> Tensor(a)
  doc: The elements adjacent in row-major order. A view if they already are, and otherwise a copy.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: input.strides if is_contiguous(input) else None
  grad:
    input: grad

- func: clone(Tensor input) -> Tensor
  doc: A copy, with its axes in the same order in memory.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  pointwise: input
  grad:
    input: grad

- func: squeeze(Tensor(a) input, Dims dim=None) -> Tensor(a)
  doc: A view without the axes of size 1, or without those of them that dim names.
  shape: >
    without(input.shape, dropped)
    where dropped = [d for d, size in enumerate(input.shape) if size == 1 and (dim is None or d in dim)]
  scalar_check: all([size == 1 and (dim is None or d in dim) for d, size in enumerate(input.shape)])
  empty: skip
  dtype: input
  view: without(input.strides, dropped)
  grad:
    input: reshape(grad, input.shape)

- func: unsqueeze(Tensor(a) input, int dim) -> Tensor(a)
  doc: A view with a new axis of size 1 at dim.
  shape: insert(input.shape, axis, 1) where axis = wrap_dim(dim, input.ndim + 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: insert(input.strides, axis, 0)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.one(Tensor(a) input) -> Tensor(a)
  doc: A view of a 0-dim input with shape (1,), or of any other as it is.
  shape: sizes where sizes = atleast_nd(input.shape, 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [atleast_nd(part.shape, 1) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_1d__one(part) for part in tensors]
  grad: auto

- func: atleast_2d.one(Tensor(a) input) -> Tensor(a)
  doc: A view with leading axes of size 1 added until there are two.
  shape: sizes where sizes = atleast_nd(input.shape, 2)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_2d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [atleast_nd(part.shape, 2) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_2d__one(part) for part in tensors]
  grad: auto

- func: transpose(Tensor(a) input, Dim dim0, Dim dim1) -> Tensor(a)
  doc: A view with two axes exchanged.
  shape: swap(input.shape, dim0, dim1)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: swap(input.strides, dim0, dim1)
  grad:
    input: transpose(grad, dim0, dim1)

- func: t(Tensor(a) input) -> Tensor(a)
  doc: A view of a matrix with its rows as columns. An input with fewer axes is left as it is.
  shape: reversed(input.shape)
  require:
    - input.ndim <= 2: input can have at most 2 dims
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: reversed(input.strides)
  grad:
    input: t(grad)

- func: permute(Tensor(a) input, int[] dims) -> Tensor(a)
  doc: A view whose axis i is the input's axis dims[i].
  shape: permuted(input.shape, order) where order = wrap_dims(dims, input.ndim, 'dims')
  require:
    - len(dims) == input.ndim: dims must name each axis of input once
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: permute(grad, inverse_permutation(order))

- func: movedim(Tensor(a) input, int[] source, int[] destination) -> Tensor(a)
  doc: A view with each source axis at its destination, and the others in their old order.
  shape: permuted(input.shape, order) where order = movedim_order(input.ndim, source, destination)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: movedim(grad, destination, source)

- func: expand(Tensor(a) input, int... size) -> Tensor(a)
  doc: A view that repeats axes of size 1, and adds leading axes, up to size. -1 keeps an axis as it is.
  shape: sizes where sizes = expanded_shape(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_to(Tensor(a) input, int[] size) -> Tensor(a)
  doc: A view of input broadcast to size, as expand gives.
  shape: sizes where sizes = expanded_shape(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_tensors(Tensor(a)... tensors) -> Tensor(a)[]
  doc: A view of each tensor with the shape that they all broadcast to.
  shape: |
    [sizes for part in tensors] where sizes = broadcast(*tensors)
  scalar_check: scalar(*tensors)
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [broadcast_to(part, sizes) for part in tensors]
  grad: auto

- func: select(Tensor(a) input, Dim dim, int index) -> Tensor(a)
  doc: A view of the slice at one position of dim, without that axis.
  shape: without(input.shape, dim) where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
  scalar_check: input.ndim == 1
  empty: skip
  dtype: input
  view:
    strides: without(input.strides, dim)
    offset: at * input.strides[dim]
  grad:
    input: _slice_backward(unsqueeze(grad, dim), dim, input.shape[dim], at, 1)

- func: narrow(Tensor(a) input, Dim dim, int start, int length) -> Tensor(a)
  doc: A view of length positions of dim, from start.
  shape: replace(input.shape, dim, length) where at = narrowed_start(start, length, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to narrow
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: input.strides
    offset: at * input.strides[dim]
  grad:
    input: _slice_backward(grad, dim, input.shape[dim], at, 1)

- func: unfold_dim(Tensor(a) input, Dim dimension, int size, int step) -> Tensor(a)
  doc: A view of the windows of this size along dimension, step apart. Each lies along a new last axis.
  shape: >
    (*replace(input.shape, dimension, (n - size) // step + 1), size) if input.ndim else (size,)
    where n = input.shape[dimension] if input.ndim else 1
  require:
    - step > 0: step must be positive
    - 0 <= size <= n: size must be between 0 and the length n of the axis
  scalar_check: false
  empty: skip
  dtype: input
  view: >
    (*replace(input.strides, dimension, step * input.strides[dimension]), input.strides[dimension])
    if input.ndim else (0,)
  grad:
    input: _unfold_backward(grad, dimension, n, step) if input.ndim else sum(grad)

- func: diagonal(Tensor(a) input, int offset=0, Dim dim1=0, Dim dim2=1) -> Tensor(a)
  doc: A view of a diagonal of dim1 and dim2, as a new last axis. A positive offset is above the main one.
  shape: diagonal_shape(input.shape, offset, dim1, dim2)
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: (*without(input.strides, (dim1, dim2)), input.strides[dim1] + input.strides[dim2])
    offset: offset * (input.strides[dim2] if offset > 0 else -input.strides[dim1])
  grad:
    input: _diagonal_backward(grad, input.shape[dim1], input.shape[dim2], offset, dim1, dim2)

- func: diag_embed(Tensor input, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
  doc: Square matrices on dim1 and dim2, zero but for one diagonal, which holds the input's last axis.
  shape: >
    diag_embed_shape(input.shape, offset, rows, columns)
    where rows = wrap_dim(dim1, input.ndim + 1, 'dim1'), columns = wrap_dim(dim2, input.ndim + 1, 'dim2')
  require:
    - input.ndim > 0: input needs an axis to lay along the diagonal
  scalar_check: false
  empty: 0
  dtype: input
  kernel:
    axes: (..., n) -> (..., r@rows, c@columns)
    include: ../common/shape.h
    code: place_diagonal(call, input, offset, rows, columns, out);
  linear: input
  batch: diag_embed(input, offset, rows + 1, columns + 1)
  grad:
    input: diagonal(grad, offset, rows, columns)

- func: diag(Tensor input, int diagonal=0) -> Tensor
  doc: The matrix with a vector along this diagonal, or a copy of this diagonal of a matrix.
  shape: >
    diag_embed_shape(input.shape, diagonal, 0, 1) if is_vector else diagonal_shape(input.shape, diagonal, 0, 1)
    where is_vector = input.ndim == 1
  require:
    - 1 <= input.ndim <= 2: input must be a vector or a matrix
  scalar_check: false
  empty: 0
  dtype: input
  composite: diag_embed(input, diagonal) if is_vector else clone(diagonal(input, diagonal))
  grad: auto

- func: tril(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros above this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, 0, diagonal_column(i + 1, diagonal, m));
  linear: input
  grad:
    input: tril(grad, diagonal)

- func: triu(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros below this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, diagonal_column(i, diagonal, m), m);
  linear: input
  grad:
    input: triu(grad, diagonal)

- func: split(Tensor(a) tensor, int[] split_size_or_sections, Dim dim=0) -> Tensor(a)[]
  doc: >
    Views of consecutive pieces along dim: of these sizes, or all of one size but for a shorter
    last piece.
  shape: >
    [replace(tensor.shape, dim, n) for n in lengths]
    where lengths = split_lengths(tensor.shape[dim], split_size_or_sections, is_lone(split_size_or_sections))
  require:
    - tensor.ndim > 0: a 0-dim tensor has no axis to split
  scalar_check: false
  empty: run
  dtype: tensor
  view:
    strides: tensor.strides
    offset: piece_starts(lengths, tensor.strides[dim])
  grad:
    tensor: cat(grad, dim)

- func: chunk(Tensor(a) input, int chunks, Dim dim=0) -> Tensor(a)[]
  doc: Views of at most this many pieces of one size along dim. The last may be shorter.
  shape: >
    [replace(input.shape, dim, n) for n in lengths]
    where size = input.shape[dim],
    lengths = split_lengths(size, (-(-size // chunks),), true) if size else even_lengths(0, chunks)
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
    - chunks > 0: chunks must be positive
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: piece_starts(lengths, input.strides[dim])
  grad:
    input: cat(grad, dim)

- func: tensor_split(Tensor(a) input, int[] indices_or_sections, Dim dim=0) -> Tensor(a)[]
  doc: >
    Views of the slices along dim between these indices; or, for one number, of that many pieces
    whose sizes differ by at most 1.
  shape: >
    [replace(input.shape, dim, n) for _, n in pieces]
    where pieces = sliced_pieces(input.shape[dim], indices_or_sections, is_lone(indices_or_sections))
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: |
      [start * input.strides[dim] for start, _ in pieces]
  grad:
    input: |
      joined_up = cat(grad, dim)
      positions = cat([arange(start, start + n) for start, n in pieces]) if joined_up.size > input.size else None
      joined_up if positions is None else index_add(_broadcast_zeros(joined_up, input.shape), dim, positions, joined_up)

- func: unbind(Tensor(a) input, Dim dim=0) -> Tensor(a)[]
  doc: A view of each slice along dim, without that axis.
  shape: |
    [without(input.shape, dim)] * n where n = input.shape[dim]
  require:
    - input.ndim > 0: a 0-dim input has no axis to remove
  scalar_check: input.ndim == 1
  empty: run
  dtype: input
  view:
    strides: without(input.strides, dim)
    offset: piece_starts((1,) * n, input.strides[dim])
  grad:
    input: stack(grad, dim)

- func: cat(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype.
  shape: sizes where sizes = cat_shape(tensors, dim), axis = dim % len(sizes)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim != len(sizes) for t in tensors])
      - (..., n@axis) -> (..., m@axis)
    include: join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  linear: tensors
  batch: None if any([t.ndim != len(sizes) + 1 for t in tensors]) else cat(tensors, axis + 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: stack(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays of one shape side by side, along a new axis at dim.
  shape: stack_shape(tensors, axis) where axis = wrap_dim(dim, tensors[0].ndim + 1)
  scalar_check: false
  empty: skip
  dtype: promote(tensors)
  kernel:
    axes: (...) -> (..., k@axis)
    include: join.h
    code: join(call, tensors, tensors_count, axis, true, out);
  linear: tensors
  batch: stack([t if t.dtype == T else astype(t, T) for t in tensors], axis + 1)
  grad:
    tensors: unbind(grad, axis)

- func: hstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their second axis, or along their first if the first array has no second.
  shape: cat_shape(tensors, axis, 1) where axis = int(tensors[0].ndim > 1)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim != max(tensors[0].ndim, 1) for t in tensors])
      - (..., n@axis) -> (..., m@axis)
    include: join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  linear: tensors
  batch: cat([reshape(t if t.dtype == T else astype(t, T), aligned_batch(t, 1)) for t in tensors], axis + 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: vstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their first axis, with each vector as one row.
  shape: cat_shape(tensors, 0, 2)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim < 2 for t in tensors])
      - (..., n@0) -> (..., m@0)
    include: join.h
    code: join(call, tensors, tensors_count, 0, false, out);
  linear: tensors
  batch: cat([reshape(t if t.dtype == T else astype(t, T), aligned_batch(t, 2)) for t in tensors], 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, 0, grad.ndim), 0)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: flip(Tensor input, int[] dims) -> Tensor
  doc: A copy with the order along these axes reversed.
  shape: input.shape where flipped = wrap_dims(dims, input.ndim, 'dims')
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  kernel:
    axes:
      - (...) -> (...) if not flipped
      - (..., n@flipped) -> (..., n@flipped)
    include: ../common/shape.h
    layout: input
    code: flip(call, input, flipped, flipped_count, out);
  linear: input
  batch: flip(input, [d + 1 for d in flipped] if input.ndim > 1 else ())
  grad:
    input: flip(grad, dims)

- func: rot90(Tensor input, int k=1, int[2] dims=[0, 1]) -> Tensor
  doc: A copy turned by k right angles, from the first of dims towards the second.
  shape: >
    swap(input.shape, *plane) if turns % 2 else input.shape
    where turns = k % 4, plane = wrap_dims(dims, input.ndim, 'dims'), flipped = ((), plane[1:], plane, plane[:1])[turns][:]
  require:
    - input.ndim >= 2: input needs at least 2 dims
  scalar_check: false
  empty: skip
  dtype: input
  composite: transpose(flip(input, flipped), *plane) if turns % 2 else flip(input, flipped)
  grad: auto

- func: roll(Tensor input, int[] shifts, int[] dims=[]) -> Tensor
  doc: >
    A copy shifted along each of dims, with what passes one end coming back at the other.
    With no dims, the elements shift in row-major order.
  shape: input.shape where moves = net_shifts(input, shifts, dims), rolled = [d for d in range(input.ndim) if d in dims or d - input.ndim in dims]
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  kernel:
    axes: (..., n@rolled) -> (..., n@rolled)
    include: ../common/shape.h
    code: |
      if (dims_count) roll(call, input, moves, out);
      else roll_flattened(call, input, moves[0], out);
  linear: input
  batch: |
    (roll(input, shifts, [d + 1 if d >= 0 else d for d in dims]) if dims and input.ndim > 1
     else roll(reshape(input, (input.shape[0], -1)), [sum(shifts)], [1]))
  grad:
    input: roll(grad, [-move for move in moves], range(input.ndim) if dims else ())

- func: repeat(Tensor input, int... repeats) -> Tensor
  doc: Copies of the whole input, this many along each axis. Extra leading counts add axes.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where sizes = atleast_nd(input.shape, len(repeats)), tiled = [d for d, times in enumerate(repeats) if times != 1]
  require:
    - len(repeats) >= input.ndim: repeats needs a count for each axis of input
    - min((0, *repeats)) == 0: repeats cannot be negative
  scalar_check: repeats == ()
  empty: skip
  dtype: input
  kernel:
    axes:
      - (*n) -> (*m) if len(repeats) > input.ndim
      - (...) -> (...) if not tiled
      - (..., n@tiled) -> (..., m@tiled)
    include: ../common/shape.h
    code: repeat(call, input, repeats, out);
  linear: input
  batch: repeat(reshape(input, aligned_batch(input, len(repeats))), (1, *repeats))
  grad:
    input: reshape(_repeat_backward(grad, repeats, sizes), input.shape)

- func: tile(Tensor input, int[] dims) -> Tensor
  doc: As repeat, but leading axes that dims has no count for are kept once.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where repeats = atleast_nd(dims, input.ndim), sizes = atleast_nd(input.shape, len(dims)), tiled = [d for d, times in enumerate(repeats) if times != 1]
  require:
    - min((0, *dims)) == 0: dims cannot be negative
  scalar_check: scalar(input) and dims == ()
  empty: skip
  dtype: input
  kernel:
    axes:
      - (*n) -> (*m) if len(repeats) > input.ndim
      - (...) -> (...) if not tiled
      - (..., n@tiled) -> (..., m@tiled)
    include: ../common/shape.h
    code: repeat(call, input, repeats, out);
  linear: input
  batch: repeat(reshape(input, aligned_batch(input, len(repeats))), (1, *repeats))
  grad:
    input: reshape(_repeat_backward(grad, repeats, sizes), input.shape)

- func: repeat_interleave(Tensor? input=None, Tensor? repeats=None, int? dim=None, *, int? output_size=None) -> Tensor
  doc: >
    Each slice along dim several times in a row; with no dim, each element of the flattened input.
    There is one count for all, or one for each. Given only a vector of counts, it repeats their positions.
  shape: >
    (m,) if dim is None else replace(input.shape, axis, m)
    where axis = -1 if dim is None else wrap_dim(dim, input.ndim),
    m <= 2 ** 59 // (1 if dim is None else prod([n or 1 for n in without(input.shape, axis)]))
  require:
    - input is not None or repeats is not None: repeats is needed
    - (repeats or input).dtype in (int32, int64): repeats must be int32 or int64
    - (input and repeats) or ((repeats or input).ndim == 1 and dim is None): repeats on its own must be a vector, with no dim
    - dim is None or input.ndim > 0: a 0-dim input has no dim to repeat along
    - not (input and repeats) or repeats.shape in ((), (1,), (input.size if dim is None else input.shape[axis],)): repeats must have one count, or one for each slice
  scalar_check: false
  empty: run
  dtype: input or repeats or int64
  kernel:
    axes:
      - (*n), (*k) -> (total) if dim is None
      - (..., n@axis), (k?) -> (..., total@axis)
    include: repeats.h
    count: |
      total_repeats(call, input, repeats, axis, &m);
      if (has_output_size && output_size != m)
        fail(ShapeError, "output_size is %lld, but the repeats come to %lld", (long long)output_size, (long long)m);
    code: repeat_interleave(call, input, repeats, axis, out);
  linear: input
  batch: |
    (None if input is None or shared_repeats is None
     else repeat_interleave(reshape(input, (input.shape[0], -1)) if dim is None or input.ndim == 1 else input,
                            shared_repeats, max(axis, 0) + 1, output_size=output_size))
  grad:
    input: |
      along = input.ndim - 1 if dim is None else axis
      runs = reshape(grad, insert(input.shape, along + 1, grad.size // input.size)) if scalar(repeats) else None
      sizes = (input.size,) if dim is None else input.shape
      positions = None if scalar(repeats) else repeat_interleave(broadcast_to(repeats, sizes[axis]))
      sum(runs, along + 1) if scalar(repeats) else reshape(index_add(_broadcast_zeros(grad, sizes), axis, positions, grad), input.shape)
