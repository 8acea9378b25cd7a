# Shapes of linear systems and of norms.

- define: square_side(matrix)
  doc: The side of each of a batch of square matrices.
  require:
    - matrix.ndim >= 2 and matrix.shape[-2] == matrix.shape[-1]: "{matrix} has shape {matrix.shape}, but must be square matrices"
  expression: matrix.shape[-1]

- define: matrix_batch(matrix)
  doc: The axes before the last two.
  require:
    - matrix.ndim >= 2: "{matrix} has shape {matrix.shape}, but needs 2 or more dims"
  expression: matrix.shape[:-2]

- define: has_vector_sides(matrix, sides)
  doc: Whether the right side of a system is one vector, or one for each matrix, rather than matrices.
  expression: sides.ndim == 1 or sides.ndim > 0 and sides.shape == matrix.shape[:-1]

- define: solution_shape(matrix, sides, left=true, is_vector=false)
  doc: The shape of the X for which `matrix @ X`, or else `X @ matrix`, is `sides`.
  require:
    - left or not is_vector: "left=False needs matrices, but {sides} of shape {sides.shape} stands for vectors"
  expression: |
    own, other = matrix_batch(matrix), sides.shape[:-1] if is_vector else matrix_batch(sides)
    _ = _matching_size(matrix, matrix.ndim - (2 if left else 1), sides, sides.ndim - (2 if left and not is_vector else 1))
    item = (matrix.shape[-1],) if is_vector else (matrix.shape[-1], sides.shape[-1]) if left else (sides.shape[-2], matrix.shape[-2])
    (*broadcast(own, other), *item)

- define: matrix_dims(tensor, dim)
  doc: The two axes that make a tensor's matrices, counted from 0.
  require:
    - tensor.ndim >= 2: "{tensor} has shape {tensor.shape}, but a matrix norm needs 2 or more dims"
    - len(dim) == 2: "a matrix norm is taken over two dims, but dim is {dim}"
  expression: wrap_dims(dim, tensor.ndim, 'dim')

- define: reduced_shape(shape, dims, keepdim)
  doc: A shape without some axes, or with size 1 on them.
  expression: "[1 if d in dims else size for d, size in enumerate(shape) if keepdim or d not in dims]"

- define: chain_labels(matrices)
  doc: The labels of a product of matrices, of which the first and the last may be vectors.
  require:
    - len(matrices) >= 2: "needs 2 or more matrices, but has {len(matrices)}"
    - all([x.ndim == 2 for x in matrices[1:-1]]) and matrices[0].ndim in (1, 2) and matrices[-1].ndim in (1, 2):
        "the shapes are {[x.shape for x in matrices]}, but must be those of matrices, or of vectors at the ends"
  expression: |
    count = len(matrices)
    _ = [_matching_size(a, a.ndim - 1, b, 0) for a, b in zip(matrices[:-1], matrices[1:])]
    rows, columns = (0,) if matrices[0].ndim == 2 else (), (count,) if matrices[-1].ndim == 2 else ()
    (*rows, 1, -1, *[label for at in range(1, count - 1) for label in (at, at + 1, -1)], count - 1, *columns, -1, *rows, *columns)
