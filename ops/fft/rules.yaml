# Named expressions for Fourier transforms.

- enum: FftNorm[backward|forward|ortho]

- define: fft_axes(input, s, dim)
  doc: The axes to transform, counted from 0. Without `dim`, the last that `s` has sizes for, or all.
  require:
    - s is None or dim is None or len(s) == len(dim): "s has {len(s)} sizes, but dim has {len(dim)} axes"
    - count <= input.ndim: "{input} has shape {input.shape}, which has too few axes to transform {count}"
  expression: |
    count = len(dim) if dim is not None else input.ndim if s is None else len(s)
    wrap_dims(range(-count, 0) if dim is None else dim, input.ndim, 'dim')

- define: fft_sizes(input, s, axes, from_half=false)
  doc: The number of points on each axis. Where `s` is `None` or -1, it follows from the input.
  require:
    - all([size > 0 for size in sizes]): "a transform needs at least one point on each axis, but {input} of shape {input.shape} would give it {sizes}"
  expression: |
    own = [2 * (input.shape[d] - 1) if from_half and d == axes[-1] else input.shape[d] for d in axes]
    sizes = [size if s is None or s[at] == -1 else s[at] for at, size in enumerate(own)]
    sizes

- define: fft_size(input, n, dim, from_half=false)
  doc: As `fft_sizes`, for one axis.
  require:
    - input.ndim > 0: "{input} is 0-dim, so it has no axis to transform"
    - n is None or n > 0: "n is {n}, but a transform needs at least one point"
  expression: fft_sizes(input, None if n is None else [n], [dim], from_half)

- define: fft_shape(input, sizes, axes, to_half=false)
  doc: The shape of a transform. With `to_half`, its last axis keeps the bins up to the middle one.
  expression: |
    lengths = [size // 2 + 1 if to_half and d == axes[-1] else size for d, size in zip(axes, sizes)]
    [sum([n for d, n in zip(axes, lengths) if d == at]) if at in axes else own for at, own in enumerate(input.shape)]

- define: fft_scale(norm, sizes, inverse)
  doc: The factor that `norm` asks for.
  expression: |
    points = float(prod(sizes))
    1 / sqrt(points) if norm == 'ortho' else 1 / points if (norm == 'forward') != inverse else 1.0

- define: _window_length(window, win_length, n_fft)
  require:
    - n_fft > 0: "n_fft is {n_fft}, but must be positive"
    - 0 < length <= n_fft: "win_length is {length}, but must be from 1 to n_fft, which is {n_fft}"
    - window is None or window.shape == (length,): "{window} has shape {window.shape}, but win_length is {length}"
  expression: |
    length = n_fft if win_length is None else win_length
    length

- define: _hop_length(hop_length, n_fft)
  require:
    - hop > 0: "hop_length is {hop}, but must be positive"
  expression: |
    hop = n_fft // 4 if hop_length is None else hop_length
    hop
