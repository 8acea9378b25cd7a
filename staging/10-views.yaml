# ---- Shapes and views

- func: reshape(Tensor(a) input, int[] shape) -> Tensor(a)
  doc: The same elements in a new shape, one size of which may be -1. A view where one exists.
  shape: sizes where sizes = infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad: none

- func: transpose(Tensor(a) input, Dim dim0, Dim dim1) -> Tensor(a)
  doc: A view with two axes exchanged.
  shape: swap(input.shape, dim0, dim1)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: swap(input.strides, dim0, dim1)
  grad: none

- func: squeeze(Tensor(a) input, Dims dim=None) -> Tensor(a)
  doc: A view without the axes of size 1, or without those of them that dim names.
  shape: >
    without(input.shape, dropped)
    where dropped = [d for d, size in enumerate(input.shape) if size == 1 and (dim is None or d in dim)]
  scalar_check: len(dropped) == input.ndim
  empty: skip
  dtype: input
  view: without(input.strides, dropped)
  grad: none

- func: unsqueeze(Tensor(a) input, int dim) -> Tensor(a)
  doc: A view with a new axis of size 1 at dim.
  shape: insert(input.shape, axis, 1) where axis = wrap_dim(dim, input.ndim + 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: insert(input.strides, axis, 0)
  grad: none

- func: atleast_1d.one(Tensor(a) input) -> Tensor(a)
  doc: A view of a 0-dim input with shape (1,), or of any other as it is.
  shape: input.shape or (1,)
  scalar_check: false
  empty: skip
  dtype: input
  view: input.strides or (0,)
  grad: none

- func: atleast_1d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [part.shape or (1,) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_1d__one(part) for part in tensors]
  grad: auto

- func: cat(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype.
  shape: >
    joined(parts, axis) if parts else (0,)
    where parts = [part for part in tensors if part.shape != (0,)],
    axis = wrap_dim(dim, parts[0].ndim) if parts else 0
  require:
    - all([part.ndim for part in tensors]): 0-dim arrays cannot be joined
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    include: kernels/shape.h
    code: join_along(call, tensors, tensors_count, axis, out);
  grad: none
