- import: ops/fft/rules.yaml
- import: ops/fft/fft.yaml

# ---- Fourier transforms

- func: fft::fft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The discrete Fourier transform along dim, of the input cropped or padded with zeros to n points.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, false)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', false, scale)
  grad: auto

- func: fft::fft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.fftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', false, scale) if axes else astype(input, T)
  grad: auto

- func: fft::fftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.fft` along each axis of dim, with the sizes s. By default dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', false, scale) if axes else astype(input, T)
  grad: auto

- func: fft::ifft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The inverse of `fft.fft`.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, true)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', true, scale)
  grad: auto

- func: fft::ifft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ifftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', true, scale) if axes else astype(input, T)
  grad: auto

- func: fft::ifftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ifft` along each axis of dim, with the sizes s. By default dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', true, scale) if axes else astype(input, T)
  grad: auto

- func: fft::rfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The first n // 2 + 1 bins of `fft.fft` of a real input. The rest are their conjugates.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, false)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', false, scale)
  grad: auto

- func: fft::rfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.rfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', false, scale)
  grad: auto

- func: fft::rfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.rfft` along the last axis of dim and `fft.fft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', false, scale)
  grad: auto

- func: fft::irfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: |
    The inverse of `fft.rfft`: n real points, by default 2 * (bins - 1). The imaginary parts of bin 0
    and bin n / 2 are ignored.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim, true), scale = fft_scale(norm, sizes, true)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', true, scale)
  grad: auto

- func: fft::irfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.irfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', true, scale)
  grad: auto

- func: fft::irfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.irfft` along the last axis of dim and `fft.ifft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', true, scale)
  grad: auto

- func: fft::hfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The real spectrum, of n bins, of a signal with Hermitian symmetry whose first half is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim, true), scale = fft_scale(norm, sizes, false)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', false, scale)
  grad: auto

- func: fft::hfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.hfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', false, scale)
  grad: auto

- func: fft::hfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.hfft` along the last axis of dim and `fft.fft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', false, scale)
  grad: auto

- func: fft::ihfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: |
    The inverse of `fft.hfft`: the first half of `fft.ifft` of a real input.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, true)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', true, scale)
  grad: auto

- func: fft::ihfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ihfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', true, scale)
  grad: auto

- func: fft::ihfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ihfft` along the last axis of dim and `fft.ifft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', true, scale)
  grad: auto

