# `_contract` computes in a real dtype, so it cannot be given a complex alpha or beta.

- func: _complex_addmm(Tensor left, Tensor right, Tensor addend, int[] labels, int[] shape, Scalar alpha, Scalar beta) -> Tensor
  doc: As `_contract`, where a term whose factor is 0 is likewise left out.
  shape: expands_to(shape, addend) where sizes = labelled_shape(labels, left, right)
  require: shape == sizes
  scalar_check: shape == ()
  empty: run
  dtype: same(left, right, addend) in complex
  example: _complex_addmm(c128[2,3], c128[3,4], c128[4], (0, 1, -1, 1, 2, -1, 0, 2), (2, 4), 2, 1)
  composite: |
    product = _contract(left, right, None, labels, shape, 0 if alpha == 0 else 1)
    scaled = product if alpha == 1 else product * alpha
    scaled if beta == 0 else add(scaled, addend, alpha=beta)
  grad: auto
