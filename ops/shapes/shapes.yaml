# What only the shapes family needs.

- func: _slice(Tensor(a) input, Dim dim, int start, int length, int step) -> Tensor(a)
  doc: A view of length positions of dim, step apart from start.
  shape: replace(input.shape, dim, length)
  require:
    - input.ndim > 0 and length >= 0 and step != 0
    - not length or spans(start, length, step, input.shape[dim])
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: replace(input.strides, dim, step * input.strides[dim])
    offset: start * input.strides[dim]
  grad:
    input: _slice_backward(grad, dim, input.shape[dim], start, step)

- func: _slice_backward(Tensor src, Dim dim, int size, int start, int step) -> Tensor
  doc: Zeros with this size along dim, and src where _slice would read.
  shape: replace(src.shape, dim, size)
  require:
    - src.ndim > 0 and size >= 0 and step != 0
    - not src.shape[dim] or spans(start, src.shape[dim], step, size)
  scalar_check: false
  empty: 0
  dtype: src in all | complex
  kernel:
    axes: (..., n@dim) -> (..., size@dim)
    include: ../common/shape.h
    code: place_slice(call, NULL, src, dim, start, step, out);
  linear: src
  grad:
    src: _slice(grad, dim, start, src.shape[dim], step)

- func: _diagonal_backward(Tensor src, int rows, int columns, int offset, int dim1, int dim2) -> Tensor
  doc: Matrices of zeros on dim1 and dim2, with src where diagonal would read.
  shape: >
    sizes where sizes = insert(insert(src.shape[:-1], dim1 - (dim1 > dim2), rows), dim2, columns)
  require:
    - 0 <= dim1 <= src.ndim and 0 <= dim2 <= src.ndim and dim1 != dim2 and min(rows, columns) >= 0
    - src.shape == diagonal_shape(sizes, offset, dim1, dim2)
  example: _diagonal_backward([2], 2, 3, 0, 0, 1)
  scalar_check: false
  empty: 0
  dtype: src in all | complex
  kernel:
    axes: (..., n) -> (..., rows@dim1, columns@dim2)
    include: ../common/shape.h
    code: place_diagonal(call, src, offset, dim1, dim2, out);
  linear: src
  grad:
    src: diagonal(grad, offset, dim1, dim2)

- func: _repeat_backward(Tensor input, int[] repeats, int[] sizes) -> Tensor
  doc: The sum of the blocks of these sizes that repeat would have laid out.
  require: len(repeats) == len(sizes) and input.shape == [times * n for times, n in zip(repeats, sizes)] and min((0, *repeats, *sizes)) == 0
  example: _repeat_backward([4], (2,), (2,))
  shape: |
    sizes where pairs = [n for pair in zip(repeats, sizes) for n in pair], counts = range(0, len(pairs), 2)
  scalar_check: sizes == ()
  empty: 0
  dtype: input in floating | complex
  composite: sum(reshape(input, pairs), counts)
  grad: auto

- func: _unfold_backward(Tensor windows, Dim dim, int n, int step) -> Tensor
  doc: For each of n positions along dim, the sum of the elements that unfold_dim would show it as.
  shape: (..., count@dim, *columns, size) -> (..., n@dim, *columns)
  require: dim < windows.ndim - 1 and step > 0 and size <= n and count == (n - size) // step + 1
  example: _unfold_backward([2,3], 0, 4, 1)
  scalar_check: false
  empty: 0
  dtype: windows in floating | complex
  kernel:
    include: windows.h
    strided: windows
    split: n
    cost: 0.25
    code: |
      const window_view view = {&windows(0, 0, 0), windows_stride0, windows_stride1, windows_stride2, count, columns, size, step};
      add_windows(view, n_begin, n_end, &out(0, 0));
  linear: windows
  grad:
    windows: unfold_dim(grad, dim, size, step)