- func: fft::fftshift(Tensor input, Dims dim=None) -> Tensor
  doc: Moves the bin of frequency 0 to the middle of each axis of dim, or of every axis.
  shape: input.shape where axes = [d for d in range(input.ndim) if dim is None or d in dim], shifts = [input.shape[d] // 2 for d in axes]
  require:
    - len(axes) > 0: there must be an axis to shift
  scalar_check: false
  empty: skip
  dtype: input
  composite: roll(input, shifts, axes)
  grad: auto

- func: fft::ifftshift(Tensor input, Dims dim=None) -> Tensor
  doc: The inverse of `fft.fftshift`, which differs from it on an axis of odd size.
  shape: input.shape where axes = [d for d in range(input.ndim) if dim is None or d in dim], shifts = [-(input.shape[d] // 2) for d in axes]
  require:
    - len(axes) > 0: there must be an axis to shift
  scalar_check: false
  empty: skip
  dtype: input
  composite: roll(input, shifts, axes)
  grad: auto

- func: fft::fftfreq(int n, float d=1.0, *, ScalarType? dtype=None) -> Tensor
  doc: The frequency of each bin of `fft.fft` of n samples that are d apart. The negative ones come last.
  shape: check_sizes((n,), 'n')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: _frequencies(n, (n + 1) // 2, n, d, T)
  grad: none

- func: fft::rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None) -> Tensor
  doc: The frequency of each bin of `fft.rfft` of n samples that are d apart.
  shape: (n // 2 + 1,)
  require:
    - n > 0: a transform needs at least one point
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: _frequencies(n // 2 + 1, n, n, d, T)
  grad: none

- func: stft(Tensor input, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, Enum[constant|reflect|replicate|circular] pad_mode=reflect, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
  doc: |
    The short-time Fourier transform along the last axis, as (..., bins, frames). Frames of n_fft samples
    start hop_length apart, by default n_fft // 4, and are multiplied by the window, which is centred in
    them. With center, the signal is first padded by n_fft // 2 at each end. A real transform keeps half
    of its bins unless onesided is False, and needs return_complex; if that is False, the real and
    imaginary parts lie along a last axis.
  shape: >
    (*input.shape[:-1], n_fft // 2 + 1 if is_half else n_fft, (padded - n_fft) // hop + 1, *[2] * as_pairs)
    where width = _window_length(window, win_length, n_fft), hop = _hop_length(hop_length, n_fft),
    margins = ((n_fft - width) // 2, (n_fft - width + 1) // 2), n = input.shape[-1],
    padding = (n_fft // 2,) * 2 if center else margins if align_to_window else (0, 0), padded = n + sum(padding),
    is_half = not is_complex(T) if onesided is None else onesided, as_pairs = int(return_complex is not None and not return_complex),
    scale = fft_scale('ortho' if normalized else 'backward', [n_fft], false)
  require:
    - input.ndim > 0: the input needs an axis of samples
    - return_complex is not None or is_complex(T): a real transform needs return_complex
    - not (onesided and is_complex(T)): a complex transform cannot be onesided
    - align_to_window is None or not center: align_to_window needs center=False
    - n_fft <= (padded if center else n): the signal is shorter than n_fft
    - not center or pad_mode != 'reflect' or n > n_fft // 2: the signal is too short to reflect n_fft // 2 samples
    - not center or pad_mode != 'circular' or n >= n_fft // 2: the signal is too short to wrap n_fft // 2 samples
    - n > 0 or pad_mode == 'constant': the signal has no sample to pad with
  example:
    - stft([2,9], 4, 2, return_complex=true)
    - stft(c128[8], 4, 1, 3, f64[3], false, align_to_window=true)
  scalar_check: false
  empty: run
  dtype: promote(input, window) in float32 | float64 | complex -> to_real(T) if return_complex is not None and not return_complex else to_complex(T)
  composite: |
    signal = pad(reshape(input, (prod(input.shape[:-1]), n)), padding, pad_mode if center else 'constant') if any(padding) else input
    frames = unfold_dim(reshape(signal, (*input.shape[:-1], padded)), -1, n_fft, hop)
    taper = window if window is not None else ones((width,), dtype=T) if width < n_fft else None
    tapered = frames if taper is None else frames * (pad(taper, margins) if width < n_fft else taper)
    spectra = transpose(_fft(tapered, [n_fft], [input.ndim], 'half' if is_half else 'full', false, scale), -1, -2)
    view_as_real(spectra) if as_pairs else spectra
  grad: auto

- func: istft(Tensor input, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
  doc: |
    The signal whose `stft` with these arguments is nearest to the input, cropped or padded with zeros to
    length. It raises for a sample that no window covers.
  shape: >
    (*input.shape[:-2], samples)
    where width = _window_length(window, win_length, n_fft), hop = _hop_length(hop_length, n_fft),
    margins = ((n_fft - width) // 2, (n_fft - width + 1) // 2), bins = input.shape[-2], count = input.shape[-1],
    is_half = bins != n_fft if onesided is None else onesided, span = n_fft + hop * (count - 1), start = n_fft // 2 if center else 0,
    samples = span - 2 * start if length is None else length, covered = min(samples, span - start),
    scale = fft_scale('ortho' if normalized else 'backward', [n_fft], true)
  require:
    - input.ndim > 1: the input needs an axis of bins and one of frames
    - is_complex(input): the input must be complex; view_as_complex joins real and imaginary parts
    - return_complex or window is None or not is_complex(window): a complex window needs return_complex
    - bins == (n_fft // 2 + 1 if is_half else n_fft): the input must have n_fft bins, or n_fft // 2 + 1 if it is onesided
    - not (is_half and return_complex): a onesided input gives a real signal
    - hop <= width: hop_length cannot be longer than the window
    - count > 0 and samples > 0: the signal would have no samples
  example:
    - istft(c64[2,3,4], 4, 2)
    - istft(c128[4,3], 4, 1, 3, f64[3], length=6, return_complex=true)
  scalar_check: false
  empty: skip
  dtype: promote(input, window) in complex -> T if return_complex else to_real(T)
  composite: |
    axis = input.ndim - 2
    frames = _fft(transpose(input, -1, -2), [n_fft], [axis + 1], 'full' if return_complex else 'real', true, scale)
    given = ones((width,), dtype=to_real(T)) if window is None else astype(window, T if is_complex(window) else to_real(T))
    taper = pad(given, margins) if width < n_fft else given
    total = narrow(_unfold_backward(frames * taper, axis, span, hop), axis, start, covered)
    envelope = _unfold_backward(broadcast_to(taper * taper, (count, n_fft)), 0, span, hop)
    signal = total / _checked_envelope(narrow(envelope, 0, start, covered))
    pad(signal, (0, samples - covered)) if covered < samples else signal
  grad: auto

# ---- Windows

- func: bartlett_window(int window_length, bool periodic=True, *, ScalarType? dtype=None) -> Tensor
  doc: |
    A triangle from 0 up to 1 and down again. A periodic window is a symmetric one of one more point,
    without the last. A window of one point is 1.
  shape: -> (window_length) where span = window_length - (not periodic)
  require: window_length >= 0
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  kernel:
    include: ops/fft/ramp.h
    split: window_length
    cost: 1
    code: |
      if (window_length == 1) return (void)(out(0) = 1);
      ramp(&out(0), window_length_begin, min(window_length_end, span / 2 + 1), 0, 2, span);
      ramp(&out(0), max(window_length_begin, span / 2 + 1), window_length_end, 2.0 * span, -2, span);
  grad: none

- func: hann_window(int window_length, bool periodic=True, *, ScalarType? dtype=None) -> Tensor
  doc: (1 - cos(x)) / 2, as x goes from 0 to 2 pi over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _cosine_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), 0.0, 1.0, 0.0)
    window if window.dtype == T else astype(window, T)
  grad: none

- func: hamming_window(int window_length, bool periodic=True, float alpha=0.54, float beta=0.46, *, ScalarType? dtype=None) -> Tensor
  doc: alpha - beta cos(x), as x goes from 0 to 2 pi over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _cosine_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), alpha - beta, 2 * beta, 0.0)
    ones((1,), dtype=T) if window_length == 1 else window if window.dtype == T else astype(window, T)
  grad: none

- func: blackman_window(int window_length, bool periodic=True, *, ScalarType? dtype=None) -> Tensor
  doc: 0.42 - 0.5 cos(x) + 0.08 cos(2 x), as x goes from 0 to 2 pi over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _cosine_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), 0.0, 0.36, 0.64)
    window if window.dtype == T else astype(window, T)
  grad: none

- func: kaiser_window(int window_length, bool periodic=True, float beta=12.0, *, ScalarType? dtype=None) -> Tensor
  doc: i0(beta sqrt(1 - x^2)) / i0(beta), as x goes from -1 to 1 over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _kaiser_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), beta)
    window if window.dtype == T else astype(window, T)
  grad: none
