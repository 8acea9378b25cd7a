# Shapes of products and distances.
#
# A product is described by labels: a number for each axis of each factor, with -1 after each
# factor, and then one for each axis of the result. A label that the result lacks is summed over.

- define: product_dtype(first, second, addend=None)
  doc: As `same`, but float32 if one factor is that and the other is half precision. The addend may then have either dtype.
  expression: |
    pair = (first.dtype, second.dtype)
    (float32 if first.dtype != second.dtype and float32 in pair and (float16 in pair or bfloat16 in pair)
     and (addend is None or addend.dtype in pair) else same(first, second, addend))

- define: matmul_labels(first, second)
  doc: The labels of a matrix product, in which a vector has no row or column axis.
  require:
    - first.ndim > 0 and second.ndim > 0: "needs 1 or more dims, but the shapes are {first.shape}, {second.shape}"
  expression: |
    _ = _matching_size(first, first.ndim - 1, second, max(second.ndim - 2, 0))
    batch = range(max(first.ndim, second.ndim), 2, -1)
    rows, columns = (1,) if first.ndim > 1 else (), (2,) if second.ndim > 1 else ()
    (*(*batch, *rows, 0)[-first.ndim:], -1, *(*batch, 0, *columns)[-second.ndim:], -1, *batch, *rows, *columns)

- define: tensordot_labels(first, second, axes, other_axes)
  doc: The labels of a product that sums over pairs of axes, and keeps the others in order.
  require:
    - len(axes) == len(other_axes): "dims must pair the axes, but has {axes} and {other_axes}"
    - not axes or first.ndim > 0 and second.ndim > 0: "dims names axes, but the shapes are {first.shape} and {second.shape}"
  expression: |
    summed = wrap_dims(axes, first.ndim, 'dims')
    pairs = zip(summed, wrap_dims(other_axes, second.ndim, 'dims'))
    left = range(first.ndim)
    right = [([a for a, b in pairs if b == d] or (first.ndim + d,))[0] for d in range(second.ndim)]
    (*left, -1, *right, -1, *[label for label in left + right if label not in summed])

- define: labelled_strides(labels, tensor)
  doc: Strides that show one tensor with the result's labels, which must include its own.
  expression: |
    own, result = label_groups(labels)
    axes = zip(own, tensor.shape, tensor.strides)
    [sum([stride for at, n, stride in axes if at == label and n != 1]) for label in result]

- define: aligned_labels(labels, summed)
  doc: For each factor, labels that view it with the result's axes and then the summed ones.
  expression: |
    groups = label_groups(labels)
    [(*group, -1, *groups[-1], *summed) for group in groups[:-1] if -1 not in summed]

- define: sums_alone(labels, factors)
  doc: Whether a product takes a plain sum of one of its factors.
  expression: |
    groups = label_groups(labels)
    any([label not in groups[-1] for label in groups[0]]) if len(factors) == 1 else lone_axes(labels, factors) != ()

- define: distance_shape(first, second)
  doc: The shape of the distances between two batches of rows, or between one matrix's rows.
  require:
    - second is not None or first.ndim == 2: "{first} has shape {first.shape}, but needs 2 dims"
    - second is None or first.ndim >= 2 and second.ndim >= 2:
        "needs 2 or more dims, but the shapes are {first.shape}, {second.shape}"
  expression: |
    rows = first.shape[-2]
    _ = second is None or _matching_size(first, first.ndim - 1, second, second.ndim - 1)
    (rows * (rows - 1) // 2,) if second is None else (*broadcast(first.shape[:-2], second.shape[:-2]), rows, second.shape[-2])
