# Shapes of ops that take positions from a tensor.

- define: covers(tensor, index, dim=None)
  doc: Whether a tensor has an index's rank and is as long on each axis but `dim`. 0-dim is (1,).
  expression: |
    sizes, needed = tensor.shape or (1,), index.shape or (1,)
    len(sizes) == len(needed) and all([d == dim or sizes[d] >= size for d, size in enumerate(needed)])

- define: along_shape(tensor, index, dim)
  doc: The index's size on `dim`, and on the other axes what the two broadcast to.
  require:
    - all([a == b or a == 1 or b == 1 for a, b in zip(sizes, index.shape)]):
        "{tensor} of shape {tensor.shape} and {index} of shape {index.shape} must broadcast on every axis but {dim}"
  expression: |
    sizes = replace(tensor.shape, dim, index.shape[dim]) if index.ndim else ()
    broadcast(sizes, index)

- define: indexed_shape(tensor, indices, dim=0)
  doc: A tensor's shape, with that of the broadcast indices for the axes from `dim` they take.
  require:
    - len(shape) <= 64 and prod([n or 1 for n in shape]) < 2**60: "the indices pick a shape of {shape}, which is too large"
  raises: ShapeError
  expression: |
    end = _indexed_end(tensor, _index_count(indices), dim)
    shape = (*tensor.shape[:dim], *broadcast(*indices), *tensor.shape[end:])
    shape

- define: masked_shape(tensor, indices)
  doc: A tensor's shape with a new axis for each 0-dim mask. Other masks must match their axes.
  expression: |
    masks = [at for at, index in enumerate(indices) if index.dtype == bool]
    _masked_shape(tensor, indices, masks) if masks else tensor.shape

- define: _masked_shape(tensor, indices, masks)
  require:
    - not wrong:
        "{indices[wrong[0]]} is a mask of shape {indices[wrong[0]].shape}, which does not match {tensor} of shape {tensor.shape} from axis {axes[wrong[0]]}"
  raises: ShapeError
  expression: |
    axes = piece_starts([index.ndim if index.dtype == bool else 1 for index in indices])
    wrong = [at for at in masks if tensor.shape[axes[at]:axes[at] + indices[at].ndim] != indices[at].shape]
    added = [min(axes[at], tensor.ndim) for at in masks if not indices[at].ndim]
    [n for d in range(tensor.ndim + 1) for n in [1 for axis in added if axis == d] + tensor.shape[d:d + 1]] if added else tensor.shape

- define: _positions_shape(batch, dim)
  doc: The shape that lays a vector for each item of a batch along the item's axis `dim`.
  expression: replace((batch.shape[0],) + (1,) * (batch.ndim - 1), dim + 1, -1)

- define: _index_count(indices)
  require:
    - len(indices) > 0: indices needs at least one array
  expression: len(indices)

- define: _indexed_end(tensor, count, dim)
  require:
    - 0 <= dim <= tensor.ndim - count: "{count} indices are too many for {tensor} of shape {tensor.shape}"
  raises: DimError
  expression: dim + count
