# Internal ops for Fourier transforms and windows.

- func: _fft(Tensor input, int[] sizes, int[] dims, Enum[full|half|real] gives, bool inverse, float scale, float weight=1) -> Tensor
  doc: |
    scale times the transform over dims, cropped or padded to sizes. On the last of dims, a real input
    may give only half of the bins, or half of them a real result. The bins that then also stand for
    their conjugates are multiplied by weight, which makes each of those two the other's adjoint.
  shape: fft_shape(input, sizes, dims, gives == 'half')
  require:
    - 0 < len(sizes) == len(dims) and all([size > 0 for size in sizes])
    - all([0 <= d < input.ndim and d not in dims[:at] for at, d in enumerate(dims)])
    - gives != 'half' or not is_complex(input)
    - weight == 1 or (gives != 'full' and weight > 0)
  example:
    - _fft(c64[2,3], [4], [1], full, false, 1.0)
    - _fft([3,4], [2,5], [1,0], half, true, 0.5, 2.0)
    - _fft(c128[3,4], [3,6], [0,1], real, true, 0.5, 0.5)
  scalar_check: false
  empty: 0
  dtype: to_real(to_complex(input)) in float32 | float64 -> T if gives == 'real' else to_complex(T); input in all | complex
  kernel:
    axes: (..., n@dims) -> (..., m@dims)
    include: fft.h
    wider: true
    code: fft(call, input, sizes, dims, dims_count, inverse, scale, weight, out);
  linear: input
  batch: _fft(input, sizes, [d + 1 for d in dims], gives, inverse, scale, weight)
  grad:
    input: |
      back = (_fft(grad, sizes, dims, 'full', not inverse, scale) if gives == 'full'
              else _fft(grad, sizes, dims, 'real', not inverse, scale, weight / 2) if gives == 'half'
              else _fft(grad, sizes, dims, 'half', not inverse, scale, weight * 2))
      missing = [n for d in reversed(range(input.ndim)) for n in (0, input.shape[d] - back.shape[d])]
      pad(back, missing) if any(missing) else back

- func: _frequencies(int count, int wraps_at, int n, float d, ScalarType dtype) -> Tensor
  doc: The first count of k / (n d), where k has n taken off from wraps_at on.
  shape: -> (count)
  require: count >= 0
  scalar_check: false
  empty: skip
  dtype: dtype in floating
  kernel:
    include: ramp.h
    split: count
    cost: 1
    code: |
      ramp(&out(0), count_begin, min(count_end, wraps_at), 0, 1, n * d);
      ramp(&out(0), max(count_begin, wraps_at), count_end, -(double)n, 1, n * d);

- func: _cosine_window(Tensor triangle, float constant, float linear, float quadratic) -> Tensor
  doc: A polynomial in the Hann window, from the Bartlett window. Unlike cosines, it does not cancel at the ends.
  shape: triangle.shape
  scalar_check: scalar(triangle)
  empty: skip
  dtype: triangle in float32 | float64
  pointwise: |
    sine = sin(triangle * (pi / 2))
    hann = sine * sine
    constant + hann * (linear + hann * quadratic)

- func: _kaiser_window(Tensor triangle, float beta) -> Tensor
  doc: From the Bartlett window. The growth of i0 is taken out, so that no beta overflows.
  shape: triangle.shape
  scalar_check: scalar(triangle)
  empty: skip
  dtype: triangle in float32 | float64
  pointwise: |
    x = 1 - triangle
    root = sqrt(triangle * (2 - triangle))
    size = 1e38 if abs(beta) > 1e38 else abs(beta)
    i0e(size * root) / i0e(size) * exp(-size * x * x / (1 + root))

- func: _checked_envelope(Tensor envelope) -> Tensor
  doc: A copy of the overlapping windows' summed squares, none of which may be too small to divide by.
  shape: (..., n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: envelope in float32 | float64 | complex
  kernel:
    include: envelope.h
    cost: 0.25
    code: |
      int is_short = 0;
      for (int64_t i = 0; i < n; i++) is_short |= is_uncovered(envelope(i)), out(i) = envelope(i);
      for (int64_t i = 0; is_short && i < n; i++)
        if (is_uncovered(envelope(i)))
          fail(ArgumentError, "no window covers sample %lld, so it cannot be recovered; "
               "use a shorter hop_length, or center=True", (long long)i);
  grad:
    envelope: grad
