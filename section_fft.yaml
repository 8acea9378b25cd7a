# ---- Fourier transforms

- func: fft::fftshift(Tensor input, Dims dim=None) -> Tensor
  doc: Moves the bin of frequency 0 to the middle of each axis of dim, or of every axis.
  shape: input.shape where axes = [d for d in range(input.ndim) if dim is None or d in dim]
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: roll(input, [input.shape[d] // 2 for d in axes], axes) if axes else clone(input)
  grad: auto
