# Arguments of statistical ops.

- define: variance_correction(unbiased, correction)
  doc: The degrees of freedom that a variance loses, from either way of giving them.
  require:
    - unbiased is None or correction is None: give unbiased or correction, not both
    - correction is None or not is_complex(correction): correction must be real
  expression: float(unbiased != false if correction is None else correction)

- define: abs_squared(x)
  doc: In an element body, the square of a number's magnitude, with no root taken.
  expression: real(x) * real(x) + imag(x) * imag(x) if is_complex(x) else x * x
