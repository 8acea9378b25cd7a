- func: mixed(Tensor z, Tensor w, Tensor gain, Scalar shift=0) -> (Tensor whole, Tensor size)
  shape: broadcast(z, w, gain)
  scalar_check: scalar(z, w, gain)
  empty: skip
  dtype: promote(z, w) in float64 | complex128 -> T, to_real(T); gain in float64
  pointwise: |
    turned = z * conj(w) + shift
    tanh(gain) * (turned if real(z) > 0 else turned * turned), abs(turned) * gain
  grad: auto

- func: phasor(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float64 -> to_complex(T)
  pointwise: exp(2j * input) + 1
  grad: auto

- func: spread(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in float64 | complex128
  reduce:
    each: |
      total = sum(input * input)
      top = max(abs(input))
      product = prod(input)
    combine: |
      total = a.total + b.total
      top = maximum(a.top, b.top)
      product = a.product * b.product
    finish: conj(total) / top + product
  grad: auto
