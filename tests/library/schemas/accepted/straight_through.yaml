- func: fake_quant(Tensor x, float scale=0.1) -> Tensor
  doc: Straight-through estimator. The gradient is not the derivative, on purpose.
  shape: x.shape
  require: scale > 0
  scalar_check: scalar(x)
  empty: skip
  dtype: x in floating
  pointwise: round(x / scale) * scale
  grad:
    x: grad
  waive:
    gradients: the gradient passes straight through the rounding
