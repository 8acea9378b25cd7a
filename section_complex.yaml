# ---- Complex numbers

- func: angle(Tensor input) -> Tensor
  doc: The angle of each element from the positive real axis, from -pi to pi.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex -> to_real(T)
  pointwise: angle(input)
  grad: auto

- func: complex(Tensor real, Tensor imag) -> Tensor
  doc: The complex numbers with these parts.
  shape: broadcast(real, imag)
  scalar_check: scalar(real, imag)
  empty: skip
  dtype: same(real, imag) in float32 | float64 -> to_complex(T)
  pointwise: complex(real, imag)
  linear: real, imag
  grad:
    real: real(grad)
    imag: imag(grad)

- func: conj(Tensor(a) input) -> Tensor(a)
  doc: The complex conjugate of each element, in a new array. A real input is given back as it is.
  shape: input.shape where is_real = not is_complex(T)
  scalar_check: scalar(input)
  empty: run
  dtype: input in all | complex
  composite: input if is_real else _conj(input)
  grad: auto

- func: _conj(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in complex
  pointwise: conj(input)
  linear: input
  grad:
    input: _conj(grad)

- func: imag(Tensor(a) input) -> Tensor(a)
  doc: A view of the imaginary parts of a complex array.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in complex -> to_real(T)
  view:
    strides: input.strides
    offset: _part_size(T)
  chunks: along(())
  grad:
    input: complex(0.0, grad)

- func: isreal(Tensor input) -> Tensor
  doc: Whether each element's imaginary part is zero, as that of any real number is.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> bool
  pointwise: imag(input) == 0
  grad: none

- func: polar(Tensor abs, Tensor angle) -> Tensor
  doc: The complex numbers with these magnitudes and angles.
  shape: broadcast(abs, angle)
  scalar_check: scalar(abs, angle)
  empty: skip
  dtype: same(abs, angle) in float32 | float64 -> to_complex(T)
  pointwise: complex(abs * cos(angle), abs * sin(angle))
  grad: auto

- func: real(Tensor(a) input) -> Tensor(a)
  doc: A view of the real parts, which for a real array are its elements.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> to_real(T)
  view: input.strides
  chunks: along(())
  grad:
    input: grad

- func: sgn(Tensor input) -> Tensor
  doc: Each element divided by its magnitude, and 0 for 0. For a real number, that is its `sign`.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  pointwise: sgn(input)
  grad:
    input: |
      size = abs(input)
      turn = imag(conj(out) * grad) / where(size == 0, 1, size) if is_complex(T) else None
      0 if turn is None else out * complex(0.0, turn)

- func: view_as_complex(Tensor(a) input) -> Tensor(a)
  doc: A view of pairs of reals, along a contiguous last axis of size 2, as complex numbers.
  shape: input.shape[:-1]
  require:
    - input.ndim > 0 and input.shape[-1] == 2: the last axis must have size 2
    - input.size == 0 or input.strides[-1] == _part_size(T): the last axis must be contiguous
  example: view_as_complex([3,2])
  scalar_check: input.ndim == 1
  empty: skip
  dtype: input in float32 | float64 -> to_complex(T)
  view: input.strides[:-1]
  chunks: complex(select(input, -1, 0), select(input, -1, 1))
  grad:
    input: view_as_real(grad)

- func: view_as_real(Tensor(a) input) -> Tensor(a)
  doc: A view of complex numbers as pairs of reals, along a new last axis.
  shape: (*input.shape, 2)
  scalar_check: false
  empty: skip
  dtype: input in complex -> to_real(T)
  view: (*input.strides, _part_size(T))
  chunks: stack([real(input), imag(input)], -1)
  grad:
    input: view_as_complex(contiguous(grad))

- define: _part_size(dtype)
  expression: 4 if to_real(dtype) == float32 else 8
