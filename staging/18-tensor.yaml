# ---- What Tensor and gradients need

- func: astype(Tensor input, ScalarType dtype) -> Tensor
  doc: A copy in a dtype. Floats become integers by rounding towards zero.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype
  pointwise: input
  grad: auto
