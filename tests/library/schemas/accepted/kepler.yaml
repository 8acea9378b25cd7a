- func: kepler(Tensor M, Tensor e) -> Tensor
  doc: Eccentric anomaly by Newton's method, unrolled by hand.
  shape: broadcast(M, e)
  scalar_check: scalar(M, e)
  empty: skip
  dtype: promote(M, e) in floating
  pointwise: |
    E = M
    E = E - (E - e * sin(E) - M) / (1 - e * cos(E))
    E = E - (E - e * sin(E) - M) / (1 - e * cos(E))
    E = E - (E - e * sin(E) - M) / (1 - e * cos(E))
    E = E - (E - e * sin(E) - M) / (1 - e * cos(E))
    E = E - (E - e * sin(E) - M) / (1 - e * cos(E))
    E = E - (E - e * sin(E) - M) / (1 - e * cos(E))
    E
  grad: auto
  domain: -pi <= M <= pi, 0 <= e < 0.9
