# Named expressions that several families use.

- define: check_shape(shape, *tensors)
  doc: Gives `shape`, which every tensor given must have exactly.
  require:
    - not wrong: "{wrong[0]} has shape {wrong[0].shape}, but must have shape {shape}"
  raises: ShapeError
  expression: |
    wrong = [tensor for tensor in tensors if tensor is not None and tensor.shape != shape]
    shape

- define: atleast_nd(shape, ndim)
  doc: A shape with leading 1s, up to `ndim` axes.
  expression: shape if len(shape) >= ndim else (1,) * (ndim - len(shape)) + shape

- define: aligned_batch(tensor, ndim)
  doc: The shape of a batch of items, with 1s after its first axis so that an item has `ndim` or more.
  expression: (tensor.shape[0], *atleast_nd(tensor.shape[1:], ndim))

- define: opmath_dtype(dtype)
  doc: The dtype to multiply in. Integers wrap, so a wider one gives the same low bits.
  expression: |
    (float32 if dtype in (float16, bfloat16) else int64 if dtype == uint64
     else int32 if dtype in (uint8, uint16, uint32, int8, int16) else dtype)

- define: wrapping_dtype(item)
  doc: As `to_long`, but int64 for uint64 too, whose sums and products have the same bits.
  expression: int64 if item.dtype == uint64 else to_long(item)

- define: _total_dtype(input, dtype)
  doc: The dtype in which to sum or multiply into `dtype`. A float from 2^63 up has no int64.
  expression: uint64 if dtype == uint64 and is_floating(input) else wrapping_dtype(dtype or input)

- define: _comparison_dtype(first, second)
  doc: As `compare`, but uint64 where that meets a signed integer, which `_are_apart` makes up for.
  expression: uint64 if unsigned_side(first, second) else compare(first, second)

- define: _are_apart(a, b, side)
  doc: Whether one is negative or the other past int64's range, so that the unsigned one is larger.
  expression: side != 0 and int64(a | b) < 0 if T == uint64 else false

- define: _matching_size(first, axis, second, other_axis)
  require:
    - first.shape[axis] == second.shape[other_axis]:
        "axis {axis} of {first} of shape {first.shape} must match axis {other_axis} of {second} of shape {second.shape}"
  expression: first.shape[axis]
