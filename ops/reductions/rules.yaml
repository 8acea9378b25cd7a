# Arguments of statistical ops.

- define: variance_correction(unbiased, correction)
  doc: The degrees of freedom that a variance loses, from either way of giving them.
  require:
    - unbiased is None or correction is None: give unbiased or correction, not both
  expression: float(unbiased != false if correction is None else correction)
